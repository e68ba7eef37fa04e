//! MindZone in play: the clock of its steps, its buttons, and what holds it up or ends it.

use std::time::Duration;

use super::attention_log::AttentionLog;
use super::controls::Controls;
use super::dungeon::{Difficulty, Dungeon, FLOORS, Upgrades};
use super::earned::EarnedAttention;
use super::link::{MindLink, SourcesUsed};
use super::mode::Mode;
use super::options::MindZoneOptions;
use super::report::{self, TeamRole};
use super::run::{Checkpoint, Run, Totals};
use super::sound::SoundEffect;
use super::steps::{STEPS_PER_SECOND, length_of};
use super::view::{self, MapView, RoomView, View};
use super::world::{FULL_HEALTH, World};
use super::{NAME, NEEDS};
use crate::controls::{Button, Pad};
use crate::games::mash_guard::MashGuard;
use crate::games::{
    DetailFields, Details, Game, GameEnd, GameInput, GameSetup, GameView, Outbox, Phase, Status, outcome,
};
use crate::marker::Marker;
use crate::stage::{Digits, Melody, Music, Rgb, Stage, Tune, Voice};
use crate::text::{literal, text};
use crate::time::{Moment, millis};

/// The scorpions howl for this long before the score is shown.
const EPILOGUE: Duration = millis(1500);
const ATTENTION_LIGHT: Rgb = Rgb(0, 220, 255);
/// In the dungeon a held A goes on firing, since a run is too long to tap through.
const REPEAT_STEPS: u32 = 15;
/// Holding B side-steps. Letting go this soon, or without having side-stepped, is a claim.
const TAP_STEPS: u32 = 15;
const MAX_CLAIM_STEPS: u32 = STEPS_PER_SECOND;
const FLOOR_POINTS: u32 = 25;
/// A shot in mid-volley must not skip the staircase.
const STAIRS_STAY: Duration = millis(900);
const DESCENT: Melody = Melody(Voice::Bell, &[(1047, 110), (784, 110), (659, 110), (523, 300)]);

pub struct MindZone {
    options: MindZoneOptions,
    random: fastrand::Rng,
    /// The seed of the dungeon's floors.
    seed: u64,
    world: World,
    controls: Controls,
    link: MindLink,
    mash_guard: MashGuard,
    /// When step 0 would have been, had the game never waited.
    origin: Moment,
    /// The step at which B went down, and whether it has side-stepped since.
    claiming: Option<(u32, bool)>,
    halt: Option<Halt>,
    /// The run that is kept at this difficulty, as far as this sitting knows.
    kept: Option<Checkpoint>,
    ended: Option<Moment>,
}

enum Halt {
    Map,
    /// The player reached the stairs at this moment, and will go on with this run.
    Stairs(Moment, Run),
}

impl MindZone {
    pub fn new(options: MindZoneOptions, setup: GameSetup, now: Moment) -> Self {
        let mut random = fastrand::Rng::with_seed(setup.seed);
        let saved = options.resumed_run(setup.memo.as_ref());
        let sources = saved.as_ref().map_or(SourcesUsed::default(), |run| run.sources);
        let log = saved.as_ref().map(|run| run.attention.clone()).unwrap_or_default();
        let (world, seed) = first_world(options, saved, &mut random);
        Self {
            link: MindLink::new(options.attention, stream(options, &mut random), sources, log),
            options,
            random,
            seed,
            world,
            controls: Controls::default(),
            mash_guard: MashGuard::default(),
            origin: now,
            claiming: None,
            halt: None,
            kept: options.kept_run(setup.memo.as_ref()).map(|run| run.checkpoint()),
            ended: None,
        }
    }

    fn restart(&mut self, at: Moment) {
        let (world, seed) = first_world(self.options, None, &mut self.random);
        self.world = world;
        self.seed = seed;
        self.origin = at;
        self.ended = None;
        self.claiming = None;
        self.link.restart(at, stream(self.options, &mut self.random));
    }

