//! `/workbench`: editing, running and stepping a cartridge. Its messages are as large as one, and few.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use mindcade_core::access::Action;
use mindcade_core::cartridge;
use mindcade_core::cartridge::Cartridge;
use mindcade_core::console::{Input, Launch};
use mindcade_core::games::{Catalog, CatalogEntry, DebugCommand, Options, Probe};
use mindcade_core::text::{Text, text};
use serde::{Deserialize, Serialize};

use super::api::{ApiFailure, Need};
use super::services::Services;
use super::socket::{BETWEEN_REQUESTS, Disconnect, Socket, SocketEvent};
use super::visitor::Visitor;
use crate::classroom::StationLease;
use crate::console_handle::{ConsoleHandle, ConsoleSnapshot};
use crate::games::registry;
use crate::platform::clock;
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
        /// Whether the run may end what somebody else is doing.
        #[serde(default)]
        is_sure: bool,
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
        /// What each sprite is until a cartridge draws it: rows, with spaces between.
        sprites: Vec<&'static str>,
    },
    /// A probe comes unasked, whenever it changes, and only to the workbench that ran the cartridge.
    Probe {
        probe: Option<Box<Probe>>,
    },
    Listed {
        cartridges: Vec<String>,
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
        cartridges: Vec<String>,
    },
    Failed {
        error: Text,
        needs: Option<Need>,
    },
    /// Running would end this, which is somebody else's.
    Busy {
        busy: Text,
    },
    Done {
        done: bool,
    },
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
    warnings: Vec<Text>,
    /// The name of each cell.
    names: Vec<String>,
}

/// Where one workbench runs its cartridges, and the number that it goes by there.
struct Target {
    console: ConsoleHandle,
    /// The lease is present at an own console.
    lease: Option<StationLease>,
    visitor: Visitor,
    debugger: u64,
}

impl Target {
    fn is_room(&self) -> bool {
        self.lease.is_none()
    }

