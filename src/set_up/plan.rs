//! Decides what set-up writes. If the power is cut at any step, the next boot's plan ends in the
//! same state: settings are stored first, then each wipe is recorded, then done, then forgotten.

use std::collections::BTreeMap;
use std::path::Path;

use mindcade_core::text::{Text, literal, text};

use super::config::ProvisioningConfig;
use super::reading::ParsedSettings;
use super::record::{Record, Wipe, checksum};
use super::{MAX_BYTES, imager, own_file};
use crate::platform::text_file;

const HOSTNAME: &str = "hostname";
const TIME_ZONE: &str = "time-zone";
const LANGUAGE: &str = "language";
const HOTSPOT: &str = "hotspot";
const USER: &str = "user";
const WIFI: &str = "wifi.json";
const SUPPLICANT: &str = "wpa_supplicant.conf";
const OWN_KEYS: &str = "keys-from-file";
const IMAGER_KEYS: &str = "keys-from-imager";
const RECORD: &str = "set-up.json";
pub const STATE_FILES: [&str; 10] =
    [HOSTNAME, TIME_ZONE, LANGUAGE, HOTSPOT, USER, WIFI, SUPPLICANT, OWN_KEYS, IMAGER_KEYS, RECORD];

/// The contents of a folder's files, by name.
pub type Files = BTreeMap<&'static str, Vec<u8>>;

pub struct SetUpPlan {
    pub steps: Vec<Step>,
    pub mistakes: Vec<Text>,
}

pub enum Step {
    /// Replaces a file of the state folder, in one step.
    Store(&'static str, Vec<u8>),
    /// Writes over a file of the boot partition, in place.
    Overwrite(&'static str, Vec<u8>),
    /// Removes a file of the boot partition.
    Remove(&'static str),
}

/// A file of the boot partition that is to be applied.
struct SettingsFile<'a> {
    name: &'static str,
    reading: ParsedSettings<'a>,
    wipe: Option<Wipe>,
}

pub fn make(boot: &Files, state: &Files, zones: &Path, is_durable: bool) -> SetUpPlan {
    let record = stored_record(state);
    let mut imagers = Vec::new();
    for form in &imager::FORMS {
        let Some(bytes) = as_saved(form.file, boot, &record) else { continue };
        if (form.has_settings)(bytes) && record.applied.get(form.file) != Some(&checksum(bytes)) {
            imagers.push(read_source(form.file, bytes, form.read, zones));
        }
    }
    let own = as_saved(own_file::NAME, boot, &record)
        .map(|bytes| read_source(own_file::NAME, bytes, own_file::read, zones));

    let stored = stored_config(state);
    drop_networks_without_their_keys(&mut imagers, &stored);
    let config = merge(own.as_ref(), &imagers, stored, record.are_files_old);

    let mut writer = Writer { state: state.clone(), steps: Vec::new() };
    if !state.contains_key(RECORD) {
        // This comes before any setting, or the next boot would take those for an older release's.
        writer.store_record(&record);
    }
    writer.store_settings(&config, own.as_ref(), &imagers);
    if is_durable {
        let sources: Vec<_> = imagers.iter().chain(&own).collect();
        writer.wipe_and_record(&sources, boot, record);
    }
    SetUpPlan { steps: writer.steps, mistakes: list_mistakes(own.as_ref(), &imagers, &config) }
}

fn stored_record(state: &Files) -> Record {
    match state.get(RECORD).and_then(|json| serde_json::from_slice(json).ok()) {
        Some(record) => record,
        // Every release has stored this file at its first boot.
        None => Record { are_files_old: state.contains_key(WIFI), ..Record::default() },
    }
}

fn stored_config(state: &Files) -> ProvisioningConfig {
    let line = |name| Some(String::from_utf8_lossy(state.get(name)?).trim().to_owned());
    ProvisioningConfig {
        hostname: line(HOSTNAME),
        time_zone: line(TIME_ZONE),
        language: line(LANGUAGE),
        hotspot: line(HOTSPOT),
        user: line(USER),
        wifi: state.get(WIFI).and_then(|json| serde_json::from_slice(json).ok()).unwrap_or_default(),
    }
}

/// The file as it was before any wipe that did not finish.
fn as_saved<'a>(name: &str, boot: &'a Files, record: &'a Record) -> Option<&'a [u8]> {
    let found = boot.get(name).map(Vec::as_slice);
    match record.wiping.get(name) {
        Some(wipe) if wipe.explains(found) => Some(&wipe.before),
        _ => found,
    }
}

fn read_source<'a>(
    name: &'static str,
    bytes: &[u8],
    read: fn(&str, &mut ParsedSettings),
    zones: &'a Path,
) -> SettingsFile<'a> {
    let mut reading = ParsedSettings::new(zones);
    let content = text_file::decode(bytes);
    if bytes.len() > MAX_BYTES || content.contains('\0') {
        reading.mistakes.push(
            text("set-up-not-text").with("file", literal(name)).with("most", literal(MAX_BYTES / 1024)),
        );
        reading.has_unread = true;
        return SettingsFile { name, reading, wipe: None };
    }
    read(&content, &mut reading);
    reading.finish(name);

