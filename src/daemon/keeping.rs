//! The store's thread, so that a slow card never delays a light.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::engine::Message;
use crate::health::Health;
use crate::rack::Rack;
use crate::records::Change;
use crate::store::Keeper;

const RETRY_AFTER: Duration = Duration::from_secs(10);
/// The copy trails the database by at most this, and spares the card a rewrite after every game.
const COPY_AFTER: Duration = Duration::from_secs(60);

pub enum Job {
    Change(Change),
    Reload,
    LookForCartridges,
    Stop,
}

pub fn run(
    mut keeper: Keeper,
    mut rack: Rack,
    jobs: &Receiver<Job>,
    console: &Sender<Message>,
    health: &Health,
) {
    let mut copy_due = Some(Instant::now());
    loop {
        for report in keeper.work() {
            let _ = console.send(Message::Report(report));
        }
        if let Some(shelf) = rack.shelf_if_changed() {
            let _ = console.send(Message::Shelf(shelf));
        }
        match keeper.failure() {
            Some(error) => health.failing("scores", format_args!("not being saved: {error}")),
            None => health.working("scores", "being saved"),
        }
        if copy_due.is_some_and(|due| due <= Instant::now()) {
            keeper.keep_copy();
        }
        copy_due = keeper.copy_is_stale().then(|| copy_due.unwrap_or(Instant::now() + COPY_AFTER));
        let wait = keeper.failure().map(|_| RETRY_AFTER).or(copy_due.map(|due| due - Instant::now()));
        let first = match jobs.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Err(RecvTimeoutError::Disconnected) => Some(Job::Stop),
            received => received.ok(),
        };
        for job in first.into_iter().chain(jobs.try_iter()) {
            match job {
                Job::Change(change) => keeper.submit(change),
                Job::Reload => keeper.reload(),
                Job::LookForCartridges => {}
                Job::Stop => {
                    keeper.work();
                    return keeper.keep_copy();
                }
            }
        }
    }
}
