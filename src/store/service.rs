//! The daemon's only writer: one thread that commits what the console, the browsers and the links
//! ask for, in order. A slow card thus never delays a light, and no two writers can race.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use mindcade_core::console::Input;
use mindcade_core::records::{Change, Name, Pin, PlayerRef, Preference, StoreEvent};
use mindcade_core::text::text;

use super::cartridge_dir::CartridgeDir;
use super::daily::DailyBackup;
use super::files::{DataDir, Repair};
use super::restore::Unpacked;
use super::stick::Sticks;
use super::wall_clock::Timestamp;
use super::write_queue::WriteQueue;
use super::{DateOffer, PlayerEdit, Result, Store, StoreError};
use crate::class_list::{ClassListRow, Status};
use crate::config::Paths;
use crate::platform::health::Health;

const RETRY_AFTER: Duration = Duration::from_secs(10);
/// The copy trails the database by this for each megabyte begun, which bounds the wear on the card.
const COPY_AFTER: Duration = Duration::from_secs(60);
const MAX_COPY_AFTER: Duration = Duration::from_secs(3600);
/// Nothing says when the clock has been set, so it is read this often while any result waits for it.
const READ_CLOCK_EVERY: Duration = Duration::from_secs(5);
/// In every time zone, midnight falls on a quarter of an hour.
const QUARTER_HOUR_SECONDS: i64 = 900;

pub struct StoreService {
    jobs: Receiver<Job>,
    queue: WriteQueue,
    cartridges: CartridgeDir,
    daily: DailyBackup,
    health: Health,
    /// The date that the consoles were last told.
    today: Option<NaiveDate>,
}

/// A handle to the store's thread, cheap to clone. The methods that return a result wait for it, and so are
/// not for the tokio thread.
#[derive(Clone)]
pub struct StoreHandle {
    jobs: Sender<Job>,
    paths: Paths,
    sticks: Sticks,
}

enum Job {
    Change(Change),
    /// Work that runs once the changes before it have been written.
    Edit(Box<dyn FnOnce(&mut WriteQueue) + Send>),
    /// A browser's date, and the moment at which it came.
    Date(DateOffer, Timestamp),
    Reload,
    ScanCartridges,
    Stop,
}

impl StoreService {
    pub fn new(paths: &Paths, health: Health) -> (Self, StoreHandle) {
        let (sender, jobs) = mpsc::channel();
        let service = Self {
            jobs,
            queue: WriteQueue::new(Some(DataDir::new(&paths.data)), Repair::Allowed),
            cartridges: CartridgeDir::new(Some(&paths.data)),
            daily: DailyBackup::new(paths.clone(), health.clone()),
            health,
            today: None,
        };
        (service, StoreHandle { jobs: sender, paths: paths.clone(), sticks: Sticks::new(paths) })
    }

    /// The store's thread. It ends at [`StoreHandle::stop`], or with the last handle.
    /// `publish` takes snapshots, receipts and the catalog to the console.
    pub fn run(mut self, publish: impl Fn(Input)) {
        let is_due = |due: Option<Instant>| due.is_some_and(|due| due <= Instant::now());
        let mut flush_due = Some(Instant::now());
        let mut copy_due = Some(Instant::now());
        loop {
            if is_due(flush_due) {
                self.flush(&publish);
                flush_due = self.queue.failure().map(|_| Instant::now() + RETRY_AFTER);
            }
            self.learn_date(|store| store.follow_clock(Timestamp::now()), &publish);
            if let Some(catalog) = self.cartridges.catalog_if_changed() {
                publish(Input::Catalog(catalog));
            }
            if is_due(copy_due) && self.queue.copy_is_stale() {
                self.queue.keep_copy();
                self.daily.consider();
            }
            if !self.queue.copy_is_stale() {
                copy_due = None;
            } else if copy_due.is_none() {
                copy_due = Some(Instant::now() + self.copy_after());
            }
            let day_due = self.follow_day(&publish);
            let deadline = [flush_due.or(copy_due), self.clock_due(), day_due].into_iter().flatten().min();
            for job in self.next_jobs(deadline) {
                match job {
                    Job::Change(change) => self.queue.submit(change),
                    Job::Edit(edit) => {
                        self.flush(&publish);
                        edit(&mut self.queue);
                    }
                    Job::Date(offer, at) => self.learn_date(|store| store.offer_date(&offer, at), &publish),
                    Job::Reload => self.queue.reload(),
                    Job::ScanCartridges if self.queue.notice_changes() => {}
                    Job::ScanCartridges => continue,
                    Job::Stop => {
                        self.queue.flush();
                        self.queue.learn_date(|store| store.follow_clock(Timestamp::now()));
                        self.queue.keep_copy();
                        return;
                    }
                }
                flush_due = Some(Instant::now());
            }
        }
    }

