//! What both painters need to know about a view.

use mindcade_mind::{Contact, Electrode};

use crate::controls::Button;
use crate::scene::view::{CalendarView, Icon, ScoresView, Tile};
use crate::sprite::Sprite;
use crate::text::{Hint, Text, literal, text};

pub const AFTER_A_GAME: &[Hint] = &[Hint(Button::A, text("play-again")), Hint(Button::B, text("back"))];
pub const AFTER_A_DUEL: &[Hint] = &[Hint(Button::Menu, text("leave"))];
pub const AFTER_A_ROUTINE: &[Hint] = &[Hint(Button::A, text("calendar"))];

pub fn tile_title(tile: Tile) -> Text {
    match tile {
        Tile::Game(game) => game.about.title.clone(),
        Tile::Animal => text("look-title"),
        Tile::Devices => text("devices"),
        Tile::Players => text("players"),
        Tile::HighScores => text("high-scores"),
        Tile::Settings => text("settings"),
        Tile::Browser => text("browser"),
    }
}

/// The latest day's mean level, with the name of its mode.
pub fn level_summary(view: &CalendarView) -> Text {
    match view.table.as_ref().zip(view.latest_level()) {
        Some((table, level)) => text("calendar-level")
            .with("mode", table.game.mode_name(&table.mode))
            .with("level", Text::decimal(&format!("{level:.1}"))),
        None => text("calendar-no-level"),
    }
}

pub fn points(scores: &ScoresView, points: i64) -> Text {
    if scores.is_by_wins { text("wins").with("count", points) } else { literal(points) }
}

pub fn sprite(icon: &Icon) -> Sprite {
    match icon {
        Icon::Play => Sprite::PLAY,
        Icon::Book => Sprite::BOOK,
        Icon::Star => Sprite::STAR,
        Icon::Plus => Sprite::PLUS,
        Icon::Gamepad => Sprite::GAMEPAD,
        Icon::Phone => Sprite::PHONE,
        Icon::Headset => Sprite::HEADSET,
        Icon::Warning => Sprite::WARNING,
        Icon::Sliders => Sprite::SLIDERS,
        Icon::Medal(_) => Sprite::MEDAL,
        Icon::Person | Icon::Player(_) => Sprite::PERSON,
    }
}

pub fn contact(electrode: &Electrode) -> Text {
    let contact = match electrode.contact {
        Contact::Good => text("contact-good"),
        Contact::Fair => text("contact-fair"),
        Contact::Bad(problem) => problem.into(),
    };
    text("labelled").with("label", Text::from(&electrode.name)).with("value", contact)
}

/// An electrode's offset from the centre of a head seen from above, nose at the top. The electrodes go from
/// left to right round the front.
pub fn electrode_offset(place: usize, count: usize, radius: f64) -> (i32, i32) {
    let step = (300.0 / count as f64).min(62.0).to_radians();
    let angle = step * (place as f64 - (count - 1) as f64 / 2.0);
    ((radius * angle.sin()).round() as i32, -(radius * angle.cos()).round() as i32)
}
