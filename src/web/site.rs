//! The panel on loopback, with the real store behind it, and browsers for tests to ask it with.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use mindcade_core::access::Policy;
use mindcade_core::records::{Change, FinishedGame, Name, Outcome, PlayerResult};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::fixture::Fixture;
use super::visitor::Token;
use crate::store::PlayerEdit;

pub const PIN: &str = "2091";
/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Site {
    runtime: tokio::runtime::Runtime,
    pub fixture: Fixture,
    local: SocketAddr,
    /// Whoever connects here is taken to be on another machine.
    remote: SocketAddr,
}

#[derive(Clone)]
pub struct Browser {
    address: SocketAddr,
    pub headers: Vec<(&'static str, String)>,
}

pub struct TestSocket(WebSocket<TcpStream>);

pub struct EventStream(BufReader<Box<dyn Read>>);

impl Site {
    pub fn new(fixture: Fixture) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let [local, remote] = [[127, 0, 0, 1], [192, 0, 2, 1]].map(|seen_as| {
            let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
            let address = listener.local_addr().unwrap();
            listener.set_nonblocking(true).unwrap();
            let services = fixture.services.clone();
            let mut ended = fixture.snapshot.subscribe();
            let serving = async move {
                let listener = tokio::net::TcpListener::from_std(listener).unwrap();
                tokio::select! {
                    () = super::serve_as(listener, services, |_| seen_as.into()) => {}
                    _ = ended.wait_for(|_| false) => {}
                }
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            std::thread::spawn(move || runtime.block_on(serving));
            address
        });
        Self { runtime, fixture, local, remote }
    }

    /// Ada, Ben and Cy are players 1, 2 and 3, and result 1 is Ada's.
    pub fn with_policy(policy: Policy) -> Self {
        let site = Self::new(Fixture::new());
        let store = &site.fixture.services.store;
        store.add_players(["Ada", "Ben", "Cy"].map(Name::trusted).into()).unwrap();
        site.finish("Ada", 163, 0);
        if policy.has_class_list {
            let edit = PlayerEdit { school_id: Some("R1".into()), ..PlayerEdit::default() };
            store.edit_player(Name::trusted("Ada").into(), edit).unwrap();
        }
        store.set_pin(policy.has_pin.then(|| PIN.parse().unwrap())).unwrap();
        store.show_leaderboards(policy.shows_leaderboards).unwrap();
        site.settle();
        site
    }

    /// Returns once the classroom has heard of everything that the store was asked to do.
    pub fn settle(&self) {
        let (done, is_done) = std::sync::mpsc::channel();
        self.fixture.services.store.write_file(move || done.send(()).unwrap());
        is_done.recv().unwrap();
        // The second question is answered only after the first has had all its effects.
        for _ in 0..2 {
            self.fixture.services.classroom.claim_of(0);
        }
    }

    /// Files a game of Simon as if it had been played at this station, or at the room's with 0.
    pub fn finish(&self, player: &str, score: i64, station: u64) {
        let outcome = Outcome { score, won: false, measures: json!({}), memo: None };
        let row =
            PlayerResult { player: Name::trusted(player).into(), source: "sim", is_wireless: false, outcome };
        self.fixture.services.store.submit(Change::Finish(FinishedGame {
            ticket: station << 32,
            game: "simon",
            mode: "standard".into(),
            duration: Duration::from_secs(9),
            rows: vec![row],
            options: Default::default(),
            replay: None,
        }));
        self.settle();
    }

    pub fn browser(&self, token: &str) -> Browser {
        Browser {
            address: self.remote,
            headers: vec![("cookie", format!("other=1; mindcade-device={token}"))],
        }
    }

    pub fn local_browser(&self) -> Browser {
        Browser { address: self.local, ..self.browser("local") }
    }

    /// A client that sends no cookie.
    pub fn program(&self) -> Browser {
        Browser { address: self.remote, headers: Vec::new() }
    }

    /// A browser that has given the PIN.
    pub fn teacher(&self) -> Browser {
        let teacher = self.browser("teacher");
        teacher.done("POST /api/unlock", json!({ "pin": PIN }));
        teacher
    }

