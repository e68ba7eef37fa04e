//! The console as a pure state machine. One [`Input`] goes in; [`Effect`]s, a scene and the next
//! deadline come out. It has no clock, I/O or threads.

mod activity;
mod admission;
mod boot;
mod context;
mod effect;
mod frames;
mod hearing;
mod held_keys;
mod input;
mod last_screen;
mod launch;
mod list;
mod making_do;
mod menus;
mod news;
mod no_screen;
mod onsets;
mod pages;
mod parts;
mod pause_menu;
mod players;
mod power;
mod presses;
mod principals;
mod prompts;
mod report;
mod scene_log;
mod scenes;
mod screens;
mod scripting;
mod seats;
mod session;
pub mod settings;
mod state;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use effect::{Activity, Announcement, Effect, OfferAnswer};
pub use hearing::SoundEvent;
pub use input::{
    BackupOffer, Capabilities, Claim, ClassState, ConsoleConfig, DeviceId, Display, Idle, Input, OfferEvent,
    Presentation, WiringPrompt,
};
pub use launch::{Launch, LaunchOverrides};
pub use parts::{Parts, Shortfall};
pub use report::{PageAction, Report, Sight, Stamp};
pub use scripting::{LightName, ScriptCommand, ScriptError, ScriptOutcome, ScriptedLights, UnknownLight};

use self::context::{ConsoleOutbox, Context};
use self::hearing::Hearing;
use self::held_keys::HeldKeys;
use self::menus::Menus;
use self::onsets::Onsets;
use self::pages::{CalendarPage, Notice};
use self::power::Power;
use self::principals::see_past;
use self::prompts::Prompt;
use self::scene_log::SceneLog;
use self::screens::Screens;
use self::scripting::Signals;
use self::session::{Exit, Session};
use self::state::State;
use crate::controls::{Control, LossCause, Mind, Origin, Reading};
use crate::devices::Devices;
use crate::games::{GameType, Options, PictureKind, Probe, Registry, Status};
use crate::marker::Marker;
use crate::records::StoreEvent;
pub use crate::scene::view::JoinInfo;
use crate::scene::{Glow, Scene};
use crate::style::Controller;
use crate::time::Moment;

/// How long what a teacher has put on the screens stays bright.
const PRESENTING: Duration = Duration::from_secs(3600);

pub struct Console {
    now: Moment,
    random: fastrand::Rng,
    /// How many OLEDs, TVs and browsers are showing the console.
    displays: usize,
    /// Whether a character LCD is showing the console. It has room for the menus, but for no picture.
    has_lcd: bool,
    screens: Screens,
    scene_log: SceneLog,
    games_started: u64,
    state: State,
    outbox: ConsoleOutbox,
    /// When the boot test began, until the first press.
    booted: Option<Moment>,
    menus: Menus,
    /// The game being hosted, which covers the menus while it lasts.
    session: Option<Session>,
    /// The name and options of the game that the teacher sent last.
    sent_game: Option<(&'static str, Options)>,
    held_keys: HeldKeys,
    /// Whose sticks are off centre.
    steering: Option<Origin>,
    /// The kind of controller that was pressed last, other than in a browser.
    controller: Controller,
    onsets: Onsets,
    hearing: Hearing,
    power: Power,
    signals: Signals,
    announced_lights: ScriptedLights,
    last_press: Moment,
    scene: Scene,
    /// Whether an input has come since the scene was made.
    is_stale: bool,
    /// When the scene next changes by itself.
    redraw_at: Option<Moment>,
    /// The activity that was last given in an effect.
    activity: Activity,
    probe: Option<Box<Probe>>,
    /// The stimulus that is on show, and when it began.
    stimulus: Option<(Marker, Moment)>,
}

impl Console {
    pub fn new(seed: u64, config: ConsoleConfig, games: Registry, now: Moment) -> Self {
        Self {
            now,
            random: fastrand::Rng::with_seed(seed),
            displays: 0,
            has_lcd: false,
            screens: Screens::default(),
            scene_log: SceneLog::new(),
            games_started: 0,
            state: State { config, games, ..State::default() },
            outbox: ConsoleOutbox::new(seed),
            booted: Some(now),
            menus: Menus::default(),
            session: None,
            sent_game: None,
            held_keys: HeldKeys::default(),
            steering: None,
            controller: Controller::default(),
            onsets: Onsets::default(),
            hearing: Hearing::default(),
            power: Power::default(),
            signals: Signals::default(),
            announced_lights: ScriptedLights::default(),
            last_press: now,
            scene: Scene::default(),
            is_stale: true,
            redraw_at: None,
            activity: Activity::default(),
            probe: None,
            stimulus: None,
        }
    }

