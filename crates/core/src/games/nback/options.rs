//! What can be chosen before a round of n-back.

use super::handicap::Handicap;
use super::mode::Mode;
use super::progress::TOP_LEVEL;
use super::stimulus::Letters;
use super::trials::Pace;
use crate::games::{Choice, OptionField, Options};
use crate::option_enum;
use crate::sprite::Sprite;
use crate::text::{Text, literal, text};

option_enum! {
    pub enum Speed {
        Normal = ("normal", text("nback-normal"), pace_hint(Pace::NORMAL)),
        Fast = ("fast", text("nback-fast"), pace_hint(Pace::FAST)),
        Slow = ("slow", text("nback-slow"), pace_hint(Pace::SLOW)),
    }
}

pub struct NBackOptions {
    pub mode: Mode,
    pub speed: Speed,
    /// A level that was chosen by hand, in place of the player's own.
    pub level: Option<usize>,
    pub letters: Letters,
    pub handicap: Option<Handicap>,
}

impl Speed {
    pub fn pace(self) -> Pace {
        match self {
            Self::Normal => Pace::NORMAL,
            Self::Fast => Pace::FAST,
            Self::Slow => Pace::SLOW,
        }
    }
}

impl NBackOptions {
    pub fn read(options: &Options) -> Self {
        let mode = options.value("mode");
        Self {
            mode,
            speed: options.value("pace"),
            level: options.number("level"),
            letters: options.value("letters"),
            handicap: (mode == Mode::Handicap).then(|| Handicap::read(options)),
        }
    }

    pub fn fields(&self) -> Vec<OptionField> {
        let pictures = [Sprite::PAIR, Sprite::PERSON, Sprite::GRID, Sprite::BOOK, Sprite::UNEQUAL_PAIR];
        let mode = OptionField::of::<Mode>("mode", text("mode")).with_pictures(pictures);
        let pace = OptionField::of::<Speed>("pace", text("nback-pace"));
        match self.mode {
            Mode::Duel | Mode::Handicap => vec![mode, pace],
            Mode::Solo => vec![mode, pace, level_field()],
            Mode::Dual | Mode::Jaeggi => {
                vec![mode, level_field(), OptionField::of::<Letters>("letters", text("dual-letters"))]
            }
        }
    }
}

fn pace_hint(pace: Pace) -> Text {
    text("nback-pace-hint").with("seconds", Text::decimal(&pace.period().as_secs_f32().to_string()))
}

/// A level that is chosen by hand suits one sitting only.
fn level_field() -> OptionField {
    let own = Choice::new("own", text("nback-own-level"), text("nback-own-level-hint"));
    let levels = (1..=TOP_LEVEL).map(|level| Choice::new(level, literal(level), text("nback-level-hint")));
    OptionField {
        is_remembered: false,
        ..OptionField::new("level", text("duel-level"), [own].into_iter().chain(levels))
    }
}
