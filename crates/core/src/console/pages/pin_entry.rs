//! Asks for the PIN, or for a first one, on the way to a page that it guards.

use super::notices::Refused;
use super::question::Question;
use super::{Nav, Page};
use crate::access::{Action, Refusal};
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::records::{Pin, PinError};
use crate::scene::View;
use crate::scene::view::{Icon, PinView};
use crate::stage::Stage;
use crate::text::text;
use crate::time::Moment;

struct PinEntry {
    guarded: Option<Box<dyn Page>>,
    purpose: Purpose,
    pin: Pin,
    place: usize,
    /// The id of the message that says what was wrong with the last four digits.
    complaint: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Give,
    Choose,
    /// Typing a new PIN for the second time.
    Repeat(Pin),
}

/// What opens instead of a page that has been refused.
pub fn in_place_of(page: Box<dyn Page>, refusal: Refusal, state: &State) -> Box<dyn Page> {
    match refusal {
        // On a console that belongs to a device there would be no end to guessing.
        Refusal::NeedsPin if state.config.device.is_some() => {
            Box::new(if state.policy().has_class_list { Refused::ASK_TEACHER } else { Refused::ASK_OWNER })
        }
        Refusal::NeedsPin => Box::new(PinEntry::new(Purpose::Give, page)),
        Refusal::NeedsFirstPin => Box::new(offer_first_pin(page)),
        Refusal::NeedsPinFromConsole => Box::new(Refused::NO_PIN),
    }
}

/// Offers to set a PIN. It goes on to the page once one is set, or without one if the page needs none.
pub fn offer_first_pin(page: Box<dyn Page>) -> Question {
    let words = ["pin-offer", "pin-offer-body", "pin-later", "pin-set"].map(text);
    Question::new(Action::SetPin, Icon::Warning, words, |is_wanted, context| {
        if is_wanted {
            Nav::Replace(1, Box::new(PinEntry::new(Purpose::Choose, page)))
        } else if context.allows(context.principal_of(context.origin()), page.action(context)) {
            Nav::Replace(1, page)
        } else {
            Nav::Back(1)
        }
    })
}

impl PinEntry {
    fn new(purpose: Purpose, guarded: Box<dyn Page>) -> Self {
        Self { guarded: Some(guarded), purpose, pin: Pin::default(), place: 0, complaint: None }
    }

    fn finish(&mut self, at: Moment, context: &mut Context) -> Nav {
        let pin = std::mem::take(&mut self.pin);
        self.place = 0;
        match self.purpose {
            Purpose::Give => match context.try_pin(pin, at) {
                Ok(()) => return self.unlock(),
                Err(PinError::TooMany) => self.complaint = Some("pin-wait"),
                Err(_) => self.complaint = Some("pin-wrong"),
            },
            Purpose::Choose => self.purpose = Purpose::Repeat(pin),
            Purpose::Repeat(first) if first == pin => {
                context.set_pin(pin);
                return self.unlock();
            }
            Purpose::Repeat(_) => {
                self.purpose = Purpose::Choose;
                self.complaint = Some("pin-differ");
            }
        }
        Nav::Stay
    }

    fn unlock(&mut self) -> Nav {
        self.guarded.take().map_or(Nav::Back(1), Nav::Unlocked)
    }
}

impl Page for PinEntry {
    fn action(&self, _state: &State) -> Action {
        if self.purpose == Purpose::Give { Action::Play } else { Action::SetPin }
    }

    fn is_secret(&self) -> bool {
        true
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let is_last = self.place + 1 == self.pin.0.len();
        let digit = &mut self.pin.0[self.place];
        self.complaint = None;
        match button {
            Button::Up => *digit = (*digit + 1) % 10,
            Button::Down => *digit = (*digit + 9) % 10,
            Button::A if is_last => return self.finish(at, context),
            Button::A | Button::Right if !is_last => self.place += 1,
            Button::B | Button::Left if self.place > 0 => self.place -= 1,
            _ => return Nav::Unused,
        }
        Nav::Stay
    }

    fn handle_choice(&mut self, _at: Moment, digit: usize, _state: &State) -> Option<Button> {
        self.pin.0[self.place] = u8::try_from(digit).ok().filter(|&digit| digit < 10)?;
        Some(Button::A)
    }

    fn handle_letter(&mut self, letter: char) -> Option<Option<Button>> {
        self.pin.0[self.place] = letter.to_digit(10)? as u8;
        Some(Some(Button::A))
    }

    fn show(&self, _stage: &mut Stage, _state: &State) -> View {
        let title = text(self.complaint.unwrap_or(match self.purpose {
            Purpose::Give => "pin-enter",
            Purpose::Choose => "pin-choose",
            Purpose::Repeat(_) => "pin-again",
        }));
        View::Pin(PinView { title, place: self.place, digit: self.pin.0[self.place] })
    }
}
