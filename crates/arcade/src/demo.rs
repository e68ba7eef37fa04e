//! Running a cartridge with nobody playing: for its demonstration, for its cover, and to find its mistakes.

use std::sync::Arc;
use std::time::Duration;

use mindcade_core::arcade::{Frame, LuaCartridge, mistake};
use mindcade_core::text::{Text, text};
use mindcade_core::time::Moment;

use crate::guard::processor_time;
use crate::machine::Machine;
use crate::world::{FRAME, World};
use crate::{hints, sandbox};

const DEMO_STEPS: u32 = 60;
const TRIED_FRAMES: u32 = 30;
/// A heavy cartridge gets fewer steps and frames, since somebody is waiting.
const PATIENCE: Duration = Duration::from_millis(60);
/// A demonstration is kept for as long as its cartridge is.
const MAX_DEMO_SHAPES: usize = 8192;

/// Reads a cartridge and compiles it, which finds the mistakes in its spelling.
pub fn load(source: &str) -> Result<Arc<LuaCartridge>, Text> {
    let cartridge = LuaCartridge::parse(source)?;
    sandbox::bytecode_of(&cartridge)?;
    Ok(cartridge.into())
}

fn machine(cartridge: &Arc<LuaCartridge>) -> Result<Machine, Text> {
    Machine::new(World::with_defaults(cartridge.clone()), &[], 0, false)
}

/// The numbers from 0 up to `count`, for as long as patience lasts.
fn while_patient(count: u32) -> impl Iterator<Item = u32> {
    let began = processor_time();
    (0..count).take_while(move |&step| step == 0 || processor_time() - began < PATIENCE)
}

/// The frames of a cartridge's `demo`, or else its first frame.
pub fn frames(cartridge: &Arc<LuaCartridge>) -> Result<Vec<Arc<Frame>>, Text> {
    let mut machine = machine(cartridge)?;
    let mut frames = Vec::new();
    let mut shapes = 0;
    for step in while_patient(DEMO_STEPS) {
        let Some(frame) = machine.run_demo(step)? else {
            return Ok(vec![machine.run_frame(Moment::ZERO)?.into()]);
        };
        shapes += frame.shapes.len();
        if shapes > MAX_DEMO_SHAPES {
            break;
        }
        frames.push(frame.into());
    }
    Ok(frames)
}

/// One step of the demonstration, whose frames are made the first time that any is wanted.
pub fn frame_at(
    cartridge: &Arc<LuaCartridge>,
    step: u32,
    unhurried: fn(&mut dyn FnMut()),
) -> Option<Arc<Frame>> {
    let made = cartridge.demo.get_or_init(|| {
        let mut made = Vec::new();
        unhurried(&mut || made = frames(cartridge).unwrap_or_default());
        made
    });
    made.get((step as usize).checked_rem(made.len())?).cloned()
}

/// A frame that shows what the cartridge is like.
pub fn cover(cartridge: &Arc<LuaCartridge>) -> Result<Arc<Frame>, Text> {
    let frames = frames(cartridge)?;
    Ok(frames.get(frames.len() / 2).cloned().unwrap_or_default())
}

/// Runs a cartridge's first second and its demonstration. Returns its warnings, or its first mistake.
pub fn try_out(cartridge: &Arc<LuaCartridge>) -> Result<Vec<Text>, Text> {
    let mut machine = machine(cartridge)?;
    for frame in while_patient(TRIED_FRAMES) {
        machine.run_frame(Moment::ZERO + FRAME * frame)?;
    }
    if machine.has_function("demo") {
        frames(cartridge)?;
    }
    let still = machine.is_still().then(|| mistake(1, text("lua-no-callbacks")));
    Ok(still.into_iter().chain(hints::warnings(cartridge, |name| machine.has_global(name))).collect())
}