    fn mode(&self) -> Mode {
        Mode::of(self.options.difficulty, self.link.sources)
    }

    fn is_attentive(&self) -> bool {
        self.link.is_attentive(self.world.steps)
            || self.world.dungeon().is_some_and(|dungeon| dungeon.charge() > 0)
    }

    fn is_running(&self) -> bool {
        self.ended.is_none() && self.halt.is_none() && self.link.lost().is_none()
    }

    /// Makes a change, and takes up the steps again if that ends a wait.
    fn change(&mut self, at: Moment, change: impl FnOnce(&mut Self)) {
        let was_waiting = !self.is_running();
        change(self);
        if was_waiting && self.ended.is_none() {
            self.origin = at - length_of(self.world.steps);
        }
    }

    fn claim(&mut self, steps_ago: u32) {
        if self.is_running()
            && let Some(is_right) = self.link.stream_mut().and_then(|stream| stream.claim(steps_ago))
        {
            self.world.sound.play(SoundEffect::Claim(is_right), self.world.steps);
        }
    }

    fn reach_stairs(&mut self, now: Moment, outbox: &mut Outbox) {
        self.world.totals.points += FLOOR_POINTS;
        let World { health, totals, ref enemies, .. } = self.world;
        let Some(dungeon) = self.world.dungeon().filter(|dungeon| dungeon.floor < FLOORS) else {
            self.finish(now, true, outbox);
            return;
        };
        let run = Run {
            seed: self.seed,
            floor: dungeon.floor + 1,
            health: (health + 100 * dungeon.difficulty.health_at_stairs).min(FULL_HEALTH),
            followers: dungeon.followers(enemies),
            upgrades: dungeon.upgrades,
            totals,
            sources: self.link.sources,
            attention: self.link.log(),
        };
        let knew = self.kept.replace(run.checkpoint());
        outbox.remember(NAME, run.keep(knew, dungeon.difficulty));
        self.halt = Some(Halt::Stairs(now, run));
    }

    fn go_on(&mut self) {
        if let (Some(Halt::Stairs(_, run)), Some(difficulty)) = (self.halt.take(), self.options.difficulty) {
            self.world = floor_of(&run, difficulty, self.world.steps);
        }
    }

    fn finish(&mut self, at: Moment, won: bool, outbox: &mut Outbox) {
        let seconds = self.world.totals.steps / STEPS_PER_SECOND;
        let detail = match self.world.dungeon() {
            Some(dungeon) => {
                text("dungeon-detail").with("floor", dungeon.floor).with("minutes", seconds.div_ceil(60))
            }
            None => text("mindzone-detail")
                .with("seconds", seconds)
                .with("percent", literal(format_args!("{:.0}", 100.0 * report::accuracy(&self.world)))),
        };
        // A new run that ends before its first staircase leaves a kept one alone.
        let ended = self.kept.take_if(|kept| kept.seed == self.seed);
        let memo =
            ended.zip(self.options.difficulty).map(|(ended, difficulty)| Run::forget(ended, difficulty));
        let roles: &[_] =
            if self.options.is_team { &[Some(TeamRole::Shooter), Some(TeamRole::Mind)] } else { &[None] };
        let outcome_of =
            |&role| outcome(self.world.score(), won, report::measures(&self.world, &self.link, role));
        let mut outcomes: Vec<_> = roles.iter().map(outcome_of).collect();
        outcomes[0].memo = memo;
        let headline = text(if won { "dungeon-escaped" } else { "game-over" });
        self.ended = Some(at);
        outbox.finish(GameEnd {
            started: self.origin,
            at,
            headline,
            detail,
            outcomes,
            epilogue: EPILOGUE,
            ..GameEnd::default()
        });
    }

