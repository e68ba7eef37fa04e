//! One run of one cartridge.

use std::iter::repeat;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use mindcade_core::arcade::{Frame, Shape, mistake};
use mindcade_core::colour::{TouchControls, player_hues};
use mindcade_core::controls::MAX_SEATS;
use mindcade_core::games::quick::RACE;
use mindcade_core::records::Name;
use mindcade_core::stage::Rgb;
use mindcade_core::text::{Text, text};
use mindcade_core::time::Moment;
use mlua::chunk::ChunkMode;
use mlua::{Function, IntoLuaMulti, Lua, Table, Value, VmState};

use crate::faults::{self, CHUNK, raise};
use crate::guard::Guard;
use crate::world::{Camera, Sketch, World, lock};
use crate::{api, art, quiz, sandbox, source};

const MAX_VARIABLES: usize = 100;

pub struct Machine {
    lua: Lua,
    world: Arc<Mutex<World>>,
    guard: Arc<Guard>,
    players: Arc<[Name]>,
    /// The cartridge's code, until it has been run.
    code: Option<Function>,
    /// What the code drew as it was run, which stays on show if it has no `draw`.
    first_shapes: Vec<Shape>,
    /// For a debugger, a function that reads each top-level local.
    locals: Option<Table>,
}

impl Machine {
    /// Compiles the cartridge, but runs none of it. With `shows_locals`, [`Self::variables`] has those too.
    pub fn new(mut world: World, players: &[Name], seed: u64, shows_locals: bool) -> Result<Self, Text> {
        let cartridge = world.cartridge.clone();
        // A source that ends with a `return` of its own cannot take another, and runs without the readers.
        let with_readers = shows_locals.then(|| sandbox::compile(&with_local_readers(&cartridge.source)));
        let bytecode = match with_readers {
            Some(Ok(bytecode)) => bytecode,
            _ => sandbox::bytecode_of(&cartridge)?,
        };
        let players: Arc<[Name]> = (0..world.seats.len())
            .map(|seat| players.get(seat).cloned().unwrap_or_else(Name::guest))
            .collect();
        // An empty seat has a colour too, as a game may play that side itself.
        let four: Vec<_> = players.iter().cloned().chain(repeat(Name::guest())).take(MAX_SEATS).collect();
        world.seat_hues = player_hues(&four);
        let world = Arc::new(Mutex::new(world));
        let guard = Arc::new(Guard::new());
        let unplaced = |error| faults::of_run(&error, 1);
        let seed = fastrand::Rng::with_seed(seed).i32(..);
        let lua = sandbox::new_state(&cartridge.source, seed, |lua| {
            api::add_functions(lua, &world)?;
            quiz::add_if_used(lua, &cartridge.source)
        })
        .map_err(unplaced)?;
        let chunk = lua.load(&*bytecode).set_name(format!("={CHUNK}")).set_mode(ChunkMode::Binary);
        let code = Some(chunk.into_function().map_err(unplaced)?);
        let counter = guard.clone();
        lua.set_interrupt(move |lua| match counter.step(lua) {
            None => Ok(VmState::Continue),
            Some(breach) => Err(raise(breach)),
        });
        Ok(Self { lua, world, guard, players, code, first_shapes: Vec::new(), locals: None })
    }

