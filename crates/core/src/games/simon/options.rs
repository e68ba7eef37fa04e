//! What can be chosen before a game of Simon.

use crate::games::seating::players_field;
use crate::games::{Choice, OptionField, Options};
use crate::option_enum;
use crate::sprite::Sprite;
use crate::text::{literal, text};

const STANDARD_TARGET: usize = 10;
const CLASSIC_TARGETS: [usize; 4] = [8, 14, 20, 31];

option_enum! {
    pub enum Mode {
        Standard = ("standard", text("simon-standard"), text("simon-standard-hint")),
        Retry = ("retry", text("simon-retry"), text("simon-retry-hint")),
        Classic = ("classic", text("simon-classic"), text("simon-classic-hint")),
        Add = ("add", text("simon-add"), text("simon-add-hint")),
        Knockout = ("knockout", text("simon-knockout"), text("simon-knockout-hint")),
    }
}

pub struct SimonOptions {
    pub mode: Mode,
    /// The length of sequence that wins a game for one.
    pub target: usize,
}

impl Mode {
    pub fn is_for_group(self) -> bool {
        matches!(self, Self::Add | Self::Knockout)
    }
}

impl SimonOptions {
    pub fn read(options: &Options) -> Self {
        Self { mode: options.value("mode"), target: options.number("target").unwrap_or(STANDARD_TARGET) }
    }

    pub fn fields(&self) -> Vec<OptionField> {
        let pictures = [Sprite::PERSON, Sprite::HEART, Sprite::BOLT, Sprite::PAIR, Sprite::SKULL];
        let mut fields = vec![OptionField::of::<Mode>("mode", text("mode")).with_pictures(pictures)];
        if self.mode == Mode::Classic {
            let choices =
                CLASSIC_TARGETS.map(|target| Choice::new(target, literal(target), text("simon-target-hint")));
            fields.push(OptionField::new("target", text("simon-target"), choices));
        }
        if self.mode.is_for_group() {
            fields.push(players_field());
        }
        fields
    }
}
