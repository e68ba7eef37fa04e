//! A script's command as plain data, which can cross a socket.

use std::time::Duration;

use anyhow::Result;
use mindcade_core::console::{LightName, ScriptCommand};
use mindcade_core::controls::Button;
use mindcade_core::stage::{Hertz, Rgb};
use serde::{Deserialize, Serialize};

use crate::script::launch::launch;
use crate::store::DataDir;
use crate::store::cartridge_dir::CartridgeDir;
use mindcade_core::games::{Catalog, Options};

/// Long enough to be heard as a note, and short enough to be a beep.
const DEFAULT_TONE: Duration = Duration::from_millis(200);
/// Long enough for somebody in the next room to come and read it.
const DEFAULT_MESSAGE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Start {
        game: String,
        /// The options and players, as `sim`'s `start` takes them.
        pairs: Vec<(String, String)>,
        /// The name and the text of a cartridge that is not installed. The daemon opens no path that it is given.
        cartridge_file: Option<(String, String)>,
    },
    /// Starts the Lua cartridge of this name and text for a guest, in place of its last version.
    Reload {
        name: String,
        source: String,
    },
    /// Fetches what that cartridge has printed since this was last asked.
    FetchPrinted,
    Press(Button),
    /// With no length, the light stays on until a game starts. [`Rgb::OFF`] gives it back to the console.
    Light {
        name: LightName,
        colour: Rgb,
        length: Option<Duration>,
    },
    Tone {
        pitch: Hertz,
        length: Option<Duration>,
    },
    Say {
        words: String,
        length: Option<Duration>,
    },
}

impl Command {
    /// Finds what the command names, and fills in its defaults. It may read the cartridges' files.
    pub(super) fn resolve(self, folder: &DataDir) -> Result<ScriptCommand> {
        Ok(match self {
            Self::Start { game, pairs, cartridge_file } => {
                let installed = CartridgeDir::new(Some(folder.path()));
                let fetch = |wanted: &str, kind| match &cartridge_file {
                    Some(file) => Ok(file.clone()),
                    None => installed.fetch_by_name(wanted, kind),
                };
                let launch = Box::new(launch(&game, &pairs, installed.catalog(), fetch)?);
                ScriptCommand::Start { launch, brings_cartridge: cartridge_file.is_some() }
            }
            Self::Reload { name, source } => {
                let pairs = [(Options::CARTRIDGE.into(), name.clone())];
                let fetch = |_: &str, _| Ok((name.clone(), source.clone()));
                ScriptCommand::Reload(launch("arcade", &pairs, Catalog::default(), fetch)?.into())
            }
            Self::FetchPrinted => ScriptCommand::FetchPrinted,
            Self::Press(button) => ScriptCommand::Press(button),
            Self::Light { name, colour, length } => ScriptCommand::Light { name, colour, length },
            Self::Tone { pitch, length } => {
                ScriptCommand::Tone { pitch, length: length.unwrap_or(DEFAULT_TONE) }
            }
            Self::Say { words, length } => {
                ScriptCommand::Say { words, length: length.unwrap_or(DEFAULT_MESSAGE) }
            }
        })
    }
}
