//! The facade over every headset. One is in use at a time; it is called for as long as it is
//! chosen, and the console sees only readings and a [`Headset`](crate::devices::Headset).

mod cortex;
mod mindwave;
mod muse;
mod recorder;
mod replay;
mod scope;
mod serial;
mod source;
mod wearing;

use std::time::Duration;

use tokio::sync::{broadcast, mpsc, watch};
use tokio::time::{Instant, sleep_until};

pub use scope::Scope;

use self::source::Choice;
use self::wearing::Wearing;
use super::{Links, next_order};
use crate::config::Config;
use crate::devices::Order;
use crate::eeg::{Heard, Progress};

/// A link that has brought no data for this long is dropped and made again.
const FIRST_DATA_WITHIN: Duration = Duration::from_secs(8);
const SILENCE: Duration = Duration::from_secs(3);
const RETRY_AFTER: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(8)];
/// Calling a headset that is off makes gamepads lag, so in play only one that has just gone is called.
const RECENTLY: Duration = Duration::from_secs(300);
/// Reception runs ahead of the classifier by at most this many packets.
const MOST_WAITING: usize = 256;

/// Why a link has ended, with the remedy, in a player's words.
type Ending = String;

/// What a transport is given.
#[derive(Clone)]
struct Outlet {
    feed: mpsc::Sender<Feed>,
    wishes: watch::Receiver<Wish>,
}

enum Feed {
    /// Data should follow.
    Started,
    /// It is waiting for somebody to do something.
    Waiting(&'static str),
    Heard(Vec<Heard>),
    /// The headset no longer has what a guest taught it.
    GuestForgotten,
}

/// What the transports that do more than listen need to know.
#[derive(Clone, Default, PartialEq)]
struct Wish {
    wearer: Option<i64>,
    /// Without its seconds, so that it changes once a block.
    block: Option<Progress>,
}

impl Outlet {
    async fn send(&self, feed: Feed) {
        let _ = self.feed.send(feed).await;
    }
}

pub async fn run(links: Links, mut orders: broadcast::Receiver<Order>, config: Config) {
    let (configured, mut memory) = (Choice::configured(&config), links.0.memory.subscribe());
    links.list(|lists| lists.configured = configured.iter().map(Choice::device).collect());
    loop {
        let chosen = Choice::current(&configured, &memory.borrow_and_update());
        let id = chosen.as_ref().map(|choice| choice.id.clone());
        orders = orders.resubscribe();
        tokio::select! {
            Some(()) = async { wear(&links, chosen.as_ref()?, &mut orders).await } => {}
            _ = async { memory.wait_for(|memory| Choice::current(&configured, memory).map(|choice| choice.id) != id).await.is_ok() } => {}
        }
        links.0.health.forget("headset");
        links.set_headset(None);
    }
}

async fn wear(links: &Links, choice: &Choice, orders: &mut broadcast::Receiver<Order>) -> Option<()> {
    let (wishes, mut context) = (watch::Sender::default(), links.0.context.subscribe());
    let mut wearing = Wearing::new(links.clone(), choice);
    let (mut pause, mut last_data) = (Duration::ZERO, None::<Instant>);
    loop {
        let (feed, mut fed) = mpsc::channel(MOST_WAITING);
        let outlet = Outlet { feed, wishes: wishes.subscribe() };
        let is_urgent = !choice.is_bluetooth() || last_data.is_some_and(|at| at.elapsed() < RECENTLY);
        let mut link = Box::pin(async {
            tokio::time::sleep(pause).await;
            let _ = links.0.context.subscribe().wait_for(|context| is_urgent || !context.is_in_play).await;
            choice.stream(links, outlet).await
        });
        let (mut deadline, mut has_flowed) = (None, false);
        let ending = loop {
            wearing.publish();
            wishes.send_if_modified(|wish| std::mem::replace(wish, wearing.wish()) != *wish);
            tokio::select! {
                biased;
                order = next_order(orders) => wearing.obey(order),
                _ = context.changed() => wearing.follow(links.context()),
                Some(feed) = fed.recv() => match feed {
                    Feed::Started => deadline = Some(Instant::now() + FIRST_DATA_WITHIN),
                    Feed::Waiting(words) => wearing.handle_ending(words.into()),
                    Feed::GuestForgotten => wearing.forget_guest(),
                    Feed::Heard(heard) => {
                        if wearing.hear(&heard) {
                            (deadline, last_data, has_flowed) = (Some(Instant::now() + SILENCE), Some(Instant::now()), true);
                        }
                    }
                },
                ending = &mut link => break ending,
                () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
                    break "It is sending nothing. Check that it is on, charged and near.".into();
                }
            }
        };
        drop(link);
        wearing.handle_ending(ending);
        pause = if has_flowed { RETRY_AFTER[0] } else { (pause * 2).clamp(RETRY_AFTER[0], RETRY_AFTER[1]) };
    }
}
