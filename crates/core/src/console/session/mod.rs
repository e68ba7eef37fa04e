//! One game being hosted: its clock, its pause and its seats.

mod clock;
mod controllers;
mod filing;
mod pacing;
mod watchers;

use std::collections::VecDeque;
use std::time::Duration;

use self::clock::GameClock;
use self::pacing::TimedPress;
use self::watchers::Watchers;
use super::effect::Announcement;
use super::last_screen::LastScreen;
use super::launch::Launch;
use super::onsets::Onset;
use super::pause_menu::{PauseChoice, PauseMenu};
use super::screens::GameScreen;
use super::seats::Seats;
use super::settings::{self, Settings};
use super::state::State;
use crate::controls::{Button, Origin, Reading, Remote, Sticks};
use crate::games::{
    ControlScheme, DebugCommand, Game, GameInput, GameSetup, GameType, GameView, Options, Outbox, Phase,
    Probe, RecordedGame, Seating, Status,
};
use crate::records::{PlayerRef, StoreEvent};
use crate::scene::View;
use crate::stage::Stage;
use crate::time::{Moment, millis};

#[derive(PartialEq)]
pub enum Exit {
    Home,
    /// Goes back to the page that started the game, where the next player can take a turn.
    Back,
    /// Goes to the calendar of the first player.
    Calendar,
}

pub struct Session {
    pub game_type: &'static GameType,
    pub options: Options,
    /// Whether the cartridge is being written, and gives way to its next version.
    pub is_reloadable: bool,
    /// The latest lines for the cartridge's author, until they are fetched.
    pub printed: VecDeque<String>,
    /// The settings that the game's players have chosen for themselves.
    pub personal_settings: Vec<Settings>,
    /// The mode that results are filed under.
    mode: String,
    /// Whether the game started from its players' stored levels and kept runs.
    is_resumed: bool,
    game: RecordedGame,
    outbox: Outbox,
    seats: Seats,
    /// The seat that the game takes its inputs to be from.
    told_seat: usize,
    /// The debugger that started the game, which alone may see into it and step it.
    debugger: Option<u64>,
    probe: Option<Box<Probe>>,
    /// The controllers and browsers that have been used in this game.
    controllers: Vec<Origin>,
    clock: GameClock,
    watchers: Watchers,
    /// The presses that are waiting for their time, or for a rival's page to be heard, earliest first.
    held_presses: Vec<TimedPress>,
    /// Whether a replay started the game.
    pub is_replayed: bool,
    /// Whether a script chose the game's seed or memo, so that no result of this sitting is a fair one.
    pub is_rigged: bool,
    /// Whether the game has had a press from a script since its last result.
    has_scripted_press: bool,
    pause: Option<PauseMenu>,
    /// What the game was last told of its player's hearing, while it wants to know.
    can_hear: Option<bool>,
    last_screen: Option<LastScreen>,
    /// When a game with a fault is closed, on the game's clock.
    closes_at: Option<Moment>,
}

/// After a mistake the face buttons stay pads for this long, or the next press would start a new game.
const PADS_LINGER: Duration = millis(1000);

impl Session {
    pub fn new(launch: Launch, state: &State, has_screen: bool, seed: u64, now: Moment) -> Self {
        let Launch { game_type, options, mut players, catalog, debugger, overrides } = launch;
        players.resize(game_type.seats(&options), PlayerRef::guest());
        for player in &mut players {
            // The stored spelling wins over a typed one.
            if let Some(profile) = state.players.find(player) {
                *player = profile.reference();
            }
        }
        let seats = Seats::new(game_type.seating_with(&options), &players);
        let profiles: Vec<_> = players.iter().map(|player| state.starting_profile(player)).collect();
        let profiles: Vec<_> = profiles.iter().map(AsRef::as_ref).collect();
        let is_resumed = players.iter().all(|player| state.resumes(player));
        let personal_settings = players
            .iter()
            .filter_map(|player| {
                settings::personal_options(state.players.find(player)?).remove(settings::KEY)
            })
            .map(|options| Settings::from_options(&options))
            .collect();
        let setup = GameSetup {
            memo: overrides.memo.or_else(|| state.memo(game_type, &options, &profiles)),
            players: players.into_iter().map(|player| player.name).collect(),
            has_screen: overrides.has_screen.unwrap_or(has_screen),
            seed: overrides.seed.unwrap_or(seed),
            catalog,
            games: state.games,
            is_debugged: debugger.is_some(),
        };
        let mut outbox = Outbox::default();
        let (game, mode) = RecordedGame::start(game_type, &options, setup, now, &mut outbox);
        Self {
            game_type,
            options,
            personal_settings,
            mode,
            is_resumed,
            game,
            outbox,
            seats,
            told_seat: 0,
            is_reloadable: false,
            printed: VecDeque::new(),
            debugger,
            probe: None,
            controllers: Vec::new(),
            clock: GameClock::new(now),
            watchers: Watchers::default(),
            held_presses: Vec::new(),
            is_replayed: overrides.seed.is_some(),
            is_rigged: false,
            has_scripted_press: false,
            pause: None,
            can_hear: None,
            last_screen: None,
            closes_at: None,
        }
    }

