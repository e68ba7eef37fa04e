//! What the daemon costs while nobody plays, beside a process that only sleeps.

mod support;

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use support::{Result, footprint};

/// This wait outlasts the boot test and the first copy of the database.
const SETTLE: Duration = Duration::from_secs(5);
/// The measurement is long enough to include the moment that the screen dims.
const WATCH: Duration = Duration::from_secs(60);

/// Returns a process's nanoseconds on a core and how often it was scheduled, over all its threads.
fn work(process: &Child) -> Result<(u64, u64)> {
    fs::read_dir(format!("/proc/{}/task", process.id()))?.try_fold((0, 0), |(time, runs), thread| {
        let counts = fs::read_to_string(thread?.path().join("schedstat"))?;
        let counts =
            counts.split_whitespace().map(str::parse).collect::<std::result::Result<Vec<u64>, _>>()?;
        Ok((time + counts[0], runs + counts[2]))
    })
}

/// The kernel caches a file that has just been linked in huge pieces, and maps each whole. After a boot it does not.
fn forget_cached_program() -> Result<()> {
    let program = fs::File::open(env!("CARGO_BIN_EXE_mindcade"))?;
    program.sync_all()?;
    Ok(rustix::fs::fadvise(&program, 0, None, rustix::fs::Advice::DontNeed)?)
}

fn main() -> Result<()> {
    forget_cached_program()?;
    let folder = tempfile::tempdir()?;
    let mut daemon = Command::new(env!("CARGO_BIN_EXE_mindcade"));
    daemon.args(["run", "--listen", "127.0.0.1:0", "--config", "/dev/null", "--data-dir"]).arg(folder.path());
    let mut processes = [daemon.stdout(Stdio::null()).spawn()?, Command::new("sleep").arg("100").spawn()?];
    thread::sleep(SETTLE);
    let before = [work(&processes[0])?, work(&processes[1])?];
    thread::sleep(WATCH);
    let floor = footprint(processes[1].id())?.0;
    for ((name, process), (time_before, runs_before)) in
        ["mindcade", "sleep"].iter().zip(&mut processes).zip(before)
    {
        let (time, runs) = work(process)?;
        let resident = footprint(process.id())?.0;
        let share = 100.0 * (time - time_before) as f64 / WATCH.as_nanos() as f64;
        let wakes = runs - runs_before;
        let ratio = resident / floor;
        println!(
            "{name:8}  {share:.4} % of a core  {wakes} wake-ups  {resident:.1} MB resident ({ratio:.1}× sleep)"
        );
        process.kill()?;
        process.wait()?;
    }
    Ok(())
}
