//! What every WebSocket has in common: the code, and limits on rate and on patience.
//! Throughout, `None` means that the link is over.

use std::net::IpAddr;
use std::sync::PoisonError;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};

use super::Server;
use crate::platform::clock;

/// How long a browser has to give its code, or to take one message.
const PATIENCE: Duration = Duration::from_secs(5);
/// Each side drops a link that has been quiet for three of these.
pub const HEARTBEAT: Duration = Duration::from_secs(4);
/// In one heartbeat: 200 a second, which is several times what two players can press.
const MOST_MESSAGES: u32 = 800;
/// Requests are taken no faster than this, so that a flood only queues at its sender.
pub const BETWEEN_REQUESTS: Duration = Duration::from_millis(20);

pub struct Socket {
    socket: WebSocket,
    messages: u32,
    last_heard: Instant,
}

impl Socket {
    pub async fn admit(socket: WebSocket, server: &Server, from: IpAddr) -> Option<Self> {
        let mut socket = Self { socket, messages: 0, last_heard: Instant::now() };
        let Some(code) = &server.panel.code else { return Some(socket) };
        socket.send(json!({ "ask": "code" })).await?;
        let message: Value =
            serde_json::from_str(timeout(PATIENCE, socket.receive()).await.ok()??.to_text().ok()?).ok()?;
        let guess = message["code"].as_str()?;
        let verdict = server.guesses.lock().unwrap_or_else(PoisonError::into_inner).judge(
            guess,
            code,
            from,
            clock::now(),
        );
        if let Err(refusal) = verdict {
            socket.send(json!({ "refused": refusal })).await?;
        }
        verdict.ok().map(|()| socket)
    }

    pub async fn receive(&mut self) -> Option<Message> {
        let message = self.socket.recv().await?.ok()?;
        (self.messages, self.last_heard) = (self.messages + 1, Instant::now());
        Some(message).filter(|message| {
            self.messages <= MOST_MESSAGES && !matches!(message, Message::Binary(_) | Message::Close(_))
        })
    }

    pub async fn send(&mut self, message: Value) -> Option<()> {
        timeout(PATIENCE, self.socket.send(Message::text(message.to_string()))).await.ok()?.ok()
    }

    /// Call once every [`HEARTBEAT`].
    pub async fn beat(&mut self) -> Option<()> {
        self.messages = 0;
        (self.last_heard.elapsed() < 3 * HEARTBEAT).then_some(())?;
        // Browsers answer a ping by themselves, but never show it to the page.
        timeout(PATIENCE, self.socket.send(Message::Ping(Default::default()))).await.ok()?.ok()?;
        self.send(json!({})).await
    }
}
