//! Wiring: the console's thread, the store's thread, and the network on the main thread.

pub mod control;
mod engine;
mod invitation;
mod keeping;

use std::io::{ErrorKind, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, anyhow};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{oneshot, watch};

use self::control::{Answer, Request};
use self::engine::{Engine, Message};
use self::keeping::Job;
use crate::config::{Config, Listen, Places};
use crate::console::Console;
use crate::health::Health;
use crate::store::{Folder, Keeper, Repair};
use crate::{clock, games, web};

/// Runs until SIGTERM or SIGINT.
pub fn run(places: &Places, listen: Option<Listen>) -> Result<()> {
    let config = Config::load(places.config.as_deref())?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(supervise(places, config, listen))
}

async fn supervise(places: &Places, config: Config, listen: Option<Listen>) -> Result<()> {
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let folder = Folder::new(&places.data);
    let control = control::claim(&folder)?;
    let listener = bind(listen, config.panel.listen)?;
    let address = listener.local_addr()?;
    let invitation = invitation::compose(address, config.panel.require_code, &folder)?;

    let health = Health::default();
    let (inbox, messages) = mpsc::channel();
    let (jobs, job_queue) = mpsc::channel();
    let view = watch::Sender::new(web::View::default());
    let mut console = Console::new(getrandom::u64().map_err(|error| anyhow!("{error}"))?, true, clock::now());
    console.set_idle(config.console.idle());
    console.set_invitation(invitation.clone());

    let keeper = Keeper::new(Some(folder.clone()), Repair::Allowed);
    let (keeping, keeping_ended) = spawn("store", {
        let (inbox, health) = (inbox.clone(), health.clone());
        move || keeping::run(keeper, &job_queue, &inbox, &health)
    })?;
    let engine = Engine { console, jobs: jobs.clone(), view: view.clone() };
    let (engine, engine_ended) = spawn("console", move || engine.run(&messages))?;

    let url = invitation::url(address);
    let panel = web::Panel {
        view: view.subscribe(),
        health: health.clone(),
        events: Box::new({
            let inbox = inbox.clone();
            move |event| drop(inbox.send(Message::Event(event)))
        }),
        rules: games::GAMES
            .iter()
            .map(|kind| kind.about())
            .map(|about| (about.name, about.title, about.rules))
            .collect(),
        hosts: config.panel.hosts.clone(),
        code: invitation.code.clone(),
    };
    announce(&url, &invitation);

    let answer = |request, is_owner: bool| {
        if request == Request::Reload {
            let _ = jobs.send(Job::Reload);
        }
        Answer {
            version: env!("CARGO_PKG_VERSION").into(),
            url: url.clone(),
            code: invitation.code.clone().filter(|_| is_owner),
            game: view.borrow().game.map(String::from),
            parts: health.conditions(),
        }
    };
    let outcome = tokio::select! {
        failed = web::serve(listener, panel) => failed.context("the browser panel stopped"),
        () = control::serve(control, answer) => Ok(()),
        _ = terminate.recv() => Ok(()),
        _ = interrupt.recv() => Ok(()),
        _ = engine_ended => Err(anyhow!("the console stopped unexpectedly; start it again")),
        _ = keeping_ended => Err(anyhow!("the store stopped unexpectedly; start Mindcade again")),
    };

    // In this order, so that the last game's result is written before the store closes.
    let _ = inbox.send(Message::Stop);
    let _ = engine.join();
    let _ = jobs.send(Job::Stop);
    let _ = keeping.join();
    outcome
}

/// A named thread, and a future that completes however the thread ends.
fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> Result<(thread::JoinHandle<()>, oneshot::Receiver<()>)> {
    let (alive, ended) = oneshot::channel();
    let thread = thread::Builder::new().name(name.into()).spawn(move || {
        work();
        drop(alive);
    })?;
    Ok((thread, ended))
}

/// An address that somebody chose is used or refused; the default moves to a free port if it must.
fn bind(asked: Option<Listen>, configured: Listen) -> Result<TcpListener> {
    let Listen(address) = asked.unwrap_or(configured);
    let may_move = asked.is_none() && configured == Listen::default();
    let bound = match TcpListener::bind(address) {
        Err(error) if may_move && error.kind() == ErrorKind::AddrInUse => {
            TcpListener::bind(SocketAddr::new(address.ip(), 0))
        }
        bound => bound,
    };
    bound.map_err(|error| {
        anyhow!("cannot listen on {address}: {error}; give another address or port with --listen")
    })
}

fn announce(url: &str, invitation: &crate::console::Invitation) {
    let mut out = std::io::stdout();
    // Nobody may be reading, and the console must run all the same.
    let _ = writeln!(out, "Mindcade is running. Play at {url}");
    if let Some(code) = invitation.code.as_ref().filter(|_| !systemd_journal_logger::connected_to_journal()) {
        let _ = writeln!(out, "Panel code: {code} (from other devices, open {})", invitation.address);
    }
}
