//! Simon: repeat a sequence that grows by one step each round.

use std::time::Duration;

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Circle;
use serde_json::json;

use super::measures::MEMORY_SPAN;
use super::recall::{self, Flash, Pace, PressResult, Round};
use super::{
    About, Catalog, Choice, ControlScheme, Game, GameEnd, GameSetup, GameType, Measure, OptionField, Options,
    Status, pad_art,
};
use crate::controls::{Button, Pad};
use crate::records::Outcome;
use crate::scene::{Digits, Font, Ink, Pen, Rgb, Screen, Sprite, Stage, WIDTH, area};
use crate::time::{Moment, millis};

pub struct SimonType;

static ABOUT: About = About {
    name: "simon",
    title: "Simon",
    rules: "Watch the pads light up, then press them in the same order. Each round adds one step.\n\
            Standard: take your time. Ten rounds win; one mistake ends the game.\n\
            Retry: a mistake only plays the round again.\n\
            Classic: the 1978 toy. It speeds up, and you have 3 seconds for each press. On its start \
            screen, Menu replays your last or longest sequence.",
    icon,
    shortcut: Some((Pad::Green, None)),
    eeg_marker: 11,
};

const STANDARD_TARGET: usize = 10;
const CLASSIC_TARGETS: [usize; 4] = [8, 14, 20, 31];
const SHADE_BEFORE_START: u8 = 24;
const SHADE_IN_PLAY: u8 = 64;
const EXTRAS: [&str; 2] = ["Replay last", "Replay longest"];

impl GameType for SimonType {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn fields(&self, options: &Options, _: &Catalog) -> Vec<OptionField> {
        let choices = vec![
            Choice::new("standard", "Standard", "Ten rounds, no hurry"),
            Choice::new("retry", "Retry", "Mistakes are forgiven"),
            Choice::new("classic", "Classic", "1978: faster and faster"),
        ];
        let mut fields = vec![OptionField { key: "mode", label: "Mode", choices }];
        if options.mode() == "classic" {
            let choices = CLASSIC_TARGETS.map(|target| Choice::new(target, target, "Rounds needed to win"));
            fields.push(OptionField { key: "target", label: "Target", choices: choices.into() });
        }
        fields
    }

    fn measures(&self) -> &'static [Measure] {
        &[MEMORY_SPAN]
    }

    fn start(&self, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(Simon {
            mode: match setup.options.mode() {
                "retry" => Mode::Retry,
                "classic" => Mode::Classic,
                _ => Mode::Standard,
            },
            target: setup.options.get("target").parse().unwrap_or(STANDARD_TARGET),
            random: fastrand::Rng::with_seed(setup.seed),
            memo: setup.memo.and_then(|memo| serde_json::from_value(memo).ok()).unwrap_or_default(),
            state: State::Ready { replay: None },
            attempt: Attempt::new(now),
        })
    }
}

struct Simon {
    mode: Mode,
    target: usize,
    random: fastrand::Rng,
    memo: Memo,
    state: State,
    attempt: Attempt,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Standard,
    Retry,
    Classic,
}

enum State {
    Ready { replay: Option<Round> },
    Playing(Round),
    Over(GameEnd),
}

struct Attempt {
    started: Moment,
    completed: usize,
    mistakes: u32,
    last_mistake: Option<Moment>,
    echo: Option<Flash>,
}

/// The sequences that classic mode can replay.
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct Memo {
    last: Vec<Pad>,
    longest: Vec<Pad>,
}

impl Attempt {
    fn new(started: Moment) -> Self {
        Self { started, completed: 0, mistakes: 0, last_mistake: None, echo: None }
    }
}

impl Mode {
    fn pace(self, length: usize) -> Pace {
        let classic = |flash| Pace { flash: millis(flash), gap: millis(50), timeout: Some(millis(3000)) };
        match (self, length) {
            (Self::Standard | Self::Retry, _) => Pace { flash: millis(150), gap: millis(850), timeout: None },
            (Self::Classic, ..=5) => classic(420),
            (Self::Classic, ..=13) => classic(320),
            (Self::Classic, _) => classic(220),
        }
    }

