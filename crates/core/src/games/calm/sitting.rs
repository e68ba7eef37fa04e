//! One session: a baseline if it needs one, and then its minutes, which pass only while there is a signal.

use std::borrow::Cow;
use std::time::Duration;

use serde::Serialize;

use super::NEEDS;
use super::feedback::Feedback;
use super::options::{CalmOptions, Eyes, Mode, Target};
use super::report::{self, Change};
use super::view::{Sky, View};
use crate::controls::{Button, LossCause, Mind, Reading};
use crate::games::{
    DetailFields, Details, Game, GameEnd, GameInput, GameSetup, GameView, Needs, OptionValue, Outbox, Phase,
    Status, outcome,
};
use crate::records::Name;
use crate::stage::{Digits, Hertz, Melody, Note, Rgb, Stage, Tune, Voice};
use crate::text::{Text, text};
use crate::time::{Moment, millis};

const TICK: Duration = millis(250);
const TICKS_A_SECOND: u32 = 4;
/// How many ticks of clean signal make the baseline.
const BASELINE_TICKS: usize = 20 * TICKS_A_SECOND as usize;
/// The light at full day. It is 0 at night, and moves by one at each tick.
const MAX_LIGHT: u32 = 24;
/// A pentatonic scale, in which no two notes clash.
const PITCHES: [u16; 6] = [196, 220, 262, 294, 330, 392];
const SUNLIGHT: Rgb = Rgb(255, 150, 30);
/// A player whose eyes are shut has to hear that it is over.
const END: Melody = Melody(Voice::Bell, &[(523, 500), (659, 500), (784, 1000)]);
const EPILOGUE: Duration = millis(2000);

pub struct Calm {
    player: Name,
    options: CalmOptions,
    reading: Option<Reading>,
    started: Moment,
    state: State,
}

enum State {
    Ready,
    Playing(Sitting),
    Over { at: Moment, score: i64 },
}

#[derive(Default)]
struct Sitting {
    next_tick: Moment,
    /// The value of each clean tick. The first [`BASELINE_TICKS`] are the baseline.
    values: Vec<f64>,
    /// The number of ticks since the signal first came, with those in which the clock stood still.
    elapsed_ticks: usize,
    feedback: Option<Feedback>,
    /// For each tick of feedback: whether it was rewarded, or `None` if the signal was spoilt or missing.
    ticks: Vec<Option<bool>>,
    ticks_above: usize,
    light: u32,
    /// The number of ticks that have moved the picture.
    beat: u32,
    /// When the pitch last changed.
    note_began: Moment,
    is_simulated: bool,
}

#[derive(Serialize)]
struct Measures {
    minutes: u32,
    eyes: Cow<'static, str>,
    simulated: bool,
    /// The share of the clean ticks that were above the baseline, if any was clean.
    above_baseline: Option<f64>,
    /// By how many points the level changed from the baseline, if enough was clean.
    baseline_change: Option<f64>,
    /// The share of the time that had a clean signal.
    clean_signal: f64,
    trials: Vec<Minute>,
}

#[derive(Serialize)]
struct Minute {
    rewarded_percent: usize,
    artefact_percent: usize,
}

enum Signal {
    Value(f64),
    /// The signal is spoilt or missing for a moment, and the text tells the player which.
    Unclean(Text),
    /// There is no usable signal, and the text tells the player why.
    Absent(Text),
}

impl Sitting {
    fn percent_of(ticks: &[Option<bool>], wanted: Option<bool>) -> usize {
        100 * ticks.iter().filter(|&&tick| tick == wanted).count() / ticks.len().max(1)
    }

    fn pitch(&self) -> Hertz {
        Hertz(PITCHES[self.light as usize * (PITCHES.len() - 1) / MAX_LIGHT as usize])
    }

    /// Takes one tick's value, which is `None` if the signal was not clean.
    fn step(&mut self, value: Option<f64>, now: Moment) {
        self.elapsed_ticks += 1;
        self.beat += 1;
        self.values.extend(value);
        let Some(feedback) = &mut self.feedback else {
            self.feedback =
                (self.values.len() == BASELINE_TICKS).then(|| Feedback::of_baseline(&self.values));
            return;
        };
        let tick = value.map(|value| feedback.update(value));
        self.ticks_above += usize::from(tick.is_some() && feedback.is_above_baseline());
        self.ticks.push(tick);
        let pitch = self.pitch();
        self.light =
            if tick == Some(true) { MAX_LIGHT.min(self.light + 1) } else { self.light.saturating_sub(1) };
        if self.pitch() != pitch {
            self.note_began = now;
        }
    }
}

