//! Bad Wi-Fi in simulated time. As over TCP, messages keep their order, and are lost only with the connection.

use std::collections::VecDeque;

pub struct Link<Up, Down> {
    random: fastrand::Rng,
    pub up: Lane<Up>,
    pub down: Lane<Down>,
    /// How many times the link has stalled or dropped.
    pub troubles: usize,
    /// When the link next stalls or drops.
    trouble_at: u64,
    /// While the connection is cut, when the page will have a new one.
    reconnects_at: Option<u64>,
    /// When the daemon will notice that the last connection was cut.
    noticed_at: Option<u64>,
}

/// One direction of the link.
pub struct Lane<T> {
    /// Each message, and when it arrives unless the lane is stalled.
    messages: VecDeque<(u64, T)>,
    random: fastrand::Rng,
    delay: u64,
    jitter: u64,
    stalled_until: u64,
}

pub enum LinkEvent {
    /// The daemon has noticed that the connection is cut.
    Broken,
    Reconnected,
}

impl<T> Lane<T> {
    fn new(random: fastrand::Rng, delay: u64, jitter: u64) -> Self {
        Self { messages: VecDeque::new(), random, delay, jitter, stalled_until: 0 }
    }

    pub fn send(&mut self, now: u64, message: T) {
        self.messages.push_back((now + self.delay + self.random.u64(..=self.jitter), message));
    }

    /// After a stall, all that was held up comes in one burst.
    pub fn receive(&mut self, now: u64) -> Option<T> {
        let is_due = |(due, _): &mut (u64, T)| now >= self.stalled_until.max(*due);
        self.messages.pop_front_if(is_due).map(|(_, message)| message)
    }
}

impl<Up, Down> Link<Up, Down> {
    pub fn perfect() -> Self {
        Self::new(fastrand::Rng::with_seed(0), 0, 0, u64::MAX)
    }

    pub fn bad(mut random: fastrand::Rng) -> Self {
        let delay = random.u64(..=200);
        let jitter = random.u64(..=130);
        let trouble_at = random.u64(1000..6000);
        Self::new(random, delay, jitter, trouble_at)
    }

    fn new(mut random: fastrand::Rng, delay: u64, jitter: u64, trouble_at: u64) -> Self {
        Self {
            up: Lane::new(random.fork(), delay, jitter),
            down: Lane::new(random.fork(), delay, jitter),
            random,
            troubles: 0,
            trouble_at,
            reconnects_at: None,
            noticed_at: None,
        }
    }

    pub fn advance(&mut self, now: u64) -> Option<LinkEvent> {
        if now >= self.trouble_at {
            self.begin_trouble(now);
        }
        if self.reconnects_at.is_some() {
            self.up.messages.clear();
            self.down.messages.clear();
        }
        if self.noticed_at.take_if(|due| now >= *due).is_some() {
            return Some(LinkEvent::Broken);
        }
        self.reconnects_at.take_if(|due| now >= *due).map(|_| LinkEvent::Reconnected)
    }

    /// Half of the stalls are too short to pause a game. Either direction may stall alone.
    fn begin_trouble(&mut self, now: u64) {
        let end =
            now + if self.random.bool() { self.random.u64(200..1500) } else { self.random.u64(1500..4500) };
        match self.random.u8(..5) {
            0 => self.up.stalled_until = end,
            1 => self.down.stalled_until = end,
            2 => {
                self.noticed_at = Some(self.random.u64(now..end));
                self.reconnects_at = Some(end);
            }
            _ => {
                self.up.stalled_until = end;
                self.down.stalled_until = end;
            }
        }
        self.troubles += 1;
        self.trouble_at = end + self.random.u64(300..25_000);
    }
}
