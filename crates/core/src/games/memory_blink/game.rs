//! A game of MemoryBlink in play.

use std::time::Duration;

use serde::Serialize;

use super::mode::Mode;
use super::view::{Step, View};
use crate::controls::{Button, Pad};
use crate::games::measures::SequenceTrial;
use crate::games::recall::view::Prompt;
use crate::games::recall::{self, Flash, Pace, PressResult, Round};
use crate::games::{Game, GameEnd, GameInput, GameSetup, GameView, Needs, Outbox, Phase, Status, outcome};
use crate::marker::TrialTag;
use crate::records::Name;
use crate::stage::{Digits, Rgb, Stage, Voice};
use crate::text::{Text, text};
use crate::time::{Moment, millis};

const LAST_LEVEL: usize = 40;
const BETWEEN_LEVELS: Duration = millis(4000);
/// The wait before the first level is long enough to read the high score on the digits.
const BEFORE_FIRST_LEVEL: Duration = millis(1500);
const TOO_EARLY_SHOWN: Duration = millis(800);
const HOLD_TO_CONFIRM: Duration = millis(800);
/// With no screen, a pad glows while its toggle is on the first choice.
const TOGGLE_SHADE: u8 = 48;

pub struct MemoryBlink {
    mode: Mode,
    player: Name,
    has_screen: bool,
    random: fastrand::Rng,
    state: State,
    started: Moment,
    completed: usize,
    trials: Vec<SequenceTrial>,
    echo: Option<Flash>,
    /// When a press during playback was last ignored.
    too_early: Option<Moment>,
}

enum State {
    /// With no screen a pad flips its toggle when let go, because holding it confirms instead.
    Ready {
        held: Option<(Pad, Moment)>,
    },
    Playing(Round),
    Over {
        at: Moment,
    },
}

#[derive(Serialize)]
struct Measures<'a> {
    ended_by: EndedBy,
    trials: &'a [SequenceTrial],
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum EndedBy {
    Mistake,
    TimeOut,
    Won,
}

fn pace(level: usize) -> Pace {
    let (flash, gap, timeout) = match level {
        ..=10 => (500, 125, 5000),
        11..=20 => (400, 100, 4000),
        21..=30 => (300, 75, 3000),
        _ => (200, 50, 2000),
    };
    Pace { flash: millis(flash), gap: millis(gap), timeout: Some(millis(timeout)) }
}

impl MemoryBlink {
    pub fn new(mode: Mode, setup: &GameSetup, now: Moment) -> Self {
        Self {
            mode,
            player: setup.player(0),
            has_screen: setup.has_screen,
            random: fastrand::Rng::with_seed(setup.seed),
            state: State::Ready { held: None },
            started: now,
            completed: 0,
            trials: Vec::new(),
            echo: None,
            too_early: None,
        }
    }

    fn begin(&mut self, at: Moment) {
        self.started = at;
        self.completed = 0;
        self.trials.clear();
        self.echo = None;
        self.next_level(Vec::new(), at + BEFORE_FIRST_LEVEL);
    }

    fn next_level(&mut self, mut sequence: Vec<Pad>, first_flash: Moment) {
        let level = self.completed + 1;
        if !self.mode.appends() {
            sequence.clear();
        }
        sequence.resize_with(level, || recall::random_pad(&mut self.random));
        let round = Round::new(sequence, pace(level), first_flash).entered_backward(self.mode.is_backward());
        self.state = State::Playing(round.accepting_early_answers());
    }

    fn answer(&mut self, at: Moment, pad: Pad, outbox: &mut Outbox) {
        let State::Playing(round) = &mut self.state else { return };
        let Some((result, echo)) = round.handle_press(at, pad) else {
            self.too_early = round.has_begun(at).then_some(at);
            return;
        };
        self.too_early = None;
        let sequence = round.sequence().to_vec();
        self.echo = Some(echo);
        if result != PressResult::Right {
            self.trials.push(round.trial(self.started));
        }
        self.completed += usize::from(result == PressResult::Complete);
        match result {
            PressResult::Right => {}
            PressResult::Wrong => self.finish(at, EndedBy::Mistake, outbox),
            PressResult::Complete if self.completed == LAST_LEVEL => self.finish(at, EndedBy::Won, outbox),
            PressResult::Complete => self.next_level(sequence, at + BETWEEN_LEVELS),
        }
    }

    fn finish(&mut self, at: Moment, ended_by: EndedBy, outbox: &mut Outbox) {
        let won = self.completed == LAST_LEVEL;
        self.state = State::Over { at };
        outbox.finish(GameEnd {
            started: self.started,
            at,
            headline: text(if won { "you-win" } else { "game-over" }),
            detail: if won { text("memory-blink-all-levels") } else { Text::EMPTY },
            cause: match ended_by {
                EndedBy::Mistake => Some(text("wrong-pad")),
                EndedBy::TimeOut => Some(text("out-of-time")),
                EndedBy::Won => None,
            },
            outcomes: vec![outcome(self.completed as i64, won, Measures { ended_by, trials: &self.trials })],
            ..GameEnd::default()
        });
    }

