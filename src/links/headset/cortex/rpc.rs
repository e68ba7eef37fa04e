//! JSON-RPC over a WebSocket over TLS. Answers, warnings and samples all share the one socket.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use mindcade_core::text::{Text, literal, text};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::tls;
use crate::config::Cortex;
use crate::links::headset::DisconnectReason;

/// Some calls go on to Emotiv's cloud.
const PATIENCE: Duration = Duration::from_secs(20);
const MAX_MESSAGE_BYTES: usize = 1 << 20;
const MAX_WAITING: usize = 256;
const SILENT: Text = text("cortex-silent");
const HUNG_UP: Text = text("cortex-hung-up");

pub struct Rpc {
    socket: WebSocketStream<TlsStream<TcpStream>>,
    calls: u64,
    /// The messages that came while an answer was awaited.
    waiting: VecDeque<Value>,
}

impl Rpc {
    pub async fn connect(config: &Cortex) -> Result<Self, DisconnectReason> {
        let connector = tls::connector(config)?;
        let host = config.host.as_str();
        let port = config.port.0 as u16;
        let name = ServerName::try_from(host.to_owned()).map_err(|_| text("cortex-bad-host"))?;
        let connect = async {
            let stream = TcpStream::connect((host, port))
                .await
                .map_err(|_| text("cortex-absent").with("host", literal(host)).with("port", literal(port)))?;
            let stream = connector.connect(name, stream).await.map_err(|error| match error.kind() {
                ErrorKind::InvalidData => text("cortex-untrusted").with("detail", literal(error)),
                _ => HUNG_UP,
            })?;
            let limits = WebSocketConfig::default()
                .max_message_size(Some(MAX_MESSAGE_BYTES))
                .max_frame_size(Some(MAX_MESSAGE_BYTES));
            let url = if host.contains(':') {
                format!("wss://[{host}]:{port}")
            } else {
                format!("wss://{host}:{port}")
            };
            let (socket, _) = tokio_tungstenite::client_async_with_config(url, stream, Some(limits))
                .await
                .map_err(|_| HUNG_UP)?;
            Ok(Self { socket, calls: 0, waiting: VecDeque::new() })
        };
        timeout(PATIENCE, connect).await.map_err(|_| SILENT)?
    }

    /// Calls a method and waits for its answer. The inner error is Cortex's code.
    pub async fn call(
        &mut self,
        method: &str,
        params: &Value,
    ) -> Result<Result<Value, i64>, DisconnectReason> {
        self.calls += 1;
        let request = json!({ "jsonrpc": "2.0", "id": self.calls, "method": method, "params": params });
        let exchange = async {
            self.socket.send(Message::text(request.to_string())).await.map_err(|_| HUNG_UP)?;
            loop {
                let mut message = self.receive().await?;
                if message["id"] == self.calls {
                    return Ok(message["error"]["code"]
                        .as_i64()
                        .map_or_else(|| Ok(message["result"].take()), Err));
                }
                self.waiting.drain(..self.waiting.len().saturating_sub(MAX_WAITING));
                self.waiting.push_back(message);
            }
        };
        timeout(PATIENCE, exchange).await.map_err(|_| SILENT)?
    }

    /// The next warning or sample.
    pub async fn next(&mut self) -> Result<Value, DisconnectReason> {
        match self.waiting.pop_front() {
            Some(message) => Ok(message),
            None => self.receive().await,
        }
    }

    /// Forgets the warnings so far, which were about an earlier state of things.
    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    /// Waits for the next message that is a JSON object, and skips any other.
    async fn receive(&mut self) -> Result<Value, DisconnectReason> {
        loop {
            let message = self.socket.next().await.and_then(Result::ok).ok_or(HUNG_UP)?;
            if let Some(object) = message
                .to_text()
                .ok()
                .and_then(|text| serde_json::from_str(text).ok())
                .filter(Value::is_object)
            {
                return Ok(object);
            }
        }
    }
}
