//! When the latest scenes began, so that a page's word on what it shows can be turned into a moment.

use std::collections::VecDeque;
use std::time::Duration;

use super::report::{Sight, Stamp};
use crate::time::{Moment, millis};

/// This is four seconds of MindZone, and a game never runs that far ahead of a page.
const MAX_SCENES: usize = 256;
/// A late answer is placed this long before the next onset, so that it stays within its own trial.
const BEFORE_NEXT_ONSET: Duration = millis(20);

pub struct SceneLog {
    /// The latest scenes, newest last.
    scenes: VecDeque<SceneStart>,
    /// The number of the newest scene.
    newest: u64,
    /// The last two moments at which the game's centre light came on, newest last.
    onsets: [Option<Moment>; 2],
}

#[derive(Clone, Copy)]
struct SceneStart {
    console_time: Moment,
    game_time: Moment,
}

/// How far a page has got.
#[derive(Clone, Copy)]
pub struct Progress {
    /// The number of the scene that the page is showing.
    pub scene: u64,
    /// The page has shown everything up to this moment of the game.
    pub shown_until: Moment,
    /// Whether the console has no newer scene for the page.
    pub is_up_to_date: bool,
    /// How far behind the console the page is: its round trip, or longer if the next scene is overdue.
    pub delay: Duration,
}

impl SceneLog {
    /// Allocates the whole log now, so that a press never allocates.
    pub fn new() -> Self {
        Self { scenes: VecDeque::with_capacity(MAX_SCENES), newest: 0, onsets: [None; 2] }
    }

    /// Adds a scene, and returns its number.
    pub fn push(&mut self, console_time: Moment, game_time: Moment, has_centre_come_on: bool) -> u64 {
        if self.scenes.len() == MAX_SCENES {
            self.scenes.pop_front();
        }
        self.scenes.push_back(SceneStart { console_time, game_time });
        if has_centre_come_on {
            self.onsets = [self.onsets[1], Some(game_time)];
        }
        self.newest += 1;
        self.newest
    }

    pub fn onset(&self) -> Option<Moment> {
        self.onsets[1]
    }

    /// Call this when a game starts, since it has a clock of its own.
    pub fn forget_onsets(&mut self) {
        self.onsets = [None; 2];
    }

    /// Returns `None` for a scene that is too old to be in the log, or that this console never made.
    pub fn progress(&self, sight: Sight, now: Moment) -> Option<Progress> {
        let age = usize::try_from(self.newest.checked_sub(sight.scene)?).ok()?;
        let place = self.scenes.len().checked_sub(age)?.checked_sub(1)?;
        let scene = self.scenes[place];
        let next = self.scenes.get(place + 1);
        // A page that goes on showing a scene has shown nothing of the next one.
        let shown_until = scene.game_time + sight.scene_shown_for;
        let seen_at = scene.console_time + sight.scene_shown_for;
        Some(Progress {
            scene: sight.scene,
            shown_until: next.map_or(shown_until, |next| shown_until.min(next.game_time)),
            is_up_to_date: next.is_none(),
            delay: now - next.map_or(seen_at, |next| seen_at.min(next.console_time)),
        })
    }

    /// The onset that a stamp names and the moment of its press, both on the game's clock.
    pub fn place_stamp(&self, stamp: Stamp) -> Option<(Moment, Moment)> {
        let is_named = |onset: &Moment| onset.as_millis() == stamp.onset.as_millis();
        let [earlier, latest] = self.onsets;
        if let Some(onset) = latest.filter(is_named) {
            return Some((onset, onset + stamp.after));
        }
        let onset = earlier.filter(is_named)?;
        Some((onset, (onset + stamp.after).min(latest? - BEFORE_NEXT_ONSET)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: u64) -> Moment {
        Moment::ZERO + millis(time)
    }

    /// Scenes 1 to 3 each begin with an onset. The game's clock is 100 ms behind the console's.
    fn log() -> SceneLog {
        let mut log = SceneLog::new();
        for game_time in [1000, 3000, 5000] {
            log.push(at(game_time + 100), at(game_time), true);
        }
        log
    }

    #[test]
    fn a_page_has_got_no_further_than_the_start_of_a_scene_that_it_has_not_shown() {
        for (scene, shown_for, expected) in
            [(3, 400, Some(5400)), (2, 400, Some(3400)), (2, 2900, Some(5000)), (4, 0, None), (0, 0, None)]
        {
            let sight = Sight { scene, scene_shown_for: millis(shown_for), ..Sight::default() };
            let progress = log().progress(sight, at(6000));
            assert_eq!(progress.map(|progress| progress.shown_until), expected.map(at), "scene {scene}");
        }
    }

    #[test]
    fn a_stamp_stays_within_the_trial_that_it_names() {
        for (onset, after, expected) in [
            (5000, 412, Some(5412)),
            (3000, 1900, Some(4900)),
            (3000, 2100, Some(4980)),
            (5001, 100, None),
            (1000, 4000, None),
        ] {
            let placed = log().place_stamp(Stamp { onset: at(onset), after: millis(after) });
            assert_eq!(placed.map(|(_, pressed)| pressed), expected.map(at), "{after} ms after {onset}");
        }
    }
}
