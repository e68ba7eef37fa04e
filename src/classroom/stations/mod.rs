//! Every own station. Time comes in as an argument, and changes go out in a list.

mod claims;
mod sent_games;
mod turns;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use mindcade_core::access::Policy;
use mindcade_core::console::{Claim, ClassState, Console, ConsoleConfig, DeviceId, Input};
use mindcade_core::games::Catalog;
use mindcade_core::records::{Change, Name, PinLock, PlayerIndex, Preferences, StoreEvent, StoreProblem};
use mindcade_core::station::Station;
use mindcade_core::text::Language;
use mindcade_core::time::Moment;
use tokio::sync::watch;

use self::sent_games::SentGames;
use super::board::{Board, BoardRow};
use super::browsers::Browsers;
use super::own_station::OwnEnvironment;
use super::slot::{Device, FreeName, Identity, KEPT_FOR, StationId, StationSlot};
use crate::console_handle::ConsoleSnapshot;
use crate::games::registry;

pub const MAX_STATIONS: usize = 40;
/// This many first-person games have thirty frames a second, and twice as many have fifteen.
const MAX_AT_FULL_RATE: usize = 4;
/// The bits of a ticket above these say which station it is from. The room's console has none there.
const TICKET_BITS: u32 = 32;
/// A change to the browsers that it would do no harm to lose waits this long, which spares the card.
pub const SAVE_AFTER: Duration = Duration::from_secs(60);

pub struct Stations {
    slots: BTreeMap<StationId, StationSlot>,
    last_id: StationId,
    random: fastrand::Rng,
    shared: Shared,
    browsers: Browsers,
    /// When the browsers are to be saved, if they have changed.
    save_at: Option<Moment>,
    /// When the teacher paused everybody.
    paused_at: Option<Moment>,
    sent_games: SentGames,
    /// The names that were asked for before the store had said who there is. This is `None` once it has.
    early_claims: Option<BTreeMap<StationId, Option<Name>>>,
    changes: Vec<Change>,
    summary: watch::Sender<ClassSummary>,
    /// Whether names, the pause or anybody's activity may have changed.
    has_news: bool,
}

/// What the rest of the daemon knows of the classroom without asking.
#[derive(Clone, Default, PartialEq)]
pub struct ClassSummary {
    /// The access policy, which is `None` until the store has been heard from.
    pub policy: Option<Policy>,
    /// The sealed PIN, which is empty if there is none.
    pub pin: String,
    /// The names that stations hold.
    pub claims: Arc<BTreeMap<DeviceId, Claim>>,
    /// Whether a restart would cost somebody a game, even one whose tablet is closed.
    pub is_busy: bool,
}

/// What every station is told, a new one included.
#[derive(Default)]
struct Shared {
    players: Arc<PlayerIndex>,
    preferences: Preferences,
    /// The PIN lock is `None` until the store has been read.
    pin_lock: Option<PinLock>,
    catalog: Option<Catalog>,
    problem: Option<StoreProblem>,
    today: Option<NaiveDate>,
    language: Option<Language>,
}

impl Stations {
    pub fn new(seed: u64, browsers: Browsers) -> Self {
        Self {
            slots: BTreeMap::new(),
            last_id: 0,
            random: fastrand::Rng::with_seed(seed),
            shared: Shared::default(),
            browsers,
            save_at: None,
            paused_at: None,
            sent_games: SentGames::default(),
            early_claims: Some(BTreeMap::new()),
            changes: Vec::new(),
            summary: watch::Sender::default(),
            has_news: false,
        }
    }

    pub fn summary(&self) -> watch::Receiver<ClassSummary> {
        self.summary.subscribe()
    }

    pub fn join(
        &mut self,
        device: Device,
        now: Moment,
    ) -> Option<(StationId, watch::Receiver<ConsoleSnapshot>, watch::Receiver<Identity>)> {
        self.advance(now);
        let id = match self.ids(|slot| slot.device == device).first() {
            Some(&id) => id,
            None => self.open(device, now)?,
        };
        self.slots.get_mut(&id)?.connections += 1;
        self.has_news = true;
        self.share_news(now);
        let slot = self.slots.get(&id)?;
        Some((id, slot.station.environment.snapshot.subscribe(), slot.identity.subscribe()))
    }

