//! Dual n-back on the screens: eight places round a centre, and a button for each stream.

use super::art::{HUE, paint_arrow};
use super::light::Light;
use super::solo::{START, SoloRound, SoloStep, SoloView};
use crate::colour::{self, Action, Area, Canvas, Colour, DEMO_WIDTH, HEIGHT, Hue, TouchControls};
use crate::controls::Button;
use crate::font::Font;
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::sprite::Sprite;
use crate::text::{Text, literal, text};

/// Each place's column and row, and the message that names it. They are in reading order.
const PLACES: [(i32, i32, &str); 8] = [
    (0, 0, "place-top-left"),
    (1, 0, "place-top"),
    (2, 0, "place-top-right"),
    (0, 1, "place-left"),
    (2, 1, "place-right"),
    (0, 2, "place-bottom-left"),
    (1, 2, "place-bottom"),
    (2, 2, "place-bottom-right"),
];
const GRID: Sprite = Sprite(&["#######", "###...#", "###...#", "#.....#", "#.....#", "#.....#", "#######"]);
const SPEAKER: Sprite =
    Sprite(&["...#...#.", "..##.#..#", "####..#.#", "####..#.#", "####..#.#", "..##.#..#", "...#...#."]);
/// Each stream's button, sign and name.
const STREAMS: [(Button, Sprite, &str); 2] =
    [(Button::A, GRID, "dual-place"), (Button::B, SPEAKER, "dual-letter")];

#[derive(Clone, Debug, PartialEq)]
pub struct DualView {
    pub solo: SoloView,
    /// Whether each stream's press on this trial was right.
    pub verdicts: [Option<bool>; 2],
    pub shows_letters: bool,
}

impl DualView {
    pub fn paint_mono(&self, screen: &mut Screen) {
        const CELL: i32 = 21;
        const LEFT: i32 = (WIDTH - 3 * CELL) / 2;
        let SoloStep::Playing(round) = &self.solo.step else {
            screen.heading(self.title());
            screen.paragraph(text("dual-task").with("level", self.solo.level), 16);
            screen.hints(&START);
            return;
        };
        for (place, (column, row, name)) in PLACES.into_iter().enumerate() {
            let is_lit = matches!(round.light, Light::Pair { place: lit, .. } if lit == place);
            screen.card(area(LEFT + CELL * column + 1, CELL * row + 1, CELL - 2, CELL - 2), is_lit);
            if is_lit {
                screen.say(text(name));
            }
        }
        match self.centre(round) {
            Some(sign) => {
                screen.write(sign, Pen::new(Font::Title, 26).between(LEFT + CELL, LEFT + 2 * CELL).centred())
            }
            None => screen.stamp(Sprite::PLUS, LEFT + CELL + 7, CELL + 7, Ink::On),
        }
        let sides = [(0, LEFT - 1), (WIDTH - LEFT + 1, WIDTH)];
        let corner = |(left, right)| Pen::new(Font::Small, 0).between(left, right).centred().unspoken();
        screen.write(literal(format_args!("N={}", self.solo.level)), corner(sides[0]));
        screen.write(literal(round.length - round.scored), corner(sides[1]));
        screen.say(text("level-back").with("level", self.solo.level));
        screen.say(remark(round).unwrap_or(round.remaining()));
        for (stream, ((_, sign, _), key)) in
            STREAMS.into_iter().zip([Sprite::KEY_A, Sprite::KEY_B]).enumerate()
        {
            let middle = (sides[stream].0 + sides[stream].1) / 2;
            screen.stamp(sign, middle - sign.width() / 2, 43, Ink::On);
            screen.stamp(key, middle - 3, 54, Ink::On);
            if let Some(is_right) = self.verdicts[stream] {
                screen.stamp(if is_right { Sprite::TICK } else { Sprite::CROSS }, middle - 3, 28, Ink::On);
                screen.say(text(if is_right { "solo-yes" } else { "solo-no" }));
            }
        }
    }