    // The script goes because it holds the user's password too, and the previous release would apply it again.
    let then_remove = name == imager::SCRIPT && !reading.has_unread;
    let wiped = if then_remove { Some(String::new()) } else { reading.wiped(&content) };
    let wipe = wiped.map(|text| Wipe { before: bytes.into(), after: encode_over(&text, bytes), then_remove });
    SettingsFile { name, reading, wipe }
}

/// The text with the old file's line endings, and padded so that it covers all of the old file.
fn encode_over(text: &str, old: &[u8]) -> Vec<u8> {
    let line_ending = if old.contains(&b'\r') { "\r\n" } else { "\n" };
    // Any spaces at the end are the padding from an earlier wipe.
    let mut bytes = text.trim_end_matches(' ').replace('\n', line_ending).into_bytes();
    bytes.resize(bytes.len().max(old.len()), b' ');
    bytes
}

/// A file that is edited after its password was wiped must not turn its network into an open one.
fn drop_networks_without_their_keys(imagers: &mut [SettingsFile], stored: &ProvisioningConfig) {
    for SettingsFile { name, reading, .. } in imagers {
        if reading.was_wiped && reading.config.wifi.name != stored.wifi.name {
            reading.config.wifi.name = None;
            reading.mistakes.push(text("set-up-was-wiped").with("file", literal(&name)));
        }
    }
}

/// `mindcade.txt` comes first. Imager's files come before what is stored, unless they are older.
fn merge(
    own: Option<&SettingsFile>,
    imagers: &[SettingsFile],
    stored: ProvisioningConfig,
    are_files_old: bool,
) -> ProvisioningConfig {
    let mut newer = own.map(|own| own.reading.config.clone()).unwrap_or_default();
    let mut older = ProvisioningConfig::default();
    for source in imagers {
        let config = source.reading.config.clone();
        // Every release has removed the script, so one that is there is new.
        if are_files_old && source.name != imager::SCRIPT {
            older = older.over(config);
        } else {
            newer = newer.over(config);
        }
    }
    newer.over(stored).over(older)
}

/// Imager's mistakes come first, because the screen has room for three and they are said only once.
fn list_mistakes(
    own: Option<&SettingsFile>,
    imagers: &[SettingsFile],
    applied: &ProvisioningConfig,
) -> Vec<Text> {
    let mut mistakes = without_repeats(imagers.iter().flat_map(|source| source.reading.mistakes.clone()));
    let overridden =
        without_repeats(imagers.iter().flat_map(|source| source.reading.config.overridden_in(applied)));
    if !overridden.is_empty() {
        mistakes.push(text("imager-overridden").with("settings", Text::joined("list", overridden)));
    }
    if let Some(own) = own {
        mistakes.extend(own.reading.mistakes.clone());
    }
    mistakes
}

fn without_repeats<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// Collects the steps, and leaves out any that would change nothing.
struct Writer {
    /// The state folder as it will be after the steps so far.
    state: Files,
    steps: Vec<Step>,
}

impl Writer {
    fn store_settings(
        &mut self,
        config: &ProvisioningConfig,
        own: Option<&SettingsFile>,
        imagers: &[SettingsFile],
    ) {
        self.store(HOSTNAME, config.hostname.clone());
        self.store(TIME_ZONE, config.time_zone.clone());
        self.store(LANGUAGE, config.language.clone());
        self.store(HOTSPOT, config.hotspot.clone());
        self.store(USER, config.user.clone());
        self.store(WIFI, serde_json::to_string(&config.wifi).ok());
        self.store(SUPPLICANT, config.wifi.supplicant_config());
        // The keys are stored even if there are none, so that a key can be taken away.
        let own = own.filter(|own| !own.reading.has_unread);
        self.store(OWN_KEYS, own.map(|own| own.reading.ssh_keys.join("\n")));
        let keys: Vec<_> = imagers.iter().flat_map(|source| source.reading.ssh_keys.clone()).collect();
        if !keys.is_empty() {
            self.store(IMAGER_KEYS, Some(keys.join("\n")));
        }
    }

    fn wipe_and_record(&mut self, sources: &[&SettingsFile], boot: &Files, mut record: Record) {
        record.wiping.clear();
        for source in sources {
            if let Some(wipe) = &source.wipe {
                record.wiping.insert(source.name.into(), wipe.clone());
            }
        }
        if !record.wiping.is_empty() {
            self.store_record(&record);
        }
        record.applied.retain(|name, _| boot.contains_key(name.as_str()));
        for source in sources {
            let Some(mut left) = boot.get(source.name) else { continue };
            if let Some(wipe) = &source.wipe {
                self.steps.push(Step::Overwrite(source.name, wipe.after.clone()));
                if wipe.then_remove {
                    self.steps.push(Step::Remove(source.name));
                    record.applied.remove(source.name);
                    continue;
                }
                left = &wipe.after;
            }
            if source.name != own_file::NAME {
                record.applied.insert(source.name.into(), checksum(left));
            }
        }
        self.store_record(&Record { applied: record.applied, ..Record::default() });
    }

    fn store_record(&mut self, record: &Record) {
        self.store(RECORD, serde_json::to_string(record).ok());
    }

    fn store(&mut self, name: &'static str, text: Option<String>) {
        let Some(text) = text else { return };
        let bytes = (text + "\n").into_bytes();
        if self.state.get(name) != Some(&bytes) {
            self.state.insert(name, bytes.clone());
            self.steps.push(Step::Store(name, bytes));
        }
    }
}
