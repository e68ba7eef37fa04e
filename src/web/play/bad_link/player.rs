//! A player who makes no mistakes, knows only what their page has shown, and has a person's fingers: these take
//! a moment to stop, and press again when nothing seems to happen.

use std::collections::VecDeque;

use mindcade_core::arcade::Shape;
use mindcade_core::controls::{Button, Control, Pad};
use mindcade_core::games::GameView;
use mindcade_core::scene::View;
use mindcade_core::stage::Rgb;
use serde_json::Value;

use super::page::Frame;

/// How long fingers go on after the screen has changed.
const STOPPING_MS: u64 = 250;
/// How long the player takes over a screen that waits for a press, and then waits before pressing again.
const PATIENCE_MS: u64 = 1200;
/// Before every other sequence, the player uses nearly all of Classic's three seconds.
const THINKING_MS: u64 = 2900;
/// MemoryBlink allows less than that for a longer sequence.
const MAX_STEPS_TO_THINK: usize = 30;
const BETWEEN_ANSWERS_MS: u64 = 300;
const BETWEEN_SHOTS_MS: u64 = 700;

pub struct Player {
    /// The button of the player's seat. Either player of a duel tries to resume it.
    button: Button,
    reaction_ms: u64,
    /// What the player has decided to do, and when.
    plan: VecDeque<(u64, Control)>,
    screen: u64,
    phase: String,
    /// When the player last pressed, or last saw a new screen.
    idle_since: u64,
    /// The flash that is on, as the taps that answer it.
    flash: Option<Control>,
    sequence: Vec<Control>,
    /// The n-back stimuli since the last pause, each with one value for each stream.
    stimuli: Vec<Vec<Value>>,
    was_centre_lit: bool,
}

impl Player {
    pub fn new(button: Button, reaction_ms: u64) -> Self {
        Self {
            button,
            reaction_ms,
            plan: VecDeque::new(),
            screen: 0,
            phase: String::new(),
            idle_since: 0,
            flash: None,
            sequence: Vec::new(),
            stimuli: Vec::new(),
            was_centre_lit: false,
        }
    }

    pub fn see(&mut self, now: u64, frame: &Frame) {
        if std::mem::replace(&mut self.screen, frame.scene.tag.screen) != self.screen {
            self.plan.retain(|&(due, _)| due <= now + STOPPING_MS);
            self.idle_since = now;
            self.stimuli.clear();
        }
        let phase = frame.status["phase"].as_str().unwrap();
        let is_new_phase = std::mem::replace(&mut self.phase, phase.into()) != phase;
        match (phase, game_in(frame)) {
            ("showing", _) => self.watch_sequence(frame, is_new_phase),
            ("answering", _) if is_new_phase => self.answer_sequence(now, frame),
            ("playing", "nback") => self.watch_stimuli(now, frame),
            ("playing", "brainstation") => self.dodge(now, frame),
            ("playing", "arcade") => self.whack(now, frame, is_new_phase),
            ("playing", _) if frame.status["cartridge"] == "quick-draw" => self.draw_at_star(now, frame),
            _ => {}
        }
        self.was_centre_lit = frame.scene.lights.centre != Rgb::OFF;
    }

    /// Returns what the player does now, with `frame` on show.
    pub fn act(&mut self, now: u64, frame: &Frame) -> Option<Control> {
        let is_first = self.button == Button::A;
        let is_idle = self.plan.is_empty() && now >= self.idle_since + PATIENCE_MS;
        match self.phase.as_str() {
            "paused" if is_idle => self.plan.push_back((now, Control::Choose(0))),
            "ready" | "between" | "stairs" if is_idle && is_first => self.tap(now, Button::A),
            "accept" if is_idle => self.tap(now, self.button),
            "playing" if game_in(frame) == "mindzone" && now >= self.idle_since + BETWEEN_SHOTS_MS => {
                self.shoot(now, frame);
            }
            _ => {}
        }
        let (_, control) = self.plan.pop_front_if(|(due, _)| *due <= now)?;
        self.idle_since = now;
        Some(control)
    }

    fn tap(&mut self, at: u64, button: Button) {
        self.plan.extend([(at, Control::press(button)), (at, Control::release(button))]);
    }

    fn watch_sequence(&mut self, frame: &Frame, is_new: bool) {
        let shade = |pad: Pad| {
            let Rgb(red, green, blue) = frame.scene.lights.pads[pad as usize];
            red.max(green).max(blue)
        };
        let block = frame.words.iter().find_map(|line| line.strip_prefix("Block ")?.parse().ok());
        let pad = Pad::ALL.into_iter().find(|&pad| shade(pad) == u8::MAX);
        let flash = block.map(Control::Choose).or(pad.map(|pad| Control::press(pad.button())));
        // A flash that is already on is the echo of the player's own last press.
        if is_new {
            self.sequence.clear();
        } else if flash != self.flash {
            self.sequence.extend(flash);
        }
        self.flash = flash;
    }

