//! The party of quick games. Each follows its player's level, so a share of right answers is fair to everybody.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::scorebook::Scorebook;
use crate::games::playlist::{Part, PartPlayers, Programme};
use crate::games::seating::seat_name;
use crate::games::{GameEnd, GameSetup, LuaEntry, MemoEdit, Options, Registry, ScoreTable, quick};
use crate::text::{Text, text};
use crate::time::Moment;

/// Either number of parts takes about five minutes.
const PARTS_AT_ONCE: usize = 7;
const MAX_SHARED_PARTS: usize = 12;
/// The scoreboard stays for one loop of the next game's demonstration.
const BOARD_TIME: Duration = Duration::from_secs(6);
const FINALE_FACTOR: i64 = 2;

/// One part of the party.
#[derive(Clone, Copy)]
struct Heat {
    game: &'static LuaEntry,
    players: PartPlayers,
    is_finale: bool,
}

pub struct QuickParty {
    book: Scorebook,
    /// Each player's levels, which follow them from one part to the next.
    memos: Vec<Option<Value>>,
    games: Registry,
    random: fastrand::Rng,
    heats: Vec<Heat>,
}

impl QuickParty {
    pub fn new(setup: &GameSetup) -> Self {
        let mut memos = setup.memo.as_ref().and_then(|memo| Vec::deserialize(memo).ok()).unwrap_or_default();
        memos.resize(setup.players.len(), None);
        let mut party = Self {
            book: Scorebook::new(setup.players.clone()),
            memos,
            games: setup.games,
            random: fastrand::Rng::with_seed(setup.seed),
            heats: Vec::new(),
        };
        party.restart();
        party
    }

    fn shuffled_games(&mut self) -> Vec<&'static LuaEntry> {
        let mut games: Vec<_> = quick::entries().iter().collect();
        self.random.shuffle(&mut games);
        games
    }

    fn caption(&self, heat: Heat) -> Text {
        let name = |seat| seat_name(&self.book.players, seat);
        let game = heat.game.translated_title();
        match heat.players {
            PartPlayers::Everybody => game,
            PartPlayers::Turn(seat) => text("party-turn").with("name", name(seat)).with("game", game),
            PartPlayers::Race([a, b]) => text("party-race").with("name", name(a)).with("other", name(b)),
        }
    }
}

impl Programme for QuickParty {
    fn files_parts(&self) -> bool {
        false
    }

    fn remember(&mut self, seat: usize, edit: &MemoEdit) -> bool {
        self.memos[seat] = Some(edit.applied_to(self.memos[seat].as_ref()));
        true
    }

    fn can_be_shared(&self) -> bool {
        true
    }

    /// Each round is a race in pairs, and then a short turn each at another game.
    fn share(&mut self) {
        let seats: Vec<_> = (0..self.book.players.len()).collect();
        let pair = |pair: &[usize]| pair.try_into().map_or(PartPlayers::Turn(pair[0]), PartPlayers::Race);
        let pairs: Vec<_> = seats.chunks(2).map(pair).collect();
        let rounds = MAX_SHARED_PARTS / (pairs.len() + seats.len());
        let (races, others): (Vec<_>, Vec<_>) =
            self.shuffled_games().into_iter().partition(|game| game.has_race());
        self.heats.clear();
        for (round, (race, game)) in (1..=rounds).zip(races.into_iter().cycle().zip(others)) {
            self.heats.extend(pairs.iter().map(|&players| Heat { game: race, players, is_finale: false }));
            let turn = |&seat| Heat { game, players: PartPlayers::Turn(seat), is_finale: round == rounds };
            self.heats.extend(seats.iter().map(turn));
        }
    }

    fn next_part(&self) -> Option<Part> {
        let heat = *self.heats.get(self.book.parts_played())?;
        let seats = heat.players.seats(self.book.players.len());
        let count = seats.len().to_string();
        let form = match heat.players {
            PartPlayers::Everybody => (Options::PLAYERS, count.as_str()),
            PartPlayers::Turn(_) => ("mode", quick::SHORT),
            PartPlayers::Race(_) => ("mode", quick::RACE),
        };
        Some(Part {
            players: heat.players,
            memo: Some(json!(seats.iter().map(|&seat| &self.memos[seat]).collect::<Vec<_>>())),
            caption: self.caption(heat),
            is_introduced: true,
            // Shared buttons have to change hands first.
            begins_after: (heat.players == PartPlayers::Everybody).then_some(BOARD_TIME),
            ..Part::new(self.games, quick::NAME, &[(quick::GAME, &heat.game.name), form])?
        })
    }

    fn record(&mut self, ending: &GameEnd) -> Text {
        let Some(part) = self.next_part() else { return Text::EMPTY };
        let is_finale = |played: usize| self.heats.get(played).is_some_and(|heat| heat.is_finale);
        let factor = if is_finale(self.book.parts_played()) { FINALE_FACTOR } else { 1 };
        self.book.record(&part, ending, |_, outcome| factor * outcome.score);
        match self.book.leaders()[..] {
            _ if is_finale(self.book.parts_played()) => text("party-finale"),
            [leader] => text("party-leader").with("name", seat_name(&self.book.players, leader)),
            _ => text("duel-even"),
        }
    }

    fn board(&self) -> (ScoreTable, (usize, usize)) {
        (self.book.table(), (self.book.parts_played(), self.heats.len()))
    }

    fn score(&self) -> i64 {
        self.book.points(0)
    }

    fn ending(&self, started: Moment, at: Moment) -> GameEnd {
        self.book.ending(started, at)
    }

    fn restart(&mut self) {
        let heat = |(number, game)| Heat {
            game,
            players: PartPlayers::Everybody,
            is_finale: number == PARTS_AT_ONCE,
        };
        self.heats = (1..=PARTS_AT_ONCE).zip(self.shuffled_games()).map(heat).collect();
        self.book = Scorebook::new(self.book.players.clone());
    }
}