    /// Waits for a job until the deadline, and takes any that are behind it too.
    fn next_jobs(&self, deadline: Option<Instant>) -> Vec<Job> {
        match self.jobs.recv_timeout(deadline.map_or(Duration::MAX, |due| due - Instant::now())) {
            Ok(first) => [first].into_iter().chain(self.jobs.try_iter()).collect(),
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => vec![Job::Stop],
        }
    }

    fn flush(&mut self, publish: impl Fn(Input)) {
        for event in self.queue.flush() {
            publish(Input::Store(event));
        }
        match self.queue.failure() {
            Some(error) => {
                self.health.failing("scores", text("part-scores-not-saved").with("cause", error.text()))
            }
            None => self.health.working("scores", "being saved"),
        }
    }

    fn learn_date(&mut self, learn: impl FnOnce(&mut Store) -> Result<bool>, publish: impl Fn(Input)) {
        if self.queue.learn_date(learn) {
            self.flush(publish);
            self.daily.consider();
        }
    }

    /// Tells the consoles of a new date, and returns when the next might begin.
    fn follow_day(&mut self, publish: impl Fn(Input)) -> Option<Instant> {
        let store = self.queue.store()?;
        let now = Timestamp::now();
        let today = store.today(now).ok()?;
        if std::mem::replace(&mut self.today, today) != today {
            publish(Input::Store(StoreEvent::Today(today)));
        }
        let seconds = store.believed_time(now).ok()??;
        let wait = QUARTER_HOUR_SECONDS - seconds.rem_euclid(QUARTER_HOUR_SECONDS);
        Some(Instant::now() + Duration::from_secs(wait.unsigned_abs()))
    }

    fn clock_due(&self) -> Option<Instant> {
        let is_awaited = self.queue.store()?.has_results_in_doubt(Timestamp::now()).ok()?;
        is_awaited.then(|| Instant::now() + READ_CLOCK_EVERY)
    }

    fn copy_after(&self) -> Duration {
        let bytes = self.queue.store().and_then(|store| store.bytes().ok()).unwrap_or(0);
        let megabytes = u32::try_from(bytes.div_ceil(1_000_000)).unwrap_or(u32::MAX);
        COPY_AFTER.saturating_mul(megabytes).min(MAX_COPY_AFTER)
    }
}

impl StoreHandle {
    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    pub fn sticks(&self) -> &Sticks {
        &self.sticks
    }

    /// Queues a change from play, which is tried again for as long as it fails.
    pub fn submit(&self, change: Change) {
        self.send(Job::Change(change));
    }

    /// Tells the store's thread that another process has changed the data.
    pub fn reload(&self) {
        self.send(Job::Reload);
    }

    pub fn scan_cartridges(&self) {
        self.send(Job::ScanCartridges);
    }

    /// Stops the store's thread. Whatever was sent before this is still written.
    pub fn stop(&self) {
        self.send(Job::Stop);
    }

    /// Has the store's thread write a file in the data folder, and does not wait.
    pub fn write_file(&self, write: impl FnOnce() + Send + 'static) {
        self.send(Job::Edit(Box::new(|queue| queue.write_files(write))));
    }

    pub fn add_players(&self, names: Vec<Name>) -> Result<()> {
        self.edit(move |store| store.add_players(&names))
    }