    fn answer_sequence(&mut self, now: u64, frame: &Frame) {
        let mut steps = std::mem::take(&mut self.sequence);
        if frame.status["mode"] == "add" {
            steps.push(Control::press(Button::Down));
        }
        let is_thinking = steps.len().is_multiple_of(2) && steps.len() <= MAX_STEPS_TO_THINK;
        let wait = if is_thinking { THINKING_MS } else { self.reaction_ms };
        for (step, control) in (0..).zip(steps) {
            let at = now + wait + step * BETWEEN_ANSWERS_MS;
            self.plan.push_back((at, control));
            if let Control::Down(key) = control {
                self.plan.push_back((at, Control::Up(key)));
            }
        }
    }

    fn watch_stimuli(&mut self, now: u64, frame: &Frame) {
        let centre = frame.scene.lights.centre;
        if self.was_centre_lit || centre == Rgb::OFF {
            return;
        }
        let status = &frame.status;
        let (stimulus, buttons) = if status["letter"].is_string() {
            (vec![status["place"].clone(), status["letter"].clone()], vec![Button::A, Button::B])
        } else {
            (vec![format!("{centre:?}").into()], vec![self.button])
        };
        let level = status["level"].as_u64().unwrap() as usize;
        let earlier = self.stimuli.len().checked_sub(level).map(|place| self.stimuli[place].clone());
        for (stream, button) in buttons.into_iter().enumerate() {
            if earlier.as_ref().is_some_and(|earlier| earlier[stream] == stimulus[stream]) {
                self.tap(now + self.reaction_ms, button);
            }
        }
        self.stimuli.push(stimulus);
    }

    /// In Human Jump, takes the row that the next monster is not in, unless one is passing.
    fn dodge(&mut self, now: u64, frame: &Frame) {
        let cell = |place: usize| frame.status["cells"][place].as_i64().unwrap();
        let (column, row) = [50, 58, 66]
            .map(|place| (cell(place), cell(place + 1)))
            .into_iter()
            .filter(|&(column, _)| column > 0)
            .min()
            .unwrap();
        if column > 1 && row == cell(43) && self.plan.is_empty() {
            self.tap(now, if row == 0 { Button::Down } else { Button::Up });
        }
    }

    /// In Whack-a-light, hits each pad that lights, and again if it is still lit after a pause.
    fn whack(&mut self, now: u64, frame: &Frame, is_new_phase: bool) {
        let lit =
            Pad::ALL.into_iter().find(|&pad| frame.scene.lights.pads[pad as usize].is_lit()).map(Pad::button);
        let was_lit = std::mem::replace(&mut self.flash, lit.map(Control::press)).is_some();
        if let Some(button) = lit.filter(|_| is_new_phase || !was_lit) {
            self.tap(now + self.reaction_ms, button);
        }
    }

    fn draw_at_star(&mut self, now: u64, frame: &Frame) {
        let View::Game(GameView::Frame(picture)) = &frame.scene.view else { return };
        let has_star = picture.shapes.iter().any(|shape| matches!(shape, Shape::Sprite { .. }));
        let had_star =
            std::mem::replace(&mut self.flash, has_star.then(|| Control::press(Button::Up))).is_some();
        if has_star && !had_star {
            self.tap(now + self.reaction_ms, Button::Up);
        }
    }

    /// In MindZone, turns to the first enemy and fires.
    fn shoot(&mut self, now: u64, frame: &Frame) {
        let place = |of: &Value| [0, 1].map(|axis| of["position"][axis].as_f64().unwrap());
        let is_alive = |enemy: &&Value| enemy["health"].as_u64() > Some(0);
        if let Some(enemy) = frame.status["enemies"].as_array().unwrap().iter().find(is_alive) {
            let ([x, y], [enemy_x, enemy_y]) = (place(&frame.status), place(enemy));
            let bearing = (enemy_y - y).atan2(enemy_x - x).to_degrees();
            let turn = (frame.status["heading"].as_f64().unwrap() - bearing + 900.0) % 360.0 - 180.0;
            self.plan.push_back((now, Control::Turn(turn)));
        }
        self.tap(now + BETWEEN_ANSWERS_MS, Button::A);
        self.idle_since = now;
    }
}

/// The game that is on, which in a playlist is its part.
fn game_in(frame: &Frame) -> &str {
    frame.status["part"].as_str().or(frame.status["name"].as_str()).unwrap()
}
