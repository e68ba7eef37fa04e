//! Cortex's opening moves, in their documented order: access, a token, a headset, a session, a profile.

use std::path::Path;
use std::time::Duration;

use mindcade_core::text::{literal, text};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::codes;
use super::rpc::Rpc;
use crate::config::Cortex;
use crate::links::headset::{DisconnectReason, TransportChannels, TransportEvent};
use crate::platform::text_file;

const ASK_EVERY: Duration = Duration::from_millis(500);
const APPROVAL_WITHIN: Duration = Duration::from_secs(120);
/// This allows for one of Cortex's scans, and then a connection.
const HEADSET_WITHIN: Duration = Duration::from_secs(40);

/// The credentials are deliberately not `Debug`, so that the secret cannot be logged.
#[derive(serde::Deserialize)]
struct Credentials {
    client_id: String,
    client_secret: String,
}

pub struct Account {
    pub rpc: Rpc,
    credentials: Value,
    token: Value,
    pub headset: Value,
    pub session: Value,
}

impl Account {
    pub async fn open(config: &Cortex, channels: &TransportChannels) -> Result<Self, DisconnectReason> {
        let credentials = read_credentials(config.credentials.as_deref().unwrap_or(Path::new("")))?;
        let rpc = Rpc::connect(config).await?;
        let mut account =
            Self { rpc, credentials, token: Value::Null, headset: Value::Null, session: Value::Null };
        account.gain_access(channels).await?;
        account.authorize().await?;
        account.connect_headset(config.headset.as_deref(), channels).await?;
        // An `active` session would spend the licence's quota, and commands do not need one.
        account.session = account
            .call("createSession", json!({ "headset": account.headset, "status": "open" }))
            .await?["id"]
            .clone();
        Ok(account)
    }

    /// Calls a method with the token added, and gets a new one if Cortex has stopped taking it.
    pub async fn call(&mut self, method: &str, mut params: Value) -> Result<Value, DisconnectReason> {
        let mut retries = 2;
        loop {
            params["cortexToken"] = self.token.clone();
            match self.rpc.call(method, &params).await? {
                Err(code) if retries > 0 && codes::BAD_TOKEN.contains(&code) => self.authorize().await?,
                Err(codes::CLOUD_TOKEN_REFRESHING) if retries > 0 => sleep(ASK_EVERY).await,
                answer => return answer.map_err(|code| codes::error(method, code)),
            }
            retries -= 1;
        }
    }

    /// Swaps the token for a new one. Unlike authorising, this needs no internet.
    pub async fn renew_token(&mut self) -> Result<(), DisconnectReason> {
        self.token = self.call("generateNewToken", self.credentials.clone()).await?["cortexToken"].clone();
        Ok(())
    }

    /// Loads the named profile, creating it if need be. With no name, it loads an empty profile that is never
    /// saved.
    pub async fn load_profile(&mut self, name: Option<&str>) -> Result<(), DisconnectReason> {
        let current = self.call("getCurrentProfile", json!({ "headset": self.headset })).await?;
        match current["name"].as_str().filter(|loaded| !loaded.is_empty()) {
            Some(_) if current["loadedByThisApp"] != true => {
                return Err(codes::error("setupProfile", -32046));
            }
            Some(loaded) if Some(loaded) == name => return Ok(()),
            Some(loaded) => self.set_up_profile(loaded, "unload").await?,
            None => {}
        }
        let Some(name) = name else {
            return self.call("loadGuestProfile", json!({ "headset": self.headset })).await.map(drop);
        };
        let profiles = self.call("queryProfile", json!({})).await?;
        if !profiles.as_array().is_some_and(|profiles| profiles.iter().any(|profile| profile["name"] == name))
        {
            self.set_up_profile(name, "create").await?;
        }
        self.set_up_profile(name, "load").await
    }

    pub async fn set_up_profile(&mut self, name: &str, status: &str) -> Result<(), DisconnectReason> {
        self.call("setupProfile", json!({ "headset": self.headset, "profile": name, "status": status }))
            .await
            .map(drop)
    }

    async fn call_without_token(&mut self, method: &str, params: Value) -> Result<Value, DisconnectReason> {
        self.rpc.call(method, &params).await?.map_err(|code| codes::error(method, code))
    }

    async fn gain_access(&mut self, channels: &TransportChannels) -> Result<(), DisconnectReason> {
        let end = Instant::now() + APPROVAL_WITHIN;
        for method in
            ["hasAccessRight", "requestAccess"].into_iter().chain(std::iter::repeat("hasAccessRight"))
        {
            if self.call_without_token(method, self.credentials.clone()).await?["accessGranted"] == true {
                return Ok(());
            }
            if Instant::now() > end {
                break;
            }
            channels.send(TransportEvent::Waiting(codes::NOT_APPROVED)).await;
            sleep(ASK_EVERY).await;
        }
        Err(codes::NOT_APPROVED)
    }

    async fn authorize(&mut self) -> Result<(), DisconnectReason> {
        self.token =
            self.call_without_token("authorize", self.credentials.clone()).await?["cortexToken"].clone();
        Ok(())
    }

    async fn connect_headset(
        &mut self,
        wanted: Option<&str>,
        channels: &TransportChannels,
    ) -> Result<(), DisconnectReason> {
        let end = Instant::now() + HEADSET_WITHIN;
        let mut has_scanned = false;
        let mut has_asked = false;
        while Instant::now() < end {
            let listed = self.call_without_token("queryHeadsets", json!({})).await?;
            let fitting = listed
                .as_array()
                .into_iter()
                .flatten()
                .filter(|one| wanted.is_none_or(|wanted| one["id"] == wanted));
            match fitting.min_by_key(|one| one["status"] != "connected") {
                Some(one) if one["status"] == "connected" => {
                    self.headset = one["id"].clone();
                    return Ok(());
                }
                // The scan waits until now, because a scan spoils the stream of a headset that is connected.
                _ if !has_scanned => {
                    self.call_without_token("controlDevice", json!({ "command": "refresh" })).await?;
                    has_scanned = true;
                    continue;
                }
                Some(one) if one["status"] == "discovered" && !has_asked => {
                    self.call_without_token(
                        "controlDevice",
                        json!({ "command": "connect", "headset": one["id"] }),
                    )
                    .await?;
                    has_asked = true;
                }
                Some(_) => {}
                None => channels.send(TransportEvent::Waiting(codes::NO_HEADSET)).await,
            }
            sleep(ASK_EVERY).await;
        }
        Err(codes::NO_HEADSET)
    }
}

/// Reads the credentials. The parser's own error is dropped, since it would quote the secret's line.
fn read_credentials(file: &Path) -> Result<Value, DisconnectReason> {
    let source = text_file::read(file, 16 * 1024).map_err(|error| {
        text("cortex-credentials-unreadable")
            .with("file", literal(file.display()))
            .with("cause", error.text())
    })?;
    let Credentials { client_id, client_secret } = toml::from_str(&source.replace(['“', '”'], "\""))
        .map_err(|_| text("cortex-credentials-form").with("file", literal(file.display())))?;
    Ok(json!({ "clientId": client_id.trim(), "clientSecret": client_secret.trim() }))
}