impl Calm {
    pub fn new(options: CalmOptions, setup: &GameSetup, now: Moment) -> Self {
        Self { player: setup.player(0), options, reading: None, started: now, state: State::Ready }
    }

    fn mode(&self, is_simulated: bool) -> Mode {
        Mode { target: self.options.target, is_simulated }
    }

    fn length(&self) -> usize {
        (60 * self.options.minutes * TICKS_A_SECOND) as usize
    }

    fn signal(&self) -> Signal {
        let Some(reading) = self.reading else { return Signal::Absent(text("calm-needs-headset")) };
        // A band needs no calibration.
        let chosen_bands = self.options.target.bands();
        let is_enough = chosen_bands.is_some() && (reading.mind.is_uncalibrated() || reading.bands.is_some());
        // A dropout has one reason from its start until the signal is usable again, and it is not the player.
        let is_dropout = reading.is_missing
            || reading.is_recovering
            || matches!(reading.mind, Mind::Lost(LossCause::Silence | LossCause::Disconnected));
        let reason = |otherwise: Text| if is_dropout { text("calm-missing") } else { otherwise };
        match (chosen_bands, reading.mind, reading.bands) {
            (None, Mind::Lost(why @ LossCause::Uncalibrated), _) => Signal::Absent(why.into()),
            (_, Mind::Lost(why), _) if !is_enough => Signal::Absent(reason(why.into())),
            _ if reading.is_missing => Signal::Unclean(text("calm-missing")),
            _ if reading.is_artefact => Signal::Unclean(reason(text("calm-still"))),
            (None, ..) if self.options.target == Target::Relaxed => {
                Signal::Value(100.0 - f64::from(reading.strength))
            }
            (None, ..) => Signal::Value(reading.strength.into()),
            (Some(_), _, None) => Signal::Absent(reason(text("calm-no-bands"))),
            (Some(chosen), _, Some(bands)) => {
                let powers = bands.map(|level| f64::from(level).powi(2));
                let share = chosen.iter().map(|&band| powers[band]).sum::<f64>() / powers.iter().sum::<f64>();
                if share.is_finite() {
                    Signal::Value(100.0 * share)
                } else {
                    Signal::Unclean(reason(text("calm-still")))
                }
            }
        }
    }

    fn ending_of(&self, sitting: &Sitting, at: Moment) -> GameEnd {
        let Sitting { ticks, ticks_above, is_simulated, values, elapsed_ticks, .. } = sitting;
        let shares = |ticks| [Some(true), None].map(|wanted| Sitting::percent_of(ticks, wanted));
        let minute = |ticks| {
            let [rewarded_percent, artefact_percent] = shares(ticks);
            Minute { rewarded_percent, artefact_percent }
        };
        let rewarded = Sitting::percent_of(ticks, Some(true));
        let change = values
            .split_at_checked(BASELINE_TICKS)
            .and_then(|(baseline, afterwards)| Change::between(baseline, afterwards));
        let target = self.mode(*is_simulated).label();
        let clean = ticks.iter().flatten().count();
        let measures = Measures {
            minutes: self.options.minutes,
            eyes: self.options.eyes.key(),
            simulated: *is_simulated,
            above_baseline: (clean > 0).then(|| *ticks_above as f64 / clean as f64),
            baseline_change: change.as_ref().map(Change::points),
            clean_signal: values.len() as f64 / *elapsed_ticks as f64,
            trials: ticks.chunks(60 * TICKS_A_SECOND as usize).map(minute).collect(),
        };
        GameEnd {
            started: self.started,
            at,
            headline: change.as_ref().map_or(text("calm-too-little"), Change::headline),
            detail: text("calm-clean").with("percent", 100 * values.len() / elapsed_ticks),
            table: Some(match &change {
                Some(change) => change.table(target),
                None => report::empty_table(target),
            }),
            outcomes: vec![outcome(rewarded as i64, false, measures)],
            epilogue: EPILOGUE,
            ..GameEnd::default()
        }
    }

