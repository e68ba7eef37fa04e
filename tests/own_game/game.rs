//! Sums, a small game that is written outside the core: is the sum on the screen right or wrong?

use std::time::Duration;

use mindcade_core::colour::{Area, Canvas, Colour, Hue};
use mindcade_core::controls::{Button, Pad};
use mindcade_core::font::Font;
use mindcade_core::games::{
    About, Catalog, Circumstances, DrawCommand, Drawing, Game, GameDefinition, GameEnd, GameInput, GameSetup,
    GameView, Measure, Needs, OptionField, Options, Outbox, Phase, ResultFormat, Role, Scale, Status,
    outcome,
};
use mindcade_core::option_enum;
use mindcade_core::stage::{Digits, Stage};
use mindcade_core::text::{Hint, literal};
use mindcade_core::time::Moment;
use serde::Serialize;

const QUESTIONS: usize = 3;
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);

pub struct Sums;

option_enum! {
    pub enum Size {
        Small = ("small", literal("Small"), literal("Numbers up to 9")),
        Large = ("large", literal("Large"), literal("Numbers up to 99")),
    }
}

impl GameDefinition for Sums {
    type Options = Size;
    type Mode = Size;

    fn about() -> About {
        let time_outs = Measure {
            key: "time_outs",
            title: literal("Time-outs"),
            about: literal("How many sums got no answer."),
            needs_headset: false,
            scale: Scale::Whole,
            read: |result| result.measures["time_outs"].as_f64(),
        };
        About {
            name: "sums",
            title: literal("Sums"),
            rules: literal("Press green if the sum is right, and red if it is wrong."),
            tagline: literal("Right or wrong?"),
            hue: Hue::Mint,
            art: |canvas| canvas.disc(30, 30, 20, Colour::GOLD),
            icon: |_, _, _| {},
            shortcut: None,
            eeg_marker: 40,
            role: Role::Game,
            needs: Needs::PADS,
            results: ResultFormat {
                measures: vec![time_outs],
                trial_columns: &["sum", "correct"],
                ..ResultFormat::SCORE_ONLY
            },
        }
    }

    fn read_options(options: &Options) -> Size {
        options.value("size")
    }

    fn fields(_: &Size, _: &Catalog) -> Vec<OptionField> {
        vec![OptionField::of::<Size>("size", literal("Size"))]
    }

    fn mode(size: &Size, _: Circumstances) -> Size {
        *size
    }

    fn demo(canvas: &mut Canvas, _: &Size, frame: u32) {
        canvas.disc(40 + (frame % 40) as i32, 40, 8, Colour::GOLD);
    }

    fn start(size: Size, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        let random = fastrand::Rng::with_seed(setup.seed);
        Box::new(Quiz { size, random, started: now, question: None, measures: Measures::default() })
    }
}

struct Quiz {
    size: Size,
    random: fastrand::Rng,
    started: Moment,
    /// `None` once the quiz is over.
    question: Option<Question>,
    measures: Measures,
}

struct Question {
    sum: String,
    is_right: bool,
    due: Moment,
}

#[derive(Default, Serialize)]
struct Measures {
    time_outs: u32,
    trials: Vec<Trial>,
}

#[derive(Serialize)]
struct Trial {
    sum: String,
    correct: bool,
}

impl Quiz {
    fn ask(&mut self, at: Moment) {
        let top = if self.size == Size::Small { 9 } else { 99 };
        let (left, right, error) = (self.random.u32(1..=top), self.random.u32(1..=top), self.random.u32(..2));
        let sum = format!("{left} + {right} = {}", left + right + error);
        self.question = Some(Question { sum, is_right: error == 0, due: at + TIME_TO_ANSWER });
    }

    /// `None` is no answer in time.
    fn answer(&mut self, at: Moment, says_right: Option<bool>, outbox: &mut Outbox) {
        let Some(Question { sum, is_right, .. }) = self.question.take() else { return };
        self.measures.time_outs += u32::from(says_right.is_none());
        self.measures.trials.push(Trial { sum, correct: says_right == Some(is_right) });
        if self.measures.trials.len() < QUESTIONS {
            self.ask(at);
            return;
        }
        outbox.finish(GameEnd {
            started: self.started,
            at,
            headline: literal("All done"),
            outcomes: vec![outcome(self.score(), self.score() == QUESTIONS as i64, &self.measures)],
            ..GameEnd::default()
        });
    }

    fn score(&self) -> i64 {
        self.measures.trials.iter().filter(|trial| trial.correct).count() as i64
    }
}

impl Game for Quiz {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match input {
            GameInput::Start | GameInput::Press(Button::A) if self.question.is_none() => {
                self.started = at;
                self.measures = Measures::default();
                self.ask(at);
            }
            GameInput::Press(button) => match button.pad() {
                Some(Pad::Green) => self.answer(at, Some(true), outbox),
                Some(Pad::Red) => self.answer(at, Some(false), outbox),
                _ => {}
            },
            GameInput::Deadline => self.answer(at, None, outbox),
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        Some(self.question.as_ref()?.due)
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        stage.digits = Digits::number(self.score());
        let Some(question) = &self.question else { return GameView::LastScreen };
        let card = Area::new(20, 50, 280, 60);
        let commands = vec![
            DrawCommand::Rectangle { area: card, colour: Colour::GOLD },
            DrawCommand::Text {
                text: literal(&question.sum),
                area: card,
                font: Font::Large,
                colour: Colour::BLACK,
            },
            DrawCommand::Hints(vec![
                Hint(Button::Up, literal("Right")),
                Hint(Button::Right, literal("Wrong")),
            ]),
        ];
        GameView::Drawing(Drawing { backdrop: Hue::Mint, commands })
    }

    fn status(&self) -> Status<'_> {
        let phase = if self.question.is_some() { Phase::Playing } else { Phase::Over };
        Status { needs: Needs::PADS, ..Status::new(phase, self.score()) }
    }
}
