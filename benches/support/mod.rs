//! What several benchmarks need: real games played through `sim`, and a process's footprint.
#![allow(dead_code, reason = "no one benchmark uses all of it")]

pub mod pupil;

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::Value;

pub type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

pub const GAMES: [&str; 6] =
    ["simon", "memory-blink", "nback mode=solo", "nback player2=Rival", "brainstation", "mindzone"];

const NO_CONFIG: &str = "/dev/null";

pub fn mindcade(data: &Path) -> Command {
    mindcade_with(Path::new(NO_CONFIG), data)
}

fn mindcade_with(config: &Path, data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mindcade"));
    command.arg("--config").arg(config).arg("--data-dir").arg(data);
    command
}

pub struct Sim {
    pub child: Child,
    answers: BufReader<ChildStdout>,
}

impl Sim {
    pub fn start(data: &Path) -> Result<Self> {
        let mut child = mindcade(data).arg("sim").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Self { answers: BufReader::new(child.stdout.take().ok_or("no output")?), child })
    }

    pub fn ask(&mut self, line: &str) -> Result<Value> {
        self.child.stdin.as_ref().ok_or("no input")?.write_all(format!("{line}\n").as_bytes())?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        Some(answer.parse::<Value>()?).filter(|answer| answer["error"].is_null()).ok_or_else(|| answer.into())
    }

    /// Presses at random until the game ends.
    pub fn play(&mut self, game: &str, player: &str, random: &mut fastrand::Rng) -> Result<()> {
        self.ask(&format!("start {game} player={player}"))?;
        loop {
            let buttons = ["a", "a", "b", "up", "down", "left", "right"];
            self.ask(&format!("mind {}", ["neutral", "attention"][random.usize(..2)]))?;
            self.ask(&format!("tap {}", buttons[random.usize(..buttons.len())]))?;
            let answer = self.ask(&format!("wait {}", random.u32(200..1500)))?;
            match answer["game"]["phase"].as_str() {
                Some("won" | "lost" | "over") => return Ok(()),
                Some(_) => {}
                None => return self.play(game, player, random),
            }
        }
    }

    pub fn finish(mut self) -> Result<()> {
        Ok(self.child.wait().map(drop)?)
    }
}

/// Fills a database with copies of one real result of each kind. `Pupil1` has a tenth of them, and the others
/// share the rest.
pub fn fill(data: &Path, players: u32, results: u32) -> Result<()> {
    let mut sim = Sim::start(data)?;
    let mut random = fastrand::Rng::with_seed(1);
    for game in &GAMES {
        sim.play(game, "Pupil1", &mut random)?;
    }
    sim.finish()?;
    let numbers = |from, to| {
        format!("WITH RECURSIVE n(i) AS (SELECT {from} UNION ALL SELECT i + 1 FROM n WHERE i < {to})")
    };
    let kinds = GAMES.len() as u32 + 1;
    let pupils = numbers(3, players);
    let copies = numbers(kinds + 1, results);
    Ok(rusqlite::Connection::open(data.join("mindcade.db"))?.execute_batch(&format!(
        "PRAGMA cache_size = -200000;
         {pupils} INSERT INTO players (name, key) SELECT 'Pupil' || i, 'pupil' || i FROM n;
         {copies} INSERT INTO results (play, player, game, mode, score, won, duration_ms, source, measures, finished_at, clock_set)
         SELECT i - (id - play), iif(i % 10, 1 + i * 7919 / 11 % {players}, 1), game, mode, i * i % 31, i % 2, duration_ms, source, measures,
                finished_at + 60 * i, 1
         FROM n CROSS JOIN results ON id = 1 + i % {kinds} AND id <= {kinds}"
    ))?)
}

/// Returns a process's resident megabytes and its count of open descriptors.
pub fn footprint(process: u32) -> Result<(f64, usize)> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let kib =
        status.split("VmRSS:").nth(1).and_then(|rest| rest.split_whitespace().next()).ok_or("no VmRSS")?;
    Ok((kib.parse::<f64>()? * 1024.0 / 1e6, fs::read_dir(format!("/proc/{process}/fd"))?.count()))
}

/// Starts the daemon on a free port, and returns it with its address.
pub fn daemon(data: &Path) -> Result<(Child, String)> {
    daemon_with(Path::new(NO_CONFIG), data)
}

pub fn daemon_with(config: &Path, data: &Path) -> Result<(Child, String)> {
    let mut daemon = mindcade_with(config, data)
        .args(["run", "--listen", "127.0.0.1:0"])
        .stdout(Stdio::piped())
        .spawn()?;
    let announcement =
        BufReader::new(daemon.stdout.take().ok_or("no output")?).lines().next().ok_or("no address")??;
    Ok((daemon, announcement.rsplit("//").next().unwrap_or_default().trim_end_matches('/').into()))
}

pub fn pupil_names(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Bot{number:02}")).collect()
}

/// Starts pupils who each play both games in colour, which takes about two minutes. Half begin with each
/// game.
pub fn start_class(address: &str, count: usize) {
    for (number, name) in pupil_names(count).into_iter().enumerate() {
        let address = address.to_owned();
        let play = move || -> pupil::Result<()> {
            let mut pupil = pupil::Pupil::join(&address, &name, true)?;
            pupil.pause(Duration::from_millis(53 * number as u64))?;
            for turn in [number, number + 1] {
                if turn % 2 == 0 {
                    pupil.play_memory_blink(8)?
                } else {
                    pupil.play_nback(Duration::from_millis(500))?
                }
                pupil.pause(Duration::from_secs(1))?;
            }
            Ok(())
        };
        thread::spawn(play);
    }
}

/// Starts pupils who play Arcade's games in colour. A thread ends only if its pupil cannot go on.
pub fn start_arcade_class(address: &str, count: usize) -> Vec<JoinHandle<pupil::Result<()>>> {
    let start = |(number, name): (usize, String)| {
        let address = address.to_owned();
        thread::sleep(Duration::from_millis(53));
        thread::spawn(move || pupil::Pupil::join(&address, &name, true)?.play_arcade(number))
    };
    pupil_names(count).into_iter().enumerate().map(start).collect()
}

/// Linux counts a process's time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

/// Returns the seconds that a process has spent on a core, including its threads that have ended.
pub fn seconds_used(process: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
    Ok(times.map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_A_SECOND)
}
