//! The test's procedure, after Kessels and others, 2000.

use std::time::Duration;

use serde::Serialize;

use super::Direction;
use super::board::{self, BLOCKS};
use super::view::{Prompt, Step, TryView, View};
use crate::controls::Button;
use crate::games::measures::SequenceTrial;
use crate::games::{
    DetailFields, Details, Game, GameEnd, GameInput, GameSetup, GameView, Outbox, Phase, Status, outcome,
};
use crate::marker::Marker;
use crate::records::Name;
use crate::stage::{Digits, Hertz, Melody, Note, Rgb, Stage, Voice};
use crate::text::text;
use crate::time::{Moment, millis};

const MIN_LENGTH: usize = 2;
const TRIES_A_LENGTH: usize = 2;
/// The practice is repeated until it is right, but a player who cannot do it must still get a result.
const MAX_PRACTICES: usize = 3;
const BEAT: Duration = millis(1000);
const FLASH: Duration = millis(700);
const ECHO: Duration = millis(250);
/// The pause between tries. The verdict is on show for the first half of it.
const BETWEEN_TRIES: Duration = millis(2000);
/// Every block has the same note, so that the path cannot be remembered as a tune.
const KNOCK: Hertz = Hertz(392);
const RIGHT: Melody = Melody(Voice::Bell, &[(0, 250), (988, 60), (1319, 120)]);
const WRONG: Melody = Melody(Voice::Thud, &[(0, 250), (147, 220)]);

pub struct CorsiTest {
    player: Name,
    is_backward: bool,
    random: fastrand::Rng,
    state: State,
    started: Moment,
    tries: Vec<TryRecord>,
    /// The block that was last chosen, and when.
    echo: Option<(usize, Moment)>,
    /// Whether the last try was right, and when it ended.
    verdict: Option<(bool, Moment)>,
    /// Whether the pads have been used, and so there is a pointer to show.
    is_pointing: bool,
}

enum State {
    Ready,
    Playing(Try),
    Over { at: Moment },
}

struct Try {
    sequence: Vec<usize>,
    is_practice: bool,
    first_flash: Moment,
    is_answering: bool,
    pointer: usize,
    chosen: Vec<(usize, Moment)>,
}

#[derive(Serialize)]
struct TryRecord {
    #[serde(flatten)]
    trial: SequenceTrial,
    practice: bool,
}

#[derive(Serialize)]
struct Measures<'a> {
    span: usize,
    right_tries: usize,
    total_score: usize,
    trials: &'a [TryRecord],
}

impl Try {
    fn shown(&self) -> Moment {
        self.first_flash + BEAT * (self.sequence.len() as u32 - 1) + FLASH
    }

    fn is_right(&self, is_backward: bool) -> bool {
        let chosen = self.chosen.iter().map(|(block, _)| block);
        if is_backward { chosen.rev().eq(&self.sequence) } else { chosen.eq(&self.sequence) }
    }

    /// The block that is being shown, with its shade and when it lit.
    fn flash(&self, stage: &mut Stage) -> Option<(usize, u8, Moment)> {
        if self.is_answering || stage.is_before(self.first_flash) {
            return None;
        }
        let step = stage.periods_since(self.first_flash, BEAT);
        let began = self.first_flash + BEAT * step as u32;
        Some((*self.sequence.get(step as usize)?, stage.flash(began, FLASH)?, began))
    }
}

impl CorsiTest {
    pub fn new(direction: Direction, setup: &GameSetup, now: Moment) -> Self {
        Self {
            is_backward: direction == Direction::Backward,
            player: setup.player(0),
            random: fastrand::Rng::with_seed(setup.seed),
            state: State::Ready,
            started: now,
            tries: Vec::new(),
            echo: None,
            verdict: None,
            is_pointing: false,
        }
    }

    /// Whether each try that counts was right.
    fn results(&self) -> Vec<bool> {
        self.tries.iter().filter(|record| !record.practice).map(|record| record.trial.correct).collect()
    }

    fn span(&self) -> usize {
        self.results()
            .iter()
            .rposition(|&is_right| is_right)
            .map_or(0, |last| MIN_LENGTH + last / TRIES_A_LENGTH)
    }

    fn right_tries(&self) -> usize {
        self.results().into_iter().filter(|&is_right| is_right).count()
    }

    /// Goes on to the next try, or ends the test.
    fn go_on(&mut self, at: Moment, outbox: &mut Outbox) {
        let results = self.results();
        let is_practised =
            self.tries.len() >= MAX_PRACTICES || self.tries.iter().any(|record| record.trial.correct);
        let length = MIN_LENGTH + results.len() / TRIES_A_LENGTH;
        let has_failed = results.chunks_exact(TRIES_A_LENGTH).any(|tries| !tries.contains(&true));
        if has_failed || length > BLOCKS.len() {
            self.finish(at, outbox);
            return;
        }
        // No block comes twice in a path.
        let mut sequence: Vec<_> = (0..BLOCKS.len()).collect();
        self.random.shuffle(&mut sequence);
        sequence.truncate(length);
        self.state = State::Playing(Try {
            sequence,
            is_practice: !is_practised,
            first_flash: at + BETWEEN_TRIES,
            is_answering: false,
            pointer: board::MIDDLE,
            chosen: Vec::new(),
        });
    }

