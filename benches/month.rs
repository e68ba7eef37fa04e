//! Thirty days of a class at one console, in one `sim` process with its real database.

mod support;

use support::{GAMES, Result, Sim, footprint, mindcade};

const DAYS: u64 = 30;
const PUPILS: usize = 30;
const GAMES_A_DAY: usize = 4;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn main() -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut sim = Sim::start(folder.path())?;
    let mut random = fastrand::Rng::with_seed(1);
    let mut days = Vec::new();
    for day in 1..=DAYS {
        for turn in 0..PUPILS * GAMES_A_DAY {
            sim.play(GAMES[random.usize(..GAMES.len())], &format!("Pupil{}", turn % PUPILS), &mut random)?;
        }
        // These presses leave the game and go through the high scores. The console then idles until morning.
        for button in ["menu", "down", "a", "menu", "left", "a", "right", "menu"] {
            sim.ask(&format!("tap {button}"))?;
        }
        let now = sim.ask("wait 0")?["now"].as_u64().ok_or("no time")?;
        sim.ask(&format!("wait {}", day * DAY_MS - now))?;
        days.push(footprint(sim.child.id())?);
    }
    sim.finish()?;
    for day in [1, 5, 10, 15, 20, 25, 30] {
        let (resident, descriptors) = days[day - 1];
        println!(
            "day {day:2}  {resident:.1} MB resident ({:.2}× day 15)  {descriptors} descriptors",
            resident / days[14].0
        );
    }
    let rows =
        mindcade(folder.path()).arg("export").output()?.stdout.split(|&byte| byte == b'\n').count() - 2;
    let megabytes = folder.path().join("mindcade.db").metadata()?.len() as f64 / 1e6;
    println!("{rows} results, in a database of {megabytes:.1} MB");
    Ok(())
}
