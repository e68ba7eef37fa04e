//! Mirrors players, and the results of games that follow attention, to Firestore, for analysis.
//!
//! Every document has a fixed name and is written whole, so sending one twice does no harm. A file
//! remembers what has arrived, so that a run sends only what is new, and deletes what is gone.

mod account;
mod client;

use std::collections::BTreeMap;
use std::fs::{self, File};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use self::client::Client;
use super::results::attention_games;
use crate::config;
use crate::platform::files::write_whole;
use crate::store::{DataDir, Filter, Store};

const SENT: &str = "firestore-sent.json";
/// A batch stays well inside Firestore's 10 MiB a request, and is small enough for a poor link.
const MAX_WRITES: usize = 200;
const MAX_BYTES: usize = 2 << 20;
/// The digest of a write that was sent and not answered, so that the document may or may not be there.
const UNSURE: &str = "";

#[derive(Default)]
pub struct Counts {
    pub written: usize,
    pub deleted: usize,
    pub unchanged: usize,
}

/// A digest of each document that was sent, by database and then by document.
#[derive(Default, Serialize, Deserialize)]
struct Sent(BTreeMap<String, BTreeMap<String, String>>);

struct Upload<'a> {
    client: Client,
    folder: &'a DataDir,
    sent: Sent,
    /// Each queued document's path, its write, and its digest unless it is a deletion.
    batch: Vec<(String, Value, Option<String>)>,
    batch_bytes: usize,
    counts: Counts,
}

pub fn upload(config: &config::Firestore, folder: &DataDir, store: &Store) -> Result<Counts> {
    let client = Client::new(config)?;
    let lock = File::create(folder.path().join("firestore.lock"))
        .context("cannot write to the data folder; use sudo")?;
    crate::platform::files::give_to_folder_owner(&folder.path().join("firestore.lock"));
    ensure!(lock.try_lock().is_ok(), "another upload is under way; wait for it");
    let sent =
        serde_json::from_slice(&fs::read(folder.path().join(SENT)).unwrap_or_default()).unwrap_or_default();
    let mut upload =
        Upload { client, folder, sent, batch: Vec::new(), batch_bytes: 0, counts: Counts::default() };
    let console = store.console_id()?;
    // Documents of another numbering were sent before a restore from another console, and stay.
    let mut gone = upload.known().clone();
    gone.retain(|path, _| path.contains(&format!("/{console}-")));

    for (id, name) in store.players()? {
        let path = format!("players/{console}-{id}");
        gone.remove(&path);
        upload.put(path, &json!({ "name": name, "console": console }))?;
    }
    // The ids are read first, since a query left open while the network stalls would stop the database's log
    // from shrinking.
    let mut ids = Vec::new();
    for game_type in attention_games() {
        store.each_score(&Filter { game: Some(game_type.about.name), ..Filter::default() }, |score| {
            ids.push(score.id);
            anyhow::Ok(())
        })?;
    }
    for ids in ids.chunks(MAX_WRITES) {
        for score in store.scores(ids.iter().copied())? {
            // The name includes the time, since consoles restored from one backup go on to give out the same
            // ids.
            let path = format!("{}/{console}-{}-{}", score.game, score.id, score.unix_seconds);
            let player = format!("{console}-{}", score.player_id);
            let mut row = super::export::result_row(score, true);
            row["player"] = player.into();
            if let Some(fields) = row.as_object_mut() {
                // A group or a school's id would tell who it was.
                fields.retain(|key, value| !value.is_null() && key != "group" && key != "school_id");
            }
            gone.remove(&path);
            upload.put(path, &row)?;
        }
    }
    for path in gone.into_keys() {
        let write = json!({ "delete": upload.client.name_of(&path) });
        upload.queue(path, write, None)?;
    }
    upload.commit()?;
    Ok(upload.counts)
}

impl Upload<'_> {
    fn known(&mut self) -> &mut BTreeMap<String, String> {
        self.sent.0.entry(self.client.name_of("")).or_default()
    }

    fn put(&mut self, path: String, document: &Value) -> Result<()> {
        let mark = BASE64_STANDARD.encode(&digest(&SHA256, document.to_string().as_bytes()).as_ref()[..9]);
        if self.known().get(&path) == Some(&mark) {
            self.counts.unchanged += 1;
            return Ok(());
        }
        let fields = document.as_object().map(fields);
        let write = json!({ "update": { "name": self.client.name_of(&path), "fields": fields } });
        self.queue(path, write, Some(mark))
    }

    fn queue(&mut self, path: String, write: Value, mark: Option<String>) -> Result<()> {
        self.batch_bytes += write.to_string().len();
        self.batch.push((path, write, mark));
        if self.batch.len() >= MAX_WRITES || self.batch_bytes >= MAX_BYTES { self.commit() } else { Ok(()) }
    }

    fn commit(&mut self) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        self.batch_bytes = 0;
        if batch.is_empty() {
            return Ok(());
        }
        self.client.sign_in()?;
        self.known().extend(batch.iter().map(|(path, ..)| (path.clone(), UNSURE.into())));
        self.save()?;
        self.client.commit(batch.iter().map(|(_, write, _)| write).collect())?;
        for (path, _, mark) in batch {
            *if mark.is_some() { &mut self.counts.written } else { &mut self.counts.deleted } += 1;
            match mark {
                Some(mark) => self.known().insert(path, mark),
                None => self.known().remove(&path),
            };
        }
        self.save()
    }

    fn save(&self) -> Result<()> {
        write_whole(&self.folder.path().join(SENT), &serde_json::to_vec(&self.sent)?)
            .context("cannot note what was sent; check the disk")
    }
}

/// Firestore's JSON names the type of every value.
fn fields(object: &Map<String, Value>) -> Map<String, Value> {
    let field = |(key, value): (&String, &Value)| match (key.as_str(), value) {
        ("finished_at", Value::String(time)) if !time.is_empty() => {
            (key.clone(), json!({ "timestampValue": time }))
        }
        _ => (key.clone(), typed(value)),
    };
    object.iter().map(field).collect()
}

fn typed(value: &Value) -> Value {
    match value {
        Value::Null => json!({ "nullValue": "NULL_VALUE" }),
        Value::Bool(flag) => json!({ "booleanValue": flag }),
        Value::Number(number) if number.is_i64() => json!({ "integerValue": number.to_string() }),
        Value::Number(number) => json!({ "doubleValue": number }),
        Value::String(text) => json!({ "stringValue": text }),
        Value::Array(values) => {
            json!({ "arrayValue": { "values": values.iter().map(typed).collect::<Vec<_>>() } })
        }
        Value::Object(object) => json!({ "mapValue": { "fields": fields(object) } }),
    }
}
