//! The screen and jingle that end every game.

use std::time::Duration;

use crate::games::GameEnd;
use crate::records::StoreEvent;
use crate::scene::{Font, Ink, Melody, Pen, Rgb, Sprite, Stage, WIDTH};
use crate::time::{Moment, millis};

// No jingle uses a pad's pitch, so none can be mistaken for one more step.
const WIN: Melody = Melody(&[(523, 100), (659, 100), (784, 100), (1047, 200), (784, 100), (1047, 350)]);
const RECORD: Melody =
    Melody(&[(784, 80), (988, 80), (1175, 80), (1568, 160), (0, 60), (1175, 80), (1568, 400)]);
/// Lets the last pad's note finish.
const AFTER_WIN: Duration = millis(300);
/// Lets the losing buzz finish.
const AFTER_LOSS: Duration = millis(1300);
const RECORD_GLITTER: Duration = millis(2400);

pub struct LastScreen {
    /// The player's best and the console's, both from before this game.
    pub own_best: i64,
    pub record: i64,
    /// In a game for two, each side's wins in this sitting.
    pub series: Option<[u32; 2]>,
    pub saving: Saving,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    Guest,
    Waiting(u64),
    Saved,
    Dropped,
}

impl Saving {
    pub fn handle_store_event(&mut self, event: &StoreEvent) {
        match *event {
            StoreEvent::Saved(ticket) if *self == Self::Waiting(ticket) => *self = Self::Saved,
            StoreEvent::Dropped(ticket) if *self == Self::Waiting(ticket) => *self = Self::Dropped,
            _ => {}
        }
    }

    fn words(self, has_problem: bool) -> &'static str {
        match self {
            Self::Saved => "Saved",
            Self::Waiting(_) if !has_problem => "Saving",
            Self::Waiting(_) => "Not saved!",
            Self::Guest | Self::Dropped => "Not kept",
        }
    }
}

impl LastScreen {
    pub fn draw(&self, stage: &mut Stage, ending: &GameEnd, since: Moment, has_problem: bool) {
        let score = ending.outcomes.first().map_or(0, |outcome| outcome.score);
        let won = ending.outcomes.iter().any(|outcome| outcome.won);
        let is_record = self.series.is_none() && score > self.own_best;
        let jingle_at = since.max(ending.at + if won { AFTER_WIN } else { AFTER_LOSS });
        if won || is_record {
            stage.play(if won { WIN } else { RECORD }, jingle_at);
        }
        if is_record {
            draw_glitter(stage, jingle_at);
        }

        let screen = &mut stage.scene.screen;
        screen.write(&ending.headline, Pen::new(Font::Title, 0).centred().may_shorten());
        let large = Pen::new(Font::Large, 7).centred().may_shorten();
        let line = Pen::new(Font::Body, 37).centred().may_shorten();
        let footnote = Pen::new(Font::Small, 47);
        let saving = self.saving.words(has_problem);
        if let Some([left, right]) = self.series {
            screen.write(&format!("{left} : {right}"), large);
            screen.write(&ending.detail, line);
            screen.write(saving, footnote.centred());
            return screen.hints(&[(Sprite::KEY_MENU, "Leave")]);
        }
        screen.say(format_args!("Score {score}"));
        screen.write(&score.to_string(), large.between(20, WIDTH - 20).unspoken());
        if is_record {
            screen.write(if score > self.record { "New record!" } else { "New record for you!" }, line);
        } else {
            screen.write(&format!("Your best is {}", self.own_best), line);
        }
        let split = WIDTH - Font::Small.width(saving) - 4;
        screen.write(&ending.detail, footnote.between(0, split).may_shorten());
        screen.write(saving, footnote.flush_right());
        screen.hints(&[(Sprite::KEY_A, "Play again"), (Sprite::KEY_B, "Back")]);
    }
}

/// Stars that dance beside the score while a rainbow runs along the score lights, and then rest.
fn draw_glitter(stage: &mut Stage, from: Moment) {
    let step = stage.is_during(from, RECORD_GLITTER).then(|| stage.sparkle(from, millis(150)));
    if let Some(step) = step {
        stage.scene.lights.score = std::array::from_fn(|light| Rgb::rainbow(step + light as u64));
    }
    for (star, left) in (step.unwrap_or(0)..).zip([2, 11]) {
        let top = if star.is_multiple_of(2) { 17 } else { 26 };
        stage.scene.screen.stamp(Sprite::STAR, left, top, Ink::On);
        stage.scene.screen.stamp(Sprite::STAR, WIDTH - Sprite::STAR.width() - left, top, Ink::On);
    }
}
