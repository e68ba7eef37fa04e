//! Cartridges on a bare machine. `tests/command/arcade.rs` plays them on the whole console.

mod flashing;
mod functions;
mod games;
mod mistakes;
mod quick;
mod reference;
mod seats;

use std::time::Duration;

use mindcade_core::arcade::Frame;
use mindcade_core::text::Text;
use mindcade_core::time::Moment;

use crate::{FRAME, Machine, Scheduling, World, load};

struct AtOnce;

impl Scheduling for AtOnce {
    fn unhurried(work: &mut dyn FnMut()) {
        work();
    }
}

struct Run {
    machine: Machine,
    now: Moment,
    frame: Frame,
}

impl Run {
    fn start(source: &str, seed: u64) -> Result<Self, Text> {
        let machine = Machine::new(World::with_defaults(load(source)?), &[], seed, false)?;
        machine.set_max_time(Duration::MAX);
        Ok(Self { machine, now: Moment::ZERO, frame: Frame::default() })
    }

    /// Stops early at the game's end.
    fn frames(&mut self, count: u32) -> Result<(), Text> {
        for _ in 0..count {
            if self.machine.world().verdict.is_none() {
                self.frame = self.machine.run_frame(self.now)?;
                self.now = self.now + FRAME;
            }
        }
        Ok(())
    }

    fn output(&self) -> Vec<String> {
        self.machine.world().output.iter().cloned().collect()
    }
}

fn printed(source: &str) -> String {
    let mut run = Run::start(source, 0).unwrap();
    run.frames(1).unwrap();
    run.output().join("\n")
}

fn fault(source: &str) -> String {
    Run::start(source, 0).and_then(|mut run| run.frames(600)).expect_err(source).in_english()
}
