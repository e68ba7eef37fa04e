//! `/workbench`: editing, running and stepping a cartridge. Its messages are as large as one, and few.

use anyhow::{Context, Result};
use mindcade_core::cartridge::Cartridge;
use mindcade_core::console::{Input, Launch};
use mindcade_core::games::{Catalog, CatalogEntry, DebugCommand, Options, Probe};
use mindcade_core::{cartridge, games};
use serde::{Deserialize, Serialize};

use super::services::Services;
use super::socket::{BETWEEN_REQUESTS, Disconnect, Socket, SocketEvent};
use crate::store::cartridge_dir::{self, CartridgeDir};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum WorkbenchRequest {
    List,
    /// Opens the named cartridge, or else the template.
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

/// Each request gets one of these.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum WorkbenchMessage {
    Ready {
        ready: bool,
    },
    /// Comes unasked, whenever it changes.
    Probe {
        probe: Option<Box<Probe>>,
    },
    Listed {
        shelf: Vec<String>,
    },
    Opened {
        opened: OpenedCartridge,
    },
    Checked {
        checked: CheckedCartridge,
    },
    /// Saving would replace the cartridge of this name.
    Exists {
        exists: String,
    },
    Saved {
        saved: String,
        shelf: Vec<String>,
    },
    Failed {
        error: String,
    },
    #[cfg_attr(test, ts(skip))]
    Done {},
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenedCartridge {
    name: String,
    source: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedCartridge {
    warnings: Vec<String>,
    /// Each cell's.
    names: Vec<String>,
}

pub async fn serve(mut socket: Socket, services: Services) -> Result<(), Disconnect> {
    socket.send(&WorkbenchMessage::Ready { ready: true }).await?;
    let mut snapshot = services.snapshot.clone();
    let mut probe = None;
    snapshot.mark_changed();
    loop {
        tokio::select! {
            event = socket.next() => match event? {
                SocketEvent::Text(request) => {
                    let services = services.clone();
                    socket.send(&tokio::task::spawn_blocking(move || answer(&request, &services)).await?).await?;
                    tokio::time::sleep(BETWEEN_REQUESTS).await;
                }
                SocketEvent::Heartbeat => socket.send_heartbeat().await?,
            },
            changed = snapshot.changed() => {
                changed?;
                let latest = snapshot.borrow_and_update().probe.clone();
                if latest != probe {
                    probe.clone_from(&latest);
                    socket.send(&WorkbenchMessage::Probe { probe: latest }).await?;
                }
            }
        }
    }
}

/// May wait for the disk.
fn answer(request: &str, services: &Services) -> WorkbenchMessage {
    let request =
        serde_json::from_str(request).context("the console does not know that request; reload the page");
    let handled = request.and_then(|request| handle_request(request, services));
    handled.unwrap_or_else(|error| WorkbenchMessage::Failed { error: error.to_string() })
}

fn handle_request(request: WorkbenchRequest, services: &Services) -> Result<WorkbenchMessage> {
    let cartridges = CartridgeDir::new(Some(&services.store.paths().data));
    let names = || cartridges.catalog().0.iter().map(|entry| entry.name.clone()).collect();
    Ok(match request {
        WorkbenchRequest::List => WorkbenchMessage::Listed { shelf: names() },
        WorkbenchRequest::Open(name) => {
            let (name, source) = match name {
                Some(name) => cartridges.fetch_by_name(&name)?,
                None => ("my-game".into(), cartridge::TEMPLATE.into()),
            };
            WorkbenchMessage::Opened {
                opened: OpenedCartridge { name: cartridge_dir::name_of(name.as_ref()), source },
            }
        }
        WorkbenchRequest::Check(source) => {
            let cartridge = Cartridge::parse(&source)?;
            let warnings = cartridge::warnings(&source, cartridge.program_line);
            WorkbenchMessage::Checked {
                checked: CheckedCartridge { warnings, names: cartridge.cell_names() },
            }
        }
        WorkbenchRequest::Run { source, first } => {
            (services.send_input)(Input::Start(held_launch(&source)?.into()));
            (services.send_input)(Input::Debug(first));
            WorkbenchMessage::Done {}
        }
        WorkbenchRequest::Debug(command) => {
            (services.send_input)(Input::Debug(command));
            WorkbenchMessage::Done {}
        }
        WorkbenchRequest::Save { name, source, replace } => {
            match services.store.install_cartridge(name.trim().into(), source, replace)? {
                Some(saved) => WorkbenchMessage::Saved { saved, shelf: names() },
                None => WorkbenchMessage::Exists { exists: name },
            }
        }
    })
}

/// Starts the cartridge under the debugger, before its first instruction.
fn held_launch(source: &str) -> Result<Launch> {
    let entry = CatalogEntry { name: "workbench".into(), cartridge: Ok(Cartridge::parse(source)?.into()) };
    let catalog = Catalog([entry].into());
    let player = games::cartridge_player().context("no game here plays cartridges; update Mindcade")?;
    let options = player.complete(Options::NONE, &catalog)?;
    Ok(Launch { debug: Some(DebugCommand::Hold), ..Launch::new(player, options, catalog) })
}
