//! One game after another, with a scoreboard between them. Party and Today are built from it.

mod programme;
mod view;

use std::time::Duration;

use serde_json::Value;

pub use self::programme::{Part, PartPlayers, Programme};
pub use self::view::View;
use super::{
    ButtonOwners, Demo, DetailFields, Details, FinishedPart, Game, GameEnd, GameEvent, GameInput, GameSetup,
    GameView, HeadsetUse, MAX_SEATS, Needs, Outbox, Phase, RecordedGame, Status, outcome,
};
use crate::controls::{Button, Reading};
use crate::stage::{Melody, Stage, Tune, Voice};
use crate::text::{Text, text};
use crate::time::{Moment, millis};

/// A late press for the last game must not skip the scoreboard.
const BOARD_STAYS: Duration = millis(1000);
/// Nor may one impatient player take the next game's demonstration from all the others.
const DEMO_STAYS: Duration = millis(3000);
const PART_OVER: Melody = Melody(Voice::Bell, &[(0, 300), (784, 90), (1047, 220)]);

pub struct Playlist<P> {
    programme: P,
    title: Text,
    setup: GameSetup,
    random: fastrand::Rng,
    is_held: [bool; MAX_SEATS],
    /// The seat that inputs are from, where everybody has a controller.
    seat: usize,
    is_shared: bool,
    /// The headset's latest reading, for the next part to begin with.
    reading: Option<Reading>,
    state: State,
    started: Moment,
}

enum State {
    Board {
        next: Part,
        since: Moment,
        /// How the last part ended, unless none has been played.
        headline: Option<Text>,
    },
    Playing {
        part: Part,
        game: Box<RecordedGame>,
        mode: String,
        since: Moment,
    },
    Over {
        at: Moment,
    },
}

impl<P: Programme> Playlist<P> {
    pub fn new(programme: P, title: Text, setup: GameSetup, now: Moment) -> Self {
        Self {
            programme,
            title,
            random: fastrand::Rng::with_seed(setup.seed),
            setup,
            is_held: [false; MAX_SEATS],
            seat: 0,
            is_shared: false,
            reading: None,
            // The first scoreboard replaces this at `GameInput::Start`.
            state: State::Over { at: now },
            started: now,
        }
    }

    /// Shows the scoreboard, or ends the playlist if no part is left.
    fn go_on(&mut self, headline: Option<Text>, at: Moment, outbox: &mut Outbox) {
        if let Some(next) = self.programme.next_part() {
            self.state = State::Board { next, since: at, headline };
            return;
        }
        self.state = State::Over { at };
        let table = Some(self.programme.board().0);
        outbox.finish(GameEnd { table, epilogue: BOARD_STAYS, ..self.programme.ending(self.started, at) });
    }

    fn handle_a_between_parts(&mut self, at: Moment, outbox: &mut Outbox) {
        match self.state {
            // Those who turn out to be sharing must first be told who plays, and at what.
            State::Board { headline: None, .. } if self.is_shared => {
                self.started = at;
                self.go_on(Some(self.title.clone()), at, outbox);
            }
            State::Board { headline: None, .. } => {
                self.started = at;
                self.begin_part(at, outbox);
            }
            State::Board { ref next, since, .. } if at >= since + least_stay(next) => {
                self.begin_part(at, outbox)
            }
            State::Over { at: ended } if at >= ended + BOARD_STAYS => {
                self.programme.restart();
                self.is_shared = false;
                self.started = at;
                self.go_on(None, at, outbox);
            }
            _ => {}
        }
    }

    fn begin_part(&mut self, at: Moment, outbox: &mut Outbox) {
        let Some(part) = self.programme.next_part() else { return };
        let setup = GameSetup {
            players: part
                .players
                .seats(self.setup.players.len())
                .into_iter()
                .map(|seat| self.setup.player(seat))
                .collect(),
            memo: part.memo.clone(),
            has_screen: true,
            seed: self.random.u64(..),
            catalog: self.setup.catalog.clone(),
            games: self.setup.games,
            is_debugged: false,
        };
        let mut events = Outbox::default();
        let (mut game, mode) = RecordedGame::start(part.game_type, &part.options, setup, at, &mut events);
        game.handle(at, GameInput::SeatsHeld(self.is_held), &mut events);
        // No reading comes during a part that has no use for one, so the last would go stale.
        if game.status().needs.headset == HeadsetUse::None {
            self.reading = None;
        }
        if let Some(reading) = self.reading {
            game.handle(at, GameInput::Mind(reading), &mut events);
        }
        if part.players == PartPlayers::Everybody && self.seat > 0 {
            game.handle(at, GameInput::Seat(self.seat), &mut events);
        }
        if part.is_introduced {
            game.handle(at, GameInput::Press(Button::A), &mut events);
        }
        self.state = State::Playing { part, game: game.into(), mode, since: at };
        self.follow_part(at, events, outbox);
    }

