//! One session: a baseline if it needs one, and then its minutes, which pass only while there is a signal.

use std::time::Duration;

use serde_json::json;

use super::feedback::Feedback;
use super::view::{Sky, View};
use super::{MINUTES, TARGETS, Target};
use crate::controls::{Button, Mind, Reading};
use crate::games::{Game, GameEnd, GameSetup, GameView, Status};
use crate::records::{Name, Outcome};
use crate::stage::{Digits, Hertz, Melody, Note, Rgb, Stage, Voice};
use crate::text::{Text, text};
use crate::time::{Moment, millis};

const TICK: Duration = millis(250);
const TICKS_A_SECOND: u32 = 4;
/// Of clean signal.
const BASELINE_TICKS: usize = 20 * TICKS_A_SECOND as usize;
/// Ticks from night to full day.
const BRIGHTEST: u32 = 24;
/// A pentatonic scale, in which no two notes clash.
const PITCHES: [u16; 6] = [196, 220, 262, 294, 330, 392];
const SUNLIGHT: Rgb = Rgb(255, 150, 30);
/// A player whose eyes are shut has to hear that it is over.
const END: Melody = Melody(Voice::Bell, &[(523, 500), (659, 500), (784, 1000)]);
const EPILOGUE: Duration = millis(2000);

pub struct Calm {
    player: Name,
    mode: &'static str,
    target: Target,
    minutes: u32,
    are_eyes_closed: bool,
    reading: Option<Reading>,
    started: Moment,
    state: State,
}

enum State {
    Ready,
    Playing(Sitting),
    Over(GameEnd),
}

#[derive(Default)]
struct Sitting {
    next_tick: Moment,
    baseline: Vec<f64>,
    feedback: Option<Feedback>,
    /// For each tick of feedback: whether it was rewarded, or `None` for an artefact.
    ticks: Vec<Option<bool>>,
    ticks_above: usize,
    light: u32,
    /// When the pitch last changed.
    note_began: Moment,
    is_simulated: bool,
}

enum Signal {
    Value(f64),
    Artefact,
    /// With what to tell the player.
    Absent(Text),
}

impl Sitting {
    fn percent_of(ticks: &[Option<bool>], wanted: Option<bool>) -> usize {
        100 * ticks.iter().filter(|&&tick| tick == wanted).count() / ticks.len().max(1)
    }

    fn pitch(&self) -> Hertz {
        Hertz(PITCHES[self.light as usize * (PITCHES.len() - 1) / BRIGHTEST as usize])
    }

    /// `None` is an artefact.
    fn step(&mut self, value: Option<f64>, now: Moment) {
        let Some(feedback) = &mut self.feedback else {
            self.baseline.extend(value);
            self.feedback =
                (self.baseline.len() == BASELINE_TICKS).then(|| Feedback::of_baseline(&self.baseline));
            return;
        };
        let tick = value.map(|value| feedback.update(value));
        self.ticks_above += usize::from(tick.is_some() && feedback.is_above_baseline());
        self.ticks.push(tick);
        let pitch = self.pitch();
        self.light =
            if tick == Some(true) { BRIGHTEST.min(self.light + 1) } else { self.light.saturating_sub(1) };
        if self.pitch() != pitch {
            self.note_began = now;
        }
    }
}

impl Calm {
    pub fn new(setup: GameSetup, now: Moment) -> Self {
        let (mode, target, ..) =
            TARGETS.into_iter().find(|target| target.0 == setup.options.mode()).unwrap_or(TARGETS[0]);
        Self {
            mode,
            target,
            minutes: setup.options.get("minutes").parse().unwrap_or(MINUTES[0]),
            are_eyes_closed: setup.options.get("eyes") == "closed",
            player: setup.players.into_iter().next().unwrap_or_else(Name::guest),
            reading: None,
            started: now,
            state: State::Ready,
        }
    }

    fn length(&self) -> usize {
        (60 * self.minutes * TICKS_A_SECOND) as usize
    }

    fn signal(&self) -> Signal {
        let Some(reading) = self.reading else { return Signal::Absent(text("calm-needs-headset")) };
        // A band needs no calibration.
        let is_enough = matches!(self.target, Target::Bands(_))
            && (reading.mind.is_uncalibrated() || reading.bands.is_some());
        match (self.target, reading.mind, reading.bands) {
            (_, Mind::Lost(why), _) if !is_enough => Signal::Absent(why.into()),
            _ if reading.is_artefact => Signal::Artefact,
            (Target::Relaxed, ..) => Signal::Value(100.0 - f64::from(reading.strength)),
            (Target::Attentive, ..) => Signal::Value(reading.strength.into()),
            (Target::Bands(_), _, None) => Signal::Absent(text("calm-no-bands")),
            (Target::Bands(chosen), _, Some(bands)) => {
                let powers = bands.map(|level| f64::from(level).powi(2));
                let share = chosen.iter().map(|&band| powers[band]).sum::<f64>() / powers.iter().sum::<f64>();
                if share.is_finite() { Signal::Value(100.0 * share) } else { Signal::Artefact }
            }
        }
    }

