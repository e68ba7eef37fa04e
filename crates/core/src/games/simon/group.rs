//! The 1978 toy's games for a group. In `add` they take turns to repeat the sequence and lengthen it.
//! In `knockout` each plays only their own colours. The last one in wins.

use std::time::Duration;

use super::options::Mode;
use super::solo::{SHADE_IN_PLAY, classic_pace};
use super::view::{GroupStep, GroupView, SeatView, View};
use crate::controls::{Button, Pad};
use crate::games::measures::SequenceTrial;
use crate::games::recall::view::{Prompt, RoundView};
use crate::games::recall::{self, Flash, Pace, PressResult, Round};
use crate::games::seating::seat_name;
use crate::games::{
    ButtonOwners, DetailFields, Details, Game, GameEnd, GameInput, GameSetup, GameView, MAX_SEATS, Needs,
    OptionValue, Outbox, Phase, Ranking, ScoreRow, ScoreTable, Status, outcome,
};
use crate::marker::TrialTag;
use crate::records::Name;
use crate::stage::{Digits, Rgb, Stage, Voice};
use crate::text::{Text, literal, text};
use crate::time::{Moment, millis};

/// Whoever is still in at this length has won.
const MAX_LENGTH: usize = 31;
/// The colours are dealt from the left, so that two who share the buttons each have their own side.
const DEALT: [Pad; 4] = [Pad::Yellow, Pad::Green, Pad::Red, Pad::Blue];
/// Time to pass the buttons on, or to see who is out.
const BETWEEN_TURNS: Duration = millis(1500);
const BETWEEN_ROUNDS: Duration = millis(800);
/// The time-out in `add` is longer than the classic three seconds, since a turn also asks for a step of one's
/// own.
const TIME_IN_TURNS: Duration = millis(5000);
/// Those who were waiting for their colour press late, and must not hide the winner.
const WINNER_STAYS: Duration = millis(1000);

pub struct GroupGame {
    players: Vec<Name>,
    mode: Mode,
    random: fastrand::Rng,
    state: State,
    started: Moment,
    seats: Vec<Contestant>,
    is_held: [bool; MAX_SEATS],
    /// Who began, and whose turn it is, in `add`.
    first: usize,
    turn: usize,
    echo: Option<Flash>,
    last_mistake: Option<Mistake>,
    /// Whether anybody has answered. If not, whoever was timed out last has won nothing.
    was_played: bool,
}

enum State {
    Ready,
    Playing(Round),
    Over { at: Moment },
}

#[derive(Default)]
struct Contestant {
    /// The colours that the player still has, in `knockout`.
    colours: Vec<Pad>,
    /// The place in which the player went out, where 1 is a winner's. It is `None` while they are in.
    place: Option<usize>,
    longest: usize,
    trials: Vec<SequenceTrial>,
}

#[derive(serde::Serialize)]
struct Measures<'a> {
    players: usize,
    place: usize,
    trials: &'a [SequenceTrial],
}

#[derive(Clone, Copy)]
struct Mistake {
    at: Moment,
    seat: usize,
    /// The colour that the mistake cost the player, if they have another.
    colour: Option<Pad>,
}

impl GroupGame {
    pub fn new(mode: Mode, setup: GameSetup, now: Moment) -> Self {
        let mut game = Self {
            mode,
            players: setup.players,
            random: fastrand::Rng::with_seed(setup.seed),
            state: State::Ready,
            started: now,
            seats: Vec::new(),
            is_held: [false; MAX_SEATS],
            first: 0,
            turn: 0,
            echo: None,
            last_mistake: None,
            was_played: false,
        };
        game.deal();
        game
    }

    fn is_knockout(&self) -> bool {
        self.mode == Mode::Knockout
    }

    /// Everybody has as many colours as the others, so three players leave one unused.
    fn deal(&mut self) {
        let each = DEALT.len() / self.players.len().clamp(1, DEALT.len());
        let seat = |colours: &[Pad]| Contestant {
            colours: if self.is_knockout() { colours.into() } else { Vec::new() },
            ..Contestant::default()
        };
        self.seats = DEALT.chunks(each).take(self.players.len()).map(seat).collect();
    }

