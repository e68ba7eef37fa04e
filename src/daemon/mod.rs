//! Wiring: the console's thread, the store's, the board's, and the network on the main thread.

mod bulletins;
pub mod control;
mod daily;
mod desk;
mod engine;
mod invitation;
mod keeping;
mod serving;
mod supervisor;
mod workbench;

use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{mpsc::unbounded_channel, watch};

use self::daily::Daily;
use self::engine::{Engine, Message, SharedEngine};
use self::keeping::Job;
use self::supervisor::{Call, Calls, Supervisor};
use crate::board::{Hardware, Machine};
use crate::config::{Config, Listen, Places};
use crate::console::Console;
use crate::health::Health;
use crate::links::Links;
use crate::rack::Rack;
use crate::store::{Folder, Keeper, Repair};
use crate::{clock, web};

/// The ways to reach each thread.
#[derive(Clone)]
struct Wires {
    engine: SharedEngine,
    console: mpsc::Sender<Message>,
    store: mpsc::Sender<Job>,
    view: watch::Receiver<web::View>,
    health: Health,
    links: Links,
}

impl Wires {
    /// A console that has stopped is noticed by its supervisor, not by those who write to it.
    fn send(&self, message: Message) {
        let _ = self.console.send(message);
    }
}

/// Runs until SIGTERM or SIGINT. SIGHUP reloads the config.
pub fn run<H: Hardware>(
    places: &Places,
    listen: Option<Listen>,
    hardware: impl Fn(Machine) -> H,
) -> Result<()> {
    let config = Config::load(places.config.as_deref())?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _inside = runtime.enter();
    let (calls, call_queue) = unbounded_channel();
    for (kind, is_reload) in
        [(SignalKind::terminate(), false), (SignalKind::interrupt(), false), (SignalKind::hangup(), true)]
    {
        let (mut signals, calls) = (signal(kind)?, calls.clone());
        tokio::spawn(async move {
            while signals.recv().await.is_some() {
                let _ = calls.send(if is_reload { Call::Reconfigure } else { Call::Stop });
            }
        });
    }
    let folder = Folder::new(&places.data);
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
    let wires = Wires { engine: engine.clone(), console: inbox, store: jobs, view: viewer, health, links };
    wires.send(Message::Links(wires.links.clone()));
    tokio::spawn(bulletins::watch(wires.clone()));
    tokio::spawn(forward_devices(wires.clone()));
    let keeping = spawn("store", &calls, {
        let (keeper, wires) = (Keeper::new(Some(folder), Repair::Allowed), wires.clone());
        let (rack, daily) = (Rack::new(Some(&places.data)), Daily::new(places.clone(), wires.health.clone()));
        move || keeping::run(keeper, rack, daily, &job_queue, &wires.console, &wires.health)
    })?;
    let engine = spawn("console", &calls, move || engine.run(&messages))?;

    let supervisor = Supervisor::new(places.clone(), listen, config, hardware, wires.clone());
    let outcome = runtime.block_on(supervisor.run(call_queue));

    // In this order, so that the last game's result is written before the store closes.
    wires.send(Message::Stop);
    let _ = engine.join();
    let _ = wires.store.send(Job::Stop);
    let _ = keeping.join();
    outcome
}

async fn forward_devices(wires: Wires) {
    let mut devices = wires.links.devices();
    while devices.changed().await.is_ok() {
        wires.send(Message::Devices(devices.borrow_and_update().clone().into()));
    }
}

/// A named thread that tells the supervisor when it ends, however it does.
fn spawn(name: &'static str, calls: &Calls, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    struct Obituary(&'static str, Calls);

    impl Drop for Obituary {
        fn drop(&mut self) {
            let _ = self.1.send(Call::Ended(self.0));
        }
    }

    let obituary = Obituary(name, calls.clone());
    Ok(thread::Builder::new().name(name.into()).spawn(move || {
        work();
        drop(obituary);
    })?)
}
