//! Switching off by holding `menu`.

use std::time::Duration;

use crate::controls::{Button, Origin, Source};
use crate::scene::View;
use crate::stage::{Digits, Melody, Stage, Voice};
use crate::time::{Moment, millis};

const WARN_AFTER: Duration = millis(1000);
const HOLD: Duration = millis(3000);
/// If the machine is still on after this, switching off has failed, and play goes on.
const FAREWELL: Duration = millis(20_000);
const GOODBYE: Melody = Melody(Voice::Bell, &[(1047, 90), (784, 90), (659, 90), (523, 200)]);

#[derive(Default)]
pub struct Power {
    /// Who is holding `menu`, and since when.
    hold: Option<(Origin, Moment)>,
    farewell_since: Option<Moment>,
}

impl Power {
    /// Only someone at the console can switch it on again, so a browser or a phone cannot switch it off.
    pub fn handle_press(&mut self, at: Moment, button: Button, origin: Origin) {
        let is_at_console = matches!(
            origin.source,
            Source::Gpio | Source::Keyboard(_) | Source::Gamepad(_) | Source::TvRemote
        );
        if button == Button::Menu && is_at_console {
            self.hold = Some((origin, at));
        }
    }

    pub fn handle_release(&mut self, button: Button, origin: Origin) {
        if button == Button::Menu {
            self.hold.take_if(|(holder, _)| *holder == origin);
        }
    }

    /// Returns true once for each hold that has lasted long enough.
    pub fn advance(&mut self, now: Moment) -> bool {
        let is_complete = self.hold.take_if(|(_, since)| now >= *since + HOLD).is_some();
        if is_complete {
            self.farewell_since = Some(now);
        }
        is_complete
    }

    /// Returns the view that takes over the scene, if any. The bar's animation also schedules the end of the
    /// hold.
    pub fn show(&self, stage: &mut Stage) -> Option<View> {
        let view = if let Some(since) = self.farewell_since.filter(|&since| stage.is_during(since, FAREWELL))
        {
            stage.play(GOODBYE, since);
            View::Goodbye
        } else {
            let (_, since) = self.hold.filter(|&(_, since)| !stage.is_before(since + WARN_AFTER))?;
            let step = (HOLD - WARN_AFTER) / View::SWITCH_OFF_STEPS;
            View::SwitchingOff(stage.frames_since(since + WARN_AFTER, step, View::SWITCH_OFF_STEPS))
        };
        stage.digits = Digits::word("OFF");
        Some(view)
    }
}