    fn begin(&mut self, at: Moment) {
        // A rematch begins with the next player, since going first is easiest.
        let is_rematch = matches!(self.state, State::Over { .. });
        self.first = if is_rematch { (self.first + 1) % self.seats.len() } else { 0 };
        self.turn = self.first;
        self.deal();
        self.started = at;
        self.echo = None;
        self.last_mistake = None;
        self.was_played = false;
        self.lengthen(Vec::new(), at + BETWEEN_TURNS);
    }

    fn lengthen(&mut self, mut sequence: Vec<Pad>, first_flash: Moment) {
        let in_play = Pad::ALL.into_iter().filter(|&pad| !self.is_knockout() || self.owner_of(pad).is_some());
        sequence.extend(self.random.choice(in_play.collect::<Vec<_>>()));
        self.play(sequence, first_flash);
    }

    fn play(&mut self, sequence: Vec<Pad>, first_flash: Moment) {
        let pace = classic_pace(sequence.len());
        let pace = if self.is_knockout() { pace } else { Pace { timeout: Some(TIME_IN_TURNS), ..pace } };
        self.state = State::Playing(Round::new(sequence, pace, first_flash));
    }

    fn owner_of(&self, pad: Pad) -> Option<usize> {
        self.seats.iter().position(|seat| seat.colours.contains(&pad))
    }

    fn still_in(&self) -> usize {
        self.seats.iter().filter(|seat| seat.place.is_none()).count()
    }

    fn pass_turn(&mut self) {
        let mut later = (1..=self.seats.len()).map(|step| (self.turn + step) % self.seats.len());
        self.turn = later.find(|&seat| self.seats[seat].place.is_none()).unwrap_or(self.turn);
    }

    fn answer(&mut self, at: Moment, pad: Pad, outbox: &mut Outbox) {
        if self.is_knockout() && self.owner_of(pad).is_none() {
            return;
        }
        let State::Playing(round) = &mut self.state else { return };
        let mut sequence = round.sequence().to_vec();
        if round.is_complete() {
            self.echo = Some(round.add_step(at, pad));
            self.close_round();
            sequence.push(pad);
            self.pass_turn();
            self.play(sequence, at + BETWEEN_TURNS);
            return;
        }
        let Some((result, echo)) = round.handle_press(at, pad) else { return };
        self.echo = Some(echo);
        self.was_played = true;
        match result {
            PressResult::Wrong => self.mistake(at, Some(pad), outbox),
            PressResult::Complete if sequence.len() == MAX_LENGTH => {
                self.close_round();
                self.finish(at, outbox);
            }
            PressResult::Complete if self.is_knockout() => {
                self.close_round();
                self.lengthen(sequence, at + BETWEEN_ROUNDS);
            }
            PressResult::Right | PressResult::Complete => {}
        }
    }

    /// Credits the round to the players who took part in it.
    fn close_round(&mut self) {
        let is_knockout = self.mode == Mode::Knockout;
        let State::Playing(round) = &self.state else { return };
        for (place, seat) in self.seats.iter_mut().enumerate() {
            if seat.place.is_none() && (is_knockout || place == self.turn) {
                seat.trials.push(round.trial(self.started));
                if round.is_complete() {
                    seat.longest = seat.longest.max(round.sequence().len());
                }
            }
        }
    }

    /// `colour` is the one that was wrong or late.
    fn mistake(&mut self, at: Moment, colour: Option<Pad>, outbox: &mut Outbox) {
        self.close_round();
        let place = self.still_in();
        let culprit = colour.and_then(|colour| self.owner_of(colour)).unwrap_or(self.turn);
        let seat = &mut self.seats[culprit];
        seat.colours.retain(|&own| Some(own) != colour);
        if seat.colours.is_empty() {
            seat.place = Some(place);
        }
        self.last_mistake =
            Some(Mistake { at, seat: culprit, colour: if seat.place.is_none() { colour } else { None } });
        let first_flash = at + recall::BUZZ_LENGTH + BETWEEN_TURNS;
        match &self.state {
            _ if self.still_in() == 1 => self.finish(at, outbox),
            State::Playing(round) if !self.is_knockout() => {
                self.play(round.sequence().to_vec(), first_flash);
                self.pass_turn();
            }
            _ => self.lengthen(Vec::new(), first_flash),
        }
    }

