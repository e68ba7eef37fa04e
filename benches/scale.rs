//! The menus, the browser's pages and the commands with 200 players and 100,000 results, beside an
//! all but empty console and one with ten times as much.

mod support;

use mindcade_core::games::BUILT_IN_GAMES;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Instant;

use mindcade::internals::{DataDir, Repair, leaderboards, of_player};
use mindcade_core::console::{Console, ConsoleConfig, Input};
use mindcade_core::controls::{Control, Origin};
use mindcade_core::records::StoreEvent;
use mindcade_core::station::Station;
use mindcade_core::time::Moment;
use support::{Result, fill, mindcade};

/// The presses that visit who plays, the players, a trend, and every table of high scores.
const TOUR: &str = "b a down a down right right left menu left left left left a down right a down down a right right menu \
                    right a right down right down right right right right up menu right right right";
const TRIES: usize = 5;

/// Milliseconds for the quickest of several tries, which leaves out whatever else the machine was doing.
fn quickest<T>(tries: usize, mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    (0..tries).try_fold(f64::MAX, |best, _| {
        let start = Instant::now();
        work()?;
        Ok(best.min(start.elapsed().as_secs_f64() * 1000.0))
    })
}

fn measure(data: &Path) -> Result<Vec<(&'static str, f64)>> {
    let (store, _) = DataDir::new(data).open(Repair::Allowed)?;
    let station = || {
        Station::new(
            Console::new(1, ConsoleConfig::room(false), *BUILT_IN_GAMES, Moment::ZERO),
            (),
            Moment::ZERO,
        )
    };
    let mut stations: Vec<_> = (0..TRIES).map(|_| station()).collect();
    let mut in_turn = |input: &dyn Fn() -> Input| {
        let mut stations = stations.iter_mut();
        quickest(TRIES, || Ok(stations.next().map(|station| station.handle(Moment::ZERO, input()))))
    };
    let snapshot = Arc::new(store.profiles()?);
    let update = in_turn(&|| Input::Store(StoreEvent::Players(snapshot.clone())))?;
    let mut slowest_press = 0.0;
    for button in TOUR.split(' ') {
        let button = button.parse()?;
        slowest_press = in_turn(&|| Input::Control(Origin::SIM, Control::press(button)))?.max(slowest_press);
        in_turn(&|| Input::Control(Origin::SIM, Control::release(button)))?;
    }
    let command = |arguments: &[&str]| {
        let succeeds =
            || Ok(mindcade(data).current_dir(data).args(arguments).stdout(Stdio::null()).status()?.success());
        quickest(TRIES, || succeeds().and_then(|ok| ok.then_some(()).ok_or("a command failed".into())))
    };
    let keenest = "Pupil1".parse()?;
    Ok(vec![
        ("slowest press in the menus", slowest_press),
        ("menus take new scores", update),
        ("leaderboards", quickest(TRIES, || Ok(leaderboards(&store)?))?),
        ("keenest player's charts", quickest(TRIES, || Ok(of_player(&store, &keenest, None)?))?),
        ("players list", command(&["players", "list"])?),
        ("export", command(&["export"])?),
        ("backup", command(&["backup", "saved"])?),
    ])
}

fn main() -> Result<()> {
    let mut columns = Vec::new();
    for (players, results) in [(3, 10), (200, 100_000), (2000, 1_000_000)] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        fill(folder.path(), players, results)?;
        columns.push(measure(folder.path())?);
        let megabytes = |file| folder.path().join(file).metadata().map(|file| file.len() as f64 / 1e6);
        println!(
            "{results} results: database {:.1} MB, backup {:.1} MB",
            megabytes("mindcade.db")?,
            megabytes("saved")?
        );
    }
    println!("{:28}{:>10}{:>10}{:>12}  growth", "ms", "10", "100,000", "1,000,000");
    for (row, &(name, empty)) in columns[0].iter().enumerate() {
        let full = columns[1][row].1;
        let tenfold = columns[2][row].1;
        println!("{name:28}{empty:10.2}{full:10.2}{tenfold:12.2}  {:.1}×", tenfold / full);
    }
    Ok(())
}
