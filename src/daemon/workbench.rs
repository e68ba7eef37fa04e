//! What the browser's workbench may ask for. Each request is answered with one JSON object.

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::Handles;
use super::engine::Message;
use crate::cartridge::{self, Cartridge};
use crate::console::Launch;
use crate::games::{self, Catalog, CatalogEntry, DebugCommand, Options};
use crate::store::cartridge_dir;
use crate::store::cartridge_dir::CartridgeDir;

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    List,
    /// With no name, the template.
    Open(Option<String>),
    Check(String),
    Run {
        source: String,
        first: DebugCommand,
    },
    Debug(DebugCommand),
    Save {
        name: String,
        source: String,
        replace: bool,
    },
}

pub(super) fn answer(request: &str, cartridge_dir: &CartridgeDir, handles: &Handles) -> Value {
    let answered = serde_json::from_str(request)
        .map_err(Into::into)
        .and_then(|request| handle_request(request, cartridge_dir, handles));
    answered.unwrap_or_else(|error| json!({ "error": error.to_string() }))
}

fn handle_request(request: Request, cartridge_dir: &CartridgeDir, handles: &Handles) -> Result<Value> {
    let names = || cartridge_dir.catalog().0.iter().map(|entry| entry.name.clone()).collect::<Vec<_>>();
    Ok(match request {
        Request::List => json!({ "shelf": names() }),
        Request::Open(name) => {
            let (name, source) = name
                .map_or(Ok(("my-game".into(), cartridge_dir::TEMPLATE.into())), |name| {
                    cartridge_dir.fetch_by_name(&name)
                })?;
            json!({ "opened": { "name": cartridge_dir::name_of(name.as_ref()), "source": source } })
        }
        Request::Check(source) => {
            let cartridge = Cartridge::parse(&source)?;
            json!({ "checked": { "warnings": cartridge::warnings(&source, cartridge.program_line), "names": cartridge.cell_names() } })
        }
        Request::Run { source, first } => {
            let entry =
                CatalogEntry { name: "workbench".into(), cartridge: Ok(Cartridge::parse(&source)?.into()) };
            let (game_type, catalog) = (games::find("brainstation")?, Catalog([entry].into()));
            let launch = Launch {
                debug: Some(DebugCommand::Hold),
                ..Launch::new(game_type, game_type.complete(Options::NONE, &catalog)?, catalog)
            };
            handles.send(Message::Start(launch));
            handles.send(Message::Debug(first));
            json!({})
        }
        Request::Debug(command) => {
            handles.send(Message::Debug(command));
            json!({})
        }
        Request::Save { name, source, replace } => {
            let mut would_replace = false;
            let saved = cartridge_dir.install(name.trim(), &source, || {
                would_replace = !replace;
                if replace { Ok(()) } else { bail!("not replaced") }
            });
            if would_replace {
                json!({ "exists": name })
            } else {
                json!({ "saved": saved?, "shelf": names() })
            }
        }
    })
}
