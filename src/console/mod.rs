//! The console as a pure state machine. Stamped events and the store's reports go in; a scene,
//! changes to store and the next deadline come out. It has no clock, I/O or threads.

mod boot;
mod controllers;
mod last_screen;
mod ledger;
mod list;
mod menus;
mod no_screen;
mod pages;
mod power;
mod prompts;
mod recorded_game;
mod seats;
mod session;
pub mod settings;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

pub use ledger::JoinInfo;
pub use session::{Launch, LaunchOverrides};

use self::controllers::Controllers;
use self::ledger::Ledger;
use self::menus::Menus;
use self::power::Power;
use self::prompts::Prompt;
use self::session::{Exit, Session};
use crate::controls::{Button, Event, Gesture, Input, Mind, Reading, Source, Sticks};
use crate::devices::{DeviceCommand, Devices};
use crate::games::{Catalog, DebugCommand, Status};
use crate::records::{Change, PlayerIndex, StoreEvent};
use crate::scene::{Glow, Hertz, Scene, Stage};
use crate::time::Moment;

/// How long the OLED stays bright, and on, after the last press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Idle {
    pub dim_after: Duration,
    pub blank_after: Duration,
}

impl Default for Idle {
    fn default() -> Self {
        Self { dim_after: Duration::from_secs(60), blank_after: Duration::from_secs(300) }
    }
}

pub struct Console {
    now: Moment,
    random: fastrand::Rng,
    has_screen: bool,
    idle: Idle,
    ledger: Ledger,
    booted: Option<Moment>,
    menus: Menus,
    /// Covers the menus while it lasts.
    session: Option<Session>,
    controllers: Controllers,
    power: Power,
    wants_catalog: bool,
    last_press: Moment,
    scene: Scene,
    redraw_at: Option<Moment>,
}

impl Console {
    pub fn new(seed: u64, has_screen: bool, now: Moment) -> Self {
        let mut console = Self {
            now,
            random: fastrand::Rng::with_seed(seed),
            has_screen,
            idle: Idle::default(),
            ledger: Ledger::default(),
            booted: Some(now),
            menus: Menus::default(),
            session: None,
            controllers: Controllers::default(),
            power: Power::default(),
            wants_catalog: false,
            last_press: now,
            scene: Scene::default(),
            redraw_at: None,
        };
        console.draw();
        console
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The game being played, by name.
    pub fn game(&self) -> Option<(&'static str, Status)> {
        self.session.as_ref().map(Session::status)
    }

    pub fn game_name(&self) -> Option<&'static str> {
        Some(self.session.as_ref()?.name)
    }

    pub fn probe(&self) -> Option<serde_json::Value> {
        self.session.as_ref()?.probe()
    }

    /// True after a press in the menus, which is the time to look for new cartridges.
    pub fn poll_wants_catalog(&mut self) -> bool {
        std::mem::take(&mut self.wants_catalog)
    }

    /// True once for each time that a player asks to switch off.
    pub fn poll_power_off(&mut self) -> bool {
        std::mem::take(&mut self.power.is_requested)
    }

    /// When to call [`Self::advance`] if nothing else happens first. Always in the future.
    pub fn poll_deadline(&self) -> Option<Moment> {
        Moment::earliest([self.rule_deadline(), self.redraw_at])
    }

    /// The next thing to store.
    pub fn poll_change(&mut self) -> Option<Change> {
        self.ledger.poll_change()
    }

    /// Freeing thousands of players takes milliseconds, which another thread can better afford.
    pub fn poll_spent_roll(&mut self) -> Option<PlayerIndex> {
        self.ledger.spent_roll.take()
    }

    /// The next thing for the links to do.
    pub fn poll_command(&mut self) -> Option<DeviceCommand> {
        self.ledger.poll_command()
    }

    /// Whose model should read the headset: the first player, unless that is a guest or there is none.
    pub fn wearer(&self) -> Option<i64> {
        self.ledger.devices.headset.as_ref()?;
        let playing = self.session.as_ref().and_then(Session::first_player).cloned();
        self.ledger.profile(&playing.unwrap_or_else(|| self.ledger.seated(0)))?.id
    }

    /// A game, paused or not, or a calibration is under way. One left until the screen blanks is given up.
    pub fn is_busy(&self) -> bool {
        let has_game = self.session.as_ref().is_some_and(|session| !session.is_over());
        self.scene.glow != Glow::Off && (has_game || self.ledger.devices.calibration_block().is_some())
    }

