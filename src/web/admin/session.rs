//! One browser's handlers. They read through a connection that cannot write, and ask the store's
//! thread for every change. Any of them may block.

use std::fs::File;
use std::io::{Read, Write};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use mindcade_core::console::{Input, settings};
use mindcade_core::games::Options;
use mindcade_core::records::{Name, Pin, PinTries};
use mindcade_core::time::Moment;

use super::messages::{
    Access, AdminAnswer, AdminRequest, AdminResult, ImportPlan, KeptBackup, SettingField, SettingsSummary,
};
use super::pin_limits::PinLimits;
use super::transfer::Transfer;
use super::{recordings, teaching};
use crate::class_list::{self, Choices, Plan};
use crate::progress::{self, export};
use crate::script::replay::CheckedReplay;
use crate::store::{DataDir, DateSource, Filter, PlayerEdit, Store, Unpacked};
use crate::web::services::Services;

/// A browser left unattended asks for the PIN again after this long.
const UNLOCKED_FOR: Duration = Duration::from_secs(300);
const LONGEST_BACKUP: u64 = 2 << 30;

pub struct AdminSession {
    services: Services,
    folder: DataDir,
    address: IpAddr,
    pin_limits: Arc<Mutex<PinLimits>>,
    /// A tab that has known the PIN has tries of its own, which others behind its address cannot use up.
    own_tries: Option<PinTries>,
    /// The PIN that was given, sealed, and when it was last of use.
    unlocked: Option<(String, Moment)>,
    /// The token of the browser's own station.
    station: Option<String>,
    transfer: Transfer,
    unpacked: Option<Unpacked>,
}

impl AdminSession {
    pub fn new(services: Services, pin_limits: Arc<Mutex<PinLimits>>, address: IpAddr) -> Self {
        Self {
            folder: DataDir::new(&services.store.paths().data),
            services,
            address,
            pin_limits,
            own_tries: None,
            unlocked: None,
            station: None,
            transfer: Transfer::default(),
            unpacked: None,
        }
    }

    pub fn answer(&mut self, request: AdminRequest, now: Moment) -> AdminAnswer {
        self.try_answer(request, now).unwrap_or_else(|error| AdminAnswer::Error(error.to_string()))
    }

    fn try_answer(&mut self, request: AdminRequest, now: Moment) -> Result<AdminAnswer> {
        if (request.needs_pin() || self.is_private(&request)?) && !self.is_unlocked(now)? {
            return Ok(AdminAnswer::NeedsPin(true));
        }
        Ok(AdminAnswer::Done(self.handle_request(request, now)?))
    }

    fn handle_request(&mut self, request: AdminRequest, now: Moment) -> Result<AdminResult> {
        use AdminRequest::*;
        let store = &self.services.store;
        match request {
            Players => return Ok(AdminResult::Players(progress::roster(&self.reader()?)?)),
            Leaderboards => return Ok(AdminResult::Leaderboards(progress::leaderboards(&self.reader()?)?)),
            Player(name) => {
                return Ok(AdminResult::Player(progress::of_player(
                    &self.reader()?,
                    &Name::trusted(&name),
                    None,
                )?));
            }
            Timeline(result) => {
                return Ok(AdminResult::Timeline(progress::timeline(&self.reader()?, result)?));
            }
            Identify(station) => {
                self.station = station;
                return self.access(now).map(AdminResult::Access);
            }
            Class(request) => {
                return teaching::answer(request, &self.services, &self.reader()?, self.address)
                    .map(AdminResult::Class);
            }
            Date(unix_seconds) => {
                let is_teacher = self.unlocked.is_some();
                store.offer_date(
                    unix_seconds,
                    if is_teacher { DateSource::Teacher } else { DateSource::Browser },
                );
            }
            SetGroup(names, group) => {
                store.set_group(names.iter().map(|name| Name::trusted(name).into()).collect(), group)?
            }
            Settings => return self.settings().map(AdminResult::Settings),
            Revision => return Ok(AdminResult::Revision(self.reader()?.revision()?.to_string())),
            Remove(name) => return self.remove_players(&[name]).map(AdminResult::Backups),
            RemoveAll(names) => return self.remove_players(&names).map(AdminResult::Backups),
            Export { form, player, class } => {
                let class = class.map(|class| class.parse()).transpose()?.unwrap_or_default();
                return self
                    .offer_export(form, &Filter { player: player.as_deref().map(Name::trusted), ..class })
                    .map(AdminResult::Length);
            }
            Wearers => {
                let wearer = self.services.room.snapshot.borrow().activity.wearer;
                return recordings::wearers(&self.reader()?, wearer).map(AdminResult::Wearers);
            }
            Wear(name) => self.wear(name.as_deref())?,
            Recordings => {
                return progress::recordings::list(&self.reader()?, &self.folder)
                    .map_err(Into::into)
                    .map(AdminResult::Recordings);
            }
            Recording(player, name, form) => {
                let file = recordings::open(&self.reader()?, &self.folder, &player, &name, form)?;
                return self.transfer.offer(file).map(AdminResult::Length);
            }
            Replay(result) => return self.offer_replay(result).map(AdminResult::Length),
            Backup(name) => return self.offer_backup(name.as_deref()).map(AdminResult::Length),
            Read => return self.transfer.read().map(AdminResult::Piece),
            Import { choices, is_sure } => {
                return Ok(AdminResult::Import(self.import(&choices, is_sure)?.into()));
            }
            Unpack(name) => return Ok(AdminResult::Backup((&self.unpack(name.as_deref())?.backup).into())),
            Add(name) => store.add_players(vec![name.parse()?])?,
            AddAll(names) => {
                store.add_players(names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?)?
            }
            Rename(from, to) => store.edit_player(
                Name::trusted(&from).into(),
                PlayerEdit { name: Some(to.parse()?), ..PlayerEdit::default() },
            )?,
            Pin(pin) => self.set_pin(pin.as_deref())?,
            Set(key, value) => self.set(key, value)?,
            Unlock(guess) => self.unlock(&guess, now)?,
            SendList(length) => self.expect(length, class_list::MOST_BYTES as u64)?,
            SendBackup(length) => self.expect(length, LONGEST_BACKUP)?,
            Write(piece) => self.transfer.write(&piece)?,
            Restore(is_sure) => self.restore(is_sure)?,
        }
        Ok(AdminResult::Nothing)
    }