    /// Changes the processor time that a frame may take. Tests and profilers must not depend on their speed.
    pub fn set_max_time(&self, max_time: Duration) {
        self.guard.set_max_time(max_time);
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.world)
    }

    /// Runs `update` and `draw`. Before the first frame, it runs the cartridge's code.
    pub fn run_frame(&mut self, now: Moment) -> Result<Frame, Text> {
        self.world().now = now;
        self.run_code()?;
        self.begin_frame();
        if self.world().verdict.is_none() {
            let mut world = self.world();
            world.updates += 1;
            world.has_resumed = std::mem::take(&mut world.will_resume);
            for seat in &mut world.seats {
                seat.controls.begin_update();
            }
            drop(world);
            self.call_if_there("update", ())?;
            let mut world = self.world();
            let is_lit = world.centre() != Rgb::OFF;
            world.onsets.follow(is_lit, now);
        }
        // A game that has just ended may have left its variables in no state to be drawn.
        if self.world().verdict.is_some() {
            return Ok(self.frame(Vec::new(), None));
        }
        let has_draw = self.call_if_there("draw", ())?;
        let mut shapes = self.take_shapes();
        if !has_draw && shapes.is_empty() {
            shapes = if self.first_shapes.is_empty() {
                art::lights_picture(&self.world())
            } else {
                self.first_shapes.clone()
            };
        }
        let oled_shapes = self.call_if_there("draw_oled", ())?.then(|| self.take_shapes());
        Ok(self.frame(shapes, oled_shapes))
    }

    /// Draws a step of the cartridge's demonstration, if it has one.
    pub fn run_demo(&mut self, step: u32) -> Result<Option<Frame>, Text> {
        self.run_code()?;
        self.begin_frame();
        Ok(self.call_if_there("demo", step)?.then(|| self.frame(self.take_shapes(), None)))
    }

    pub fn has_function(&self, name: &str) -> bool {
        self.function(name).is_some()
    }

    /// Whether a name is one of the cartridge's globals, or one of ours.
    pub fn has_global(&self, name: &str) -> bool {
        self.lua.globals().get(name).is_ok_and(|value: Value| !value.is_nil())
    }

    /// Whether the cartridge has no code that runs in each frame.
    pub fn is_still(&self) -> bool {
        !["update", "draw", "draw_oled"].iter().any(|name| self.has_function(name))
    }

    /// The cartridge's variables by name, each with its value in words. Functions and nils are left out.
    pub fn variables(&self) -> Vec<(String, String)> {
        self.guard.begin_frame();
        let globals = self.lua.globals();
        let readers = self.locals.iter().flat_map(|readers| readers.pairs::<String, Function>().flatten());
        let locals = readers.filter_map(|(name, read)| Some((name, read.call(()).ok()?)));
        let variables = globals
            .pairs::<String, Value>()
            .flatten()
            .chain(locals)
            .filter(|(_, value)| !value.is_function() && !value.is_nil());
        let mut described: Vec<_> = variables
            .take(MAX_VARIABLES)
            .map(|(name, value)| (faults::shortened(&name), api::describe(&value)))
            .collect();
        described.sort();
        described
    }

    fn run_code(&mut self) -> Result<(), Text> {
        let Some(code) = self.code.take() else { return Ok(()) };
        self.begin_frame();
        self.locals = self.call(&code, ())?.as_table().cloned();
        self.first_shapes = self.take_shapes();
        if self.is_still() && self.first_shapes.is_empty() && self.world().is_untouched() {
            return Err(mistake(1, text("lua-no-callbacks")));
        }
        Ok(())
    }

    fn begin_frame(&self) {
        self.guard.begin_frame();
        self.world().sketch.cost = 0;
    }

    fn function(&self, name: &str) -> Option<Function> {
        self.lua.globals().raw_get(name).ok()
    }

    fn call_if_there(&self, name: &str, arguments: impl IntoLuaMulti) -> Result<bool, Text> {
        self.function(name).map_or(Ok(false), |function| self.call(&function, arguments).map(|_| true))
    }

    fn call(&self, function: &Function, arguments: impl IntoLuaMulti) -> Result<Value, Text> {
        let returned = function.call(arguments);
        self.guard.breach().map_or(Ok(()), Err)?;
        returned.map_err(|error| faults::of_run(&error, self.first_line_of(function)))
    }

    /// A function that `quiz` has made is blamed on the line that asked for it.
    fn first_line_of(&self, function: &Function) -> usize {
        let info = function.info();
        let line = match info.short_src.as_deref() {
            Some(CHUNK) => info.line_defined,
            _ => quiz::line_of_call(&self.lua),
        };
        line.unwrap_or(1).max(1)
    }

    fn take_shapes(&self) -> Vec<Shape> {
        let sketch = &mut self.world().sketch;
        let next = Sketch {
            shapes: Vec::with_capacity(sketch.shapes.len()),
            camera: Camera::default(),
            cost: sketch.cost,
        };
        std::mem::replace(sketch, next).shapes
    }

    fn frame(&self, shapes: Vec<Shape>, oled_shapes: Option<Vec<Shape>>) -> Frame {
        let World { cartridge, mode, .. } = &*self.world();
        let touch = match mode.as_deref() {
            Some(RACE) => TouchControls::TwoPlayers,
            _ if cartridge.header.wants_pads => TouchControls::Pads,
            _ => TouchControls::Buttons,
        };
        Frame { shapes, oled_shapes, art: cartridge.art.clone(), players: self.players.clone(), touch }
    }
}

/// Safe code cannot look into a function's locals, so the source is given a last line that hands them out.
fn with_local_readers(source: &str) -> String {
    let locals = source::top_level_locals(source).into_iter().take(MAX_VARIABLES);
    let readers: String = locals.map(|name| format!("{name} = function() return {name} end, ")).collect();
    format!("{source}\nreturn {{ {readers} }}")
}
