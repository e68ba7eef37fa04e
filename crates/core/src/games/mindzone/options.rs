//! What can be chosen before a game of MindZone.

use serde_json::Value;

use super::dungeon::Difficulty;
use super::link::AttentionSource;
use super::run::Run;
use crate::games::{Choice, OptionField, Options};
use crate::option_enum;
use crate::sprite::Sprite;
use crate::text::{literal, text};

option_enum! {
    enum Map {
        Arena = ("arena", text("mindzone-arena"), text("mindzone-arena-hint")),
        Dungeon = ("dungeon", text("mindzone-dungeon"), text("mindzone-dungeon-hint")),
    }
}

option_enum! {
    enum Attention {
        Headset = ("headset", text("mindzone-headset"), text("mindzone-headset-hint")),
        Practice = ("practice", text("mindzone-practice"), text("mindzone-practice-hint")),
        Earned = ("earned", text("mindzone-earned"), text("mindzone-earned-hint")),
    }
}

const NEW_RUN: &str = "new";

#[derive(Clone, Copy)]
pub struct MindZoneOptions {
    /// The dungeon's difficulty, or `None` for the arena.
    pub difficulty: Option<Difficulty>,
    pub attention: AttentionSource,
    /// How many colours back the stream's matches are.
    pub level: usize,
    pub is_team: bool,
    /// Whether a kept run is to be left alone.
    is_new_run: bool,
}

impl MindZoneOptions {
    pub fn read(options: &Options) -> Self {
        let is_dungeon = options.value::<Map>("map") == Map::Dungeon;
        Self {
            difficulty: is_dungeon
                .then(|| Difficulty::named(options.get("difficulty")).unwrap_or(Difficulty::ALL[0])),
            attention: match options.value("attention") {
                Attention::Headset if is_dungeon => AttentionSource::HeadsetOrEarned,
                Attention::Headset => AttentionSource::Headset,
                Attention::Practice => AttentionSource::Practice,
                Attention::Earned => AttentionSource::Earned,
            },
            level: if options.number("back") == Some(2) { 2 } else { 1 },
            is_team: options.players() == Some(2),
            is_new_run: options.get("run") == NEW_RUN,
        }
    }

    pub fn fields(&self) -> Vec<OptionField> {
        let mut fields = vec![
            OptionField::of::<Map>("map", text("mindzone-map")).with_pictures([Sprite::TARGET, Sprite::DOOR]),
        ];
        let mut attention = OptionField::of::<Attention>("attention", text("attention")).with_pictures([
            Sprite::HEADSET,
            Sprite::CLOCK,
            Sprite::STAR,
        ]);
        if self.difficulty.is_some() {
            let choices =
                Difficulty::ALL.map(|each| Choice::new(each.name, text(each.label), text(each.hint)));
            let difficulty = OptionField::new("difficulty", text("dungeon-difficulty"), choices);
            fields.push(difficulty.with_pictures([Sprite::HEART, Sprite::PERSON, Sprite::SKULL]));
            attention.choices[Attention::Headset as usize].hint = text("dungeon-headset-hint");
        }
        fields.push(attention);
        if self.attention.has_stream() {
            let choices = [(1_usize, "earned-one-hint"), (2, "earned-two-hint")]
                .map(|(level, hint)| Choice::new(level, text("level-back").with("level", level), text(hint)));
            fields.push(OptionField::new("back", text("earned-match"), choices));
        }
        if self.attention != AttentionSource::Practice {
            let choices = [(1, "team-alone-hint"), (2, "team-hint")]
                .map(|(count, hint)| Choice::new(count, literal(count), text(hint)));
            fields.push(OptionField::new(Options::PLAYERS, text("players"), choices));
        }
        fields
    }

    /// The run at this difficulty that the player left at a staircase.
    pub fn kept_run(&self, memo: Option<&Value>) -> Option<Run> {
        Run::read(memo, self.difficulty?)
    }

    /// The kept run, unless the player has asked for a new one.
    pub fn resumed_run(&self, memo: Option<&Value>) -> Option<Run> {
        if self.is_new_run { None } else { self.kept_run(memo) }
    }
}

/// Asks a player whose run is kept at this floor whether to take it up.
pub fn run_field(floor: u32) -> OptionField {
    let choices = [
        Choice::new("resume", text("dungeon-floor").with("floor", floor), text("dungeon-resume-hint")),
        Choice::new(NEW_RUN, text("dungeon-floor").with("floor", 1_u32), text("dungeon-new-hint")),
    ];
    OptionField::new("run", text("dungeon-run"), choices)
}
