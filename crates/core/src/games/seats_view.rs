//! The screen on which a cartridge waits for its players, and where several take their seats.

use super::{Demo, Paint, ScoreTable};
use crate::colour::{self, Action, Area, Canvas, Colour, Hue};
use crate::controls::Button;
use crate::font::Font;
use crate::mono::{self, Screen};
use crate::text::{Hint, Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct SeatsView {
    pub title: Text,
    /// The line that says how the game is played.
    pub about: Text,
    pub hue: Hue,
    pub seats: ScoreTable,
    pub offers_seats: bool,
    pub demo: Option<Demo>,
}

impl SeatsView {
    fn hints(&self) -> Vec<Hint> {
        let seat = self.offers_seats.then_some(Hint(Button::B, text("group-take-seat")));
        [Hint(Button::A, text("start"))].into_iter().chain(seat).collect()
    }
}

impl Paint for SeatsView {
    fn paint_mono(&self, screen: &mut Screen) {
        screen.heading(&self.title);
        self.seats.paint_mono(screen);
        let is_long = Font::Small.width(&screen.translate(&self.about)) > mono::WIDTH;
        screen
            .write(&self.about, mono::Pen::new(if is_long { Font::Tiny } else { Font::Small }, 47).centred());
        screen.hints(&self.hints());
        if let Some(demo) = &self.demo {
            demo.paint_mono(screen);
        }
    }

    fn paint_colour(&self, canvas: &mut Canvas) {
        canvas.page(&self.title, self.hue);
        match &self.demo {
            Some(demo) => {
                self.seats.paint_colour_narrow(canvas);
                demo.paint_colour(canvas, 36);
            }
            None => self.seats.paint_colour(canvas),
        }
        canvas.write(&self.about, colour::Pen::new(Font::Title, 149).colour(Colour::GOLD));
        let tapped = if self.offers_seats { Button::B } else { Button::A };
        canvas.add_spot(Area::new(0, 30, colour::WIDTH, 124), Action::Press(tapped));
        canvas.hints(&self.hints());
    }
}
