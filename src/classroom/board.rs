//! What the teacher sees of the room.

use mindcade_core::games::Phase;
use mindcade_core::records::{PlayerRef, Row};
use mindcade_core::text::Text;
use serde::Serialize;

use super::slot::{StationId, StationSlot};

#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub stations: Vec<BoardRow>,
    pub is_paused: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardRow {
    pub station: StationId,
    pub player: Option<NamedPlayer>,
    pub is_guest: bool,
    pub is_confirmed: bool,
    pub state: PupilState,
    /// The game that the pupil is in or has finished, with its score.
    pub game: Option<(Text, i64)>,
    /// Whether the pupil was sent a game, and is in a different one.
    pub is_other_game: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedPlayer {
    pub id: Row,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PupilState {
    Joined,
    Ready,
    Playing,
    Paused,
    Finished,
    Away,
}

impl From<&PlayerRef> for NamedPlayer {
    fn from(player: &PlayerRef) -> Self {
        Self { id: player.row(), name: player.name.to_string() }
    }
}

impl BoardRow {
    pub fn of(station: StationId, slot: &StationSlot) -> Self {
        let environment = &slot.station.environment;
        let activity = environment.activity;
        let was_sent_one = slot.delivery.is_some();
        let is_in_other = was_sent_one && activity.game.is_some() && !activity.is_sent_game;
        // Once a game has been sent, only that one counts as finished, whatever they play afterwards.
        let result = if was_sent_one { &environment.sent_result } else { &environment.result };
        let game = slot.station.console().game();
        let state = match &game {
            _ if result.is_some() && (is_in_other || !activity.is_busy) => PupilState::Finished,
            Some((_, status)) if activity.is_in_play && status.phase.has_begun() => PupilState::Playing,
            _ if slot.connections == 0 => PupilState::Away,
            Some((_, status)) if status.phase == Phase::Paused => PupilState::Paused,
            Some(_) if activity.is_in_play => PupilState::Ready,
            _ => PupilState::Joined,
        };
        let playing = game.map(|(game_type, status)| (game_type.about.title.clone(), status.score));
        let is_finished = state == PupilState::Finished;
        Self {
            station,
            player: slot.claim.as_ref().map(|claim| (&claim.player).into()),
            is_guest: slot.is_guest,
            is_confirmed: slot.claim.as_ref().is_some_and(|claim| claim.is_confirmed),
            state,
            game: if is_finished { result.clone() } else { playing },
            is_other_game: is_in_other && !is_finished,
        }
    }
}
