//! One headset in use: whose model reads it, its calibration, and what the console is told.

use std::time::Duration;

use super::recorder::{Marker, Recorder};
use super::scope::Tracer;
use super::source::HeadsetSource;
use super::{DisconnectReason, TransportContext};
use crate::controls::{Event, Input, Mind, Reading};
use crate::devices::{CalibrationState, DeviceCommand, Headset};
use crate::eeg::{
    CalibrationProgress, Classifier, Decision, HeadsetEvent, Model, NEAR_CHANCE, RATE, SignalKind,
};
use crate::links::{Context, Links};
use crate::platform::{clock, text_file};
use crate::store::{PlayerFiles, write_whole};

/// Under two seconds, and over the one between a MindWave's scores.
const STALE_AFTER: Duration = Duration::from_millis(1750);
/// Loss is worked out over this many samples.
const LOSS_OVER: u32 = 4 * RATE as u32;

pub struct HeadsetSession {
    links: Links,
    is_live: bool,
    signal_kind: SignalKind,
    status: Headset,
    context: Context,
    classifier: Classifier,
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

impl HeadsetSession {
    pub fn new(links: Links, source: &HeadsetSource) -> Self {
        let signal_kind = source.signal_kind();
        let mut session = Self {
            context: links.context(),
            links,
            is_live: source.is_live(),
            signal_kind,
            status: Headset { id: source.id.clone(), name: source.name.clone(), ..Headset::default() },
            classifier: Classifier::new(signal_kind, None),
            loaded: None,
            guests_model: None,
            doubtful: None,
            recorder: None,
            tracer: Tracer::default(),
            counts: [0; 2],
        };
        session.load_model();
        session
    }

    pub(super) fn transport_context(&self) -> TransportContext {
        let block =
            self.classifier.progress().map(|progress| CalibrationProgress { seconds_left: 0, ..progress });
        TransportContext { wearer: self.context.wearer, block }
    }

    pub fn follow(&mut self, context: Context) {
        let before = std::mem::replace(&mut self.context, context);
        if context.wearer != before.wearer {
            // Consent to recording is one player's.
            self.recorder = None;
            self.handle_command(DeviceCommand::StopCalibrating);
            self.load_model();
        } else if context.game != before.game && self.stored_model() != self.loaded {
            // A restore has replaced it.
            self.load_model();
        }
        if (context.is_in_play, context.game) != (before.is_in_play, before.game) {
            self.mark(context.game.filter(|_| context.is_in_play).map_or(Marker::Stopped, Marker::Playing));
        }
    }

    pub fn handle_command(&mut self, command: DeviceCommand) {
        match command {
            DeviceCommand::Use(id) if self.links.0.devices.borrow().find(&id).is_some() => {
                self.links.0.device_store.change(|stored| stored.headset = Some(id));
            }
            DeviceCommand::Calibrate | DeviceCommand::StopCalibrating => {
                self.classifier
                    .set_calibrating(command == DeviceCommand::Calibrate && self.status.is_streaming);
                (self.status.calibration, self.doubtful) = (None, None);
            }
            DeviceCommand::KeepCalibration => {
                self.doubtful.take().into_iter().for_each(|model| self.keep(model))
            }
            DeviceCommand::Record(false) => self.recorder = None,
            DeviceCommand::Record(true)
                if self.recorder.is_none() && self.signal_kind == SignalKind::Waves =>
            {
                self.recorder = self.files().map(|files| Recorder::start(files, self.links.0.health.clone()));
            }
            _ => {}
        }
    }

