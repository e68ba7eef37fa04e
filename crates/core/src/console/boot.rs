//! The boot test: every light in each primary colour, every segment, and the buzzer.

use std::time::Duration;

use crate::scene::View;
use crate::stage::{Digits, Lights, Melody, Rgb, Stage, Voice};
use crate::time::{Moment, millis};

const STEP: Duration = millis(500);
pub const LENGTH: Duration = millis(1500);
/// The colours of the test. One channel at a time shows a dead die or a wrong colour order, which white would
/// hide.
const COLOURS: [Rgb; 3] = [Rgb(255, 0, 0), Rgb(0, 255, 0), Rgb(0, 0, 255)];
const CHIME: Melody = Melody(Voice::Bell, &[(523, 110), (659, 110), (784, 110), (1047, 240)]);

pub fn show(stage: &mut Stage, since: Moment) -> View {
    let colour = COLOURS[stage.periods_since(since, STEP) as usize % COLOURS.len()];
    stage.play(CHIME, since);
    stage.lights = Lights { pads: [colour; 4], centre: colour, score: [colour; 6] };
    stage.digits = Digits::ALL_SEGMENTS;
    View::Boot
}
