//! Asks for the PIN, if there is one, on the way to a page that it guards.

use super::{Nav, Page};
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::records::{Pin, PinError};
use crate::scene::{Font, Ink, Pen, Sprite, Stage, area};
use crate::time::Moment;

pub struct PinEntry {
    guarded: Option<Box<dyn Page>>,
    pin: Pin,
    place: usize,
    refusal: Option<PinError>,
}

impl PinEntry {
    pub fn before(page: impl Page + 'static, state: &State) -> Nav {
        if !state.has_pin() {
            return Nav::open(page);
        }
        Nav::open(Self { guarded: Some(Box::new(page)), pin: Pin::default(), place: 0, refusal: None })
    }
}

impl Page for PinEntry {
    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let is_last = self.place + 1 == self.pin.0.len();
        let digit = &mut self.pin.0[self.place];
        self.refusal = None;
        match button {
            Button::Up => *digit = (*digit + 1) % 10,
            Button::Down => *digit = (*digit + 9) % 10,
            Button::A if is_last => match context.try_pin(self.pin, at) {
                Ok(()) => return self.guarded.take().map_or(Nav::Back(1), |page| Nav::Replace(1, page)),
                Err(refusal) => (self.pin, self.place, self.refusal) = (Pin::default(), 0, Some(refusal)),
            },
            Button::A | Button::Right if !is_last => self.place += 1,
            Button::B | Button::Left if self.place > 0 => self.place -= 1,
            _ => return Nav::Unused,
        }
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, _state: &State) {
        let screen = &mut stage.scene.screen;
        screen.heading(match self.refusal {
            None => "Enter the PIN",
            Some(PinError::TooMany) => "Wait a minute",
            Some(_) => "Wrong PIN",
        });
        for (place, digit) in self.pin.0.iter().enumerate() {
            let left = 19 + 24 * place as i32;
            let is_chosen = place == self.place;
            screen.card(area(left, 20, 18, 20), is_chosen);
            if is_chosen {
                let pen = Pen::new(Font::Title, 24).between(left, left + 18).centred().ink(Ink::Off);
                screen.write(&digit.to_string(), pen.unspoken());
                screen.say(format_args!("Digit {}: {digit}", place + 1));
            } else if place < self.place {
                screen.fill(area(left + 7, 28, 4, 4), Ink::On);
            }
        }
        screen.write("Up and down turn the digit", Pen::new(Font::Small, 45).centred().may_shorten());
        screen.hints(&[(Sprite::KEY_A, "Next"), (Sprite::KEY_B, "Back")]);
    }
}