    fn light_pads(&self, stage: &mut Stage) -> Option<(Pad, u8)> {
        let palette = stage.appearance.palette;
        stage.trial = TrialTag::numbered(self.trials.len() + 1);
        let lit = match &self.state {
            State::Playing(round) => round.show(stage, Voice::Marimba),
            State::Ready { .. } if !self.has_screen => {
                let shade = if stage.appearance.has_plain_pads { u8::MAX } else { TOGGLE_SHADE };
                for (pad, _) in Pad::ALL.into_iter().zip(self.mode.toggles()).filter(|&(_, on)| on) {
                    stage.lights.set_pad(pad, palette.colour(pad).shaded(shade));
                }
                None
            }
            _ => None,
        };
        let (pad, shade) = lit.or_else(|| self.echo?.show(stage, Voice::Marimba))?;
        let colour = if self.mode.has_one_colour() { Rgb::WHITE } else { palette.colour(pad) };
        stage.lights.set_pad(pad, colour.shaded(shade));
        Some((pad, shade))
    }

    fn handle_press(&mut self, at: Moment, button: Button, outbox: &mut Outbox) {
        match (&mut self.state, button.pad()) {
            (State::Playing(_), Some(pad)) => self.answer(at, pad, outbox),
            (State::Ready { held }, Some(pad)) if !self.has_screen => *held = Some((pad, at)),
            (State::Ready { .. } | State::Over { .. }, None) if button == Button::A => self.begin(at),
            _ => {}
        }
    }

    fn handle_release(&mut self, button: Button, outbox: &mut Outbox) {
        if let State::Ready { held } = &mut self.state
            && let Some((pad, _)) = held.take_if(|(pad, _)| pad.button() == button)
        {
            self.mode = self.mode.with(pad as usize, !self.mode.toggles()[pad as usize]);
            outbox.change_mode(&self.mode);
        }
    }

    fn handle_resume(&mut self, at: Moment) {
        self.echo = None;
        match &mut self.state {
            State::Ready { held } => *held = None,
            State::Playing(round) => round.handle_resume(at),
            State::Over { .. } => {}
        }
    }

    fn handle_deadline(&mut self, now: Moment, outbox: &mut Outbox) {
        match &mut self.state {
            State::Ready { .. } => self.begin(now),
            State::Playing(round) => {
                if round.handle_deadline(now) {
                    self.trials.push(round.trial(self.started));
                    self.finish(now, EndedBy::TimeOut, outbox);
                }
            }
            State::Over { .. } => {}
        }
    }
}

impl Game for MemoryBlink {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match input {
            GameInput::Press(button) => self.handle_press(at, button, outbox),
            GameInput::Release(button) => self.handle_release(button, outbox),
            GameInput::Resume(_) => self.handle_resume(at),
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
        match &self.state {
            State::Ready { held } => held.map(|(_, since)| since + HOLD_TO_CONFIRM),
            State::Playing(round) => round.poll_deadline(),
            State::Over { .. } => None,
        }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        let lit = self.light_pads(stage);
        stage.digits = match self.state {
            State::Ready { .. } => Digits::word(&self.mode.to_string()[1..]),
            State::Playing(_) if self.completed == 0 && !self.has_screen => Digits::number(stage.high_score),
            _ => Digits::number(self.completed as i64),
        };
        let step = match &self.state {
            State::Ready { .. } => Step::Start { frame: stage.demo_frame(self.started) },
            State::Playing(round) => {
                let mut round = round.view(stage, lit);
                if round.prompt == Prompt::Watch
                    && self.too_early.is_some_and(|at| stage.is_during(at, TOO_EARLY_SHOWN))
                {
                    round.prompt = Prompt::TooEarly;
                }
                Step::Playing(round)
            }
            &State::Over { at } => {
                if self.completed < LAST_LEVEL && stage.is_during(at, recall::BUZZ_LENGTH) {
                    stage.play(recall::BUZZ, at);
                    stage.lights.centre = Rgb(255, 0, 0);
                }
                return GameView::LastScreen;
            }
        };
        let player = self.player.clone();
        GameView::MemoryBlink(View {
            player,
            mode: self.mode,
            score: self.completed,
            best: stage.high_score,
            step,
        })
    }

    fn status(&self) -> Status<'_> {
        let (phase, needs) = match &self.state {
            State::Ready { .. } => (Phase::Ready, Needs::NONE),
            State::Playing(round) => (round.phase(), Needs::PADS),
            State::Over { .. } if self.completed == LAST_LEVEL => (Phase::Won, Needs::PADS),
            State::Over { .. } => (Phase::Lost, Needs::PADS),
        };
        Status {
            needs: Needs { silence: self.mode.is_quiet(), ..needs },
            ..Status::new(phase, self.completed as i64)
        }
    }
}
