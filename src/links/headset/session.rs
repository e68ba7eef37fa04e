//! One headset in use: whose model reads it, its calibration, and what the console is told.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use mindcade_core::console::{Activity, Input};
use mindcade_core::controls::{LossCause, Mind, Reading};
use mindcade_core::devices::{CalibrationState, DeviceCommand, Headset};
use mindcade_core::marker::Marker;
use mindcade_core::text::{Text, literal, text};
use mindcade_core::time::Moment;
use mindcade_eeg::{
    CalibrationOutcome, CalibrationProgress, Classifier, Decision, HeadsetEvent, Model, Montage, NEAR_CHANCE,
    Procedure, SignalKind, Stamp, TrainingError, TrainingSet,
};
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use super::raw::RawSignal;
use super::source::HeadsetSource;
use super::{DisconnectReason, TransportContext, lsl_search};
use crate::eeg_words;
use crate::links::Links;
use crate::links::commands::Request;
use crate::links::scope::Tracer;
use crate::links::sharing::Shared;
use crate::platform::{clock, text_file};

/// How long a reading holds: under two seconds, but more than the one second between a MindWave's scores.
const STALE_AFTER: Duration = Duration::from_millis(1750);
/// The packet loss that is on show changes this often, so that it can be read.
const LOSS_EVERY: Duration = Duration::from_secs(1);
/// Two limits on lag, in seconds. The first explains a calibration near chance. The second could swap the two
/// states, and so spoils any calibration.
const LAG: (f64, f64) = (1.5, 5.0);
const HAS_MODEL: Text = text("calibration-exists");

pub struct HeadsetSession {
    links: Links,
    is_live: bool,
    signal_kind: SignalKind,
    status: Headset,
    activity: Activity,
    classifier: Classifier,
    /// The wearer's model file, as it was last loaded or saved.
    loaded: Option<String>,
    /// Whether the wearer agreed that the latest calibration replaces their model.
    may_replace_model: bool,
    /// A guest's model. It lasts until the console is switched off, unless the headset forgets its part
    /// first.
    guests_model: Option<Model>,
    /// The model from a calibration near chance, kept in case the player wants it all the same.
    doubtful: Option<Model>,
    /// Training, and then saving. Both are done on other threads, while readings go on here.
    background: JoinSet<FinishedWork>,
    raw: RawSignal,
    /// The marker of the state that was last reported.
    told: Option<Marker>,
    tracer: Tracer,
    /// The last reading, unless it says that the signal is missing or has ended.
    standing: Option<Reading>,
    next_loss_at: Moment,
}

/// Slow work that has ended.
pub enum FinishedWork {
    Training(Result<Model, Text>),
    /// A model has been saved, or could not be; the number is its accuracy in percent.
    Saving(u8, io::Result<()>),
}

impl HeadsetSession {
    pub fn new(links: Links, source: &HeadsetSource) -> Self {
        let signal_kind = source.signal_kind();
        let mut session = Self {
            activity: links.activity(),
            raw: RawSignal::new(links.clone(), source),
            links,
            is_live: source.is_live(),
            signal_kind,
            status: Headset { id: source.id.clone(), name: source.name.clone(), ..Headset::default() },
            classifier: Classifier::new(signal_kind, Montage::muse(), None),
            loaded: None,
            may_replace_model: false,
            guests_model: None,
            doubtful: None,
            background: JoinSet::new(),
            told: None,
            tracer: Tracer::default(),
            standing: None,
            next_loss_at: Moment::ZERO,
        };
        session.load_model();
        session
    }

    pub(super) fn transport_context(&self) -> TransportContext {
        let block =
            self.classifier.progress().map(|progress| CalibrationProgress { seconds_left: 0, ..progress });
        TransportContext { wearer: self.activity.wearer, block }
    }

    pub fn handle_activity(&mut self, activity: Activity) {
        let before = std::mem::replace(&mut self.activity, activity);
        if activity.wearer != before.wearer {
            // Consent to recording is one player's.
            self.raw.record(None);
            self.calibrate(None);
            self.load_model();
        } else if activity.game != before.game {
            self.follow_stored_model();
        }
    }

    pub fn handle_marker(&mut self, at: Moment, marker: Marker) {
        self.raw.mark(at, marker);
    }

    pub fn handle_request(&mut self, Request { command, reply }: Request) {
        // A command may overtake the news of a change of wearer that came before it.
        self.handle_activity(self.links.activity());
        reply.send(self.handle_command(command).map(|()| Text::EMPTY));
    }

