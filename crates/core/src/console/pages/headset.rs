//! Fitting a headset, and calibrating it for whoever is in the first seat.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Circle;
use mindcade_mind::{CalibrationProgress, Contact, Electrode};

use super::{Nav, Page, draw_progress, turned, write_lines};
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::{Button, Mind, Pad};
use crate::devices::{CalibrationState, DeviceCommand, Headset};
use crate::scene::{Digits, Font, Ink, Melody, Pen, Rgb, Screen, Sprite, Stage, WIDTH, area};
use crate::time::Moment;

const RELAX: Melody = Melody(&[(659, 120), (440, 200)]);
const WORK: Melody = Melody(&[(659, 120), (988, 200)]);

#[derive(Default)]
pub struct HeadsetPage {
    /// Varies the sums from one calibration to the next.
    seed: u64,
}

fn worst(headset: &Headset) -> Option<String> {
    let problem = |electrode: &Electrode| {
        Some(format!("{} is {}", electrode.name, electrode.contact.problem()?.word()))
    };
    headset.electrodes.iter().find_map(problem)
}

impl Page for HeadsetPage {
    fn handle_close(&mut self, context: &mut Context) {
        context.command(DeviceCommand::StopCalibrating);
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let Some(headset) = &context.devices.headset else { return Nav::Unused };
        let command = match (button, &headset.calibration) {
            (Button::A, None) if headset.is_streaming && worst(headset).is_none() => DeviceCommand::Calibrate,
            (Button::Left | Button::Right, None) => {
                let names: Vec<_> = context.players.everyone().map(|profile| profile.name.clone()).collect();
                let place = names.iter().position(|name| *name == context.seated(0).name).unwrap_or(0);
                context.seat(0, &names[turned(place, button == Button::Right, names.len())]);
                return Nav::Stay;
            }
            (Button::Left | Button::Right, Some(CalibrationState::NearChance(_))) => {
                DeviceCommand::KeepCalibration
            }
            (Button::A, Some(CalibrationState::Running(_))) => return Nav::Unused,
            (Button::A | Button::B, Some(_)) => DeviceCommand::StopCalibrating,
            _ => return Nav::Unused,
        };
        self.seed = at.as_millis();
        context.command(command);
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        const AGAIN: (Sprite, &str) = (Sprite::KEY_A, "Try again");
        let absent = Headset::default();
        let headset = state.devices.headset.as_ref().unwrap_or(&absent);
        let (title, text, hints): (_, _, &[_]) = match &headset.calibration {
            Some(CalibrationState::Running(progress)) => {
                return self.draw_block(stage, progress, state.block_began, headset);
            }
            Some(CalibrationState::Done(percent)) => (
                "Calibrated",
                format!("Right {percent}% of the time, on blocks that it did not learn from."),
                &[(Sprite::KEY_A, "OK")],
            ),
            Some(CalibrationState::NearChance(percent)) => (
                "Near chance",
                format!("Right {percent}% of the time. A guess is right 50%."),
                &[AGAIN, (Sprite::KEY_SIDEWAYS, "Keep it")],
            ),
            Some(CalibrationState::Failed(words)) => ("Not calibrated", words.clone(), &[AGAIN]),
            None if headset.is_streaming => return draw_fit(stage, headset, state),
            None => ("Connecting", headset.problem.clone().unwrap_or("Switch the headset on.".into()), &[]),
        };
        stage.scene.screen.heading(title);
        write_lines(&mut stage.scene.screen, &text, 15);
        stage.scene.screen.hints(hints);
    }
}

impl HeadsetPage {
    /// The two kinds of block look alike, so that what is learnt is not the look of the screen.
    fn draw_block(
        &self,
        stage: &mut Stage,
        progress: &CalibrationProgress,
        began: Moment,
        headset: &Headset,
    ) {
        let mut random = fastrand::Rng::with_seed(self.seed + progress.block as u64);
        let sum = format!("{} - {1} - {1} ...", random.u32(400..1000), [7, 13, 17][random.usize(..3)]);
        let (title, task, detail) = match progress.is_attention {
            true => ("Count down", sum.as_str(), "Again and again, silently"),
            false => ("Relax", "+", "Eyes open, jaw loose"),
        };
        stage.play(if progress.is_attention { WORK } else { RELAX }, began);
        stage.scene.digits = Digits::number(progress.seconds_left.into());
        let screen = &mut stage.scene.screen;
        screen.heading(title);
        screen.write(task, Pen::new(Font::Title, 21).centred());
        screen.write(worst(headset).as_deref().unwrap_or(detail), Pen::new(Font::Small, 41).centred());
        draw_progress(screen, 55, progress.block as u64, progress.blocks as u64);
        screen.say(format_args!("Block {} of {}", progress.block + 1, progress.blocks));
    }
}

