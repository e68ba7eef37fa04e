//! What the browser's workbench may ask for. Each request is answered with one JSON object.

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::Wires;
use super::engine::Message;
use crate::cartridge::{self, Cartridge};
use crate::console::Launch;
use crate::games::{self, Debug, Options, Shelf, Slot};
use crate::rack::{self, Rack};

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    List,
    /// With no name, the template.
    Open(Option<String>),
    Check(String),
    Run {
        source: String,
        first: Debug,
    },
    Debug(Debug),
    Save {
        name: String,
        source: String,
        replace: bool,
    },
}

pub(super) fn answer(request: &str, rack: &Rack, wires: &Wires) -> Value {
    let answered =
        serde_json::from_str(request).map_err(Into::into).and_then(|request| obey(request, rack, wires));
    answered.unwrap_or_else(|error| json!({ "error": error.to_string() }))
}

fn obey(request: Request, rack: &Rack, wires: &Wires) -> Result<Value> {
    let names = || rack.shelf().0.iter().map(|slot| slot.name.clone()).collect::<Vec<_>>();
    Ok(match request {
        Request::List => json!({ "shelf": names() }),
        Request::Open(name) => {
            let (name, source) =
                name.map_or(Ok(("my-game".into(), rack::TEMPLATE.into())), |name| rack.fetch_by_name(&name))?;
            json!({ "opened": { "name": rack::name_of(name.as_ref()), "source": source } })
        }
        Request::Check(source) => {
            let cartridge = Cartridge::parse(&source)?;
            json!({ "checked": { "warnings": cartridge::warnings(&source, cartridge.program_line), "names": cartridge.cell_names() } })
        }
        Request::Run { source, first } => {
            let slot = Slot { name: "workbench".into(), cartridge: Ok(Cartridge::parse(&source)?.into()) };
            let (kind, shelf) = (games::find("brainstation")?, Shelf([slot].into()));
            let launch = Launch {
                debug: Some(Debug::Hold),
                ..Launch::new(kind, kind.complete(Options::NONE, &shelf)?, shelf)
            };
            wires.send(Message::Start(launch));
            wires.send(Message::Debug(first));
            json!({})
        }
        Request::Debug(command) => {
            wires.send(Message::Debug(command));
            json!({})
        }
        Request::Save { name, source, replace } => {
            let mut would_replace = false;
            let saved = rack.install(name.trim(), &source, || {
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