    /// Returns whether there was data in it, and not just news of the battery.
    pub fn handle_event(&mut self, batch: &[HeadsetEvent]) -> bool {
        let (mut decisions, block) = (Vec::new(), self.transport_context().block);
        for event in batch {
            self.classifier.handle_event(event, |decision| decisions.push(decision));
            self.recorder.iter_mut().for_each(|recorder| recorder.handle_event(event));
            self.tracer.handle_event(event, &self.classifier);
            match *event {
                HeadsetEvent::Sample(_) | HeadsetEvent::Trace(_) => self.counts[0] += 1,
                HeadsetEvent::Missing(count) => self.counts[1] += count,
                HeadsetEvent::Garbled => self.counts[1] += 1,
                HeadsetEvent::Battery(percent) => self.status.battery = Some(percent),
                _ => {}
            }
        }
        let [came, lost] = self.counts;
        if came + lost >= LOSS_OVER {
            (self.status.loss, self.counts) = ((100 * lost).div_ceil(came + lost) as u8, [0; 2]);
        }
        if self.transport_context().block != block {
            self.mark(
                self.transport_context()
                    .block
                    .map_or(Marker::Calibrated, |block| Marker::Block(block.is_attention)),
            );
        }
        self.classifier.poll_outcome().into_iter().for_each(|outcome| self.handle_outcome(outcome));
        let has_data =
            batch.iter().any(|event| matches!(event, HeadsetEvent::Sample(_) | HeadsetEvent::Score { .. }));
        if has_data && !self.status.is_streaming {
            (self.status.is_streaming, self.status.problem) = (true, None);
            self.links.0.health.working("headset", format_args!("{} is streaming", self.status.name));
        }
        decisions.last().into_iter().for_each(|decision| self.report(decision));
        has_data
    }

    /// A headset that is switched off is no fault of the console's, so its health stays good.
    pub fn handle_disconnect(&mut self, why: DisconnectReason) {
        if std::mem::take(&mut self.status.is_streaming) {
            self.tell(Mind::Lost("It is out of touch"), 0);
        }
        if self.classifier.progress().is_some() {
            self.status.calibration =
                Some(CalibrationState::Failed("The headset dropped out. Try again once it is back.".into()));
        }
        self.links.0.health.working("headset", format_args!("{} is away. {why}", self.status.name));
        self.classifier = Classifier::new(self.signal_kind, self.classifier.model.take());
        (self.status.problem, self.status.battery, self.status.loss) = (Some(why), None, 0);
        self.recorder.iter_mut().for_each(Recorder::handle_gap);
    }

    pub fn forget_guest(&mut self) {
        self.guests_model = None;
        if self.context.wearer.is_none() {
            self.classifier.model = None;
            self.doubtful = None;
            self.status.calibration.take_if(|outcome| !matches!(outcome, CalibrationState::Failed(_)));
        }
    }

    pub fn publish(&mut self) {
        self.recorder.take_if(|recorder| recorder.has_stopped());
        if let Some(progress) = self.classifier.progress() {
            self.status.calibration = Some(CalibrationState::Running(progress));
        }
        self.status.electrodes.clone_from(&self.classifier.electrodes);
        self.status.accuracy = self.classifier.model.as_ref().map(Model::percent);
        self.status.recording = (self.signal_kind == SignalKind::Waves && self.context.wearer.is_some())
            .then_some(self.recorder.is_some());
        if self.links.0.devices.borrow().headset.as_ref() != Some(&self.status) {
            self.links.set_headset(Some(self.status.clone()));
        }
    }

    fn report(&mut self, decision: &Decision) {
        self.tell(decision.mind, decision.strength);
        if self.links.0.scope.receiver_count() > 0 {
            self.links.0.scope.send_replace(self.tracer.scope(decision));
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
                    (Some(CalibrationState::NearChance(model.percent())), Some(model));
            }
            Ok(model) => self.keep(model),
            Err(words) => self.status.calibration = Some(CalibrationState::Failed(words)),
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
            Ok(()) => CalibrationState::Done(model.percent()),
            Err(error) => CalibrationState::Failed(format!(
                "It works for now, but was not saved: {}. Check the disk.",
                error.kind()
            )),
        });
        (self.classifier.model, self.loaded) = (Some(model), self.stored_model());
    }

    fn load_model(&mut self) {
        self.loaded = self.stored_model();
        let Some(files) = self.files() else { return self.classifier.model.clone_from(&self.guests_model) };
        let complain = |error: &_| log::warn!("{}: {error}", files.model(&self.status.id).display());
        self.classifier.model =
            self.loaded.as_ref().and_then(|text| Model::parse(text).inspect_err(complain).ok());
    }

    fn stored_model(&self) -> Option<String> {
        text_file::read(&self.files()?.model(&self.status.id), Model::MOST_BYTES).ok()
    }

    fn files(&self) -> Option<PlayerFiles> {
        Some(PlayerFiles::new(&self.links.0.folder, self.context.wearer?))
    }
}