    /// Passes on what the part in play has said, and goes on if that part is over.
    fn follow_part(&mut self, at: Moment, mut events: Outbox, outbox: &mut Outbox) {
        let State::Playing { part, game, mode, since } = &mut self.state else { return };
        let files_parts = self.programme.files_parts();
        let mut ending = None;
        for event in events.take() {
            match event {
                GameEvent::Finished(end) => ending = Some(*end),
                GameEvent::ModeChanged(new_mode) => *mode = new_mode,
                GameEvent::Remember { seat, game, memo } => {
                    if let Some(&seat) = part.players.seats(self.setup.players.len()).get(seat)
                        && self.programme.remember(seat, &memo)
                    {
                        outbox.push(GameEvent::Remember { seat, game, memo });
                    }
                }
                GameEvent::PartFinished(_) if files_parts => outbox.push(event),
                GameEvent::PartFinished(_) | GameEvent::Probe(_) | GameEvent::Printed(_) => {}
            }
        }
        let ending = match (ending, part.goal) {
            (Some(ending), _) => ending,
            (None, Some(goal)) if game.status().score >= goal => GameEnd {
                started: *since,
                at,
                headline: text("playlist-goal-reached"),
                outcomes: vec![outcome(goal, true, Value::Null)],
                ..GameEnd::default()
            },
            _ => return,
        };
        let headline = self.programme.record(&ending);
        outbox.push(GameEvent::PartFinished(Box::new(FinishedPart {
            game: part.game_type.about.name,
            mode: mode.clone(),
            options: part.options.clone(),
            ending,
            replay: game.replay(),
            is_filed: files_parts,
        })));
        self.go_on(Some(headline), at, outbox);
    }
}

fn least_stay(next: &Part) -> Duration {
    if next.begins_after.is_some() { DEMO_STAYS } else { BOARD_STAYS }
}

impl<P: Programme> Game for Playlist<P> {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match input {
            GameInput::SeatsHeld(is_held) => self.is_held = is_held,
            GameInput::Seat(seat) => self.seat = seat,
            GameInput::Mind(reading) => self.reading = Some(reading),
            _ => {}
        }
        match (&mut self.state, input) {
            (State::Playing { game, .. }, _) => {
                let mut events = Outbox::default();
                game.handle(at, input, &mut events);
                self.follow_part(at, events, outbox);
            }
            (_, GameInput::Start) => self.go_on(None, at, outbox),
            (_, GameInput::Shared) => {
                self.programme.share();
                self.is_shared = true;
            }
            (_, GameInput::Deadline) => self.begin_part(at, outbox),
            (_, GameInput::Press(Button::A)) => self.handle_a_between_parts(at, outbox),
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        match &self.state {
            State::Playing { game, .. } => game.poll_deadline(),
            State::Board { next, since, headline: Some(_) } => Some(*since + next.begins_after?),
            State::Board { headline: None, .. } | State::Over { .. } => None,
        }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        let (next, since, headline) = match &self.state {
            State::Board { next, since, headline } => (next, *since, headline),
            State::Playing { part, game, .. } => {
                stage.high_score = part.best;
                return game.show(stage);
            }
            State::Over { .. } => return GameView::LastScreen,
        };
        if headline.is_some() {
            stage.play(PART_OVER, since);
        }
        stage.music = Some(Tune::Party.music());
        let (table, progress) = self.programme.board();
        let is_choosing = headline.is_none() && self.programme.can_be_shared();
        let demo = |stage: &mut Stage| {
            Demo::of(stage, since, |step| next.game_type.preview(&next.options, &self.setup.catalog, step))
        };
        GameView::Scoreboard(View {
            title: headline.clone().unwrap_or_else(|| self.title.clone()),
            table,
            is_held: self.is_held,
            progress,
            next: next.caption.clone(),
            advice: is_choosing.then_some(text("party-seats")),
            demo: if next.is_introduced { demo(stage) } else { None },
            hue: next.game_type.about.hue,
            offers_seats: headline.is_none() && self.setup.players.len() > 1,
        })
    }

    fn status(&self) -> Status<'_> {
        let status = match &self.state {
            State::Board { next, headline, .. } => Status {
                needs: Needs { headset: next.game_type.about.needs.headset, ..Needs::NONE },
                is_seating: headline.is_none(),
                can_be_shared: headline.is_none() && self.programme.can_be_shared(),
                ..Status::new(if headline.is_none() { Phase::Ready } else { Phase::Between }, 0)
            },
            State::Playing { part, game, .. } => {
                let status = game.status();
                let owners = match part.players {
                    PartPlayers::Everybody => status.owners,
                    PartPlayers::Turn(seat) => ButtonOwners::Seat(seat),
                    PartPlayers::Race(seats) => ButtonOwners::Sides(seats),
                };
                Status { owners, ..status }
            }
            State::Over { .. } => Status::new(Phase::Over, 0),
        };
        Status { score: self.programme.score(), details: self, ..status }
    }
}

impl<P: Programme> Details for Playlist<P> {
    fn write(&self, fields: &mut DetailFields) {
        let (part, mode) = match &self.state {
            State::Board { next, .. } => (Some(next), Some(next.mode())),
            State::Playing { part, game, mode, .. } => {
                game.status().details.write(fields);
                (Some(part), Some(mode.clone()))
            }
            State::Over { .. } => (None, None),
        };
        fields.set("part", part.map(|part| part.game_type.about.name)).set("part_mode", mode);
        match part.map(|part| part.players) {
            Some(PartPlayers::Turn(seat)) => {
                fields.set("turn", seat + 1);
            }
            Some(PartPlayers::Race(seats)) => {
                fields.set("race", seats.map(|seat| seat + 1));
            }
            Some(PartPlayers::Everybody) | None => {}
        }
    }
}
