//! `mindcade sim`: the real console on a simulated clock, one command in and one line of JSON out.

mod command;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, anyhow};
use serde_json::{Map, Value, json};

use self::command::Command;
use super::data;
use crate::config::{Config, Paths};
use crate::console::Console;
use crate::controls::Event;
use crate::devices::{CommandResult, DeviceCommand, Devices};
use crate::store::cartridge_dir::CartridgeDir;
use crate::store::{DataDir, Repair, WriteQueue};
use crate::time::Moment;

const LONGEST_LINE: u64 = 4096;

#[derive(clap::Args)]
#[command(after_help = command::HELP)]
pub struct Arguments {
    /// The same seed and commands give the same answers
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// A console with only lights and digits
    #[arg(long)]
    no_screen: bool,
}

struct Sim {
    console: Console,
    write_queue: WriteQueue,
    cartridge_dir: CartridgeDir,
    now: Moment,
    shown: Option<Map<String, Value>>,
    /// Since the last answer.
    scenes: Vec<Value>,
}

pub fn run(arguments: &Arguments, paths: &Paths, keeps_data: bool) -> Result<()> {
    let mut console = Console::new(arguments.seed, !arguments.no_screen, Moment::ZERO);
    console.set_idle(Config::load(paths.config.as_deref())?.console.idle());
    let folder = keeps_data.then(|| DataDir::new(&paths.data));
    let mut sim = Sim::new(console, folder.as_ref());
    sim.write_queue.keep_copy();
    let conversation = sim.serve();
    sim.write_queue.keep_copy();
    folder.iter().for_each(data::tell_daemon);
    conversation
}

impl Sim {
    fn new(console: Console, folder: Option<&DataDir>) -> Self {
        let write_queue = WriteQueue::new(folder.cloned(), folder.map_or(Repair::Allowed, data::repair));
        let cartridge_dir = CartridgeDir::new(folder.map(DataDir::path));
        let mut sim =
            Self { console, write_queue, cartridge_dir, now: Moment::ZERO, shown: None, scenes: Vec::new() };
        sim.store();
        sim
    }

    fn serve(&mut self) -> Result<()> {
        let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
        loop {
            let mut line = Vec::new();
            let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
            let obeyed = match length as u64 {
                0 => return Ok(()),
                LONGEST_LINE if !line.ends_with(b"\n") => {
                    input.skip_until(b'\n')?;
                    Err(anyhow!("a line holds at most {LONGEST_LINE} bytes; shorten it"))
                }
                _ => Command::parse(&String::from_utf8_lossy(&line), &self.cartridge_dir)
                    .and_then(|command| self.execute(command)),
            };
            let answer =
                obeyed.map_or_else(|error| json!({ "error": format!("{error:#}") }), |()| self.answer());
            output.write_all(format!("{answer}\n").as_bytes())?;
            output.flush()?;
        }
    }

    fn execute(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Nothing => self.settle(),
            Command::Start(launch) => {
                self.console.start(launch);
                self.settle();
            }
            Command::Inputs(late, inputs) => inputs.into_iter().for_each(|input| {
                self.console.handle_event(Event { at: self.now - late, input });
                self.settle();
            }),
            Command::Wait(length) => {
                let end = self.now + length;
                self.settle();
                while self.now < end {
                    self.now = self.console.poll_deadline().map_or(end, |deadline| deadline.min(end));
                    self.console.advance(self.now);
                    self.settle();
                }
            }
            Command::Screenshot(file) => {
                std::fs::write(&file, self.console.scene().screen.to_png()?)
                    .map_err(|error| anyhow!("cannot write {file}: {error}; choose another path"))?;
                self.settle();
            }
        }
        Ok(())
    }

    /// Stores what the console asks for, and then notes the scene if it has changed.
    fn settle(&mut self) {
        let changes: Vec<_> = std::iter::from_fn(|| self.console.poll_change()).collect();
        if !changes.is_empty() {
            changes.into_iter().for_each(|change| self.write_queue.submit(change));
            self.store();
        }
        while let Some(command) = self.console.poll_command() {
            if matches!(command, DeviceCommand::Search(_)) {
                let words = "The simulator has no Bluetooth. Run the console itself.".into();
                let result = Some(CommandResult { number: u64::MAX, ok: false, words });
                self.console.handle_devices(self.now, Devices { result, ..Devices::default() });
            } else {
                self.console.handle_devices(self.now, Devices::default());
            }
        }
        if self.console.poll_wants_catalog()
            && let Some(catalog) = self.cartridge_dir.catalog_if_changed()
        {
            self.console.set_catalog(catalog);
        }
        let mut scene = self.console.scene().to_json();
        if self.shown.as_ref() != Some(&scene) {
            self.shown = Some(scene.clone());
            scene.insert("at".into(), self.now.as_millis().into());
            self.scenes.push(scene.into());
        }
    }

    fn store(&mut self) {
        let was_failing = self.write_queue.failure().is_some();
        self.write_queue.work().into_iter().for_each(|event| self.console.handle_store_event(event));
        if let Some(error) = self.write_queue.failure().filter(|_| !was_failing) {
            log::warn!("scores are not being saved: {error}");
        }
    }

    fn answer(&mut self) -> Value {
        let game = self.console.game().map(|(name, status)| status.with("name", name));
        json!({ "now": self.now.as_millis(), "scenes": std::mem::take(&mut self.scenes), "game": game })
    }
}