    fn handle_press(&mut self, at: Moment, button: Button) {
        match button {
            Button::A => {}
            Button::B if self.options.is_team => {
                self.claim(0);
                return;
            }
            _ => {
                if button == Button::B {
                    self.claiming = Some((self.world.steps, false));
                }
                self.controls.press(button);
                return;
            }
        }
        if let Some(ended) = self.ended {
            if self.mash_guard.may_restart(at, ended + EPILOGUE) {
                self.restart(at);
            }
            return;
        }
        match self.halt {
            Some(Halt::Stairs(since, _)) if at < since + STAIRS_STAY => return,
            Some(_) => {
                self.change(at, Self::go_on);
                return;
            }
            None => {}
        }
        let lost_at = self.link.lost().map(|(since, _)| since);
        let is_meant = self.mash_guard.is_deliberate(at, lost_at);
        match lost_at {
            None => {
                self.controls.press(button);
                self.world.fire(self.is_attentive());
            }
            Some(_) if is_meant => self.change(at, |game| game.link.go_without(at)),
            Some(_) => {}
        }
    }

    fn handle_release(&mut self, button: Button) {
        self.controls.release(button);
        if let Some((since, has_side_stepped)) = self.claiming.take_if(|_| button == Button::B) {
            let held = self.world.steps - since;
            if held <= if has_side_stepped { TAP_STEPS } else { MAX_CLAIM_STEPS } {
                self.claim(held);
            }
        }
    }

    fn step(&mut self, now: Moment, outbox: &mut Outbox) {
        if let Some(colour) = self.link.stream_mut().and_then(EarnedAttention::step) {
            self.world.sound.play(SoundEffect::Colour(colour), self.world.steps);
        }
        if let Some((_, has_side_stepped)) = &mut self.claiming {
            *has_side_stepped |= self.controls.is_held(Button::Left) || self.controls.is_held(Button::Right);
        }
        self.link.count_step(self.world.steps);
        let is_attentive = self.is_attentive();
        let is_loaded = self.world.last_shot.is_none_or(|(step, _)| self.world.steps >= step + REPEAT_STEPS);
        if self.options.difficulty.is_some() && self.controls.is_held(Button::A) && is_loaded {
            self.mash_guard.note_press(now);
            self.world.fire(is_attentive);
        }
        self.world.step(self.controls.next_intent(), is_attentive);
        let World { position, ref enemies, .. } = self.world;
        if self.world.is_over() {
            self.finish(now, false, outbox);
        } else if self.world.dungeon().is_some_and(|dungeon| dungeon.is_at_stairs(position, enemies)) {
            self.reach_stairs(now, outbox);
        }
    }

    fn set_lights(&self, stage: &mut Stage) {
        let palette = stage.appearance.palette;
        let lit = (6 * self.world.health).div_ceil(FULL_HEALTH) as usize;
        let colour = palette.colour([Pad::Red, Pad::Yellow, Pad::Green][lit.saturating_sub(1) / 2]);
        stage.lights.score = std::array::from_fn(|light| if light < lit { colour } else { Rgb::OFF });
        stage.lights.shade_pads(palette, 16);
        match self.link.stream() {
            // The centre is taken, so attention shows on the pads.
            Some(stream) => {
                stage.lights.centre = stream.colour().map_or(Rgb::OFF, |colour| palette.colour(colour));
                stage.stimulus = stream.colour().map(|colour| (Marker::colour(colour), self.origin));
                stage.trial.is_target = stream.is_match();
                if self.is_attentive() {
                    stage.lights.pads = [ATTENTION_LIGHT.shaded(96); 4];
                }
            }
            None if self.is_attentive() => stage.lights.centre = ATTENTION_LIGHT,
            None => {}
        }
        if !stage.appearance.gentle
            && let Some(side) = view::side_of_blow(&self.world)
        {
            stage.lights.set_pad(side, palette.colour(side));
        }
    }
}

