//! The Play page in simulated time: what `playout.js` and `watching.js` do with scenes.

use std::collections::VecDeque;
use std::rc::Rc;

use mindcade_core::console::{PageAction, Report, Sight, Stamp};
use mindcade_core::controls::{Control, Origin};
use mindcade_core::scene::Scene;
use mindcade_core::time::{Moment, millis};
use serde_json::Value;

const BEAT_MS: u64 = 100;
const MIN_DARK_MS: u64 = 250;

/// A scene, with what a player can read in it.
pub struct Frame {
    pub scene: Scene,
    pub words: Vec<String>,
    /// The game's status, which stands in for a player's understanding of the picture.
    pub status: Value,
    /// Whether the scene is lit, if it is one of those that keep their spacing.
    pub is_lit: Option<bool>,
}

pub struct Page {
    origin: Origin,
    arrived: VecDeque<Rc<Frame>>,
    pub shown: Option<Rc<Frame>>,
    scene_shown_at: u64,
    screen_shown_at: u64,
    /// The last onset of the centre light, and when the page showed it.
    onset: Option<(Moment, u64)>,
    reported_at: u64,
}

impl Page {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            arrived: VecDeque::new(),
            shown: None,
            scene_shown_at: 0,
            screen_shown_at: 0,
            onset: None,
            reported_at: 0,
        }
    }

    pub fn receive(&mut self, frame: Rc<Frame>) {
        self.arrived.push_back(frame);
    }

    /// Shows the next scene, if its time has come. A flash is never cut short.
    pub fn show_next(&mut self, now: u64) -> Option<Rc<Frame>> {
        let next = self.arrived.front()?;
        let tag = next.scene.tag;
        if let Some(last) = &self.shown
            && let (Some(is_lit), Some(_)) = (last.is_lit, next.is_lit)
        {
            let length = (tag.at - last.scene.tag.at).as_millis() as u64;
            if now < self.scene_shown_at + if is_lit { length } else { length.min(MIN_DARK_MS) } {
                return None;
            }
        }
        if self.shown.as_ref().is_none_or(|last| last.scene.tag.screen != tag.screen) {
            self.screen_shown_at = now;
        }
        if tag.onset == Some(tag.at) && self.onset.is_none_or(|(onset, _)| onset != tag.at) {
            self.onset = Some((tag.at, now));
        }
        self.scene_shown_at = now;
        self.shown = self.arrived.pop_front();
        self.shown.clone()
    }

    pub fn is_report_due(&self, now: u64) -> bool {
        now == self.scene_shown_at || now >= self.reported_at + BEAT_MS
    }

    pub fn report(&mut self, now: u64, control: Option<Control>) -> Report {
        self.reported_at = now;
        let tag = self.shown.as_ref().map(|frame| frame.scene.tag).unwrap_or_default();
        let sight = Sight {
            screen: tag.screen,
            screen_shown_for: millis(now - self.screen_shown_at),
            scene: tag.number,
            scene_shown_for: millis(now - self.scene_shown_at),
        };
        Report {
            origin: self.origin,
            sight: Some(sight),
            stamp: self.onset.map(|(onset, shown_at)| Stamp { onset, after: millis(now - shown_at) }),
            action: control.map(PageAction::Control),
        }
    }
}