    pub fn status(&self) -> Status<'_> {
        let status = self.game.status();
        if self.pause.is_some() { Status { phase: Phase::Paused, ..status } } else { status }
    }

    pub fn mode(&self) -> &str {
        &self.mode
    }

    pub fn announcement(&self) -> Announcement {
        Announcement::Start {
            game: self.game_type.about.name,
            mode: self.mode.clone(),
            players: self.seats.names(),
        }
    }

    pub fn screen(&self) -> GameScreen {
        match self.game.status().phase {
            _ if self.pause.is_some() => GameScreen::PauseMenu,
            Phase::Ready | Phase::Init | Phase::Setup | Phase::Accept => GameScreen::Start,
            Phase::Countdown | Phase::Showing | Phase::Answering | Phase::Playing => GameScreen::Play,
            Phase::Baseline | Phase::Waiting => GameScreen::Play,
            Phase::Stairs | Phase::Between | Phase::Paused => GameScreen::Interval,
            Phase::Won | Phase::Lost | Phase::Over | Phase::Fault => GameScreen::Over,
        }
    }

    /// The present moment on the game's clock.
    pub fn game_time(&self) -> Moment {
        self.clock.now()
    }

    pub fn console_time(&self, game_time: Moment) -> Moment {
        self.clock.console_time(game_time)
    }

    /// The debugger's own controls also end a pause.
    pub fn handle_debug(&mut self, at: Moment, debugger: u64, command: DebugCommand) {
        if self.is_debugged_by(debugger) {
            self.resume(at, None);
            self.tell(at, GameInput::Debug(command));
        }
    }

    pub fn is_debugged_by(&self, debugger: u64) -> bool {
        self.debugger == Some(debugger)
    }

    pub fn probe(&self) -> Option<Box<Probe>> {
        let mut probe = self.probe.clone()?;
        probe.debugger = self.debugger?;
        probe.is_held |= self.pause.is_some();
        Some(probe)
    }

    pub fn handle_press(
        &mut self,
        at: Moment,
        button: Button,
        origin: Origin,
        onset: Option<Onset>,
        has_screen: bool,
    ) -> Option<Exit> {
        let is_over = self.last_screen.is_some();
        match button {
            _ if self.closes_at.is_some() => return Some(Exit::Home),
            _ if self.pause.is_some() => match self.pause.as_mut()?.handle_press(at, button, has_screen) {
                Some(PauseChoice::Leave) => return Some(Exit::Home),
                Some(PauseChoice::Resume(extra)) if self.may_resume(at, origin) => self.resume(at, extra),
                Some(PauseChoice::Resume(_)) | None => {}
            },
            Button::Menu if is_over && (self.game.status().pause_items.is_empty() || !has_screen) => {
                return Some(Exit::Home);
            }
            Button::Menu => self.pause(at, "paused"),
            Button::A | Button::B if self.game_type.is_routine() && self.is_past_epilogue(at) => {
                return Some(Exit::Calendar);
            }
            // In a duel or a team B is a player's button, and may still be being hammered.
            Button::B
                if !matches!(self.seats.seating, Seating::Duel | Seating::Team)
                    && self.is_past_epilogue(at) =>
            {
                return Some(Exit::Back);
            }
            _ => {
                self.seats.note_press(button, self.owner(button, origin), origin);
                self.has_scripted_press |= origin == Origin::SCRIPT;
                self.take_press(at, button, origin, onset);
            }
        }
        None
    }

    pub fn handle_release(&mut self, at: Moment, button: Button, origin: Origin) {
        if self.pause.is_none() && !self.hold_release(button, origin) && self.tell_seat(origin) {
            self.tell(at, GameInput::Release(button));
        }
    }

    pub fn first_player(&self) -> Option<&PlayerRef> {
        self.seats.player(0)
    }

    /// Whether the game has ended, with a result or with a fault.
    pub fn is_over(&self) -> bool {
        self.last_screen.is_some() || self.closes_at.is_some()
    }

    /// Whether the game is neither paused nor over.
    pub fn is_in_play(&self) -> bool {
        self.pause.is_none() && !self.is_over()
    }

    pub fn scheme(&self, at: Moment) -> ControlScheme {
        let at = self.clock.game_time(at);
        let is_over = self.last_screen.as_ref().is_some_and(|last| at >= last.ending.at + PADS_LINGER);
        if self.pause.is_some() || is_over {
            ControlScheme::Buttons
        } else {
            self.game.status().needs.controls
        }
    }

    /// The player who wears the headset: a team's second, or else the first.
    pub fn wearer(&self) -> Option<&PlayerRef> {
        self.seats.player(usize::from(self.seats.seating == Seating::Team))
    }

    pub fn needs_screen(&self) -> bool {
        self.game_type.about.shortcut.is_none() || self.game.status().needs.screen
    }

    /// Pauses a game that would otherwise go on by itself.
    pub fn hold(&mut self, now: Moment) {
        if self.is_in_play() && self.game.status().phase.has_begun() {
            self.pause(now, "paused");
        }
    }

    pub fn handle_remote(&mut self, at: Moment, remote: Remote) {
        if self.pause.is_none() {
            self.tell(at, GameInput::Remote(remote));
        }
    }

    pub fn handle_sticks(&mut self, sticks: Sticks, origin: Origin) {
        if self.tell_seat(origin) {
            self.tell_now(GameInput::Sticks(sticks));
        }
    }

    pub fn handle_turn(&mut self, degrees: f64) {
        if self.pause.is_none() {
            self.tell_now(GameInput::Turn(degrees));
        }
    }

    /// Handles a tap on the game or on the pause menu. Returns any button that then confirms it.
    pub fn handle_choice(
        &mut self,
        at: Moment,
        origin: Origin,
        index: usize,
        state: &State,
    ) -> Option<Button> {
        if let Some(pause) = &mut self.pause {
            return pause.handle_choice(at, index);
        }
        if self.sit_down(origin, state) && self.may_press(origin, Button::A, state) {
            self.seats.note_press(Button::A, self.owner(Button::A, origin), origin);
            self.tell_seat(origin);
            self.tell(at, GameInput::Choose(index));
            self.add_controller(origin);
        }
        None
    }

    /// Takes a replay's record of a lost link.
    pub fn handle_interrupted(&mut self, at: Moment) {
        self.tell(at, GameInput::Interrupted);
    }

    /// `can_hear` is `None` while the game does not ask. What comes and goes within a pause is no part of play.
    pub fn handle_hearing(&mut self, now: Moment, can_hear: Option<bool>) {
        if self.pause.is_some() || can_hear == self.can_hear {
            return;
        }
        self.can_hear = can_hear;
        if let Some(can_hear) = can_hear {
            self.tell(now, GameInput::Hearing(can_hear));
        }
    }

    pub fn handle_mind(&mut self, at: Moment, reading: Reading) {
        self.tell(self.pause.as_ref().map_or(at, |pause| pause.since), GameInput::Mind(reading));
    }

    pub fn handle_centre_lit(&mut self, at: Moment) {
        if self.pause.is_none() {
            self.tell(at, GameInput::CentreLit);
        }
    }

    /// The game ends if one of its players has been deleted.
    pub fn handle_store_event(&mut self, event: &StoreEvent) -> Option<Exit> {
        if let Some(last_screen) = &mut self.last_screen {
            last_screen.saving.handle_store_event(event);
        }
        let StoreEvent::Players(players) = event else { return None };
        (!self.seats.identify(players)).then_some(Exit::Home)
    }

    pub fn show(&self, stage: &mut Stage, state: &State) -> View {
        if let Some(pause) = &self.pause {
            let is_player_away = self.player_away_at().is_some_and(|due| !stage.is_before(due));
            return pause.show(stage, self.game_type, &self.mode, is_player_away);
        }
        stage.high_score = self.high_score(state, stage.appearance.has_screen);
        stage.lagging(self.clock.lag(), self.is_held(), |stage| {
            match (self.game.show(stage), &self.last_screen) {
                (GameView::LastScreen, Some(last_screen)) => {
                    View::Result(last_screen.show(stage, state.store_problem.is_some()))
                }
                (view, _) => View::Game(view),
            }
        })
    }

    /// Tells the game something whose own moment does not matter.
    fn tell_now(&mut self, input: GameInput) {
        self.game.handle(self.game.reached(), input, &mut self.outbox);
    }

    fn owner(&self, button: Button, origin: Origin) -> Option<usize> {
        if self.is_together() { self.seats.seat_of(origin) } else { self.game.status().owners.of(button) }
    }

    fn is_past_epilogue(&self, at: Moment) -> bool {
        let at = self.clock.game_time(at);
        self.last_screen.as_ref().is_some_and(|last| at >= last.ending.at + last.ending.epilogue)
    }

    /// The score to beat. With no screen nobody chose a player, so it is the console's record.
    fn high_score(&self, state: &State, has_screen: bool) -> i64 {
        if has_screen {
            self.own_best(state).unwrap_or(0)
        } else {
            state.record(self.game_type.about.name, &self.mode).unwrap_or(0)
        }
    }

    /// The first player's best, of as much of their past as may be shown.
    fn own_best(&self, state: &State) -> Option<i64> {
        let best = |player| Some(state.past_of(player).tally(self.game_type.about.name, &self.mode)?.best);
        self.seats.player(0).and_then(best)
    }

    /// A press that was stamped a little while ago must not turn the game's clock back.
    fn pause(&mut self, at: Moment, heading: &'static str) {
        let since = at.max(self.clock.console_time(self.game.reached()));
        self.held_presses.clear();
        self.tell_now(GameInput::Pause);
        self.pause = Some(PauseMenu::new(since, heading, self.game.status().pause_items));
    }

    fn resume(&mut self, at: Moment, extra: Option<usize>) {
        if let Some(pause) = self.pause.take() {
            self.clock.skip(pause.since, at);
            self.tell(at, GameInput::Resume(extra));
        }
    }
}
