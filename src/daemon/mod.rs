//! Wiring: the console's thread, the store's, the board's, and the network on the main thread.

mod admin;
mod bulletins;
pub mod control;
mod daily;
mod engine;
mod join_info;
mod keeping;
mod serving;
mod supervisor;
mod workbench;

use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::mpsc::unbounded_channel;
use tokio::sync::watch;

use self::daily::DailyBackup;
use self::engine::{Engine, Message, SharedEngine};
use self::keeping::Job;
use self::supervisor::{Supervisor, SupervisorMessage, SupervisorSender};
use crate::board::{Hardware, System};
use crate::config::{Config, Listen, Paths};
use crate::console::Console;
use crate::links::Links;
use crate::platform::clock;
use crate::platform::health::Health;
use crate::store::cartridge_dir::CartridgeDir;
use crate::store::{DataDir, Repair, WriteQueue};
use crate::web;

/// The ways to reach each thread.
#[derive(Clone)]
struct Handles {
    engine: SharedEngine,
    console: mpsc::Sender<Message>,
    store: mpsc::Sender<Job>,
    view: watch::Receiver<web::View>,
    health: Health,
    links: Links,
}

impl Handles {
    /// A console that has stopped is noticed by its supervisor, not by those who write to it.
    fn send(&self, message: Message) {
        let _ = self.console.send(message);
    }
}

/// Runs until SIGTERM or SIGINT. SIGHUP reloads the config.
pub fn run<H: Hardware>(paths: &Paths, listen: Option<Listen>, hardware: impl Fn(System) -> H) -> Result<()> {
    let config = Config::load(paths.config.as_deref())?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _inside = runtime.enter();
    let (calls, call_queue) = unbounded_channel();
    for (kind, is_reload) in
        [(SignalKind::terminate(), false), (SignalKind::interrupt(), false), (SignalKind::hangup(), true)]
    {
        let (mut signals, calls) = (signal(kind)?, calls.clone());
        tokio::spawn(async move {
            while signals.recv().await.is_some() {
                let _ = calls.send(if is_reload {
                    SupervisorMessage::Reconfigure
                } else {
                    SupervisorMessage::Stop
                });
            }
        });
    }
    let folder = DataDir::new(&paths.data);
    tokio::spawn(control::serve(control::claim(&folder)?, calls.clone()));

    let ((inbox, messages), (jobs, job_queue)) = (mpsc::channel(), mpsc::channel());
    let (view, viewer) = watch::channel(web::View::default());
    let console = Console::new(getrandom::u64().map_err(|error| anyhow!("{error}"))?, false, clock::now());
    let engine = SharedEngine::new(Engine::new(console, jobs.clone(), view, calls.clone()));
    let health = Health::default();
    let links = Links::new(folder.path(), health.clone(), {
        let (engine, inbox) = (engine.clone(), inbox.clone());
        move |event| engine.route(event, &inbox)
    });
    let handles =
        Handles { engine: engine.clone(), console: inbox, store: jobs, view: viewer, health, links };
    handles.send(Message::Links(handles.links.clone()));
    tokio::spawn(bulletins::watch(handles.clone()));
    tokio::spawn(forward_devices(handles.clone()));
    let keeping = spawn("store", &calls, {
        let (write_queue, handles) = (WriteQueue::new(Some(folder), Repair::Allowed), handles.clone());
        let (cartridge_dir, daily) =
            (CartridgeDir::new(Some(&paths.data)), DailyBackup::new(paths.clone(), handles.health.clone()));
        move || keeping::run(write_queue, cartridge_dir, daily, &job_queue, &handles.console, &handles.health)
    })?;
    let engine = spawn("console", &calls, move || engine.run(&messages))?;

    let supervisor = Supervisor::new(paths.clone(), listen, config, hardware, handles.clone());
    let outcome = runtime.block_on(supervisor.run(call_queue));

    // In this order, so that the last game's result is written before the store closes.
    handles.send(Message::Stop);
    let _ = engine.join();
    let _ = handles.store.send(Job::Stop);
    let _ = keeping.join();
    outcome
}

async fn forward_devices(handles: Handles) {
    let mut devices = handles.links.devices();
    while devices.changed().await.is_ok() {
        handles.send(Message::Devices(devices.borrow_and_update().clone().into()));
    }
}

/// A named thread that tells the supervisor when it ends, however it does.
fn spawn(
    name: &'static str,
    calls: &SupervisorSender,
    work: impl FnOnce() + Send + 'static,
) -> Result<JoinHandle<()>> {
    struct ExitGuard(&'static str, SupervisorSender);

    impl Drop for ExitGuard {
        fn drop(&mut self) {
            let _ = self.1.send(SupervisorMessage::Ended(self.0));
        }
    }

    let guard = ExitGuard(name, calls.clone());
    Ok(thread::Builder::new().name(name.into()).spawn(move || {
        work();
        drop(guard);
    })?)
}
