//! One game being hosted: its clock, its seats, and filing its results.

use std::time::Duration;

use super::context::Context;
use super::effect::Announcement;
use super::last_screen::{LastScreen, Saving};
use super::launch::Launch;
use super::pause_menu::{PauseChoice, PauseMenu};
use super::recorded_game::RecordedGame;
use super::seats::Seats;
use super::settings::{self, Settings};
use super::state::State;
use crate::controls::{Button, Origin, Reading, Remote, Source, Sticks};
use crate::games::{
    About, ControlScheme, DebugCommand, FinishedPart, GameEnd, GameSetup, Kind, Options, Probe, Seating,
    Status,
};
use crate::records::{FinishedGame, GameInput, PlayerRef, StoreEvent};
use crate::scene::View;
use crate::stage::Stage;
use crate::time::{Moment, millis};

#[derive(PartialEq)]
pub enum Exit {
    Home,
    /// To the page that started the game, where the next player can take a turn.
    Back,
    /// To the calendar of the first player.
    Calendar,
}

pub struct Session {
    pub about: &'static About,
    pub kind: Kind,
    pub options: Options,
    /// The settings that its players have chosen for themselves.
    pub personal_settings: Vec<Settings>,
    is_routine: bool,
    /// Whether it started from its players' stored levels and kept runs.
    is_resumed: bool,
    game: RecordedGame,
    seats: Seats,
    /// The debugger that started the game, which alone may see into it and step it.
    debugger: Option<u64>,
    /// The controllers and browsers that have been used in this game.
    controllers: Vec<Origin>,
    /// How far the game's clock is behind the console's: the length of every pause so far.
    lag: Duration,
    pause: Option<PauseMenu>,
    last_screen: Option<LastScreen>,
}

/// After a mistake the face buttons stay pads for this long, or the next press would start a new game.
const PADS_LINGER: Duration = millis(1000);

