//! The scoreboard between the games of a playlist.

use crate::colour::{self, Action, Area, Canvas, Colour, Hue};
use crate::controls::Button;
use crate::font::Font;
use crate::games::{Demo, MAX_SEATS, Paint, ScoreTable};
use crate::mono::{Pen, Screen};
use crate::text::{Hint, Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub title: Text,
    pub table: ScoreTable,
    /// Which rows' players have a gamepad or a phone of their own.
    pub is_held: [bool; MAX_SEATS],
    /// How far the programme has come: so many out of so many.
    pub progress: (usize, usize),
    pub next: Text,
    /// What to say in place of what is next.
    pub advice: Option<Text>,
    pub demo: Option<Demo>,
    /// The next game's hue.
    pub hue: Hue,
    pub offers_seats: bool,
}

impl View {
    /// Returns the table. While seats are being taken, each row says whether its seat has been.
    fn table(&self) -> ScoreTable {
        let mut table = self.table.clone();
        for (row, _) in
            table.0.iter_mut().zip(self.is_held).filter(|&(_, is_held)| is_held && self.offers_seats)
        {
            row.remark = text("group-seated");
            // Beside a demonstration there is no room for the nought as well.
            if self.demo.is_some() {
                row.value = Text::EMPTY;
            }
        }
        table
    }

    fn hints(&self) -> Vec<Hint> {
        let seat = self.offers_seats.then_some(Hint(Button::B, text("group-take-seat")));
        [Hint(Button::A, text("start"))].into_iter().chain(seat).collect()
    }
}

impl Paint for View {
    fn paint_mono(&self, screen: &mut Screen) {
        screen.write(&self.title, Pen::new(Font::Title, 0).centred());
        self.table().paint_mono(screen);
        screen.write(self.advice.as_ref().unwrap_or(&self.next), Pen::new(Font::Small, 47).centred());
        screen.hints(&self.hints());
        if let Some(demo) = &self.demo {
            demo.paint_mono(screen);
        }
    }

    fn paint_colour(&self, canvas: &mut Canvas) {
        canvas.page(&self.title, self.hue);
        // A phone that is tapped to take a seat must not start the party without the others.
        canvas
            .add_spot(Area::WHOLE, Action::Press(if self.advice.is_some() { Button::B } else { Button::A }));
        canvas.bar(Area::around(colour::WIDTH / 2, 32, 160, 4), self.progress, self.hue);
        match &self.demo {
            Some(demo) => {
                self.table().paint_colour_narrow(canvas);
                demo.paint_colour(canvas, 40);
            }
            None => self.table().paint_colour(canvas),
        }
        let next =
            self.advice.clone().unwrap_or_else(|| text("playlist-next").with("part", self.next.clone()));
        canvas.write(
            next,
            colour::Pen::new(Font::Title, if self.demo.is_some() { 151 } else { 143 }).colour(Colour::GOLD),
        );
        canvas.hints(&self.hints());
    }
}
