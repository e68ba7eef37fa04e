//! Simon for one, in its three modes.

use std::time::Duration;

use serde_json::json;

use super::options::{Mode, SimonOptions};
use super::view::{SoloView, Step, View};
use crate::controls::{Button, Pad};
use crate::games::measures::SequenceTrial;
use crate::games::recall::view::{Prompt, RoundView};
use crate::games::recall::{self, Flash, Pace, PressResult, Round};
use crate::games::{
    DetailFields, Details, Game, GameEnd, GameInput, GameSetup, GameView, Needs, OptionValue, Outbox, Phase,
    Status, outcome,
};
use crate::marker::TrialTag;
use crate::records::{MemoEdit, Name, Outcome};
use crate::stage::{Digits, Rgb, Stage, Voice};
use crate::text::{Text, text};
use crate::time::{Moment, millis};

const SHADE_BEFORE_START: u8 = 24;
pub const SHADE_IN_PLAY: u8 = 64;
const PAUSE_ITEMS: [&str; 2] = ["simon-replay-last", "simon-replay-longest"];
/// Retry mode need never end. Its mistakes are still counted; the log of its rounds stops here.
const MAX_LOGGED_TRIALS: usize = 500;

pub struct Simon {
    player: Name,
    mode: Mode,
    target: usize,
    random: fastrand::Rng,
    memo: Memo,
    state: State,
    attempt: Attempt,
}

enum State {
    Ready { replay: Option<Round> },
    Playing(Round),
    Over,
}

struct Attempt {
    started: Moment,
    completed: usize,
    mistakes: u32,
    last_mistake: Option<Moment>,
    echo: Option<Flash>,
    trials: Vec<SequenceTrial>,
}

#[derive(serde::Serialize)]
struct Measures<'a> {
    target: usize,
    mistakes: u32,
    sequence: &'a [Pad],
    trials: &'a [SequenceTrial],
}

/// The sequences that classic mode can replay.
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct Memo {
    last: Vec<Pad>,
    longest: Vec<Pad>,
}

impl Memo {
    /// Returns the edit for a game that ended on this sequence, with so many steps completed.
    fn edit(sequence: Vec<Pad>, completed: usize) -> MemoEdit {
        MemoEdit::new(move |entries| {
            let longest = entries.get("longest").and_then(|steps| steps.as_array()).map_or(0, Vec::len);
            if completed > longest {
                entries.insert("longest".into(), json!(sequence[..completed]));
            }
            entries.insert("last".into(), json!(sequence));
        })
    }
}

impl Attempt {
    fn new(started: Moment) -> Self {
        Self { started, completed: 0, mistakes: 0, last_mistake: None, echo: None, trials: Vec::new() }
    }

    fn log(&mut self, round: &Round) {
        if self.trials.len() < MAX_LOGGED_TRIALS {
            self.trials.push(round.trial(self.started));
        }
    }
}

/// Returns the 1978 toy's pace, which quickens as the sequence grows.
pub fn classic_pace(length: usize) -> Pace {
    let flash = match length {
        ..=5 => 420,
        6..=13 => 320,
        _ => 220,
    };
    Pace { flash: millis(flash), gap: millis(50), timeout: Some(millis(3000)) }
}

