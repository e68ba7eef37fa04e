//! `/workbench`: editing, running and stepping a cartridge. Its messages are as large as one, and few.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use mindcade_arcade::reference::{FUNCTIONS, FunctionHelp};
use mindcade_core::access::Action;
use mindcade_core::arcade::{self, LuaCartridge};
use mindcade_core::cartridge;
use mindcade_core::cartridge::Cartridge;
use mindcade_core::colour::PALETTE;
use mindcade_core::console::{Input, Launch};
use mindcade_core::games::{Catalog, CatalogEntry, DebugCommand, GameType, LuaEntry, Options, Probe, quick};
use mindcade_core::stage::{Patch, Voice};
use mindcade_core::text::{Text, text};
use serde::{Deserialize, Serialize};

use super::api::{ApiFailure, Need};
use super::services::Services;
use super::socket::{BETWEEN_REQUESTS, Disconnect, Socket, SocketEvent};
use super::visitor::Visitor;
use crate::classroom::StationLease;
use crate::console_handle::{ConsoleHandle, ConsoleSnapshot};
use crate::games::registry;
use crate::platform::{clock, text_file};
use crate::store::cartridge_dir::{self, CartridgeDir};
use crate::store::cartridge_kind::Kind;
use crate::store::cartridge_picture;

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
    /// Opens the template of a Lua cartridge.
    NewLua,
    CheckLua(String),
    RunLua {
        source: String,
        #[serde(default)]
        is_sure: bool,
        /// Whether to run on the room's console, though the page has one of its own.
        #[serde(default)]
        in_room: bool,
    },
    /// Asks what a Lua cartridge can call, and for the colours and voices.
    Help,
    /// Makes a picture that holds this Lua source.
    Picture(String),
    /// Opens the cartridge in a picture, which is given in base64.
    Unpack(String),
    /// Opens a text file in whatever encoding it has, which is given in base64.
    Decode(String),
    Debug(DebugCommand),
    /// A name that ends in `.lua` is a Lua cartridge's, here and in every list.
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
    Help {
        functions: &'static [FunctionHelp],
        /// Each colour, as `#rrggbb`.
        palette: Vec<String>,
        voices: BTreeMap<Voice, Patch>,
    },
    /// A PNG file, in base64.
    Picture {
        picture: String,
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
    debugger: u64,
}