    /// Opened for each request, so that it follows a database that has been recovered.
    fn reader(&self) -> Result<Store> {
        Ok(self.folder.open_reader()?)
    }

    fn wear(&self, name: Option<&str>) -> Result<()> {
        let is_in_game = self.services.room.snapshot.borrow().activity.game.is_some();
        ensure!(!is_in_game, "a game is under way; leave it, and try again");
        let name = name
            .map(|name| Ok::<_, anyhow::Error>(self.reader()?.player(&Name::trusted(name))?))
            .transpose()?;
        self.services.room.post(Input::Seat(name.unwrap_or_else(Name::guest)));
        Ok(())
    }

    fn own_player(&self) -> Option<Name> {
        self.services.classroom.player_of(self.station.clone()?)
    }

    fn access(&mut self, now: Moment) -> Result<Access> {
        let reader = self.reader()?;
        let (sealed, leaderboards) =
            (reader.preference(Pin::KEY)?, reader.preference(Pin::LEADERBOARDS_KEY)?);
        Ok(Access {
            player: self.own_player().map(|name| name.to_string()),
            sees_everybody: !Pin::hides_results(&sealed, &leaderboards) || self.is_unlocked(now)?,
            has_pin: !sealed.is_empty(),
            are_leaderboards_shown: !leaderboards.is_empty(),
        })
    }

    /// Whether the request is for results that are hidden from this browser until it gives the PIN.
    fn is_private(&self, request: &AdminRequest) -> Result<bool> {
        let whose = match request {
            AdminRequest::Players | AdminRequest::Leaderboards => None,
            AdminRequest::Player(name) => Some(Name::trusted(name)),
            AdminRequest::Timeline(result) => {
                self.reader()?.scores([*result])?.pop().map(|score| Name::trusted(&score.player))
            }
            _ => return Ok(false),
        };
        let reader = self.reader()?;
        let is_hidden =
            Pin::hides_results(&reader.preference(Pin::KEY)?, &reader.preference(Pin::LEADERBOARDS_KEY)?);
        Ok(is_hidden && (whose.is_none() || whose != self.own_player()))
    }

    /// Each use keeps it unlocked for longer. Changing the PIN locks it.
    fn is_unlocked(&mut self, now: Moment) -> Result<bool> {
        let sealed = self.reader()?.preference(Pin::KEY)?;
        let given = self.unlocked.take().filter(|(given, at)| *given == sealed && now < *at + UNLOCKED_FOR);
        self.unlocked = given.map(|(given, _)| (given, now));
        Ok(sealed.is_empty() || self.unlocked.is_some())
    }

    fn unlock(&mut self, guess: &str, now: Moment) -> Result<()> {
        let sealed = self.reader()?.preference(Pin::KEY)?;
        let guess = guess.parse()?;
        match &mut self.own_tries {
            Some(tries) => tries.check(guess, &sealed, now)?,
            None => {
                let mut limits = self.pin_limits.lock().unwrap_or_else(PoisonError::into_inner);
                limits.check(guess, &sealed, self.address, now)?;
            }
        }
        self.own_tries.get_or_insert_default();
        self.unlocked = Some((sealed, now));
        Ok(())
    }

    fn set_pin(&mut self, pin: Option<&str>) -> Result<()> {
        self.services.store.set_pin(pin.map(str::parse).transpose()?)?;
        self.own_tries = pin.map(|_| PinTries::default());
        Ok(())
    }

