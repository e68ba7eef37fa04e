//! The daemon's end of the control socket.

use std::os::unix::net;
use std::time::Duration;

use anyhow::{Result, anyhow};
use mindcade_core::devices::DeviceCommand;
use mindcade_core::text::text;
use serde::Serialize;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::control::{Answer, Request, address, ask};
use super::messages::{SupervisorMessage, SupervisorSender};
use crate::links::{Links, Outcome};
use crate::store::DataDir;

const MAX_REQUEST_BYTES: u64 = 256;
/// Requests are served one at a time, so a silent caller may hold up others for only this long.
const CALLER_PATIENCE: Duration = Duration::from_millis(500);

pub fn claim(folder: &DataDir) -> Result<UnixListener> {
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

pub async fn serve(listener: UnixListener, links: Links, supervisor: SupervisorSender) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(CALLER_PATIENCE).await;
            continue;
        };
        if let Err(error) = serve_connection(stream, &links, &supervisor).await {
            log::debug!("control socket: {error}");
        }
    }
}

async fn serve_connection(
    mut stream: UnixStream,
    links: &Links,
    supervisor: &SupervisorSender,
) -> Result<()> {
    let is_owner = [0, rustix::process::geteuid().as_raw()].contains(&stream.peer_cred()?.uid());
    let mut line = String::new();
    timeout(CALLER_PATIENCE, BufReader::new((&mut stream).take(MAX_REQUEST_BYTES)).read_line(&mut line))
        .await??;
    let request = match serde_json::from_str(&line)? {
        Request::Command(command) if is_owner || command == DeviceCommand::Look => {
            // Pairing takes many seconds, in which others must still be served.
            let reply = links.send(command);
            tokio::spawn(async move { write_line(&mut stream, &reply.wait().await).await });
            return Ok(());
        }
        Request::Command(_) => {
            let refusal: Outcome = Err(text("devices-root-only"));
            return write_line(&mut stream, &refusal).await;
        }
        request => request,
    };
    let (answer, answered) = oneshot::channel();
    supervisor.send(SupervisorMessage::Request { request, is_owner, answer })?;
    let answer = answered.await?;
    let written = write_line(&mut stream, &answer).await;
    if answer.is_lent {
        let supervisor = supervisor.clone();
        tokio::spawn(async move {
            let _ = stream.read_u8().await;
            let _ = supervisor.send(SupervisorMessage::BoardReturned);
        });
    }
    written
}

async fn write_line(stream: &mut UnixStream, message: &impl Serialize) -> Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    Ok(timeout(CALLER_PATIENCE, stream.write_all(line.as_bytes())).await??)
}
