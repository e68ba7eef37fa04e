//! The boot test: every light in each primary colour, every segment, and the buzzer.

use std::time::Duration;

use crate::scene::{Digits, Font, HEIGHT, Lights, Melody, Pen, Rgb, Stage, WIDTH, area};
use crate::time::{Moment, millis};

const STEP: Duration = millis(500);
pub const LENGTH: Duration = millis(1500);
/// One channel at a time shows a dead die or a wrong colour order, which white would hide.
const COLOURS: [Rgb; 3] = [Rgb(255, 0, 0), Rgb(0, 255, 0), Rgb(0, 0, 255)];
const CHIME: Melody = Melody(&[(523, 110), (659, 110), (784, 110), (1047, 240)]);

pub fn draw(stage: &mut Stage, since: Moment) {
    let colour = COLOURS[stage.periods_since(since, STEP) as usize % COLOURS.len()];
    stage.play(CHIME, since);
    let scene = &mut *stage.scene;
    scene.lights = Lights { pads: [colour; 4], centre: colour, score: [colour; 6] };
    scene.digits = Digits::ALL_SEGMENTS;
    scene.screen.card(area(0, 0, WIDTH, HEIGHT), false);
    scene.screen.say("Mindcade");
    scene.screen.write("Mind", Pen::new(Font::Large, 1).between(12, WIDTH).unspoken());
    scene.screen.write("cade", Pen::new(Font::Large, 26).between(0, WIDTH - 12).flush_right().unspoken());
}