    /// Refuses with [`StoreError::ImportChanged`] unless each row still has its `expected` status.
    pub fn import(&self, rows: Vec<ClassListRow>, expected: Vec<Status>) -> Result<()> {
        self.edit(move |store| store.import(&rows, &expected))
    }

    pub fn edit_player(&self, player: PlayerRef, edit: PlayerEdit) -> Result<()> {
        self.edit(move |store| store.edit_player(&player, &edit))
    }

    pub fn set_group(&self, players: Vec<PlayerRef>, group: String) -> Result<()> {
        self.edit(move |store| store.set_group(&players, &group))
    }

    pub fn merge_players(&self, from: PlayerRef, into: PlayerRef) -> Result<()> {
        let folder = DataDir::new(&self.paths.data);
        self.edit(move |store| folder.merge_players(store, &from, &into))
    }

    pub fn remove_result(&self, result: i64) -> Result<()> {
        self.edit(move |store| store.remove_result(result))
    }

    pub fn move_result(&self, result: i64, to: PlayerRef) -> Result<()> {
        self.edit(move |store| store.move_result(result, &to))
    }

    /// Offers the store a browser's time and zone, and does not wait.
    pub fn offer_date(&self, offer: DateOffer) {
        self.send(Job::Date(offer, Timestamp::now()));
    }

    /// Returns the backups that still hold any of the players.
    pub fn remove_players(&self, players: Vec<PlayerRef>) -> Result<Vec<PathBuf>> {
        let folder = DataDir::new(&self.paths.data);
        self.edit(move |store| folder.remove_players(store, &players))
    }

    /// Sets the PIN, or removes it if given `None`. Returns the PIN as it is stored.
    pub fn set_pin(&self, pin: Option<Pin>) -> Result<String> {
        self.edit(move |store| store.set_pin(pin))
    }

    pub fn show_leaderboards(&self, are_shown: bool) -> Result<()> {
        self.edit(move |store| store.show_leaderboards(are_shown))
    }

    /// Changes one of a game's options, or one setting. Nothing can come between reading the others and
    /// writing them back.
    pub fn set_option(&self, owner: &'static str, key: String, value: String) -> Result<()> {
        self.edit(move |store| {
            let mut options = store.preferences()?.options(owner).clone();
            options.set(&key, &value);
            store.prefer(&Preference::Options { owner: owner.into(), options })
        })
    }

    pub fn restore(&self, unpacked: Unpacked) -> Result<()> {
        let Paths { data, config } = self.paths.clone();
        self.edit(move |store| DataDir::new(&data).restore(store, config.as_deref(), unpacked).map(drop))
    }

    pub fn restore_if_empty(&self, unpacked: Unpacked) -> Result<()> {
        let Paths { data, config } = self.paths.clone();
        self.edit(move |store| DataDir::new(&data).restore_if_empty(store, config.as_deref(), unpacked))
    }

    /// Returns the cartridge's name in the catalog, or `None` if it would replace other text and may not.
    pub fn install_cartridge(&self, name: String, text: String, may_replace: bool) -> Result<Option<String>> {
        let cartridges = CartridgeDir::new(Some(&self.paths.data));
        self.call(move |queue| {
            queue.write_files(|| {
                cartridges.install(&name, &text, may_replace).map_err(StoreError::BadCartridge)
            })
        })?
    }

    fn edit<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&mut Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.call(|queue| queue.edit(edit))?
    }

    fn call<T: Send + 'static>(&self, work: impl FnOnce(&mut WriteQueue) -> T + Send + 'static) -> Result<T> {
        let (reply, answer) = mpsc::channel();
        self.send(Job::Edit(Box::new(move |queue| {
            let _ = reply.send(work(queue));
        })));
        answer.recv().map_err(|_| StoreError::Stopped)
    }

    /// A store that has stopped is noticed by the supervisor, not by those who write to it.
    fn send(&self, job: Job) {
        let _ = self.jobs.send(job);
    }
}
