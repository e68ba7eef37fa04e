//! The browser panel: a few embedded files, and a WebSocket that carries scenes out and presses in.

mod admin;
mod client;
mod files;
mod gate;
mod socket;
mod workbench;

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use admin::AdminSession;
use axum::extract::ws::WebSocket;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
pub use gate::host_name;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use tokio::sync::{Semaphore, watch};

use crate::controls::Event;
use crate::devices::{DeviceCommand, Devices};
use crate::links::Scope;
use crate::platform::health::Health;
use crate::scene::Scene;

/// A class of thirty, twice over.
const MOST_CLIENTS: usize = 64;
/// Connections that are fetching files, or have yet to say what they want.
const MOST_CONNECTIONS: usize = 128;
const HEADER_PATIENCE: Duration = Duration::from_secs(5);
const CONNECTION_LIFE: Duration = Duration::from_secs(30);
const LONGEST_HEADER: usize = 32 * 1024;
const LONGEST_MESSAGE: usize = 1024;
const MOST_WORKBENCHES: usize = 32;
/// Two, so that a backup holds up no chart, and a whole class cannot take every core.
const MOST_ADMIN_REQUESTS_AT_WORK: usize = 2;
/// The largest cartridge, with room for JSON's escapes.
const LONGEST_REQUEST: usize = 640 * 1024;

/// What browsers are shown. Only the newest matters, so a slow one skips ahead and delays nobody.
#[derive(Clone, Default)]
pub struct View {
    pub scene: Scene,
    pub game: Option<&'static str>,
    pub is_busy: bool,
    /// For the workbench.
    pub probe: Option<Value>,
}

pub struct Panel {
    pub view: watch::Receiver<View>,
    pub health: Health,
    pub events: Box<dyn Fn(Event) + Send + Sync>,
    /// Told when a browser joins, and when it leaves.
    pub presence: Box<dyn Fn(bool) + Send + Sync>,
    pub devices: watch::Receiver<Devices>,
    pub scope: Box<dyn Fn() -> watch::Receiver<Scope> + Send + Sync>,
    pub commands: Box<dyn Fn(DeviceCommand) + Send + Sync>,
    /// Answers a request from the workbench, and may block.
    pub workbench: Box<dyn Fn(&str) -> Value + Send + Sync>,
    /// One for each browser on the Progress, Players and Settings pages.
    pub session: Box<dyn Fn() -> AdminSession + Send + Sync>,
    /// Each game's name, title and rules.
    pub rules: Vec<(&'static str, &'static str, &'static str)>,
    /// Extra names that may appear in a `Host` header.
    pub hosts: Vec<String>,
    pub code: Option<String>,
}

struct Server {
    panel: Panel,
    stopped: watch::Receiver<()>,
    guesses: Mutex<gate::Guesses>,
    seats: Arc<Semaphore>,
    benches: Arc<Semaphore>,
    admin_slots: Arc<Semaphore>,
    admin_requests_at_work: Arc<Semaphore>,
}

/// The two ends of a connection.
#[derive(Clone, Copy)]
struct Ends {
    local: IpAddr,
    peer: IpAddr,
}

/// Dropping the future hangs up on every browser.
pub async fn serve(listener: tokio::net::TcpListener, panel: Panel) {
    let (_serving, stopped) = watch::channel(());
    let server = Arc::new(Server {
        panel,
        stopped,
        guesses: Mutex::default(),
        seats: Arc::new(Semaphore::new(MOST_CLIENTS)),
        benches: Arc::new(Semaphore::new(MOST_WORKBENCHES)),
        admin_slots: Arc::new(Semaphore::new(MOST_CLIENTS)),
        admin_requests_at_work: Arc::new(Semaphore::new(MOST_ADMIN_REQUESTS_AT_WORK)),
    });
    let router = router(server);
    let connections = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Probably out of file descriptors; spinning would not free any.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (Ok(permit), Ok(local)) = (connections.clone().try_acquire_owned(), stream.local_addr()) else {
            continue;
        };
        let _ = stream.set_nodelay(true);
        let ends = Ends { local: local.ip().to_canonical(), peer: peer.ip().to_canonical() };
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_PATIENCE)
            .max_buf_size(LONGEST_HEADER)
            .serve_connection(
                TokioIo::new(stream),
                TowerToHyperService::new(router.clone().layer(Extension(ends))),
            )
            .with_upgrades();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(CONNECTION_LIFE, connection).await;
            drop(permit);
        });
    }
}

fn router(server: Arc<Server>) -> Router {
    let files = files::FILES.iter().fold(Router::new(), |router, &(path, kind, body)| {
        router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], body)))
    });
    files
        .route("/ws", get(play))
        .route("/workbench", get(work))
        .route("/desk", get(open_admin))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server)
}

async fn guard(
    State(server): State<Arc<Server>>,
    Extension(ends): Extension<Ends>,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let verdict = gate::check(text(header::HOST), text(header::ORIGIN), ends.local, &server.panel.hosts);
    let mut response = match verdict {
        Ok(()) => next.run(request).await,
        Err(refusal) => (StatusCode::FORBIDDEN, refusal).into_response(),
    };
    for (name, value) in [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; connect-src 'self' ws: wss:; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn play(
    State(server): State<Arc<Server>>,
    Extension(ends): Extension<Ends>,
    socket: WebSocketUpgrade,
) -> Response {
    let seats = server.seats.clone();
    upgrade(socket, seats, LONGEST_MESSAGE, async move |socket| {
        client::serve_socket(socket, &server, ends.peer).await
    })
}

async fn work(
    State(server): State<Arc<Server>>,
    Extension(ends): Extension<Ends>,
    socket: WebSocketUpgrade,
) -> Response {
    let seats = server.benches.clone();
    upgrade(socket, seats, LONGEST_REQUEST, async move |socket| {
        workbench::serve_socket(socket, &server, ends.peer).await
    })
}

async fn open_admin(
    State(server): State<Arc<Server>>,
    Extension(ends): Extension<Ends>,
    socket: WebSocketUpgrade,
) -> Response {
    let seats = server.admin_slots.clone();
    upgrade(socket, seats, LONGEST_REQUEST, async move |socket| {
        admin::serve_socket(socket, &server, ends.peer).await
    })
}

fn upgrade<F: Future<Output = Option<()>> + Send>(
    socket: WebSocketUpgrade,
    seats: Arc<Semaphore>,
    longest: usize,
    serve_socket: impl FnOnce(WebSocket) -> F + Send + 'static,
) -> Response {
    let Ok(seat) = seats.try_acquire_owned() else {
        return (
            StatusCode::SERVICE_UNAVAILABLE,
            "Too many browsers are connected; close one and try again.",
        )
            .into_response();
    };
    let socket = socket.max_message_size(longest).max_frame_size(longest).read_buffer_size(LONGEST_MESSAGE);
    socket.on_upgrade(async move |socket| {
        serve_socket(socket).await;
        drop(seat);
    })
}
