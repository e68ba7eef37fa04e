//! A stand-in for Emotiv's Cortex on loopback, which refuses whatever comes out of the documented order.

use std::collections::BTreeSet;
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tokio_rustls::rustls::pki_types::PrivateKeyDer;
use tokio_rustls::rustls::{self, ServerConfig, ServerConnection, StreamOwned};

use crate::wearer::{SECOND, Wearer};

pub const SECRET: &str = "s3cr3t-of-the-test";
const HEADSET: &str = "INSIGHT-5A688E2E";

pub struct Cortex {
    pub port: u16,
    pub authority: rcgen::Certificate,
    pub own: rcgen::Certificate,
    pub state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub is_approved: bool,
    /// Raising it expires the one given out.
    pub token: u32,
    /// Each profile and action, as saved.
    pub saved: BTreeSet<String>,
    /// Calls that were refused.
    pub refusals: Vec<String>,
    pub fails_training: bool,
    /// Each spoils the stream of the headset that is connected.
    pub scans_while_connected: u32,
    /// Those in the account, which Cortex copies to the cloud.
    pub profiles: BTreeSet<String>,
    /// Each block accepted into the nameless guest profile, while that is the one loaded.
    pub guest_training: Option<Vec<String>>,
    has_scanned: bool,
    is_connected: bool,
    loaded: Option<String>,
    accepted: BTreeSet<String>,
}

/// What lasts as long as one socket.
#[derive(Default)]
struct Session {
    is_open: bool,
    is_subscribed: bool,
    ticks: u32,
    /// The action, and the tick at which its eight seconds are up.
    training: Option<(String, u32)>,
    events: Vec<&'static str>,
}

impl Cortex {
    pub fn start(wearer: Arc<Wearer>) -> Self {
        let authority_key = rcgen::KeyPair::generate().unwrap();
        let key = rcgen::KeyPair::generate().unwrap();
        let mut params = rcgen::CertificateParams::default();
        params.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
        params.distinguished_name.push(rcgen::DnType::CommonName, "Test root");
        let authority = params.self_signed(&authority_key).unwrap();
        let issuer = rcgen::Issuer::new(params, authority_key);
        let own =
            rcgen::CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, &issuer).unwrap();
        #[allow(deprecated)]
        let provider = rustls::crypto::ring::default_provider().into();
        let builder = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth();
        let chain = vec![own.der().clone(), authority.der().clone()];
        let config = Arc::new(
            builder.with_single_cert(chain, PrivateKeyDer::Pkcs8(key.serialize_der().into())).unwrap(),
        );

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::<Mutex<State>>::default();
        let cortex =
            Self { port: listener.local_addr().unwrap().port(), authority, own, state: state.clone() };
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A client that goes away ends only its own connection.
                let _ = serve_socket(
                    StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream),
                    &state,
                    &wearer,
                );
            }
        });
        cortex
    }
}

fn serve_socket(
    stream: StreamOwned<ServerConnection, TcpStream>,
    state: &Mutex<State>,
    wearer: &Wearer,
) -> anyhow::Result<()> {
    let mut socket = tungstenite::accept(stream).map_err(|error| anyhow::anyhow!("{error}"))?;
    let mut session = Session::default();
    socket.get_ref().sock.set_nonblocking(true)?;
    socket.get_ref().sock.set_nodelay(true)?;
    loop {
        std::thread::sleep(SECOND / 8);
        let mut state = state.lock().unwrap();
        let mut outgoing = Vec::new();
        match socket.read() {
            Ok(message) => {
                let request: Value = serde_json::from_str(message.to_text()?)?;
                let method = request["method"].as_str().unwrap();
                outgoing.push(match state.answer(method, &request["params"], &mut session) {
                    Ok(result) => json!({ "id": request["id"], "result": result }),
                    Err(code) => {
                        state.refusals.push(format!("{method} {code}"));
                        json!({ "id": request["id"], "error": { "code": code, "message": request.to_string() } })
                    }
                });
            }
            Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error.into()),
        }
        if session.is_subscribed && !wearer.is_out_of_range.load(Relaxed) {
            outgoing.extend(state.samples(&mut session, wearer.is_attentive.load(Relaxed)));
        }
        for message in outgoing {
            socket.send(message.to_string().into())?;
        }
    }
}

