//! Carries the console's changes to the store, and holds on to them for as long as that fails.

use std::collections::VecDeque;

use super::wall_clock::Stamp;
use super::{Folder, Repair, Result, Store, StoreError};
use crate::records::{Change, Report};

/// Weeks of play. Beyond it the oldest result is given up, so that a dead disk cannot fill memory.
const LONGEST_QUEUE: usize = 1000;

pub struct Keeper {
    /// `None` keeps everything in memory.
    folder: Option<Folder>,
    repair: Repair,
    store: Option<Store>,
    queue: VecDeque<(Change, Stamp)>,
    reports: Vec<Report>,
    failure: Option<StoreError>,
    has_reported_preferences: bool,
    has_reported_players: bool,
    players_changed: bool,
    copy_is_stale: bool,
}

impl Keeper {
    /// Nothing is opened until [`Self::work`].
    pub fn new(folder: Option<Folder>, repair: Repair) -> Self {
        Self {
            folder,
            repair,
            store: None,
            queue: VecDeque::new(),
            reports: Vec::new(),
            failure: None,
            has_reported_preferences: false,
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
            self.reports.push(Report::Dropped(lost.ticket));
        }
        self.queue.push_back((change, Stamp::now()));
    }

    /// Another process has changed the database.
    pub fn reload(&mut self) {
        (self.players_changed, self.copy_is_stale) = (true, true);
    }

    /// Writes all that it can. After a failure, the next call starts again from opening the files.
    pub fn work(&mut self) -> Vec<Report> {
        let failure = self.try_work().err();
        let trouble = failure.as_ref().map(StoreError::trouble);
        if trouble != self.failure.as_ref().map(StoreError::trouble) {
            self.reports.push(Report::Trouble(trouble));
        }
        self.failure = failure;
        std::mem::take(&mut self.reports)
    }

    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    pub fn copy_is_stale(&self) -> bool {
        self.copy_is_stale && self.store.is_some()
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
            self.reports.extend(apply(&mut store, change, *stamp)?);
            self.players_changed |= !matches!(change, Change::Prefer { .. });
            self.copy_is_stale = true;
            self.queue.pop_front();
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
            self.reports.push(Report::Recovered { from_copy: recovery.from_copy });
            self.players_changed = true;
        }
        // Only once: from then on the console's copy is ahead of the store's.
        if !self.has_reported_preferences {
            self.reports.push(Report::Preferences(store.preferences()?));
            self.has_reported_preferences = true;
        }
        if !self.has_reported_players && self.queue.is_empty() {
            self.report_players(&store)?;
        }
        Ok(store)
    }

    fn report_players(&mut self, store: &Store) -> Result<()> {
        self.reports.push(Report::Players(store.profiles()?));
        (self.has_reported_players, self.players_changed) = (true, false);
        Ok(())
    }
}

fn apply(store: &mut Store, change: &Change, stamp: Stamp) -> Result<Option<Report>> {
    let done = match change {
        Change::AddPlayer(name) => store.add_players(std::slice::from_ref(name)),
        Change::RenamePlayer { from, to } => store.rename_player(from, to),
        Change::RemovePlayer(name) => store.remove_player(name),
        Change::Prefer { key, value } => store.prefer(key, value),
        Change::Finish(finished) => {
            let report = if store.record(finished, stamp)? { Report::Saved } else { Report::Dropped };
            return Ok(Some(report(finished.ticket)));
        }
    };
    match done {
        // The command line got there first. The next list of players puts the console right.
        Ok(()) | Err(StoreError::NameTaken(_) | StoreError::NoSuchPlayer(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
