//! `mindcade replay`

use std::io::{self, Write};

use anyhow::{Result, anyhow};

use super::data::Data;
use crate::config::Paths;
use crate::script::replay::CheckedReplay;
use crate::store::Check;

#[derive(clap::Args)]
#[command(after_help = "To see a game again: mindcade replay >game.txt; mindcade sim <game.txt")]
pub struct Arguments {
    /// A result's id, from `scores --json` or `export` [default: the latest]
    id: Option<i64>,
    /// Only this turn of a party, by its `part_number` in `export --trials`
    #[arg(long, value_name = "N")]
    part: Option<usize>,
}

pub fn run(arguments: &Arguments, paths: &Paths) -> Result<()> {
    let Data { store, folder } = Data::open_to_read(paths, Check::Pages)?;
    let replay = CheckedReplay::load(&store, &folder, arguments.id)?.ok_or_else(|| {
        anyhow!("there is no such replay; only the latest games have one, so play it again under a name")
    })?;
    if let Some(warning) = &replay.warning {
        log::warn!("{warning}");
    }
    let script = match arguments.part {
        Some(number) => replay.part(number, &folder).ok_or_else(|| {
            anyhow!(
                "this game has no part {number}; give a party's id, and a part_number from export --trials"
            )
        })?,
        None => replay.script,
    };
    Ok(io::stdout().write_all(script.as_bytes())?)
}
