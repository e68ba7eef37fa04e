//! The store's thread, so that a slow card never delays a light.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::daily::DailyBackup;
use super::engine::Message;
use crate::platform::health::Health;
use crate::records::{Change, PlayerIndex};
use crate::store::WriteQueue;
use crate::store::cartridge_dir::CartridgeDir;

const RETRY_AFTER: Duration = Duration::from_secs(10);
/// The copy trails the database by this for each megabyte begun, which bounds the wear on the card.
const COPY_AFTER: Duration = Duration::from_secs(60);
const LONGEST_COPY_AFTER: Duration = Duration::from_secs(3600);

pub enum Job {
    Change(Change),
    Reload,
    LookForCartridges,
    Free(PlayerIndex),
    Stop,
}

pub fn run(
    mut write_queue: WriteQueue,
    mut cartridge_dir: CartridgeDir,
    mut daily: DailyBackup,
    jobs: &Receiver<Job>,
    console: &Sender<Message>,
    health: &Health,
) {
    let (mut copy_due, mut work_due) = (Some(Instant::now()), Some(Instant::now()));
    let is_due = |due: Option<Instant>| due.is_some_and(|due| due <= Instant::now());
    loop {
        if is_due(work_due) {
            for event in write_queue.work() {
                let _ = console.send(Message::Report(event));
            }
            match write_queue.failure() {
                Some(error) => health.failing("scores", format_args!("not being saved: {error}")),
                None => health.working("scores", "being saved"),
            }
            work_due = write_queue.failure().map(|_| Instant::now() + RETRY_AFTER);
        }
        if let Some(catalog) = cartridge_dir.catalog_if_changed() {
            let _ = console.send(Message::Shelf(catalog));
        }
        if is_due(copy_due) && write_queue.copy_is_stale() {
            write_queue.keep_copy();
            daily.consider();
        }
        copy_due = write_queue
            .copy_is_stale()
            .then(|| copy_due.unwrap_or_else(|| Instant::now() + copy_after(&write_queue)));
        let first = match jobs
            .recv_timeout(work_due.or(copy_due).map_or(Duration::MAX, |due| due - Instant::now()))
        {
            Err(RecvTimeoutError::Disconnected) => Some(Job::Stop),
            received => received.ok(),
        };
        for job in first.into_iter().chain(jobs.try_iter()) {
            match job {
                Job::Change(change) => write_queue.submit(change),
                Job::Reload => write_queue.reload(),
                Job::LookForCartridges => continue,
                Job::Free(roll) => {
                    drop(roll);
                    continue;
                }
                Job::Stop => {
                    write_queue.work();
                    return write_queue.keep_copy();
                }
            }
            work_due = Some(Instant::now());
        }
    }
}

fn copy_after(write_queue: &WriteQueue) -> Duration {
    let bytes = write_queue.store().and_then(|store| store.bytes().ok()).unwrap_or(0);
    let megabytes = u32::try_from(bytes.div_ceil(1_000_000)).unwrap_or(u32::MAX);
    COPY_AFTER.saturating_mul(megabytes).min(LONGEST_COPY_AFTER)
}
