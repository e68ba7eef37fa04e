//! Calm on the screens: the sun rises over a lake while the player does well.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Circle;

use crate::colour::{self, Action, Area, Canvas, Colour, Hue};
use crate::controls::Button;
use crate::font::Font;
use crate::games::{ART_SIZE, Paint};
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::records::Name;
use crate::sprite::Sprite;
use crate::text::{Hint, Text, literal, text};

pub const HUE: Hue = Hue::Indigo;
const START: [Hint; 1] = [Hint(Button::A, text("start"))];
/// The sky's colours, from far above the horizon at night to just above it by day.
const SKY: [(Hue, i32); 12] = [
    (Hue::Night, 2),
    (Hue::Night, 4),
    (Hue::Indigo, 2),
    (Hue::Indigo, 3),
    (Hue::Indigo, 5),
    (Hue::Violet, 5),
    (Hue::Violet, 7),
    (Hue::Pink, 7),
    (Hue::Pink, 9),
    (Hue::Orange, 10),
    (Hue::Orange, 12),
    (Hue::Yellow, 12),
];

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Start { player: Name, task: Text, frame: u32 },
    Playing(Sky),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sky {
    /// The daylight, from 0 at night to 100 with the sun up.
    pub light: u32,
    /// A count of ticks, which moves the water.
    pub beat: u32,
    pub seconds_left: usize,
    /// Whether the picture is dimmed for shut eyes, which a bright screen would disturb.
    pub is_dim: bool,
    pub advice: Option<Text>,
}

impl Sky {
    fn clock(&self) -> Text {
        literal(format_args!("{}:{:02}", self.seconds_left / 60, self.seconds_left % 60))
    }
}

impl Paint for View {
    fn paint_mono(&self, screen: &mut Screen) {
        match self {
            Self::Start { task, .. } => {
                screen.heading(text("calm-title"));
                screen.paragraph(task, 18);
                screen.hints(&START);
            }
            Self::Playing(sky) => {
                paint_outline(screen, Area::new(0, 0, WIDTH, 54), sky.light, sky.beat);
                screen.write(sky.clock(), Pen::new(Font::Small, 0).flush_right().unspoken());
                screen.say(text(if sky.light >= 50 { "calm-day" } else { "calm-night" }));
                if let Some(advice) = &sky.advice {
                    screen.write(advice, Pen::new(Font::Small, 56).centred());
                }
            }
        }
    }

    fn paint_colour(&self, canvas: &mut Canvas) {
        match self {
            Self::Start { player, task, frame } => {
                canvas.page(text("calm-title"), HUE);
                canvas.add_spot(Area::WHOLE, Action::Press(Button::A));
                canvas.player_badge(player, &Text::EMPTY, Area::new(16, 38, 116, 70));
                canvas.paragraph(task, Area::new(12, 100, 128, 50), Font::Body, Colour::WHITE);
                canvas.demo_panel(152, 42, |canvas| demo(canvas, *frame));
                canvas.hints(&START);
            }
            Self::Playing(sky) => {
                paint_lake(canvas, Area::WHOLE, sky.light, sky.beat);
                if sky.is_dim {
                    canvas.lighten(Area::WHOLE, -3);
                }
                canvas.write(
                    sky.clock(),
                    colour::Pen::new(Font::Title, 12).between(0, 310).flush_right().colour(Colour::FAINT),
                );
                if let Some(advice) = &sky.advice {
                    canvas.write(advice, colour::Pen::new(Font::Title, 164));
                }
            }
        }
    }
}

/// How far a row of the water has swayed, from -2 to 2.
fn sway(row: i32, beat: u32) -> i32 {
    [0, 1, 2, 2, 1, 0, -1, -2, -2, -1][(3 * row as usize + beat as usize) % 10]
}

fn is_star(x: i32, y: i32) -> bool {
    fastrand::Rng::with_seed((x + 1000 * y) as u64).u8(..) == 0
}

fn paint_lake(canvas: &mut Canvas, frame: Area, light: u32, beat: u32) {
    let light = light as i32;
    let (horizon, middle, radius) = (frame.height * 5 / 8, frame.width / 2, frame.height / 8);
    let sun = -radius / 2 + light * horizon / 200;
    // `up` is the height above the horizon.
    let above = |x: i32, up: i32| {
        let from_middle = (x - middle).abs() * 100 / middle;
        let ridge = (from_middle - 22 + ((x * 100 / middle + 9) % 46 - 23).abs()) * horizon / 260;
        let height = 16 * (SKY.len() as i32 - 1);
        let dither = [0, 8, 12, 4][(x % 2 + 2 * (up % 2)) as usize];
        let band =
            (height * (38 + light * 62 / 100) / 100 - up * 100 / horizon - from_middle / 5 + dither) / 16;
        let (hue, shade) = SKY[band.clamp(0, SKY.len() as i32 - 1) as usize];
        match () {
            () if up < ridge / 2 => Hue::Night.at(1 + light / 50),
            () if up < ridge => Hue::Indigo.at(2 + light / 50),
            () if (x - middle).pow(2) + (up - sun).pow(2) < radius.pow(2) => Hue::Yellow.at(11 + light / 30),
            () if band < 3 && is_star(x, up) => Hue::Bone.at(11 - 2 * band.max(0)),
            () => hue.at(shade),
        }
    };
    canvas.map(frame, |x, y, _| match y - horizon {
        below @ 0.. => above((x + sway(below / 2, beat)).max(0), below * 3 / 2).lighter(-1 - below / 2 % 2),
        up => above(x, -up),
    });
}

fn paint_outline(screen: &mut Screen, frame: Area, light: u32, beat: u32) {
    let (middle, horizon, radius) =
        (frame.left + frame.width / 2, frame.top + frame.height * 2 / 3, frame.height / 5);
    let height = -radius / 2 + light as i32 * (horizon - frame.top - radius / 2) / 110;
    screen.fill(Circle::with_center(Point::new(middle, horizon - height), 2 * radius as u32 + 1), Ink::On);
    screen.fill(area(frame.left, horizon, frame.width, frame.top + frame.height - horizon), Ink::Off);
    screen.fill(area(frame.left, horizon, frame.width, 1), Ink::On);
    for (row, y) in (0..).zip((horizon + 3..frame.top + frame.height).step_by(3)) {
        let reach = (radius + light as i32 * frame.width / 600 - 2 * row).max(1);
        screen.fill(area(middle - reach + sway(row, beat), y, 2 * reach, 1), Ink::On);
    }
}

/// A headset, and the sun that comes and goes with it.
pub fn demo(canvas: &mut Canvas, frame: u32) {
    paint_lake(canvas, Area::new(0, 0, 160, 104), 100 - (5 * frame / 2 % 200).abs_diff(100), frame / 2);
    canvas.stamp(Sprite::HEADSET, 20, 84, 2, Colour::WHITE);
}

pub fn icon(screen: &mut Screen, left: i32, top: i32) {
    paint_outline(screen, Area::new(left, top, 32, 32), 60, 0);
}

pub fn art(canvas: &mut Canvas) {
    paint_lake(canvas, Area::new(0, 0, ART_SIZE, ART_SIZE), 80, 0);
}
