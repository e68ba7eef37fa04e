//! Parsing one line of `sim`. A line that parses can be carried out, so a refusal changes nothing.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use mindcade_core::console::{Input, Launch, SoundEvent};
use mindcade_core::controls::{Control, LossCause, MAX_SEATS, Mind, Origin, Reading, Remote, Sticks};

use super::launch::launch;
use crate::store::cartridge_dir::CartridgeDir;

pub const HELP: &str = "\
Commands, one to a line:
  start GAME [KEY=VALUE]...   Skip the menus, as in: start simon mode=retry player=\"Ada L\"
  down|up|tap BUTTON [SEAT]   green, red, yellow, blue, p1, p2, menu (or up, right, left, down, a, b)
  choose N                    A tap on the picture, such as on block N of Span
  wait MS                     Let time pass; nothing else does
  sticks FORWARD RIGHT TURN   A gamepad's sticks, each from -1 to 1
  turn DEGREES                A mouse's aim, to the right
  mind neutral|attention|lost As a headset would report
  screenshot FILE.png         Save the OLED
  picture FILE.png            Save the colour picture

`mindcade replay` writes a script of a game that was played.
Results are stored only if --data-dir is given.";

const MAX_WAIT_MS: f64 = 86_400_000.0;

pub enum Command {
    /// A blank line or a `#` comment.
    Nothing,
    /// Inputs, with how long ago they are to be stamped.
    Inputs(Duration, Vec<Input>),
    Wait(Duration),
    Screenshot(String),
    Picture(String),
}