    /// Shown in front of the menus until any press.
    pub fn post(&mut self, now: Moment, title: String, text: String) {
        self.catch_up(now);
        self.last_press = self.now;
        self.menus.post(pages::Notice::Bulletin { title, text });
        self.draw();
    }

    pub fn set_banner(&mut self, banner: Option<String>) {
        self.ledger.banner = banner;
        self.draw();
    }

    /// While this holds, the radio should keep quiet.
    pub fn is_in_play(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_in_play)
    }

    pub fn advance(&mut self, now: Moment) {
        self.catch_up(now);
        self.draw();
    }

    /// An event may be stamped earlier than a moment already reached; games still see its stamp.
    pub fn handle_event(&mut self, event: Event) {
        // A stick reports hundreds of times a second, and changes no picture until the next step.
        let is_unseen = matches!(event.input, Input::Controller(_, Gesture::Sticks(_)))
            && self.scene.glow == Glow::Full
            && self.poll_deadline().is_some_and(|due| event.at < due);
        self.take_in(event);
        if !is_unseen {
            self.draw();
        }
    }

    /// Gives `hurry` the new lights and tone before spending time on the screen.
    pub fn handle_event_lights_first(&mut self, event: Event, hurry: impl FnOnce(&Scene)) {
        self.take_in(event);
        self.scene.screen.is_skipped = true;
        self.draw();
        hurry(&self.scene);
        self.scene.screen.is_skipped = false;
        self.draw();
    }

    fn take_in(&mut self, Event { at, input }: Event) {
        self.catch_up(at);
        self.handle_input(at, input);
        self.catch_up(at);
    }

    fn handle_input(&mut self, at: Moment, input: Input) {
        self.power.handle_input(at, input);
        match input {
            Input::Controller(controller, gesture) => self.handle_gesture(at, controller, gesture),
            Input::CentreLit => self.session.iter_mut().for_each(|session| session.handle_centre_lit(at)),
            Input::Down(button, source) => self.handle_press(at, button, source),
            Input::Up(button) => {
                self.menus.handle_release(button);
                self.session.iter_mut().for_each(|session| session.handle_release(at, button));
            }
            Input::Sticks(sticks) => {
                self.last_press = if sticks == Sticks::default() { self.last_press } else { self.now };
                self.session.iter_mut().for_each(|session| session.handle_sticks(sticks));
            }
            Input::Mind(reading) => self.handle_reading(at, reading),
        }
    }

    pub fn handle_store_event(&mut self, event: StoreEvent) {
        self.menus.notice(&event, &self.ledger);
        self.session.iter_mut().for_each(|session| session.handle_store_event(&event));
        self.ledger.handle_store_event(event);
        self.menus.prompts.consider_welcome(self.now, &mut self.ledger);
        self.draw();
    }

    pub fn handle_devices(&mut self, now: Moment, devices: Devices) {
        self.catch_up(now);
        if Prompt::of(&devices) != Prompt::of(&self.ledger.devices) {
            // It wakes the screen, so that it is seen.
            self.last_press = self.now;
        }
        if devices.calibration_block() != self.ledger.devices.calibration_block() {
            (self.last_press, self.ledger.block_began) = (self.now, self.now);
        }
        self.ledger.devices = devices;
        self.menus.prompts.consider_welcome(self.now, &mut self.ledger);
        self.draw();
    }

    /// Lets a console that has never been pressed look for a gamepad by itself, just after boot.
    pub fn allow_welcome(&mut self) {
        self.menus.prompts.allow_welcome(self.now);
    }

    pub fn handle_debug(&mut self, at: Moment, command: DebugCommand) {
        self.catch_up(at);
        self.last_press = self.now;
        self.session.iter_mut().for_each(|session| session.handle_debug(self.now, command, &mut self.ledger));
        self.advance(at);
    }

    pub fn set_catalog(&mut self, catalog: Catalog) {
        self.ledger.catalog = catalog;
        self.draw();
    }

    pub fn set_idle(&mut self, idle: Idle) {
        self.idle = idle;
        self.draw();
    }

    pub fn set_has_screen(&mut self, has_screen: bool) {
        self.has_screen = has_screen;
        self.draw();
    }

    pub fn allow_power_off(&mut self, is_allowed: bool) {
        self.power.is_allowed = is_allowed;
    }

    pub fn set_join_info(&mut self, join_info: JoinInfo) {
        self.ledger.join_info = Some(join_info);
        self.draw();
    }

    /// Skips the boot test and the menus, and adds any player who is missing.
    pub fn start(&mut self, mut launch: Launch) {
        for player in &mut launch.players {
            self.ledger.add_player(player.clone());
            // The stored spelling wins over the typed one.
            *player = self.ledger.profile(player).map_or(player.clone(), |profile| profile.name.clone());
        }
        (self.booted, self.last_press) = (None, self.now);
        self.menus.go_home(&mut self.ledger);
        self.launch(launch);
        self.advance(self.now);
    }

    fn launch(&mut self, launch: Launch) {
        let mut session = Session::new(launch, &self.ledger, self.has_screen, self.random.u64(..), self.now);
        // A headset that was put away before this game began is not one to wait for.
        let headset = self.ledger.devices.headset.as_ref();
        let is_put_away = |reading: &Reading| {
            headset.map_or(reading.is_live && matches!(reading.mind, Mind::Lost(_)), |headset| {
                !headset.is_streaming
            })
        };
        self.ledger
            .reading
            .into_iter()
            .filter(|reading| !is_put_away(reading))
            .for_each(|reading| session.handle_mind(self.now, reading));
        self.session = Some(session);
        self.menus.stop_sounds_and_repeats();
    }

    fn handle_press(&mut self, at: Moment, button: Button, source: Source) {
        let was_blank = self.has_screen && self.now >= self.last_press + self.idle.blank_after;
        self.last_press = self.now;
        self.ledger.note_press();
        if self.booted.take().is_some_and(|since| self.now < since + boot::LENGTH) {
            return;
        }
        if let Some(session) = &mut self.session {
            let exit = session.handle_press(at, button, source, self.has_screen, &mut self.ledger);
            self.leave(exit);
        } else if !was_blank {
            self.wants_catalog = true;
            if let Some(launch) = self.menus.handle_press(self.now, button, self.has_screen, &mut self.ledger)
            {
                self.launch(launch);
            }
        }
    }

    fn handle_reading(&mut self, at: Moment, reading: Reading) {
        self.ledger.reading = Some(reading);
        self.session.iter_mut().for_each(|session| session.handle_mind(at, reading));
    }

    fn leave(&mut self, exit: Option<Exit>) {
        self.session.take_if(|_| exit.is_some());
        if exit == Some(Exit::Home) {
            self.menus.go_home(&mut self.ledger);
        }
    }

    fn rule_deadline(&self) -> Option<Moment> {
        Moment::earliest([self.hosted_deadline(), self.ledger.reading.and_then(|reading| reading.stale_at)])
    }

    fn hosted_deadline(&self) -> Option<Moment> {
        self.session.as_ref().map_or(self.menus.poll_deadline(), Session::poll_deadline)
    }

    /// Each deadline is handled at the moment it was due, so that a late wake-up causes no drift.
    fn catch_up(&mut self, now: Moment) {
        self.now = self.now.max(now);
        self.power.advance(self.now);
        while let Some(due) = self.rule_deadline().filter(|&due| due <= self.now) {
            if let Some(stale) = self.ledger.reading.filter(|_| self.hosted_deadline() != Some(due)) {
                self.handle_reading(
                    due,
                    Reading { mind: Mind::Lost("It has gone quiet"), stale_at: None, ..stale },
                );
                continue;
            }
            match &mut self.session {
                Some(session) => {
                    let exit = session.handle_deadline(due, &mut self.ledger);
                    self.leave(exit);
                }
                None => self.menus.handle_deadline(due, &mut self.ledger),
            }
        }
    }

    fn draw(&mut self) {
        let settings = self.ledger.settings();
        self.scene.clear();
        let mut stage = Stage::new(&mut self.scene, settings.look(self.has_screen), self.now);
        let glow = if !stage.is_before(self.last_press + self.idle.blank_after) {
            Glow::Off
        } else if !stage.is_before(self.last_press + self.idle.dim_after) {
            Glow::Dim
        } else {
            Glow::Full
        };
        match (self.booted.filter(|&since| stage.is_during(since, boot::LENGTH)), &self.session) {
            _ if self.power.draw(&mut stage) => {}
            (Some(since), _) => boot::draw(&mut stage, since),
            (_, Some(session)) => session.draw(&mut stage, &self.ledger),
            _ if glow == Glow::Off && self.has_screen => {}
            _ => self.menus.draw(&mut stage, &self.ledger),
        }
        self.redraw_at = stage.redraw_at();
        if glow == Glow::Off || !self.has_screen {
            self.scene.screen.clear();
        }
        if settings.muted || self.session.as_ref().is_some_and(Session::is_silent) {
            self.scene.tone = Hertz::SILENCE;
        }
        (self.scene.glow, self.scene.brightness, self.scene.palette) =
            (glow, settings.brightness, settings.palette);
    }
}
