//! A cartridge in play: taking seats, its frames, its end, and what its debugger sees.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use mindcade_core::arcade::{Frame, LuaCartridge, Sound};
use mindcade_core::colour::Hue;
use mindcade_core::controls::{Button, Reading, Remote};
use mindcade_core::games::{
    ControlScheme, DebugCommand, Demo, DetailFields, Details, Game, GameEnd, GameEvent, GameInput, GameSetup,
    GameView, HeadsetUse, LuaEntry, MAX_SEATS, MashGuard, Needs, Outbox, Phase, PictureKind, Probe, ScoreRow,
    ScoreTable, Seating, SeatsView, Status, seat_name,
};
use mindcade_core::records::Name;
use mindcade_core::stage::{Digits, Lights, Note, Rgb, Stage};
use mindcade_core::text::{Text, literal, text};
use mindcade_core::time::{Moment, millis};

use crate::api::{LOSE, WIN};
use crate::choices::Choices;
use crate::gentle::{self, Gentle};
use crate::machine::Machine;
use crate::saves::{Keeper, Kept};
use crate::world::{FRAME, Verdict, World};
use crate::{demo, results};

pub const NEEDS: Needs = Needs { picture: PictureKind::Action, centre_lit: true, ..Needs::NONE };
const RESUME_LEAD: Duration = millis(600);
const FRAMES_PER_PROBE: u32 = 6;

/// What is played, as the game that hosts the cartridge has it.
pub struct Sitting {
    /// The cartridge, unless it has been removed since it was chosen.
    pub entry: Option<LuaEntry>,
    pub choices: Choices,
    /// The memo that levels and saves are kept in, unless they are not kept.
    pub memo_name: Option<&'static str>,
    /// What has been kept for each seat.
    pub kept: Vec<Kept>,
    pub hue: Hue,
    /// Whether even one player is first shown the demonstration.
    pub is_introduced: bool,
    /// The seed of every game of the sitting, where they are all to be the same.
    pub fixed_seed: Option<u64>,
}

pub struct ArcadeGame {
    sitting: Sitting,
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
    /// When the display of whoever presses next showed the centre light.
    centre_shown: Option<Moment>,
    reading: Option<Reading>,
    mash_guard: MashGuard,
    /// Only showing knows whether the player wants gentle flashing. This never reaches the cartridge.
    gentle: RefCell<Gentle>,
    is_debugged: bool,
    unhurried: fn(&mut dyn FnMut()),
}

