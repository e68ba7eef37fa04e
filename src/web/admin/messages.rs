//! The requests and answers, as they are on the wire.

use mindcade_core::games::Choice;
use mindcade_core::text::Text;
use serde::{Deserialize, Serialize};

use super::recordings::{RecordingForm, Wearers};
use super::teaching::{ClassAnswer, ClassFilter, ClassRequest};
use crate::class_list::{Choices, Plan};
use crate::progress::export::ExportForm;
use crate::progress::recordings::KeptRecording;
use crate::progress::{Leaderboard, PlayerProgress, RosterEntry};
use crate::store::Backup;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AdminRequest {
    /// Asks for a text that changes whenever anything stored does.
    Revision,
    /// Gives the token of the browser's own station, if it has one, and asks what it may see.
    Identify(Option<String>),
    /// The browser's time, in Unix seconds, for a console that has none.
    Date(i64),
    Class(ClassRequest),
    /// An empty group is none.
    SetGroup(Vec<String>, String),
    Players,
    Leaderboards,
    Player(String),
    Timeline(i64),
    Add(String),
    /// All of them, or none.
    AddAll(Vec<String>),
    Rename(String, String),
    Remove(String),
    /// All of them, or none.
    RemoveAll(Vec<String>),
    Settings,
    Set(String, String),
    Unlock(String),
    /// `None` removes it.
    Pin(Option<String>),
    Wearers,
    /// Chooses who wears the headset. `None` is a guest.
    Wear(Option<String>),
    Recordings,
    // Each of these offers a file, which is then read.
    Export {
        form: ExportForm,
        player: Option<String>,
        #[cfg_attr(test, ts(optional))]
        class: Option<ClassFilter>,
    },
    Replay(i64),
    /// Its player, and its name.
    Recording(String, String, RecordingForm),
    /// A kept backup by its name, or else a new one.
    Backup(Option<String>),
    /// The next piece of the file on offer.
    Read,
    // Each of these announces a file's length, and the file is then written.
    SendList(u64),
    SendBackup(u64),
    /// The next piece of the file that was announced, in Base64.
    Write(String),
    /// Reads the class list that was sent.
    Import {
        #[serde(flatten)]
        choices: Choices,
        is_sure: bool,
    },
    /// Checks a kept backup by its name, or else the one that was sent.
    Unpack(Option<String>),
    /// Restores what was unpacked, or with `false` nothing after all.
    Restore(bool),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AdminMessage {
    Ready(bool),
    Answer(AdminAnswer),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AdminAnswer {
    Done(AdminResult),
    Error(String),
    NeedsPin(bool),
}

/// An answer, whose variant follows from the request.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum AdminResult {
    Nothing,
    Revision(String),
    Access(Access),
    Class(ClassAnswer),
    Players(Vec<RosterEntry>),
    Leaderboards(Vec<Leaderboard>),
    Player(PlayerProgress),
    Timeline(Vec<u64>),
    /// The backups that still hold a deleted player.
    Backups(Vec<String>),
    Settings(SettingsSummary),
    /// The length of the file on offer.
    Length(u64),
    /// A piece of a download in Base64, which is empty at the end.
    Piece(String),
    Import(Box<ImportPlan>),
    Wearers(Wearers),
    Recordings(Vec<KeptRecording>),
    Backup(BackupSummary),
}

/// What a browser may see without giving the PIN.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Access {
    /// Whose its own station is.
    pub player: Option<String>,
    pub sees_everybody: bool,
    pub has_pin: bool,
    pub are_leaderboards_shown: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettingsSummary {
    #[serde(rename = "dials")]
    pub fields: Vec<SettingField>,
    pub backups: Vec<KeptBackup>,
    pub has_pin: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettingField {
    pub key: &'static str,
    /// In English, beside the message that a page translates.
    pub label: String,
    pub label_text: Text,
    pub choices: Vec<SettingChoice>,
    pub value: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettingChoice {
    value: String,
    label: String,
    label_text: Text,
    hint: String,
    hint_text: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptBackup {
    pub name: String,
    #[serde(flatten)]
    pub summary: BackupSummary,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BackupSummary {
    made_at: String,
    players: usize,
    results: i64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportPlan {
    pub names: Vec<String>,
    pub notes: Vec<String>,
    #[serde(flatten)]
    pub plan: Plan,
}

impl AdminRequest {
    /// Every change, and every file that goes in or out, is guarded. Results have a rule of their own.
    pub fn needs_pin(&self) -> bool {
        use AdminRequest::*;
        match self {
            Revision | Players | Leaderboards | Player(_) | Timeline(_) | Settings => false,
            Unlock(_) | Identify(_) | Date(_) => false,
            // As the console's own menus let anybody.
            Wearers | Wear(_) => false,
            Recordings | Recording(..) => true,
            Class(_) | SetGroup(..) => true,
            // These only go on with, or give up, what a guarded request began.
            Read | Write(_) | Restore(false) => false,
            Add(_) | AddAll(_) | Rename(..) | Remove(_) | RemoveAll(_) | Set(..) | Pin(_) | Restore(true) => {
                true
            }
            Export { .. }
            | Replay(_)
            | Backup(_)
            | SendList(_)
            | SendBackup(_)
            | Import { .. }
            | Unpack(_) => true,
        }
    }
}

impl From<&Backup> for BackupSummary {
    fn from(backup: &Backup) -> Self {
        Self { made_at: backup.made_at.clone(), players: backup.players.len(), results: backup.results }
    }
}

impl From<&Choice> for SettingChoice {
    fn from(Choice { value, label, hint }: &Choice) -> Self {
        Self {
            value: value.clone(),
            label: label.in_english(),
            label_text: label.clone(),
            hint: hint.in_english(),
            hint_text: hint.clone(),
        }
    }
}