    fn send(&self, inputs: Vec<Input>) {
        match &self.lease {
            Some(lease) => lease.send_in_turn(inputs),
            None => {
                for input in inputs {
                    self.console.post(input);
                }
            }
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        self.console.post(Input::DebuggerGone(self.debugger));
    }
}

/// Runs cartridges on the lease's own console, or else on the room's.
pub async fn serve(
    mut socket: Socket,
    services: Services,
    lease: Option<StationLease>,
    visitor: Visitor,
) -> Result<(), Disconnect> {
    static DEBUGGERS: AtomicU64 = AtomicU64::new(0);
    let debugger = DEBUGGERS.fetch_add(1, Ordering::Relaxed);
    socket.send(&WorkbenchMessage::Ready { ready: true, sprites: cartridge::DEFAULT_SPRITES.into() }).await?;
    let console = lease.as_ref().map_or(&services.room, |lease| &lease.console).clone();
    let mut snapshot = console.snapshot.clone();
    let target = Arc::new(Target { console, lease, visitor, debugger });
    let mut probe = None;
    snapshot.mark_changed();
    loop {
        tokio::select! {
            event = socket.next() => match event? {
                SocketEvent::Text(request) => {
                    let services = services.clone();
                    let target = target.clone();
                    let work = move || answer(&request, &services, &target);
                    socket.send(&tokio::task::spawn_blocking(work).await?).await?;
                    tokio::time::sleep(BETWEEN_REQUESTS).await;
                }
                SocketEvent::Heartbeat => socket.send_heartbeat().await?,
            },
            changed = snapshot.changed() => {
                changed?;
                let latest = own_probe(&snapshot.borrow_and_update(), debugger).cloned().map(Box::new);
                if latest != probe {
                    probe.clone_from(&latest);
                    socket.send(&WorkbenchMessage::Probe { probe: latest }).await?;
                }
            }
        }
    }
}

/// Answers one request, and may wait for the disk.
fn answer(request: &str, services: &Services, target: &Target) -> WorkbenchMessage {
    let request = serde_json::from_str(request).map_err(|_| text("bench-unknown-request").into());
    let handled = request.and_then(|request| handle_request(request, services, target));
    handled.unwrap_or_else(|ApiFailure { text, needs, .. }| WorkbenchMessage::Failed { error: text, needs })
}

fn action(request: &WorkbenchRequest, target: &Target) -> Action {
    match request {
        WorkbenchRequest::Save { .. } => Action::InstallCartridge,
        WorkbenchRequest::Run { .. } | WorkbenchRequest::Debug(_) if target.is_room() => {
            Action::InstallCartridge
        }
        WorkbenchRequest::Run { .. }
        | WorkbenchRequest::Debug(_)
        | WorkbenchRequest::List
        | WorkbenchRequest::Open(_)
        | WorkbenchRequest::Check(_) => Action::Play,
    }
}

fn handle_request(
    request: WorkbenchRequest,
    services: &Services,
    target: &Target,
) -> Result<WorkbenchMessage, ApiFailure> {
    let action = action(&request, target);
    // Most requests come with every keystroke, and need no look at the database.
    if action != Action::Play {
        target.visitor.access(services, services.folder().open_reader().ok().as_ref())?.check(action)?;
        services.sessions.prolong(target.visitor.device.id, clock::now());
    }
    let debugger = target.debugger;
    let cartridges = CartridgeDir::new(Some(&services.store.paths().data));
    let names = || cartridges.catalog().0.iter().map(|entry| entry.name.clone()).collect();
    Ok(match request {
        WorkbenchRequest::List => WorkbenchMessage::Listed { cartridges: names() },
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
            let cartridge = Cartridge::parse(&source).map_err(|error| error.text())?;
            let warnings = cartridge::warnings(&source, cartridge.program_line);
            WorkbenchMessage::Checked {
                checked: CheckedCartridge { warnings, names: cartridge.cell_names() },
            }
        }
        WorkbenchRequest::Run { source, first, is_sure } => {
            let launch = launch(&source, debugger)?;
            if !is_sure && let Some(busy) = others_activity(services, target) {
                return Ok(WorkbenchMessage::Busy { busy });
            }
            target.send(vec![Input::Start(launch.into()), Input::Debug { debugger, command: first }]);
            WorkbenchMessage::Done { done: true }
        }
        WorkbenchRequest::Debug(command) => {
            target.send(vec![Input::Debug { debugger, command }]);
            WorkbenchMessage::Done { done: true }
        }
        WorkbenchRequest::Save { name, source, replace } => {
            match services.store.install_cartridge(name.trim().into(), source, replace)? {
                Some(saved) => WorkbenchMessage::Saved { saved, cartridges: names() },
                None => {
                    WorkbenchMessage::Exists { exists: cartridge_dir::without_extensions(name.trim()).into() }
                }
            }
        }
    })
}

fn own_probe(snapshot: &ConsoleSnapshot, debugger: u64) -> Option<&Probe> {
    snapshot.probe.as_deref().filter(|probe| probe.debugger == debugger)
}

/// What starting a game would put an end to, unless that is this workbench's own.
fn others_activity(services: &Services, target: &Target) -> Option<Text> {
    let headset = services.links.devices().borrow().headset.clone();
    let snapshot = target.console.snapshot.borrow();
    if target.is_room() && headset.is_some_and(|headset| headset.recording == Some(true)) {
        Some(text("bench-busy-recording"))
    } else if !snapshot.activity.is_busy || own_probe(&snapshot, target.debugger).is_some() {
        None
    } else if snapshot.activity.game.is_some() {
        Some(text("bench-busy-game"))
    } else {
        Some(text("bench-busy-calibration"))
    }
}

fn launch(source: &str, debugger: u64) -> Result<Launch, ApiFailure> {
    let entry = CatalogEntry {
        name: "workbench".into(),
        cartridge: Ok(Cartridge::parse(source).map_err(|error| error.text())?.into()),
    };
    let catalog = Catalog([entry].into());
    let player =
        registry().cartridge_player().ok_or_else(|| ApiFailure::unexpected("no game plays cartridges"))?;
    let options = player.complete(Options::NONE, &catalog)?;
    Ok(Launch { debugger: Some(debugger), ..Launch::new(player, options, catalog) })
}