    fn ending_of(&self, sitting: &Sitting, at: Moment) -> GameEnd {
        let Sitting { ticks, ticks_above, is_simulated, .. } = sitting;
        let shares = |ticks| [Some(true), None].map(|wanted| Sitting::percent_of(ticks, wanted));
        let minute = |ticks| {
            let [rewarded, artefact] = shares(ticks);
            json!({ "rewarded_percent": rewarded, "artefact_percent": artefact })
        };
        let [rewarded, artefact] = shares(ticks);
        let clean = ticks.iter().flatten().count();
        let measures = json!({
            "minutes": self.minutes,
            "eyes": if self.are_eyes_closed { "closed" } else { "open" },
            "simulated": is_simulated,
            "above_baseline": (clean > 0).then(|| *ticks_above as f64 / clean as f64),
            "trials": ticks.chunks(60 * TICKS_A_SECOND as usize).map(minute).collect::<Vec<_>>(),
        });
        GameEnd {
            started: self.started,
            at,
            headline: text("calm-done"),
            detail: text("calm-clean").with("percent", 100 - artefact),
            outcomes: vec![Outcome { score: rewarded as i64, won: false, measures, memo: None }],
        }
    }

    fn show_sitting(&self, stage: &mut Stage, sitting: &Sitting) -> Sky {
        let signal = self.signal();
        let seconds_left = (self.length() - sitting.ticks.len()).div_ceil(TICKS_A_SECOND as usize);
        if !matches!(signal, Signal::Absent(_)) {
            stage.note = Note::new(sitting.pitch(), Voice::Hum, sitting.note_began);
        }
        let light = SUNLIGHT.shaded((255 * sitting.light / BRIGHTEST) as u8);
        stage.lights.centre = light;
        stage.lights.pads = [light.shaded(64); 4];
        stage.digits = Digits::number(seconds_left.div_ceil(60) as i64);
        Sky {
            light: 100 * sitting.light / BRIGHTEST,
            beat: (sitting.baseline.len() + sitting.ticks.len()) as u32,
            seconds_left,
            is_dim: self.are_eyes_closed,
            advice: match signal {
                Signal::Absent(why) => Some(why),
                Signal::Artefact => Some(text("calm-still")),
                Signal::Value(_) => sitting.feedback.is_none().then(|| text("calm-baseline")),
            },
        }
    }
}

impl Game for Calm {
    fn handle_press(&mut self, at: Moment, button: Button) {
        let is_idle = match &self.state {
            State::Ready => true,
            State::Playing(_) => false,
            State::Over(ending) => at >= ending.at + EPILOGUE,
        };
        if button == Button::A && is_idle {
            let feedback = (!matches!(self.target, Target::Bands(_))).then(Feedback::of_state);
            self.started = at;
            self.state = State::Playing(Sitting {
                next_tick: at + TICK,
                note_began: at,
                feedback,
                ..Sitting::default()
            });
        }
    }

    fn reads_minds(&self) -> bool {
        true
    }

    fn reads_waves(&self) -> bool {
        true
    }

    fn handle_mind(&mut self, _at: Moment, reading: Reading) {
        self.reading = Some(reading);
    }

    fn handle_resume(&mut self, _at: Moment) {}

    fn handle_deadline(&mut self, now: Moment) {
        let (signal, length) = (self.signal(), self.length());
        let State::Playing(sitting) = &mut self.state else { return };
        sitting.next_tick = now + TICK;
        match signal {
            Signal::Absent(_) => return,
            Signal::Artefact => sitting.step(None, now),
            Signal::Value(value) => sitting.step(Some(value), now),
        }
        sitting.is_simulated |= self.reading.is_some_and(|reading| !reading.is_live);
        if sitting.ticks.len() == length {
            let sitting = std::mem::take(sitting);
            self.state = State::Over(self.ending_of(&sitting, now));
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        if let State::Playing(sitting) = &self.state { Some(sitting.next_tick) } else { None }
    }

    fn keeps_awake(&self) -> bool {
        !matches!(self.signal(), Signal::Absent(_))
    }

    fn epilogue(&self) -> Duration {
        EPILOGUE
    }

    fn show(&self, stage: &mut Stage, _high_score: i64) -> Option<GameView> {
        Some(GameView::Calm(match &self.state {
            State::Ready => View::Start {
                player: self.player.clone(),
                task: match self.signal() {
                    Signal::Absent(why) => why,
                    _ => text(if self.are_eyes_closed { "calm-task-closed" } else { "calm-task" }),
                },
                frame: stage.demo_frame(self.started),
            },
            State::Playing(sitting) => View::Playing(self.show_sitting(stage, sitting)),
            State::Over(ending) if stage.is_before(ending.at + EPILOGUE) => {
                stage.play(END, ending.at);
                View::Playing(Sky { light: 100, ..Sky::default() })
            }
            State::Over(_) => return None,
        }))
    }

    fn status(&self) -> Status {
        let sitting = match &self.state {
            State::Ready => return Status::new("ready", 0),
            State::Over(ending) => return Status::new("over", ending.outcomes[0].score),
            State::Playing(sitting) => sitting,
        };
        let phase = match (self.signal(), &sitting.feedback) {
            (Signal::Absent(_), _) => "waiting",
            (_, None) => "baseline",
            _ => "playing",
        };
        Status::new(phase, Sitting::percent_of(&sitting.ticks, Some(true)) as i64)
            .with("rewarded", sitting.ticks.last() == Some(&Some(true)))
            .with("threshold", sitting.feedback.as_ref().map(|feedback| feedback.threshold))
    }

    fn mode(&self) -> &str {
        self.mode
    }

    fn ending(&self) -> Option<&GameEnd> {
        if let State::Over(ending) = &self.state { Some(ending) } else { None }
    }
}
