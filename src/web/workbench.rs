//! The workbench's own WebSocket, whose messages are as large as a cartridge and few.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use serde_json::json;

use super::Server;
use super::socket::{BETWEEN_REQUESTS, HEARTBEAT, Socket};

pub async fn serve_socket(socket: WebSocket, server: &Arc<Server>, from: IpAddr) -> Option<()> {
    let mut socket = Socket::admit(socket, server, from).await?;
    socket.send(json!({ "ready": true })).await?;
    let (mut view, mut stopped, mut probe) = (server.panel.view.clone(), server.stopped.clone(), None);
    let mut heartbeat = tokio::time::interval(HEARTBEAT);
    view.mark_changed();
    loop {
        tokio::select! {
            message = socket.receive() => {
                let Message::Text(request) = message? else { continue };
                let server = server.clone();
                socket.send(tokio::task::spawn_blocking(move || (server.panel.workbench)(&request)).await.ok()?).await?;
                tokio::time::sleep(BETWEEN_REQUESTS).await;
            }
            changed = view.changed() => {
                changed.ok()?;
                let latest = view.borrow_and_update().probe.clone();
                if latest != probe {
                    probe = latest;
                    socket.send(json!({ "probe": probe })).await?;
                }
            }
            _ = heartbeat.tick() => socket.beat().await?,
            _ = stopped.changed() => return None,
        }
    }
}
