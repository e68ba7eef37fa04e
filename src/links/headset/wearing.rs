//! One headset in use: whose model reads it, its calibration, and what the console is told.

use std::time::Duration;

use super::recorder::{Marker, Recorder};
use super::scope::Tracer;
use super::source::Choice;
use super::{Ending, Wish};
use crate::devices::{Calibration, Headset, Order};
use crate::eeg::{Heard, Model, NEAR_CHANCE, Progress, RATE, Reader, Style, Tick};
use crate::links::{Context, Links};
use crate::panel::{Event, Input, Mind, Reading};
use crate::store::{PlayerFiles, write_whole};
use crate::{clock, text_file};

/// Under two seconds, and over the one between a MindWave's scores.
const STALE_AFTER: Duration = Duration::from_millis(1750);
/// Loss is worked out over this many samples.
const LOSS_OVER: u32 = 4 * RATE as u32;

pub struct Wearing {
    links: Links,
    is_live: bool,
    style: Style,
    status: Headset,
    context: Context,
    reader: Reader,
    /// The wearer's model file, as it was last loaded or saved.
    loaded: Option<String>,
    /// Lasts until the console is switched off, unless the headset forgets its part first.
    guests_model: Option<Model>,
    /// From a calibration near chance, in case the player wants it all the same.
    doubtful: Option<Model>,
    recorder: Option<Recorder>,
    tracer: Tracer,
    /// Samples that came, and that did not.
    counts: [u32; 2],
}

impl Wearing {
    pub fn new(links: Links, choice: &Choice) -> Self {
        let style = choice.style();
        let mut wearing = Self {
            context: links.context(),
            links,
            is_live: choice.is_live(),
            style,
            status: Headset { id: choice.id.clone(), name: choice.name.clone(), ..Headset::default() },
            reader: Reader::new(style, None),
            loaded: None,
            guests_model: None,
            doubtful: None,
            recorder: None,
            tracer: Tracer::default(),
            counts: [0; 2],
        };
        wearing.load_model();
        wearing
    }

    pub(super) fn wish(&self) -> Wish {
        let block = self.reader.progress().map(|progress| Progress { seconds_left: 0, ..progress });
        Wish { wearer: self.context.wearer, block }
    }