    fn show_sitting(&self, stage: &mut Stage, sitting: &Sitting) -> Sky {
        let signal = self.signal();
        let seconds_left = (self.length() - sitting.ticks.len()).div_ceil(TICKS_A_SECOND as usize);
        if !matches!(signal, Signal::Absent(_)) {
            stage.note = Note::new(sitting.pitch(), Voice::Hum, sitting.note_began);
        }
        stage.music = Some(Tune::Calm.music());
        let light = SUNLIGHT.shaded((255 * sitting.light / MAX_LIGHT) as u8);
        stage.lights.centre = light;
        stage.lights.pads = [light.shaded(64); 4];
        stage.digits = Digits::number(seconds_left.div_ceil(60) as i64);
        Sky {
            light: 100 * sitting.light / MAX_LIGHT,
            beat: sitting.beat,
            seconds_left,
            is_dim: self.options.eyes == Eyes::Closed,
            advice: match signal {
                Signal::Absent(why) | Signal::Unclean(why) => Some(why),
                Signal::Value(_) => sitting.feedback.is_none().then(|| text("calm-baseline")),
            },
        }
    }

    fn begin_if_idle(&mut self, at: Moment) {
        let is_idle = match &self.state {
            State::Ready => true,
            State::Playing(_) => false,
            &State::Over { at: ended, .. } => at >= ended + EPILOGUE,
        };
        if is_idle {
            let feedback = self.options.target.bands().is_none().then(Feedback::of_state);
            self.started = at;
            self.state = State::Playing(Sitting {
                next_tick: at + TICK,
                note_began: at,
                feedback,
                ..Sitting::default()
            });
        }
    }

    fn tick(&mut self, now: Moment, outbox: &mut Outbox) {
        let (signal, length) = (self.signal(), self.length());
        let State::Playing(sitting) = &mut self.state else { return };
        sitting.next_tick = now + TICK;
        match signal {
            Signal::Absent(_) => {
                // The time that it takes to put the headset on is no gap.
                sitting.elapsed_ticks += usize::from(sitting.elapsed_ticks > 0);
                return;
            }
            Signal::Unclean(_) => sitting.step(None, now),
            Signal::Value(value) => sitting.step(Some(value), now),
        }
        sitting.is_simulated |= self.reading.is_some_and(|reading| !reading.is_live);
        if sitting.ticks.len() == length {
            let sitting = std::mem::take(sitting);
            let ending = self.ending_of(&sitting, now);
            outbox.change_mode(&self.mode(sitting.is_simulated));
            self.state = State::Over { at: now, score: ending.score() };
            outbox.finish(ending);
        }
    }
}

impl Game for Calm {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match input {
            GameInput::Press(Button::A) => self.begin_if_idle(at),
            GameInput::Mind(reading) => self.reading = Some(reading),
            GameInput::Deadline => self.tick(at, outbox),
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        if let State::Playing(sitting) = &self.state { Some(sitting.next_tick) } else { None }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        GameView::Calm(match &self.state {
            State::Ready => View::Start {
                player: self.player.clone(),
                task: match self.signal() {
                    Signal::Absent(why) => why,
                    _ => {
                        text(if self.options.eyes == Eyes::Closed { "calm-task-closed" } else { "calm-task" })
                    }
                },
                frame: stage.demo_frame(self.started),
            },
            State::Playing(sitting) => View::Playing(self.show_sitting(stage, sitting)),
            &State::Over { at, .. } if stage.is_before(at + EPILOGUE) => {
                stage.play(END, at);
                View::Playing(Sky { light: 100, ..Sky::default() })
            }
            State::Over { .. } => return GameView::LastScreen,
        })
    }

    fn status(&self) -> Status<'_> {
        let has_signal = !matches!(self.signal(), Signal::Absent(_));
        let status = match &self.state {
            State::Ready => Status::new(Phase::Ready, 0),
            State::Playing(sitting) => {
                let phase = match sitting.feedback {
                    _ if !has_signal => Phase::Waiting,
                    None => Phase::Baseline,
                    Some(_) => Phase::Playing,
                };
                let score = Sitting::percent_of(&sitting.ticks, Some(true)) as i64;
                Status { details: sitting, ..Status::new(phase, score) }
            }
            State::Over { score, .. } => Status::new(Phase::Over, *score),
        };
        Status { needs: Needs { wakefulness: has_signal, ..NEEDS }, ..status }
    }
}

impl Details for Sitting {
    fn write(&self, fields: &mut DetailFields) {
        fields
            .set("rewarded", self.ticks.last() == Some(&Some(true)))
            .set("threshold", self.feedback.as_ref().map(|feedback| feedback.threshold));
    }
}
