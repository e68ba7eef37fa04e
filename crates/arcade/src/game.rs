//! A cartridge in play: taking seats, its frames, its end, and what its debugger sees.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use mindcade_core::arcade::{Frame, LuaCartridge, Sound};
use mindcade_core::controls::{Button, Reading, Remote};
use mindcade_core::games::{
    ControlScheme, DebugCommand, DetailFields, Details, Game, GameEnd, GameEvent, GameInput, GameSetup,
    GameView, HeadsetUse, MAX_SEATS, MashGuard, Needs, Outbox, Phase, PictureKind, Probe, ScoreRow,
    ScoreTable, SeatsView, Status, seat_name,
};
use mindcade_core::records::Name;
use mindcade_core::stage::{Digits, Lights, Note, Rgb, Stage};
use mindcade_core::text::{Text, literal, text};
use mindcade_core::time::{Moment, millis};
use serde::Deserialize;

use crate::api::{LOSE, WIN};
use crate::choices::Choices;
use crate::gentle::{self, Gentle};
use crate::machine::Machine;
use crate::saves::{Keeper, Kept};
use crate::world::{FRAME, Verdict, World};
use crate::{art, results};

pub const NAME: &str = "arcade";
pub const NEEDS: Needs = Needs { picture: PictureKind::Action, centre_lit: true, ..Needs::NONE };
const RESUME_LEAD: Duration = millis(600);
/// Each display reports when it lights the centre, so a cue lights it, too dimly to be a signal of its own.
const CUE_GLOW: Rgb = Rgb(24, 24, 24);
const CUE_GLOW_FRAMES: u32 = 8;
const FRAMES_PER_PROBE: u32 = 6;

pub struct ArcadeGame {
    choices: Choices,
    title: Text,
    cartridge: Result<Arc<LuaCartridge>, Text>,
    needs: Needs,
    players: Vec<Name>,
    keepers: Vec<Keeper>,
    /// Gives each game of the sitting its seed.
    seeds: fastrand::Rng,
    state: State,
    /// The machine stays after its game, for the scores and for the debugger.
    machine: Option<Machine>,
    frame: Arc<Frame>,
    started: Moment,
    /// The seat that inputs are from.
    seat: usize,
    seats_held: [bool; MAX_SEATS],
    reading: Option<Reading>,
    mash_guard: MashGuard,
    /// Only showing knows whether the player wants gentle flashing. This never reaches the cartridge.
    gentle: RefCell<Gentle>,
    is_debugged: bool,
    unhurried: fn(&mut dyn FnMut()),
}

enum State {
    /// Several players are taking their seats.
    Seating,
    /// The debugger holds the game if there is no next frame.
    Playing {
        next_frame: Option<Moment>,
    },
    Over {
        at: Moment,
        is_won: bool,
    },
    Fault(Text),
}

impl ArcadeGame {
    pub fn new(choices: Choices, setup: &GameSetup, now: Moment, unhurried: fn(&mut dyn FnMut())) -> Self {
        let entry = setup.catalog.find_lua(&choices.cartridge);
        let cartridge = entry.map_or(Err(text("cartridge-removed")), |entry| entry.cartridge.clone());
        let kept = |seat| {
            setup.memo.as_ref().and_then(|memo| Kept::deserialize(&memo[seat]).ok()).unwrap_or_default()
        };
        Self {
            title: entry.map_or_else(|| literal(&choices.cartridge), |entry| entry.translated_title()),
            needs: cartridge.as_deref().map_or(NEEDS, needs_of),
            cartridge,
            players: (0..choices.players).map(|seat| setup.player(seat)).collect(),
            keepers: (0..choices.players).map(kept).map(Keeper::new).collect(),
            choices,
            seeds: fastrand::Rng::with_seed(setup.seed),
            state: State::Seating,
            machine: None,
            frame: Arc::default(),
            started: now,
            seat: 0,
            seats_held: [false; MAX_SEATS],
            reading: None,
            mash_guard: MashGuard::default(),
            gentle: RefCell::default(),
            is_debugged: setup.is_debugged,
            unhurried,
        }
    }

