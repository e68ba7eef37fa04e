//! Evening out a duel: a level for each player, and a head start for the slower one.

use std::time::Duration;

use super::mode::{Mode, SoloMode};
use super::progress::Progress;
use crate::games::measures::median;
use crate::games::seating::seat_name;
use crate::games::{Choice, OptionField, OptionValue, Options, SeatedPlayer};
use crate::records::{History, Name};
use crate::text::{Text, literal, text};

/// The highest level that three lights can show in binary.
pub const TOP_DUEL_LEVEL: usize = 7;
const LEVEL_KEYS: [&str; 2] = ["level", "level2"];
const HEAD_START_KEY: &str = "head_start";
const STEP_MS: i64 = 25;
const MAX_HEAD_START_MS: i64 = 1000;
/// How many recent reactions give the usual one. About five rounds' worth follows a child who is getting
/// quicker.
const REACTIONS_USED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handicap {
    pub levels: [usize; 2],
    /// The head start is positive if player 1 has it, and negative if player 2 does.
    pub head_start_ms: i64,
}

impl Handicap {
    pub fn read(options: &Options) -> Self {
        Self {
            levels: LEVEL_KEYS.map(|key| options.number(key).unwrap_or(1).clamp(1, TOP_DUEL_LEVEL)),
            head_start_ms: options.number(HEAD_START_KEY).unwrap_or(0),
        }
    }

    /// This seat's head start, which is 0 if the other has it.
    pub fn head_start_of(self, seat: usize) -> u64 {
        let signed = if seat == 0 { self.head_start_ms } else { -self.head_start_ms };
        signed.max(0).unsigned_abs()
    }

    /// How long a press is held back when both could claim the colour. `luck` is from 0 to 1, and makes
    /// it half as long again or half as long, so that a head start which is slightly out is still fair.
    pub fn delay_of(self, seat: usize, luck: f64) -> Duration {
        Duration::from_millis(self.head_start_of(1 - seat)).mul_f64(0.5 + luck)
    }
}

/// Returns the handicap's fields. Each defaults to what the players' past suggests.
pub fn fields(game: &str, players: &[SeatedPlayer]) -> Vec<OptionField> {
    let names: Vec<Name> = players.iter().map(|player| player.profile.name.clone()).collect();
    let level_field = |(seat, key)| {
        let memo = players.get(seat).and_then(|player: &SeatedPlayer| player.profile.memos.get(game));
        let own = Progress::read(memo, SoloMode::Colours).map_or(1, |own| own.level.min(TOP_DUEL_LEVEL));
        let choice =
            |level| Choice::new(level, text("level-back").with("level", level), text("handicap-level-hint"));
        let choices = (1..=TOP_DUEL_LEVEL).map(choice);
        OptionField::new(key, seat_name(&names, seat), choices).defaulting_to(own)
    };
    let reactions = [0, 1].map(|seat| usual_reaction(game, players.get(seat)?.history?));
    let suggested = reactions[0].zip(reactions[1]).map(|(first, second)| {
        (STEP_MS * ((first - second) / STEP_MS as f64).round() as i64)
            .clamp(-MAX_HEAD_START_MS, MAX_HEAD_START_MS)
    });
    // Pressing left gives more of a head start to the player on the left.
    let head_starts =
        (-MAX_HEAD_START_MS / STEP_MS..=MAX_HEAD_START_MS / STEP_MS).rev().map(|steps| steps * STEP_MS);
    let choices = head_starts.map(|value| {
        let name = seat_name(&names, usize::from(value < 0));
        let hint = match (value, suggested) {
            (0, None) => text("handicap-no-past"),
            (0, Some(_)) => text("handicap-none-hint"),
            _ if Some(value) == suggested => text("handicap-suggested").with("name", name),
            _ => text("handicap-for").with("name", name),
        };
        Choice::new(value, head_start_text(value.unsigned_abs()), hint)
    });
    let head_start = OptionField::new(HEAD_START_KEY, text("handicap-head-start"), choices);
    let levels = LEVEL_KEYS.into_iter().enumerate().map(level_field);
    levels.chain([head_start.defaulting_to(suggested.unwrap_or(0))]).collect()
}

fn head_start_text(milliseconds: u64) -> Text {
    text("milliseconds").with("count", literal(milliseconds))
}

/// Returns a player's usual reaction time. Only rounds on colours count, since two streams at once make
/// anybody slower.
fn usual_reaction(game: &str, history: &History) -> Option<f64> {
    let rounds =
        history.rounds.iter().rev().filter(|round| {
            round.game == game && !Mode::parse(&round.mode).is_some_and(Mode::has_two_streams)
        });
    median(rounds.flat_map(|round| round.reactions_ms.iter().copied()).take(REACTIONS_USED))
}
