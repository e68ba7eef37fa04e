//! The console's thread: sleep until a message or the next deadline, then pass on what changed.
//!
//! It waits on a futex rather than a tokio timer, which would round every deadline to a millisecond.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sd_notify::NotifyState;
use tokio::sync::watch;

use super::keeping::Job;
use super::supervisor::{SupervisorMessage, SupervisorSender};
use crate::board::Outputs;
use crate::console::{Console, Idle, JoinInfo, Launch};
use crate::controls::{Event, Gesture, Input};
use crate::devices::Devices;
use crate::games::{Catalog, DebugCommand, GAMES};
use crate::links::{Context, Links};
use crate::platform::realtime::Priority;
use crate::platform::{clock, realtime};
use crate::records::StoreEvent;
use crate::time::Moment;
use crate::web::View;

pub enum Message {
    Event(Event),
    Report(StoreEvent),
    /// An OLED, a TV or a browser has come or gone.
    Screen(bool),
    Shelf(Catalog),
    Start(Launch),
    Debug(DebugCommand),
    Outputs(Outputs),
    Invite(JoinInfo),
    /// A title and a sentence.
    Bulletin(String, String),
    Banner(Option<String>),
    Devices(Box<Devices>),
    Links(Links),
    /// This console may look for its first gamepad.
    Welcome,
    Configure {
        idle: Idle,
        can_power_off: bool,
        has_buttons: bool,
    },
    /// The console has been changed from another thread.
    Publish,
    Stop,
}

pub struct Engine {
    console: Console,
    outputs: Outputs,
    jobs: Sender<Job>,
    view: watch::Sender<View>,
    calls: SupervisorSender,
    links: Option<Links>,
    screens: usize,
    has_buttons: bool,
}

/// The engine, for the threads that may run it. All of them are real-time and on one core, so none
/// can be kept waiting by a holder that is not running.
#[derive(Clone)]
pub struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    pub fn new(engine: Engine) -> Self {
        Self(Arc::new(Mutex::new(engine)))
    }

    pub fn run(&self, messages: &Receiver<Message>) {
        realtime::set_priority(Priority::Console);
        // Fed from this loop, so that it is a stuck game that systemd restarts.
        let feed_every = sd_notify::watchdog_enabled().map(|limit| limit / 3);
        let mut feed_at = feed_every.map(|_| Moment::ZERO);
        loop {
            let deadline = self.lock().publish();
            if feed_at.is_some_and(|due| due <= clock::now()) {
                let _ = sd_notify::notify(&[NotifyState::Watchdog]);
                feed_at = feed_every.map(|interval| clock::now() + interval);
            }
            let deadline = Moment::earliest([deadline, feed_at]);
            match messages.recv_timeout(deadline.map_or(Duration::MAX, |deadline| deadline - clock::now())) {
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(message) => self.lock().handle(message),
                Err(RecvTimeoutError::Timeout) => self.lock().console.advance(clock::now()),
            }
        }
    }

    /// A button read on a real-time thread takes its event to the lights itself, saving a thread's
    /// wake-up on the one path where that shows. Everything else is posted.
    pub fn route(&self, event: Event, inbox: &Sender<Message>) {
        let is_posted = matches!(event.input, Input::Controller(_, Gesture::Sticks(_) | Gesture::Gone));
        if is_posted || !realtime::is_input_thread() {
            return drop(inbox.send(Message::Event(event)));
        }
        {
            let Engine { console, outputs, .. } = &mut *self.lock();
            console.handle_event_lights_first(event, |scene| outputs.show_lights(scene));
        }
        let _ = inbox.send(Message::Publish);
    }

    fn lock(&self) -> MutexGuard<'_, Engine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Engine {
    pub fn new(
        console: Console,
        jobs: Sender<Job>,
        view: watch::Sender<View>,
        calls: SupervisorSender,
    ) -> Self {
        Self {
            console,
            outputs: Outputs::default(),
            jobs,
            view,
            calls,
            links: None,
            screens: 0,
            has_buttons: false,
        }
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Event(event) => return self.console.handle_event(event),
            Message::Report(event) => return self.console.handle_store_event(event),
            Message::Screen(is_there) => {
                self.screens = self.screens.saturating_add_signed(if is_there { 1 } else { -1 })
            }
            Message::Shelf(catalog) => return self.console.set_catalog(catalog),
            Message::Start(launch) => {
                self.console.advance(clock::now());
                return self.console.start(launch);
            }
            Message::Debug(command) => return self.console.handle_debug(clock::now(), command),
            Message::Outputs(outputs) => self.outputs = outputs,
            Message::Devices(devices) => return self.console.handle_devices(clock::now(), *devices),
            Message::Bulletin(title, text) => return self.console.post(clock::now(), title, text),
            Message::Banner(banner) => return self.console.set_banner(banner),
            Message::Links(links) => self.links = Some(links),
            Message::Welcome => self.console.allow_welcome(),
            Message::Invite(join_info) => self.console.set_join_info(join_info),
            Message::Configure { idle, can_power_off, has_buttons } => {
                self.console.set_idle(idle);
                self.console.allow_power_off(can_power_off);
                self.has_buttons = has_buttons;
            }
            Message::Publish | Message::Stop => return,
        }
        // Without wired buttons, whoever plays is looking at a screen.
        self.console.set_has_screen(self.screens > 0 || !self.has_buttons);
    }

    /// Returns the next deadline.
    fn publish(&mut self) -> Option<Moment> {
        let (scene, game) = (self.console.scene(), self.console.game_name());
        self.outputs.show(scene);
        let (probe, is_busy) = (self.console.probe(), self.console.is_busy());
        self.view.send_if_modified(|view| {
            let changed =
                view.scene != *scene || view.game != game || view.probe != probe || view.is_busy != is_busy;
            if changed {
                *view = View { scene: scene.clone(), game, is_busy, probe };
            }
            changed
        });
        while let Some(change) = self.console.poll_change() {
            let _ = self.jobs.send(Job::Change(change));
        }
        if let Some(roll) = self.console.poll_spent_roll() {
            let _ = self.jobs.send(Job::Free(roll));
        }
        if let Some(links) = &self.links {
            links.set_context(Context {
                is_in_play: self.console.is_in_play(),
                is_watched: self.screens > 0,
                game: GAMES.iter().position(|kind| Some(kind.about().name) == game).map(|place| place as u8),
                wearer: self.console.wearer(),
            });
            std::iter::from_fn(|| self.console.poll_command()).for_each(|command| links.command(command));
        }
        if self.console.poll_wants_catalog() {
            let _ = self.jobs.send(Job::LookForCartridges);
        }
        if self.console.poll_power_off() {
            let _ = self.calls.send(SupervisorMessage::PowerOff);
        }
        self.console.poll_deadline()
    }
}
