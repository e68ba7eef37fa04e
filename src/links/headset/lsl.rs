//! An LSL inlet: any headset that another program offers on the network.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::wire::lsl::feed::Decoder;
use mindcade_eeg::wire::lsl::{self, ClockProbe, Datagram, StreamInfo};
use mindcade_eeg::{HeadsetEvent, Sample, Stamp};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpStream, UdpSocket};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::{DisconnectReason, TransportChannels, TransportEvent};
use crate::eeg_words;
use crate::links::sharing;
use crate::platform::{clock, network};

const QUERY: &str = "session_id='default' and type='EEG'";
const SEARCH_EVERY: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(3);
const MAX_INFO_BYTES: u64 = 256 * 1024;
const PROBES: i32 = 8;
const PROBE_PATIENCE: Duration = Duration::from_millis(100);
const PROBE_EVERY: Duration = Duration::from_secs(5);
const STOPPED: Text = text("lsl-stopped");

/// Receives the named stream. With no name, it takes the first EEG stream that answers.
pub async fn stream(
    name: Option<&str>,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let (host, found) = search(name, channels)
        .await
        .map_err(|error| text("lsl-cannot-search").with("detail", literal(error.kind())))?;
    channels.send(TransportEvent::Started).await;
    let (data, service) = (SocketAddr::new(host, found.data_port), SocketAddr::new(host, found.service_port));
    let info = timeout(PATIENCE, describe(data)).await.ok().and_then(Result::ok).flatten().ok_or(STOPPED)?;
    let decoder = Decoder::new(info)
        .map_err(|error| text("lsl-unusable").with("cause", eeg_words::stream_error(&error)))?;
    let offset = watch::Sender::new(compare_clocks(service).await);
    let follow_clock = async {
        loop {
            sleep(PROBE_EVERY).await;
            if let Some(latest) = compare_clocks(service).await {
                offset.send_replace(Some(latest));
            }
        }
    };
    tokio::select! {
        ending = receive(data, decoder, offset.subscribe(), channels) => ending,
        never = follow_clock => never,
    }
}

/// Searches until a wanted stream is found.
async fn search(name: Option<&str>, channels: &TransportChannels) -> io::Result<(IpAddr, StreamInfo)> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).await?;
    socket.set_broadcast(true)?;
    let question = Datagram::Search { query: QUERY, port: socket.local_addr()?.port(), id: "1" }.to_text();
    let is_wanted = |info: &StreamInfo| {
        !sharing::is_own(info) && name.is_none_or(|name| info.name.eq_ignore_ascii_case(name))
    };
    let mut packet = vec![0; usize::from(u16::MAX)];
    loop {
        // Of several outlets on this machine, only one hears a question to the port that they share.
        let here = lsl::PORTS.map(|port| (Ipv4Addr::LOCALHOST, port));
        let everywhere =
            network::broadcast_addresses().into_iter().chain(lsl::GROUPS).map(|to| (to, lsl::SEARCH_PORT));
        for address in here.chain(everywhere) {
            // Not every machine has a route to each address.
            let _ = socket.send_to(question.as_bytes(), address).await;
        }
        let listen = async {
            loop {
                let (length, from) = socket.recv_from(&mut packet).await?;
                if let Some(info) = lsl::parse_search_answer(&packet[..length]).filter(is_wanted) {
                    return Ok((from.ip(), info));
                }
            }
        };
        if let Ok(found) = timeout(SEARCH_EVERY, listen).await {
            return found;
        }
        channels.send(TransportEvent::Waiting(text("lsl-none"))).await;
    }
}

/// Fetches the stream's full description, since only that has the channels' names.
async fn describe(address: SocketAddr) -> io::Result<Option<StreamInfo>> {
    let mut connection = TcpStream::connect(address).await?;
    connection.write_all(lsl::FULL_INFO.as_bytes()).await?;
    let mut xml = Vec::new();
    connection.take(MAX_INFO_BYTES).read_to_end(&mut xml).await?;
    Ok(StreamInfo::parse(&String::from_utf8_lossy(&xml)))
}

/// The seconds to add to the outlet's times to get ours, measured by the quickest of several round trips.
async fn compare_clocks(service: SocketAddr) -> Option<f64> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).await.ok()?;
    socket.connect(service).await.ok()?;
    let mut probes = Vec::new();
    let mut answer = [0; 256];
    for wave in 0..PROBES {
        socket.send(Datagram::Clock(wave, clock::now_in_seconds()).to_text().as_bytes()).await.ok()?;
        if let Ok(Ok(length)) = timeout(PROBE_PATIENCE, socket.recv(&mut answer)).await {
            probes.extend(ClockProbe::parse(&answer[..length], clock::now_in_seconds()));
        }
    }
    Some(probes.into_iter().min_by(|a, b| a.round_trip.total_cmp(&b.round_trip))?.offset)
}

async fn receive(
    address: SocketAddr,
    mut decoder: Decoder,
    offset: watch::Receiver<Option<f64>>,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let mut connection = TcpStream::connect(address).await.map_err(|_| STOPPED)?;
    connection.write_all(decoder.request().as_bytes()).await.map_err(|_| STOPPED)?;
    channels.send(TransportEvent::Data(vec![HeadsetEvent::Montage(decoder.montage.clone())])).await;
    let mut bytes = vec![0; 16 * 1024];
    loop {
        let length = connection.read(&mut bytes).await.ok().filter(|&length| length > 0).ok_or(STOPPED)?;
        let samples = decoder
            .decode(&bytes[..length])
            .map_err(|error| text("lsl-unusable").with("cause", eeg_words::stream_error(&error)))?;
        let (events, stamps) = stamped(samples, *offset.borrow());
        channels.send(TransportEvent::Stamped(events, stamps)).await;
    }
}

/// `offset` is what [`compare_clocks`] last measured.
pub(super) fn stamped(samples: Vec<(f64, Sample)>, offset: Option<f64>) -> (Vec<HeadsetEvent>, Vec<Stamp>) {
    samples.into_iter().map(|(time, sample)| (HeadsetEvent::Sample(sample), Stamp { time, offset })).unzip()
}
