//! The players, and importing a class list.

use std::io::Read;

use mindcade_core::access::Action;
use mindcade_core::records::{PlayerRef, Row};
use serde::Deserialize;

use super::call::{Call, Reply, unknown};
use super::failure::Result;
use crate::class_list::{self, ClassListMatch, ClassListPlan, ClassListRow, Status};
use crate::progress;
use crate::store::PlayerEdit;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassListImport {
    rows: Vec<ClassListRow>,
    /// What the preview said would happen to each row. If that is no longer so, nothing is imported.
    expected: Vec<Status>,
}

/// What `mindcade players list --json` prints.
pub fn list(call: &Call) -> Result<Reply> {
    Reply::json(progress::players_json(call.reader()?)?)
}

pub fn roster(call: &Call) -> Result<Reply> {
    let mut roster = progress::roster(call.reader()?)?;
    if !call.access.allows(Action::EditRecords) {
        for entry in &mut roster {
            entry.school_id = None;
            entry.duplicate_of = None;
        }
    }
    Reply::json(roster)
}

pub fn add(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        name: String,
    }
    call.services().store.add_players(vec![call.json::<Request>()?.name.parse()?])?;
    Reply::done()
}

pub fn edit(call: &Call) -> Result<Reply> {
    /// A field that is left out stays as it is, and an empty group or id clears it.
    #[derive(Deserialize)]
    struct Request {
        name: Option<String>,
        group: Option<String>,
        school_id: Option<String>,
    }
    let Request { name, group, school_id } = call.json()?;
    require_enrolling(call, group.iter().chain(&school_id))?;
    let name = name.as_deref().map(str::parse).transpose()?;
    call.services().store.edit_player(call.player()?, PlayerEdit { name, group, school_id })?;
    Reply::done()
}

pub fn merge(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        into: Row,
    }
    let into = call.reader()?.player_by_id(call.json::<Request>()?.into)?;
    call.services().store.merge_players(call.player()?, into)?;
    Reply::done()
}

pub fn move_to_group(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        players: Vec<Row>,
        /// An empty group leaves the players in no group.
        group: String,
    }
    let Request { players, group } = call.json()?;
    require_enrolling(call, [&group])?;
    call.services().store.set_group(find_all(call, &players)?, group)?;
    Reply::done()
}

/// Removes all of the players or none, and answers with the backups that still hold any.
pub fn remove(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        players: Vec<Row>,
    }
    let holding = call.services().store.remove_players(find_all(call, &call.json::<Request>()?.players)?)?;
    let folder = call.services().folder();
    let within_folder = holding.iter().map(|file| file.strip_prefix(folder.path()).unwrap_or(file));
    Reply::json(within_folder.map(|file| file.to_string_lossy()).collect::<Vec<_>>())
}

/// A list with nobody in it is still shown, so that other columns can be chosen.
pub fn read_list(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Query {
        /// The corrections to the guesses, as JSON.
        choices: Option<String>,
    }
    let choices = call.query::<Query>()?.choices.as_deref().map(serde_json::from_str);
    let choices = choices.transpose().map_err(unknown)?.unwrap_or_default();
    let mut bytes = Vec::new();
    call.file()?.read_to_end(&mut bytes)?;
    Reply::json(ClassListPlan::read(&bytes, &choices, &call.reader()?.pupils()?)?)
}

pub fn check_list(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        rows: Vec<ClassListRow>,
    }
    let Request { rows } = call.json()?;
    let matches: Vec<ClassListMatch> = class_list::check(&rows, &call.reader()?.pupils()?);
    Reply::json(matches)
}

pub fn import_list(call: &Call) -> Result<Reply> {
    let ClassListImport { rows, expected } = call.json()?;
    require_enrolling(call, rows.iter().flat_map(|row| [&row.group, &row.school_id]))?;
    call.services().store.import(rows, expected)?;
    Reply::done()
}

/// Requires the right to enrol if any of `labels`, the groups and ids that a request would store, is filled
/// in.
fn require_enrolling<'a>(call: &Call, labels: impl IntoIterator<Item = &'a String>) -> Result<()> {
    if labels.into_iter().any(|label| !label.trim().is_empty()) {
        call.require(Action::Enrol)?;
    }
    Ok(())
}

fn find_all(call: &Call, ids: &[Row]) -> Result<Vec<PlayerRef>> {
    let reader = call.reader()?;
    ids.iter().map(|&id| Ok(reader.player_by_id(id)?)).collect()
}
