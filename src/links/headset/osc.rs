//! A Muse by way of Mind Monitor, which sends its samples from a phone as OSC.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;

use mindcade_core::text::{literal, text};
use mindcade_eeg::HeadsetEvent;
use mindcade_eeg::wire::osc;
use tokio::net::UdpSocket;

use super::{DisconnectReason, TransportChannels, TransportEvent};
use crate::platform::network;

const MAX_PACKET_BYTES: usize = 16 * 1024;

pub async fn stream(
    address: SocketAddr,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let port = address.port();
    let refusal = |error: io::Error| {
        text("osc-cannot-listen").with("port", literal(port)).with("detail", literal(error.kind()))
    };
    let socket = UdpSocket::bind(address).await.map_err(refusal)?;
    let own = match network::own_address() {
        Some(own) if address.ip().is_unspecified() => own.into(),
        _ => address.ip(),
    };
    channels
        .send(TransportEvent::Waiting(
            text("osc-waiting").with("address", literal(own)).with("port", literal(port)),
        ))
        .await;
    let mut packet = vec![0; MAX_PACKET_BYTES];
    let mut phone = None;
    loop {
        let (length, from) = socket.recv_from(&mut packet).await.map_err(refusal)?;
        let mut events = Vec::new();
        osc::decode(&packet[..length], &mut events);
        // The first phone to send EEG keeps the link until it goes quiet, so that two heads are never mixed.
        if events.iter().any(|event| matches!(event, HeadsetEvent::Sample(_))) {
            phone.get_or_insert(from.ip());
        }
        if phone == Some(from.ip()) && !events.is_empty() {
            channels.send(TransportEvent::Data(events)).await;
        }
    }
}
