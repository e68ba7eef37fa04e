//! How commands reach a running daemon: one line of JSON each way, on a Unix socket.
//!
//! The socket has an abstract name made from the data folder's path. It needs no writable disk,
//! leaves nothing behind after a crash, and binding it is what keeps a second daemon out.

use std::io::{self, BufRead, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{self, SocketAddr};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::supervisor::{SupervisorMessage, SupervisorSender};
use crate::devices::{DeviceCommand, Devices};
use crate::platform::health::Conditions;
use crate::store::DataDir;

const LONGEST_REQUEST: u64 = 256;
/// Requests are served one at a time, so a silent caller may hold up others for only this long.
const CALLER_PATIENCE: Duration = Duration::from_millis(500);
const DAEMON_PATIENCE: Duration = Duration::from_secs(5);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Status,
    /// The stored data has changed.
    Reload,
    /// Let go of the board for as long as this connection lasts.
    Lend,
    /// List the devices, and then pass on any order.
    Devices(Option<DeviceCommand>),
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub version: String,
    pub url: String,
    /// Only for root and the daemon's own user.
    pub code: Option<String>,
    pub game: Option<String>,
    /// A restart now would cost somebody their game or their calibration.
    #[serde(default)]
    pub is_busy: bool,
    pub parts: Conditions,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_lent: bool,
    /// Left out if an order was refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub devices: Option<Devices>,
}

/// The daemon takes the board back when this is dropped.
pub struct BoardLease {
    /// How the parts were doing in the daemon's hands.
    pub parts: Conditions,
    _connection: net::UnixStream,
}

/// `None` if no daemon uses this folder.
pub fn ask(folder: &DataDir, request: Request) -> Result<Option<Answer>> {
    Ok(exchange(folder, request)?.map(|(answer, _)| answer))
}

pub fn borrow_board(folder: &DataDir) -> Result<Option<BoardLease>> {
    let Some((answer, connection)) = exchange(folder, Request::Lend)? else { return Ok(None) };
    ensure!(answer.is_lent, "the running service has the parts, and lends them only to root; use sudo");
    Ok(Some(BoardLease { parts: answer.parts, _connection: connection }))
}

/// As they were just before the order.
pub fn devices(folder: &DataDir, command: Option<DeviceCommand>) -> Result<Devices> {
    let answer = ask(folder, Request::Devices(command))?
        .ok_or_else(|| anyhow!("the daemon has stopped; try again"))?;
    answer.devices.ok_or_else(|| anyhow!("the running service has the radio, and obeys only root; use sudo"))
}

fn exchange(folder: &DataDir, request: Request) -> Result<Option<(Answer, net::UnixStream)>> {
    let Ok(mut stream) = net::UnixStream::connect_addr(&address(folder)?) else { return Ok(None) };
    let mut line = String::new();
    let exchanged = stream
        .set_read_timeout(Some(DAEMON_PATIENCE))
        .and_then(|()| stream.write_all(format!("{}\n", serde_json::json!(request)).as_bytes()))
        .and_then(|()| io::BufReader::new(&stream).read_line(&mut line));
    let answer = exchanged.ok().and_then(|_| serde_json::from_str(&line).ok());
    answer
        .map(|answer| Some((answer, stream)))
        .ok_or_else(|| anyhow!("the daemon is running but does not answer; restart it"))
}

pub fn is_running(folder: &DataDir) -> bool {
    address(folder).is_ok_and(|address| net::UnixStream::connect_addr(&address).is_ok())
}

pub(super) fn claim(folder: &DataDir) -> Result<UnixListener> {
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

pub(super) async fn serve(listener: UnixListener, calls: SupervisorSender) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(serve_connection(stream, &calls).await),
            Err(_) => tokio::time::sleep(CALLER_PATIENCE).await,
        }
    }
}

async fn serve_connection(mut stream: UnixStream, calls: &SupervisorSender) -> Option<()> {
    let is_owner = [0, rustix::process::geteuid().as_raw()].contains(&stream.peer_cred().ok()?.uid());
    let mut line = String::new();
    timeout(CALLER_PATIENCE, BufReader::new((&mut stream).take(LONGEST_REQUEST)).read_line(&mut line))
        .await
        .ok()?
        .ok()?;
    let (answer, answered) = oneshot::channel();
    calls
        .send(SupervisorMessage::Request { request: serde_json::from_str(&line).ok()?, is_owner, answer })
        .ok()?;
    let answer = answered.await.ok()?;
    let _ = timeout(CALLER_PATIENCE, stream.write_all(format!("{}\n", serde_json::json!(answer)).as_bytes()))
        .await;
    if answer.is_lent {
        let calls = calls.clone();
        tokio::spawn(async move {
            let _ = stream.read_u8().await;
            let _ = calls.send(SupervisorMessage::Returned);
        });
    }
    Some(())
}

fn address(folder: &DataDir) -> io::Result<SocketAddr> {
    let path = folder.path().canonicalize().unwrap_or_else(|_| folder.path().into());
    // FNV-1a, because a path can be longer than a socket's name and every release must agree.
    let hash = (path.as_os_str().as_encoded_bytes().iter())
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    SocketAddr::from_abstract_name(format!("mindcade-{hash:016x}"))
}