impl Session {
    pub fn new(launch: Launch, state: &State, has_screen: bool, seed: u64, now: Moment) -> Self {
        let Launch { game_type, options, mut players, catalog, debugger, overrides } = launch;
        let about = game_type.about();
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
            memo: overrides.memo.or_else(|| game_type.memo(&profiles)),
            players: players.into_iter().map(|player| player.name).collect(),
            has_screen: overrides.has_screen.unwrap_or(has_screen),
            seed: overrides.seed.unwrap_or(seed),
            options: options.clone(),
            catalog,
            debug: debugger.map(|_| DebugCommand::Hold),
        };
        let game = RecordedGame::start(game_type, setup, now);
        Self {
            about,
            kind: game_type.kind(),
            options,
            personal_settings,
            is_routine: game_type.is_routine(),
            is_resumed,
            game,
            seats,
            debugger,
            controllers: Vec::new(),
            lag: Duration::ZERO,
            pause: None,
            last_screen: None,
        }
    }

    pub fn status(&self) -> (&'static str, Status) {
        let status = self.game.status();
        (self.about.name, if self.pause.is_some() { Status { phase: "paused", ..status } } else { status })
    }

    pub fn announcement(&self) -> Announcement {
        Announcement::Start {
            game: self.about.name,
            mode: self.game.mode().into(),
            players: self.seats.names(),
        }
    }

    pub fn is_silent(&self) -> bool {
        self.game.is_silent()
    }

    pub fn keeps_awake(&self) -> bool {
        self.game.keeps_awake()
    }

    pub fn poll_deadline(&self) -> Option<Moment> {
        self.game
            .closes_at()
            .or(self.game.poll_deadline())
            .filter(|_| self.pause.is_none())
            .map(|due| due + self.lag)
    }

    pub fn handle_deadline(&mut self, now: Moment, context: &mut Context) -> Option<Exit> {
        if self.game.closes_at().is_some() {
            return Some(Exit::Home);
        }
        self.game.handle_deadline(now - self.lag);
        self.follow_ending(context);
        None
    }

    /// The debugger's own controls also end a pause.
    pub fn handle_debug(&mut self, at: Moment, debugger: u64, command: DebugCommand, context: &mut Context) {
        if self.debugger == Some(debugger) {
            self.resume(at, None);
            self.game.handle_debug(at - self.lag, command);
            self.follow_ending(context);
        }
    }

    pub fn probe(&self) -> Option<Probe> {
        let debugger = self.debugger?;
        let mut probe = self.game.probe()?;
        probe.debugger = debugger;
        Some(probe)
    }

    pub fn handle_press(
        &mut self,
        at: Moment,
        button: Button,
        source: Source,
        has_screen: bool,
        context: &mut Context,
    ) -> Option<Exit> {
        let is_over = self.last_screen.is_some();
        match button {
            _ if self.game.closes_at().is_some() => return Some(Exit::Home),
            _ if self.pause.is_some() => match self.pause.as_mut()?.handle_press(at, button, has_screen) {
                Some(PauseChoice::Leave) => return Some(Exit::Home),
                Some(PauseChoice::Resume(extra)) => self.resume(at, extra),
                None => {}
            },
            Button::Menu if is_over && (self.game.extras().is_empty() || !has_screen) => {
                return Some(Exit::Home);
            }
            Button::Menu => self.pause(at, "paused"),
            Button::A | Button::B if self.is_routine && self.is_past_epilogue(at) => {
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
                self.seats.note_press(button, self.game.owner(button), source);
                self.game.handle(at - self.lag, GameInput::Press(button));
            }
        }
        self.follow_ending(context);
        None
    }

    pub fn handle_release(&mut self, at: Moment, button: Button) {
        if self.pause.is_none() {
            self.game.handle(at - self.lag, GameInput::Release(button));
        }
    }

    pub fn first_player(&self) -> Option<&PlayerRef> {
        self.seats.player(0)
    }

    pub fn is_over(&self) -> bool {
        self.last_screen.is_some()
    }

    /// Neither paused nor over.
    pub fn is_in_play(&self) -> bool {
        self.pause.is_none() && self.last_screen.is_none()
    }

    pub fn scheme(&self, at: Moment) -> ControlScheme {
        let is_over = self.game.ending().is_some_and(|ending| at - self.lag >= ending.at + PADS_LINGER);
        if self.pause.is_some() || is_over { ControlScheme::Buttons } else { self.game.scheme() }
    }

    /// The button that a press is to the game, or `None` if it is not this player's to press.
    pub fn seat_button(&mut self, origin: Origin, button: Button, state: &State) -> Option<Button> {
        if self.pause.is_some() || button == Button::Menu {
            return Some(button);
        }
        if !self.admits(origin, state) {
            return None;
        }
        let button = match (self.seats.seating, button) {
            (Seating::Alone, _) => Some(button),
            (Seating::Duel, _) if !origin.is_controller() => Some(button),
            // A controller's A and B are both the button of its seat.
            (Seating::Duel, Button::A | Button::B) => self.seats.take(origin),
            (Seating::Duel, _) => None,
            (Seating::Team, _) => self.seats.team_button(origin, button),
            (Seating::Group, Button::B) if origin.is_personal() && self.game.is_seating() => {
                self.seats.take_or_give_up(origin);
                Some(button)
            }
            (Seating::Group, _) => Some(button),
        };
        button.filter(|&button| self.may_press(origin, button, state))
    }

    /// Whether it may play for any of the seats. If not, it takes none and its going pauses nothing.
    pub fn admits(&self, origin: Origin, state: &State) -> bool {
        (0..).map_while(|seat| self.seats.player(seat)).any(|player| state.may_play_as(origin, player))
    }

    /// A team's second player does not steer.
    pub fn may_steer(&self, origin: Origin, state: &State) -> bool {
        (self.seats.seating != Seating::Team || self.seats.may_play_for(0, origin))
            && self.seats.player(0).is_none_or(|player| state.may_play_as(origin, player))
    }

    /// Whose head a headset is on.
    pub fn wearer(&self) -> Option<&PlayerRef> {
        self.seats.player(usize::from(self.seats.seating == Seating::Team))
    }

    pub fn needs_screen(&self) -> bool {
        self.about.shortcut.is_none() || self.game.needs_screen()
    }

    /// Notes that a controller or a browser is in use, so that losing it pauses the game.
    pub fn add_controller(&mut self, controller: Origin) {
        if self.seats.seating == Seating::Team {
            self.seats.join_team(controller);
        }
        if !controller.is_personal() {
            return;
        }
        self.seats.reseat(controller);
        self.game.handle_seating(self.seats.held());
        if !self.controllers.contains(&controller) {
            self.controllers.push(controller);
        }
    }

    /// Returns whether that paused the game.
    pub fn handle_gone(&mut self, now: Moment, controller: Origin) -> bool {
        let had_seat = self.vacate(controller);
        let was_playing = had_seat || !self.seats.is_duel() && self.controllers.contains(&controller);
        let pauses = was_playing && self.is_in_play();
        if pauses {
            self.pause(now, "controller-lost");
        }
        pauses
    }

    /// Returns whether that paused the game. A game that is waiting to be started has nothing to lose.
    pub fn handle_browser_gone(&mut self, now: Moment, browser: Origin, was_only_screen: bool) -> bool {
        let was_playing = self.controllers.contains(&browser);
        self.controllers.retain(|&other| other != browser);
        self.vacate(browser);
        let pauses = (was_playing || was_only_screen) && self.is_in_play() && self.game.status().has_begun();
        if pauses {
            self.pause(now, "paused");
        }
        pauses
    }

    /// Pauses a game that would otherwise go on by itself.
    pub fn hold(&mut self, now: Moment) {
        if self.is_in_play() && self.game.status().has_begun() {
            self.pause(now, "paused");
        }
    }

    pub fn handle_remote(&mut self, at: Moment, remote: Remote, context: &mut Context) {
        if self.pause.is_none() {
            self.game.handle(at - self.lag, GameInput::Remote(remote));
            self.follow_ending(context);
        }
    }

    pub fn handle_sticks(&mut self, sticks: Sticks) {
        self.game.handle_now(GameInput::Sticks(sticks));
    }

    pub fn handle_turn(&mut self, degrees: f64) {
        if self.pause.is_none() {
            self.game.handle_now(GameInput::Turn(degrees));
        }
    }

    /// For a tap on the game, or on the pause menu. Returns any button that then confirms it.
    pub fn handle_choice(
        &mut self,
        at: Moment,
        origin: Origin,
        index: usize,
        context: &mut Context,
    ) -> Option<Button> {
        if let Some(pause) = &mut self.pause {
            return pause.handle_choice(at, index);
        }
        if self.may_press(origin, Button::A, context) {
            self.seats.note_press(Button::A, self.game.owner(Button::A), origin.source);
            self.game.handle(at - self.lag, GameInput::Choose(index));
            self.add_controller(origin);
            self.follow_ending(context);
        }
        None
    }

    pub fn handle_mind(&mut self, at: Moment, reading: Reading) {
        self.game
            .handle(self.pause.as_ref().map_or(at, |pause| pause.since) - self.lag, GameInput::Mind(reading));
    }

    pub fn handle_centre_lit(&mut self, at: Moment) {
        if self.pause.is_none() {
            self.game.handle(at - self.lag, GameInput::CentreLit);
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
            return pause.show(stage, self.about.name, self.game.mode());
        }
        let high_score = self.high_score(state, stage.appearance.has_screen);
        stage.lagging(self.lag, |stage| {
            match (self.game.show(stage, high_score), self.game.ending().zip(self.last_screen.as_ref())) {
                (Some(view), _) => View::Game(view),
                (None, Some((ending, last_screen))) => {
                    let since = ending.at + self.game.epilogue();
                    View::Result(last_screen.show(stage, ending, since, state.store_problem.is_some()))
                }
                (None, None) => View::Dark,
            }
        })
    }

    fn may_press(&self, origin: Origin, button: Button, state: &State) -> bool {
        let owner = self.game.owner(button);
        let player = self.seats.place_of(button, owner).and_then(|seat| self.seats.player(seat));
        owner.is_none_or(|seat| self.seats.may_play_for(seat, origin))
            && player.is_none_or(|player| state.may_play_as(origin, player))
    }

    /// Returns whether it had a seat.
    fn vacate(&mut self, controller: Origin) -> bool {
        let had_seat = self.seats.vacate(controller);
        self.game.handle_seating(self.seats.held());
        had_seat
    }

    fn is_past_epilogue(&self, at: Moment) -> bool {
        self.game.ending().is_some_and(|ending| at - self.lag >= ending.at + self.game.epilogue())
    }

    /// With no screen nobody chose a player, so the score to beat is the console's.
    fn high_score(&self, state: &State, has_screen: bool) -> i64 {
        if has_screen {
            self.own_best(state)
        } else {
            state.record(self.about.name, self.game.mode()).unwrap_or(0)
        }
    }

    /// The first player's best, of as much of their past as may be shown.
    fn own_best(&self, state: &State) -> i64 {
        let best = |player| Some(state.past_of(player).tally(self.about.name, self.game.mode())?.best);
        self.seats.player(0).and_then(best).unwrap_or(0)
    }

    /// A press that was stamped a little while ago must not turn the game's clock back.
    fn pause(&mut self, at: Moment, heading: &'static str) {
        let since = at.max(self.game.reached() + self.lag);
        self.pause = Some(PauseMenu::new(since, heading, self.game.extras()));
    }

    fn resume(&mut self, at: Moment, extra: Option<usize>) {
        if let Some(pause) = self.pause.take() {
            self.lag += at - pause.since;
            self.game.handle(at - self.lag, GameInput::Resume(extra));
        }
    }

    /// Files a result when an ending appears, and forgets it when the next game begins.
    fn follow_ending(&mut self, context: &mut Context) {
        if let Some(memo) = self.game.take_memo()
            && let Some(player) = self.seats.player(0)
        {
            context.remember(player, self.about.name, memo, self.is_resumed);
        }
        if let Some(FinishedPart { game, mode, ending }) = self.game.take_finished_part() {
            context.finish(self.finished(game, mode, &ending), self.is_resumed);
        }
        let Some(ending) = self.game.ending() else {
            if self.last_screen.take().is_some() {
                context.announce(self.announcement());
            }
            return;
        };
        if self.last_screen.is_some() {
            return;
        }
        let game = self.about.name;
        let mut finished = self.finished(game, self.game.mode().into(), ending);
        self.seats.close_game(&ending.outcomes);
        if finished.rows.iter().any(|row| !row.player.is_guest()) {
            finished.replay = self.game.replay();
        }
        let own_best = self.own_best(context);
        let record = context.record(game, &finished.mode);
        let ticket = context.finish(finished, self.is_resumed);
        self.last_screen = Some(LastScreen {
            game,
            players: self.seats.names(),
            own_best,
            is_best_here: self.seats.player(0).is_some_and(|player| !context.shows_past_of(player)),
            record,
            series: self.seats.series(),
            table: self.game.score_table(),
            is_by_wins: self.seats.seating.is_by_wins(),
            is_routine: self.is_routine,
            saving: ticket.map_or(Saving::Guest, Saving::Waiting),
        });
    }

    /// The result of a game or of a part of one, with no ticket or replay yet.
    fn finished(&self, game: &'static str, mode: String, ending: &GameEnd) -> FinishedGame {
        let rows = self.seats.rows(&ending.outcomes);
        FinishedGame { ticket: 0, game, mode, duration: ending.at - ending.started, rows, replay: None }
    }
}