/// The arena or a run's first floor, and the run's seed.
fn first_world(options: MindZoneOptions, saved: Option<Run>, random: &mut fastrand::Rng) -> (World, u64) {
    let Some(difficulty) = options.difficulty else { return (World::arena(random.fork()), 0) };
    let run = saved.unwrap_or_else(|| Run {
        seed: random.u32(..).into(),
        floor: 1,
        health: FULL_HEALTH,
        followers: 0,
        upgrades: Upgrades::default(),
        totals: Totals::default(),
        sources: SourcesUsed::default(),
        attention: AttentionLog::default(),
    });
    (floor_of(&run, difficulty, 0), run.seed)
}

fn floor_of(run: &Run, difficulty: Difficulty, steps: u32) -> World {
    let arrival = Dungeon::arrive(run.seed, run.floor, difficulty, run.upgrades, run.followers);
    World::floor(arrival, run.health, run.totals, steps)
}

fn stream(options: MindZoneOptions, random: &mut fastrand::Rng) -> Option<EarnedAttention> {
    options.attention.has_stream().then(|| EarnedAttention::new(options.level, random.fork()))
}

impl Game for MindZone {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        let mode_before = self.mode();
        match input {
            GameInput::Press(button) => self.handle_press(at, button),
            GameInput::Release(button) => self.handle_release(button),
            GameInput::Sticks(sticks) => self.controls.sticks = sticks,
            GameInput::Turn(degrees) => self.controls.add_turn(degrees),
            GameInput::Mind(reading) => {
                let is_playing = self.ended.is_none();
                self.change(at, |game| game.link.handle_reading(at, reading, is_playing));
            }
            GameInput::Resume(pause_item) => {
                // Buttons that were let go during the pause were not reported.
                self.controls.release_all();
                self.claiming = None;
                if pause_item.is_some() && self.is_running() {
                    self.halt = Some(Halt::Map);
                }
            }
            GameInput::Deadline => self.step(at, outbox),
            _ => {}
        }
        if self.mode() != mode_before {
            outbox.change_mode(&self.mode());
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        self.is_running().then(|| self.origin + length_of(self.world.steps + 1))
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        stage.digits = Digits::number(self.world.score());
        if self.options.difficulty.is_some() && self.ended.is_none() {
            stage.music = Some(Music { is_open: self.is_attentive(), ..Tune::Dungeon.music() });
        }
        if let Some(halt) = &self.halt {
            if let Halt::Stairs(since, _) = halt {
                stage.play(DESCENT, *since);
            }
            let map = MapView::of(&self.world, matches!(halt, Halt::Stairs(..)));
            return map.map_or(GameView::LastScreen, |map| GameView::MindZone(View::Map(map)));
        }
        let room = match (self.ended, self.link.lost()) {
            (None, Some((_, why))) => {
                stage.lights.centre = Rgb::AMBER;
                return GameView::MindZone(View::Lost(why));
            }
            (None, None) => {
                self.set_lights(stage);
                RoomView::in_play(&self.world, &self.link, self.is_attentive())
            }
            (Some(ended), _) if self.world.is_over() && stage.is_before(ended + EPILOGUE) => {
                RoomView::falling(&self.world, 2 * stage.periods_since(ended, millis(33)) as u32)
            }
            (Some(_), _) => return GameView::LastScreen,
        };
        if let Some(sound) = self.world.sound.latest() {
            stage.play(sound.effect.melody(), self.origin + length_of(sound.step));
            stage.note.pan = sound.pan;
        }
        GameView::MindZone(View::Room(room))
    }

    fn status(&self) -> Status<'_> {
        let phase = match self.halt {
            _ if self.ended.is_some() => Phase::Over,
            Some(Halt::Stairs(..)) => Phase::Stairs,
            _ if self.is_running() => Phase::Playing,
            _ => Phase::Paused,
        };
        let has_map = self.options.difficulty.is_some() && self.is_running();
        Status {
            needs: NEEDS,
            pause_items: if has_map { &["mindzone-map"] } else { &[] },
            details: self,
            ..Status::new(phase, self.world.score())
        }
    }
}

impl Details for MindZone {
    fn write(&self, fields: &mut DetailFields) {
        report::write_details(fields, &self.world, self.is_attentive());
    }
}
