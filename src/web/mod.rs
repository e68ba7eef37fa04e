//! The browser panel: the embedded pages, the WebSockets that carry play, and the routes under `/api`.

#[cfg(test)]
mod access_tests;
mod animals;
mod api;
mod assets;
mod catalogues;
#[cfg(test)]
mod fixture;
mod gate;
mod join_card;
mod pin_limits;
mod play;
mod services;
mod sessions;
#[cfg(test)]
mod site;
mod socket;
#[cfg(test)]
mod typescript;
mod visitor;
mod workbench;

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocket;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use mindcade_core::text::{literal, text};
pub use services::{Services, Sharing};
pub use sessions::Sessions;
use socket2::SockRef;
use tokio::sync::{Semaphore, watch};

use self::play::SharedByTabs;
use self::socket::{Disconnect, GateMessage, Socket};
use self::visitor::{Token, Visitor};
use crate::classroom::{MAX_STATIONS, StationLease};
use crate::platform::clock;

/// This allows for a class of thirty, twice over.
const MAX_CLIENTS: usize = 64;
/// The limit on connections that are not yet sockets. A browser opens six, and a whole class comes at once.
const MAX_CONNECTIONS: usize = 320;
const HEADER_PATIENCE: Duration = Duration::from_secs(5);
/// A download or a stream of events may last for ever, but not if its browser takes nothing for this long.
const WRITE_PATIENCE: Duration = Duration::from_secs(60);
const MAX_HEADER_BYTES: usize = 32 * 1024;
const MAX_MESSAGE_BYTES: usize = 1024;
/// A workbench message may hold the largest cartridge, with room for JSON's escapes.
const MAX_WORKBENCH_BYTES: usize = 640 * 1024;

/// Each socket's path, how many may be open, and its longest message.
const SOCKETS: [(&str, Endpoint, usize, usize); 3] = [
    ("/ws", Endpoint::Play, MAX_CLIENTS, MAX_MESSAGE_BYTES),
    ("/ws/own", Endpoint::PlayOwn, 2 * MAX_CLIENTS, MAX_MESSAGE_BYTES),
    ("/workbench", Endpoint::Workbench, MAX_STATIONS, MAX_WORKBENCH_BYTES),
];

struct Server {
    services: Services,
    /// This channel closes when serving stops.
    stopped: watch::Receiver<()>,
    tabs: SharedByTabs,
}

#[derive(Clone, Copy)]
enum Endpoint {
    Play,
    PlayOwn,
    Workbench,
}

/// The addresses at the two ends of a connection.
#[derive(Clone, Copy)]
struct Addresses {
    local: IpAddr,
    peer: IpAddr,
}

/// Dropping the future hangs up on every browser, once any answer that is under way has been sent.
pub async fn serve(listener: tokio::net::TcpListener, services: Services) {
    serve_as(listener, services, |peer| peer).await;
}

/// `seen_as` gives the address that a peer is taken to have.
async fn serve_as(listener: tokio::net::TcpListener, services: Services, seen_as: impl Fn(IpAddr) -> IpAddr) {
    let (_serving, stopped) = watch::channel(());
    let router =
        router(Arc::new(Server { services, stopped: stopped.clone(), tabs: SharedByTabs::default() }));
    let connections = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The process is probably out of file descriptors; spinning would not free any.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (Ok(permit), Ok(local)) = (connections.clone().try_acquire_owned(), stream.local_addr()) else {
            continue;
        };
        let _ = stream.set_nodelay(true);
        let _ = SockRef::from(&stream).set_tcp_user_timeout(Some(WRITE_PATIENCE));
        let addresses =
            Addresses { local: local.ip().to_canonical(), peer: seen_as(peer.ip().to_canonical()) };
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_PATIENCE)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(
                TokioIo::new(stream),
                TowerToHyperService::new(router.clone().layer(Extension(addresses))),
            )
            .with_upgrades();
        let mut stopped = stopped.clone();
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            tokio::select! {
                _ = connection.as_mut() => {}
                _ = stopped.changed() => {
                    connection.as_mut().graceful_shutdown();
                    let _ = connection.await;
                }
            }
            drop(permit);
        });
    }
}

