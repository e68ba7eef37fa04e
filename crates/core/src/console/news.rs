//! "Ida beat your record". Whoever loses a record is told once, on the home page.
//!
//! Their memo says only in which game and mode. The rest is read from the high scores as it is shown, so that the
//! news goes when the record comes back, or when the rival is deleted.

use serde_json::{Map, Value};

use super::state::State;
use crate::access::Action;
use crate::games::Seating;
use crate::records::{FinishedGame, MemoEdit, Name, PlayerResult, Profile};
use crate::text::Text;

/// No game has this name.
pub const MEMO: &str = "news";
/// A whole class may share a low record, and that is no news.
const MAX_HOLDERS: usize = 4;

/// The players who lose their record to this result, which has yet to be counted.
pub fn overtaken_by(game: &FinishedGame, row: &PlayerResult, state: &State) -> Vec<Profile> {
    let is_race = state.games.find(game.game).is_ok_and(|game_type| {
        game_type.is_ranked() && game_type.seating_with(&game.options) == Seating::Alone
    });
    if !is_race || row.player.is_guest() {
        return Vec::new();
    }
    let leaders = state.players.stored().standings(game.game, &game.mode, false, 0);
    let beaten =
        leaders.take_while(|leader| leader.place == 1 && (1..row.outcome.score).contains(&leader.points));
    let others = beaten.filter(|leader| *leader.name != row.player.name).take(MAX_HOLDERS);
    others.filter_map(|leader| state.players.named(leader.name).cloned()).collect()
}

pub fn tell(game: &FinishedGame) -> MemoEdit {
    MemoEdit::set_all(Map::from_iter([
        ("game".into(), game.game.into()),
        ("mode".into(), game.mode.clone().into()),
    ]))
}

pub fn forget() -> MemoEdit {
    MemoEdit::new(Map::<String, Value>::clear)
}

/// Who has beaten the first player's record, and in what, unless that is private.
pub fn for_first_player(state: &State) -> Option<(Name, Text)> {
    let profile = state.seated(0);
    let memo = profile.memos.get(MEMO)?;
    let (game, mode) = (memo["game"].as_str()?, memo["mode"].as_str()?);
    if !state.allows(state.audience(), Action::SeeEverybody) {
        return None;
    }
    let leader = state.players.stored().standings(game, mode, false, 0).next()?;
    let game_type = state.games.find(game).ok()?;
    let title = game_type.goals(mode, &state.catalog).and_then(|goals| goals.cartridge);
    let is_still_ahead = leader.points > profile.tally(game, mode)?.best;
    is_still_ahead.then(|| (leader.name.clone(), title.unwrap_or_else(|| game_type.about.title.clone())))
}
