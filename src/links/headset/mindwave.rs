//! A NeuroSky MindWave, over RFCOMM or a serial device. It talks without being asked, but its USB dongle
//! has to be told to look for it.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use bluer::Address;
use bluer::rfcomm::{Socket, SocketAddr};
use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::HeadsetEvent;
use mindcade_eeg::wire::thinkgear::Decoder;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::time::{Instant, timeout_at};

use super::serial::SerialLine;
use super::{DisconnectReason, TransportChannels, TransportEvent};
use crate::links::Links;

const CHANNEL: u8 = 1;
const CONNECTING: Duration = Duration::from_secs(15);
const PLAIN_BAUD: u32 = 57_600;
const DONGLE_BAUD: u32 = 115_200;
/// Tells a dongle to connect to any headset in reach.
const AUTO_CONNECT: u8 = 0xc2;
/// A dongle may go on saying that it is idle for a moment after it has been told.
const REQUEST_EVERY: Duration = Duration::from_secs(2);
/// A headset sends at least one packet a second.
const PACKET_WITHIN: Duration = Duration::from_millis(1200);
const HUNG_UP: Text = text("headset-hung-up");

/// Each attempt has a new socket, because one that has failed stays failed.
pub async fn stream_radio(
    links: &Links,
    address: Address,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let (_, own_address) = links.idle_adapter().await?;
    let connect = async {
        let socket = Socket::new()?;
        socket.bind(SocketAddr::new(own_address, 0))?;
        tokio::time::timeout(CONNECTING, socket.connect(SocketAddr::new(address, CHANNEL))).await?
    };
    let mut stream = connect.await.map_err(|error: io::Error| match error.kind() {
        ErrorKind::ConnectionRefused | ErrorKind::PermissionDenied => text("headset-refused"),
        _ => text("headset-battery"),
    })?;
    channels.send(TransportEvent::Started).await;
    let mut decoder = Decoder::default();
    loop {
        channels.send(TransportEvent::Data(read(&mut stream, &mut decoder).await?)).await;
    }
}

pub async fn stream_serial(
    device: &Path,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let mut line = SerialLine::open(device).map_err(|error| {
        let id =
            if error.kind() == ErrorKind::PermissionDenied { "serial-forbidden" } else { "serial-missing" };
        text(id).with("device", literal(device.display()))
    })?;
    channels.send(TransportEvent::Started).await;
    let mut decoder = find_speed(&mut line).await?;
    let mut next_request = Instant::now();
    loop {
        if decoder.poll_idle_dongle() && Instant::now() >= next_request {
            request_connection(&line)?;
            next_request = Instant::now() + REQUEST_EVERY;
        }
        channels.send(TransportEvent::Data(read(&mut line.reader, &mut decoder).await?)).await;
    }
}

/// Listens at each speed by turns, until a whole packet comes.
///
/// A headset's chip takes stray bytes as orders to change its speed or its output. So nothing is
/// written unless the line has been silent at both speeds, which a live chip never is.
async fn find_speed(line: &mut SerialLine) -> Result<Decoder, DisconnectReason> {
    let mut is_silent = true;
    loop {
        for baud in [PLAIN_BAUD, DONGLE_BAUD] {
            line.set_speed(baud).map_err(|_| HUNG_UP)?;
            let mut decoder = Decoder::default();
            is_silent &= !listen(line, &mut decoder).await?;
            if is_silent && baud == DONGLE_BAUD && !line.is_bluetooth() {
                // A line that may only be read could still turn out to be a plain one.
                let _ = request_connection(line);
                is_silent = !listen(line, &mut decoder).await?;
            }
            if decoder.has_packet() {
                return Ok(decoder);
            }
        }
    }
}

/// Waits a moment for a whole packet. Returns whether any bytes came at all.
async fn listen(line: &mut SerialLine, decoder: &mut Decoder) -> Result<bool, DisconnectReason> {
    let end = Instant::now() + PACKET_WITHIN;
    let mut has_bytes = false;
    while !decoder.has_packet() && Instant::now() < end {
        if let Ok(events) = timeout_at(end, read(&mut line.reader, decoder)).await {
            events?;
            has_bytes = true;
        }
    }
    Ok(has_bytes)
}

fn request_connection(line: &SerialLine) -> Result<(), DisconnectReason> {
    line.write(AUTO_CONNECT).map_err(|_| text("serial-cannot-write"))
}

async fn read(
    line: &mut (impl AsyncRead + Unpin),
    decoder: &mut Decoder,
) -> Result<Vec<HeadsetEvent>, DisconnectReason> {
    let mut bytes = [0; 1024];
    let length = line.read(&mut bytes).await.ok().filter(|&length| length > 0).ok_or(HUNG_UP)?;
    let mut events = Vec::new();
    decoder.decode(&bytes[..length], &mut events);
    Ok(events)
}
