//! What is on the original's 16×2 character display.

use std::time::Duration;

use crate::brain::CELLS;
use crate::cartridge::{self, COLUMNS, Cartridge, Glyph};
use crate::font::Font;
use crate::time::{Moment, millis};

/// A change of this many dots is large: it covers a fortieth of the colour picture.
const LARGE_CHANGE: u32 = 96;
/// The least time between large changes. Two changes make a flash, so this allows under three a second.
const CALM_FOR: Duration = millis(200);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lcd {
    pub codes: [[Option<u8>; COLUMNS]; 2],
    pub sprites: [Glyph; 8],
}

/// The display for gentle flashing: after much of it has changed at once, the next such change waits.
#[derive(Default)]
pub struct CalmLcd {
    pub shown: Lcd,
    last_large_change: Option<Moment>,
}

impl Lcd {
    pub fn of(cartridge: &Cartridge, cells: &[i16; CELLS]) -> Self {
        Self { codes: cartridge::grid(cells), sprites: cartridge.sprites }
    }

    /// Returns a character's dots as an HD44780 has them: the eight sprites twice over, ASCII, and a solid
    /// block at the end.
    pub fn glyph(&self, code: Option<u8>) -> Glyph {
        match code {
            Some(code @ 0..16) => self.sprites[usize::from(code % 8)],
            Some(code @ b' '..=b'~') => Font::five_by_eight(code.into()),
            Some(u8::MAX) => [u8::MAX; 5],
            _ => Glyph::default(),
        }
    }

    fn dots(&self) -> u32 {
        self.codes.as_flattened().iter().flat_map(|&code| self.glyph(code)).map(u8::count_ones).sum()
    }
}

impl CalmLcd {
    pub fn follow(&mut self, latest: Lcd, now: Moment) {
        if latest.dots().abs_diff(self.shown.dots()) >= LARGE_CHANGE {
            if self.last_large_change.is_some_and(|last| now < last + CALM_FOR) {
                return;
            }
            self.last_large_change = Some(now);
        }
        self.shown = latest;
    }
}
