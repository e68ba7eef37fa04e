//! `mindcade cartridge run`: a cartridge's frames, printed.

use std::io::{self, BufWriter, Write};
use std::str::FromStr;

use anyhow::{Result, anyhow};
use mindcade_arcade::{FRAME, World};
use mindcade_core::brain::Machine;
use mindcade_core::cartridge::{self, Cartridge, GAME_OVER_CELL};
use mindcade_core::controls::{Button, MAX_SEATS};
use mindcade_core::games::button_cell;
use mindcade_core::mono::Screen;
use mindcade_core::time::Moment;
use serde_json::json;

#[derive(clap::Args)]
pub struct Run {
    /// A file, or a cartridge's name
    pub file: String,
    /// A Lua cartridge stops at its end; Game Over neither stops nor restarts a Brain one
    #[arg(long, value_name = "N", default_value_t = 10)]
    frames: u64,
    /// For the random generator
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A press just before a frame, as in 3:up, or 3:up:2 for seat 2; frames count from 1
    #[arg(long, value_name = "FRAME:BUTTON")]
    press: Vec<Press>,
    /// Print a line of JSON for each frame
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Press {
    frame: u64,
    button: Button,
    seat: usize,
}

impl FromStr for Press {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let press = text.split_once(':').and_then(|(frame, rest)| {
            let (button, seat) = rest.split_once(':').unwrap_or((rest, "1"));
            Some(Self {
                frame: frame.parse().ok().filter(|&frame| frame > 0)?,
                button: button.parse().ok().filter(|&button| button != Button::Menu)?,
                seat: seat.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < MAX_SEATS)?,
            })
        });
        press.ok_or("write a frame from 1, a colon, and left, up, right, down, a or b")
    }
}

impl Run {
    fn presses_before(&self, frame: u64) -> impl Iterator<Item = &Press> {
        self.press.iter().filter(move |press| press.frame == frame)
    }
}

pub fn brain(source: &str, arguments: &Run) -> Result<()> {
    let cartridge = Cartridge::parse(source).map_err(|error| anyhow!("{}, {error}", arguments.file))?;
    let mut machine = Machine::new(arguments.seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for frame in 1..=arguments.frames {
        for cell in arguments.presses_before(frame).filter_map(|press| button_cell(press.button)) {
            machine.cells[cell] = machine.cells[cell].wrapping_add(1);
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

pub fn lua(source: &str, arguments: &Run) -> Result<()> {
    let in_file = |problem| anyhow!("{}, {problem}", arguments.file);
    let world = World::with_defaults(mindcade_arcade::load(source).map_err(in_file)?);
    let mut machine = mindcade_arcade::Machine::new(world, &[], arguments.seed, false).map_err(in_file)?;
    let mut out = io::stdout().lock();
    let mut now = Moment::ZERO;
    for frame in 1..=arguments.frames {
        for press in arguments.presses_before(frame) {
            machine.world().tap(press.seat, press.button, now);
        }
        let drawn = machine.run_frame(now);
        now = now + FRAME;
        let mut world = machine.world();
        let output: Vec<_> = world.take_new_output().collect();
        if !arguments.json {
            for line in &output {
                writeln!(out, "{}", line.replace(char::is_control, " "))?;
            }
        }
        let mut screen = Screen::with_words();
        drawn
            .map_err(|fault| anyhow!("{}, {fault} (in frame {frame})", arguments.file))?
            .paint_mono(&mut screen);
        let words: Vec<_> = screen.words().collect();
        let (score, is_over) = (world.seats[0].score, world.verdict.is_some());
        if arguments.json {
            writeln!(
                out,
                "{}",
                json!({ "frame": frame, "score": score, "over": is_over, "text": words, "output": output })
            )?;
        } else {
            writeln!(
                out,
                "frame {frame}  score {score}  {}",
                if is_over { "Game Over".into() } else { words.join(" | ") }
            )?;
        }
        if is_over {
            break;
        }
    }
    Ok(())
}