impl Mode {
    fn pace(self, length: usize) -> Pace {
        if self == Self::Classic {
            classic_pace(length)
        } else {
            Pace { flash: millis(150), gap: millis(850), timeout: None }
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
    pub fn new(options: SimonOptions, setup: GameSetup, now: Moment) -> Self {
        Self {
            player: setup.player(0),
            mode: options.mode,
            target: options.target,
            random: fastrand::Rng::with_seed(setup.seed),
            memo: setup.memo.and_then(|memo| serde_json::from_value(memo).ok()).unwrap_or_default(),
            state: State::Ready { replay: None },
            attempt: Attempt::new(now),
        }
    }

    fn next_round(&mut self, mut sequence: Vec<Pad>, at: Moment) {
        sequence.push(recall::random_pad(&mut self.random));
        self.state = State::Playing(self.mode.round(sequence, at));
    }

    fn answer(&mut self, at: Moment, pad: Pad, outbox: &mut Outbox) {
        let State::Playing(round) = &mut self.state else { return };
        let Some((result, echo)) = round.handle_press(at, pad) else { return };
        let sequence = round.sequence().to_vec();
        self.attempt.echo = Some(echo);
        if result != PressResult::Right {
            self.attempt.log(round);
        }
        match result {
            PressResult::Right => {}
            PressResult::Wrong => self.mistake(sequence, at, text("wrong-pad"), outbox),
            PressResult::Complete => {
                self.attempt.completed += 1;
                if self.attempt.completed < self.target {
                    self.next_round(sequence, at);
                } else {
                    self.finish(sequence, at, text("simon-all-rounds"), outbox);
                }
            }
        }
    }

    fn mistake(&mut self, sequence: Vec<Pad>, at: Moment, why: Text, outbox: &mut Outbox) {
        self.attempt.mistakes += 1;
        self.attempt.last_mistake = Some(at);
        if self.mode == Mode::Retry {
            self.state = State::Playing(self.mode.round(sequence, at + recall::BUZZ_LENGTH));
        } else {
            self.finish(sequence, at, why, outbox);
        }
    }

    fn finish(&mut self, sequence: Vec<Pad>, at: Moment, why: Text, outbox: &mut Outbox) {
        let Attempt { started, completed, mistakes, .. } = self.attempt;
        let won = completed == self.target;
        let measures =
            Measures { target: self.target, mistakes, sequence: &sequence, trials: &self.attempt.trials };
        let outcome = outcome(completed as i64, won, measures);
        let memo = (self.mode == Mode::Classic).then(|| {
            let edit = Memo::edit(sequence, completed);
            self.memo = serde_json::from_value(edit.applied_to(Some(&json!(self.memo)))).unwrap_or_default();
            edit
        });
        self.state = State::Over;
        outbox.finish(GameEnd {
            started,
            at,
            headline: text(if won { "you-win" } else { "try-again" }),
            cause: (!won).then(|| why.clone()),
            detail: match self.mode {
                Mode::Retry => text("simon-mistakes").with("count", mistakes),
                _ if won => why,
                _ => Text::EMPTY,
            },
            outcomes: vec![Outcome { memo, ..outcome }],
            ..GameEnd::default()
        });
    }

    fn round(&self) -> Option<&Round> {
        match &self.state {
            State::Ready { replay } => replay.as_ref(),
            State::Playing(round) => Some(round),
            State::Over => None,
        }
    }

    fn handle_press(&mut self, at: Moment, button: Button, outbox: &mut Outbox) {
        match (&self.state, button.pad()) {
            (State::Playing(_), Some(pad)) => self.answer(at, pad, outbox),
            (State::Ready { .. } | State::Over, None) if button == Button::A => {
                self.attempt = Attempt::new(at);
                self.next_round(Vec::new(), at);
            }
            _ => {}
        }
    }

    fn handle_resume(&mut self, at: Moment, pause_item: Option<usize>) {
        self.attempt.echo = None;
        if let Some(item) = pause_item {
            let sequence = if item == 0 { &self.memo.last } else { &self.memo.longest };
            self.state = State::Ready { replay: Some(self.mode.round(sequence.clone(), at)) };
            self.attempt = Attempt::new(at);
        } else if let State::Playing(round) = &mut self.state {
            round.handle_resume(at);
        }
    }

    fn handle_deadline(&mut self, now: Moment, outbox: &mut Outbox) {
        match &mut self.state {
            State::Ready { replay } => *replay = None,
            State::Playing(round) => {
                if round.handle_deadline(now) {
                    let sequence = round.sequence().to_vec();
                    self.attempt.log(round);
                    self.mistake(sequence, now, text("out-of-time"), outbox);
                }
            }
            State::Over => {}
        }
    }

    fn pause_items(&self) -> &'static [&'static str] {
        let between_games = !matches!(self.state, State::Playing(_));
        let offered =
            [&self.memo.last, &self.memo.longest].iter().take_while(|steps| !steps.is_empty()).count();
        if self.mode == Mode::Classic && between_games { &PAUSE_ITEMS[..offered] } else { &[] }
    }
}

impl Game for Simon {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match input {
            GameInput::Press(button) => self.handle_press(at, button, outbox),
            GameInput::Resume(pause_item) => self.handle_resume(at, pause_item),
            GameInput::Interrupted => {
                if let State::Playing(round) = &mut self.state {
                    round.handle_interrupted(at);
                }
            }
            GameInput::Deadline => self.handle_deadline(at, outbox),
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        self.round()?.poll_deadline()
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        let palette = stage.appearance.palette;
        let in_play = matches!(self.state, State::Playing(_));
        stage.lights.shade_pads(palette, if in_play { SHADE_IN_PLAY } else { SHADE_BEFORE_START });
        let echo = self.attempt.echo.and_then(|echo| echo.show(stage, Voice::Organ));
        if matches!(self.state, State::Playing(_)) && self.attempt.trials.len() < MAX_LOGGED_TRIALS {
            stage.trial = TrialTag::numbered(self.attempt.trials.len() + 1);
        }
        let lit = echo.or_else(|| self.round()?.show(stage, Voice::Organ));
        if let Some((pad, shade)) = lit {
            stage.lights.set_pad(pad, palette.colour(pad).shaded(shade));
        }
        let mistake = self.attempt.last_mistake.filter(|&at| stage.is_during(at, recall::BUZZ_LENGTH));
        if let Some(at) = mistake {
            stage.play(recall::BUZZ, at);
            stage.lights.centre = Rgb(255, 0, 0);
        }
        stage.digits = Digits::number(self.attempt.completed as i64);

        let step = match &self.state {
            State::Over => return GameView::LastScreen,
            State::Ready { replay: None } => Step::Start {
                target: self.target,
                can_replay: !self.pause_items().is_empty(),
                frame: stage.demo_frame(self.attempt.started),
            },
            State::Ready { replay: Some(round) } => Step::Replay(round.view(stage, lit)),
            State::Playing(round) if mistake.is_some() => {
                Step::Playing(RoundView { prompt: Prompt::TryAgain, ..round.view(stage, lit) })
            }
            State::Playing(round) => Step::Playing(round.view(stage, lit)),
        };
        let view =
            SoloView { player: self.player.clone(), best: stage.high_score, mode: self.mode.label(), step };
        GameView::Simon(View::Solo(view))
    }

    fn status(&self) -> Status<'_> {
        let phase = match &self.state {
            State::Ready { .. } => {
                return Status { pause_items: self.pause_items(), ..Status::new(Phase::Ready, 0) };
            }
            State::Playing(round) => round.phase(),
            State::Over if self.attempt.completed == self.target => Phase::Won,
            State::Over => Phase::Lost,
        };
        Status {
            needs: Needs::PADS,
            pause_items: self.pause_items(),
            details: &self.attempt,
            ..Status::new(phase, self.attempt.completed as i64)
        }
    }
}

impl Details for Attempt {
    fn write(&self, fields: &mut DetailFields) {
        fields.set("mistakes", self.mistakes);
    }
}
