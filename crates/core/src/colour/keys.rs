//! The buttons of whatever is in the player's hands, as prompts show them.

use super::canvas::{Area, Canvas};
use super::palette::{Colour, Hue};
use super::writing::Pen;
use crate::controls::Button;
use crate::font::Font;
use crate::sprite::Sprite;
use crate::style::Controller;

const SIZE: i32 = 13;
/// The width of a key that has a word on it.
const WIDE: i32 = 21;
const RETURN: Sprite = Sprite(&["..#....", ".#####.", "..#...#", "......#", ".#####."]);
const PAUSE: Sprite = Sprite(&["##.##"; 5]);

impl Canvas {
    pub fn key_width(&self, button: Button) -> i32 {
        match (button, self.style.controller) {
            (Button::Menu, Controller::Keyboard) | (Button::A, Controller::TvRemote) => WIDE,
            _ => SIZE,
        }
    }

    /// Draws a button's key, centred on `x` and `y`. A key that is down is lit.
    pub fn key(&mut self, button: Button, x: i32, y: i32, is_down: bool) {
        let face = if is_down { Colour::GOLD } else { Hue::Grey.at(13) };
        let area = Area::around(x, y + i32::from(is_down), self.key_width(button), SIZE);
        let (x, y) = area.centre();
        let controller = self.style.controller;
        if controller == Controller::Gamepad && matches!(button, Button::A | Button::B) {
            // Makers letter their face buttons differently, so they are shown by place.
            for (across, down, own) in
                [(0, -4, None), (-4, 0, None), (4, 0, Some(Button::B)), (0, 4, Some(Button::A))]
            {
                let colour = if own == Some(button) { face.lighter(2) } else { Hue::Night.at(9) };
                self.disc(x + across, y + down, 2, colour);
            }
            return;
        }
        let radius = if controller == Controller::Keyboard { 2 } else { SIZE / 2 };
        self.rounded(area.moved(0, i32::from(!is_down)), radius, Hue::Grey.at(6));
        self.rounded(area, radius, face);
        let ink = Hue::Night.at(3);
        let pen = Pen::inside(Font::Body, area).colour(ink);
        match (button, controller) {
            (Button::A, Controller::TvRemote) => self.write_words("OK", pen),
            (Button::B, Controller::TvRemote) => self.stamp(RETURN, x, y, 1, ink),
            (Button::Menu, Controller::TvRemote) => self.stamp(PAUSE, x, y, 1, ink),
            (Button::A, _) => self.write_words("A", pen),
            (Button::B, Controller::Keyboard) => self.write_words("L", pen),
            (Button::B, _) => self.write_words("B", pen),
            (Button::Menu, Controller::Keyboard) => self.write_words("Esc", pen),
            (Button::Menu, _) => self.stamp(Sprite(&["#####", "", "#####", "", "#####"]), x, y, 1, ink),
            (Button::Up, _) => self.stamp(Sprite::UP, x, y, 1, ink),
            (Button::Down, _) => self.stamp(Sprite::DOWN, x, y + 1, 1, ink),
            (Button::Left, _) => self.stamp(Sprite::LEFT, x, y, 1, ink),
            (Button::Right, _) => self.stamp(Sprite::RIGHT, x + 1, y, 1, ink),
        }
    }
}