    fn choose(&mut self, at: Moment, block: usize, outbox: &mut Outbox) {
        let State::Playing(attempt) = &mut self.state else { return };
        // A second tap on the same block can only be a bounce.
        let is_bounce = attempt.chosen.last().is_some_and(|&(last, _)| last == block);
        if !attempt.is_answering || block >= BLOCKS.len() || is_bounce {
            return;
        }
        attempt.pointer = block;
        attempt.chosen.push((block, at));
        self.echo = Some((block, at));
        if attempt.chosen.len() == attempt.sequence.len() {
            let is_right = attempt.is_right(self.is_backward);
            let presses = attempt.chosen.iter().map(|&(block, at)| (block, at - self.started));
            let showing = (attempt.first_flash - self.started)..(attempt.shown() - self.started);
            let trial = SequenceTrial::new(attempt.sequence.iter().copied(), showing, presses, is_right);
            self.tries.push(TryRecord { trial, practice: attempt.is_practice });
            self.verdict = Some((is_right, at));
            self.go_on(at, outbox);
        }
    }

    fn finish(&mut self, at: Moment, outbox: &mut Outbox) {
        let span = self.span();
        let total = span * self.right_tries();
        let measures =
            Measures { span, right_tries: self.right_tries(), total_score: total, trials: &self.tries };
        outbox.finish(GameEnd {
            started: self.started,
            at,
            headline: text("span-result"),
            detail: text("span-total").with("total", total),
            outcomes: vec![outcome(span as i64, span == BLOCKS.len(), measures)],
            ..GameEnd::default()
        });
        self.state = State::Over { at };
    }

    fn show_try(&self, stage: &mut Stage, attempt: &Try, verdict: Option<bool>) -> TryView {
        let flash = attempt.flash(stage);
        stage.stimulus = flash.map(|(block, _, began)| (Marker::place(block), began));
        let echo = self.echo.and_then(|(block, at)| Some((block, stage.flash(at, ECHO)?, at)));
        if let Some((_, shade, began)) = flash.or(echo) {
            stage.note = Note::new(KNOCK, Voice::Marimba, began);
            stage.lights.centre = Rgb::WHITE.shaded(shade);
        }
        stage.digits = Digits::number(attempt.sequence.len() as i64);
        let prompt = match (verdict, attempt.is_answering) {
            (Some(is_right), _) => Prompt::Verdict(is_right),
            (None, false) => Prompt::Watch,
            (None, true) if self.is_backward => Prompt::Backward,
            (None, true) => Prompt::YourTurn,
        };
        TryView {
            lit: flash.or(echo).map(|(block, shade, _)| (block, shade)),
            pointer: attempt.is_answering.then_some(attempt.pointer),
            is_pointing: self.is_pointing,
            length: attempt.sequence.len(),
            entered: attempt.chosen.len(),
            is_practice: attempt.is_practice,
            prompt,
        }
    }

    fn handle_press(&mut self, at: Moment, button: Button, outbox: &mut Outbox) {
        match (&mut self.state, button.pad()) {
            (State::Playing(attempt), Some(pad)) if attempt.is_answering => {
                attempt.pointer = board::neighbour(attempt.pointer, pad).unwrap_or(attempt.pointer);
                self.is_pointing = true;
            }
            (State::Playing(attempt), None) if button == Button::A => {
                let block = attempt.pointer;
                self.choose(at, block, outbox);
            }
            // A press too many must not skip the result.
            (State::Over { at: ended }, _) if at < *ended + BEAT => {}
            (State::Ready | State::Over { .. }, None) if button == Button::A => {
                self.started = at;
                self.tries.clear();
                self.go_on(at, outbox);
            }
            _ => {}
        }
    }
}

impl Game for CorsiTest {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match (input, &mut self.state) {
            (GameInput::Press(button), _) => self.handle_press(at, button, outbox),
            (GameInput::Choose(block), _) => {
                self.is_pointing = false;
                self.choose(at, block, outbox);
            }
            // A path that was interrupted is replaced, since seeing it twice would help.
            (GameInput::Resume(_), State::Playing(attempt)) if !attempt.is_answering => {
                self.go_on(at, outbox)
            }
            (GameInput::Interrupted, State::Playing(_)) => self.go_on(at, outbox),
            (GameInput::Deadline, State::Playing(attempt)) => attempt.is_answering = true,
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        match &self.state {
            State::Playing(attempt) if !attempt.is_answering => Some(attempt.shown()),
            _ => None,
        }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        let verdict = self.verdict.filter(|&(_, at)| stage.is_during(at, BETWEEN_TRIES / 2));
        if let Some((is_right, at)) = verdict {
            stage.play(if is_right { RIGHT } else { WRONG }, at);
        }
        stage.digits = Digits::number(self.span() as i64);
        let step = match &self.state {
            State::Ready => Step::Start { frame: stage.demo_frame(self.started) },
            State::Playing(attempt) => {
                Step::Playing(self.show_try(stage, attempt, verdict.map(|(is_right, _)| is_right)))
            }
            State::Over { .. } => return GameView::LastScreen,
        };
        GameView::Span(View {
            player: self.player.clone(),
            best: stage.high_score,
            is_backward: self.is_backward,
            step,
        })
    }

    fn status(&self) -> Status<'_> {
        let phase = match &self.state {
            State::Ready => Phase::Ready,
            State::Playing(attempt) if attempt.is_answering => Phase::Answering,
            State::Playing(_) => Phase::Showing,
            State::Over { .. } => Phase::Over,
        };
        Status { details: self, ..Status::new(phase, self.span() as i64) }
    }
}

impl Details for CorsiTest {
    fn write(&self, fields: &mut DetailFields) {
        let attempt = if let State::Playing(attempt) = &self.state { Some(attempt) } else { None };
        let last_length = self.tries.last().map_or(MIN_LENGTH, |record| record.trial.length);
        fields
            .set("length", attempt.map_or(last_length, |attempt| attempt.sequence.len()))
            .set("practice", attempt.is_some_and(|attempt| attempt.is_practice))
            .set("pointer", attempt.map(|attempt| attempt.pointer))
            .set("total_score", self.span() * self.right_tries());
    }
}
