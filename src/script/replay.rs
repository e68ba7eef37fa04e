//! Playing a stored replay under today's rules, to see whether it still ends with its result.

use mindcade_core::console::{Console, ConsoleConfig, Effect, Input};
use mindcade_core::records::{Change, FinishedGame, Name, Outcome};
use mindcade_core::scene::Scene;
use mindcade_core::station::{Environment, Station};
use mindcade_core::time::Moment;

use super::command::Command;
use crate::games::registry;
use crate::store::cartridge_dir::CartridgeDir;
use crate::store::{DataDir, Score, Store, StoreError};

/// This many steps are hours of any game. A longer replay is handed over unchecked.
const MAX_STEPS: u32 = 500_000;

pub struct CheckedReplay {
    /// The replay's script. It begins with the warning, if there is one, as a comment.
    pub script: String,
    pub warning: Option<String>,
}

impl CheckedReplay {
    /// The replay of this result, or else of the latest that has one.
    pub fn load(store: &Store, folder: &DataDir, result: Option<i64>) -> Result<Option<Self>, StoreError> {
        let Some((result, script)) = store.replay(result)? else { return Ok(None) };
        let Some(recorded) = store.scores([result])?.pop() else { return Ok(None) };
        let cartridges = CartridgeDir::new(Some(folder.path()));
        let warning = difference(&script, &recorded, &cartridges).map(|difference| {
            format!(
                "this replay no longer ends with its recorded result: {difference}. A rule has been corrected \
                 since, or its cartridge has changed. The recorded result stands."
            )
        });
        let script = match &warning {
            Some(warning) => format!("# Warning: {}\n{script}", warning.replace(char::is_control, " ")),
            None => script,
        };
        Ok(Some(Self { script, warning }))
    }

    /// The script of one part of the game by itself, such as a party's turn. The parts count from 1.
    pub fn part(&self, number: usize, folder: &DataDir) -> Option<String> {
        let game = play(&self.script, &CartridgeDir::new(Some(folder.path()))).ok()?;
        Some(game.replay?.parts.get(number.checked_sub(1)?)?.to_string())
    }
}

/// The game that was finished last, unless another has begun since.
#[derive(Default)]
struct LastGame(Option<FinishedGame>);

impl Environment for LastGame {
    fn apply(&mut self, effect: Effect, _scene: &Scene) {
        match effect {
            Effect::Store(Change::Finish(game)) => self.0 = Some(game),
            Effect::Activity(activity) if activity.is_in_play => self.0 = None,
            _ => {}
        }
    }
}

/// Why a script gave no result.
#[derive(Debug)]
pub enum NoResult {
    TooLong,
    BadLine(anyhow::Error),
    NotOver,
}

/// How the script's ending differs from the recorded result, if it does.
pub fn difference(script: &str, recorded: &Score, cartridges: &CartridgeDir) -> Option<String> {
    let game = match play(script, cartridges) {
        Ok(game) => game,
        Err(NoResult::TooLong) => return None,
        Err(NoResult::BadLine(error)) => return Some(format!("it cannot be played ({error})")),
        Err(NoResult::NotOver) => return Some("the game is not over at its end".into()),
    };
    // A replay does not say in which seat its result was played.
    let seats = game.rows.iter().map(|row| changed_figures(&row.outcome, recorded));
    let closest = seats.min_by_key(Vec::len)?;
    (!closest.is_empty()).then(|| format!("it now gives {}", closest.join("; ")))
}

/// Returns the game that the script ends with.
pub fn play(script: &str, cartridges: &CartridgeDir) -> Result<FinishedGame, NoResult> {
    let config = ConsoleConfig::room(false);
    let mut station =
        Station::new(Console::new(0, config, registry(), Moment::ZERO), LastGame::default(), Moment::ZERO);
    let mut steps = 0;
    for line in script.lines() {
        let now = station.now();
        match Command::parse(line, cartridges) {
            Ok(Command::Inputs(late, inputs)) => {
                for input in inputs {
                    station.handle(now - late, with_players(input));
                }
            }
            Ok(Command::Wait(length)) => {
                station.handle(now, Input::Tick);
                while station.now() < now + length {
                    steps += 1;
                    if steps > MAX_STEPS {
                        return Err(NoResult::TooLong);
                    }
                    station.step(now + length);
                }
            }
            Ok(Command::Nothing | Command::Screenshot(_) | Command::Picture(_)) => {}
            Err(error) => return Err(NoResult::BadLine(error)),
        }
    }
    station.environment.0.ok_or(NoResult::NotOver)
}

/// Names the players of a game that starts, since a replay names nobody and a guest's game has no result.
pub fn with_players(mut input: Input) -> Input {
    if let Input::Start(launch) = &mut input {
        launch.players = ["One", "Two", "Three", "Four"].map(|name| Name::trusted(name).into()).into();
    }
    input
}

fn changed_figures(now: &Outcome, recorded: &Score) -> Vec<String> {
    let mut changed = Vec::new();
    if now.score != recorded.score {
        changed.push(format!("score {}, not {}", now.score, recorded.score));
    }
    if now.won != recorded.won {
        changed.push(if now.won { "a win" } else { "no win" }.into());
    }
    for (key, then) in recorded.measures.as_object().into_iter().flatten() {
        if let (Some(now), Some(then)) = (now.measures[key].as_bool(), then.as_bool())
            && now != then
        {
            changed.push(format!("{key} {now}, not {then}"));
        }
        // Reading a stored fraction back may change its last digit.
        if let (Some(now), Some(then)) = (now.measures[key].as_f64(), then.as_f64())
            && (now - then).abs() > 1e-6
        {
            changed.push(format!("{key} {now}, not {then}"));
        }
    }
    changed
}