    /// Each game gets a fresh machine, at its first frame.
    fn restart(&mut self, now: Moment, outbox: &mut Outbox) {
        self.keep_saves(true, outbox);
        self.machine = None;
        self.started = now;
        self.state = State::Playing { next_frame: Some(now) };
        self.run_frame(now, outbox);
    }

    fn run_frame(&mut self, now: Moment, outbox: &mut Outbox) {
        let State::Playing { next_frame } = &mut self.state else { return };
        *next_frame = next_frame.map(|_| now + FRAME);
        (self.unhurried)(&mut || {
            let outcome = self.try_frame(now, outbox);
            if let Some(machine) = &self.machine {
                for line in machine.world().take_new_output() {
                    outbox.push(GameEvent::Printed(line));
                }
            }
            self.keep_saves(!matches!((&outcome, &self.state), (Ok(()), State::Playing { .. })), outbox);
            if let Err(fault) = outcome {
                outbox.push(GameEvent::Printed(fault.in_english()));
                self.state = State::Fault(fault);
            }
        });
    }

    fn try_frame(&mut self, now: Moment, outbox: &mut Outbox) -> Result<(), Text> {
        let machine = match &mut self.machine {
            Some(machine) => machine,
            empty => {
                let kept = self.keepers.iter().map(|keeper| keeper.written.clone()).collect();
                let world = World::new(self.cartridge.clone()?, self.choices.mode.clone(), kept);
                empty.insert(Machine::new(world, &self.players, self.seeds.u64(..), self.is_debugged)?)
            }
        };
        machine.world().reading = self.reading;
        self.frame = machine.run_frame(now)?.into();
        let world = machine.world();
        if let Some(verdict) = world.verdict {
            let ending = results::ending(&world, verdict, &self.players);
            self.state = State::Over { at: now, is_won: ending.outcomes.iter().any(|outcome| outcome.won) };
            let table = (self.players.len() > 1).then(|| {
                table(&self.players, |seat, row| ScoreRow {
                    value: literal(ending.outcomes[seat].score),
                    has_star: ending.outcomes[seat].won,
                    ..row
                })
            });
            outbox.finish(GameEnd {
                started: self.started,
                at: now,
                detail: self.title.clone(),
                table,
                ..ending
            });
        }
        Ok(())
    }

    /// With `has_stopped`, no frame may follow, so nothing is put off.
    fn keep_saves(&mut self, has_stopped: bool, outbox: &mut Outbox) {
        let Some(world) = self.machine.as_ref().map(Machine::world) else { return };
        for (seat, (keeper, own)) in self.keepers.iter_mut().zip(&world.seats).enumerate() {
            if let Some(memo) = keeper.follow(&self.choices.cartridge, &own.kept, has_stopped) {
                outbox.push(GameEvent::Remember { seat, game: NAME, memo });
            }
        }
    }

    fn handle_press(&mut self, at: Moment, button: Button, outbox: &mut Outbox) {
        match (&self.state, &self.machine, button) {
            (State::Seating, _, Button::A) => self.restart(at, outbox),
            (&State::Over { at: ended, .. }, _, Button::A) if self.mash_guard.may_restart(at, ended) => {
                self.restart(at, outbox);
            }
            (State::Playing { .. }, Some(machine), _) => {
                machine.world().press(self.seat, button, at);
                if button == Button::A {
                    self.mash_guard.note_press(at);
                }
            }
            _ => {}
        }
    }

    /// Takes the inputs that only change what the next update sees.
    fn note_input(&self, at: Moment, input: GameInput, world: &mut World) {
        let Some(controls) = world.seats.get_mut(self.seat).map(|seat| &mut seat.controls) else { return };
        match input {
            GameInput::Release(button) => controls.release(button),
            GameInput::Choose(spot) => controls.tap(spot),
            GameInput::Sticks(sticks) => controls.sticks = sticks,
            GameInput::CentreLit => world.note_cue_shown(at),
            GameInput::Remote(Remote::End) => world.verdict = Some(Verdict::ByScore),
            // Nobody's reaction can be timed across a pause.
            GameInput::Resume(_) => {
                world.cue = None;
                for seat in &mut world.seats {
                    seat.controls.release_all();
                }
            }
            _ => {}
        }
    }

