//! The home page: one tile at a time, under a status bar.

use super::super::common::tile_title;
use super::icons;
use crate::font::Font;
use crate::layout;
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::scene::view::{HomeView, Tile};
use crate::sprite::Sprite;
use crate::text::{Text, text};

pub fn paint(screen: &mut Screen, view: &HomeView) {
    let tiles = Tile::all(view.games, view.can_pair);
    let icon = match tiles[view.selected] {
        Tile::Game(game) => game.about.icon,
        Tile::Animal => icons::animal,
        Tile::Devices => icons::gamepad,
        Tile::Players => icons::players,
        Tile::HighScores => icons::trophy,
        Tile::Settings => icons::sliders,
        Tile::Browser => icons::phone,
    };
    icon(screen, 48, 12);
    screen.write(tile_title(tiles[view.selected]), Pen::new(Font::Title, 46).centred());
    screen.stamp(Sprite::LEFT, 4, 25, Ink::On);
    screen.stamp(Sprite::RIGHT, WIDTH - 8, 25, Ink::On);
    for (dot, left) in layout::dots(WIDTH, tiles.len()).enumerate() {
        let reach = i32::from(dot == view.selected);
        screen.fill(area(left - reach, 62 - reach, 1 + 2 * reach, 1 + 2 * reach), Ink::On);
    }
    paint_status_bar(screen, view);
}

fn paint_status_bar(screen: &mut Screen, view: &HomeView) {
    let mut right = WIDTH;
    if view.is_muted {
        right -= Sprite::MUTED.width();
        screen.stamp(Sprite::MUTED, right, 0, Ink::On);
        screen.say(text("muted"));
        right -= 4;
    }
    if let Some(sign) = &view.eeg_sign {
        screen.write(sign, Pen::new(Font::Small, 0).between(0, right).flush_right());
        right -= Font::Small.width(&screen.translate(sign)) + 4;
    }
    let (icon, words) = match (&view.banner, &view.news) {
        (Some(banner), _) => (Sprite::STAR, banner.clone()),
        _ if view.has_store_problem => (Sprite::WARNING, text("not-being-saved")),
        (_, Some((rival, _))) => (Sprite::MEDAL, text("news-record").with("name", rival)),
        _ => (Sprite::PERSON, Text::from(&view.player)),
    };
    screen.stamp(icon, 0, 0, Ink::On);
    screen.write(words, Pen::new(Font::Small, 0).between(icon.width() + 3, right));
}
