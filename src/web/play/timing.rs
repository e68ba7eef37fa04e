//! Keeping the network out of flashes and reactions.
//!
//! Each scene and frame of a game of stimuli says when it began, so that a page can keep their spacing.
//! A press says which onset its page last showed, and how long ago by the page's own clock.

use std::collections::VecDeque;
use std::time::Duration;

use mindcade_core::games::PictureKind;
use mindcade_core::stage::Rgb;
use mindcade_core::time::Moment;
use serde::{Deserialize, Serialize};

use crate::console_handle::ConsoleSnapshot;

/// The longest round trip to the browser that a stamp may imply.
const MAX_ROUND_TRIP: Duration = Duration::from_secs(1);
/// A pad that is flashing is at least this bright, even as it fades.
const FLASH_SHADE: u8 = 128;

/// When a scene or a frame began. Its moments are in milliseconds, on the console's clock.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timing {
    at: u64,
    /// Whether a pad or the centre is flashing.
    is_lit: bool,
    /// When the centre light last came on.
    onset: Option<u64>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stamp {
    onset: u64,
    /// Milliseconds from the page's showing that onset to the press.
    after: f64,
}

/// The onsets that a browser has been sent, newest last.
#[derive(Default)]
pub struct Onsets(VecDeque<Moment>);

impl Timing {
    /// The snapshot's timing, or `None` where the newest picture is all that matters.
    pub fn of(snapshot: &ConsoleSnapshot) -> Option<Self> {
        let lights = &snapshot.scene.lights;
        let is_flashing = |&Rgb(red, green, blue): &Rgb| red.max(green).max(blue) >= FLASH_SHADE;
        (snapshot.activity.is_in_play && snapshot.activity.picture == Some(PictureKind::Stimuli)).then(|| {
            Self {
                at: snapshot.at.as_millis(),
                is_lit: lights.centre != Rgb::OFF || lights.pads.iter().any(is_flashing),
                onset: snapshot.onset.map(Moment::as_millis),
            }
        })
    }
}

impl Onsets {
    pub fn note(&mut self, onset: Option<Moment>) {
        if let Some(onset) = onset.filter(|onset| self.0.back() != Some(onset)) {
            self.0.drain(..self.0.len().saturating_sub(1));
            self.0.push_back(onset);
        }
    }

    /// The onset and the moment of a press that has just arrived, unless its stamp cannot be true.
    pub fn check(&self, stamp: Stamp, now: Moment) -> Option<(Moment, Moment)> {
        let place = self.0.iter().position(|onset| onset.as_millis() == stamp.onset)?;
        let onset = self.0[place];
        let after =
            Duration::try_from_secs_f64(stamp.after / 1000.0).ok().filter(|&after| after <= now - onset)?;
        let pressed = onset + after;
        // A press made before the page had the next colour is an answer to this one.
        let within_trial =
            self.0.get(place + 1).map_or(pressed, |&next| pressed.min(next - Duration::from_millis(20)));
        (now - pressed <= MAX_ROUND_TRIP).then_some((onset, within_trial))
    }
}

#[cfg(test)]
mod tests {
    use mindcade_core::time::millis;

    use super::*;

    #[test]
    fn a_stamp_is_believed_only_if_it_fits_what_was_sent_and_when_it_came() {
        let at = |time| Moment::ZERO + millis(time);
        let mut onsets = Onsets::default();
        for onset in [1000, 3000, 3000, 5000] {
            onsets.note(Some(at(onset)));
        }
        for (onset, after, arrival, expected) in [
            (5000, 412.0, 5700, Some(5412)),
            (3000, 1900.0, 5200, Some(4900)),
            (3000, 2100.0, 5300, Some(4980)),
            (5000, 412.0, 5400, None),
            (5000, 100.0, 6400, None),
            (5000, -1.0, 5400, None),
            (5000, 1e300, 5400, None),
            (5001, 100.0, 5400, None),
            (1000, 4000.0, 5400, None),
        ] {
            let pressed =
                onsets.check(Stamp { onset, after }, at(arrival)).map(|(_, pressed)| pressed.as_millis());
            assert_eq!(pressed, expected, "{after} ms after {onset}");
        }
    }
}