    fn between_rounds(self) -> Duration {
        millis(if self == Self::Classic { 800 } else { 1000 })
    }

    fn round(self, sequence: Vec<Pad>, after: Moment) -> Round {
        let pace = self.pace(sequence.len());
        Round::new(sequence, pace, after + self.between_rounds())
    }
}

impl Simon {
    fn next_round(&mut self, mut sequence: Vec<Pad>, at: Moment) {
        sequence.push(recall::random_pad(&mut self.random));
        self.state = State::Playing(self.mode.round(sequence, at));
    }

    fn answer(&mut self, at: Moment, pad: Pad) {
        let State::Playing(round) = &mut self.state else { return };
        let Some((result, echo)) = round.handle_press(at, pad) else { return };
        let sequence = round.sequence().to_vec();
        self.attempt.echo = Some(echo);
        match result {
            PressResult::Right => {}
            PressResult::Wrong => self.mistake(sequence, at, "Wrong pad"),
            PressResult::Complete => {
                self.attempt.completed += 1;
                if self.attempt.completed < self.target {
                    self.next_round(sequence, at);
                } else {
                    self.finish(sequence, at, "All rounds");
                }
            }
        }
    }

    fn mistake(&mut self, sequence: Vec<Pad>, at: Moment, why: &str) {
        self.attempt.mistakes += 1;
        self.attempt.last_mistake = Some(at);
        if self.mode == Mode::Retry {
            self.state = State::Playing(self.mode.round(sequence, at + recall::BUZZ_LENGTH));
        } else {
            self.finish(sequence, at, why);
        }
    }

    fn finish(&mut self, sequence: Vec<Pad>, at: Moment, why: &str) {
        let Attempt { started, completed, mistakes, .. } = self.attempt;
        let won = completed == self.target;
        let measures = json!({ "target": self.target, "mistakes": mistakes, "sequence": sequence });
        let memo = (self.mode == Mode::Classic).then(|| {
            if completed > self.memo.longest.len() {
                self.memo.longest = sequence[..completed].to_vec();
            }
            self.memo.last = sequence;
            json!(self.memo)
        });
        self.state = State::Over(GameEnd {
            started,
            at,
            headline: if won { "You win!" } else { "Try again" }.into(),
            detail: if self.mode == Mode::Retry { format!("Mistakes: {mistakes}") } else { why.into() },
            outcomes: vec![Outcome { score: completed as i64, won, measures, memo }],
        });
    }

    fn round(&self) -> Option<&Round> {
        match &self.state {
            State::Ready { replay } => replay.as_ref(),
            State::Playing(round) => Some(round),
            State::Over(_) => None,
        }
    }

    fn draw_start_screen(&self, screen: &mut Screen, high_score: i64) {
        icon(screen, 4, 3);
        let beside = |font, top| Pen::new(font, top).between(46, WIDTH);
        screen.write("Simon", beside(Font::Title, 3));
        screen.write(&format!("{} rounds", self.target), beside(Font::Small, 18));
        screen.write(&format!("Best {high_score}"), beside(Font::Small, 27));
        screen.write("Press to start", Pen::new(Font::Title, 40).centred());
        let hints = [(Sprite::KEY_A, "Start"), (Sprite::KEY_MENU, "Replay")];
        screen.hints(&hints[..if self.extras().is_empty() { 1 } else { 2 }]);
    }
}

impl Game for Simon {
    fn handle_press(&mut self, at: Moment, button: Button) {
        match (&self.state, button.pad()) {
            (State::Playing(_), Some(pad)) => self.answer(at, pad),
            (State::Ready { .. } | State::Over(_), None) if button == Button::A => {
                self.attempt = Attempt::new(at);
                self.next_round(Vec::new(), at);
            }
            _ => {}
        }
    }

    fn scheme(&self) -> ControlScheme {
        if matches!(self.state, State::Ready { .. }) { ControlScheme::Buttons } else { ControlScheme::Pads }
    }

    fn handle_resume(&mut self, at: Moment) {
        self.attempt.echo = None;
        if let State::Playing(round) = &mut self.state {
            round.handle_resume(at);
        }
    }