    fn schedule(&mut self, frame: Option<Moment>) {
        if let State::Playing { next_frame } = &mut self.state {
            *next_frame = frame;
        }
    }

    fn probe(&self) -> Probe {
        let Status { phase, score, .. } = self.status();
        let world = |machine: &Machine| {
            let world = machine.world();
            (world.updates.into(), world.output.iter().map(|line| format!("{line}\n")).collect())
        };
        let (frame, output) = self.machine.as_ref().map(world).unwrap_or_default();
        Probe {
            debugger: 0,
            phase,
            score,
            frame,
            is_held: matches!(self.state, State::Playing { next_frame: None }),
            output,
            fault: if let State::Fault(problem) = &self.state { Some(problem.clone()) } else { None },
            globals: self.machine.as_ref().map(Machine::variables).unwrap_or_default(),
            pointer: 0,
            cells: Vec::new(),
            next: None,
        }
    }

    fn show_play(&self, stage: &mut Stage, world: &World) -> GameView {
        let mut lights = world.lights.all().map(|light| gentle::in_palette(light, stage.appearance.palette));
        stage.lights = Lights::from_all(std::array::from_fn(|_| lights.next().unwrap_or_default()));
        if stage.lights.centre == Rgb::OFF
            && world.cue.is_some_and(|cue| world.updates < cue.update + CUE_GLOW_FRAMES)
        {
            stage.lights.centre = CUE_GLOW;
        }
        stage.digits = world.digits.unwrap_or(stage.digits);
        if let Some((sound, began)) = &world.sound {
            play(stage, sound, *began);
        }
        if !stage.appearance.gentle {
            return GameView::Frame(self.frame.clone());
        }
        let mut gentle = self.gentle.borrow_mut();
        stage.lights = gentle.lights(stage.lights, world.now);
        GameView::Frame(gentle.frame(&self.frame, world.now))
    }
}

fn needs_of(cartridge: &LuaCartridge) -> Needs {
    let header = &cartridge.header;
    let controls = match (header.wants_sticks, header.wants_pads) {
        (true, _) => ControlScheme::Sticks,
        (_, true) => ControlScheme::Pads,
        _ => ControlScheme::Buttons,
    };
    // Readings go into the replay, so a cartridge that has no use for them is not given any.
    let reads_attention = header.wants_headset || cartridge.source.contains("attention");
    let headset = if reads_attention { HeadsetUse::Attention } else { HeadsetUse::None };
    Needs { controls, headset, wakefulness: header.wants_headset, ..NEEDS }
}

fn table(players: &[Name], fill: impl Fn(usize, ScoreRow) -> ScoreRow) -> ScoreTable {
    let row = |(seat, player): (usize, &Name)| {
        fill(
            seat,
            ScoreRow { player: Some(player.clone()), label: seat_name(players, seat), ..ScoreRow::default() },
        )
    };
    ScoreTable(players.iter().enumerate().map(row).collect())
}

fn play(stage: &mut Stage, sound: &Sound, mut start: Moment) {
    for &(pitch, length) in &sound.notes {
        if stage.is_during(start, millis(length.into())) {
            stage.note = Note::new(pitch, sound.voice, start);
        }
        start = start + millis(length.into());
    }
}