struct Bench {
    visitor: Visitor,
    /// The console that the page shows.
    own: Target,
    room: Target,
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
    let room = Target { console: services.room.clone(), lease: None, debugger };
    let bench = Arc::new(Bench { visitor, own: Target { console, lease, debugger }, room });
    let mut probe = None;
    snapshot.mark_changed();
    loop {
        tokio::select! {
            event = socket.next() => match event? {
                SocketEvent::Text(request) => {
                    let services = services.clone();
                    let bench = bench.clone();
                    let work = move || answer(&request, &services, &bench);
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
fn answer(request: &str, services: &Services, bench: &Bench) -> WorkbenchMessage {
    let request = serde_json::from_str(request).map_err(|_| text("bench-unknown-request").into());
    let handled = request.and_then(|request| handle_request(request, services, bench));
    handled.unwrap_or_else(|ApiFailure { text, needs, .. }| WorkbenchMessage::Failed { error: text, needs })
}

fn action(request: &WorkbenchRequest, target: &Target) -> Action {
    match request {
        WorkbenchRequest::Save { .. } | WorkbenchRequest::RunLua { in_room: true, .. } => {
            Action::InstallCartridge
        }
        WorkbenchRequest::Run { .. } | WorkbenchRequest::RunLua { .. } | WorkbenchRequest::Debug(_)
            if target.is_room() =>
        {
            Action::InstallCartridge
        }
        WorkbenchRequest::Run { .. }
        | WorkbenchRequest::Debug(_)
        | WorkbenchRequest::List
        | WorkbenchRequest::Open(_)
        | WorkbenchRequest::RunLua { .. }
        | WorkbenchRequest::NewLua
        | WorkbenchRequest::CheckLua(_)
        | WorkbenchRequest::Help
        | WorkbenchRequest::Picture(_)
        | WorkbenchRequest::Unpack(_)
        | WorkbenchRequest::Decode(_)
        | WorkbenchRequest::Check(_) => Action::Play,
    }
}

fn handle_request(
    request: WorkbenchRequest,
    services: &Services,
    bench: &Bench,
) -> Result<WorkbenchMessage, ApiFailure> {
    let target = &bench.own;
    let action = action(&request, target);
    // Most requests come with every keystroke, and need no look at the database.
    if action != Action::Play {
        bench.visitor.access(services, services.folder().open_reader().ok().as_ref())?.check(action)?;
        services.sessions.prolong(bench.visitor.device.id, clock::now());
    }
    let debugger = target.debugger;
    let cartridges = CartridgeDir::new(Some(&services.store.paths().data));
    let names = || {
        let catalog = cartridges.catalog();
        let brain = catalog.brain.iter().map(|entry| entry.name.clone());
        let quick_games = quick::entries().iter().filter(|entry| catalog.find_lua(&entry.name).is_none());
        let lua = catalog.lua.iter().chain(quick_games);
        brain.chain(lua.map(|entry| listed_name(&entry.name, Kind::Lua))).collect()
    };
    let opened = |name: &str, kind, source| WorkbenchMessage::Opened {
        opened: OpenedCartridge { name: listed_name(&cartridge_dir::name_of(name.as_ref()), kind), source },
    };
    Ok(match request {
        WorkbenchRequest::List => WorkbenchMessage::Listed { cartridges: names() },
        WorkbenchRequest::Open(None) => opened("my-game", Kind::Brain, cartridge::TEMPLATE.into()),
        WorkbenchRequest::NewLua => opened("my-game", Kind::Lua, arcade::TEMPLATE.into()),
        WorkbenchRequest::Open(Some(name)) => {
            let (name, kind) =
                name.strip_suffix(".lua").map_or((&*name, Kind::Brain), |name| (name, Kind::Lua));
            let (name, source) = cartridges.fetch_by_name(name, kind)?;
            opened(&name, kind, source)
        }
        // The page names these two after their files.
        WorkbenchRequest::Unpack(picture) => {
            let source = cartridge_picture::unpack(&BASE64_STANDARD.decode(picture).unwrap_or_default())?;
            opened("", Kind::Lua, source)
        }
        WorkbenchRequest::Decode(file) => {
            opened("", Kind::Brain, text_file::decode(&BASE64_STANDARD.decode(file).unwrap_or_default()))
        }
        WorkbenchRequest::Picture(source) => {
            WorkbenchMessage::Picture { picture: BASE64_STANDARD.encode(cartridge_picture::pack(&source)?) }
        }
        WorkbenchRequest::Help => WorkbenchMessage::Help {
            functions: &FUNCTIONS,
            palette: PALETTE
                .iter()
                .map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
                .collect(),
            voices: Voice::ALL.map(|voice| (voice, voice.patch())).into(),
        },
        WorkbenchRequest::CheckLua(source) => {
            let warnings = mindcade_arcade::try_out(&LuaCartridge::parse(&source)?.into())?;
            WorkbenchMessage::Checked { checked: CheckedCartridge { warnings, names: Vec::new() } }
        }
        WorkbenchRequest::RunLua { source, is_sure, in_room } => {
            let entry = LuaEntry { name: "workbench".into(), cartridge: Ok(mindcade_arcade::load(&source)?) };
            let launch = launch(registry().lua_player(), Catalog::of_lua(entry), debugger)?;
            run(launch, DebugCommand::Go, is_sure, services, if in_room { &bench.room } else { target })
        }
        WorkbenchRequest::Check(source) => {
            let cartridge = Cartridge::parse(&source).map_err(|error| error.text())?;
            let warnings = cartridge::warnings(&source, cartridge.program_line);
            WorkbenchMessage::Checked {
                checked: CheckedCartridge { warnings, names: cartridge.cell_names() },
            }
        }
        WorkbenchRequest::Run { source, first, is_sure } => {
            let cartridge = Cartridge::parse(&source).map_err(|error| error.text())?;
            let entry = CatalogEntry { name: "workbench".into(), cartridge: Ok(cartridge.into()) };
            let launch = launch(registry().cartridge_player(), Catalog::of_brain(entry), debugger)?;
            run(launch, first, is_sure, services, target)
        }
        WorkbenchRequest::Debug(command) => {
            target.send(vec![Input::Debug { debugger, command }]);
            WorkbenchMessage::Done { done: true }
        }
        WorkbenchRequest::Save { name, source, replace } => {
            let name = name.trim();
            let listed = |plain: &str| listed_name(plain, Kind::of(name));
            match services.store.install_cartridge(name.into(), source, replace)? {
                Some(saved) => WorkbenchMessage::Saved { saved: listed(&saved), cartridges: names() },
                None => WorkbenchMessage::Exists { exists: listed(cartridge_dir::without_extensions(name)) },
            }
        }
    })
}

fn listed_name(name: &str, kind: Kind) -> String {
    if kind == Kind::Lua { format!("{name}.lua") } else { name.into() }
}

fn run(
    launch: Launch,
    first: DebugCommand,
    is_sure: bool,
    services: &Services,
    target: &Target,
) -> WorkbenchMessage {
    if !is_sure && let Some(busy) = others_activity(services, target) {
        return WorkbenchMessage::Busy { busy };
    }
    target
        .send(vec![Input::Start(launch.into()), Input::Debug { debugger: target.debugger, command: first }]);
    WorkbenchMessage::Done { done: true }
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

fn launch(player: Option<&'static GameType>, catalog: Catalog, debugger: u64) -> Result<Launch, ApiFailure> {
    let player = player.ok_or_else(|| ApiFailure::unexpected("no game plays such cartridges"))?;
    let options = player.complete(Options::NONE, &catalog)?;
    Ok(Launch { debugger: Some(debugger), ..Launch::new(player, options, catalog) })
}
