//! Exports, replays and EEG recordings. What has to be made is made on the disk, and sent from there.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use mindcade_core::records::Row;
use mindcade_core::text::text;
use serde::Deserialize;

use super::call::{Call, Reply};
use super::failure::{ApiFailure, Result};
use crate::games::registry;
use crate::progress::export::{self, ExportForm};
use crate::progress::recordings;
use crate::script::replay::CheckedReplay;
use crate::store::{DataDir, Filter, StoreError};

const CSV: &str = "text/csv; charset=utf-8";
const BYTES: &str = "application/octet-stream";

#[derive(Deserialize)]
struct ExportQuery {
    format: Format,
    rows: Rows,
    player: Option<Row>,
    game: Option<String>,
    mode: Option<String>,
    group: Option<String>,
    /// The range of dates, in Unix seconds.
    from: Option<i64>,
    until: Option<i64>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Csv,
    Json,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Rows {
    Results,
    Trials,
}

/// A new file with no name, for about this many bytes. It is in the data folder if that has room,
/// since on the SD image `/tmp` is memory.
pub fn blank(folder: &DataDir, bytes: u64) -> Result<File, StoreError> {
    let here = if folder.has_room(bytes) { tempfile::tempfile_in(folder.path()).ok() } else { None };
    Ok(here.map_or_else(tempfile::tempfile, Ok)?)
}

pub fn export(call: &Call) -> Result<Reply> {
    let ExportQuery { format, rows, player, game, mode, group, from, until } = call.query()?;
    let reader = call.reader()?;
    let player = player.map(|id| reader.player_by_id(id)).transpose()?.map(|player| player.name);
    let game =
        game.as_deref().map(|name| registry().find(name)).transpose()?.map(|game_type| game_type.about.name);
    let form = ExportForm { json: format == Format::Json, trials: rows == Rows::Trials };
    let mut file = blank(&call.services().folder(), reader.bytes()?)?;
    export::write_file(reader, &Filter { player, game, mode, group, from, until }, form, &mut file)
        .map_err(ApiFailure::of_export)?;
    Reply::file(file, if form.json { "application/json" } else { CSV })
}

pub fn replay(call: &Call) -> Result<Reply> {
    let folder = call.services().folder();
    let replay = CheckedReplay::load(call.reader()?, &folder, Some(call.path("result")?))?;
    let script = replay.ok_or_else(|| ApiFailure::not_found(text("replay-gone")))?.script;
    let mut file = blank(&folder, script.len() as u64)?;
    file.write_all(script.as_bytes())?;
    Reply::file(file, BYTES)
}

pub fn recordings(call: &Call) -> Result<Reply> {
    Reply::json(recordings::list(call.reader()?, &call.services().folder())?)
}

pub fn recorded_games(call: &Call) -> Result<Reply> {
    Reply::json(recordings::games(&find_recording(call)?))
}

pub fn recording_as_csv(call: &Call) -> Result<Reply> {
    Reply::file(File::open(find_recording(call)?)?, CSV)
}

pub fn recording_as_edf(call: &Call) -> Result<Reply> {
    let path = find_recording(call)?;
    let mut out = BufWriter::new(blank(&call.services().folder(), path.metadata()?.len())?);
    let began = recordings::began(call.reader()?, &call.services().folder(), call.player()?.row(), &path)?;
    recordings::write_edf(&path, began, &mut out)?;
    Reply::file(out.into_inner().map_err(std::io::Error::from)?, BYTES)
}

fn find_recording(call: &Call) -> Result<PathBuf> {
    let found =
        recordings::find(&call.services().folder(), call.player()?.row(), &call.path::<String>("name")?);
    found.ok_or_else(|| ApiFailure::not_found(text("recording-gone")))
}