    pub fn follow(&mut self, context: Context) {
        let before = std::mem::replace(&mut self.context, context);
        if context.wearer != before.wearer {
            // Consent to recording is one player's.
            self.recorder = None;
            self.obey(Order::StopCalibrating);
            self.load_model();
        } else if context.game != before.game && self.stored_model() != self.loaded {
            // A restore has replaced it.
            self.load_model();
        }
        if (context.is_in_play, context.game) != (before.is_in_play, before.game) {
            self.mark(context.game.filter(|_| context.is_in_play).map_or(Marker::Stopped, Marker::Playing));
        }
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Use(id) if self.links.0.devices.borrow().find(&id).is_some() => {
                self.links.0.memory.change(|remembered| remembered.headset = Some(id));
            }
            Order::Calibrate | Order::StopCalibrating => {
                self.reader.set_calibrating(order == Order::Calibrate && self.status.is_streaming);
                (self.status.calibration, self.doubtful) = (None, None);
            }
            Order::KeepCalibration => self.doubtful.take().into_iter().for_each(|model| self.keep(model)),
            Order::Record(false) => self.recorder = None,
            Order::Record(true) if self.recorder.is_none() && self.style == Style::Waves => {
                self.recorder = self.files().map(|files| Recorder::start(files, self.links.0.health.clone()));
            }
            _ => {}
        }
    }

    /// Returns whether there was data in it, and not just news of the battery.
    pub fn hear(&mut self, batch: &[Heard]) -> bool {
        let (mut ticks, block) = (Vec::new(), self.wish().block);
        for heard in batch {
            self.reader.hear(heard, |tick| ticks.push(tick));
            self.recorder.iter_mut().for_each(|recorder| recorder.hear(heard));
            self.tracer.hear(heard, &self.reader);
            match *heard {
                Heard::Sample(_) | Heard::Trace(_) => self.counts[0] += 1,
                Heard::Missing(count) => self.counts[1] += count,
                Heard::Garbled => self.counts[1] += 1,
                Heard::Battery(percent) => self.status.battery = Some(percent),
                _ => {}
            }
        }
        let [came, lost] = self.counts;
        if came + lost >= LOSS_OVER {
            (self.status.loss, self.counts) = ((100 * lost).div_ceil(came + lost) as u8, [0; 2]);
        }
        if self.wish().block != block {
            self.mark(
                self.wish().block.map_or(Marker::Calibrated, |block| Marker::Block(block.is_attention)),
            );
        }
        self.reader.poll_outcome().into_iter().for_each(|outcome| self.handle_outcome(outcome));
        let has_data = batch.iter().any(|heard| matches!(heard, Heard::Sample(_) | Heard::Score { .. }));
        if has_data && !self.status.is_streaming {
            (self.status.is_streaming, self.status.problem) = (true, None);
            self.links.0.health.working("headset", format_args!("{} is streaming", self.status.name));
        }
        ticks.last().into_iter().for_each(|tick| self.report(tick));
        has_data
    }

    /// A headset that is switched off is no fault of the console's, so its health stays good.
    pub fn handle_ending(&mut self, why: Ending) {
        if std::mem::take(&mut self.status.is_streaming) {
            self.tell(Mind::Lost("It is out of touch"), 0);
        }
        if self.reader.progress().is_some() {
            self.status.calibration =
                Some(Calibration::Failed("The headset dropped out. Try again once it is back.".into()));
        }
        self.links.0.health.working("headset", format_args!("{} is away. {why}", self.status.name));
        self.reader = Reader::new(self.style, self.reader.model.take());
        (self.status.problem, self.status.battery, self.status.loss) = (Some(why), None, 0);
        self.recorder.iter_mut().for_each(Recorder::handle_gap);
    }

    pub fn forget_guest(&mut self) {
        self.guests_model = None;
        if self.context.wearer.is_none() {
            self.reader.model = None;
            self.doubtful = None;
            self.status.calibration.take_if(|outcome| !matches!(outcome, Calibration::Failed(_)));
        }
    }

    pub fn publish(&mut self) {
        self.recorder.take_if(|recorder| recorder.has_stopped());
        if let Some(progress) = self.reader.progress() {
            self.status.calibration = Some(Calibration::Running(progress));
        }
        self.status.electrodes.clone_from(&self.reader.electrodes);
        self.status.accuracy = self.reader.model.as_ref().map(Model::percent);
        self.status.recording =
            (self.style == Style::Waves && self.context.wearer.is_some()).then_some(self.recorder.is_some());
        if self.links.0.devices.borrow().headset.as_ref() != Some(&self.status) {
            self.links.set_headset(Some(self.status.clone()));
        }
    }

    fn report(&mut self, tick: &Tick) {
        self.tell(tick.mind, tick.strength);
        if self.links.0.scope.receiver_count() > 0 {
            self.links.0.scope.send_replace(self.tracer.scope(tick));
        }
    }

    fn tell(&mut self, mind: Mind, strength: u8) {
        let at = clock::now();
        let reading = Reading {
            mind,
            strength,
            is_live: self.is_live,
            stale_at: self.status.is_streaming.then(|| at + STALE_AFTER),
        };
        self.recorder.iter_mut().for_each(|recorder| recorder.handle_mind(mind));
        (self.links.0.tell)(Event { at, input: Input::Mind(reading) });
    }

    fn mark(&mut self, marker: Marker) {
        self.recorder.iter_mut().for_each(|recorder| recorder.mark(marker));
    }

    fn handle_outcome(&mut self, outcome: Result<Model, String>) {
        match outcome {
            Ok(model) if model.accuracy < NEAR_CHANCE => {
                (self.status.calibration, self.doubtful) =
                    (Some(Calibration::NearChance(model.percent())), Some(model));
            }
            Ok(model) => self.keep(model),
            Err(words) => self.status.calibration = Some(Calibration::Failed(words)),
        }
    }

    fn keep(&mut self, model: Model) {
        let saved = match self.files() {
            Some(files) => write_whole(&files.model(&self.status.id), model.to_text().as_bytes()),
            None => {
                self.guests_model = Some(model.clone());
                Ok(())
            }
        };
        self.status.calibration = Some(match saved {
            Ok(()) => Calibration::Done(model.percent()),
            Err(error) => Calibration::Failed(format!(
                "It works for now, but was not saved: {}. Check the disk.",
                error.kind()
            )),
        });
        (self.reader.model, self.loaded) = (Some(model), self.stored_model());
    }

    fn load_model(&mut self) {
        self.loaded = self.stored_model();
        let Some(files) = self.files() else { return self.reader.model.clone_from(&self.guests_model) };
        let complain = |error: &_| log::warn!("{}: {error}", files.model(&self.status.id).display());
        self.reader.model =
            self.loaded.as_ref().and_then(|text| Model::parse(text).inspect_err(complain).ok());
    }

    fn stored_model(&self) -> Option<String> {
        text_file::read(&self.files()?.model(&self.status.id), Model::MOST_BYTES).ok()
    }

    fn files(&self) -> Option<PlayerFiles> {
        Some(PlayerFiles::new(&self.links.0.folder, self.context.wearer?))
    }
}
