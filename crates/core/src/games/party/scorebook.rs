//! A party's points, and its result.

use serde::Serialize;

use crate::games::playlist::Part;
use crate::games::seating::seat_name;
use crate::games::{GameEnd, Ranking, ScoreRow, ScoreTable, outcome};
use crate::records::{Name, Outcome};
use crate::text::{Text, literal, text};
use crate::time::Moment;

pub struct Scorebook {
    pub players: Vec<Name>,
    /// The turns that each player has taken.
    turns: Vec<Vec<Turn>>,
    /// Each player's place in whatever settles a tie, once that has been played.
    pub tie_break: Vec<usize>,
    parts: usize,
}

#[derive(Serialize)]
struct Measures<'a> {
    players: usize,
    trials: Vec<TimedTurn<'a>>,
}

#[derive(Serialize)]
struct TimedTurn<'a> {
    #[serde(flatten)]
    turn: &'a Turn,
    /// When the turn began, from the start of the party and without pauses.
    onset_ms: u64,
}

#[derive(Serialize)]
struct Turn {
    part: &'static str,
    goal: Option<i64>,
    part_score: i64,
    points: i64,
    part_mode: String,
    /// The part's place among all the party's, from 1.
    part_number: usize,
    /// The level of a turn at a game that has levels.
    n: Option<u64>,
    #[serde(skip)]
    started: Moment,
}

impl Scorebook {
    pub fn new(players: Vec<Name>) -> Self {
        Self { turns: players.iter().map(|_| Vec::new()).collect(), players, tie_break: Vec::new(), parts: 0 }
    }

    pub fn parts_played(&self) -> usize {
        self.parts
    }

    /// `points` gives what a part was worth to the player in each of its own seats.
    pub fn record(&mut self, part: &Part, ending: &GameEnd, points: impl Fn(usize, &Outcome) -> i64) {
        self.parts += 1;
        let seats = part.players.seats(self.players.len());
        for (seat_in_part, (seat, outcome)) in seats.into_iter().zip(&ending.outcomes).enumerate() {
            self.turns[seat].push(Turn {
                part: part.game_type.about.name,
                goal: part.goal,
                part_score: outcome.score,
                points: points(seat_in_part, outcome),
                part_mode: part.mode(),
                part_number: self.parts,
                n: outcome.measures["level"].as_u64(),
                started: ending.started,
            });
        }
    }

    pub fn points(&self, seat: usize) -> i64 {
        self.turns[seat].iter().map(|turn| turn.points).sum()
    }

    /// What the latest part was worth to a player, if they were in it.
    pub fn latest_points(&self, seat: usize) -> Option<i64> {
        self.turns[seat].last().filter(|turn| turn.part_number == self.parts).map(|turn| turn.points)
    }

    /// The place from 1, which those who tie share.
    fn place(&self, seat: usize) -> usize {
        let rank = |seat: usize| (-self.points(seat), self.tie_break.get(seat));
        1 + (0..self.players.len()).filter(|&other| rank(other) < rank(seat)).count()
    }

    /// The seats that have scored, and that nobody is ahead of.
    pub fn leaders(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&seat| self.points(seat) > 0 && self.place(seat) == 1).collect()
    }

    pub fn table(&self) -> ScoreTable {
        let rows = self.players.iter().enumerate().map(|(seat, player)| ScoreRow {
            player: Some(player.clone()),
            label: seat_name(&self.players, seat),
            remark: self.latest_points(seat).map_or(Text::EMPTY, |points| literal(format_args!("+{points}"))),
            value: literal(self.points(seat)),
            has_star: self.leaders().contains(&seat),
        });
        ScoreTable(rows.collect())
    }

    pub fn ending(&self, started: Moment, at: Moment) -> GameEnd {
        let (seats, leaders) = (0..self.players.len(), self.leaders());
        let headline = match leaders[..] {
            [] => text("nobody-played"),
            [winner] => text("duel-winner").with("name", seat_name(&self.players, winner)),
            _ => text("group-shared-win"),
        };
        let outcomes = seats.clone().map(|seat| {
            let turns = self.turns[seat].iter();
            let trials =
                turns.map(|turn| TimedTurn { turn, onset_ms: (turn.started - started).as_millis() as u64 });
            let measures = Measures { players: self.players.len(), trials: trials.collect() };
            outcome(self.points(seat), leaders.contains(&seat), measures)
        });
        let ranking = Ranking::Places(seats.map(|seat| self.place(seat)).collect());
        GameEnd { started, at, headline, outcomes: outcomes.collect(), ranking, ..GameEnd::default() }
    }
}
