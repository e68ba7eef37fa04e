//! The console's copy of what is stored. A change applies here at once and is queued for the store,
//! so menus never wait for a disk and keep working when it fails.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use super::settings::{self, Settings};
use crate::controls::Reading;
use crate::devices::{DeviceCommand, Devices};
use crate::games::{Catalog, Options};
use crate::records::{
    Change, FinishedGame, Name, Pin, PinError, PinTries, PlayerIndex, PlayerResult, Profile, Replay,
    StoreEvent, StoreProblem,
};
use crate::time::Moment;

/// How the keys of preferences that hold options begin.
pub const OPTIONS: &str = "options.";

const PRESSED: &str = "pressed";

/// How to join from a browser.
#[derive(Clone, Debug, PartialEq)]
pub struct JoinInfo {
    pub address: String,
    /// The same by number, for phones that cannot find a `.local` name.
    pub numeric: Option<String>,
    pub code: Option<String>,
}

pub struct Ledger {
    players: PlayerIndex,
    /// The roll that the store's latest replaced.
    pub spent_roll: Option<PlayerIndex>,
    /// Lasts until the console is switched off.
    guest: Profile,
    preferences: BTreeMap<String, String>,
    /// Parsed once, since they are read at every redraw.
    options: BTreeMap<String, Options>,
    /// Turned into text only when polled, which is after the lights have been seen to.
    changed_options: BTreeSet<&'static str>,
    changes: VecDeque<Change>,
    tickets: u64,
    pin_tries: PinTries,
    commands: VecDeque<DeviceCommand>,
    /// Whether the store has said what they are.
    pub has_preferences: bool,
    pub devices: Devices,
    pub reading: Option<Reading>,
    /// Of a calibration.
    pub block_began: Moment,
    pub catalog: Catalog,
    pub problem: Option<StoreProblem>,
    pub join_info: Option<JoinInfo>,
    pub banner: Option<String>,
}

impl Default for Ledger {
    fn default() -> Self {
        Self {
            players: PlayerIndex::default(),
            spent_roll: None,
            guest: Profile::new(Name::guest()),
            preferences: BTreeMap::new(),
            options: BTreeMap::new(),
            changed_options: BTreeSet::new(),
            changes: VecDeque::new(),
            tickets: 0,
            pin_tries: PinTries::default(),
            commands: VecDeque::new(),
            has_preferences: false,
            devices: Devices::default(),
            reading: None,
            block_began: Moment::ZERO,
            catalog: Catalog::default(),
            problem: None,
            join_info: None,
            banner: None,
        }
    }
}

impl Ledger {
    pub fn poll_change(&mut self) -> Option<Change> {
        while let Some(of) = self.changed_options.pop_first() {
            self.prefer([OPTIONS, of].concat(), serde_json::to_string(self.options(of)).unwrap_or_default());
        }
        self.changes.pop_front()
    }

    pub fn command(&mut self, command: DeviceCommand) {
        // Where there are no links, nobody collects them.
        const MOST_WAITING: usize = 16;
        self.commands.truncate(MOST_WAITING);
        self.commands.push_back(command);
    }

    pub fn poll_command(&mut self) -> Option<DeviceCommand> {
        self.commands.pop_front()
    }

    pub fn was_ever_pressed(&self) -> bool {
        self.preferences.contains_key(PRESSED)
    }

    pub fn note_press(&mut self) {
        if !self.was_ever_pressed() {
            self.prefer(PRESSED.into(), "yes".into());
        }
    }

    pub fn handle_store_event(&mut self, event: StoreEvent) {
        match event {
            StoreEvent::Players(players) => {
                self.spent_roll = Some(std::mem::replace(&mut self.players, players))
            }
            StoreEvent::Preferences(preferences) => {
                let parsed = |(key, json): (&String, &String)| {
                    Some((key.strip_prefix(OPTIONS)?.into(), serde_json::from_str(json).ok()?))
                };
                self.options = preferences.iter().filter_map(parsed).collect();
                (self.preferences, self.has_preferences) = (preferences, true);
            }
            StoreEvent::Trouble(problem) => self.problem = problem,
            StoreEvent::Saved(_)
            | StoreEvent::Dropped(_)
            | StoreEvent::StillInBackups(_)
            | StoreEvent::Recovered { .. } => {}
        }
    }

    pub fn players(&self) -> &PlayerIndex {
        &self.players
    }

    /// Guest first, then every player.
    pub fn everyone(&self) -> impl Iterator<Item = &Profile> {
        std::iter::once(&self.guest).chain(self.players.iter())
    }

