//! Carries the console's changes to the database, and holds on to them for as long as that fails.
//! It also keeps the snapshot of players in step.

use std::collections::VecDeque;
use std::sync::Arc;

use mindcade_core::records::{Change, PinLock, PlayerIndex, Preferences, Replay, StoreEvent};

use super::backups::lost_scores_advice;
use super::files::{DataDir, Repair};
use super::wall_clock::Timestamp;
use super::{Result, Store, StoreError, players};

/// This is weeks of play. Beyond it the oldest result is given up, so that a dead disk cannot fill memory.
const MAX_QUEUED_CHANGES: usize = 1000;
/// A replay can be a thousand times the size of its result, so the queued ones have a limit of their own. This
/// much memory prints as more than the database keeps.
const MAX_QUEUED_REPLAY_BYTES: usize = 16 << 20;

pub struct WriteQueue {
    /// With no folder, everything is kept in memory.
    folder: Option<DataDir>,
    repair: Repair,
    store: Option<Store>,
    queue: VecDeque<(Change, Timestamp)>,
    events: Vec<StoreEvent>,
    failure: Option<StoreError>,
    /// The preferences and the PIN as the console has them, once it does.
    preferences: Option<Preferences>,
    pin_lock: Option<PinLock>,
    /// Whether something other than the queue may have changed the preferences or the PIN.
    preferences_are_stale: bool,
    /// The players as the database has them. This is `None` until they have been read afresh.
    players: Option<PlayerIndex>,
    /// The database's `data_version` when the players were read.
    data_version: i64,
    players_changed: bool,
    /// The last two snapshots. Holding the older one means that it is never the console that has to
    /// free thousands of players.
    published: VecDeque<Arc<PlayerIndex>>,
    copy_is_stale: bool,
}

impl WriteQueue {
    /// Nothing is opened until [`Self::flush`].
    pub fn new(folder: Option<DataDir>, repair: Repair) -> Self {
        Self {
            folder,
            repair,
            store: None,
            queue: VecDeque::new(),
            events: Vec::new(),
            failure: None,
            preferences: None,
            pin_lock: None,
            preferences_are_stale: false,
            players: None,
            data_version: 0,
            players_changed: true,
            published: VecDeque::new(),
            copy_is_stale: true,
        }
    }

    pub fn submit(&mut self, change: Change) {
        if let Change::Prefer(preference) = &change {
            self.queue.retain(
                |(queued, _)| !matches!(queued, Change::Prefer(earlier) if preference.replaces(earlier)),
            );
        }
        if let Change::ReadHistory(_) = &change {
            self.queue.retain(|(queued, _)| *queued != change);
        }
        let oldest_result = self.queue.iter().position(|(queued, _)| matches!(queued, Change::Finish(_)));
        if self.queue.len() >= MAX_QUEUED_CHANGES
            && let Some((Change::Finish(lost), _)) = self.queue.remove(oldest_result.unwrap_or(0))
        {
            self.events.push(StoreEvent::Dropped(lost.ticket));
        }
        self.queue.push_back((change, Timestamp::now()));
        self.shed_replays();
    }

    /// Gives up the largest of the queued replays until the rest fit. Their results stay.
    fn shed_replays(&mut self) {
        let results = self.queue.iter_mut().filter_map(|(change, _)| match change {
            Change::Finish(finished) => Some(&mut finished.replay),
            _ => None,
        });
        let mut replays: Vec<_> =
            results.map(|replay| (replay.as_ref().map_or(0, Replay::bytes), replay)).collect();
        replays.sort_by_key(|(bytes, _)| *bytes);
        let mut total = 0;
        for (bytes, replay) in replays {
            total += bytes;
            if total > MAX_QUEUED_REPLAY_BYTES {
                *replay = None;
            }
        }
    }

    /// Notes that something other than the queue has changed the database.
    pub fn reload(&mut self) {
        self.players = None;
        self.players_changed = true;
        self.preferences_are_stale = true;
        self.copy_is_stale = true;
    }

    /// Makes a change that somebody is waiting for. If it fails it is not tried again.
    pub(super) fn edit<T>(&mut self, edit: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let store = self.take_store()?;
        self.reload();
        self.store.insert(store).locked(edit)
    }