enum State {
    /// The game waits for A, while any several players take their seats.
    Ready,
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
    pub fn new(sitting: Sitting, setup: &GameSetup, now: Moment, unhurried: fn(&mut dyn FnMut())) -> Self {
        let Sitting { entry, choices, kept, .. } = &sitting;
        let cartridge =
            entry.as_ref().map_or(Err(text("cartridge-removed")), |entry| entry.cartridge.clone());
        Self {
            title: entry.as_ref().map_or_else(|| literal(&choices.cartridge), LuaEntry::translated_title),
            needs: cartridge.as_deref().map_or(NEEDS, needs_of),
            cartridge,
            players: (0..choices.players).map(|seat| setup.player(seat)).collect(),
            keepers: kept.iter().cloned().map(Keeper::new).collect(),
            sitting,
            seeds: fastrand::Rng::with_seed(setup.seed),
            state: State::Ready,
            machine: None,
            frame: Arc::default(),
            started: now,
            seat: 0,
            seats_held: [false; MAX_SEATS],
            centre_shown: None,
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
                let world = World::new(self.cartridge.clone()?, self.sitting.choices.mode.clone(), kept);
                let seed = self.sitting.fixed_seed.unwrap_or_else(|| self.seeds.u64(..));
                empty.insert(Machine::new(world, &self.players, seed, self.is_debugged)?)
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
                detail: results::accuracy_alone(&world).unwrap_or_else(|| self.title.clone()),
                table,
                ..ending
            });
        }
        Ok(())
    }

    /// With `has_stopped`, no frame may follow, so nothing is put off.
    fn keep_saves(&mut self, has_stopped: bool, outbox: &mut Outbox) {
        let Some((world, game)) = self.machine.as_ref().map(Machine::world).zip(self.sitting.memo_name)
        else {
            return;
        };
        for (seat, (keeper, own)) in self.keepers.iter_mut().zip(&world.seats).enumerate() {
            if let Some(memo) = keeper.follow(&self.sitting.choices.cartridge, &own.kept, has_stopped) {
                outbox.push(GameEvent::Remember { seat, game, memo });
            }
        }
    }

    fn handle_press(&mut self, at: Moment, button: Button, outbox: &mut Outbox) {
        match (&self.state, &self.machine, button) {
            (State::Ready, _, Button::A) => self.restart(at, outbox),
            (&State::Over { at: ended, .. }, _, Button::A) if self.mash_guard.may_restart(at, ended) => {
                self.restart(at, outbox);
            }
            (State::Playing { .. }, Some(machine), _) => {
                if let Some((seat, button)) = self.as_played(button) {
                    let mut world = machine.world();
                    if let Some(shown) = self.centre_shown.take() {
                        world.note_centre_shown(seat, shown);
                    }
                    world.press(seat, button, at);
                }
                if button == Button::A {
                    self.mash_guard.note_press(at);
                }
            }
            _ => {}
        }
    }

    /// The seat that a button is pressed for, and what the cartridge sees it as.
    fn as_played(&self, button: Button) -> Option<(usize, Button)> {
        match (self.sitting.choices.is_race(), button) {
            (false, _) => Some((self.seat, button)),
            (true, Button::A) => Some((0, Button::Up)),
            (true, Button::B) => Some((1, Button::Up)),
            (true, _) => None,
        }
    }

    /// Takes the inputs that only change what the next update sees.
    fn note_input(&self, input: GameInput, world: &mut World) {
        let (seat, input) = match input {
            GameInput::Release(button) => match self.as_played(button) {
                Some((seat, button)) => (seat, GameInput::Release(button)),
                None => return,
            },
            _ => (self.seat, input),
        };
        let Some(controls) = world.seats.get_mut(seat).map(|seat| &mut seat.controls) else { return };
        match input {
            GameInput::Release(button) => controls.release(button),
            GameInput::Choose(spot) => controls.tap(spot),
            GameInput::Sticks(sticks) => controls.sticks = sticks,
            GameInput::Remote(Remote::End) => world.verdict = Some(Verdict::ByScore),
            GameInput::Resume(_) => world.resume(),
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

    fn seats_view(&self, stage: &mut Stage) -> SeatsView {
        let seating = self.sitting.choices.seating();
        let remark = |seat: usize| match seating {
            Seating::Alone if stage.high_score > 0 => text("best").with("score", stage.high_score),
            Seating::Duel => literal(["A", "B"][seat]),
            Seating::Together if self.seats_held[seat] => text("group-seated"),
            _ => Text::EMPTY,
        };
        let seats = table(&self.players, |seat, row| ScoreRow { remark: remark(seat), ..row });
        let cartridge = self.cartridge.as_ref().ok();
        SeatsView {
            title: self.title.clone(),
            about: cartridge
                .map(|cartridge| cartridge.translated(&cartridge.header.about))
                .unwrap_or_default(),
            hue: self.sitting.hue,
            seats,
            offers_seats: seating == Seating::Together,
            demo: Demo::of(stage, self.started, |step| demo::frame_at(cartridge?, step, self.unhurried)),
        }
    }

    fn show_play(&self, stage: &mut Stage, world: &World) -> GameView {
        let mut lights = world.lights.all().map(|light| gentle::in_palette(light, stage.appearance.palette));
        stage.lights = Lights::from_all(std::array::from_fn(|_| lights.next().unwrap_or_default()));
        if world.lights.centre == Rgb::OFF {
            stage.lights.centre = world.centre();
        }
        stage.music.clone_from(&world.music);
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
            self.note_input(input, &mut machine.world());
        }
        match input {
            GameInput::Start if self.is_debugged => self.state = State::Playing { next_frame: None },
            // The first frame is due at once, but after the console has told the game what the headset reads.
            GameInput::Start if self.players.len() == 1 && !self.sitting.is_introduced => {
                self.state = State::Playing { next_frame: Some(at) }
            }
            GameInput::Deadline => self.run_frame(at, outbox),
            GameInput::Pause => self.keep_saves(true, outbox),
            GameInput::Seat(seat) => self.seat = seat,
            GameInput::CentreLit => self.centre_shown = Some(at),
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
            (State::Ready, _) => GameView::Seats(self.seats_view(stage)),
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
            State::Ready => Phase::Ready,
            State::Playing { .. } => Phase::Playing,
            State::Over { .. } => Phase::Over,
            State::Fault(_) => Phase::Fault,
        };
        let score = self.machine.as_ref().map_or(0, |machine| machine.world().seats[0].score);
        // A phone's face buttons must be A and B on the screens that ask for those.
        let has_own_controls = phase == Phase::Playing && !self.sitting.choices.is_race();
        let controls = if has_own_controls { self.needs.controls } else { ControlScheme::Buttons };
        let needs = Needs { controls, ..self.needs };
        Status { needs, is_seating: phase == Phase::Ready, details: self, ..Status::new(phase, score) }
    }
}

impl Details for ArcadeGame {
    fn write(&self, fields: &mut DetailFields) {
        fields.set("cartridge", &self.sitting.choices.cartridge).set("level", self.keepers[0].written.level);
        if let Some(world) = self.machine.as_ref().map(Machine::world) {
            let scores: Vec<_> = world.seats.iter().map(|seat| seat.score).collect();
            fields.set("level", world.seats[0].kept.level);
            fields.set("frame", world.updates).set("scores", scores).set("output", &world.output);
        }
        if let State::Fault(problem) = &self.state {
            fields.set("fault", problem.in_english());
        }
    }
}
