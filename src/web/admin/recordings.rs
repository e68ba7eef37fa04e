//! The EEG page's requests: who wears the headset, and their recordings.

use std::fs::File;
use std::io::{self, BufWriter};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::transfer::Transfer;
use crate::progress::recordings;
use crate::store::{DataDir, Store};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wearers {
    names: Vec<String>,
    /// `None` is a guest.
    chosen: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RecordingForm {
    Csv,
    Edf,
}

/// `wearer` is a player's row.
pub fn wearers(store: &Store, wearer: Option<i64>) -> Result<Wearers> {
    let players = store.profiles()?;
    let chosen = players.profiles().find(|profile| wearer.is_some() && profile.id.map(|id| id.row) == wearer);
    let names = store.names()?.iter().map(ToString::to_string).collect();
    Ok(Wearers { names, chosen: chosen.map(|profile| profile.name.to_string()) })
}

pub fn open(store: &Store, folder: &DataDir, player: &str, name: &str, form: RecordingForm) -> Result<File> {
    let player = store.player_ref(&mindcade_core::records::Name::trusted(player))?;
    let found = player.id.and_then(|id| recordings::find(folder, id.row, name));
    let path = found.context("that recording is gone; reload the page")?;
    let bytes = path.metadata()?.len();
    let mut out = match form {
        RecordingForm::Csv => return Ok(File::open(path)?),
        RecordingForm::Edf => BufWriter::new(Transfer::blank(folder, bytes)?),
    };
    recordings::write_edf(&path, &mut out)?;
    Ok(out.into_inner().map_err(io::Error::from)?)
}