impl Command {
    pub fn parse(line: &str, cartridge_dir: &CartridgeDir) -> Result<Self> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(Self::Nothing);
        }
        let (verb, rest) = first_word(line);
        Ok(match verb {
            "start" => Self::Inputs(Duration::ZERO, vec![Input::Start(start(rest, cartridge_dir)?.into())]),
            "wait" => Self::Wait(length(rest)?),
            "late" => {
                let (late, rest) = first_word(rest);
                Self::Inputs(length(late)?, inputs(rest)?)
            }
            "screenshot" | "picture" if rest.is_empty() => {
                bail!("{verb} needs a file; write {verb} FILE.png")
            }
            "picture" => Self::Picture(rest.trim_matches('"').into()),
            "screenshot" => Self::Screenshot(rest.trim_matches('"').into()),
            _ => Self::Inputs(Duration::ZERO, inputs(line)?),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Parses a duration in milliseconds, to the microsecond.
fn length(text: &str) -> Result<Duration> {
    match text.parse::<f64>() {
        Ok(length) if (0.0..=MAX_WAIT_MS).contains(&length) => {
            Ok(Duration::from_micros((length * 1000.0).round() as u64))
        }
        _ => bail!("cannot wait {text:?}; give milliseconds, from 0 to {MAX_WAIT_MS} (a day)"),
    }
}

fn inputs(line: &str) -> Result<Vec<Input>> {
    let (line, origin) = without_seat(line)?;
    let control = |control| Input::Control(origin, control);
    Ok(match first_word(line) {
        ("down", button) => vec![control(Control::press(button.parse()?))],
        ("up", button) => vec![control(Control::release(button.parse()?))],
        ("tap", button) => {
            vec![control(Control::press(button.parse()?)), control(Control::release(button.parse()?))]
        }
        ("choose", number) => match number.parse() {
            Ok(index) => vec![control(Control::Choose(index))],
            Err(_) => bail!("cannot choose {number:?}; give a whole number, from 0"),
        },
        ("sticks", leans) => vec![control(Control::Sticks(sticks(leans)?))],
        ("turn", degrees) => match degrees.parse() {
            Ok(degrees) if (-180.0..=180.0).contains(&degrees) => vec![control(Control::Turn(degrees))],
            _ => bail!("cannot turn {degrees:?}; give degrees, from -180 to 180"),
        },
        ("mind", state) => vec![Input::Mind(reading(state)?)],
        ("hearing", answer @ ("yes" | "no")) => vec![Input::Sound(SoundEvent::Scripted(answer == "yes"))],
        ("lit", "") => vec![Input::CentreLit],
        ("shared", "") => vec![Input::Shared],
        ("interrupted", "") => vec![Input::Interrupted],
        ("remote", "restart") => vec![control(Control::Remote(Remote::Restart))],
        ("remote", "end") => vec![control(Control::Remote(Remote::End))],
        (verb, _) => {
            bail!(
                "there is no command {verb:?}; use start, down, up, tap, choose, wait, sticks, turn, mind, screenshot or picture"
            )
        }
    })
}

/// Splits off the seat that may follow a button, a choice or a gamepad's sticks.
fn without_seat(line: &str) -> Result<(&str, Origin)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let (["down" | "up" | "tap" | "choose", _, seat] | ["sticks", _, _, _, seat]) = words[..] else {
        return Ok((line, Origin::SIM));
    };
    match seat.parse::<usize>() {
        Ok(number @ 1..=MAX_SEATS) => {
            Ok((line.trim_end_matches(seat).trim_end(), Origin::sim_seat(number - 1)))
        }
        _ => bail!("there is no seat {seat:?}; give a number from 1 to {MAX_SEATS}, or leave it out"),
    }
}

fn sticks(text: &str) -> Result<Sticks> {
    let lean = |word: &str| word.parse().ok().filter(|lean| (-1.0..=1.0).contains(lean));
    let [Some(forward), Some(rightward), Some(turn)] =
        text.split_whitespace().map(lean).collect::<Vec<_>>()[..]
    else {
        bail!("write sticks FORWARD RIGHT TURN, each from -1 to 1");
    };
    Ok(Sticks { forward, rightward, turn })
}

fn reading(text: &str) -> Result<Reading> {
    let (state, rest) = first_word(text);
    let (mind, usual_strength) = match state {
        "neutral" => (Mind::Neutral, 0),
        "attention" => (Mind::Attention, 100),
        "lost" => (Mind::Lost(LossCause::Unknown), 0),
        "uncalibrated" => (Mind::Lost(LossCause::Uncalibrated), 0),
        _ => bail!("the mind cannot be {text:?}; use neutral, attention or lost"),
    };
    let mut reading = Reading::new(mind, usual_strength, false);
    for word in rest.split_whitespace() {
        match (word, word.parse(), bands(word)) {
            ("live", ..) => reading.is_live = true,
            ("artefact", ..) => reading.is_artefact = true,
            ("missing", ..) => reading = reading.without_signal(),
            (_, Ok(strength), _) => reading.strength = strength,
            (_, _, Some(bands)) => reading.bands = Some(bands),
            _ => bail!(
                "write mind {state}, and then perhaps a strength in percent, live, artefact, missing and bands=4,9,3,2"
            ),
        }
    }
    Ok(reading)
}

fn bands(word: &str) -> Option<[f32; 4]> {
    let levels = word.strip_prefix("bands=")?.split(',').map(|level| level.parse().ok());
    levels.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn start(text: &str, cartridge_dir: &CartridgeDir) -> Result<Launch> {
    let (game, pairs) = parse_start(text)?;
    launch(game, &pairs, cartridge_dir.catalog(), |wanted, kind| cartridge_dir.fetch(wanted, kind))
}

/// Splits what follows `start` into the game's name and its `KEY=VALUE` pairs.
pub fn parse_start(text: &str) -> Result<(&str, Vec<(String, String)>)> {
    let (game, mut rest) = first_word(text);
    let mut pairs = Vec::new();
    while !rest.trim().is_empty() {
        let (key, value, after) = pair(rest.trim_start())?;
        pairs.push((key.to_owned(), value));
        rest = after;
    }
    Ok((game, pairs))
}

/// The first `key=value` or `key:="JSON string"`, and what follows it.
fn pair(text: &str) -> Result<(&str, String, &str)> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let (key, value) = word.split_once('=').ok_or_else(|| {
        anyhow!("{word:?} is not KEY=VALUE; put double quotes round a value that has spaces")
    })?;
    let after_key = &text[key.len() + 1..];
    if let Some(key) = key.strip_suffix(':') {
        let mut strings = serde_json::Deserializer::from_str(after_key).into_iter::<String>();
        let Some(Ok(value)) = strings.next() else {
            bail!("{key}:= takes a JSON string; mend it, or write {key}= instead");
        };
        return Ok((key, value, &after_key[strings.byte_offset()..]));
    }
    let Some(quoted) = after_key.strip_prefix('"') else {
        return Ok((key, value.into(), &text[word.len()..]));
    };
    let end = closing_quote(quoted).ok_or_else(|| anyhow!("{key}= opens a quote; close it"))?;
    Ok((key, quoted[..end].into(), &quoted[end + 1..]))
}

/// A quoted value has no escapes. It ends at a quote that ends a word, and by preference at one that another
/// pair or the end of the line follows, so that `"The "best" game"` is one value.
fn closing_quote(quoted: &str) -> Option<usize> {
    let quotes = quoted.match_indices('"').map(|(at, _)| at);
    let mut ends = quotes.filter(|at| quoted[at + 1..].chars().next().is_none_or(char::is_whitespace));
    let ends_a_pair =
        |at: &usize| quoted[at + 1..].split_whitespace().next().is_none_or(|word| word.contains('='));
    ends.clone().find(ends_a_pair).or_else(|| ends.next())
}

#[cfg(test)]
mod tests {
    use mindcade_core::records::{Options, Replay};
    use serde_json::json;

    use super::*;

    fn pairs(mut text: &str) -> Vec<(&str, String)> {
        let mut pairs = Vec::new();
        while !text.trim().is_empty() {
            let (key, value, rest) = pair(text.trim_start()).unwrap();
            pairs.push((key, value));
            text = rest;
        }
        pairs
    }

    #[test]
    fn any_text_in_a_replays_start_line_reads_back_as_it_was() {
        let signs: Vec<_> = "\"\"\\#=:  \t\n\r\u{85}\u{a0}\u{2028}'an{é".chars().collect();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let text: String = (0..random.usize(..8)).map(|_| signs[random.usize(..signs.len())]).collect();
            let memo = if random.bool() { json!(text) } else { json!({ "name": text }) };
            let options = Options::from_iter([("mode", text.as_str())]);
            let script = Replay::new("game", &options, 7, Some(&memo), true).to_string();
            let line = script.lines().nth(1).unwrap().strip_prefix("start game").unwrap();
            assert_eq!(
                pairs(line),
                [("mode", text), ("seed", "7".into()), ("memo", memo.to_string())],
                "{line}"
            );
        }
    }

    #[test]
    fn a_quoted_value_has_no_escapes_and_may_hold_quotes() {
        for value in [r"a\n b\", r#"The "best" game"#, r#"say "hi""#, "# 1"] {
            let line = format!("mode=\"{value}\" seed=1");
            assert_eq!(pairs(&line), [("mode", value.into()), ("seed", "1".into())]);
        }
    }
}