    /// Runs `learn`, which returns whether it has changed any date, and returns that too. Nobody waits for it,
    /// and a failure only leaves results undated.
    pub(super) fn learn_date(&mut self, learn: impl FnOnce(&mut Store) -> Result<bool>) -> bool {
        let Some(store) = &mut self.store else { return false };
        let is_news = learn(store).unwrap_or_else(|error| {
            log::warn!("the date was not kept: {error}");
            false
        });
        self.copy_is_stale |= is_news;
        // A snapshot is what tells an open page to read the dates again.
        self.players_changed |= is_news;
        is_news
    }

    /// Runs `write` with the folder locked, so that no restore comes between. Files are still written if the
    /// database cannot be.
    pub(super) fn write_files<T>(&mut self, write: impl FnOnce() -> T) -> T {
        let _lock = self.folder.as_ref().and_then(|folder| folder.lock_files().ok());
        write()
    }

    /// Reloads if another program has changed the data and not said so, as when it was killed.
    /// Returns whether there is now something to flush.
    pub(super) fn notice_changes(&mut self) -> bool {
        let is_behind = self.store.as_ref().is_some_and(|store| {
            store.has_moved() || store.data_version().is_ok_and(|version| version != self.data_version)
        });
        if is_behind {
            self.reload();
        }
        is_behind
    }

    /// Writes every queued change that it can. After a failure, the next call starts again from opening the
    /// files.
    pub fn flush(&mut self) -> Vec<StoreEvent> {
        let failure = self.try_flush().err();
        let problem = failure.as_ref().map(StoreError::problem);
        if problem != self.failure.as_ref().map(StoreError::problem) {
            self.events.push(StoreEvent::Problem(problem));
        }
        self.failure = failure;
        std::mem::take(&mut self.events)
    }

    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    pub fn copy_is_stale(&self) -> bool {
        self.copy_is_stale && self.store.is_some()
    }

    /// The open store, or `None` while it is failing.
    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    pub fn keep_copy(&mut self) {
        if let (Some(folder), Some(store), true) = (&self.folder, &mut self.store, self.copy_is_stale) {
            self.copy_is_stale = false;
            if let Err(error) = folder.keep_copy(store) {
                log::warn!("no fresh copy of the database was made: {error}");
                // Opening a damaged database again is what repairs it.
                self.store.take_if(|_| matches!(error, StoreError::Damaged));
            }
        }
    }

    fn try_flush(&mut self) -> Result<()> {
        let mut store = self.take_store()?;
        store.locked(|store| self.write_changes(store))?;
        if self.preferences_are_stale || store.data_version()? != self.data_version {
            self.publish_preferences(&store)?;
        }
        if self.players_changed {
            self.publish_players(&mut store)?;
        }
        self.store = Some(store);
        Ok(())
    }

    fn write_changes(&mut self, store: &mut Store) -> Result<()> {
        while let Some((change, stamp)) = self.queue.pop_front() {
            match self.apply(store, &change, stamp) {
                Ok(()) => {}
                // Somebody else got there first. The next snapshot puts the console right.
                Err(StoreError::NameTaken(_) | StoreError::NoSuchPlayer(_)) => {}
                Err(error) => {
                    self.queue.push_front((change, stamp));
                    return Err(error);
                }
            }
            self.players_changed |=
                !matches!(change, Change::Prefer(_) | Change::SetPin(_) | Change::ReadHistory(_));
            self.copy_is_stale |= !matches!(change, Change::ReadHistory(_));
        }
        Ok(())
    }