    /// Waits for training or saving to end. It never returns while neither is under way.
    pub async fn next_finished_work(&mut self) -> FinishedWork {
        match self.background.join_next().await {
            Some(Ok(done)) => done,
            Some(Err(_)) => FinishedWork::Training(Err(text("calibration-failed"))),
            None => std::future::pending().await,
        }
    }

    pub fn handle_finished_work(&mut self, done: FinishedWork) {
        match done {
            FinishedWork::Training(Ok(model)) if model.accuracy < NEAR_CHANCE => {
                self.status.calibration = Some(CalibrationState::NearChance(model.percent()));
                self.doubtful = Some(model);
            }
            FinishedWork::Training(Ok(model)) => self.keep(model),
            FinishedWork::Training(Err(words)) => {
                self.status.calibration = Some(CalibrationState::Failed(words))
            }
            FinishedWork::Saving(percent, Ok(())) => {
                self.status.calibration = Some(CalibrationState::Done(percent));
                self.loaded = self.stored_model();
            }
            FinishedWork::Saving(_, Err(error)) => {
                let words = text("calibration-not-saved").with("detail", literal(error.kind()));
                self.status.calibration = Some(CalibrationState::Failed(words));
            }
        }
    }

    fn handle_command(&mut self, command: DeviceCommand) -> Result<(), Text> {
        match command {
            DeviceCommand::Use(id) => {
                if self.links.devices().borrow().find(&id).is_none() {
                    return Err(text("headset-gone"));
                }
                self.links.device_store().update(|stored| {
                    if lsl_search::is_stream_id(&id) {
                        stored.lsl_stream = Some(id);
                    } else {
                        stored.headset = Some(id);
                    }
                });
            }
            DeviceCommand::Calibrate | DeviceCommand::Recalibrate(_) if self.activity.game.is_some() => {
                return Err(text("calibration-in-game"));
            }
            DeviceCommand::Calibrate | DeviceCommand::Recalibrate(_) | DeviceCommand::Recentre
                if !self.status.is_streaming =>
            {
                self.calibrate(None);
                return Err(text("headset-off"));
            }
            DeviceCommand::Calibrate => {
                self.follow_stored_model();
                if self.has_model() {
                    return Err(HAS_MODEL);
                }
                self.calibrate(Some(Procedure::Full));
            }
            DeviceCommand::Recalibrate(player) => {
                if self.activity.wearer != Some(player) {
                    return Err(text("calibration-other-wearer"));
                }
                self.calibrate(Some(Procedure::Full));
                self.may_replace_model = true;
            }
            DeviceCommand::Recentre if self.classifier.waves().is_none() => {
                return Err(LossCause::Uncalibrated.into());
            }
            DeviceCommand::Recentre => self.calibrate(Some(Procedure::Baseline)),
            DeviceCommand::StopCalibrating => self.calibrate(None),
            DeviceCommand::KeepCalibration => {
                let model = self.doubtful.take().ok_or(text("calibration-none-to-keep"))?;
                self.keep(model);
            }
            DeviceCommand::Record(false) => self.raw.record(None),
            DeviceCommand::Record(true) if !self.raw.is_recording() => {
                let wearer = if self.signal_kind == SignalKind::Waves { self.activity.wearer } else { None };
                let wearer = wearer.ok_or(text("recording-needs-player"))?;
                self.raw.record(Some(wearer));
                self.told = None;
            }
            _ => {}
        }
        Ok(())
    }

    /// Starts a calibration, or stops it if given `None`. Either way, whatever an earlier calibration has yet
    /// to report is given up.
    fn calibrate(&mut self, procedure: Option<Procedure>) {
        self.classifier.calibrate(procedure);
        self.raw.take_lag();
        if procedure.is_some() {
            self.links.mark(clock::now(), Marker::RELAXING);
        }
        self.status.calibration = None;
        self.may_replace_model = false;
        self.doubtful = None;
        self.background = JoinSet::new();
    }

    /// `stamps` has the source's own time for each sample or score, or is empty. Returns whether there was
    /// data in the batch, and not just news of the battery.
    pub fn handle_events(&mut self, now: Moment, batch: Vec<HeadsetEvent>, stamps: Vec<Stamp>) -> bool {
        let has_data = batch.iter().any(HeadsetEvent::is_signal);
        if has_data && !self.status.is_streaming {
            self.status.is_streaming = true;
            self.status.problem = None;
            self.links.health().working("headset", format_args!("{} is streaming", self.status.name));
        }
        let events = self.raw.receive(now, batch, stamps);
        if let Some(decision) = self.classify(now, &events) {
            self.report(now, &decision);
        } else if let Some(reading) = self.standing
            && self.is_overdue(now)
        {
            // It goes stale when it would have, so that a game waits after the same length of silence.
            self.send_reading(now, reading.without_signal());
        }
        self.update_loss(now);
        has_data
    }

