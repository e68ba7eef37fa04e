//! What every WebSocket has in common: the code, and limits on rate and on patience.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use mindcade_core::text::Text;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::time::{Instant, Interval, timeout};

/// How long a browser has to give its code, or to take one message.
const PATIENCE: Duration = Duration::from_secs(5);
/// A page says that its link is lost when it has missed two of these.
pub const HEARTBEAT: Duration = Duration::from_secs(2);
/// A page that speaks after this long a silence gets an answer, and takes the lack of one for a stall.
const REASSURE_AFTER: Duration = Duration::from_millis(300);
/// How long a browser may say nothing, and answer no ping, before it is dropped.
const MAX_SILENCE: Duration = Duration::from_secs(12);
/// The most messages in one heartbeat. A page that aims, steers and answers every frame sends 130 a second,
/// and a link that has stalled brings several seconds' worth at once.
const MAX_MESSAGES_PER_HEARTBEAT: u32 = 1000;
/// Requests are taken no faster than this, so that a flood only queues at its sender.
pub const BETWEEN_REQUESTS: Duration = Duration::from_millis(20);

/// Why a link is over.
#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    #[error("the browser left")]
    Closed,
    #[error("the link to the browser broke")]
    Broken,
    #[error("the browser stopped answering")]
    TimedOut,
    #[error("the browser sent too many messages")]
    Flooding,
    #[error("the browser sent something that it should not")]
    BadMessage,
    #[error("the browser's code was refused")]
    Refused,
    #[error("every own console is in use")]
    Full,
    #[error("the panel is stopping")]
    Stopping,
}

/// What any of the sockets may say before its own messages begin.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum GateMessage {
    /// What the browser is asked for, which is always "code".
    Ask(&'static str),
    Refused(Text),
    /// There is no own console to be had.
    Full(Text),
}

#[derive(Deserialize)]
struct CodeMessage {
    code: String,
}

/// Browsers answer a ping by themselves, but never show it to the page, which is sent this.
#[derive(Serialize)]
struct Heartbeat {}

/// What a socket's owner must act on.
pub enum SocketEvent {
    Text(Utf8Bytes),
    /// Time to call [`Socket::send_heartbeat`].
    Heartbeat,
}

pub struct Socket {
    socket: WebSocket,
    /// This channel closes when the panel stops.
    stopped: watch::Receiver<()>,
    heartbeat: Interval,
    /// The messages received since the last heartbeat.
    messages: u32,
    last_heard: Instant,
    last_sent: Instant,
}

impl Socket {
    pub fn new(socket: WebSocket, stopped: watch::Receiver<()>) -> Self {
        let heartbeat = tokio::time::interval(HEARTBEAT);
        Self {
            socket,
            stopped,
            heartbeat,
            messages: 0,
            last_heard: Instant::now(),
            last_sent: Instant::now(),
        }
    }

    /// `check` gives the reason for refusing a code.
    pub async fn ask_for_code(
        &mut self,
        check: impl FnOnce(&str) -> Result<(), Text>,
    ) -> Result<(), Disconnect> {
        self.send(&GateMessage::Ask("code")).await?;
        let answer = timeout(PATIENCE, self.socket.recv()).await.map_err(|_| Disconnect::TimedOut)?;
        let Some(Ok(Message::Text(text))) = answer else { return Err(Disconnect::Closed) };
        let CodeMessage { code } = serde_json::from_str(&text).map_err(|_| Disconnect::BadMessage)?;
        if let Err(refusal) = check(&code) {
            self.send(&GateMessage::Refused(refusal)).await?;
            return Err(Disconnect::Refused);
        }
        Ok(())
    }

    /// Waits for a message or a heartbeat. It is safe to cancel, because the caller sends the heartbeat.
    pub async fn next(&mut self) -> Result<SocketEvent, Disconnect> {
        loop {
            let message = tokio::select! {
                message = self.socket.recv() => message,
                _ = self.heartbeat.tick() => return Ok(SocketEvent::Heartbeat),
                _ = self.stopped.changed() => return Err(Disconnect::Stopping),
            };
            self.messages += 1;
            self.last_heard = Instant::now();
            match message {
                _ if self.messages > MAX_MESSAGES_PER_HEARTBEAT => return Err(Disconnect::Flooding),
                Some(Ok(Message::Text(text))) => return Ok(SocketEvent::Text(text)),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Binary(_))) => return Err(Disconnect::BadMessage),
                Some(Ok(Message::Close(_))) => return Err(Disconnect::Closed),
                Some(Err(_)) | None => return Err(Disconnect::Broken),
            }
        }
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Result<(), Disconnect> {
        // No message has a key that is not a string, so this cannot fail.
        self.send_frame(Message::text(serde_json::to_string(message).unwrap_or_default())).await
    }

    pub async fn send_bytes(&mut self, bytes: Bytes) -> Result<(), Disconnect> {
        self.send_frame(Message::Binary(bytes)).await
    }

    pub async fn send_heartbeat(&mut self) -> Result<(), Disconnect> {
        self.messages = 0;
        if self.last_heard.elapsed() >= MAX_SILENCE {
            return Err(Disconnect::TimedOut);
        }
        if self.last_heard.elapsed() >= 2 * HEARTBEAT {
            self.send_frame(Message::Ping(Default::default())).await?;
        }
        self.send(&Heartbeat {}).await
    }

    /// Shows the page that the link is alive, unless it has been sent something just now.
    pub async fn reassure(&mut self) -> Result<(), Disconnect> {
        if self.last_sent.elapsed() >= REASSURE_AFTER { self.send(&Heartbeat {}).await } else { Ok(()) }
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Disconnect> {
        let sent = timeout(PATIENCE, self.socket.send(frame)).await.map_err(|_| Disconnect::TimedOut)?;
        self.last_sent = Instant::now();
        sent.map_err(|_| Disconnect::Broken)
    }
}

impl From<watch::error::RecvError> for Disconnect {
    fn from(_: watch::error::RecvError) -> Self {
        Self::Stopping
    }
}

impl From<tokio::task::JoinError> for Disconnect {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Stopping
    }
}