    fn remove_players(&self, names: &[String]) -> Result<Vec<String>> {
        let players = names.iter().map(|name| Name::trusted(name).into()).collect();
        let holding = self.services.store.remove_players(players)?;
        let within_folder = holding.iter().map(|file| file.strip_prefix(self.folder.path()).unwrap_or(file));
        Ok(within_folder.map(|file| file.to_string_lossy().into()).collect())
    }

    fn settings(&self) -> Result<SettingsSummary> {
        let reader = self.reader()?;
        let options =
            parse_options(&reader.preference(&settings::preference())?).fitted_to(&settings::FIELDS);
        let fields = settings::FIELDS.iter().map(|field| SettingField {
            key: field.key,
            label: field.label.in_english(),
            label_text: field.label.clone(),
            choices: field.choices.iter().map(Into::into).collect(),
            value: options.get(field.key).into(),
        });
        let backups = self.folder.backups().into_iter().map(|(file, backup)| KeptBackup {
            name: file.file_name().unwrap_or_default().to_string_lossy().into(),
            summary: (&backup).into(),
        });
        let has_pin = !reader.preference(Pin::KEY)?.is_empty();
        Ok(SettingsSummary { fields: fields.collect(), backups: backups.collect(), has_pin })
    }

    fn set(&self, key: String, value: String) -> Result<()> {
        let field = settings::FIELDS.iter().find(|field| field.key == key);
        let is_offered = field.is_some_and(|field| field.choices.iter().any(|choice| choice.value == value));
        ensure!(is_offered, "there is no such setting; reload the page");
        Ok(self.services.store.update_preference(settings::preference(), move |json| {
            let mut options = parse_options(json);
            options.set(&key, &value);
            serde_json::to_string(&options).unwrap_or_default()
        })?)
    }

    fn offer_export(&mut self, form: export::ExportForm, filter: &Filter) -> Result<u64> {
        let mut file = Transfer::blank(&self.folder, self.reader()?.bytes()?)?;
        export::write_file(&self.reader()?, filter, form, &mut file)?;
        self.transfer.offer(file)
    }

    fn offer_replay(&mut self, result: i64) -> Result<u64> {
        let replay = CheckedReplay::load(&self.reader()?, &self.folder, Some(result))?;
        let script = replay.context("that replay is gone; choose a later game")?.script;
        let mut file = Transfer::blank(&self.folder, self.reader()?.bytes()?)?;
        file.write_all(script.as_bytes())?;
        self.transfer.offer(file)
    }

    fn offer_backup(&mut self, kept: Option<&str>) -> Result<u64> {
        if let Some(name) = kept {
            return self.transfer.offer(self.open_kept(name)?);
        }
        let mut file = Transfer::blank(&self.folder, self.reader()?.bytes()?)?;
        self.folder.back_up(
            &self.reader()?,
            self.services.store.paths().config.as_deref(),
            &std::env::temp_dir(),
            &mut file,
        )?;
        self.transfer.offer(file)
    }

    fn expect(&mut self, length: u64, most: u64) -> Result<()> {
        ensure!(
            length <= most,
            "the file is over the limit of {} MiB; check that it is the right one",
            most >> 20
        );
        self.transfer.expect(&self.folder, length)
    }

    fn open_kept(&self, name: &str) -> Result<File> {
        let found =
            self.folder.backups().into_iter().find(|(file, _)| file.file_name() == Some(name.as_ref()));
        Ok(File::open(found.context("that backup is gone; reload the page")?.0)?)
    }

    /// A list with nobody in it is still shown, so that other columns can be chosen.
    fn import(&mut self, choices: &Choices, is_sure: bool) -> Result<ImportPlan> {
        let mut bytes = Vec::new();
        self.transfer.received()?.take(class_list::MOST_BYTES as u64).read_to_end(&mut bytes)?;
        let plan = Plan::read(&bytes, choices, &self.reader()?.pupils()?)?;
        if is_sure {
            let (rows, expected) = plan.rows()?;
            self.services.store.import(rows, expected)?;
        }
        let added = plan.entries.iter().filter(|entry| entry.status.is_added());
        let names = added.map(|entry| entry.text.clone()).collect();
        Ok(ImportPlan { names, notes: plan.notes(), plan })
    }

    fn unpack(&mut self, kept: Option<&str>) -> Result<&Unpacked> {
        let file = match kept {
            Some(name) => self.open_kept(name)?,
            None => std::mem::take(&mut self.transfer).received()?,
        };
        Ok(self.unpacked.insert(self.folder.unpack(file)?))
    }

    /// The backup's config is never applied from here: it says who may connect, and where data goes.
    fn restore(&mut self, is_sure: bool) -> Result<()> {
        let unpacked = self.unpacked.take().context("the link dropped part-way; try again")?;
        if is_sure {
            let is_busy =
                self.services.room.snapshot.borrow().activity.is_busy || self.services.classroom.is_busy();
            ensure!(!is_busy, "a game is under way; leave it, and try again");
            unpacked.drop_config();
            self.services.store.restore(unpacked)?;
        }
        Ok(())
    }
}

fn parse_options(json: &str) -> Options {
    serde_json::from_str(json).unwrap_or_default()
}
