//! The limits on a frame's work and on a cartridge's memory.
//!
//! Steps and memory are counted, so the same run always meets them at the same place. The clock is the last
//! resort, for a few steps that are each huge. Meeting any limit ends the run with no result.

use std::sync::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use mindcade_core::arcade::mistake;
use mindcade_core::text::{Text, text};
use mlua::Lua;
use mlua::debug::Debug;
use rustix::time::{ClockId, clock_gettime};

use crate::faults::CHUNK;
use crate::world::lock;

/// A step is a round of a loop, a call or a return.
const MAX_STEPS: u32 = 20_000;
const MAX_TIME: Duration = Duration::from_millis(20);
/// What may still be in use after a collection.
const MAX_LIVE_BYTES: usize = 3 << 19;
/// Luau refuses to allocate beyond this, even within one step.
pub const MAX_BYTES: usize = 8 << 20;
const STEPS_PER_COLLECTION: u32 = 1000;
/// Between two looks, this many steps cannot take much time or reach [`MAX_BYTES`] with garbage.
const STEPS_PER_LOOK: u32 = 4;
/// A limit that is met this many calls deep was met by a function that calls itself.
const RUNAWAY_DEPTH: usize = 1000;

/// Most steps only count down, with no lock. The rest have the [`Meter`] look at the limits.
pub struct Guard {
    steps_to_next_look: AtomicU32,
    meter: Mutex<Meter>,
}

struct Meter {
    steps: u32,
    max_time: Duration,
    began: Duration,
    began_on_processor: Duration,
    collect_at: usize,
    /// A limit stays met, so that `pcall` cannot carry on past it.
    breach: Option<Text>,
}

/// The time for which this thread has really run.
pub fn processor_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

/// A clock that moves only every few milliseconds, and costs next to nothing to read.
fn rough_time() -> Duration {
    clock_gettime(ClockId::MonotonicCoarse).try_into().unwrap_or_default()
}

/// The cartridge's line that is running, or that called the library function which is.
pub fn current_line(lua: &Lua) -> usize {
    let own_line =
        |call: &Debug| call.current_line().filter(|_| call.source().short_src.as_deref() == Some(CHUNK));
    (0..).map_while(|level| lua.inspect_stack(level, own_line)).flatten().next().unwrap_or(1)
}

impl Guard {
    pub fn new() -> Self {
        let meter = Meter {
            steps: 0,
            max_time: MAX_TIME,
            began: Duration::ZERO,
            began_on_processor: Duration::ZERO,
            collect_at: 0,
            breach: None,
        };
        Self { steps_to_next_look: AtomicU32::new(0), meter: Mutex::new(meter) }
    }

    pub fn set_max_time(&self, max_time: Duration) {
        lock(&self.meter).max_time = max_time;
    }

    pub fn begin_frame(&self) {
        let meter = &mut *lock(&self.meter);
        meter.steps = 0;
        meter.began = rough_time();
        meter.began_on_processor = processor_time();
        meter.breach = None;
        self.steps_to_next_look.store(0, Relaxed);
    }

    /// Counts one step, and returns the limit that the cartridge has met, if any.
    pub fn step(&self, lua: &Lua) -> Option<Text> {
        if let Some(steps) = self.steps_to_next_look.load(Relaxed).checked_sub(1) {
            self.steps_to_next_look.store(steps, Relaxed);
            return None;
        }
        let meter = &mut *lock(&self.meter);
        if meter.breach.is_none() {
            match meter.look(lua) {
                Ok(()) => self.steps_to_next_look.store(STEPS_PER_LOOK - 1, Relaxed),
                Err(limit) => {
                    let is_deep = lua.inspect_stack(RUNAWAY_DEPTH, |_| ()).is_some();
                    let problem = if is_deep { text("lua-recursion") } else { limit };
                    meter.breach = Some(mistake(current_line(lua), problem));
                }
            }
        }
        meter.breach.clone()
    }

    pub fn breach(&self) -> Option<Text> {
        lock(&self.meter).breach.clone()
    }
}

impl Meter {
    fn look(&mut self, lua: &Lua) -> Result<(), Text> {
        self.steps += STEPS_PER_LOOK;
        // A busy host is not the cartridge's fault, so the cheap clock only says when to read the dear one.
        let is_late = || {
            rough_time() - self.began >= self.max_time
                && processor_time() - self.began_on_processor >= self.max_time
        };
        if self.steps > MAX_STEPS || is_late() {
            return Err(text("lua-too-much-work"));
        }
        self.collect_if_due(lua)
    }

    /// Luau's own collector paces itself by a clock, so it is kept stopped and run from here.
    fn collect_if_due(&mut self, lua: &Lua) -> Result<(), Text> {
        if lua.used_memory() <= self.collect_at {
            return Ok(());
        }
        let collected = lua.gc_collect();
        lua.gc_stop();
        let live = lua.used_memory();
        self.collect_at = live + live / 3;
        self.steps += STEPS_PER_COLLECTION;
        if collected.is_err() || live > MAX_LIVE_BYTES { Err(text("lua-memory")) } else { Ok(()) }
    }
}
