//! What the browser's Progress, Players and Settings pages may ask for.

mod transfer;

use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};

use self::transfer::Transfer;
use super::Handles;
use super::keeping::Job;
use crate::class_list::{self, Plan};
use crate::config::Paths;
use crate::console::settings;
use crate::games::Options;
use crate::platform::{clock, text_file};
use crate::progress::export::{self, Form};
use crate::records::{Name, Pin, PinTries};
use crate::store::{DataDir, Filter, Store, Unpacked};
use crate::time::Moment;
use crate::{progress, web};

/// A browser left unattended asks for the PIN again after this long.
const UNLOCKED_FOR: Duration = Duration::from_secs(300);
const LONGEST_BACKUP: u64 = 2 << 30;

#[derive(serde::Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Players,
    Leaderboards,
    Player(String),
    Timeline(i64),
    Add(String),
    Rename(String, String),
    Remove(String),
    Settings,
    Set(String, String),
    Unlock(String),
    /// `None` removes it.
    Pin(Option<String>),
    // Each of these offers a file, which is then read.
    Export {
        form: Form,
        player: Option<String>,
    },
    Replay(i64),
    /// A kept one by its name, or else a new one.
    Backup(Option<String>),
    // Each of these announces a file's length, and the file is then written.
    SendList(u64),
    SendBackup(u64),
    /// Of the list that was sent.
    Import {
        columns: Vec<usize>,
        is_sure: bool,
    },
    /// A kept one by its name, or else the one that was sent.
    Unpack(Option<String>),
    /// What was unpacked, or with `false` nothing after all.
    Restore(bool),
}

impl Request {
    /// A backup holds the PIN too.
    fn is_guarded(&self) -> bool {
        use Request::*;
        matches!(self, Remove(_) | Set(..) | Pin(_) | Backup(_) | SendBackup(_) | Unpack(_) | Restore(true))
    }

    fn changes_data(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Add(_) | Rename(..) | Remove(_) | Set(..) | Pin(_) | Import { is_sure: true, .. } | Restore(true)
        )
    }
}

struct AdminSession {
    paths: Paths,
    folder: DataDir,
    handles: Handles,
    /// Shared, or a new tab would bring new tries.
    tries: Arc<Mutex<PinTries>>,
    /// Which PIN was given, and when it was last of use.
    unlocked: Option<(String, Moment)>,
    transfer: Transfer,
    unpacked: Option<Unpacked>,
}

pub(super) fn sessions(paths: Paths, handles: Handles) -> Box<dyn Fn() -> web::AdminSession + Send + Sync> {
    let tries = Arc::default();
    Box::new(move || {
        let mut session = AdminSession {
            folder: DataDir::new(&paths.data),
            paths: paths.clone(),
            handles: handles.clone(),
            tries: Arc::clone(&tries),
            unlocked: None,
            transfer: Transfer::default(),
            unpacked: None,
        };
        Box::new(move |request| {
            session.answer(request).unwrap_or_else(|error| json!({ "error": error.to_string() }))
        })
    })
}

impl AdminSession {
    fn answer(&mut self, request: &str) -> Result<Value> {
        // These come by the thousand, and need no database.
        if let Ok(piece) = serde_json::from_str(request) {
            return Ok(json!({ "done": self.transfer.pass(piece)? }));
        }
        let request: Request = serde_json::from_str(request)
            .map_err(|_| anyhow!("the console does not know that request; reload the page"))?;
        let mut store = self.folder.attach()?;
        if request.is_guarded() && !self.is_unlocked(&store)? {
            return Ok(json!({ "needs_pin": true }));
        }
        let changes_data = request.changes_data();
        let done = self.handle_request(request, &mut store);
        if changes_data {
            let _ = self.handles.store.send(Job::Reload);
        }
        Ok(json!({ "done": done? }))
    }

    fn is_unlocked(&mut self, store: &Store) -> Result<bool> {
        let (sealed, now) = (store.preference(Pin::KEY)?, clock::now());
        let given = self.unlocked.take().filter(|(given, at)| *given == sealed && now < *at + UNLOCKED_FOR);
        self.unlocked = given.map(|(given, _)| (given, now));
        Ok(sealed.is_empty() || self.unlocked.is_some())
    }

