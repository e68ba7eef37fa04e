//! The two requests that an upload makes: for a token, and to commit a batch.

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::{Value, json};
use ureq::http::Response;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, Proxy};

use super::account::{self, Account};
use crate::config::Firestore;
use crate::store::Timestamp;

const CONNECT_PATIENCE: Duration = Duration::from_secs(15);
const REQUEST_PATIENCE: Duration = Duration::from_secs(120);
/// Seconds before each further try, when Firestore says that it is busy.
const BACK_OFF: [u64; 3] = [1, 2, 4];
const MAX_ANSWER_BYTES: u64 = 1 << 20;

pub struct Client {
    agent: Agent,
    account: Account,
    endpoint: String,
    documents: String,
    token: Option<String>,
}

impl Client {
    pub fn new(config: &Firestore) -> Result<Self> {
        let Some(credentials) = &config.credentials else {
            bail!(
                "Firestore is off; name a service account's key file as credentials under [firestore] in the config"
            );
        };
        ensure!(
            account::is_plain(&config.database),
            "that is no name for a database; mend database under [firestore]"
        );
        let account = Account::read(credentials)?;
        let agent = Agent::config_builder()
            .tls_config(
                TlsConfig::builder()
                    .unversioned_rustls_crypto_provider(crate::platform::tls::provider())
                    .build(),
            )
            .proxy(if config.endpoint.is_loopback() { None } else { Proxy::try_from_env() })
            .timeout_connect(Some(CONNECT_PATIENCE))
            .timeout_global(Some(REQUEST_PATIENCE))
            .http_status_as_error(false)
            .max_redirects(0);
        Ok(Self {
            agent: agent.build().into(),
            endpoint: config.endpoint.0.trim_end_matches('/').into(),
            documents: format!("projects/{}/databases/{}/documents", account.project_id, config.database),
            account,
            token: None,
        })
    }

    pub fn name_of(&self, path: &str) -> String {
        format!("{}/{path}", self.documents)
    }

    /// Returns the token, which is fetched only if there is none.
    pub fn sign_in(&mut self) -> Result<String> {
        if let Some(token) = &self.token {
            return Ok(token.clone());
        }
        let assertion = self.account.assertion(Timestamp::now().unix_seconds)?;
        let form = [("grant_type", "urn:ietf:params:oauth:grant-type:jwt-bearer"), ("assertion", &assertion)];
        let (status, answer) = read(self.agent.post(&self.account.token_uri.0).send_form(form))?;
        match answer["access_token"].as_str() {
            Some(token) if status == 200 => Ok(self.token.insert(token.into()).clone()),
            _ if status >= 500 => bail!("Google's sign-in is out of order ({status}); try again later"),
            _ => bail!(
                "Google refused the service account ({}); check this machine's clock, and that the key is not revoked",
                error_text(&answer["error_description"], status)
            ),
        }
    }

    /// Commits all of the writes, or none.
    pub fn commit(&mut self, writes: Vec<&Value>) -> Result<()> {
        let url = format!("{}/v1/{}:commit", self.endpoint, self.documents);
        let body = json!({ "writes": writes }).to_string();
        let mut pauses = BACK_OFF.into_iter();
        loop {
            let bearer = format!("Bearer {}", self.sign_in()?);
            let request =
                self.agent.post(&url).header("authorization", bearer).content_type("application/json");
            let (status, answer) = read(request.send(&body))?;
            let remedy = match (status, pauses.next()) {
                // A captive portal says 200 to anything.
                (200, _) if answer["commitTime"].is_string() => return Ok(()),
                (401, Some(_)) => {
                    self.token = None;
                    continue;
                }
                (409 | 429 | 500.., Some(seconds)) => {
                    sleep(Duration::from_secs(seconds));
                    continue;
                }
                (401 | 403, _) => "give the service account the Cloud Datastore User role",
                (404, _) => "create the database in Google Cloud's console",
                _ => "try again later, and it carries on from here",
            };
            bail!(
                "Firestore did not take the upload ({}); {remedy}",
                error_text(&answer["error"]["message"], status)
            );
        }
    }
}

fn read(response: Result<Response<Body>, ureq::Error>) -> Result<(u16, Value)> {
    let answer = response.and_then(|mut response| {
        let body = response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec()?;
        Ok((response.status().as_u16(), serde_json::from_slice(&body).unwrap_or_default()))
    });
    answer.map_err(|error| {
        anyhow!("cannot reach Firestore ({error}); try again once online, and it carries on from here")
    })
}

fn error_text(message: &Value, status: u16) -> String {
    let printable = |text: &str| text.chars().filter(|letter| !letter.is_control()).take(200).collect();
    message.as_str().map_or_else(|| format!("HTTP {status}"), printable)
}