    fn handle_deadline(&mut self, now: Moment) {
        match &mut self.state {
            State::Ready { replay } => *replay = None,
            State::Playing(round) => {
                if round.handle_deadline(now) {
                    let sequence = round.sequence().to_vec();
                    self.mistake(sequence, now, "Out of time");
                }
            }
            State::Over(_) => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        self.round()?.poll_deadline()
    }

    fn draw(&self, stage: &mut Stage, high_score: i64) {
        let palette = stage.appearance.palette;
        let in_play = matches!(self.state, State::Playing(_));
        stage.scene.lights.shade_pads(palette, if in_play { SHADE_IN_PLAY } else { SHADE_BEFORE_START });
        let lit = self.attempt.echo.and_then(|echo| echo.shown(stage)).or_else(|| self.round()?.shown(stage));
        if let Some((pad, shade)) = lit {
            stage.scene.lights.set_pad(pad, palette.colour(pad).shaded(shade));
            stage.scene.tone = recall::pitch(pad);
        }
        let mistake = self.attempt.last_mistake.filter(|&at| stage.is_during(at, recall::BUZZ_LENGTH));
        if let Some(at) = mistake {
            stage.play(recall::BUZZ, at);
            stage.scene.lights.centre = Rgb(255, 0, 0);
        }
        stage.scene.digits = Digits::number(self.status().score);

        if let Some(round) = self.round() {
            pad_art::draw_pads(stage, 0, 3, 19, lit.map(|(pad, _)| pad));
            let (state, prompt) = match (in_play, mistake, round.is_answering()) {
                (false, ..) => ("Replay", "Watch"),
                (_, Some(_), _) => ("Playing", "Try again"),
                (_, _, false) => ("Playing", "Watch"),
                (_, _, true) => ("Playing", "Your turn"),
            };
            let screen = &mut stage.scene.screen;
            let beside = |font, top| Pen::new(font, top).between(62, WIDTH).centred();
            let number = round.sequence().len();
            screen.write(state, beside(Font::Body, 0));
            screen.say(format_args!("Round {number}"));
            screen.write("Round", beside(Font::Small, 14).unspoken());
            screen.write(&number.to_string(), beside(Font::Large, 16).unspoken());
            screen.write(prompt, beside(Font::Title, 50));
        } else if self.ending().is_none() {
            self.draw_start_screen(&mut stage.scene.screen, high_score);
        }
    }

    fn status(&self) -> Status {
        let phase = match &self.state {
            State::Ready { .. } => return Status::new("ready", 0),
            State::Playing(round) => round.phase(),
            State::Over(_) if self.attempt.completed == self.target => "won",
            State::Over(_) => "lost",
        };
        Status::new(phase, self.attempt.completed as i64).with("mistakes", self.attempt.mistakes)
    }

    fn mode(&self) -> &str {
        match self.mode {
            Mode::Standard => "standard",
            Mode::Retry => "retry",
            Mode::Classic => "classic",
        }
    }

    fn ending(&self) -> Option<&GameEnd> {
        if let State::Over(ending) = &self.state { Some(ending) } else { None }
    }

    fn extras(&self) -> &'static [&'static str] {
        let between_games = !matches!(self.state, State::Playing(_));
        let offered =
            [&self.memo.last, &self.memo.longest].iter().take_while(|steps| !steps.is_empty()).count();
        if self.mode == Mode::Classic && between_games { &EXTRAS[..offered] } else { &[] }
    }

    fn handle_extra(&mut self, at: Moment, index: usize) {
        let sequence = if index == 0 { &self.memo.last } else { &self.memo.longest };
        self.state = State::Ready { replay: Some(self.mode.round(sequence.clone(), at)) };
        self.attempt = Attempt::new(at);
    }
}

fn icon(screen: &mut Screen, left: i32, top: i32) {
    let corner = Point::new(left, top);
    screen.fill(Circle::new(corner, 32), Ink::On);
    screen.fill(Circle::new(corner + Point::new(8, 8), 16), Ink::Off);
    screen.fill(area(left + 15, top, 2, 32), Ink::Off);
    screen.fill(area(left, top + 15, 32, 2), Ink::Off);
    screen.fill(Circle::new(corner + Point::new(12, 12), 8), Ink::On);
}