    fn handle_request(&mut self, request: Request, store: &mut Store) -> Result<Value> {
        Ok(match request {
            Request::Players => progress::players(store)?,
            Request::Leaderboards => progress::leaderboards(store)?,
            Request::Player(name) => progress::of_player(store, &Name::trusted(&name))?,
            Request::Timeline(result) => progress::timeline(store, result)?.into(),
            Request::Add(name) => store.add_players(&[name.parse()?])?.into(),
            Request::Rename(from, to) => store.rename_player(&Name::trusted(&from), &to.parse()?)?.into(),
            Request::Remove(name) => {
                let holding = self.folder.remove_player(store, &Name::trusted(&name))?;
                holding
                    .iter()
                    .map(|file| file.strip_prefix(self.folder.path()).unwrap_or(file).to_string_lossy())
                    .collect()
            }
            Request::Settings => self.settings(store)?,
            Request::Set(key, value) => set(store, &key, &value)?.into(),
            Request::Unlock(guess) => {
                let (sealed, now) = (store.preference(Pin::KEY)?, clock::now());
                self.tries.lock().unwrap_or_else(PoisonError::into_inner).judge(
                    guess.parse()?,
                    &sealed,
                    now,
                )?;
                self.unlocked = Some((sealed, now));
                Value::Null
            }
            Request::Pin(pin) => store.set_pin(pin.map(|pin| pin.parse()).transpose()?)?.into(),
            Request::Export { form, player } => {
                let filter = Filter { player: player.as_deref().map(Name::trusted), game: None };
                self.offer(|file| export::write_file(store, &filter, form, file).map(drop))?
            }
            Request::Replay(result) => {
                let script = store
                    .replay(Some(result))?
                    .ok_or_else(|| anyhow!("that replay is gone; choose a later game"))?;
                self.offer(|file| Ok(file.write_all(script.as_bytes())?))?
            }
            Request::Backup(Some(name)) => self.transfer.offer(self.kept(&name)?)?.into(),
            Request::Backup(None) => {
                let (folder, config) = (self.folder.clone(), self.paths.config.clone());
                self.offer(|file| Ok(folder.back_up(store, config.as_deref(), file).map(drop)?))?
            }
            Request::SendList(length) => self.expect(length, class_list::MOST_BYTES as u64)?,
            Request::SendBackup(length) => self.expect(length, LONGEST_BACKUP)?,
            Request::Import { columns, is_sure } => self.import(store, &columns, is_sure)?,
            Request::Unpack(name) => {
                let file = match name {
                    Some(name) => self.kept(&name)?,
                    None => std::mem::take(&mut self.transfer).received()?,
                };
                let backup = &self.unpacked.insert(self.folder.unpack(file)?).backup;
                json!({ "made_at": backup.made_at, "players": backup.players.len(), "results": backup.results })
            }
            Request::Restore(is_sure) => self.restore(store, is_sure)?.into(),
        })
    }

    fn settings(&self, store: &Store) -> Result<Value> {
        let options = options(store)?.fitted_to(&settings::FIELDS);
        let fields = settings::FIELDS.iter().map(
            |field| json!({ "key": field.key, "label": field.label, "choices": field.choices, "value": options.get(field.key) }),
        );
        let backups = self.folder.backups().into_iter().map(|(file, backup)| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            json!({ "name": name, "made_at": backup.made_at, "players": backup.players.len(), "results": backup.results })
        });
        let has_pin = !store.preference(Pin::KEY)?.is_empty();
        Ok(
            json!({ "dials": fields.collect::<Vec<_>>(), "backups": backups.collect::<Vec<_>>(), "has_pin": has_pin }),
        )
    }

    fn offer(&mut self, write: impl FnOnce(&mut File) -> Result<()>) -> Result<Value> {
        let mut file = Transfer::blank(self.folder.path())?;
        write(&mut file)?;
        Ok(self.transfer.offer(file)?.into())
    }

    fn expect(&mut self, length: u64, most: u64) -> Result<Value> {
        ensure!(
            length <= most,
            "the file is over the limit of {} MiB; check that it is the right one",
            most >> 20
        );
        Ok(self.transfer.expect(self.folder.path(), length)?.into())
    }

    fn kept(&self, name: &str) -> Result<File> {
        let found =
            self.folder.backups().into_iter().find(|(file, _)| file.file_name() == Some(name.as_ref()));
        Ok(File::open(found.ok_or_else(|| anyhow!("that backup is gone; reload the page"))?.0)?)
    }

    fn import(&mut self, store: &mut Store, columns: &[usize], is_sure: bool) -> Result<Value> {
        let mut bytes = Vec::new();
        self.transfer.received()?.take(class_list::MOST_BYTES as u64).read_to_end(&mut bytes)?;
        let Plan { new, notes } = class_list::plan(&text_file::decode(&bytes), columns, &store.players()?)?;
        if is_sure {
            store.add_players(&new)?;
        }
        Ok(json!({ "names": new.iter().map(Name::as_str).collect::<Vec<_>>(), "notes": notes }))
    }

    /// The backup's config is never applied from here: it says who may connect, and where data goes.
    fn restore(&mut self, store: &mut Store, is_sure: bool) -> Result<()> {
        let unpacked = self.unpacked.take().ok_or_else(|| anyhow!("the link dropped part-way; try again"))?;
        if is_sure {
            ensure!(!self.handles.view.borrow().is_busy, "a game is under way; leave it, and try again");
            self.folder.restore(store, self.paths.config.as_deref(), unpacked)?;
        }
        Ok(())
    }
}

fn options(store: &Store) -> Result<Options> {
    Ok(serde_json::from_str(&store.preference(&settings::preference())?).unwrap_or_default())
}

fn set(store: &mut Store, key: &str, value: &str) -> Result<()> {
    let mut options = options(store)?;
    options.set(key, value);
    let is_offered = !value.is_empty() && options.fitted_to(&settings::FIELDS).get(key) == value;
    ensure!(is_offered, "there is no such setting; reload the page");
    Ok(store.prefer(&settings::preference(), &serde_json::to_string(&options)?)?)
}
