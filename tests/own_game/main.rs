//! A game from outside the core gets menus, storage, replay and export, with no edit anywhere else.
//!
//! Run with `AS_CONSOLE` set, this program is a `mindcade` command that also has that game. The test runs it so.
#![allow(clippy::unwrap_used, reason = "this is a test, though it has its own `main`")]

mod game;

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};

use mindcade_core::games::BUILT_IN_GAMES;
use serde_json::Value;

fn main() -> ExitCode {
    if env::var_os("AS_CONSOLE").is_some() {
        return mindcade::main_with(BUILT_IN_GAMES.with::<game::Sums>().unwrap());
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("config.toml"), "").unwrap();
    play_from_the_menus(folder.path());
    check_storage_and_export(folder.path());
    check_replay(folder.path());
    check_workbook(folder.path());
    println!("test a_game_from_outside_the_core_gets_menus_storage_replay_and_export ... ok");
    ExitCode::SUCCESS
}

fn play_from_the_menus(folder: &Path) {
    run(folder, &["players", "add", "Ada"]);
    let mut sim = Sim::start(folder);
    sim.send("wait 3000");
    sim.press_until("right", "Sums");
    sim.send("tap a");
    sim.press_until("down", "> Options");
    sim.send("tap a");
    sim.press_until("right", "Numbers up to 99");
    sim.send("tap a");
    sim.press_until("down", "> Ada");
    assert_eq!(sim.send("tap a")["game"]["name"], "sums");

    for _ in 0..2 {
        let numbers: Vec<u32> = sim.words[0].split(' ').filter_map(|word| word.parse().ok()).collect();
        sim.send(if numbers[0] + numbers[1] == numbers[2] { "tap green" } else { "tap red" });
    }
    assert_eq!(sim.send("tap menu")["game"]["phase"], "paused");
    sim.send("tap a");
    assert_eq!(sim.send("wait 5000")["game"]["phase"], "over");
    assert!(sim.says("Saved"), "{:?}", sim.words);

    sim.send("tap menu");
    sim.press_until("right", "High scores");
    sim.send("tap a");
    assert!(sim.says("Sums"), "{:?}", sim.words);
    assert!(sim.says("Ada"), "{:?}", sim.words);
    sim.stop();
}

fn check_storage_and_export(folder: &Path) {
    let results: Value = serde_json::from_str(&run(folder, &["scores", "--json", "--game", "sums"])).unwrap();
    assert_eq!(results[0]["mode"], "large");
    assert_eq!(results[0]["score"], 2);
    assert_eq!(column(&run(folder, &["export"]), "time_outs"), ["1.0"]);
    assert_eq!(column(&run(folder, &["export", "--trials"]), "correct"), ["true", "true", "false"]);
}

fn check_replay(folder: &Path) {
    let script = run(folder, &["replay"]);
    assert!(!script.contains("Warning"), "{script}");
    let mut sim = Sim::start(folder);
    let answers: Vec<_> = script.lines().map(|line| sim.send(line)).collect();
    let game = &answers.last().unwrap()["game"];
    assert_eq!(game["phase"], "over");
    assert_eq!(game["score"], 2);
    sim.stop();
}

/// A workbook is read by a second run of this program.
fn check_workbook(folder: &Path) {
    let workbook = concat!(env!("CARGO_MANIFEST_DIR"), "/src/class_list/samples/merged.ods");
    assert!(run(folder, &["players", "import", workbook, "--yes"]).contains("Added 3 players."));
}

fn console(folder: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .env("AS_CONSOLE", "1")
        .arg("--data-dir")
        .arg(folder)
        .arg("--config")
        .arg(folder.join("config.toml"));
    command
}

fn run(folder: &Path, arguments: &[&str]) -> String {
    let output = console(folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn column(table: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let place = reader.headers().unwrap().iter().position(|heading| heading == name).unwrap();
    reader.records().map(|row| row.unwrap()[place].into()).collect()
}

struct Sim {
    child: Child,
    answers: BufReader<ChildStdout>,
    /// The words that are on the screen.
    words: Vec<String>,
}

impl Sim {
    fn start(folder: &Path) -> Self {
        let mut child =
            console(folder).arg("sim").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self { child, answers, words: Vec::new() }
    }

    fn send(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        let answer: Value = serde_json::from_str(&answer).unwrap();
        assert_eq!(answer["error"], Value::Null);
        if let Some(scene) = answer["scenes"].as_array().unwrap().last() {
            self.words = serde_json::from_value(scene["text"].clone()).unwrap();
        }
        answer
    }

    fn says(&self, words: &str) -> bool {
        self.words.iter().any(|line| line.contains(words))
    }

    fn press_until(&mut self, button: &str, words: &str) {
        for _ in 0..20 {
            if !self.says(words) {
                self.send(&format!("tap {button}"));
            }
        }
        assert!(self.says(words), "{words} is not among {:?}", self.words);
    }

    fn stop(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}
