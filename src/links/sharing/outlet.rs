//! One LSL stream on offer: it answers searches and clock probes, and feeds whoever connects.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use mindcade_eeg::wire::lsl::{self, Datagram, StreamInfo, feed};
use socket2::{Domain, Socket, Type};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UdpSocket};
use tokio::sync::broadcast::{self, error::RecvError};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::platform::{clock, network};

const MAX_INLETS: usize = 8;
/// An inlet that falls this many batches behind loses the oldest.
const MAX_WAITING: usize = 1024;
const PATIENCE: Duration = Duration::from_secs(5);

/// Dropping an outlet hangs up on every inlet.
pub struct Outlet {
    batches: broadcast::Sender<Arc<[u8]>>,
    _tasks: JoinSet<()>,
}

impl Outlet {
    pub fn open(info: StreamInfo) -> io::Result<Self> {
        let listener = on_free_port(std::net::TcpListener::bind)?;
        let service = on_free_port(std::net::UdpSocket::bind)?;
        listener.set_nonblocking(true)?;
        service.set_nonblocking(true)?;
        let (data_port, service_port) = (listener.local_addr()?.port(), service.local_addr()?.port());
        let info = Arc::new(StreamInfo { data_port, service_port, ..info });
        let batches = broadcast::Sender::new(MAX_WAITING);
        let mut tasks = JoinSet::new();
        for socket in [service, search_socket()?] {
            tasks.spawn(answer_datagrams(UdpSocket::from_std(socket)?, info.clone()));
        }
        tasks.spawn(accept_inlets(TcpListener::from_std(listener)?, info, batches.clone()));
        Ok(Self { batches, _tasks: tasks })
    }

    /// Sends every inlet a batch of samples that are already encoded.
    pub fn send(&self, batch: Vec<u8>) {
        let _ = self.batches.send(batch.into());
    }
}

fn on_free_port<T>(bind: impl Fn(SocketAddr) -> io::Result<T>) -> io::Result<T> {
    lsl::PORTS
        .into_iter()
        .find_map(|port| bind((Ipv4Addr::UNSPECIFIED, port).into()).ok())
        .ok_or(io::ErrorKind::AddrInUse.into())
}

/// The socket that hears searches, on a port that every outlet on a machine shares. A network that comes up
/// later is still heard, by broadcast.
fn search_socket() -> io::Result<std::net::UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, lsl::SEARCH_PORT)).into())?;
    for interface in network::own_addresses() {
        for group in lsl::GROUPS {
            // Not every interface can join a multicast group.
            let _ = socket.join_multicast_v4(&group, &interface);
        }
    }
    Ok(socket.into())
}

async fn answer_datagrams(socket: UdpSocket, info: Arc<StreamInfo>) {
    let mut packet = [0; 2048];
    while let Ok((length, from)) = socket.recv_from(&mut packet).await {
        let (answer, to) = match Datagram::parse(&packet[..length]) {
            Some(Datagram::Clock(wave, sent)) => {
                (lsl::clock_answer(wave, sent, clock::now_in_seconds()), from)
            }
            Some(Datagram::Search { query, port, id }) if info.matches(query) => {
                (lsl::search_answer(id, &info), SocketAddr::new(from.ip(), port))
            }
            _ => continue,
        };
        let _ = socket.send_to(answer.as_bytes(), to).await;
    }
}

async fn accept_inlets(listener: TcpListener, info: Arc<StreamInfo>, batches: broadcast::Sender<Arc<[u8]>>) {
    let mut inlets = JoinSet::new();
    loop {
        let Ok((connection, _)) = listener.accept().await else {
            // The process is probably out of file descriptors; spinning would not free any.
            sleep(PATIENCE).await;
            continue;
        };
        while inlets.try_join_next().is_some() {}
        if inlets.len() < MAX_INLETS {
            inlets.spawn(serve(connection, info.clone(), batches.subscribe()));
        }
    }
}

async fn serve(
    mut connection: TcpStream,
    info: Arc<StreamInfo>,
    mut batches: broadcast::Receiver<Arc<[u8]>>,
) -> io::Result<()> {
    connection.set_nodelay(true)?;
    let request = timeout(PATIENCE, read_request(&mut connection)).await??;
    if request == lsl::FULL_INFO.as_bytes() {
        return connection.write_all(info.to_xml().as_bytes()).await;
    }
    match feed::accept(&request, &info) {
        Ok(answer) => connection.write_all(&answer).await?,
        Err(refusal) => return connection.write_all(refusal.as_bytes()).await,
    }
    loop {
        tokio::select! {
            batch = batches.recv() => match batch {
                Ok(batch) => timeout(PATIENCE, connection.write_all(&batch)).await??,
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return Ok(()),
            },
            // An inlet says nothing more, so this is its hanging up.
            _ = connection.read_u8() => return Ok(()),
        }
    }
}

async fn read_request(connection: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut request = Vec::new();
    while request != lsl::FULL_INFO.as_bytes() && !request.ends_with(feed::END_OF_HEADER) {
        if request.len() == feed::MAX_HEADER_BYTES {
            return Err(io::ErrorKind::InvalidData.into());
        }
        request.push(connection.read_u8().await?);
    }
    Ok(request)
}
