//! The home screen: a row of tiles that slides under the cursor.

use super::super::common::tile_title;
use super::tile_art;
use crate::colour::{Action, Area, Canvas, Colour, Hue, MARGIN, Pen, WIDTH, player_hue};
use crate::controls::Button;
use crate::font::Font;
use crate::games::ART_SIZE;
use crate::layout;
use crate::scene::view::{HomeView, Tile};
use crate::sprite::Sprite;
use crate::text::{Hint, Text, literal, text};

const ROW: i32 = 74;
const PITCH: i32 = 76;
const TOP_BAR: i32 = 15;

struct Look {
    hue: Hue,
    art: fn(&mut Canvas),
    tagline: Text,
}

fn look(tile: Tile) -> Look {
    let (hue, art, tagline): (_, fn(&mut Canvas), _) = match tile {
        Tile::Game(game) => {
            let about = &game.about;
            return Look { hue: about.hue, art: about.art, tagline: about.tagline.clone() };
        }
        Tile::Animal => (Hue::Cyan, tile_art::animal, "look-tagline"),
        Tile::Devices => (Hue::Green, tile_art::gamepad, "devices-tagline"),
        Tile::Players => (Hue::Pink, tile_art::players, "players-tagline"),
        Tile::HighScores => (Hue::Blue, tile_art::trophy, "high-scores-tagline"),
        Tile::Settings => (Hue::Stone, tile_art::sliders, "settings-tagline"),
        Tile::Browser => (Hue::Mint, tile_art::phone, "browser-tagline"),
    };
    Look { hue, art, tagline: text(tagline) }
}

pub fn paint(canvas: &mut Canvas, view: &HomeView) {
    let tiles = Tile::all(view.games, view.can_pair);
    let selected = look(tiles[view.selected]);
    canvas.backdrop(Hue::Indigo);
    // The row slows as it arrives.
    let slide = PITCH * view.slide * view.slide.abs() / (HomeView::SLIDE_FRAMES as i32 + 1).pow(2);
    for offset in [-3, 3, -2, 2, -1, 1, 0] {
        let tile = tiles[(view.selected as i32 + offset).rem_euclid(tiles.len() as i32) as usize];
        paint_tile(
            canvas,
            &look(tile),
            WIDTH / 2 + PITCH * offset + 6 * offset.signum() + slide,
            offset == 0,
        );
    }
    for (left, width, button) in [(0, 120, Button::Left), (200, 120, Button::Right), (120, 80, Button::A)] {
        canvas.add_spot(Area::new(left, 28, width, 122), Action::Press(button));
    }
    canvas.write(tile_title(tiles[view.selected]), Pen::new(Font::Heading, 127));
    canvas.write(&selected.tagline, Pen::new(Font::Body, 142).colour(selected.hue.at(13)));
    for (dot, x) in layout::dots(WIDTH, tiles.len()).enumerate() {
        let colour = if dot == view.selected { Colour::GOLD } else { Hue::Night.at(9) };
        canvas.fill(Area::around(x, 154, 3, 2), colour);
    }
    paint_top_bar(canvas, view);
    match (&view.banner, &view.news) {
        (Some(banner), _) => paint_banner(canvas, banner, Hue::Blue),
        _ if view.has_store_problem => paint_banner(canvas, &text("not-being-saved"), Hue::Red),
        (_, Some((rival, game))) => paint_banner(
            canvas,
            &text("news-record-in").with("name", rival).with("game", game.clone()),
            Hue::Violet,
        ),
        _ => canvas.hints(&[Hint(Button::Left, text("choose")), Hint(Button::A, text("open"))]),
    }
}

fn paint_tile(canvas: &mut Canvas, look: &Look, x: i32, is_selected: bool) {
    let side = if is_selected { ART_SIZE + 14 } else { ART_SIZE + 6 };
    let area = Area::around(x, ROW, side, side);
    if is_selected {
        canvas.rounded(area.inset(-4), 11, Colour::GOLD);
    }
    canvas.card(area, 7, look.hue, 6);
    // Rays shine from behind the picture.
    canvas.map(area, |across, down, old| {
        let (across, down) = ((across - x).abs(), (down - ROW).abs());
        let is_ray = 5 * across.min(down) < across.max(down) || 3 * across.min(down) > 2 * across.max(down);
        if is_ray && old == look.hue.at(6) { look.hue.at(5) } else { old }
    });
    canvas.within(Area::around(x, ROW - 1, ART_SIZE, ART_SIZE), look.art);
    if !is_selected {
        canvas.map(area, |_, _, old| if old.shade() > 3 { old.lighter(-2) } else { old });
    }
}

fn paint_top_bar(canvas: &mut Canvas, view: &HomeView) {
    tile_art::logo(canvas, MARGIN + 6, TOP_BAR, 2);
    canvas.write(literal("Mindcade"), Pen::new(Font::Title, TOP_BAR).between(MARGIN + 18, 100).flush_left());
    if view.is_muted {
        canvas.stamp(Sprite::MUTED, 104, TOP_BAR, 1, Colour::FAINT);
    }
    if let Some(sign) = &view.eeg_sign {
        canvas.disc(120, TOP_BAR, 3, Hue::Red.at(9));
        canvas.write(sign, Pen::new(Font::Body, TOP_BAR).between(126, 180).flush_left());
    }
    let hue = player_hue(&view.player, None);
    canvas.avatar(&view.player, hue, (WIDTH - MARGIN - 8, TOP_BAR), 1);
    let pen = Pen::new(Font::Title, TOP_BAR).between(164, WIDTH - MARGIN - 20).flush_right();
    canvas.caption(&Text::from(&view.player), pen.colour(hue.at(12)));
}

fn paint_banner(canvas: &mut Canvas, words: &Text, hue: Hue) {
    let area = Area::new(MARGIN, 160, WIDTH - 2 * MARGIN, 15);
    canvas.card(area, 4, hue, 7);
    canvas.write(words, Pen::inside(Font::Body, area));
}