    /// A browser whose device holds this name.
    pub fn browser_as(&self, name: &str, is_confirmed: bool) -> Browser {
        let classroom = &self.fixture.services.classroom;
        let seat = self.runtime.block_on(classroom.join(Token::given(name).unwrap().device())).unwrap();
        seat.claim(Some(Name::trusted(name)));
        let row = self.runtime.block_on(classroom.board()).stations.pop().unwrap();
        if is_confirmed {
            classroom.confirm(vec![(row.station, row.player.unwrap().id)]);
        }
        self.settle();
        self.browser(name)
    }
}

impl Browser {
    /// `request` is such as `GET /api/players`. Returns the status and the body.
    pub fn send(&self, request: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let mut response = self.begin(request, body);
        (response.status().as_u16(), response.body_mut().read_to_vec().unwrap())
    }

    pub fn begin(&self, request: &str, body: &[u8]) -> ureq::http::Response<ureq::Body> {
        let (method, path) = request.split_once(' ').unwrap();
        let mut request =
            ureq::http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        if ["GET", "HEAD", "DELETE"].contains(&method) {
            agent.run(request.body(()).unwrap()).unwrap()
        } else {
            agent.run(request.body(body).unwrap()).unwrap()
        }
    }

    pub fn ask(&self, request: &str, body: Value) -> (u16, Value) {
        let (status, answer) = self.send(request, body.to_string().as_bytes());
        (status, serde_json::from_slice(&answer).unwrap_or_default())
    }

    #[track_caller]
    pub fn done(&self, request: &str, body: Value) -> Value {
        let (status, answer) = self.ask(request, body);
        assert!(status < 300, "{request}: {status} {answer}");
        answer
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.done(&format!("GET {path}"), Value::Null)
    }

    #[track_caller]
    pub fn refused(&self, request: &str, body: Value, expected: u16, words: &str) {
        let (status, answer) = self.ask(request, body);
        assert_eq!(status, expected, "{request}: {answer}");
        assert!(answer.to_string().contains(words), "{request}: {answer}");
    }

    /// Sends these lines and no body, and returns all that comes back.
    pub fn raw(&self, head: &str) -> String {
        let mut stream = TcpStream::connect(self.address).unwrap();
        write!(stream, "{head}\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
        std::io::read_to_string(stream).unwrap()
    }

    pub fn events(&self, query: &str) -> EventStream {
        let response = self.begin(&format!("GET /api/events{query}"), &[]);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        EventStream(BufReader::new(Box::new(response.into_body().into_reader())))
    }

    pub fn socket(&self, path: &str) -> TestSocket {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        TestSocket(tungstenite::client(request, stream).unwrap().0)
    }
}

impl EventStream {
    /// The next event that is not a beat.
    pub fn next(&mut self) -> Value {
        let lines = (&mut self.0).lines().map(Result::unwrap);
        let mut events = lines.filter_map(|line| line.strip_prefix("data: ")?.parse::<Value>().ok());
        events.find(|event| event["event"] != "beat").unwrap()
    }
}

impl TestSocket {
    pub fn send(&mut self, message: &Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    pub fn next(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        // Heartbeats would otherwise keep a test that has failed waiting for ever.
        for _ in 0..100 {
            if let Message::Text(text) = self.0.read().unwrap()
                && let Some(message) = text.parse().ok().filter(&is_wanted)
            {
                return message;
            }
        }
        panic!("the message never came");
    }

    /// What the next message with this key has there.
    pub fn next_with(&mut self, key: &str) -> Value {
        self.next(|message| message.get(key).is_some())[key].take()
    }

    pub fn next_frame(&mut self) -> Vec<u8> {
        std::iter::repeat_with(|| self.0.read().unwrap()).find(Message::is_binary).unwrap().into_data().into()
    }

    /// Whether it answers a ping, and so took everything that was sent before.
    pub fn is_still_open(&mut self) -> bool {
        let _ = self.0.send(Message::Ping("there?".into()));
        std::iter::from_fn(|| self.0.read().ok()).any(|message| matches!(message, Message::Pong(_)))
    }
}