    /// When something is to be done, though no data has come.
    pub fn poll_deadline(&self) -> Option<Moment> {
        Moment::earliest([self.raw.poll_deadline(), self.standing.and(self.raw.overdue_at())])
    }

    pub fn handle_deadline(&mut self, now: Moment) {
        self.handle_events(now, Vec::new(), Vec::new());
    }

    fn is_overdue(&self, now: Moment) -> bool {
        self.raw.overdue_at().is_some_and(|due| due <= now)
    }

    fn update_loss(&mut self, now: Moment) {
        if self.status.is_streaming && now >= self.next_loss_at {
            self.next_loss_at = now + LOSS_EVERY;
            self.status.loss = self.raw.loss();
            let Headset { name, loss, .. } = &self.status;
            self.links
                .health()
                .update("headset", format_args!("{name} is streaming, with {loss}% packet loss"));
        }
    }

    /// Gives the classifier the events, and follows its calibration. Returns its last decision, if it made any.
    fn classify(&mut self, now: Moment, events: &[HeadsetEvent]) -> Option<Decision> {
        let mut last_decision = None;
        let block = self.transport_context().block;
        for event in events {
            self.classifier.handle_event(event, |decision| last_decision = Some(decision));
            self.tracer.handle_event(event, &self.classifier);
            if let HeadsetEvent::Battery(percent) = *event {
                self.status.battery = Some(percent);
            }
        }
        if self.transport_context().block != block {
            let begun = |block: CalibrationProgress| {
                if block.is_attention { Marker::COUNTING } else { Marker::RELAXING }
            };
            self.links.mark(now, self.transport_context().block.map_or(Marker::CALIBRATED, begun));
        }
        match self.classifier.poll_outcome() {
            Some(CalibrationOutcome::Gathered(set)) => {
                let lag = self.raw.take_lag();
                self.background.spawn_blocking(move || FinishedWork::Training(train(&set, lag)));
            }
            Some(CalibrationOutcome::Recentred) => {
                self.status.calibration = Some(CalibrationState::Recentred)
            }
            Some(CalibrationOutcome::Failed(error)) => {
                self.status.calibration = Some(CalibrationState::Failed(eeg_words::calibration_error(&error)))
            }
            None => {}
        }
        last_decision
    }

    /// A headset that is switched off is no fault of the console's, so its health stays good.
    pub fn handle_disconnect(&mut self, now: Moment, why: DisconnectReason) {
        if std::mem::take(&mut self.status.is_streaming) {
            self.send_reading(now, Reading::new(Mind::Lost(LossCause::Disconnected), 0, self.is_live));
        }
        if self.classifier.progress().is_some() {
            self.status.calibration = Some(CalibrationState::Failed(text("calibration-dropped-out")));
        }
        self.links.health().working("headset", format_args!("{} is away. {why}", self.status.name));
        self.classifier = Classifier::new(
            self.signal_kind,
            self.classifier.montage().clone(),
            self.classifier.model.take(),
        );
        self.status.problem = Some(why);
        self.status.battery = None;
        self.status.loss = 0;
        self.raw.handle_disconnect();
    }

    pub fn forget_guest(&mut self) {
        self.guests_model = None;
        if self.activity.wearer.is_none() {
            self.classifier.model = None;
            self.doubtful = None;
            self.background = JoinSet::new();
            self.status.calibration.take_if(|outcome| !matches!(outcome, CalibrationState::Failed(_)));
        }
    }

    pub fn publish(&mut self) {
        if let Some(progress) = self.classifier.progress() {
            self.status.calibration = Some(CalibrationState::Running(progress));
        }
        self.status.electrodes.clone_from(&self.classifier.electrodes);
        let (is_streaming, waves) = (self.status.is_streaming, self.classifier.waves());
        // Until it streams, nobody knows whether the headset has the model's electrodes.
        let model = if is_streaming && self.classifier.needs_calibration() {
            None
        } else {
            self.classifier.model.as_ref()
        };
        self.status.accuracy = model.map(Model::percent);
        self.status.has_model = self.has_model();
        self.status.can_calibrate = is_streaming && self.signal_kind.has_enough(&self.status.electrodes);
        self.status.can_recentre = self.status.can_calibrate && waves.is_some();
        let left_out =
            waves.into_iter().flat_map(|waves| waves.left_out().map(|channel| waves.montage.place(channel)));
        self.status.left_out = left_out.collect();
        self.status.is_shared = is_streaming && self.links.is_sharing();
        self.status.recording = (self.signal_kind == SignalKind::Waves && self.activity.wearer.is_some())
            .then_some(self.raw.is_recording());
        if self.links.devices().borrow().headset.as_ref() != Some(&self.status) {
            self.links.set_headset(Some(self.status.clone()));
        }
    }