    pub fn part(&mut self, id: StationId, now: Moment) {
        let Some(slot) = self.slots.get_mut(&id) else { return };
        slot.connections -= 1;
        slot.left_at = now;
        self.has_news = true;
        if slot.connections == 0 {
            self.handle(id, now, Input::Unwatched);
        }
    }

    pub fn handle(&mut self, id: StationId, at: Moment, input: Input) {
        self.guarded(id, at, |station| station.handle_live(at, input));
    }

    pub fn poll_deadline(&self) -> Option<Moment> {
        let deadlines = self.slots.values().flat_map(|slot| [slot.turn_due(), slot.ends_at()]);
        Moment::earliest(deadlines.chain([self.save_at, self.pause_ends_at()]))
    }

    /// Does whatever is due by `now`, except the stations' turns. Call it after any other method, and at each deadline.
    pub fn advance(&mut self, now: Moment) {
        let count = self.slots.len();
        self.slots.retain(|_, slot| slot.ends_at().is_none_or(|end| now < end));
        self.has_news |= self.slots.len() != count;
        if self.pause_ends_at().is_some_and(|end| end <= now) {
            self.paused_at = None;
        }
        self.share_news(now);
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// The browsers, if they have changed and are to be saved by the time `by`.
    pub fn take_browsers_due(&mut self, by: Moment) -> Option<Browsers> {
        self.save_at.take_if(|due| *due <= by).map(|_| self.browsers.clone())
    }

    pub fn handle_store_event(&mut self, event: StoreEvent, now: Moment) {
        let split = |ticket: u64| (ticket >> TICKET_BITS, ticket & ((1 << TICKET_BITS) - 1));
        match event {
            StoreEvent::Saved { ticket, results } => {
                let (id, ticket) = split(ticket);
                self.note_results(id, &results, now);
                self.handle(id, now, Input::Store(StoreEvent::Saved { ticket, results }));
            }
            StoreEvent::Dropped(ticket) => {
                let (id, ticket) = split(ticket);
                self.handle(id, now, Input::Store(StoreEvent::Dropped(ticket)));
            }
            StoreEvent::Problem(problem) => {
                self.shared.problem = problem;
                self.has_news = true;
                self.tell_all(now, || Input::Store(StoreEvent::Problem(problem)));
            }
            StoreEvent::Preferences(preferences) => {
                self.shared.preferences = preferences.clone();
                self.tell_all(now, || Input::Store(StoreEvent::Preferences(preferences.clone())));
            }
            StoreEvent::PinLock(lock) => {
                self.shared.pin_lock = Some(lock.clone());
                self.has_news = true;
                self.tell_all(now, || Input::Store(StoreEvent::PinLock(lock.clone())));
            }
            StoreEvent::Players(players) => {
                self.shared.players = players.clone();
                self.tell_all(now, || Input::Store(StoreEvent::Players(players.clone())));
                self.follow_players(now);
            }
            StoreEvent::Today(today) => {
                self.shared.today = today;
                self.tell_all(now, || Input::Store(StoreEvent::Today(today)));
            }
            StoreEvent::History(history) => {
                let is_theirs = |slot: &StationSlot| {
                    slot.claim.as_ref().is_some_and(|claim| claim.player.name == history.player)
                };
                for id in self.ids(is_theirs) {
                    self.handle(id, now, Input::Store(StoreEvent::History(history.clone())));
                }
            }
            // These are for whoever looks after the console, and are shown on the room's.
            StoreEvent::StillInBackups(_) | StoreEvent::Recovered(_) | StoreEvent::ScoresInBackup => {}
        }
    }

    pub fn follow_room(&mut self, change: Change, now: Moment) {
        let event = match change {
            Change::Prefer(preference) => {
                self.shared.preferences.apply(&preference);
                StoreEvent::Preferences(self.shared.preferences.clone())
            }
            Change::SetPin(sealed) => {
                StoreEvent::PinLock(PinLock { sealed, ..self.shared.pin_lock.clone().unwrap_or_default() })
            }
            _ => return,
        };
        self.handle_store_event(event, now);
    }

    pub fn set_catalog(&mut self, catalog: Catalog, now: Moment) {
        self.tell_all(now, || Input::Catalog(catalog.clone()));
        self.shared.catalog = Some(catalog);
    }

    pub fn set_language(&mut self, language: Option<Language>, now: Moment) {
        self.shared.language = language;
        for id in self.ids(|_| true) {
            self.handle(id, now, Input::Configure(self.config(self.slots[&id].device)));
        }
    }

    pub fn pause(&mut self, is_paused: bool, now: Moment) {
        self.paused_at = is_paused.then_some(now);
        self.has_news = true;
    }

    pub fn board(&self) -> Board {
        let stations = self.slots.iter().map(|(&id, slot)| BoardRow::of(id, slot));
        Board { stations: stations.collect(), is_paused: self.paused_at.is_some() }
    }

    /// The names of those who are connected and in a game that has begun.
    pub fn playing(&self) -> Vec<Name> {
        let has_begun = |slot: &StationSlot| {
            slot.station.console().game().is_some_and(|(_, status)| status.phase.has_begun())
        };
        let playing =
            self.slots.values().filter(|slot| slot.connections > 0 && slot.is_busy() && has_begun(slot));
        playing
            .map(|slot| slot.claim.as_ref().map_or_else(Name::guest, |claim| claim.player.name.clone()))
            .collect()
    }

    /// Runs one station. If that panics, it alone starts afresh, with its player and its settings.
    pub(super) fn guarded(
        &mut self,
        id: StationId,
        now: Moment,
        work: impl FnOnce(&mut Station<OwnEnvironment>),
    ) {
        let Some(slot) = self.slots.get_mut(&id) else { return };
        let device = slot.device;
        if catch_unwind(AssertUnwindSafe(|| work(&mut slot.station))).is_err() {
            log::error!("a browser's own console faulted, and has started afresh");
            let mut environment = std::mem::take(&mut slot.station.environment);
            environment.activity = Default::default();
            let station = self.start_console(device, environment, now);
            self.slots.entry(id).and_modify(|slot| slot.restart(station, now));
        }
        let Some(slot) = self.slots.get_mut(&id) else { return };
        let environment = &mut slot.station.environment;
        self.has_news |= std::mem::take(&mut environment.has_news);
        for mut change in environment.changes.drain(..) {
            if let Change::Finish(game) = &mut change {
                game.ticket |= id << TICKET_BITS;
            }
            self.changes.push(change);
        }
        let chosen = environment.chosen.take();
        if let Some(options) = environment.guest_options.take()
            && device.is_lasting
        {
            self.browsers.edit(device.id).guest_options = options;
            self.save_by(now);
        }
        if let Some(player) = chosen {
            self.seat(id, Some(player), now);
        }
    }

    /// A pause waits for pupils who have yet to join, but one that nobody ended must not meet the next class.
    fn pause_ends_at(&self) -> Option<Moment> {
        if self.slots.is_empty() { self.paused_at.map(|since| since + KEPT_FOR) } else { None }
    }

    /// When the room is full, a station makes way that nobody is at and that has no game: one with no
    /// name if possible, and otherwise the one that was left first, whose device remembers its name.
    fn open(&mut self, device: Device, now: Moment) -> Option<StationId> {
        if self.slots.len() >= MAX_STATIONS {
            let spare = self.slots.iter().filter(|(_, slot)| slot.connections == 0 && !slot.is_busy());
            let (&id, _) = spare.min_by_key(|(_, slot)| (slot.claim.is_some(), slot.left_at))?;
            self.slots.remove(&id);
        }
        let station = self.start_console(device, OwnEnvironment::default(), now);
        self.last_id += 1;
        self.slots.insert(self.last_id, StationSlot::new(station, device, now));
        self.recall_claim(self.last_id);
        Some(self.last_id)
    }

    fn start_console(
        &mut self,
        device: Device,
        environment: OwnEnvironment,
        now: Moment,
    ) -> Station<OwnEnvironment> {
        let console = Console::new(self.random.u64(..), self.config(device), registry(), now);
        let mut station = Station::new(console, environment, now);
        let inputs = [
            self.shared.pin_lock.clone().map(StoreEvent::PinLock).map(Input::Store),
            Some(Input::Store(StoreEvent::Preferences(self.shared.preferences.clone()))),
            Some(Input::Store(StoreEvent::Players(self.shared.players.clone()))),
            Some(Input::Store(StoreEvent::Problem(self.shared.problem))),
            Some(Input::Store(StoreEvent::Today(self.shared.today))),
            self.shared.catalog.clone().map(Input::Catalog),
            self.browsers.get(device.id).map(|browser| Input::GuestOptions(browser.guest_options.clone())),
        ];
        for input in inputs.into_iter().flatten() {
            station.handle(now, input);
        }
        station
    }

    fn config(&self, device: Device) -> ConsoleConfig {
        ConsoleConfig { device: Some(device.id), language: self.shared.language, ..ConsoleConfig::default() }
    }

    /// A store that cannot be opened has no PIN to ask for, and nothing to show.
    fn policy(&self) -> Option<Policy> {
        match &self.shared.pin_lock {
            Some(lock) => Some(Policy::new(lock, self.shared.players.has_class_list())),
            None => self.shared.problem.map(|_| Policy::default()),
        }
    }

    fn ids(&self, is_wanted: impl Fn(&StationSlot) -> bool) -> Vec<StationId> {
        self.slots.iter().filter(|(_, slot)| is_wanted(slot)).map(|(&id, _)| id).collect()
    }

    fn save_by(&mut self, due: Moment) {
        self.save_at = Moment::earliest([self.save_at, Some(due)]);
    }

    fn tell_all(&mut self, now: Moment, input: impl Fn() -> Input) {
        for id in self.ids(|_| true) {
            self.handle(id, now, input());
        }
    }

    /// Brings every station up to date with the others.
    fn share_news(&mut self, now: Moment) {
        while std::mem::take(&mut self.has_news) {
            let claims = self.publish_summary();
            let free = Arc::new(self.free_names());
            for id in self.ids(|_| true) {
                self.update_station(id, &claims, &free, now);
                self.deliver_sent_game(id, now);
            }
        }
    }

    /// Returns the summary's claims, which keep the same allocation for as long as they are unchanged.
    fn publish_summary(&self) -> Arc<BTreeMap<DeviceId, Claim>> {
        let claims: BTreeMap<_, _> =
            self.slots.values().filter_map(|slot| Some((slot.device.id, slot.claim.clone()?))).collect();
        let published = self.summary.borrow().claims.clone();
        let claims = if claims == *published { published } else { Arc::new(claims) };
        let summary = ClassSummary {
            policy: self.policy(),
            pin: self.shared.pin_lock.as_ref().map(|lock| lock.sealed.clone()).unwrap_or_default(),
            claims: claims.clone(),
            is_busy: self.slots.values().any(StationSlot::is_busy),
        };
        self.summary.send_if_modified(|shown| std::mem::replace(shown, summary) != *shown);
        claims
    }

    fn update_station(
        &mut self,
        id: StationId,
        claims: &Arc<BTreeMap<DeviceId, Claim>>,
        free: &Arc<Vec<FreeName>>,
        now: Moment,
    ) {
        let first_person = self.slots.values().filter(|slot| slot.is_in_first_person()).count();
        let policy = self.policy();
        let Some(slot) = self.slots.get_mut(&id) else { return };
        slot.show_identity(policy, free);
        let is_slowed = slot.is_in_first_person() && first_person > MAX_AT_FULL_RATE;
        let snapshot = &slot.station.environment.snapshot;
        snapshot
            .send_if_modified(|snapshot| std::mem::replace(&mut snapshot.is_slowed, is_slowed) != is_slowed);

        let is_paused = self.paused_at.is_some();
        let is_crowded = first_person - usize::from(slot.is_in_first_person()) >= 2 * MAX_AT_FULL_RATE;
        let told = &slot.class;
        if !Arc::ptr_eq(&told.claims, claims) || told.is_paused != is_paused || told.is_crowded != is_crowded
        {
            let class = ClassState { claims: claims.clone(), is_paused, is_crowded };
            slot.class = class.clone();
            self.handle(id, now, Input::Class(class));
        }
    }
}