    /// `at` is when the input happened. It may be earlier than a moment already reached, and games
    /// still see it. Afterwards, call [`Self::poll_effect`] until it gives nothing.
    pub fn handle(&mut self, at: Moment, input: Input) {
        self.is_stale |= self.may_change_scene(at, &input);
        self.catch_up(at);
        self.dispatch(at, input);
        self.follow_game();
        self.follow_hearing();
        self.close_forbidden_pages();
        self.catch_up(at);
    }

    /// The next thing to do, most urgent first.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        if std::mem::take(&mut self.is_stale) {
            self.mark_play();
            self.update_scene();
            self.report_changes();
            return Some(Effect::ShowScene);
        }
        self.outbox.effects.pop_front()
    }

    /// When to give [`Input::Tick`] if nothing else happens first. That moment is always in the future.
    pub fn poll_deadline(&self) -> Option<Moment> {
        Moment::earliest([self.rule_deadline(), self.redraw_at, self.signals.poll_deadline()])
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The game on show, and its status.
    pub fn game(&self) -> Option<(&'static GameType, Status<'_>)> {
        self.session.as_ref().map(|session| (session.game_type, session.status()))
    }

    /// The name of the type of the menus' top page.
    pub fn page(&self) -> &'static str {
        self.menus.top_name()
    }

    /// A stick, a mouse or a page reports many times a second, and changes nothing until the next step.
    fn may_change_scene(&self, at: Moment, input: &Input) -> bool {
        let is_steering = |control| matches!(control, Control::Sticks(_) | Control::Turn(_));
        let is_quiet = match input {
            Input::CentreShown(_) => true,
            Input::Control(_, control) => is_steering(*control),
            Input::Report(_) if self.session.as_ref().is_some_and(Session::is_held) => false,
            Input::Report(Report { action: None, .. }) => true,
            Input::Report(Report { action: Some(PageAction::Control(control)), .. }) => is_steering(*control),
            _ => false,
        };
        !(is_quiet && self.scene.glow == Glow::Full && self.poll_deadline().is_some_and(|due| at < due))
    }

    fn dispatch(&mut self, at: Moment, input: Input) {
        match input {
            Input::Tick => {}
            Input::Control(origin, control) => self.handle_plain_control(at, origin, control),
            Input::Report(report) => self.handle_report(at, report),
            Input::LinkLost(page) => {
                if let Some(session) = &mut self.session {
                    session.handle_link_lost(self.now, page);
                }
            }
            Input::Interrupted => {
                if let Some(session) = &mut self.session {
                    session.handle_interrupted(at);
                }
            }
            Input::Shared => {
                if let Some(session) = &mut self.session {
                    session.share_buttons();
                }
            }
            Input::Mind(reading) => self.handle_reading(at, reading),
            Input::CentreShown(display) => self.onsets.note(display, at, None),
            Input::CentreLit => {
                if let Some(session) = &mut self.session {
                    session.handle_centre_lit(at);
                }
            }
            Input::ScreenAdded => self.displays += 1,
            Input::ScreenRemoved => self.displays = self.displays.saturating_sub(1),
            Input::Lcd(is_there) => self.has_lcd = is_there,
            Input::Wiring(prompt) => {
                self.last_press = self.now;
                self.state.wiring_prompt = Some(prompt);
            }
            Input::Sound(event) => self.hearing.handle(event),
            Input::Store(event) => self.handle_store_event(event),
            Input::Devices(devices) => self.handle_devices(*devices),
            Input::Seat(name) => {
                if self.session.is_none() {
                    Context::new(&mut self.state, &mut self.outbox).seat(0, &name);
                }
            }
            Input::Catalog(catalog) => self.state.catalog = catalog,
            Input::Configure(config) => self.state.config = config,
            Input::JoinInfo(join_info) => self.state.join_info = Some(join_info),
            Input::Bulletin { title, text } => {
                self.last_press = self.now;
                self.menus.post(Notice::Bulletin { title, text });
            }
            Input::Banner(banner) => self.state.banner = banner,
            Input::Offer(event) => {
                self.last_press = self.now;
                self.menus.handle_offer(
                    self.now,
                    event,
                    &mut Context::new(&mut self.state, &mut self.outbox),
                );
            }
            Input::AllowWelcome => self.menus.prompts.allow_welcome(self.now),
            Input::Start(launch) => self.start(*launch),
            Input::Assign(launch) => {
                self.sent_game = Some((launch.game_type.about.name, launch.options.clone()));
                self.start(*launch);
                self.hold();
            }
            Input::Script(principal, command) => {
                let reply = self.run_script_command(principal, command);
                self.outbox.effects.push_back(Effect::ScriptReply(reply));
            }
            Input::Leave => self.leave(Some(Exit::Home)),
            Input::Class(class) => self.handle_class(class),
            Input::GuestOptions(options) => {
                self.state.guest_options = options;
                self.state.change_player();
            }
            Input::Present(presentation) => {
                self.menus.close_private(&mut Context::new(&mut self.state, &mut self.outbox));
                self.last_press = if presentation.is_some() { self.now + PRESENTING } else { self.now };
                self.menus.presentation = presentation;
            }
            Input::Debug { debugger, command } => {
                self.last_press = self.now;
                if let Some(session) = &mut self.session {
                    session.handle_debug(self.now, debugger, command);
                }
            }
            Input::DebuggerGone(debugger) => {
                let is_its_game =
                    self.session.as_ref().is_some_and(|session| session.is_debugged_by(debugger));
                if is_its_game && self.state.config.device.is_some() {
                    self.leave(Some(Exit::Home));
                } else if is_its_game && self.displays == 0 {
                    self.hold();
                }
            }
            Input::Unwatched => self.hold(),
        }
    }

    fn handle_store_event(&mut self, event: StoreEvent) {
        self.menus.handle_store_event(&event, &self.state);
        let exit = self.session.as_mut().and_then(|session| session.handle_store_event(&event));
        self.leave(exit);
        match event {
            StoreEvent::Players(snapshot) => self.state.players.set_snapshot(snapshot),
            StoreEvent::Preferences(preferences) => {
                self.state.preferences = preferences;
                self.state.are_preferences_loaded = true;
            }
            StoreEvent::PinLock(lock) => self.state.pin_lock = lock,
            StoreEvent::History(history) => self.state.note_history(history),
            StoreEvent::Today(today) => self.state.today = today,
            StoreEvent::Problem(problem) => self.state.store_problem = problem,
            StoreEvent::Saved { ticket, results } if self.outbox.has_issued(ticket) => {
                let markers = results.into_iter().filter_map(Marker::result);
                self.outbox.effects.extend(markers.map(|marker| Effect::Mark(self.now, marker)));
            }
            _ => {}
        }
        self.consider_welcome();
    }

    fn handle_class(&mut self, class: ClassState) {
        if class.is_paused != self.state.class.is_paused {
            self.last_press = self.now;
            self.hold();
        }
        let before = self.state.claim().map(|claim| claim.player.clone());
        self.state.class = class;
        let is_same_player = match (before, self.state.claim()) {
            (Some(before), Some(claim)) => {
                before.name == claim.player.name || before.id.is_some() && before.id == claim.player.id
            }
            (before, claim) => before.is_none() && claim.is_none(),
        };
        if !is_same_player {
            self.leave(Some(Exit::Home));
            self.state.change_player();
        }
    }

    /// A page lasts only as long as its opener may open it, and a private one only while it is in use.
    fn close_forbidden_pages(&mut self) {
        let opener = self.menus.private_opener(&self.state);
        // A browser's page hides the console from everybody else, and so is given less time.
        let idle = self.state.config.idle;
        let limit = if opener.is_some_and(Origin::is_browser) { idle.dim_after } else { idle.blank_after };
        let is_left_alone = opener.is_some() && self.now >= self.last_press + limit;
        let mut context = Context::new(&mut self.state, &mut self.outbox);
        self.menus.close_forbidden(&mut context);
        if is_left_alone {
            self.menus.close_private(&mut context);
        }
    }

    fn handle_devices(&mut self, devices: Devices) {
        // A new prompt, or a new block of a calibration, wakes the screen so that it is seen.
        if Prompt::of(&devices) != Prompt::of(&self.state.devices) {
            self.last_press = self.now;
        }
        if devices.calibration_block() != self.state.devices.calibration_block() {
            self.last_press = self.now;
            self.state.block_began = self.now;
        }
        self.state.devices = devices;
        self.consider_welcome();
    }

    fn consider_welcome(&mut self) {
        self.menus.prompts.consider_welcome(self.now, &mut Context::new(&mut self.state, &mut self.outbox));
    }

    fn handle_reading(&mut self, at: Moment, reading: Reading) {
        let before = self.state.reading.replace(reading);
        if before.is_none_or(|before| before.mind.name() != reading.mind.name()) {
            self.outbox.announce(Announcement::Attention(reading.mind.name()));
        }
        if let Some(session) = &mut self.session {
            session.handle_mind(at, reading);
        }
    }

    fn start(&mut self, launch: Launch) {
        let mut context = Context::new(&mut self.state, &mut self.outbox);
        for player in &launch.players {
            context.add_player(player.name.clone());
        }
        self.menus.go_home(&mut context);
        self.booted = None;
        self.last_press = self.now;
        self.launch(launch);
    }

    fn hold(&mut self) {
        self.menus.stop_sounds_and_repeats();
        if let Some(session) = &mut self.session {
            session.hold(self.now);
        }
    }

    fn launch(&mut self, mut launch: Launch) {
        launch.options = self.state.dated(launch.game_type, &launch.options);
        if self.state.class.is_crowded && launch.game_type.about.needs.picture == PictureKind::FirstPerson {
            self.session = None;
            self.menus.post(Notice::Crowded(launch.game_type.about.title.clone()));
            return;
        }
        if let Some(shortfall) = self.shortfall_of(&launch) {
            self.refuse(shortfall);
            return;
        }
        if self.state.config.device.is_none() {
            // Whoever picks a name on the room's console next may be somebody else.
            self.state.played_here.clear();
        }
        let mut session = Session::new(launch, &self.state, self.has_screen(), self.random.u64(..), self.now);
        if let Some(reading) = self.state.reading_for_new_game() {
            session.handle_mind(self.now, reading);
        }
        session.follow_game(&mut Context::new(&mut self.state, &mut self.outbox));
        self.outbox.announce(session.announcement());
        self.session = Some(session);
        self.games_started += 1;
        self.hearing.start_game();
        self.scene_log.forget_onsets();
        self.menus.withdraw_crowded();
        self.menus.stop_sounds_and_repeats();
    }

    fn follow_game(&mut self) {
        if let Some(session) = &mut self.session {
            session.follow_game(&mut Context::new(&mut self.state, &mut self.outbox));
        }
        self.check_changed_mode();
    }

    fn leave(&mut self, exit: Option<Exit>) {
        let Some(exit) = exit else { return };
        self.follow_game();
        let player = self.session.take().and_then(|session| session.first_player().cloned());
        let mut context = Context::new(&mut self.state, &mut self.outbox);
        if exit != Exit::Back {
            self.menus.go_home(&mut context);
        }
        if let Some(player) = player
            && exit == Exit::Calendar
            && context.allows(context.principal_of(context.origin()), see_past(&player))
        {
            self.menus.open(self.now, Box::new(CalendarPage::of(player)), &mut context);
        }
    }

    fn has_screen(&self) -> bool {
        self.displays > 0 || self.has_lcd || !self.state.config.capabilities.has_buttons
    }

    fn rule_deadline(&self) -> Option<Moment> {
        Moment::earliest([self.hosted_deadline(), self.state.reading.and_then(|reading| reading.stale_at)])
    }

    fn hosted_deadline(&self) -> Option<Moment> {
        self.session.as_ref().map_or(self.menus.poll_deadline(), Session::poll_deadline)
    }

    /// Each deadline is handled at the moment it was due, so that a late wake-up causes no drift.
    fn catch_up(&mut self, now: Moment) {
        self.now = self.now.max(now);
        if self.power.advance(self.now) {
            self.outbox.effects.push_back(Effect::PowerOff);
        }
        while let Some(due) = self.rule_deadline().filter(|&due| due <= self.now) {
            self.is_stale = true;
            if let Some(stale) = self.state.reading
                && self.hosted_deadline() != Some(due)
            {
                let lost =
                    Reading { mind: Mind::Lost(LossCause::Silence), stale_at: None, ..stale.without_waves() };
                self.handle_reading(due, lost);
                self.follow_game();
                continue;
            }
            match &mut self.session {
                Some(session) => {
                    if session.status().needs.wakefulness {
                        self.last_press = self.last_press.max(due);
                    }
                    let exit = session.handle_deadline(due);
                    self.follow_game();
                    self.leave(exit);
                }
                None => self.menus.handle_deadline(due, &mut Context::new(&mut self.state, &mut self.outbox)),
            }
        }
        if let Some(session) = &mut self.session {
            session.advance_clock(self.now);
        }
        self.follow_signals();
        self.follow_screen(None);
    }
}