    fn finish(&mut self, at: Moment, outbox: &mut Outbox) {
        if !self.was_played {
            let last_place = self.seats.len();
            for seat in &mut self.seats {
                seat.place = Some(last_place);
            }
        }
        let headline = match self.seats.iter().position(|seat| seat.place.is_none()) {
            None => text("nobody-played"),
            Some(winner) if self.still_in() == 1 => {
                text("duel-winner").with("name", seat_name(&self.players, winner))
            }
            _ => text("group-shared-win"),
        };
        let place = |seat: &Contestant| seat.place.unwrap_or(1);
        let outcomes = self.seats.iter().map(|seat| {
            let measures = Measures { players: self.seats.len(), place: place(seat), trials: &seat.trials };
            outcome(seat.longest as i64, seat.place.is_none(), measures)
        });
        let rows =
            self.seats.iter().zip(&self.players).enumerate().map(|(number, (seat, player))| ScoreRow {
                player: Some(player.clone()),
                label: seat_name(&self.players, number),
                remark: Text::EMPTY,
                value: if self.was_played { literal(format_args!("#{}", place(seat))) } else { Text::EMPTY },
                has_star: seat.place.is_none(),
            });
        outbox.finish(GameEnd {
            started: self.started,
            at,
            headline,
            detail: text("group-longest").with("count", self.longest()),
            outcomes: outcomes.collect(),
            ranking: Ranking::Places(self.seats.iter().map(place).collect()),
            table: Some(ScoreTable(rows.collect())),
            epilogue: WINNER_STAYS,
            cause: None,
        });
        self.state = State::Over { at };
    }

    fn longest(&self) -> usize {
        self.seats.iter().map(|seat| seat.longest).max().unwrap_or(0)
    }

    /// In `knockout`, it is the turn of whoever has the next colour.
    fn turn(&self) -> usize {
        let State::Playing(round) = &self.state else { return self.turn };
        round.due().and_then(|pad| self.owner_of(pad)).unwrap_or(self.turn)
    }

    fn light_pads(&self, stage: &mut Stage) -> Option<(Pad, u8)> {
        let palette = stage.appearance.palette;
        for pad in Pad::ALL.into_iter().filter(|&pad| !self.is_knockout() || self.owner_of(pad).is_some()) {
            stage.lights.set_pad(pad, palette.colour(pad).shaded(SHADE_IN_PLAY));
        }
        // The first player wears the headset, so the trials that are marked are those of their result.
        if let Some(wearer) = self.seats.first()
            && wearer.place.is_none()
            && (self.is_knockout() || self.turn == 0)
        {
            stage.trial = TrialTag::numbered(wearer.trials.len() + 1);
        }
        let echo = self.echo.and_then(|echo| echo.show(stage, Voice::Organ));
        let (pad, shade) = match &self.state {
            State::Playing(round) => echo.or_else(|| round.show(stage, Voice::Organ)),
            State::Ready | State::Over { .. } => echo,
        }?;
        stage.lights.set_pad(pad, palette.colour(pad).shaded(shade));
        Some((pad, shade))
    }

    fn playing_step(&self, stage: &mut Stage, round: &Round, lit: Option<(Pad, u8)>) -> GroupStep {
        let view = round.view(stage, lit);
        let mistake = self
            .last_mistake
            .filter(|mistake| stage.is_during(mistake.at, recall::BUZZ_LENGTH + BETWEEN_ROUNDS));
        let prompt = match mistake {
            Some(Mistake { colour: Some(colour), .. }) => {
                text("group-colour-out").with("colour", text(colour.message()))
            }
            Some(Mistake { seat, .. }) => {
                text("group-player-out").with("name", seat_name(&self.players, seat))
            }
            None if round.is_complete() => text("group-add-one"),
            None if self.is_knockout() && round.is_answering() => text("group-own-colours"),
            None => view.prompt.text(),
        };
        let round = if mistake.is_some() { RoundView { prompt: Prompt::TryAgain, ..view } } else { view };
        GroupStep::Playing { round, prompt, turn: (!self.is_knockout()).then_some(self.turn) }
    }
}

