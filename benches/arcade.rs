//! What Lua cartridges cost: a frame of 200 sprites beside the same script in a bare Luau host, the time that the
//! mistaken programs in the folder `MISTAKES` take to end, and a class that plays the built-in games.

mod support;

use std::hint::black_box;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use mindcade_arcade::{Machine, World};
use mindcade_core::colour::Canvas;
use mindcade_core::text::Text;
use mindcade_core::time::Moment;
use mlua::{FromLua, Lua, LuaString, VmState};
use support::{Result, footprint, mindcade, pupil_names, seconds_used};

const SPRITES: &str = "
local things = {}
for place = 1, 200 do
  things[place] = { x = place * 7 % 320, y = place * 13 % 180, across = place % 5 - 2, down = place % 3 - 1 }
end
function update()
  for _, thing in things do
    thing.x = (thing.x + thing.across) % 320
    thing.y = (thing.y + thing.down) % 180
  end
end
function draw()
  for _, thing in things do
    sprite('ball', thing.x, thing.y)
  end
end
--[[ sprite ball
..yyyy..
.yywyyy.
yywyyyyY
yyyyyyyY
yyyyyyyY
yyyyyyYY
.yyyyYY.
..YYYY..
]]";
const ROUNDS: usize = 41;
const FRAMES: u32 = 200;
const WATCH: Duration = Duration::from_secs(30);

fn machine(source: &str) -> std::result::Result<Machine, Text> {
    Machine::new(World::with_defaults(mindcade_arcade::load(source)?), &[], 0, false)
}

type RunFrame = Box<dyn FnMut() -> Result<()>>;

fn our_frame() -> Result<RunFrame> {
    let mut machine = machine(SPRITES)?;
    Ok(Box::new(move || {
        assert_eq!(machine.run_frame(Moment::ZERO)?.shapes.len(), 200);
        Ok(())
    }))
}

/// A host with no guards, whose `sprite` only notes what it is given. It takes the sprite's name as a `Name`.
fn bare_frame<Name: FromLua + 'static>(length: fn(&Name) -> usize, is_interrupted: bool) -> Result<RunFrame> {
    let lua = Lua::new();
    let drawn = Arc::new(Mutex::new(Vec::new()));
    let list = drawn.clone();
    let sprite = move |_: &Lua, (name, x, y): (Name, f64, f64)| {
        Ok(list.lock().map(|mut list| list.push((length(&name), x, y))).is_ok())
    };
    lua.globals().set("sprite", lua.create_function(sprite)?)?;
    lua.sandbox(true)?;
    lua.load(SPRITES).exec()?;
    if is_interrupted {
        lua.set_interrupt(|_| Ok(VmState::Continue));
    }
    Ok(Box::new(move || {
        for name in ["update", "draw"] {
            lua.globals().get::<mlua::Function>(name)?.call::<()>(())?;
        }
        assert_eq!(drawn.lock().map_or(0, |mut list| std::mem::take(&mut *list).len()), 200);
        Ok(())
    }))
}

fn time_frame(run_frame: &mut RunFrame) -> Result<Duration> {
    let start = Instant::now();
    for _ in 0..FRAMES {
        run_frame()?;
    }
    Ok(start.elapsed() / FRAMES)
}

fn compare_frames() -> Result<()> {
    let mut ours = our_frame()?;
    for (host, mut bare) in [
        ("borrows the name", bare_frame(|name: &LuaString| name.as_bytes().len(), false)?),
        ("copies the name", bare_frame(String::len, false)?),
        ("copies the name, and has an empty interrupt", bare_frame(String::len, true)?),
    ] {
        let rounds = (0..ROUNDS).map(|_| Ok((time_frame(&mut ours)?, time_frame(&mut bare)?)));
        let mut rounds: Vec<_> = rounds.collect::<Result<_>>()?;
        rounds.sort_by(|one, other| {
            one.0.div_duration_f64(one.1).total_cmp(&other.0.div_duration_f64(other.1))
        });
        let (ours, bare) = rounds[ROUNDS / 2];
        let ratio = ours.div_duration_f64(bare);
        println!("200 sprites: {ours:.1?} a frame, {ratio:.2}× the {bare:.1?} of a bare host that {host}");
    }
    Ok(())
}

fn paint_frames(count: u32) -> Result<()> {
    let (mut machine, mut canvas) = (machine(SPRITES)?, Canvas::default());
    machine.set_max_time(Duration::MAX);
    for _ in 0..count {
        machine.run_frame(Moment::ZERO)?.paint_colour(black_box(&mut canvas));
    }
    Ok(())
}

/// Two runs of different lengths are counted, so that the start falls out.
fn count_instructions() -> Result<()> {
    let total = |frames: u32| -> Result<u64> {
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=callgrind", "--callgrind-out-file=/dev/null"]).arg(env::current_exe()?);
        let run = valgrind.env("PAINT", frames.to_string()).output()?;
        let report = String::from_utf8(run.stderr)?;
        assert!(run.status.success(), "{report}");
        Ok(report
            .split("Collected : ")
            .nth(1)
            .and_then(|rest| rest.lines().next())
            .ok_or(report.clone())?
            .parse()?)
    };
    println!("200 sprites, painted in colour: {} instructions", (total(110)? - total(10)?) / 100);
    Ok(())
}

fn time_mistakes(folder: &str) -> Result<()> {
    let mut times = Vec::new();
    for file in fs::read_dir(folder)? {
        let (file, start) = (file?.path(), Instant::now());
        let ran =
            machine(&fs::read_to_string(&file)?).and_then(|mut machine| machine.run_frame(Moment::ZERO));
        assert!(ran.is_err(), "{} is no mistake", file.display());
        times.push((start.elapsed(), file));
    }
    times.sort();
    let (slowest, file) = times.last().ok_or("MISTAKES is empty")?;
    let median = times[times.len() / 2].0;
    println!("{} mistakes: median {median:.1?}, slowest {slowest:.1?} ({})", times.len(), file.display());
    Ok(())
}

fn measure_class(count: usize) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    mindcade(folder.path()).args(["players", "add"]).args(pupil_names(count)).output()?;
    let (mut daemon, address) = support::daemon(folder.path())?;
    let pupils = support::start_arcade_class(&address, count);
    let (start, before) = (Instant::now(), seconds_used(daemon.id())?);
    let mut most_resident = 0.0_f64;
    while start.elapsed() < WATCH {
        thread::sleep(Duration::from_millis(250));
        most_resident = most_resident.max(footprint(daemon.id())?.0);
    }
    let share = (seconds_used(daemon.id())? - before) / start.elapsed().as_secs_f64();
    assert!(!pupils.iter().any(thread::JoinHandle::is_finished), "every pupil must still be playing");
    daemon.kill()?;
    daemon.wait()?;
    println!("{count} stations: {:.1} % of a core, at most {most_resident:.1} MB resident", 100.0 * share);
    Ok(share)
}

fn main() -> Result<()> {
    if let Ok(frames) = env::var("PAINT") {
        return paint_frames(frames.parse()?);
    }
    compare_frames()?;
    match env::var("MISTAKES") {
        Ok(folder) => time_mistakes(&folder)?,
        Err(_) => println!("Skipped the mistakes, since MISTAKES names no folder."),
    }
    let ten = measure_class(10)?;
    println!("  {:.2}× the cost of ten, for each station", measure_class(40)? / ten / 4.0);
    count_instructions()
}
