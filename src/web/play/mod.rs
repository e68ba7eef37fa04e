//! `/ws` and `/ws/own`: one browser at the room's console, or at its own. Scenes and frames go out, and presses come in.
//! As `/ws?de-AT,en` it is in the first of those languages that there is, unless the console has one set.

#[cfg(test)]
mod bad_link;
mod frames;
pub mod messages;
mod painting;
mod shared;
#[cfg(test)]
mod tests;
mod timing;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use mindcade_core::access::Action;
use mindcade_core::console::{Display, Input, PageAction, Report, Sight, SoundEvent, Stamp};
use mindcade_core::controls::{Button, Control, Key, Origin, Reach, Source, Sticks};
use mindcade_core::devices::Devices;
use mindcade_core::records::Name;
use mindcade_core::scene::Scene;
use mindcade_core::stage::Score;
use mindcade_core::text::{Language, Text, literal, text};
pub use shared::SharedByTabs;
use tokio::sync::watch;

use self::frames::FrameSender;
use self::messages::{BrowserScene, PlayMessage, PlayRequest, Shown, Viewer};
use self::painting::{Audience, Painting};
use self::timing::{Tag, Timing};
use super::join_card::JoinCard;
use super::services::Services;
use super::socket::{Disconnect, Socket, SocketEvent};
use super::visitor::Visitor;
use crate::classroom::StationLease;
use crate::console_handle::{ConsoleHandle, ConsoleSnapshot};
use crate::platform::health::Conditions;

struct Tab {
    socket: Socket,
    services: Services,
    console: ConsoleHandle,
    /// The lease is present at an own console, which has no devices and hears of none.
    lease: Option<StationLease>,
    visitor: Visitor,
    number: u64,
    /// The number of the device's tab that was last used at this console, or 0.
    last_used: Arc<AtomicU64>,
    /// Whether the console has been told that the device has gone, and nothing since.
    is_gone: bool,
    /// Whether the devices that the tab was last sent had the headset's readings in them.
    sees_headset: bool,
    painting: Painting,
    origin: Origin,
    audience: Audience,
    snapshot: watch::Receiver<ConsoleSnapshot>,
    sent_scene: Option<BrowserScene>,
    sent_score: Option<Arc<Score>>,
    frames: FrameSender,
    /// The tag of the last scene that the page was told of.
    sent_tag: Tag,
    /// What the page last said that it was showing. A program never says.
    sight: Option<Sight>,
    stamp: Option<Stamp>,
    /// What the page last said of its sound. A program never says.
    is_audible: Option<bool>,
    held: BTreeSet<Key>,
}

pub async fn serve(
    socket: Socket,
    services: Services,
    shared: &SharedByTabs,
    lease: Option<StationLease>,
    visitor: Visitor,
    language: Option<Language>,
) -> Result<(), Disconnect> {
    static TABS: AtomicU64 = AtomicU64::new(1);
    let source = Source::Browser(Reach::wireless_if(!visitor.address.is_loopback()));
    let console = lease.as_ref().map_or(&services.room, |lease| &lease.console).clone();
    console.post(Input::ScreenAdded);
    let mut tab = Tab {
        socket,
        snapshot: console.snapshot.clone(),
        console,
        number: TABS.fetch_add(1, Ordering::Relaxed),
        last_used: shared.last_used((visitor.device.id, lease.is_some())),
        is_gone: false,
        sees_headset: false,
        painting: if lease.is_some() { Painting::default() } else { shared.painting.clone() },
        origin: Origin { number: visitor.device.id, source },
        lease,
        visitor,
        sent_tag: Tag::default(),
        sight: None,
        stamp: None,
        is_audible: None,
        services,
        audience: Audience { language, ..Audience::default() },
        sent_scene: None,
        sent_score: None,
        frames: FrameSender::default(),
        held: BTreeSet::new(),
    };
    let ended = tab.run().await;
    if matches!(ended, Err(Disconnect::Broken | Disconnect::TimedOut)) && tab.speaks_for_device() {
        tab.console.post(Input::LinkLost(tab.origin));
    }
    ended
}

