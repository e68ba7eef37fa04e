//! The facade over every headset. One is in use at a time; it is called for as long as it is
//! chosen, and the console sees only readings and a [`Headset`](mindcade_core::devices::Headset).

mod cortex;
mod lsl;
mod lsl_search;
mod mindwave;
mod muse;
mod osc;
mod raw;
mod recorder;
mod replay;
mod serial;
mod session;
mod source;
#[cfg(test)]
mod tests;

use std::time::Duration;

use mindcade_core::text::{Text, text};
use mindcade_eeg::{CalibrationProgress, HeadsetEvent, Stamp};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

use self::session::HeadsetSession;
use self::source::HeadsetSource;
use super::Links;
use super::commands::Commands;
use crate::config::Config;
use crate::platform::clock;

/// A link that has brought no data for this long is dropped and made again.
const FIRST_DATA_WITHIN: Duration = Duration::from_secs(8);
const SILENCE: Duration = Duration::from_secs(3);
const RETRY_AFTER: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(8)];
/// Calling a headset that is off makes gamepads lag, so in play only one that has just gone is called.
const RECENTLY: Duration = Duration::from_secs(300);
/// Reception runs ahead of the classifier by at most this many packets.
const MAX_WAITING: usize = 256;

/// Why a link has ended, with the remedy, in a player's words.
type DisconnectReason = Text;

/// What a transport is given.
#[derive(Clone)]
struct TransportChannels {
    feed: mpsc::Sender<TransportEvent>,
    context_updates: watch::Receiver<TransportContext>,
}

enum TransportEvent {
    /// The link is up, and data should follow.
    Started,
    /// The link is waiting for somebody to do something.
    Waiting(Text),
    /// The link has been given up for this reason, and the transport is making another by itself.
    Dropped(DisconnectReason),
    Data(Vec<HeadsetEvent>),
    /// Data, with the source's own time for each sample or score in it.
    Stamped(Vec<HeadsetEvent>, Vec<Stamp>),
    /// The headset no longer has what a guest taught it.
    GuestForgotten,
}

/// What the transports that do more than listen need to know.
#[derive(Clone, Default, PartialEq)]
struct TransportContext {
    wearer: Option<i64>,
    /// The calibration's progress without its seconds, so that it changes once a block.
    block: Option<CalibrationProgress>,
}

impl TransportChannels {
    async fn send(&self, feed: TransportEvent) {
        let _ = self.feed.send(feed).await;
    }
}

pub async fn run(links: Links, mut commands: Commands, config: Config) {
    let configured = HeadsetSource::configured(&config);
    let mut device_store = links.device_store().subscribe();
    loop {
        // This also takes away the LSL streams that the last session listed.
        links.list(|lists| lists.configured = configured.iter().map(HeadsetSource::device).collect());
        let chosen = HeadsetSource::current(&configured, &device_store.borrow_and_update());
        let id = chosen.as_ref().map(|source| source.id.clone());
        tokio::select! {
            () = serve(&links, chosen.as_ref(), &mut commands) => {}
            _ = async { device_store.wait_for(|device_store| HeadsetSource::current(&configured, device_store).map(|source| source.id) != id).await.is_ok() } => {}
        }
        links.health().forget("headset");
        links.set_headset(None);
    }
}

/// Runs the chosen headset, or refuses every command if there is none. It never returns.
async fn serve(links: &Links, source: Option<&HeadsetSource>, commands: &mut Commands) {
    match source {
        Some(source) => run_session(links, source, commands).await,
        None => loop {
            commands.next().await.reply.send(Err(text("headset-none")));
        },
    }
}

async fn run_session(links: &Links, source: &HeadsetSource, commands: &mut Commands) {
    let context_updates = watch::Sender::default();
    let mut activity = links.watch_activity();
    let mut markers = links.watch_markers();
    let mut session = HeadsetSession::new(links.clone(), source);
    let mut pause = Duration::ZERO;
    let mut last_data = None::<Instant>;
    loop {
        let (feed, mut fed) = mpsc::channel(MAX_WAITING);
        let channels = TransportChannels { feed, context_updates: context_updates.subscribe() };
        let is_urgent = !source.is_bluetooth() || last_data.is_some_and(|at| at.elapsed() < RECENTLY);
        let mut link = Box::pin(async {
            sleep(pause).await;
            let _ = links.watch_activity().wait_for(|activity| is_urgent || !activity.is_in_play).await;
            source.stream(links, channels).await
        });
        let mut deadline = None;
        let mut has_flowed = false;
        let ending = loop {
            session.publish();
            context_updates.send_if_modified(|transport_context| {
                std::mem::replace(transport_context, session.transport_context()) != *transport_context
            });
            let session_wait = session.poll_deadline().map(|due| due - clock::now());
            let event = tokio::select! {
                biased;
                request = commands.next() => { session.handle_request(request); continue }
                done = session.next_finished_work() => { session.handle_finished_work(done); continue }
                _ = activity.changed() => { session.handle_activity(links.activity()); continue }
                Ok((at, marker)) = markers.recv() => { session.handle_marker(at, marker); continue }
                Some(event) = fed.recv() => event,
                ending = &mut link => break ending,
                () = sleep(session_wait.unwrap_or_default()), if session_wait.is_some() => {
                    // The link has just been polled, and may have found data that came in time.
                    match fed.try_recv() {
                        Ok(event) => event,
                        Err(_) => { session.handle_deadline(clock::now()); continue }
                    }
                }
                () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
                    break text("headset-silent");
                }
            };
            let mut has_data = false;
            match event {
                TransportEvent::Started => deadline = Some(Instant::now() + FIRST_DATA_WITHIN),
                TransportEvent::Waiting(words) => session.handle_disconnect(clock::now(), words),
                TransportEvent::Dropped(why) => {
                    deadline = None;
                    session.handle_disconnect(clock::now(), why);
                }
                TransportEvent::GuestForgotten => session.forget_guest(),
                TransportEvent::Data(events) => {
                    has_data = session.handle_events(clock::now(), events, Vec::new())
                }
                TransportEvent::Stamped(events, stamps) => {
                    has_data = session.handle_events(clock::now(), events, stamps)
                }
            }
            if has_data {
                deadline = Some(Instant::now() + SILENCE);
                last_data = Some(Instant::now());
                has_flowed = true;
            }
        };
        drop(link);
        session.handle_disconnect(clock::now(), ending);
        pause = if has_flowed { RETRY_AFTER[0] } else { (pause * 2).clamp(RETRY_AFTER[0], RETRY_AFTER[1]) };
    }
}
