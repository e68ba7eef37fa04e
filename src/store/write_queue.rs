//! Carries the console's changes to the store, and holds on to them for as long as that fails.

use std::collections::{BTreeMap, VecDeque};

use super::wall_clock::Timestamp;
use super::{DataDir, Repair, Result, Store, StoreError};
use crate::records::{Change, Name, StoreEvent};

/// Weeks of play. Beyond it the oldest result is given up, so that a dead disk cannot fill memory.
const LONGEST_QUEUE: usize = 1000;
/// A tape can be a thousand times the size of its result.
const MOST_QUEUED_REPLAYS: usize = 8;

pub struct WriteQueue {
    /// `None` keeps everything in memory.
    folder: Option<DataDir>,
    repair: Repair,
    store: Option<Store>,
    queue: VecDeque<(Change, Timestamp)>,
    events: Vec<StoreEvent>,
    failure: Option<StoreError>,
    /// As the console has them, once it does.
    preferences: Option<BTreeMap<String, String>>,
    is_reloading: bool,
    has_reported_players: bool,
    players_changed: bool,
    copy_is_stale: bool,
}

impl WriteQueue {
    /// Nothing is opened until [`Self::work`].
    pub fn new(folder: Option<DataDir>, repair: Repair) -> Self {
        Self {
            folder,
            repair,
            store: None,
            queue: VecDeque::new(),
            events: Vec::new(),
            failure: None,
            preferences: None,
            is_reloading: false,
            has_reported_players: false,
            players_changed: true,
            copy_is_stale: true,
        }
    }

    pub fn submit(&mut self, change: Change) {
        if let Change::Prefer { key, .. } = &change {
            self.queue.retain(
                |(queued, _)| !matches!(queued, Change::Prefer { key: earlier, .. } if earlier == key),
            );
        }
        let oldest_result = self.queue.iter().position(|(queued, _)| matches!(queued, Change::Finish(_)));
        if self.queue.len() >= LONGEST_QUEUE
            && let Some((Change::Finish(lost), _)) = self.queue.remove(oldest_result.unwrap_or(0))
        {
            self.events.push(StoreEvent::Dropped(lost.ticket));
        }
        self.queue.push_back((change, Timestamp::now()));
        if let Some((Change::Finish(finished), _)) = self.queue.iter_mut().nth_back(MOST_QUEUED_REPLAYS) {
            finished.replay = None;
        }
    }

    /// Another process has changed the database.
    pub fn reload(&mut self) {
        (self.is_reloading, self.players_changed, self.copy_is_stale) = (true, true, true);
    }

    /// Writes all that it can. After a failure, the next call starts again from opening the files.
    pub fn work(&mut self) -> Vec<StoreEvent> {
        let failure = self.try_work().err();
        let problem = failure.as_ref().map(StoreError::problem);
        if problem != self.failure.as_ref().map(StoreError::problem) {
            self.events.push(StoreEvent::Trouble(problem));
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

    /// `None` while it is failing.
    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    pub fn keep_copy(&mut self) {
        if let (Some(folder), Some(store), true) = (&self.folder, &self.store, self.copy_is_stale) {
            self.copy_is_stale = false;
            if let Err(error) = folder.keep_copy(store) {
                log::warn!("no fresh copy of the database was made: {error}");
            }
        }
    }

    fn try_work(&mut self) -> Result<()> {
        let mut store = self.store.take().map_or_else(|| self.open(), Ok)?;
        if store.is_read_only() {
            return Err(StoreError::ReadOnly);
        }
        while let Some((change, stamp)) = self.queue.front() {
            self.events.extend(apply(&mut store, self.folder.as_ref(), change, *stamp)?);
            if let (Change::Prefer { key, value }, Some(preferences)) = (change, &mut self.preferences) {
                preferences.insert(key.clone(), value.clone());
            }
            self.players_changed |= !matches!(change, Change::Prefer { .. });
            self.copy_is_stale = true;
            self.queue.pop_front();
        }
        if self.is_reloading {
            self.report_preferences(&store)?;
            self.is_reloading = false;
        }
        if self.players_changed {
            self.report_players(&store)?;
        }
        self.store = Some(store);
        Ok(())
    }

    fn open(&mut self) -> Result<Store> {
        let (store, recovery) = match &self.folder {
            Some(folder) => folder.open(self.repair)?,
            None => (Store::in_memory()?, None),
        };
        if let Some(recovery) = recovery {
            log::warn!("{recovery}");
            self.events.push(StoreEvent::Recovered { from_copy: recovery.from_copy });
            self.players_changed = true;
        }
        if self.preferences.is_none() {
            self.report_preferences(&store)?;
        }
        if !self.has_reported_players && self.queue.is_empty() {
            self.report_players(&store)?;
        }
        Ok(store)
    }

    /// Only if somebody else has changed them, since the console's copy may be ahead of the store's.
    fn report_preferences(&mut self, store: &Store) -> Result<()> {
        let stored = store.preferences()?;
        if self.preferences.replace(stored.clone()).as_ref() != Some(&stored) {
            self.events.push(StoreEvent::Preferences(stored));
        }
        Ok(())
    }

    fn report_players(&mut self, store: &Store) -> Result<()> {
        self.events.push(StoreEvent::Players(store.profiles()?));
        (self.has_reported_players, self.players_changed) = (true, false);
        Ok(())
    }
}

fn apply(
    store: &mut Store,
    folder: Option<&DataDir>,
    change: &Change,
    stamp: Timestamp,
) -> Result<Option<StoreEvent>> {
    let done = match change {
        Change::AddPlayer(name) => store.add_players(std::slice::from_ref(name)).map(|()| None),
        Change::RenamePlayer { from, to } => store.rename_player(from, to).map(|()| None),
        Change::RemovePlayer(name) => remove_player(store, folder, name),
        Change::Prefer { key, value } => store.prefer(key, value).map(|()| None),
        Change::Finish(finished) => {
            let event = if store.record(finished, stamp)? { StoreEvent::Saved } else { StoreEvent::Dropped };
            Ok(Some(event(finished.ticket)))
        }
    };
    match done {
        // The command line got there first. The next list of players puts the console right.
        Err(StoreError::NameTaken(_) | StoreError::NoSuchPlayer(_)) => Ok(None),
        done => done,
    }
}

fn remove_player(store: &mut Store, folder: Option<&DataDir>, name: &Name) -> Result<Option<StoreEvent>> {
    let Some(folder) = folder else { return store.remove_player(name).map(|_| None) };
    let holding = folder.remove_player(store, name)?.len();
    Ok((holding > 0).then_some(StoreEvent::StillInBackups(holding)))
}
