//! An LSL inlet: any headset that another program offers on the network.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::wire::lsl::feed::Decoder;
use mindcade_eeg::wire::lsl::{self, ClockProbe, Datagram, RateCheck, RateVerdict, StreamInfo};
use mindcade_eeg::{HeadsetEvent, Sample, Stamp};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpStream, UdpSocket};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::{DisconnectReason, TransportChannels, TransportEvent, lsl_search};
use crate::eeg_words;
use crate::links::Links;
use crate::platform::clock;

const PATIENCE: Duration = Duration::from_secs(3);
const MAX_INFO_BYTES: u64 = 256 * 1024;
const PROBES: i32 = 8;
const PROBE_PATIENCE: Duration = Duration::from_millis(100);
const PROBE_EVERY: Duration = Duration::from_secs(5);
const STOPPED: Text = text("lsl-stopped");

/// Why a stream is no longer received.
enum Ending {
    Lost(DisconnectReason),
    /// The stream has another rate than it states.
    WrongRate(DisconnectReason),
    /// Somebody has chosen another stream.
    Replaced,
}

impl From<Text> for Ending {
    fn from(why: Text) -> Self {
        Self::Lost(why)
    }
}

/// Receives an EEG stream whose name begins with `prefix`, or any if there is none.
pub async fn stream(
    links: &Links,
    prefix: Option<&str>,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let mut stored = links.device_store().subscribe();
    let mut is_suspect = false;
    loop {
        let found = lsl_search::find(links, prefix, channels)
            .await
            .map_err(|error| text("lsl-cannot-search").with("detail", literal(error.kind())))?;
        let is_replaced = async {
            let _ = stored.wait_for(|stored| stored.lsl_stream != found.choice).await;
        };
        let ending = tokio::select! {
            Err(ending) = follow(found.host, &found.info, is_suspect, channels) => ending,
            () = is_replaced => Ending::Replaced,
        };
        is_suspect = matches!(ending, Ending::WrongRate(_));
        let why = match ending {
            Ending::Lost(why) => return Err(why),
            Ending::WrongRate(why) => why,
            Ending::Replaced => text("connecting-body"),
        };
        channels.send(TransportEvent::Dropped(why)).await;
    }
}

/// After a stream with the wrong rate the next `is_suspect`, and nothing of it is passed on until its rate is right.
async fn follow(
    host: IpAddr,
    found: &StreamInfo,
    is_suspect: bool,
    channels: &TransportChannels,
) -> Result<Infallible, Ending> {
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
        ending = receive(data, decoder, offset.subscribe(), is_suspect, channels) => ending,
        never = follow_clock => never,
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
    is_suspect: bool,
    channels: &TransportChannels,
) -> Result<Infallible, Ending> {
    let mut connection = TcpStream::connect(address).await.map_err(|_| STOPPED)?;
    connection.write_all(decoder.request().as_bytes()).await.map_err(|_| STOPPED)?;
    channels.send(TransportEvent::Data(vec![HeadsetEvent::Montage(decoder.montage.clone())])).await;
    let stated = decoder.montage.rate();
    let mut rate_check = RateCheck::new(stated);
    let mut bytes = vec![0; 16 * 1024];
    loop {
        let length = connection.read(&mut bytes).await.ok().filter(|&length| length > 0).ok_or(STOPPED)?;
        let samples = decoder
            .decode(&bytes[..length])
            .map_err(|error| text("lsl-unusable").with("cause", eeg_words::stream_error(&error)))?;
        match rate_check.handle_samples(clock::now_in_seconds(), samples.iter().map(|&(time, _)| time)) {
            RateVerdict::Wrong(real) => {
                let why = text("lsl-wrong-rate").with("real", literal(real)).with("stated", literal(stated));
                return Err(Ending::WrongRate(why));
            }
            RateVerdict::Undecided if is_suspect => continue,
            RateVerdict::Undecided | RateVerdict::Right => {}
        }
        let (events, stamps) = stamped(samples, *offset.borrow());
        channels.send(TransportEvent::Stamped(events, stamps)).await;
    }
}

/// `offset` is what [`compare_clocks`] last measured.
pub(super) fn stamped(samples: Vec<(f64, Sample)>, offset: Option<f64>) -> (Vec<HeadsetEvent>, Vec<Stamp>) {
    samples.into_iter().map(|(time, sample)| (HeadsetEvent::Sample(sample), Stamp { time, offset })).unzip()
}
