//! One own station, with its device and its player.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use mindcade_core::access::{self, Action, Policy, Principal};
use mindcade_core::console::{Claim, ClassState, DeviceId, Input};
use mindcade_core::games::PictureKind;
use mindcade_core::station::Station;
use mindcade_core::time::Moment;
use serde::Serialize;
use tokio::sync::{oneshot, watch};

use super::load::Load;
use super::own_station::OwnEnvironment;

/// A station with no connection is kept long enough for a reload, a tablet's sleep, or a walk out of range.
pub const KEPT_FOR: Duration = Duration::from_secs(600);
/// A station with no connection animates nothing. It only has to find out, in time, that it has fallen asleep.
const UNWATCHED_TURN_EVERY: Duration = Duration::from_secs(30);

pub type StationId = u64;

/// The device that a connection comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    pub id: DeviceId,
    /// This is false if the device gave no token, and so cannot come back.
    pub is_lasting: bool,
}

pub struct StationSlot {
    pub station: Station<OwnEnvironment>,
    pub device: Device,
    pub connections: usize,
    /// When the station's last connection went.
    pub left_at: Moment,
    pub claim: Option<Claim>,
    /// Whether the device has said that it is a guest's.
    pub is_guest: bool,
    pub identity: watch::Sender<Identity>,
    /// Whether the station's page has made a claim, and is to hear the answer even if nothing has changed.
    pub is_answer_due: bool,
    /// What the station's console was last told of the room.
    pub class: ClassState,
    /// The last game that was sent to the station's player.
    pub delivery: Option<Delivery>,
    pub load: Load,
    /// The inputs that wait for the station's turn. Each sender waits too, so there are few.
    pub queue: VecDeque<QueuedInputs>,
}

pub struct QueuedInputs {
    pub inputs: Vec<Input>,
    pub done: oneshot::Sender<()>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Delivery {
    /// The game's number among all that have been sent.
    pub number: u64,
    /// Whether the room was too crowded for the game, so that it is to be tried again.
    pub is_waiting: bool,
}

/// Whose a station is, for its page.
#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Identity {
    pub player: Option<String>,
    pub is_confirmed: bool,
    /// Whether the station is shown all of its player's results, and not only those that it played.
    pub sees_past: bool,
    /// Whether the station may give up its name. With a PIN set, only the teacher can release one.
    pub may_change: bool,
    /// Whether the page should ask who is playing, since the station has neither a name nor a guest.
    pub should_ask: bool,
    /// The names that nobody has, while this station has none.
    pub free: Arc<Vec<FreeName>>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FreeName {
    pub name: String,
    /// The number by which `/animal.svg` draws the player's animal.
    pub animal: usize,
}

impl StationSlot {
    pub fn new(station: Station<OwnEnvironment>, device: Device, now: Moment) -> Self {
        Self {
            station,
            device,
            connections: 0,
            left_at: now,
            claim: None,
            is_guest: false,
            identity: watch::Sender::default(),
            is_answer_due: false,
            class: ClassState::default(),
            delivery: None,
            load: Load::default(),
            queue: VecDeque::new(),
        }
    }

    /// When the station next wants a turn, which may be in the past.
    pub fn turn_due(&self) -> Option<Moment> {
        if !self.queue.is_empty() {
            return Some(Moment::ZERO);
        }
        let due = self.station.console().poll_deadline()?;
        Some(if self.connections == 0 { due.max(self.load.last_turn + UNWATCHED_TURN_EVERY) } else { due })
    }

    pub fn ends_at(&self) -> Option<Moment> {
        let kept_for = if self.device.is_lasting { KEPT_FOR } else { Duration::ZERO };
        (self.connections == 0).then(|| self.left_at + kept_for)
    }

    /// Whether the station is in a first-person game that is being painted for anybody.
    pub fn is_in_first_person(&self) -> bool {
        self.connections > 0 && self.station.environment.activity.picture == Some(PictureKind::FirstPerson)
    }

    pub fn is_busy(&self) -> bool {
        self.station.environment.activity.is_busy
    }

    /// Whether the station may take an action. Until the policy is known, it may do nothing.
    pub fn may(&self, action: Action, policy: Option<Policy>) -> bool {
        let principal = self.claim.as_ref().map_or(Principal::Guest, Claim::principal);
        policy.is_some_and(|policy| access::is_allowed(principal, action, policy))
    }

    pub fn restart(&mut self, station: Station<OwnEnvironment>, now: Moment) {
        self.station = station;
        self.station.environment.has_news = true;
        self.class = ClassState::default();
        for _ in 0..self.connections {
            self.station.handle(now, Input::ScreenAdded);
        }
    }

    pub fn show_identity(&mut self, policy: Option<Policy>, free: &Arc<Vec<FreeName>>) {
        let identity = Identity {
            player: self.claim.as_ref().map(|claim| claim.player.name.to_string()),
            is_confirmed: self.claim.as_ref().is_some_and(|claim| claim.is_confirmed),
            sees_past: self
                .claim
                .as_ref()
                .is_some_and(|claim| self.may(Action::SeePast(claim.player.row()), policy)),
            may_change: self.may(Action::ChangeName, policy),
            should_ask: self.claim.is_none() && !self.is_guest,
            free: if self.claim.is_none() { free.clone() } else { Arc::default() },
        };
        let is_answer_due = std::mem::take(&mut self.is_answer_due);
        self.identity.send_if_modified(|shown| std::mem::replace(shown, identity) != *shown || is_answer_due);
    }
}