    pub fn profile(&self, name: &Name) -> Option<&Profile> {
        if name.is_guest() {
            Some(&self.guest)
        } else {
            self.place(name).ok().map(|place| &self.players[place])
        }
    }

    pub fn best(&self, name: &Name, game: &str, mode: &str) -> Option<i64> {
        Some(self.profile(name)?.tally(game, mode)?.best)
    }

    /// The best that anybody has done.
    pub fn record(&self, game: &str, mode: &str) -> Option<i64> {
        self.everyone().filter_map(|profile| Some(profile.tally(game, mode)?.best)).max()
    }

    pub fn add_player(&mut self, name: Name) {
        if let Err(place) = self.place(&name)
            && !name.is_guest()
        {
            self.players.edit().insert(place, Profile::new(name.clone()));
            self.changes.push_back(Change::AddPlayer(name));
        }
    }

    pub fn rename_player(&mut self, from: &Name, to: Name) {
        let Ok(place) = self.place(from) else { return };
        let seats: Vec<_> = (0..2).filter(|&seat| self.seated(seat) == *from).collect();
        self.players.edit()[place].name = to.clone();
        self.players.edit().sort_by(|a, b| a.name.cmp(&b.name));
        self.changes.push_back(Change::RenamePlayer { from: from.clone(), to: to.clone() });
        seats.into_iter().for_each(|seat| self.seat(seat, &to));
    }

    pub fn remove_player(&mut self, name: &Name) {
        if let Ok(place) = self.place(name) {
            self.players.edit().remove(place);
            self.changes.push_back(Change::RemovePlayer(name.clone()));
        }
    }

    /// Counts a finished game. Returns the ticket that the store will answer, unless only guests played.
    pub fn finish(
        &mut self,
        game: &'static str,
        mode: &str,
        duration: Duration,
        mut rows: Vec<PlayerResult>,
        replay: Option<Replay>,
    ) -> Option<u64> {
        for PlayerResult { player, outcome, .. } in &rows {
            let profile = match self.place(player) {
                Ok(place) => &mut self.players.edit()[place],
                Err(_) if player.is_guest() => &mut self.guest,
                Err(_) => continue,
            };
            profile.tally_mut(game, mode).count(outcome);
            profile.memos.extend(outcome.memo.clone().map(|memo| (game.to_owned(), memo)));
        }
        rows.retain(|row| !row.player.is_guest());
        (!rows.is_empty()).then(|| {
            self.tickets += 1;
            let finished =
                FinishedGame { ticket: self.tickets, game, mode: mode.to_owned(), duration, rows, replay };
            self.changes.push_back(Change::Finish(finished));
            self.tickets
        })
    }

    /// Who sat here last.
    pub fn seated(&self, seat: usize) -> Name {
        let remembered = self.preferences.get(&Change::seat_key(seat)).map(|name| Name::trusted(name));
        remembered.and_then(|name| self.profile(&name)).unwrap_or(&self.guest).name.clone()
    }

    pub fn seat(&mut self, seat: usize, name: &Name) {
        self.prefer(Change::seat_key(seat), name.to_string());
    }

    /// What was last chosen for a game, or for the settings.
    pub fn options(&self, of: &str) -> &Options {
        self.options.get(of).unwrap_or(Options::NONE)
    }

    /// Whatever is changed through this is remembered.
    pub fn options_mut(&mut self, of: &'static str) -> &mut Options {
        self.changed_options.insert(of);
        self.options.entry(of.into()).or_default()
    }

    pub fn settings(&self) -> Settings {
        Settings::from_options(self.options(settings::KEY))
    }

    pub fn has_pin(&self) -> bool {
        !self.sealed_pin().is_empty()
    }

    pub fn try_pin(&mut self, guess: Pin, now: Moment) -> Result<(), PinError> {
        let sealed = self.sealed_pin().to_owned();
        self.pin_tries.judge(guess, &sealed, now)
    }

    fn sealed_pin(&self) -> &str {
        self.preferences.get(Pin::KEY).map_or("", String::as_str)
    }

    fn prefer(&mut self, key: String, value: String) {
        if self.preferences.insert(key.clone(), value.clone()).as_ref() != Some(&value) {
            self.changes.push_back(Change::Prefer { key, value });
        }
    }

    fn place(&self, name: &Name) -> Result<usize, usize> {
        self.players.binary_search_by(|profile| profile.name.cmp(name))
    }
}