fn draw_fit(stage: &mut Stage, headset: &Headset, state: &State) {
    let worst = worst(headset);
    let reading = state.reading.filter(|reading| !matches!(reading.mind, Mind::Lost(_)));
    if reading.is_some_and(|reading| reading.mind == Mind::Attention) {
        stage.scene.lights.centre = stage.appearance.palette.colour(Pad::Blue);
    } else if worst.is_some() {
        stage.scene.lights.centre = Rgb::AMBER;
    }
    let screen = &mut stage.scene.screen;
    screen.write(
        state.seated(0).name.as_str(),
        Pen::new(Font::Body, 0).between(8, WIDTH - 8).centred().may_shorten(),
    );
    screen.stamp(Sprite::LEFT, 0, 1, Ink::On);
    screen.stamp(Sprite::RIGHT, WIDTH - 4, 1, Ink::On);
    draw_head(screen, &headset.electrodes);
    let lines = [
        Some(headset.accuracy.map_or("Not calibrated".into(), |percent| format!("Calibrated, {percent}%"))),
        headset.battery.map(|percent| format!("Battery {percent}%")),
        Some(format!("Packet loss {}%", headset.loss)),
    ];
    for (row, line) in (0..).zip(lines.into_iter().flatten()) {
        screen.write(&line, Pen::new(Font::Small, 14 + 9 * row).between(52, WIDTH));
    }
    if let Some(reading) = reading {
        screen.card(area(52, 43, 76, 8), false);
        screen.fill(area(54, 45, 72 * i32::from(reading.strength.min(100)) / 100, 4), Ink::On);
        screen.say(reading.mind.name());
    }
    match worst {
        Some(words) => {
            screen.write(&format!("The {words}"), Pen::new(Font::Small, 56).centred().may_shorten())
        }
        None => screen.hints(&[(Sprite::KEY_A, "Calibrate (2 minutes)")]),
    }
}

/// From above, nose at the top, with the electrodes in order from left to right round the front.
/// A solid one is good, a ring is fair, and a cross is bad.
fn draw_head(screen: &mut Screen, electrodes: &[Electrode]) {
    const CENTRE: Point = Point::new(23, 34);
    const RADIUS: f64 = 17.0;
    screen.outline(Circle::with_center(CENTRE, 2 * RADIUS as u32 + 1), 1);
    screen.stamp(Sprite(&["..#..", ".#.#.", "#...#"]), CENTRE.x - 2, CENTRE.y - RADIUS as i32 - 3, Ink::On);
    let step = (300.0 / electrodes.len() as f64).min(62.0).to_radians();
    let size = if electrodes.len() > 6 { 5 } else { 9 };
    for (place, electrode) in electrodes.iter().enumerate() {
        let angle = step * (place as f64 - (electrodes.len() - 1) as f64 / 2.0);
        let at = CENTRE
            + Point::new((RADIUS * angle.sin()).round() as i32, -(RADIUS * angle.cos()).round() as i32);
        screen.fill(Circle::with_center(at, size + 2), Ink::Off);
        let word = match electrode.contact {
            Contact::Good => {
                screen.fill(Circle::with_center(at, size), Ink::On);
                "good"
            }
            Contact::Fair => {
                screen.outline(Circle::with_center(at, size), 1);
                "fair"
            }
            Contact::Bad(problem) => {
                let reach = size as i32 / 2 - i32::from(size > 5);
                for (x, y) in (-reach..=reach).flat_map(|d| [(d, d), (d, -d)]) {
                    screen.set(at.x + x, at.y + y, Ink::On);
                }
                problem.word()
            }
        };
        screen.say(format_args!("{}: {word}", electrode.name));
    }
}
