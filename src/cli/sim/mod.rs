//! `mindcade sim`: the real console on a simulated clock, one command in and one line of JSON out.

mod environment;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufWriter, Read, Write};

use anyhow::{Result, anyhow};
use mindcade_core::colour::Canvas;
use mindcade_core::console::{Console, ConsoleConfig, Input};
use mindcade_core::painters::paint_colour;
use mindcade_core::station::Station;
use mindcade_core::time::Moment;
use serde_json::json;

use self::environment::Simulation;
use super::data;
use crate::config::{Config, NamedLanguage, Paths};
use crate::games::registry;
use crate::pictures::{colour_png, mono_png};
use crate::script::command::{self, Command};
use crate::store::DataDir;

const MAX_LINE_BYTES: u64 = 4096;
/// A replay's `start` line holds its memo, which may have several dungeon runs with two hours of attention each.
const MAX_START_LINE_BYTES: u64 = 65_536;

#[derive(clap::Args)]
#[command(after_help = command::HELP)]
pub struct Arguments {
    /// The same seed and commands give the same answers
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// A console with only lights and digits
    #[arg(long)]
    no_screen: bool,
    /// The language of the screens, such as de, unless the stored settings name one [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<NamedLanguage>,
}

struct Sim {
    station: Station<Simulation>,
}

pub fn run(arguments: &Arguments, paths: &Paths, keeps_data: bool) -> Result<()> {
    let console = Config::load(paths.config.as_deref())?.console;
    let config = ConsoleConfig {
        idle: console.idle(),
        language: arguments.language.map(|named| named.0).or(console.language()),
        ..ConsoleConfig::room(arguments.no_screen)
    };
    let folder = keeps_data.then(|| DataDir::new(&paths.data));
    let mut sim = Sim::new(arguments.seed, config, folder.as_ref());
    sim.station.environment.write_queue.keep_copy();
    let served = sim.serve();
    sim.station.environment.write_queue.keep_copy();
    if let Some(folder) = &folder {
        data::tell_daemon(folder);
    }
    served
}

impl Sim {
    fn new(seed: u64, config: ConsoleConfig, folder: Option<&DataDir>) -> Self {
        let console = Console::new(seed, config, registry(), Moment::ZERO);
        let mut station = Station::new(console, Simulation::new(folder), Moment::ZERO);
        // The first answer begins with what its own command leaves on show.
        station.environment.forget_scenes();
        Self { station }
    }

    fn serve(&mut self) -> Result<()> {
        let mut input = io::stdin().lock();
        let mut output = BufWriter::new(io::stdout().lock());
        loop {
            let mut line = Vec::new();
            input.by_ref().take(MAX_START_LINE_BYTES).read_until(b'\n', &mut line)?;
            let is_start = line.trim_ascii_start().starts_with(b"start ");
            let limit = if is_start { MAX_START_LINE_BYTES } else { MAX_LINE_BYTES };
            let is_whole = line.ends_with(b"\n");
            let command = match line.len() as u64 {
                0 => return Ok(()),
                length if length > limit || length == limit && !is_whole => {
                    if !is_whole {
                        input.skip_until(b'\n')?;
                    }
                    Err(anyhow!("a line holds at most {limit} bytes; shorten it"))
                }
                _ => Command::parse(&String::from_utf8_lossy(&line), &self.station.environment.cartridge_dir),
            };
            match command.and_then(|command| self.prepare(command)) {
                Ok(command) => self.execute(command, &mut output)?,
                Err(error) => writeln!(output, "{}", json!({ "error": format!("{error:#}") }))?,
            }
            output.flush()?;
        }
    }

    /// Writes any picture that the command asks for. That alone can fail, so it comes first: an answer cannot
    /// be taken back once it is begun.
    fn prepare(&self, command: Command) -> Result<Command> {
        let (file, png) = match &command {
            Command::Screenshot(file) => (file, mono_png(&self.station.environment.screen)?),
            Command::Picture(file) => {
                let scene = self.station.console().scene();
                let mut canvas = Canvas::default();
                paint_colour(&mut canvas, &scene.view, scene.style, scene.glow);
                (file, colour_png(canvas.pixels())?)
            }
            _ => return Ok(command),
        };
        std::fs::write(file, png)
            .map_err(|error| anyhow!("cannot write {file}: {error}; choose another path"))?;
        Ok(command)
    }

    /// Scenes are written as they come, since a day's wait may bring a million.
    fn execute(&mut self, command: Command, output: &mut impl Write) -> io::Result<()> {
        let now = self.station.now();
        let mut until = now;
        match command {
            Command::Nothing | Command::Screenshot(_) | Command::Picture(_) => {
                self.station.handle(now, Input::Tick)
            }
            Command::Inputs(late, inputs) => {
                for input in inputs {
                    self.station.handle(now - late, input);
                }
            }
            Command::Wait(length) => {
                self.station.handle(now, Input::Tick);
                until = now + length;
            }
        }
        write!(output, r#"{{"scenes":["#)?;
        let mut separator = "";
        loop {
            for scene in self.station.environment.scenes.drain(..) {
                write!(output, "{separator}{scene}")?;
                separator = ",";
            }
            if self.station.now() >= until {
                break;
            }
            self.station.step(until);
        }
        let game = self.station.console().game().map(|(game, status)| {
            let mut fields = status.to_json();
            fields.insert("name".into(), game.about.name.into());
            fields
        });
        writeln!(output, r#"],"now":{},"game":{}}}"#, self.station.now().as_millis(), json!(game))
    }
}
