//! `mindcade players`

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use serde_json::json;

use super::data::{self, Data};
use crate::config::Places;
use crate::records::Name;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add players, all or none; put quotes round a name that has spaces
    Add {
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
    },
    /// List the players
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Rename a player, who keeps their scores
    Rename { name: String, new_name: String },
    /// Remove a player and all their scores
    Remove {
        name: String,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn parse_name(typed: &str) -> Result<Name> {
    let shown: String = typed.chars().take(Name::MAX_CHARS + 1).collect();
    typed.parse().map_err(|error| anyhow!("{shown:?}: {error}"))
}

pub fn run(command: Command, places: &Places) -> Result<()> {
    let mut data = Data::open(places)?;
    let done = match command {
        Command::List { json } => return list(&data, json),
        Command::Add { names } => {
            let names = names.iter().map(|name| parse_name(name)).collect::<Result<Vec<_>>>()?;
            data.store.add_players(&names)?;
            format!("Added {}.", names.iter().map(Name::as_str).collect::<Vec<_>>().join(", "))
        }
        Command::Rename { name, new_name } => {
            let (name, new_name) = (data.store.player(&parse_name(&name)?)?, parse_name(&new_name)?);
            data.store.rename_player(&name, &new_name)?;
            format!("{name} is now {new_name}.")
        }
        Command::Remove { name, yes } => {
            let name = data.store.player(&parse_name(&name)?)?;
            let results = data.store.scores(Some(&name), None)?.len();
            data::confirm(yes, &format!("Remove {name} and their results ({results})?"))?;
            data.store.remove_player(&name)?;
            format!("Removed {name}.")
        }
    };
    data.finish();
    Ok(writeln!(io::stdout(), "{done}")?)
}

fn list(data: &Data, as_json: bool) -> Result<()> {
    let names: Vec<_> = data.store.profiles()?.into_iter().map(|profile| profile.name).collect();
    if as_json {
        return data::print_json(
            &names.iter().map(|name| json!({ "name": name.as_str() })).collect::<Vec<_>>(),
        );
    }
    if names.is_empty() {
        writeln!(io::stdout(), "No players yet. Add one with: mindcade players add NAME")?;
    }
    Ok(names.iter().try_for_each(|name| writeln!(io::stdout(), "{name}"))?)
}
