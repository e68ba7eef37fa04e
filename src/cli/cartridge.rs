//! `mindcade cartridge`

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, anyhow};
use mindcade_core::brain::Machine;
use mindcade_core::cartridge;
use mindcade_core::cartridge::{Cartridge, GAME_OVER_CELL};
use mindcade_core::games::{BUILT_IN, button_cell};
use mindcade_core::text::Text;
use serde_json::json;

use super::data::{self, count, say};
use crate::config::Paths;
use crate::store::DataDir;
use crate::store::cartridge_dir::{self, CartridgeDir, MAX_FILES};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a small working cartridge to start from
    New {
        /// Gets .cart if it has no extension
        file: PathBuf,
        /// Start from this cartridge instead, such as human-jump
        #[arg(long, value_name = "NAME")]
        from: Option<String>,
    },
    /// Check a cartridge, and warn of punctuation in comments that would be executed
    Check { file: String },
    /// Run a cartridge for some frames, and print each
    Run(Run),
    /// Copy a cartridge into the data folder, where the console finds it
    Install {
        file: PathBuf,
        /// Replace one of the same name without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// List the cartridges, and the error of any that is broken
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Remove an installed cartridge; its scores are kept
    Remove {
        name: String,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
}

#[derive(clap::Args)]
pub struct Run {
    /// A file, or a cartridge's name
    file: String,
    /// Game Over neither stops nor restarts it
    #[arg(long, value_name = "N", default_value_t = 10)]
    frames: u64,
    /// For the random generator
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A press just before a frame, as in 3:up; frames count from 1
    #[arg(long, value_name = "FRAME:BUTTON")]
    press: Vec<Press>,
    /// Print a line of JSON for each frame
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Press {
    frame: u64,
    cell: usize,
}

impl FromStr for Press {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let press = text.split_once(':').and_then(|(frame, button)| {
            let cell = button_cell(button.parse().ok()?)?;
            Some(Self { frame: frame.parse().ok().filter(|&frame| frame > 0)?, cell })
        });
        press.ok_or("write a frame from 1, a colon, and left, up, right, down, a or b")
    }
}

pub fn run(command: Command, paths: &Paths) -> Result<()> {
    let cartridge_dir = CartridgeDir::new(Some(&paths.data));
    let folder = DataDir::new(&paths.data);
    let mut out = io::stdout();
    match command {
        Command::New { mut file, from } => {
            let text = from.map_or(Ok(mindcade_core::cartridge::TEMPLATE.into()), |name| {
                cartridge_dir.fetch(&name).map(|(_, text)| text)
            })?;
            if file.extension().is_none() {
                file.set_extension("cart");
            }
            let written = File::create_new(&file).and_then(|mut new| new.write_all(text.as_bytes()));
            written
                .map_err(|error| anyhow!("cannot create {}: {error}; choose another name", file.display()))?;
            say(format_args!("Wrote {}", file.display()));
        }
        Command::Check { file } => {
            let (cartridge, text) = load(&cartridge_dir, &file)?;
            let warnings = cartridge::warnings(&text, cartridge.program_line);
            for warning in warnings.iter() {
                writeln!(out, "warning: {file}, {warning}")?;
            }
            writeln!(out, "{file} {}", if warnings.is_empty() { "is fine." } else { "loads." })?;
        }
        Command::Run(arguments) => run_frames(&load(&cartridge_dir, &arguments.file)?.0, &arguments)?,
        Command::Install { file, yes } => {
            say(format_args!("Installed {}.", install(&folder, &cartridge_dir, &file, yes)?));
        }
        Command::List { json } => {
            // Taking the lock also makes the folder, so that there is somewhere to drop files.
            drop(folder.lock_files());
            if let left_out @ 1.. = cartridge_dir.left_out() {
                let files = count(left_out, "more file");
                log::warn!(
                    "only the first {MAX_FILES} cartridges are used, which leaves out {files}; remove some"
                );
            }
            list(&cartridge_dir, json)?;
        }
        Command::Remove { name, yes } => {
            drop(folder.lock_files());
            let (name, file) = cartridge_dir.locate(&name)?;
            let file = file.ok_or_else(|| {
                anyhow!("{name} is built in, and stays; only installed cartridges can be removed")
            })?;
            data::confirm(yes, &format!("Delete {}?", file.display()))?;
            let _lock = folder.lock_files()?;
            fs::remove_file(&file)
                .map_err(|error| anyhow!("cannot delete {}: {error}; use sudo", file.display()))?;
            say(format_args!("Removed {name}."));
        }
    }
    Ok(())
}

fn load(cartridge_dir: &CartridgeDir, file: &str) -> Result<(Cartridge, String)> {
    let (_, text) = cartridge_dir.fetch(file)?;
    Ok((Cartridge::parse(&text).map_err(|error| anyhow!("{file}, {error}"))?, text))
}

fn install(folder: &DataDir, cartridge_dir: &CartridgeDir, file: &Path, yes: bool) -> Result<String> {
    let name = cartridge_dir::name_of(file);
    let text = cartridge_dir::read(file).map_err(|error| anyhow!("{}: {error}", file.display()))?;
    Cartridge::parse(&text).map_err(|error| anyhow!("{}, {error}", file.display()))?;
    let mut may_replace = yes;
    loop {
        let lock = folder.lock_files()?;
        if let Some(installed) = cartridge_dir.install(&name, &text, may_replace)? {
            return Ok(installed);
        }
        // Other commands must not wait on the lock while the question is open.
        drop(lock);
        data::confirm(false, &format!("Replace the installed {name}?"))?;
        may_replace = true;
    }
}

fn list(cartridge_dir: &CartridgeDir, as_json: bool) -> Result<()> {
    let catalog = cartridge_dir.catalog();
    let slots = catalog.0.iter().enumerate().map(|(place, entry)| (entry, place < BUILT_IN.len()));
    if as_json {
        let entry = |(entry, built_in): (&mindcade_core::games::CatalogEntry, bool)| json!({ "name": entry.name, "title": entry.title(), "built_in": built_in, "error": entry.cartridge.as_ref().err().map(Text::in_english) });
        return data::print_json(&slots.map(entry).collect::<Vec<_>>());
    }
    let width = catalog.0.iter().map(|entry| entry.name.chars().count()).max().unwrap_or(0);
    for (entry, built_in) in slots {
        match &entry.cartridge {
            Ok(_) => writeln!(
                io::stdout(),
                "{:width$}  {}{}",
                entry.name,
                entry.title(),
                if built_in { " (built in)" } else { "" }
            ),
            Err(error) => writeln!(io::stdout(), "{:width$}  BROKEN: {error}", entry.name),
        }?;
    }
    Ok(())
}

fn run_frames(cartridge: &Cartridge, arguments: &Run) -> Result<()> {
    let mut machine = Machine::new(arguments.seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for frame in 1..=arguments.frames {
        for Press { cell, .. } in arguments.press.iter().filter(|press| press.frame == frame) {
            machine.cells[*cell] = machine.cells[*cell].wrapping_add(1);
        }
        machine
            .run_frame(&cartridge.program)
            .map_err(|fault| anyhow!("{}, {fault} (in frame {frame})", arguments.file))?;
        if arguments.json {
            writeln!(
                out,
                r#"{{"frame":{frame},"pointer":{},"cells":{}}}"#,
                machine.pointer(),
                json!(machine.cells[..])
            )?;
            continue;
        }
        let shown = |code: &Option<u8>| match *code {
            Some(sprite @ 0..16) => char::from(b'0' + sprite % 8),
            code => code.filter(u8::is_ascii_graphic).map_or(' ', char::from),
        };
        let [top, bottom] =
            cartridge::grid(&machine.cells).map(|row| row.iter().map(shown).collect::<String>());
        let over = if machine.cells[GAME_OVER_CELL] == 1 { "  Game Over" } else { "" };
        writeln!(out, "|{top}|  frame {frame}{over}\n|{bottom}|")?;
        for line in machine.output().lines() {
            writeln!(out, "{}", line.escape_debug())?;
        }
    }
    Ok(out.flush()?)
}
