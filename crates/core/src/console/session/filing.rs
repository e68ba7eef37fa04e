//! Acting on what a game has put in its outbox: filing its results, and keeping its memos.

use std::time::Duration;

use super::Session;
use crate::console::context::Context;
use crate::console::last_screen::{LastScreen, MedalNews, Saving};
use crate::console::state::State;
use crate::controls::Source;
use crate::games::{FinishedPart, Game, GameEnd, GameEvent, MedalStanding, Options, Phase, medal_count};
use crate::look::HATS;
use crate::records::FinishedGame;
use crate::time::millis;

const FAULT_SHOWN: Duration = millis(10_000);
const MAX_PRINTED_LINES: usize = 200;

impl Session {
    /// Call this after the game has been told anything.
    pub fn follow_game(&mut self, context: &mut Context) {
        for event in self.outbox.take() {
            match event {
                GameEvent::Finished(ending) => self.file(*ending, context),
                GameEvent::PartFinished(part) => self.file_part(*part, context),
                GameEvent::ModeChanged(mode) => self.mode = mode,
                GameEvent::Remember { seat, game, memo } => {
                    if let Some(player) = self.seats.player(seat)
                        && !self.is_scripted()
                    {
                        context.remember(player, game, memo, self.is_resumed);
                    }
                }
                GameEvent::Probe(probe) => self.probe = Some(probe),
                GameEvent::Printed(line) => {
                    if self.printed.len() == MAX_PRINTED_LINES {
                        self.printed.pop_front();
                    }
                    self.printed.push_back(line);
                }
            }
        }
        let phase = self.game.status().phase;
        if phase == Phase::Fault {
            self.closes_at.get_or_insert(self.game.reached() + FAULT_SHOWN);
        }
        let has_restarted = !phase.is_over() && self.last_screen.take().is_some();
        if has_restarted {
            self.seats.seating = self.game_type.seating_with(&self.options);
            context.announce(self.announcement());
        }
    }

    fn is_scripted(&self) -> bool {
        self.is_rigged || self.has_scripted_press
    }

    fn file(&mut self, ending: GameEnd, context: &mut Context) {
        let game = self.game_type.about.name;
        let mut finished = self.finished(game, self.mode.clone(), self.options.clone(), &ending);
        self.seats.close_game(&ending.outcomes);
        let is_scripted = self.is_scripted();
        self.has_scripted_press = false;
        if finished.rows.iter().any(|row| !row.player.is_guest()) {
            finished.replay = self.game.replay();
        }
        let own_best = self.own_best(context);
        let record = context.record(game, &self.mode);
        let medals_before = self.medals(&ending, context);
        let ticket = context.finish(finished, self.is_resumed);
        let medals = medals_before.zip(self.medals(&ending, context));
        let medals = medals.map(|((before, count_before), (standing, count))| MedalNews {
            earned: if standing.best > before.best { standing.best } else { None },
            has_new_hat: HATS.iter().any(|&(_, needed)| count_before < needed && needed <= count),
            standing,
        });
        self.last_screen = Some(LastScreen {
            game: self.game_type,
            ending,
            players: self.seats.names(),
            own_best,
            is_scripted,
            is_best_here: self.seats.player(0).is_some_and(|player| !context.shows_past_of(player)),
            record,
            medals: if is_scripted { None } else { medals },
            series: self.seats.series(),
            is_by_wins: self.seats.seating.is_by_wins(),
            saving: ticket.map_or(Saving::Guest, Saving::Waiting),
        });
    }

    /// The standing in this game of its one player or its winner, and all their medals, if those may be shown.
    fn medals(&self, ending: &GameEnd, state: &State) -> Option<(MedalStanding, usize)> {
        let is_alone = ending.outcomes.len() == 1;
        let player =
            self.seats.player(ending.outcomes.iter().position(|outcome| outcome.won || is_alone)?)?;
        if player.is_guest() || !state.shows_past_of(player) {
            return None;
        }
        let profile = state.players.find(player)?;
        let standing = MedalStanding::of(profile, self.game_type, &self.mode, &state.catalog)?;
        Some((standing, medal_count(profile, state.games, &state.catalog)))
    }

    fn file_part(&mut self, part: FinishedPart, context: &mut Context) {
        let FinishedPart { game, mode, options, ending, replay, is_filed } = part;
        if is_filed {
            let finished = FinishedGame { replay, ..self.finished(game, mode, options, &ending) };
            context.finish(finished, self.is_resumed);
        } else if let Some(replay) = replay {
            self.game.add_part(replay);
        }
    }

    /// The result of a game or of a part of one, with no ticket or replay yet.
    fn finished(&self, game: &'static str, mode: String, options: Options, ending: &GameEnd) -> FinishedGame {
        let mut rows = self.seats.rows(&ending.outcomes);
        // A script's press for one player changes the game for all of them.
        if self.is_scripted() {
            for row in &mut rows {
                row.source = Source::Script.name();
            }
        }
        FinishedGame {
            ticket: 0,
            game,
            mode,
            options,
            duration: ending.at - ending.started,
            rows,
            replay: None,
        }
    }
}
