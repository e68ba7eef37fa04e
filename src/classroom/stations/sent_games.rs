//! The games that the teacher sends. Each is the player's, and goes to whichever station has their name.

use std::collections::BTreeMap;
use std::time::Duration;

use mindcade_core::console::{Input, Launch};
use mindcade_core::games::PictureKind;
use mindcade_core::records::Row;
use mindcade_core::time::Moment;

use super::Stations;
use crate::classroom::slot::{Delivery, StationId};

/// A game that was sent waits this long for a pupil who has yet to join.
const WAITS_FOR: Duration = Duration::from_secs(1200);

#[derive(Default)]
pub struct SentGames {
    by_player: BTreeMap<Row, SentGame>,
    count: u64,
    /// The id of the last request, which a link that stalls may bring twice.
    last_request: String,
}

struct SentGame {
    number: u64,
    launch: Launch,
    until: Moment,
}

impl SentGames {
    pub fn clear(&mut self) {
        self.by_player.clear();
    }
}

impl Stations {
    /// Sends a game to these players, and ends any pause.
    pub fn send_game(&mut self, request: String, players: &[Row], launch: &Launch, now: Moment) {
        let games = &mut self.sent_games;
        if std::mem::replace(&mut games.last_request, request) == games.last_request {
            return;
        }
        games.count += 1;
        games.by_player.retain(|_, game| now < game.until);
        for &player in players {
            let game = SentGame { number: games.count, launch: launch.clone(), until: now + WAITS_FOR };
            games.by_player.insert(player, game);
        }
        self.pause(false, now);
    }

    pub(super) fn deliver_sent_game(&mut self, id: StationId, now: Moment) {
        let Some(slot) = self.slots.get_mut(&id) else { return };
        let Some(player) = slot.claim.as_ref().map(|claim| claim.player.clone()) else { return };
        let sent = self.sent_games.by_player.get(&player.row());
        let Some(sent) = sent.filter(|sent| now < sent.until) else { return };
        let is_waiting =
            slot.class.is_crowded && sent.launch.game_type.about.needs.picture == PictureKind::FirstPerson;
        let is_due = match slot.delivery.filter(|delivery| delivery.number == sent.number) {
            Some(delivery) => delivery.is_waiting && !is_waiting && slot.connections > 0 && !slot.is_busy(),
            None => true,
        };
        if is_due {
            slot.delivery = Some(Delivery { number: sent.number, is_waiting });
            slot.station.environment.sent_result = None;
            let launch = Launch { players: vec![player], ..sent.launch.clone() };
            self.handle(id, now, Input::Assign(launch.into()));
        }
    }
}