    fn report(&mut self, now: Moment, decision: &Decision) {
        // A replay holds the band levels, and has no need of more digits.
        let bands = decision.bands.map(|bands| bands.map(|level| (100.0 * level).round() / 100.0));
        let reading = Reading {
            stale_at: Some(now + STALE_AFTER),
            bands,
            is_artefact: decision.is_artefact,
            is_recovering: decision.is_recovering,
            ..Reading::new(decision.mind, decision.strength, self.is_live)
        };
        let is_missing = decision.is_missing || self.is_overdue(now);
        self.send_reading(now, if is_missing { reading.without_signal() } else { reading });
        self.links.publish_scope(|| self.tracer.scope(decision));
    }

    fn send_reading(&mut self, at: Moment, reading: Reading) {
        self.standing = if self.status.is_streaming && !reading.is_missing { Some(reading) } else { None };
        if reading.stale_at.is_some_and(|stale_at| stale_at <= at) {
            // The console has given the headset up by itself, and this would bring it back.
            return;
        }
        let marker = Marker::mind(reading.mind);
        if self.told.replace(marker) != Some(marker) {
            self.links.mark(at, marker);
        }
        self.links.share(|| Shared::Attention(clock::in_seconds(at), reading.mind, reading.strength));
        self.links.send_input(at, Input::Mind(reading));
    }

    fn keep(&mut self, model: Model) {
        if !self.may_replace_model && self.stored_model().is_some() {
            // A restore, a merge or a command has stored one during the calibration.
            self.load_model();
            self.status.calibration = Some(CalibrationState::Failed(HAS_MODEL));
            return;
        }
        let percent = model.percent();
        if let Some(wearer) = self.activity.wearer {
            let (sender, saved) = oneshot::channel();
            let report = Box::new(move |outcome| drop(sender.send(outcome)));
            self.links.storage().save_model(wearer, &self.status.id, model.to_text(), report);
            let interrupted = |_| Err(io::ErrorKind::Interrupted.into());
            self.background
                .spawn(async move { FinishedWork::Saving(percent, saved.await.unwrap_or_else(interrupted)) });
        } else {
            self.guests_model = Some(model.clone());
            self.status.calibration = Some(CalibrationState::Done(percent));
        }
        self.classifier.model = Some(model);
    }

    /// Whether the wearer has a model. One that is still being saved counts, and so does a file that this
    /// release cannot read.
    fn has_model(&self) -> bool {
        self.activity.wearer.is_some() && (self.loaded.is_some() || self.classifier.model.is_some())
    }

    /// Loads the wearer's model again if a restore, a merge or a command has changed its file.
    fn follow_stored_model(&mut self) {
        if self.stored_model() != self.loaded {
            self.load_model();
        }
    }

    fn load_model(&mut self) {
        self.loaded = self.stored_model();
        let Some(file) = self.model_file() else {
            self.classifier.model.clone_from(&self.guests_model);
            return;
        };
        let complain = |error: &_| log::warn!("{}: {error}", file.display());
        self.classifier.model =
            self.loaded.as_ref().and_then(|text| Model::parse(text).inspect_err(complain).ok());
    }

    fn stored_model(&self) -> Option<String> {
        text_file::read(&self.model_file()?, Model::MAX_BYTES).ok()
    }

    fn model_file(&self) -> Option<PathBuf> {
        Some(self.links.storage().model_file(self.activity.wearer?, &self.status.id))
    }
}

/// `lag` is the seconds by which the signal was late.
fn train(set: &TrainingSet, lag: f64) -> Result<Model, Text> {
    let trained = set.train().and_then(|model| {
        let is_spoilt = lag >= if model.accuracy < NEAR_CHANCE { LAG.0 } else { LAG.1 };
        if is_spoilt { Err(TrainingError::Lagging(lag.round() as usize)) } else { Ok(model) }
    });
    trained.map_err(|error| eeg_words::training_error(&error))
}