impl Tab {
    /// Each value is cloned out of its channel at once, since a real-time thread may be the next to write it.
    async fn run(&mut self) -> Result<(), Disconnect> {
        self.socket.send(&PlayMessage::games()).await?;
        self.socket.send(&PlayMessage::patches()).await?;
        let mut health = self.services.health.subscribe();
        let mut devices = self.services.links.devices();
        let mut join_info = self.services.join_info.clone();
        let mut identity = self.lease.as_ref().map(|lease| lease.identity.clone());
        let is_room = identity.is_none();
        if let Some(identity) = &mut identity {
            identity.mark_changed();
        }
        join_info.mark_changed();
        self.snapshot.mark_changed();
        health.mark_changed();
        devices.mark_changed();
        loop {
            tokio::select! {
                event = self.socket.next() => match event? {
                    SocketEvent::Text(text) => {
                        self.handle_request(&text)?;
                        if self.sight.is_some() {
                            self.socket.reassure().await?;
                        }
                    }
                    SocketEvent::Heartbeat => {
                        self.socket.send_heartbeat().await?;
                        if is_room && self.may_see_headset() != self.sees_headset {
                            devices.mark_changed();
                        }
                    }
                },
                latest = next_value(&mut self.snapshot) => self.send_scene(latest?).await?,
                Some(frame) = self.frames.next() => self.frames.send(frame, &mut self.socket).await?,
                latest = next_value(&mut health), if is_room => {
                    self.socket.send(&PlayMessage::Problems(problems(&latest?))).await?;
                }
                Some(latest) = async { Some(next_value(identity.as_mut()?).await) } => {
                    self.socket.send(&PlayMessage::Identity(latest?)).await?;
                }
                changed = join_info.changed(), if is_room => {
                    changed?;
                    self.socket.send(&PlayMessage::Join(JoinCard::new(&self.services, self.visitor.address))).await?;
                }
                latest = next_value(&mut devices), if is_room => self.send_devices(latest?).await?,
            }
        }
    }

    fn may_see_headset(&self) -> bool {
        self.visitor.is_allowed(&self.services, Action::UseHeadset)
    }

    async fn send_devices(&mut self, devices: Devices) -> Result<(), Disconnect> {
        self.sees_headset = self.may_see_headset();
        let devices = if self.sees_headset { devices } else { devices.without_readings() };
        self.socket.send(&PlayMessage::Devices(devices)).await
    }

    async fn send_scene(&mut self, mut snapshot: ConsoleSnapshot) -> Result<(), Disconnect> {
        let is_insider = snapshot.scene.private.as_ref().is_some_and(|private| private.is_for(self.origin));
        let insider = is_insider.then_some(self.origin);
        self.set_audience(Audience { insider, ..self.audience }, self.frames.is_following());
        snapshot.scene = snapshot.scene.for_browser(insider);
        self.send_music(&snapshot.scene).await?;
        let language = snapshot.scene.language_for(self.audience.language);
        let screen = self.painting.screen(&snapshot.scene, language);
        let mut scene = BrowserScene::new(&snapshot, &screen, language, !self.frames.is_following());
        let tag = snapshot.scene.tag.into();
        let has_new_tag = std::mem::replace(&mut self.sent_tag, tag) != tag;
        let timing = Timing::of(&snapshot);
        if self.sent_scene.as_ref() != Some(&scene) {
            self.sent_scene = Some(scene.clone());
            scene.tag = tag;
            scene.timing = timing;
            self.socket.send(&PlayMessage::Scene(scene)).await?;
        } else if has_new_tag && !self.frames.is_following() {
            if let Some(timing) = timing {
                self.socket.send(&PlayMessage::Timing(timing)).await?;
            }
            self.socket.send(&PlayMessage::Unchanged(tag)).await?;
        }
        Ok(())
    }

    async fn send_music(&mut self, scene: &Scene) -> Result<(), Disconnect> {
        let is_mine = scene.music_page == Some(self.origin) && !self.is_gone && self.speaks_for_device();
        let score = scene.music.as_ref().filter(|_| is_mine).map(|music| music.score.clone());
        if score != self.sent_score {
            self.sent_score = score.clone();
            self.socket.send(&PlayMessage::Music(score)).await?;
        }
        Ok(())
    }

