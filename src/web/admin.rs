//! The WebSocket of the Progress, Players and Settings pages: one request, then its answer.
//!
//! Files travel on it too, a piece to a request. They thus need the code and the PIN like anything
//! else, and go no faster than the browser takes them.

use std::net::IpAddr;

use axum::extract::ws::{Message, WebSocket};
use serde_json::{Value, json};

use super::Server;
use super::socket::{BETWEEN_REQUESTS, HEARTBEAT, Socket};

/// Answers one browser's requests, and may block.
pub type AdminSession = Box<dyn FnMut(&str) -> Value + Send>;

pub async fn serve_socket(socket: WebSocket, server: &Server, from: IpAddr) -> Option<()> {
    let mut socket = Socket::admit(socket, server, from).await?;
    socket.send(json!({ "ready": true })).await?;
    let (mut idle, mut working) = (Some((server.panel.session)()), None);
    let (mut heartbeat, mut stopped) = (tokio::time::interval(HEARTBEAT), server.stopped.clone());
    loop {
        // A backup takes longer than either side would wait in silence, so the beat goes on meanwhile.
        tokio::select! {
            message = socket.receive() => {
                let Message::Text(request) = message? else { continue };
                working = Some(Box::pin(answer(server, idle.take()?, request.to_string())));
            }
            Some(answered) = async { Some(working.as_mut()?.await) } => {
                let (session, answer) = answered?;
                (idle, working) = (Some(session), None);
                socket.send(json!({ "answer": answer })).await?;
                tokio::time::sleep(BETWEEN_REQUESTS).await;
            }
            _ = heartbeat.tick() => socket.beat().await?,
            _ = stopped.changed() => return None,
        }
    }
}

async fn answer(
    server: &Server,
    mut session: AdminSession,
    request: String,
) -> Option<(AdminSession, Value)> {
    // Held by the work itself, which goes on even if its browser leaves.
    let turn = server.admin_requests_at_work.clone().acquire_owned().await.ok()?;
    let work = move || {
        let (answer, _turn) = (session(&request), turn);
        (session, answer)
    };
    tokio::task::spawn_blocking(work).await.ok()
}
