//! How commands reach a running daemon: one line of JSON each way, on a Unix socket.
//!
//! The socket has an abstract name made from the data folder's path. It needs no writable disk,
//! leaves nothing behind after a crash, and binding it is what keeps a second daemon out.

use std::io::{self, BufRead, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{self, SocketAddr};
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};

use crate::health::Conditions;
use crate::store::Folder;

const LONGEST_REQUEST: u64 = 256;
/// Requests are served one at a time, so a silent caller may hold up others for only this long.
const CALLER_PATIENCE: Duration = Duration::from_millis(500);
const DAEMON_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Status,
    /// The stored data has changed.
    Reload,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub version: String,
    pub url: String,
    /// Only for root and the daemon's own user.
    pub code: Option<String>,
    pub game: Option<String>,
    pub parts: Conditions,
}

/// `None` if no daemon uses this folder.
pub fn ask(folder: &Folder, request: Request) -> Result<Option<Answer>> {
    let Ok(mut stream) = net::UnixStream::connect_addr(&address(folder)?) else { return Ok(None) };
    let mut line = String::new();
    let exchanged = stream
        .set_read_timeout(Some(DAEMON_PATIENCE))
        .and_then(|()| stream.write_all(format!("{}\n", serde_json::json!(request)).as_bytes()))
        .and_then(|()| io::BufReader::new(&stream).read_line(&mut line));
    let answer = exchanged.ok().and_then(|_| serde_json::from_str(&line).ok());
    answer.map(Some).ok_or_else(|| anyhow!("the daemon is running but does not answer; restart it"))
}

pub fn is_running(folder: &Folder) -> bool {
    address(folder).is_ok_and(|address| net::UnixStream::connect_addr(&address).is_ok())
}

pub(super) fn claim(folder: &Folder) -> Result<UnixListener> {
    // The name comes from the folder's real path, which it only has once it exists.
    let _ = std::fs::create_dir_all(folder.path());
    let listener = net::UnixListener::bind_addr(&address(folder)?).map_err(|error| match ask(folder, Request::Status) {
        Ok(Some(Answer { url, .. })) => anyhow!(
            "Mindcade is already running on {}; play at {url}, or stop it first, or give another --data-dir",
            folder.path().display()
        ),
        _ => anyhow!("cannot open the control socket: {error}; stop any other Mindcade on this data folder"),
    })?;
    listener.set_nonblocking(true)?;
    Ok(UnixListener::from_std(listener)?)
}

/// `answer` is also told whether the caller is root or the daemon's own user.
pub(super) async fn serve(listener: UnixListener, answer: impl Fn(Request, bool) -> Answer) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::time::timeout(CALLER_PATIENCE, converse(stream, &answer)).await),
            Err(_) => tokio::time::sleep(CALLER_PATIENCE).await,
        }
    }
}

async fn converse(mut stream: UnixStream, answer: impl Fn(Request, bool) -> Answer) -> io::Result<()> {
    let is_owner = [0, rustix::process::geteuid().as_raw()].contains(&stream.peer_cred()?.uid());
    let mut line = String::new();
    BufReader::new((&mut stream).take(LONGEST_REQUEST)).read_line(&mut line).await?;
    let answer = serde_json::to_string(&answer(serde_json::from_str(&line)?, is_owner))?;
    stream.write_all(format!("{answer}\n").as_bytes()).await
}

fn address(folder: &Folder) -> io::Result<SocketAddr> {
    let path = folder.path().canonicalize().unwrap_or_else(|_| folder.path().into());
    // FNV-1a, because a path can be longer than a socket's name and every release must agree.
    let hash = (path.as_os_str().as_encoded_bytes().iter())
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    SocketAddr::from_abstract_name(format!("mindcade-{hash:016x}"))
}