    pub fn paint_colour(&self, canvas: &mut Canvas) {
        const MIDDLE: i32 = colour::WIDTH / 2;
        let round = match &self.solo.step {
            SoloStep::Playing(round) => round,
            SoloStep::Start { frame } => {
                canvas.add_spot(Area::WHOLE, Action::Press(Button::A));
                canvas.page(self.title(), HUE);
                let best = text("best").with("score", self.solo.best);
                canvas.player_badge(&self.solo.player, &best, Area::new(16, 34, 116, 70));
                let task = text("dual-task-in-colour").with("level", self.solo.level);
                canvas.paragraph(task, Area::new(10, 100, 132, 56), Font::Body, Colour::WHITE);
                canvas.demo_panel(152, 42, |canvas| demo(canvas, self.solo.level, *frame));
                canvas.hints(&START);
                return;
            }
        };
        canvas.touch = TouchControls::TwoButtons;
        canvas.backdrop(HUE);
        let lit =
            if let Light::Pair { place, shade, .. } = round.light { Some((place, shade)) } else { None };
        paint_grid(canvas, (MIDDLE, 83), 50, lit);
        match self.centre(round) {
            Some(sign) => {
                canvas.write(sign, colour::Pen::inside(Font::Large, Area::around(MIDDLE + 1, 83, 44, 24)))
            }
            None => canvas.stamp(Sprite::PLUS, MIDDLE, 83, 2, Hue::Night.at(11)),
        }
        for (stream, ((button, sign, name), x)) in
            STREAMS.into_iter().zip([43, colour::WIDTH - 43]).enumerate()
        {
            canvas.add_spot(Area::new(MIDDLE * stream as i32, 0, MIDDLE, HEIGHT), Action::Press(button));
            let hue = self.verdicts[stream]
                .map_or(Hue::Night, |is_right| if is_right { Hue::Green } else { Hue::Red });
            canvas.card(Area::around(x, 112, 64, 72), 6, hue, 6);
            canvas.stamp(sign, x + 1, 95, 3, Colour::WHITE);
            canvas.write(text(name), colour::Pen::new(Font::Title, 117).between(x - 30, x + 30));
            canvas.key(button, x, 134, self.verdicts[stream].is_some());
            if let Some(is_right) = self.verdicts[stream] {
                canvas.verdict(is_right, x, 58);
            }
        }
        let corner = |font, x: i32| colour::Pen::new(font, 22).between(x - 38, x + 38);
        canvas.write(text("level-back").with("level", self.solo.level), corner(Font::Heading, 43));
        if let Some(remark) = remark(round) {
            canvas.write(remark, corner(Font::Title, colour::WIDTH - 43).colour(Colour::GOLD));
        }
        canvas.bar(Area::around(MIDDLE, 168, 146, 5), (round.scored, round.length), HUE);
    }

    fn title(&self) -> Text {
        text("dual-title").with("level", self.solo.level)
    }

    /// What stands in the middle in place of the cross.
    fn centre(&self, round: &SoloRound) -> Option<Text> {
        match round.light {
            Light::Countdown(Some(number)) => Some(literal(number)),
            Light::Pair { letter, .. } if self.shows_letters => Some(literal(letter)),
            _ => None,
        }
    }
}

fn remark(round: &SoloRound) -> Option<Text> {
    if round.light.is_countdown() {
        Some(text("get-set"))
    } else {
        round.is_warming_up.then_some(text("solo-warm-up"))
    }
}

fn paint_grid(canvas: &mut Canvas, (x, y): (i32, i32), pitch: i32, lit: Option<(usize, u8)>) {
    for (place, (column, row, _)) in PLACES.into_iter().enumerate() {
        let side = pitch - 1 - pitch / 12;
        let cell = Area::around(x + pitch * (column - 1), y + pitch * (row - 1), side, side);
        match lit.filter(|&(lit, _)| lit == place) {
            Some((_, shade)) if pitch > 20 => canvas.card(cell, 6, HUE, 11 * i32::from(shade) / 255),
            Some(_) => canvas.fill(cell, HUE.at(12)),
            None => canvas.rounded(cell, pitch / 8, Hue::Night.at(5)),
        }
    }
}

/// Trials join a row. The first that can be compared has the same place, and the next has the same letter.
pub fn demo(canvas: &mut Canvas, level: usize, frame: u32) {
    const FRAMES_A_TRIAL: u32 = 16;
    // A higher level would not fit, and whoever plays higher has understood.
    let level = level.min(3);
    let mut trials = [(0, 'K'), (4, 'R'), (6, 'H')][..level].to_vec();
    trials.push((trials[0].0, 'T'));
    trials.push((7, trials[1].1));
    let count = trials.len() as u32;
    let frame = frame % (FRAMES_A_TRIAL * (count + 1));
    let newest = (frame / FRAMES_A_TRIAL).min(count - 1) as usize;
    let age = frame - newest as u32 * FRAMES_A_TRIAL;
    let pitch = ((DEMO_WIDTH - 4) / count as i32).min(42);
    let x = |trial: usize| DEMO_WIDTH / 2 + pitch * trial as i32 - pitch * (count as i32 - 1) / 2;
    let stream = if age >= 4 { newest.checked_sub(level) } else { None };
    for (trial, &(place, letter)) in trials.iter().enumerate().take(newest + 1) {
        let is_compared = |wanted| stream == Some(wanted) && (trial == newest || trial + level == newest);
        if is_compared(0) {
            canvas.rounded(Area::around(x(trial), 36, 28, 28), 3, Colour::GOLD);
            canvas.rounded(Area::around(x(trial), 36, 26, 26), 2, Colour::OUTLINE);
        }
        paint_grid(canvas, (x(trial), 36), 8, Some((place, u8::MAX)));
        let ink = if is_compared(1) { Colour::GOLD } else { Colour::FAINT };
        canvas.stamp(SPEAKER, x(trial) - 6, 58, 1, ink);
        let pen = colour::Pen::new(Font::Title, 58).between(x(trial), x(trial) + 12);
        canvas.write(literal(letter), pen.colour(ink));
    }
    if stream.is_some() {
        paint_arrow(canvas, (x(newest), x(newest - level)), 20, Colour::GOLD);
    }
    for (place, ((button, sign, _), x)) in STREAMS.into_iter().zip([46, 116]).enumerate() {
        canvas.stamp(sign, x - 22, 80, 2, Colour::WHITE);
        if stream == Some(place) {
            canvas.finger_on(button, x, 77, age >= 8);
        } else {
            canvas.key(button, x, 77, false);
        }
    }
}