impl State {
    fn answer(&mut self, method: &str, params: &Value, session: &mut Session) -> Result<Value, i32> {
        let require = |holds: bool, code| if holds { Ok(()) } else { Err(code) };
        let text = |key: &str| params[key].as_str().unwrap_or_default();
        let token = format!("token-{}", self.token);
        match method {
            "hasAccessRight" | "requestAccess" | "authorize" => {
                require(text("clientSecret") == SECRET, -32021)?
            }
            "controlDevice" | "queryHeadsets" => require(self.is_approved, -32102)?,
            _ => require(text("cortexToken") == token, -32015)?,
        }
        if ["createSession", "getCurrentProfile", "setupProfile", "loadGuestProfile"].contains(&method) {
            require(self.is_connected && text("headset") == HEADSET, -32004)?;
        }
        if ["subscribe", "training"].contains(&method) {
            require(session.is_open && text("session") == "session-1", -32007)?;
        }
        match (method, text("status"), text("command")) {
            ("hasAccessRight" | "requestAccess", ..) => {
                return Ok(json!({ "accessGranted": self.is_approved }));
            }
            ("authorize", ..) => {
                return require(self.is_approved, -32102).map(|()| json!({ "cortexToken": token }));
            }
            ("controlDevice", _, "refresh") => {
                self.has_scanned = true;
                self.scans_while_connected += u32::from(self.is_connected);
            }
            ("controlDevice", _, "connect") => {
                self.is_connected = require(self.has_scanned, -32004).map(|()| true)?
            }
            ("queryHeadsets", ..) => {
                let headset = json!({ "id": HEADSET, "status": if self.is_connected { "connected" } else { "discovered" } });
                return Ok(self.has_scanned.then_some(headset).into_iter().collect());
            }
            ("createSession", status, _) => {
                session.is_open = require(status == "open", -32019).map(|()| true)?
            }
            ("queryProfile", ..) => {
                return Ok(self.profiles.iter().map(|name| json!({ "name": name })).collect());
            }
            ("getCurrentProfile", ..) => {
                return Ok(json!({ "name": self.loaded, "loadedByThisApp": self.loaded.is_some() }));
            }
            ("setupProfile", "create", _) => require(self.profiles.insert(text("profile").into()), -32602)?,
            ("setupProfile", "load", _) => {
                require(self.loaded.is_none() && self.profiles.contains(text("profile")), -32046)?;
                self.loaded = Some(text("profile").into());
                self.guest_training = None;
            }
            ("loadGuestProfile", ..) => {
                require(self.loaded.is_none(), -32046)?;
                self.guest_training = Some(Vec::new());
            }
            ("setupProfile", "unload", _) => require(self.loaded.take().is_some(), -32046)?,
            ("setupProfile", "save", _) => {
                require(self.loaded.as_deref() == Some(text("profile")), -32602)?;
                self.saved.append(&mut self.accepted);
            }
            ("subscribe", ..) => {
                session.is_subscribed =
                    require(params["streams"] == json!(["sys", "com", "dev"]), -32016).map(|()| true)?;
                let dev = json!([
                    "Battery",
                    "Signal",
                    ["AF3", "T7", "Pz", "T8", "AF4", "OVERALL"],
                    "BatteryPercent"
                ]);
                let success = json!([{ "streamName": "com", "cols": ["act", "pow"] }, { "streamName": "dev", "cols": dev }]);
                return Ok(json!({ "success": success, "failure": [] }));
            }
            ("training", "start", _) => {
                let has_profile = self.loaded.is_some() || self.guest_training.is_some();
                let is_ready = session.is_subscribed && session.training.is_none() && has_profile;
                require(is_ready && ["neutral", "push"].contains(&text("action")), -32602)?;
                session.training = Some((text("action").into(), session.ticks + 64));
                session.events.push("MC_Started");
            }
            ("training", "accept", _) => {
                let (action, _) =
                    session.training.take().filter(|(_, end)| session.ticks >= *end).ok_or(-32602)?;
                match &mut self.guest_training {
                    Some(blocks) => blocks.push(action),
                    None => _ = self.accepted.insert(format!("{} {action}", self.loaded.as_ref().unwrap())),
                }
                session.events.push("MC_Completed");
            }
            ("training", "reset", _) => session.training = None,
            _ => return Err(-32601),
        }
        Ok(json!({ "id": "session-1" }))
    }

    fn samples(&mut self, session: &mut Session, is_attentive: bool) -> Vec<Value> {
        session.ticks += 1;
        if session.training.as_ref().is_some_and(|(_, end)| *end == session.ticks) {
            session.training.take_if(|_| self.fails_training);
            session.events.push(if std::mem::take(&mut self.fails_training) {
                "MC_Failed"
            } else {
                "MC_Succeeded"
            });
        }
        let is_trained =
            self.loaded.as_ref().is_some_and(|profile| self.saved.contains(&format!("{profile} push")))
                || self.guest_training.iter().flatten().any(|action| action == "push");
        let command = if is_trained && is_attentive { json!(["push", 0.6]) } else { json!(["neutral", 0]) };
        let contacts =
            session.ticks.is_multiple_of(4).then(|| json!({ "dev": [3, 1, [4, 4, 2, 4, 4, 90], 81] }));
        let events = session.events.drain(..).map(|event| json!({ "sys": ["mentalCommand", event] }));
        events
            .chain(contacts)
            .chain([json!({ "com": command, "time": f64::from(session.ticks) / 8.0 })])
            .collect()
    }
}
