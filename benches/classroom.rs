//! What the real daemon costs while more and more browsers each play on their own, in colour. The
//! baseline is ten of them.

mod support;

use std::time::{Duration, Instant};
use std::{fs, thread};

use support::{Result, footprint, mindcade, pupil_names};

const WATCH: Duration = Duration::from_secs(45);
/// Linux counts a process's time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

/// Returns the seconds that a process has spent on a core, including its threads that have ended.
fn seconds_used(process: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
    Ok(times.map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_A_SECOND)
}

/// Returns the share of a core that the daemon uses with this many browsers.
fn measure(count: usize) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    mindcade(folder.path()).args(["players", "add"]).args(pupil_names(count)).output()?;
    let (mut daemon, address) = support::daemon(folder.path())?;
    let (start, before) = (Instant::now(), seconds_used(daemon.id())?);
    support::start_class(&address, count);
    let mut most_resident = 0.0_f64;
    while start.elapsed() < WATCH {
        thread::sleep(Duration::from_millis(250));
        most_resident = most_resident.max(footprint(daemon.id())?.0);
    }
    let share = (seconds_used(daemon.id())? - before) / start.elapsed().as_secs_f64();
    daemon.kill()?;
    daemon.wait()?;
    let scores: Vec<serde_json::Value> =
        serde_json::from_slice(&mindcade(folder.path()).args(["scores", "--json"]).output()?.stdout)?;
    assert!(scores.len() >= count / 2, "the measured time must be of real play");
    println!("{count} stations: {:.1} % of a core, at most {most_resident:.1} MB resident", 100.0 * share);
    Ok(share)
}

fn main() -> Result<()> {
    let ten = measure(10)?;
    for count in [20, 40] {
        println!("  {:.2}× the cost of ten, for each station", measure(count)? / ten / (count as f64 / 10.0));
    }
    Ok(())
}