impl Game for GroupGame {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match (input, &mut self.state) {
            (GameInput::Press(button), State::Playing(_)) => {
                if let Some(pad) = button.pad() {
                    self.answer(at, pad, outbox);
                }
            }
            (GameInput::Press(Button::A), State::Ready) => self.begin(at),
            (GameInput::Press(Button::A), State::Over { at: ended }) if at >= *ended + WINNER_STAYS => {
                self.begin(at)
            }
            (GameInput::SeatsHeld(is_held), _) => self.is_held = is_held,
            (GameInput::Resume(_), state) => {
                self.echo = None;
                if let State::Playing(round) = state {
                    round.handle_resume(at);
                }
            }
            (GameInput::Interrupted, State::Playing(round)) => round.handle_interrupted(at),
            (GameInput::Deadline, State::Playing(round)) => {
                let late = round.due();
                if round.handle_deadline(at) {
                    self.mistake(at, late, outbox);
                }
            }
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        if let State::Playing(round) = &self.state { round.poll_deadline() } else { None }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        let lit = self.light_pads(stage);
        if let Some(mistake) =
            self.last_mistake.filter(|mistake| stage.is_during(mistake.at, recall::BUZZ_LENGTH))
        {
            stage.play(recall::BUZZ, mistake.at);
            stage.lights.centre = Rgb(255, 0, 0);
        }
        for (light, seat) in stage.lights.score[1..].iter_mut().zip(&self.seats) {
            *light = if seat.place.is_none() { Rgb::AMBER } else { Rgb::OFF };
        }
        stage.digits = match &self.state {
            State::Playing(round) if self.is_knockout() => Digits::number(round.sequence().len() as i64),
            State::Playing(round) => Digits::word(&format!("P{}{:2}", self.turn + 1, round.sequence().len())),
            State::Ready | State::Over { .. } => Digits::number(self.longest() as i64),
        };
        let step = match &self.state {
            State::Ready => GroupStep::Start { frame: stage.demo_frame(self.started) },
            State::Playing(round) => self.playing_step(stage, round, lit),
            State::Over { .. } => return GameView::LastScreen,
        };
        let seats =
            self.seats.iter().zip(&self.players).enumerate().map(|(place, (seat, player))| SeatView {
                player: player.clone(),
                name: seat_name(&self.players, place),
                colours: seat.colours.clone(),
                is_in: seat.place.is_none(),
                is_held: self.is_held[place],
            });
        let mode = self.mode.label();
        let view = GroupView { mode, is_knockout: self.is_knockout(), seats: seats.collect(), step };
        GameView::Simon(View::Group(view))
    }

    fn status(&self) -> Status<'_> {
        let status = |phase| Status { details: self, ..Status::new(phase, self.longest() as i64) };
        match &self.state {
            State::Ready => Status { is_seating: true, ..status(Phase::Ready) },
            State::Playing(round) => {
                let owner = |pad| if self.is_knockout() { self.owner_of(pad) } else { Some(self.turn) };
                Status {
                    needs: Needs::PADS,
                    owners: ButtonOwners::Pads(Pad::ALL.map(owner)),
                    ..status(round.phase())
                }
            }
            State::Over { .. } => Status {
                needs: Needs::PADS,
                ..status(if self.was_played { Phase::Won } else { Phase::Lost })
            },
        }
    }
}

impl Details for GroupGame {
    fn write(&self, fields: &mut DetailFields) {
        let length = if let State::Playing(round) = &self.state { round.sequence().len() } else { 0 };
        let still_in =
            (1..).zip(&self.seats).filter(|(_, seat)| seat.place.is_none()).map(|(number, _)| number);
        fields
            .set("turn", self.turn() + 1)
            .set("length", length)
            .set("in", still_in.collect::<Vec<usize>>())
            .set("colours", self.seats.iter().map(|seat| &seat.colours).collect::<Vec<_>>());
    }
}
