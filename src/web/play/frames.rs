//! Sending one browser its frames, no faster than it shows them.

use std::collections::VecDeque;

use super::messages::PlayMessage;
use super::painting::{Feed, Frame};
use crate::web::socket::{Disconnect, Socket};

/// This is enough for thirty frames a second over a round trip of 100 ms. A slower browser skips some.
const MAX_IN_FLIGHT: usize = 3;
/// Frames of stimuli are small, and none may be skipped. A game waits for its page before it has made this many.
const MAX_TIMED_IN_FLIGHT: usize = 64;

#[derive(Default)]
pub struct FrameSender {
    feed: Option<Feed>,
    /// The last frame that was sent from this feed.
    sent: Option<Frame>,
    /// For each frame that has yet to be shown, oldest first, whether the centre light is lit in it.
    in_flight: VecDeque<bool>,
    is_centre_shown: bool,
}

impl FrameSender {
    pub fn follow(&mut self, feed: Option<Feed>) {
        self.feed = feed;
        self.sent = None;
    }

    pub fn is_following(&self) -> bool {
        self.feed.is_some()
    }

    /// Waits for the newest frame, until there is one and the browser is ready for it. It is safe to cancel.
    pub async fn next(&mut self) -> Option<Frame> {
        let is_timed = self.sent.as_ref().is_some_and(|frame| frame.timing.is_some());
        let max_in_flight = if is_timed { MAX_TIMED_IN_FLIGHT } else { MAX_IN_FLIGHT };
        if self.in_flight.len() >= max_in_flight {
            return None;
        }
        let feed = self.feed.as_mut()?;
        loop {
            feed.changed().await.ok()?;
            if let Some(frame) = feed.borrow_and_update().clone() {
                return Some(frame);
            }
        }
    }

    pub async fn send(&mut self, frame: Frame, socket: &mut Socket) -> Result<(), Disconnect> {
        let before = self.sent.replace(frame.clone());
        let Frame { tag, timing, picture } = frame;
        let is_unchanged = before.as_ref().is_some_and(|before| before.picture.number == picture.number);
        if is_unchanged && before.as_ref().is_some_and(|before| before.tag == tag) {
            return Ok(());
        }
        if let Some(timing) = timing {
            socket.send(&PlayMessage::Timing(timing)).await?;
        }
        if is_unchanged {
            return socket.send(&PlayMessage::Unchanged(tag)).await;
        }
        let before = before.map(|before| before.picture);
        if before.as_ref().is_none_or(|before| before.layout != picture.layout) {
            socket.send(&PlayMessage::Layout(picture.layout.clone())).await?;
        }
        socket.send(&PlayMessage::Tag(tag)).await?;
        self.in_flight.push_back(picture.is_centre_lit);
        let png = if before.is_some_and(|before| before.number + 1 == picture.number) {
            picture.change.clone()
        } else {
            tokio::task::spawn_blocking(move || picture.whole()).await?
        };
        socket.send_bytes(png).await
    }

    /// Notes that the browser has shown a frame. Returns whether the centre light appeared in it.
    pub fn acknowledge(&mut self) -> bool {
        let Some(is_lit) = self.in_flight.pop_front() else { return false };
        !std::mem::replace(&mut self.is_centre_shown, is_lit) && is_lit
    }
}
