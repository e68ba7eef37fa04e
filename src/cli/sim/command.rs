//! Parsing one line of `sim`. A line that parses can be obeyed, so a refusal changes nothing.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use crate::cli::players::parse_name;
use crate::console::Launch;
use crate::games::{self, Options, Shelf, Slot};
use crate::panel::{Button, Mind, Sticks, millis};
use crate::rack::Rack;
use crate::records::Name;

pub const HELP: &str = "\
Commands, one to a line:
  start GAME [KEY=VALUE]...   Skip the menus, as in: start simon mode=retry player=\"Ada L\"
  down|up|tap BUTTON          green, red, yellow, blue, p1, p2, menu (or up, right, left, down, a, b)
  wait MS                     Let time pass; nothing else does
  sticks FORWARD RIGHT TURN   A gamepad's sticks, each from -1 to 1
  mind neutral|attention|lost As a headset would report
  screenshot FILE.png         Save the OLED

Results are stored only if --data-dir is given.";

const LONGEST_WAIT_MS: u64 = 24 * 60 * 60 * 1000;

pub enum Command {
    /// A blank line or a `#` comment.
    Nothing,
    Start(Launch),
    Down(Button),
    Up(Button),
    Tap(Button),
    Wait(Duration),
    Sticks(Sticks),
    Mind(Mind),
    Screenshot(String),
}

impl Command {
    pub fn parse(line: &str, rack: &Rack) -> Result<Self> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(Self::Nothing);
        }
        let (verb, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        Ok(match verb {
            "start" => Self::Start(launch(rest, rack)?),
            "down" => Self::Down(rest.parse()?),
            "up" => Self::Up(rest.parse()?),
            "tap" => Self::Tap(rest.parse()?),
            "wait" => match rest.parse() {
                Ok(length @ ..=LONGEST_WAIT_MS) => Self::Wait(millis(length)),
                _ => bail!(
                    "cannot wait {rest:?}; give whole milliseconds, from 0 to {LONGEST_WAIT_MS} (a day)"
                ),
            },
            "sticks" => {
                let lean = |word: &str| word.parse().ok().filter(|lean| (-1.0..=1.0).contains(lean));
                let [Some(forward), Some(rightward), Some(turn)] =
                    rest.split_whitespace().map(lean).collect::<Vec<_>>()[..]
                else {
                    bail!("write sticks FORWARD RIGHT TURN, each from -1 to 1");
                };
                Self::Sticks(Sticks { forward, rightward, turn })
            }
            "mind" => Self::Mind(match rest {
                "neutral" => Mind::Neutral,
                "attention" => Mind::Attention,
                "lost" => Mind::Lost("There is no signal"),
                _ => bail!("the mind cannot be {rest:?}; use neutral, attention or lost"),
            }),
            "screenshot" if rest.is_empty() => bail!("screenshot needs a file; write screenshot FILE.png"),
            "screenshot" => Self::Screenshot(rest.trim_matches('"').into()),
            _ => bail!(
                "there is no command {verb:?}; use start, down, up, tap, wait, sticks, mind or screenshot"
            ),
        })
    }
}

fn launch(text: &str, rack: &Rack) -> Result<Launch> {
    let (game, mut rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let kind = games::find(game)?;
    let (mut options, mut players) = (Options::default(), [Name::guest(), Name::guest()]);
    let mut shelf = rack.shelf();
    while !rest.trim().is_empty() {
        let (key, value);
        (key, value, rest) = pair(rest.trim_start())?;
        match ["player", "player2"].iter().position(|&seat| seat == key) {
            Some(_) if Name::trusted(value).is_guest() => {}
            Some(seat) => players[seat] = parse_name(value)?,
            None if key == "cartridge" && kind.about().name == "brainstation" => {
                let (name, text) = rack.fetch(value)?;
                let slot = Slot::new(&name, Ok(text));
                slot.cartridge.as_ref().map_err(|error| anyhow!("{value}, {error}"))?;
                shelf = Shelf([slot].into());
            }
            None => options.set(key, value),
        }
    }
    let options = kind.complete(&options, &shelf)?;
    if !players[1].is_guest() {
        ensure!(kind.seats(options.mode()) == 2, "this game is for one player; leave out player2=");
        ensure!(players[0] != players[1], "{} cannot sit on both sides; name another player2", players[0]);
    }
    Ok(Launch { players: players.into(), ..Launch::new(kind, options, shelf) })
}

/// The first `key=value`, and what follows it. A quoted value ends at a quote that ends a word.
fn pair(text: &str) -> Result<(&str, &str, &str)> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let (key, value) = word.split_once('=').ok_or_else(|| {
        anyhow!("{word:?} is not KEY=VALUE; put double quotes round a value that has spaces")
    })?;
    let Some(quoted) = text[key.len() + 1..].strip_prefix('"') else {
        return Ok((key, value, &text[word.len()..]));
    };
    let ends_a_word =
        |&(at, _): &(usize, &str)| quoted[at + 1..].chars().next().is_none_or(char::is_whitespace);
    let (end, _) = quoted
        .match_indices('"')
        .find(ends_a_word)
        .ok_or_else(|| anyhow!("{key}= opens a quote; close it"))?;
    Ok((key, &quoted[..end], &quoted[end + 1..]))
}