    /// Writes one change. An error means that nothing was written.
    fn apply(&mut self, store: &mut Store, change: &Change, stamp: Timestamp) -> Result<()> {
        match change {
            Change::AddPlayer(name) => {
                store.add_players(std::slice::from_ref(name))?;
                match players::require(&store.connection, name) {
                    Ok((id, _)) => self.refresh_player(store, id),
                    Err(_) => self.players = None,
                }
            }
            Change::RenamePlayer { player, to } => {
                let (id, old_name) = store.rename_player(player, to)?;
                if let Some(players) = &mut self.players {
                    players.remove(&old_name);
                }
                self.refresh_player(store, id);
            }
            Change::RemovePlayer(player) => {
                let players = std::slice::from_ref(player);
                let holding = match &self.folder {
                    Some(folder) => folder.remove_players(store, players)?.len(),
                    None => store.remove_players(players, |_| Ok(())).map(|_| 0)?,
                };
                if holding > 0 {
                    self.events.push(StoreEvent::StillInBackups(holding));
                }
                self.players = None;
            }
            Change::SetPin(sealed) => {
                store.set_sealed_pin(sealed)?;
                if let Some(lock) = &mut self.pin_lock {
                    lock.sealed.clone_from(sealed);
                }
            }
            Change::Prefer(preference) => {
                store.prefer(preference)?;
                if let Some(preferences) = &mut self.preferences {
                    preferences.apply(preference);
                }
            }
            Change::ReadHistory(player) => {
                self.events.push(StoreEvent::History(store.history(player)?.into()))
            }
            Change::Remember { player, game, memo } => {
                let id = store.remember(player, game, memo)?;
                self.refresh_player(store, id);
            }
            Change::Finish(finished) => {
                let (players, results): (Vec<_>, Vec<_>) = store.record(finished, stamp)?.into_iter().unzip();
                let ticket = finished.ticket;
                let is_dropped = results.is_empty();
                self.events.push(if is_dropped {
                    StoreEvent::Dropped(ticket)
                } else {
                    StoreEvent::Saved { ticket, results }
                });
                for id in players {
                    self.refresh_player(store, id);
                }
            }
        }
        Ok(())
    }

    /// Reads one profile again. If that fails, all of them will be.
    fn refresh_player(&mut self, store: &Store, id: i64) {
        match (&mut self.players, store.profile(id)) {
            (Some(players), Ok(Some(profile))) => players.insert(profile),
            _ => self.players = None,
        }
    }

    fn take_store(&mut self) -> Result<Store> {
        if let Some(mut store) = self.store.take() {
            let Some(folder) = &self.folder else { return Ok(store) };
            if !store.has_moved() {
                return Ok(store);
            }
            if let Err(error) = folder.rescue(&mut store) {
                // This connection may be all that is left of the data.
                if !matches!(error, StoreError::Damaged) {
                    self.store = Some(store);
                }
                return Err(error);
            }
            self.reload();
        }
        let (mut store, recovery) = match &self.folder {
            Some(folder) => folder.open(self.repair)?,
            None => (Store::in_memory()?, None),
        };
        // A `data_version` means nothing to another connection.
        self.players = None;
        if let Some(recovery) = recovery {
            log::warn!("{recovery}");
            self.events.push(StoreEvent::Recovered(recovery.source));
            self.reload();
        }
        if let Some(folder) = &self.folder
            && self.published.is_empty()
            && let Some(backup) = folder.backup_of_lost_scores(&store)?
        {
            log::warn!("{}", lost_scores_advice(&backup));
            self.events.push(StoreEvent::ScoresInBackup);
        }
        if self.preferences.is_none() {
            self.publish_preferences(&store)?;
        }
        // Even a database that cannot be written has players to show.
        if self.published.is_empty() && self.queue.is_empty() {
            self.publish_players(&mut store)?;
        }
        Ok(store)
    }

    /// Publishes the PIN and the preferences only if somebody else has changed them, since
    /// the console's copy may be ahead of the store's.
    fn publish_preferences(&mut self, store: &Store) -> Result<()> {
        let lock = store.pin_lock()?;
        if self.pin_lock.replace(lock.clone()).as_ref() != Some(&lock) {
            self.events.push(StoreEvent::PinLock(lock));
        }
        let stored = store.preferences()?;
        if self.preferences.replace(stored.clone()).as_ref() != Some(&stored) {
            self.events.push(StoreEvent::Preferences(stored));
        }
        self.preferences_are_stale = false;
        Ok(())
    }

    fn publish_players(&mut self, store: &mut Store) -> Result<()> {
        let data_version = store.data_version()?;
        let players = match self.players.take() {
            Some(players) if data_version == self.data_version => players,
            _ => {
                // Where nothing can be written, each animal follows from its player's name.
                let _ = store.deal_looks();
                store.profiles()?
            }
        };
        self.data_version = data_version;
        let snapshot = Arc::new(self.players.insert(players).clone());
        self.published.truncate(1);
        self.published.push_front(snapshot.clone());
        self.events.push(StoreEvent::Players(snapshot));
        self.players_changed = false;
        Ok(())
    }
}

#[cfg(test)]
mod tests;
