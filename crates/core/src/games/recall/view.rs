//! A round of "watch, then repeat" in colour, and its demonstration.

use crate::colour::{
    Action, Area, Canvas, Colour, DEMO_HEIGHT, Hue, PadBoard, PadShape, Pen, TouchControls, WIDTH,
};
use crate::controls::{Button, Pad};
use crate::font::Font;
use crate::records::Name;
use crate::text::{Hint, Text, text};

const CENTRE: (i32, i32) = (WIDTH / 2, 90);
const RADIUS: i32 = 82;
const LEFT_SIDE: Area = Area::new(6, 48, 68, 70);
const RIGHT_SIDE: Area = Area::new(246, 48, 68, 70);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundView {
    /// The pad that is lit, and its shade.
    pub lit: Option<(Pad, u8)>,
    pub length: usize,
    pub entered: usize,
    pub prompt: Prompt,
    /// The time left, out of [`Self::TIME_STEPS`], while a press is awaited against the clock.
    pub time_left: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Watch,
    YourTurn,
    Backward,
    TooEarly,
    TryAgain,
}

/// What tells one game, and one of its modes, from another.
#[derive(Clone, Copy)]
pub struct Look {
    pub hue: Hue,
    pub shape: PadShape,
    pub has_one_colour: bool,
    pub is_backward: bool,
}

impl Prompt {
    pub fn text(self) -> Text {
        text(match self {
            Self::Watch => "watch",
            Self::YourTurn => "your-turn",
            Self::Backward => "now-backward",
            Self::TooEarly => "too-early",
            Self::TryAgain => "try-again",
        })
    }
}

impl RoundView {
    pub const TIME_STEPS: u32 = 12;

    pub fn paint(&self, canvas: &mut Canvas, look: Look, player: &Name, best: i64) {
        self.paint_with(canvas, look, [false; 4], &self.prompt.text());
        canvas.player_badge(player, &text("best").with("score", best), LEFT_SIDE);
    }

    /// Paints the round, and leaves the left side free. `is_out` says which pads are out of play.
    pub fn paint_with(&self, canvas: &mut Canvas, look: Look, is_out: [bool; 4], prompt: &Text) {
        canvas.backdrop(look.hue);
        PadBoard { is_out, ..look.board(CENTRE, RADIUS, self.lit) }.draw(canvas);
        canvas.add_spot(Area::around(CENTRE.0, CENTRE.1, 2 * RADIUS + 16, 2 * RADIUS + 16), Action::Pads);
        canvas.touch = TouchControls::Pads;
        canvas.write_number(
            self.length as i64,
            Pen::inside(Font::Large, Area::around(CENTRE.0 + 1, CENTRE.1, 48, 24)),
        );

        let (x, _) = RIGHT_SIDE.centre();
        match self.prompt {
            Prompt::Watch | Prompt::TooEarly => canvas.eye(x, RIGHT_SIDE.top + 16, 10),
            Prompt::YourTurn | Prompt::Backward => canvas.hand(x - 3, RIGHT_SIDE.top, 2),
            Prompt::TryAgain => canvas.verdict(false, x, RIGHT_SIDE.top + 16),
        }
        let is_warning = matches!(self.prompt, Prompt::TooEarly | Prompt::TryAgain);
        let words = Area { top: RIGHT_SIDE.top + 35, height: 28, ..RIGHT_SIDE };
        canvas.paragraph(prompt, words, Font::Title, if is_warning { Colour::GOLD } else { Colour::WHITE });
        if let Some(left) = self.time_left {
            let hue = if left > Self::TIME_STEPS / 3 { Hue::Cyan } else { Hue::Orange };
            canvas.bar(Area::around(x, 118, 48, 4), (left as usize, Self::TIME_STEPS as usize), hue);
        }
        self.paint_steps(canvas, x);
    }

    /// A dot for each step, lit once it has been entered.
    fn paint_steps(&self, canvas: &mut Canvas, x: i32) {
        const IN_A_ROW: usize = 10;
        let left = x + 3 - 3 * self.length.min(IN_A_ROW) as i32;
        for step in 0..self.length {
            let colour = if step < self.entered { Colour::GOLD } else { Hue::Night.at(8) };
            canvas.disc(left + 6 * (step % IN_A_ROW) as i32, 130 + 7 * (step / IN_A_ROW) as i32, 2, colour);
        }
    }
}

impl Look {
    /// The screen that waits for A, with the demonstration.
    pub fn paint_start(
        self,
        canvas: &mut Canvas,
        title: Text,
        (player, best): (&Name, i64),
        frame: u32,
        hints: &[Hint],
    ) {
        canvas.page(title, self.hue);
        canvas.add_spot(Area::WHOLE, Action::Press(Button::A));
        canvas.player_badge(player, &text("best").with("score", best), Area::new(16, 56, 116, 70));
        canvas.demo_panel(150, 42, |canvas| self.paint_demo(canvas, frame));
        canvas.hints(hints);
    }

    /// An eye while three pads light up, a finger that presses the same three, and a tick.
    pub fn paint_demo(self, canvas: &mut Canvas, frame: u32) {
        const SEQUENCE: [Pad; 3] = [Pad::Green, Pad::Red, Pad::Yellow];
        const FRAMES_A_STEP: u32 = 8;
        let step = (frame / FRAMES_A_STEP % 9) as usize;
        let is_on = frame % FRAMES_A_STEP >= 3;
        let mut answer = SEQUENCE;
        if self.is_backward {
            answer.reverse();
        }
        let shown = SEQUENCE.get(step).copied();
        let pressed = step.checked_sub(4).and_then(|step| answer.get(step)).copied();
        let lit = if is_on { shown.or(pressed).map(|pad| (pad, u8::MAX)) } else { None };
        let board = self.board((56, DEMO_HEIGHT / 2), 44, lit);
        board.draw(canvas);
        // The sequence so far, as beads.
        for (place, pad) in (0..).zip(SEQUENCE).take(step + usize::from(is_on)) {
            let hue = if self.has_one_colour { Hue::Grey } else { Hue::of_pad(pad, canvas.style.palette) };
            canvas.ball(112 + 13 * place, 84, 4, hue, 9);
        }
        match (step, pressed) {
            (..=3, _) => canvas.eye(125, 40, 9),
            (_, Some(pad)) => {
                let (x, y) = board.centre_of(pad);
                canvas.hand(x, y + if is_on { -2 } else { 4 }, 1);
                canvas.key(pad.button(), 125, 40, is_on);
            }
            _ => canvas.verdict(true, 125, 40),
        }
    }

    fn board(self, centre: (i32, i32), radius: i32, lit: Option<(Pad, u8)>) -> PadBoard {
        PadBoard { lit, has_one_colour: self.has_one_colour, ..PadBoard::new(self.shape, centre, radius) }
    }
}
