//! The browser panel, for as long as one set of settings lasts.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::task::JoinHandle;

use super::engine::Message;
use super::{Wires, desk, invitation, workbench};
use crate::config::{self, Listen, Places};
use crate::console::Invitation;
use crate::rack::Rack;
use crate::store::Folder;
use crate::{games, web};

pub struct Serving {
    pub url: String,
    pub invitation: Invitation,
    task: JoinHandle<()>,
}

impl Serving {
    pub(super) fn start(
        listen: Option<Listen>,
        config: &config::Panel,
        places: &Places,
        wires: &Wires,
    ) -> Result<Self> {
        let folder = &Folder::new(&places.data);
        let listener = bind(listen, config.listen)?;
        let address = listener.local_addr()?;
        let invitation = invitation::compose(address, config.require_code, folder)?;
        wires.send(Message::Invite(invitation.clone()));
        let [for_events, for_presence, for_workbench] = [(); 3].map(|()| wires.clone());
        let (rack, links) = (Rack::new(Some(folder.path())), wires.links.clone());
        let panel = web::Panel {
            view: wires.view.clone(),
            health: wires.health.clone(),
            events: Box::new(move |event| for_events.send(Message::Event(event))),
            presence: Box::new(move |is_there| for_presence.send(Message::Screen(is_there))),
            rules: games::GAMES
                .iter()
                .map(|kind| kind.about())
                .map(|about| (about.name, about.title, about.rules))
                .collect(),
            workbench: Box::new(move |request| workbench::answer(request, &rack, &for_workbench)),
            clerk: desk::clerks(places.clone(), wires.clone()),
            devices: wires.links.devices(),
            scope: Box::new({
                let links = links.clone();
                move || links.scope()
            }),
            orders: Box::new(move |order| links.order(order)),
            hosts: config.hosts.clone(),
            code: invitation.code.clone(),
        };
        listener.set_nonblocking(true)?;
        let serving = web::serve(tokio::net::TcpListener::from_std(listener)?, panel);
        let following = follow_address(address, invitation.clone(), wires.clone());
        let task = tokio::spawn(async { tokio::join!(serving, following).0 });
        Ok(Self { url: invitation::url(address), invitation, task })
    }

    /// Frees the address, and hangs up on every browser.
    pub async fn stop(self) {
        self.task.abort();
        let _ = tokio::time::timeout(Duration::from_secs(1), self.task).await;
    }

    pub fn announce(&self) {
        // Nobody may be reading, and the console must run all the same.
        let _ = writeln!(io::stdout(), "Mindcade is running. Play at {}", self.url);
        let Invitation { address, code, .. } = &self.invitation;
        if let Some(code) = code.as_ref().filter(|_| !systemd_journal_logger::connected_to_journal()) {
            let _ = writeln!(io::stdout(), "Panel code: {code} (from other devices, open {address})");
        }
    }
}

/// The console does not wait for a network, so its address comes later, and may change.
async fn follow_address(address: SocketAddr, mut invitation: Invitation, wires: Wires) {
    while address.ip().is_unspecified() {
        tokio::time::sleep(Duration::from_secs(5)).await;
        if std::mem::replace(&mut invitation.numeric, invitation::numeric(address)) != invitation.numeric {
            wires.send(Message::Invite(invitation.clone()));
        }
    }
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