    fn handle_request(&mut self, text: &str) -> Result<(), Disconnect> {
        let parse = |name: String| name.parse::<Button>().map(Key::Plain).map_err(|_| Disconnect::BadMessage);
        match serde_json::from_str(text).map_err(|_| Disconnect::BadMessage)? {
            PlayRequest::Down(name) => self.set_key(parse(name)?, true),
            PlayRequest::Up(name) => self.set_key(parse(name)?, false),
            PlayRequest::Key(key, is_down) => self.set_key(key, is_down),
            PlayRequest::Sticks(forward, rightward, turn) => {
                let [forward, rightward, turn] = [forward, rightward, turn].map(|lean| lean.clamp(-1.0, 1.0));
                self.send_control(Control::Sticks(Sticks { forward, rightward, turn }));
            }
            PlayRequest::Turn(degrees) => self.send_control(Control::Turn(degrees.clamp(-180.0, 180.0))),
            PlayRequest::Choose(index) => self.send_control(Control::Choose(index)),
            PlayRequest::Letter(letter, button) => {
                let button = button.filter(|&button| self.held.insert(Key::Plain(button)));
                self.send_control(Control::Letter(letter, button));
            }
            PlayRequest::Name(typed) => self.send_action(PageAction::Name(typed)),
            PlayRequest::Stamp(stamp) => {
                self.stamp = stamp.parse();
                return Ok(());
            }
            PlayRequest::Claim(name) => {
                if let Some(lease) = &self.lease {
                    lease.claim(name.as_deref().map(Name::trusted));
                }
            }
            PlayRequest::View(Viewer { controller, colour }) => {
                self.set_audience(Audience { controller, ..self.audience }, colour)
            }
            PlayRequest::Shown(shown) => {
                if matches!(shown, Shown::Centre) || self.frames.acknowledge() {
                    self.console.post(Input::CentreShown(Display::Browser(self.origin)));
                }
            }
            PlayRequest::Sight(Some(sight)) => {
                self.sight = Some(sight.parse().ok_or(Disconnect::BadMessage)?);
                if std::mem::take(&mut self.is_gone) {
                    self.report_sound();
                }
                self.report(None);
            }
            PlayRequest::Audible(is_audible) => {
                self.is_audible = Some(is_audible);
                self.report_sound();
            }
            PlayRequest::Sight(None) => self.stop_watching(),
        }
        self.stamp = None;
        Ok(())
    }

    fn set_key(&mut self, key: Key, is_down: bool) {
        if is_down && self.held.insert(key) {
            self.send_control(Control::Down(key));
        } else if !is_down && self.held.remove(&key) {
            self.send_control(Control::Up(key));
        }
    }

    fn set_audience(&mut self, audience: Audience, is_in_colour: bool) {
        if audience != self.audience || is_in_colour != self.frames.is_following() {
            self.audience = audience;
            self.frames.follow(is_in_colour.then(|| self.painting.feed(audience, &self.snapshot)));
            self.snapshot.mark_changed();
        }
    }

    /// After a reload the old tab may be noticed late, so it speaks for the device only if no other has been
    /// used since.
    fn speaks_for_device(&self) -> bool {
        [0, self.number].contains(&self.last_used.load(Ordering::Relaxed))
    }

    /// Lets go of this tab's buttons, and pauses any game that needs the device.
    fn stop_watching(&mut self) {
        let held = std::mem::take(&mut self.held);
        if !self.speaks_for_device() {
            for key in held {
                self.console.post(Input::Control(self.origin, Control::Up(key)));
            }
        } else if !std::mem::replace(&mut self.is_gone, true) {
            self.last_used.store(0, Ordering::Relaxed);
            self.console.post(Input::Control(self.origin, Control::Gone));
        }
    }

    fn send_control(&mut self, control: Control) {
        self.send_action(PageAction::Control(control));
    }

    fn send_action(&mut self, action: PageAction) {
        let was_last_used = self.last_used.swap(self.number, Ordering::Relaxed) == self.number;
        let was_gone = std::mem::take(&mut self.is_gone);
        if was_gone || !was_last_used {
            self.report_sound();
        }
        self.report(Some(action));
    }

    /// The console knows only devices, so it is told of the sound of the tab that is in use.
    fn report_sound(&self) {
        if let Some(is_audible) = self.is_audible
            && !self.is_gone
            && self.speaks_for_device()
        {
            self.console.post(Input::Sound(SoundEvent::Page(self.origin, is_audible)));
        }
    }

    fn report(&self, action: Option<PageAction>) {
        let Self { origin, sight, stamp, .. } = *self;
        self.console.post(Input::Report(Report { origin, sight, stamp, action }));
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.stop_watching();
        self.console.post(Input::ScreenRemoved);
    }
}

async fn next_value<T: Clone>(channel: &mut watch::Receiver<T>) -> Result<T, Disconnect> {
    channel.changed().await?;
    Ok(channel.borrow_and_update().clone())
}

fn problems(conditions: &Conditions) -> Vec<Text> {
    let problems = conditions.iter().filter_map(|(part, condition)| Some((part, condition.problem.clone()?)));
    problems
        .map(|(part, problem)| text("labelled").with("label", literal(part)).with("value", problem))
        .collect()
}