fn router(server: Arc<Server>) -> Router {
    let mut router = api::router(&server.services, &server.stopped);
    for (path, endpoint, max_sockets, max_bytes) in SOCKETS {
        let server = server.clone();
        let slots = Arc::new(Semaphore::new(max_sockets));
        let open =
            async move |Extension(visitor): Extension<Visitor>, uri: Uri, upgrade: WebSocketUpgrade| {
                let Ok(slot) = slots.try_acquire_owned() else {
                    let refusal = "Too many browsers are connected; close one and try again.";
                    return (StatusCode::SERVICE_UNAVAILABLE, refusal).into_response();
                };
                let upgrade = upgrade
                    .max_message_size(max_bytes)
                    .max_frame_size(max_bytes)
                    .read_buffer_size(MAX_MESSAGE_BYTES);
                upgrade.on_upgrade(async move |socket| {
                    if let Err(cause) = serve_socket(&server, endpoint, socket, visitor, &uri).await {
                        log::debug!("{path}: {cause}");
                    }
                    drop(slot);
                })
            };
        router = router.route(path, get(open));
    }
    let snapshot = server.services.room.snapshot.clone();
    router
        .route("/catalogues", get(catalogues::serve).with_state(snapshot))
        .route("/local-address", get(join_card::local_address).with_state(server.services.join_info.clone()))
        .route("/animal.svg", get(animals::serve))
        .fallback(get(assets::serve))
        .layer(middleware::from_fn_with_state(server, guard))
}

/// Turns away other sites, and tells the handlers which device a request is from.
async fn guard(
    State(server): State<Arc<Server>>,
    Extension(addresses): Extension<Addresses>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let checked = {
        let join_info = server.services.join_info.borrow();
        let names = server.services.hosts.iter().map(String::as_str).chain(join_info.local_name());
        gate::check(text(header::HOST), text(header::ORIGIN), addresses.local, names)
    };
    let Ok(token) = Token::of(headers) else { return StatusCode::INTERNAL_SERVER_ERROR.into_response() };
    // A page's own files are fetched side by side, and must not each bring a token.
    let gives_cookie =
        assets::page(request.uri().path()).is_some() || request.uri().path().starts_with("/api/");
    request.extensions_mut().insert(Visitor::new(&token, addresses.peer));
    let mut response = match checked {
        Ok(()) => next.run(request).await,
        Err(refusal) => (StatusCode::FORBIDDEN, refusal).into_response(),
    };
    let headers = response.headers_mut();
    if gives_cookie && let Some(cookie) = token.cookie() {
        headers.insert(header::SET_COOKIE, cookie);
    }
    for (name, value) in [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; connect-src 'self' ws: wss:; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn serve_socket(
    server: &Server,
    endpoint: Endpoint,
    socket: WebSocket,
    mut visitor: Visitor,
    uri: &Uri,
) -> Result<(), Disconnect> {
    let services = server.services.clone();
    let mut socket = Socket::new(socket, server.stopped.clone());
    let sessions = &services.sessions;
    if let Some(code) = services.code_for(visitor.address)
        && !sessions.is_admitted(visitor.device.id, &code)
    {
        socket.ask_for_code(|guess| sessions.check_code(guess, &code, visitor.address, clock::now())).await?;
        if visitor.device.is_lasting {
            sessions.admit(visitor.device.id, code, clock::now());
        }
    }
    if let Some(token) = station_token(uri) {
        visitor.device = token.device();
    }
    let lease = match endpoint {
        Endpoint::PlayOwn => Some(take_lease(&mut socket, &services, &visitor).await?),
        Endpoint::Workbench if visitor.device.is_lasting => {
            Some(take_lease(&mut socket, &services, &visitor).await?)
        }
        Endpoint::Play | Endpoint::Workbench => None,
    };
    match endpoint {
        Endpoint::Play | Endpoint::PlayOwn => {
            play::serve(socket, services, &server.tabs, lease, visitor, catalogues::preferred(uri)).await
        }
        Endpoint::Workbench => workbench::serve(socket, services, lease, visitor).await,
    }
}

/// The token that a program with no cookies is known by, as in `?de,en&station=…`.
fn station_token(uri: &Uri) -> Option<Token> {
    Token::given(uri.query()?.split('&').find_map(|part| part.strip_prefix("station="))?)
}

async fn take_lease(
    socket: &mut Socket,
    services: &Services,
    visitor: &Visitor,
) -> Result<StationLease, Disconnect> {
    if let Some(lease) = services.classroom.join(visitor.device).await {
        return Ok(lease);
    }
    let refusal = text("consoles-full").with("most", literal(MAX_STATIONS));
    socket.send(&GateMessage::Full(refusal)).await?;
    Err(Disconnect::Full)
}