impl Game for ArcadeGame {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        if let (State::Playing { .. }, Some(machine)) = (&self.state, &self.machine) {
            self.note_input(at, input, &mut machine.world());
        }
        match input {
            GameInput::Start if self.is_debugged => self.state = State::Playing { next_frame: None },
            // The first frame is due at once, but after the console has told the game what the headset reads.
            GameInput::Start if self.players.len() == 1 => {
                self.state = State::Playing { next_frame: Some(at) }
            }
            GameInput::Deadline => self.run_frame(at, outbox),
            GameInput::Pause => self.keep_saves(true, outbox),
            GameInput::Seat(seat) => self.seat = seat,
            GameInput::SeatsHeld(held) => self.seats_held = held,
            GameInput::Press(button) => self.handle_press(at, button, outbox),
            GameInput::Mind(reading) => self.reading = Some(reading),
            GameInput::Remote(Remote::Restart) if !matches!(self.state, State::Fault(_)) => {
                self.restart(at, outbox)
            }
            GameInput::Resume(_) => self.schedule(self.poll_deadline().map(|due| due.max(at + RESUME_LEAD))),
            GameInput::Debug(command) => {
                self.schedule((command == DebugCommand::Go).then_some(at));
                if matches!(command, DebugCommand::Frame | DebugCommand::Step) {
                    self.run_frame(at, outbox);
                }
            }
            _ => {}
        }
        let is_news = match (input, &self.machine) {
            (GameInput::Deadline, Some(machine)) => {
                self.poll_deadline().is_none() || machine.world().updates % FRAMES_PER_PROBE == 1
            }
            (input, _) => matches!(
                input,
                GameInput::Deadline | GameInput::Start | GameInput::Debug(_) | GameInput::Press(_)
            ),
        };
        if self.is_debugged && is_news {
            outbox.push(GameEvent::Probe(Box::new(self.probe())));
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        if let State::Playing { next_frame } = self.state { next_frame } else { None }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        stage.digits = Digits::number(self.status().score);
        match (&self.state, &self.machine) {
            (State::Seating, _) => {
                let remark =
                    |seat: usize| if self.seats_held[seat] { text("group-seated") } else { Text::EMPTY };
                let seats = table(&self.players, |seat, row| ScoreRow { remark: remark(seat), ..row });
                GameView::Seats(SeatsView { title: self.title.clone(), hue: art::HUE, seats })
            }
            (State::Playing { .. }, Some(machine)) => self.show_play(stage, &machine.world()),
            (State::Playing { .. }, None) => GameView::Frame(self.frame.clone()),
            (&State::Over { at, is_won }, machine) => {
                // A sound that the cartridge began as it ended takes the place of the usual jingle.
                match machine.as_ref().and_then(|machine| machine.world().sound.clone()) {
                    Some((sound, began)) if began == at => play(stage, &sound, at),
                    _ => stage.play(if is_won { WIN } else { LOSE }, at),
                }
                GameView::LastScreen
            }
            (State::Fault(problem), _) => {
                stage.digits = Digits::word("Err");
                GameView::fault(problem.clone())
            }
        }
    }

    fn status(&self) -> Status<'_> {
        let phase = match self.state {
            State::Seating => Phase::Ready,
            State::Playing { .. } => Phase::Playing,
            State::Over { .. } => Phase::Over,
            State::Fault(_) => Phase::Fault,
        };
        let score = self.machine.as_ref().map_or(0, |machine| machine.world().seats[0].score);
        // A phone's face buttons must be A and B on the screens that ask for those.
        let controls = if phase == Phase::Playing { self.needs.controls } else { ControlScheme::Buttons };
        let needs = Needs { controls, ..self.needs };
        Status { needs, is_seating: phase == Phase::Ready, details: self, ..Status::new(phase, score) }
    }
}

impl Details for ArcadeGame {
    fn write(&self, fields: &mut DetailFields) {
        fields.set("cartridge", &self.choices.cartridge);
        if let Some(world) = self.machine.as_ref().map(Machine::world) {
            let scores: Vec<_> = world.seats.iter().map(|seat| seat.score).collect();
            fields.set("frame", world.updates).set("scores", scores).set("output", &world.output);
        }
        if let State::Fault(problem) = &self.state {
            fields.set("fault", problem.in_english());
        }
    }
}
