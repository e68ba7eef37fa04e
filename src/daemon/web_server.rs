//! The browser panel, for as long as one set of settings lasts.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use mindcade_core::console::{Input, JoinInfo};
use tokio::task::JoinHandle;

use super::handles::Handles;
use super::join_info;
use crate::config::{self, Listen};
use crate::store::DataDir;
use crate::web;

pub struct WebServer {
    pub url: String,
    pub join_info: JoinInfo,
    task: JoinHandle<()>,
}

impl WebServer {
    pub(super) fn start(listen: Option<Listen>, config: &config::Panel, handles: &Handles) -> Result<Self> {
        let folder = &DataDir::new(&handles.store.paths().data);
        let listener = bind(listen, config.listen)?;
        let address = listener.local_addr()?;
        let join_info = join_info::compose(address, config.require_code, folder)?;
        handles.engine.post(Input::JoinInfo(join_info.clone()));
        let Handles { engine, store, snapshot, health, links } = handles.clone();
        let services = web::Services {
            send_input: Arc::new(move |input| engine.post(input)),
            snapshot,
            store,
            links,
            health,
            hosts: config.hosts.clone(),
            code: join_info.code.clone(),
        };
        listener.set_nonblocking(true)?;
        let serving = web::serve(tokio::net::TcpListener::from_std(listener)?, services);
        let following = follow_address(address, join_info.clone(), handles.clone());
        let task = tokio::spawn(async { tokio::join!(serving, following).0 });
        Ok(Self { url: join_info::url(address), join_info, task })
    }

    /// Frees the address, and hangs up on every browser.
    pub async fn stop(self) {
        self.task.abort();
        let _ = tokio::time::timeout(Duration::from_secs(1), self.task).await;
    }

    pub fn announce(&self) {
        // Nobody may be reading, and the console must run all the same.
        let _ = writeln!(io::stdout(), "Mindcade is running. Play at {}", self.url);
        let JoinInfo { address, code, .. } = &self.join_info;
        if let Some(code) = code.as_ref().filter(|_| !systemd_journal_logger::connected_to_journal()) {
            let _ = writeln!(io::stdout(), "Panel code: {code} (from other devices, open {address})");
        }
    }
}

/// The console does not wait for a network, so its address comes later, and may change.
async fn follow_address(address: SocketAddr, mut join_info: JoinInfo, handles: Handles) {
    while address.ip().is_unspecified() {
        tokio::time::sleep(Duration::from_secs(5)).await;
        if std::mem::replace(&mut join_info.numeric, join_info::numeric(address)) != join_info.numeric {
            handles.engine.post(Input::JoinInfo(join_info.clone()));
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
