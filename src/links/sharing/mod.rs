//! Offering the EEG, attention and markers to other programs, over LSL and OSC. It runs only if the config asks.

mod outlet;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use mindcade_core::controls::Mind;
use mindcade_core::text::{literal, text};
use mindcade_eeg::wire::lsl::{Channel, Format, StreamInfo, feed};
use mindcade_eeg::wire::osc;
use mindcade_eeg::{Montage, Sample};
use tokio::net::UdpSocket;

use self::outlet::Outlet;
use super::Links;
use crate::config::Sharing;
use crate::games::registry;
use crate::platform::{clock, network};

/// What a headset has to share. Times are in seconds, on the console's clock, which is also LSL's.
#[derive(Clone)]
pub enum Shared {
    Samples(Arc<Montage>, Arc<[(f64, Sample)]>),
    /// A reading's time, its state, and its strength in percent.
    Attention(f64, Mind, u8),
}

struct Outlets {
    attention: Outlet,
    markers: Outlet,
    /// The EEG outlet opens with the first samples. It stays open if the headset drops out, so that its
    /// inlets stay connected.
    eeg: Option<(Arc<Montage>, Outlet)>,
}

pub async fn run(links: Links, config: Sharing) {
    let Err(error) = share(&links, &config).await;
    links.health().failing("sharing", text("part-sharing-stopped").with("detail", literal(error)));
}

/// Whether a stream is this console's own EEG, which must not be taken for a headset.
pub fn is_own(info: &StreamInfo) -> bool {
    info.source_id == source_id("EEG")
}

async fn share(links: &Links, config: &Sharing) -> io::Result<std::convert::Infallible> {
    let (mut shared, mut markers) = (links.watch_shared(), links.watch_markers());
    let mut outlets = config.lsl.then(Outlets::open).transpose()?;
    let listener = match config.osc {
        Some(address) => Some((osc_socket(address.0).await?, address.0)),
        None => None,
    };
    links.health().working("sharing", format_args!("EEG and markers are offered to other programs"));
    loop {
        tokio::select! {
            marked = markers.recv() => if let (Ok((at, marker)), Some(outlets)) = (marked, &outlets) {
                outlets.markers.send(feed::encode_text(clock::in_seconds(at), &registry().marker_name(marker)));
            },
            next = shared.recv() => match (next, &mut outlets) {
                (Ok(Shared::Samples(montage, samples)), Some(outlets)) => outlets.send_samples(montage, &samples)?,
                (Ok(Shared::Attention(time, mind, strength)), outlets) => {
                    let values = attention_values(mind, strength);
                    if let Some(outlets) = outlets {
                        outlets.attention.send(feed::encode(time, &values));
                    }
                    if let Some((socket, address)) = &listener {
                        // Whoever listens may not have started yet.
                        let _ = socket.try_send_to(&osc::message("/mindcade/attention", &values), *address);
                    }
                }
                _ => {}
            },
        }
    }
}

async fn osc_socket(to: SocketAddr) -> io::Result<UdpSocket> {
    let socket = if to.is_ipv4() {
        UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).await
    } else {
        UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0)).await
    }?;
    socket.writable().await?;
    Ok(socket)
}

fn attention_values(mind: Mind, strength: u8) -> [f32; 2] {
    let state = match mind {
        Mind::Neutral => 0.0,
        Mind::Attention => 1.0,
        Mind::Lost(_) => -1.0,
    };
    [f32::from(strength) / 100.0, state]
}

impl Outlets {
    fn open() -> io::Result<Self> {
        Ok(Self {
            attention: Outlet::open(describe("Attention", Format::Float32, &["strength", "state"], ""))?,
            markers: Outlet::open(describe("Markers", Format::String, &["marker"], ""))?,
            eeg: None,
        })
    }

    fn send_samples(&mut self, montage: Arc<Montage>, samples: &[(f64, Sample)]) -> io::Result<()> {
        let outlet = match self.eeg.take().filter(|(known, _)| *known == montage) {
            Some((_, outlet)) => outlet,
            None => {
                let info = describe("EEG", Format::Float32, montage.channels(), "microvolts");
                Outlet::open(StreamInfo { rate: montage.rate() as f64, ..info })?
            }
        };
        outlet.send(samples.iter().flat_map(|(time, sample)| feed::encode(*time, sample)).collect());
        self.eeg = Some((montage, outlet));
        Ok(())
    }
}

fn describe(kind: &str, format: Format, labels: &[impl AsRef<str>], unit: &str) -> StreamInfo {
    let channel = |label: &str| Channel { label: label.into(), unit: unit.into(), kind: kind.into() };
    StreamInfo {
        name: format!("Mindcade {kind}"),
        kind: kind.into(),
        format,
        channel_count: labels.len(),
        channels: labels.iter().map(|label| channel(label.as_ref())).collect(),
        source_id: source_id(kind),
        uid: format!("{:032x}", fastrand::u128(..)),
        hostname: network::host_name(),
        created_at: clock::now_in_seconds(),
        ..StreamInfo::default()
    }
}

/// liblsl finds a lost stream again by this, so it lasts across restarts and differs between consoles.
fn source_id(kind: &str) -> String {
    format!("mindcade-{}-{kind}", network::machine_tag())
}
