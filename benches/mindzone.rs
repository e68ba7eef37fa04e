//! Instructions and allocations for one step and one frame of MindZone, through the real console,
//! with a hundred enemies closing in, in each map and on each kind of screen.
//! The baseline is the same with no crowd. Needs valgrind.

use std::alloc::{GlobalAlloc, Layout, System};
use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, fs};

use mindcade::internals::Enlarger;
use mindcade_core::colour::Canvas;
use mindcade_core::console::{Console, ConsoleConfig, Input, Launch};
use mindcade_core::controls::{Control, Mind, Origin, Reading, Sticks};
use mindcade_core::games::{BUILT_IN_GAMES, Catalog, Options, Phase};
use mindcade_core::mono::Screen;
use mindcade_core::painters::{paint_colour, paint_mono};
use mindcade_core::scene::Scene;
use mindcade_core::station::Station;
use mindcade_core::time::Moment;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Counting;

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Ordering::Relaxed);
        // SAFETY: the caller's promises are passed on unchanged.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

/// The OLED, the colour picture, and that enlarged by the processor to each size.
const OUTPUTS: [&str; 5] = ["oled", "colour", "320x180", "1280x720", "1920x1080"];

type Painter = Box<dyn FnMut(&Scene)>;

fn painter(output: &str) -> Result<Painter> {
    let mut screen = Screen::default();
    let mut canvas = Canvas::default();
    Ok(match output.split_once('x') {
        Some((width, height)) => {
            let size: (usize, usize) = (width.parse()?, height.parse()?);
            let mut enlarger = Enlarger::new(size, 4 * size.0);
            let mut buffer = vec![0; 4 * size.0 * size.1];
            Box::new(move |scene| {
                paint_colour(&mut canvas, &scene.view, scene.style, scene.glow);
                enlarger.draw(canvas.pixels(), black_box(&mut buffer));
            })
        }
        None if output == "oled" => {
            Box::new(move |scene| paint_mono(black_box(&mut screen), &scene.view, scene.style))
        }
        None => {
            Box::new(move |scene| paint_colour(black_box(&mut canvas), &scene.view, scene.style, scene.glow))
        }
    })
}

/// Returns the allocations that it made.
#[inline(never)]
fn step_and_frame(station: &mut Station<()>, now: Moment, paint: &mut Painter) -> usize {
    let before = ALLOCATIONS.load(Ordering::Relaxed);
    station.handle(now, Input::Tick);
    paint(station.console().scene());
    ALLOCATIONS.load(Ordering::Relaxed) - before
}

fn start(options: &[(&str, &str)], memo: Option<Value>) -> Result<Station<()>> {
    let game_type = BUILT_IN_GAMES.find("mindzone")?;
    let mut chosen = Options::default();
    for (key, value) in options {
        chosen.set(key, value);
    }
    let mut launch =
        Launch::new(game_type, game_type.complete(&chosen, &Catalog::default())?, Catalog::default());
    launch.overrides.memo = memo;
    let mut station = Station::new(
        Console::new(1, ConsoleConfig::room(false), *BUILT_IN_GAMES, Moment::ZERO),
        (),
        Moment::ZERO,
    );
    station.handle(Moment::ZERO, Input::Start(launch.into()));
    Ok(station)
}

fn lean(station: &mut Station<()>, forward: f64, turn: f64, milliseconds: u64) {
    let sticks = Sticks { forward, rightward: 0.0, turn };
    station.handle(station.now(), Input::Control(Origin::SIM, Control::Sticks(sticks)));
    station.handle(station.now() + Duration::from_millis(milliseconds), Input::Tick);
}

/// Returns how many enemies are alive, or `None` once the game is over.
fn alive(station: &Station<()>) -> Option<usize> {
    let (_, status) = station.console().game().filter(|(_, status)| status.phase == Phase::Playing)?;
    Some(status.to_json()["enemies"].as_array()?.len())
}

/// Runs in a circle until there are this many enemies, and then turns to face them.
fn arena(enemies: usize) -> Result<Station<()>> {
    let mut station = start(&[], None)?;
    let attention = Reading::new(Mind::Attention, 100, false);
    station.handle(Moment::ZERO, Input::Mind(attention));
    while alive(&station).is_some_and(|alive| alive < enemies) {
        lean(&mut station, 1.0, 0.37, 1000);
    }
    lean(&mut station, 0.0, 1.0, 650);
    Ok(station)
}

/// Takes up a run on a late floor, with this many following the player down to join the floor's own.
fn dungeon(enemies: usize) -> Result<Station<()>> {
    let run =
        json!({ "seed": 1, "floor": 8, "health": 10_000, "followers": enemies, "upgrades": { "armour": 3 } });
    let mut station = start(&[("map", "dungeon"), ("difficulty", "normal")], Some(json!({ "normal": run })))?;
    lean(&mut station, 0.0, -0.2, 1500);
    Ok(station)
}

/// Keeps turning slowly, so that every row of the picture changes.
fn play(map: &str, enemies: usize, mut paint: Painter) -> Result<()> {
    let mut station = if map == "dungeon" { dungeon(enemies)? } else { arena(enemies)? };
    lean(&mut station, 0.0, 0.2, 0);
    let start = station.now();
    // The first frame makes the textures.
    paint(station.console().scene());
    let mut allocations = 0;
    for step in 1..=180 {
        allocations += step_and_frame(&mut station, start + Duration::from_micros(16_667 * step), &mut paint);
        if station
            .console()
            .game()
            .is_some_and(|(_, status)| status.to_json()["health"].as_f64() < Some(40.0))
        {
            break;
        }
    }
    assert!(alive(&station) >= Some(enemies), "the measured frames must be of real play");
    println!("{allocations}");
    Ok(())
}

/// Returns the instruction count of the worst frame.
fn measure(map: &str, enemies: usize, output: &str) -> Result<u64> {
    let folder = tempfile::tempdir()?;
    let mut valgrind = Command::new("valgrind");
    valgrind.args([
        "--tool=callgrind",
        "--toggle-collect=*step_and_frame*",
        "--dump-after=mindzone::step_and_frame",
    ]);
    let run = valgrind
        .arg(env::current_exe()?)
        .env("ENEMIES", enemies.to_string())
        .env("MAP", map)
        .env("OUTPUT", output)
        .current_dir(&folder)
        .output()?;
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let dumps = fs::read_dir(&folder)?
        .map(|dump| fs::read_to_string(dump?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    let totals = dumps.iter().filter_map(|dump| dump.split("\ntotals: ").nth(1)?.trim().parse::<u64>().ok());
    let mut frames: Vec<_> = totals.filter(|&total| total > 0).collect();
    frames.sort_unstable();
    let median = frames[frames.len() / 2];
    let worst = frames[frames.len() - 1];
    let allocations = String::from_utf8(run.stdout)?;
    println!(
        "{map:7} {output:9} {enemies:3} enemies, {} frames: median {median}, worst {worst} instructions; {} allocations",
        frames.len(),
        allocations.trim()
    );
    Ok(worst)
}

fn main() -> Result<()> {
    if let Ok(enemies) = env::var("ENEMIES") {
        return play(&env::var("MAP")?, enemies.parse()?, painter(&env::var("OUTPUT")?)?);
    }
    let in_dungeon = OUTPUTS[..2].iter().map(|&output| ("dungeon", output));
    for (map, output) in in_dungeon.chain(OUTPUTS.map(|output| ("arena", output))) {
        let empty = measure(map, 0, output)?;
        let crowded = measure(map, 100, output)?;
        println!("{:.1}× with no crowd", crowded as f64 / empty as f64);
    }
    Ok(())
}
