//! BrainStation on the panel: the original's 16×2 character display, stretched across the OLED.

use crate::brain::CELLS;
use crate::cartridge::{self, Cartridge, Glyph};
use crate::controls::Pad;
use crate::scene::{Digits, Font, Hertz, Ink, Lights, Melody, Pen, Rgb, Screen, Sprite, Stage, WIDTH, area};
use crate::time::Moment;

/// Which of a glyph's five columns each of a place's seven shows; the eighth is the gap. Both keep
/// shapes symmetrical. One thickens a sprite's body, and the other a letter's stems.
const SPRITE_STRETCH: [usize; 7] = [0, 1, 1, 2, 3, 3, 4];
const LETTER_STRETCH: [usize; 7] = [0, 0, 1, 2, 3, 4, 4];
const PLACE_WIDTH: i32 = WIDTH / cartridge::COLUMNS as i32;
const ROW_TOPS: [i32; 2] = [16, 35];
const AUDIBLE: std::ops::RangeInclusive<i16> = 20..=20_000;
const UNLIT_PAD: u8 = 16;
const CRASH: Melody = Melody(&[(330, 120), (262, 120), (196, 120), (131, 360)]);

pub fn draw_frame(screen: &mut Screen, cartridge: &Cartridge, cells: &[i16; CELLS]) {
    for (row, top) in cartridge::grid(cells).into_iter().zip(ROW_TOPS) {
        for (left, code) in (0..).step_by(PLACE_WIDTH as usize).zip(row) {
            let glyph = code.map_or_else(Glyph::default, |code| glyph(cartridge, code));
            for (x, column) in (left..).zip(if code < Some(16) { SPRITE_STRETCH } else { LETTER_STRETCH }) {
                let doubled = (0..8).map(|y| u64::from(glyph[column] >> y & 1) * (0b11 << (2 * y))).sum();
                screen.set_column(x, top, doubled, Ink::On);
            }
        }
        let words: String =
            row.iter().map(|code| code.filter(u8::is_ascii_graphic).map_or(' ', char::from)).collect();
        if !words.trim().is_empty() {
            screen.say(words.trim());
        }
    }
}

/// As an HD44780: the eight sprites twice over, ASCII, and a solid block at the end.
fn glyph(cartridge: &Cartridge, code: u8) -> Glyph {
    match code {
        0..16 => cartridge.sprites[usize::from(code % 8)],
        b' '..=b'~' => Font::five_by_eight(code.into()),
        u8::MAX => [u8::MAX; 5],
        _ => Glyph::default(),
    }
}

pub fn draw_surround(screen: &mut Screen, title: &str, score: i64, high_score: i64) {
    let score = score.to_string();
    screen.write(
        title,
        Pen::new(Font::Body, 1).between(0, WIDTH - Font::Title.width(&score) - 5).may_shorten(),
    );
    screen.write(&score, Pen::new(Font::Title, 0).flush_right());
    screen.fill(area(0, 13, WIDTH, 1), Ink::On);
    screen.fill(area(0, 53, WIDTH, 1), Ink::On);
    screen.write(&format!("Best {high_score}"), Pen::new(Font::Small, 56).flush_right());
}

/// A held machine is silent, or its last note would never end.
pub fn draw_outputs(stage: &mut Stage, cartridge: &Cartridge, cells: &[i16; CELLS], is_running: bool) {
    let pitch =
        cartridge.tone_cell.map(|cell| cells[cell]).filter(|pitch| is_running && AUDIBLE.contains(pitch));
    stage.scene.tone = Hertz(pitch.unwrap_or(0) as u16);
    let bits = cartridge.lights_cell.map_or(0, |cell| cells[cell]);
    stage.scene.lights =
        Lights::from_all(std::array::from_fn(|light| match (Pad::ALL.get(light), bits >> light & 1 == 1) {
            (Some(&pad), is_lit) => {
                stage.appearance.palette.colour(pad).shaded(if is_lit { u8::MAX } else { UNLIT_PAD })
            }
            (None, true) => Rgb::AMBER,
            (None, false) => Rgb::OFF,
        }));
}

pub fn draw_game_over(stage: &mut Stage, at: Moment) {
    stage.play(CRASH, at);
}

/// The heading is the problem's place, where it has one.
pub fn draw_fault(stage: &mut Stage, problem: &str) {
    stage.scene.digits = Digits::word("Err");
    let screen = &mut stage.scene.screen;
    let (place, cause) =
        problem.split_once(": ").filter(|_| problem.starts_with("line ")).unwrap_or(("", problem));
    screen.heading("Cartridge fault");
    screen.write(place, Pen::new(Font::Body, 15).centred().may_shorten());
    screen.say(cause);
    for (top, line) in [27, 36, 45].into_iter().zip(Font::Small.wrap(cause, WIDTH)) {
        screen.write(line, Pen::new(Font::Small, top).centred().unspoken());
    }
    screen.hints(&[(Sprite::KEY_A, "Back to the menu")]);
}

pub fn icon(screen: &mut Screen, left: i32, top: i32) {
    screen.card(area(left + 2, top, 28, 27), true);
    screen.fill(area(left + 5, top + 8, 22, 15), Ink::Off);
    screen.write("+>", Pen::new(Font::Title, top + 9).between(left + 5, left + 27).centred().unspoken());
    for groove in [2, 5] {
        screen.fill(area(left + 5, top + groove, 22, 1), Ink::Off);
    }
    for pin in 0..6 {
        screen.fill(area(left + 5 + 4 * pin, top + 28, 2, 4), Ink::On);
    }
}
