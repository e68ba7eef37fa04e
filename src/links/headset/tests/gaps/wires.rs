//! Each transport's packets, made as its headset makes them, and read by the decoder that its link uses.

use mindcade_core::devices::DeviceKind;
use mindcade_eeg::recording::{Recording, Selection};
use mindcade_eeg::wire::lsl::{Channel, Format, StreamInfo, feed};
use mindcade_eeg::wire::{athena, muse, osc, thinkgear};
use mindcade_eeg::{HeadsetEvent, Montage, Sample, SignalKind, Stamp};
use serde_json::json;

use crate::config::{Config, LslChoice};
use crate::links::device_store::KnownDevice;
use crate::links::headset::cortex::streams::{self, Streams};
use crate::links::headset::source::HeadsetSource;
use crate::links::headset::{lsl, replay};

/// An LSL source's clock is this far ahead of the console's: a little, or by the date.
const OTHER_CLOCK: f64 = 4321.0;
const DATE: f64 = 1.8e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wire {
    Osc,
    Lsl,
    /// The stamps are dates, as muse-lsl's are.
    LslByDate,
    Muse,
    Athena,
    /// A serial line and RFCOMM carry the same bytes.
    MindWave,
    Cortex,
    Replay,
}

/// One packet's worth of signal.
pub struct Packet {
    /// The packet's number, counting those that are lost.
    pub number: usize,
    /// Each sample, and the console's time at which it was taken.
    pub samples: Vec<(f64, Sample)>,
}

pub type Decoded = (Vec<HeadsetEvent>, Vec<Stamp>);
/// One connection, which has a decoder of its own.
pub type Connection = Box<dyn FnMut(&Packet) -> Decoded>;

impl Wire {
    pub fn source(self) -> HeadsetSource {
        let mut config = Config::default();
        match self {
            Self::Muse | Self::Athena => {
                let device = KnownDevice {
                    id: "00:55:DA:B0:00:01".into(),
                    name: "Muse".into(),
                    kind: DeviceKind::Headset,
                    is_classic: false,
                };
                return HeadsetSource::paired(&device).unwrap();
            }
            Self::Osc => config.headset = toml::from_str("osc = 5000").unwrap(),
            Self::Lsl | Self::LslByDate => config.headset.lsl = LslChoice::Any,
            Self::MindWave => config.headset.serial = Some("port".into()),
            Self::Cortex => config.cortex.credentials = Some("emotiv.toml".into()),
            Self::Replay => config.headset.replay.0 = vec!["rest.csv".into()],
        }
        HeadsetSource::configured(&config).remove(0)
    }

    pub fn rate(self) -> usize {
        match self {
            Self::MindWave => thinkgear::TRACE_RATE,
            Self::Cortex => SignalKind::COMMAND_RATE,
            _ => Montage::MUSE_RATE,
        }
    }

    pub fn samples_in_packet(self) -> usize {
        match self {
            Self::Osc | Self::Cortex => 1,
            Self::Athena => 4,
            Self::Lsl | Self::LslByDate | Self::Muse => 12,
            Self::MindWave | Self::Replay => 16,
        }
    }

    pub fn connect(self) -> Connection {
        match self {
            Self::Osc => Box::new(|packet| {
                let mut events = Vec::new();
                osc::decode(&osc::message("/muse/eeg", &packet.samples[0].1), &mut events);
                (events, Vec::new())
            }),
            Self::Lsl => connect_lsl(OTHER_CLOCK),
            Self::LslByDate => connect_lsl(DATE),
            Self::Muse => connect_muse(),
            Self::Athena => connect_athena(),
            Self::MindWave => connect_mindwave(),
            Self::Cortex => connect_cortex(),
            Self::Replay => unreachable!("a file is read whole, by `replayed`"),
        }
    }
}

/// Saves the packets as a file, and returns what replaying it gives, a sample at a time.
pub fn replayed<'a>(packets: impl Iterator<Item = &'a Packet>) -> Vec<HeadsetEvent> {
    let mut csv = String::from("timestamps,TP9,AF7,AF8,TP10\n");
    for (time, sample) in packets.flat_map(|packet| &packet.samples) {
        csv += &format!("{:.3},{},{},{},{}\n", DATE + time, sample[0], sample[1], sample[2], sample[3]);
    }
    let recording = Recording::open(csv.as_bytes(), &Selection::default()).unwrap();
    recording.map(|sample| replay::event_of(sample.unwrap(), &[0, 1, 2, 3])).collect()
}

fn connect_lsl(ahead: f64) -> Connection {
    let channel = |label: &String| Channel { label: label.clone(), ..Channel::default() };
    let channels = Montage::muse().channels().iter().map(channel).collect();
    let info = StreamInfo {
        channel_count: 4,
        rate: 256.0,
        format: Format::Float32,
        channels,
        ..StreamInfo::default()
    };
    let mut decoder = feed::Decoder::new(info.clone()).unwrap();
    decoder.decode(&feed::accept(decoder.request().as_bytes(), &info).unwrap()).unwrap();
    Box::new(move |packet| {
        let bytes: Vec<_> =
            packet.samples.iter().flat_map(|(time, sample)| feed::encode(time + ahead, sample)).collect();
        lsl::stamped(decoder.decode(&bytes).unwrap(), Some(-OTHER_CLOCK))
    })
}

fn connect_muse() -> Connection {
    let mut decoder = muse::Decoder::default();
    Box::new(move |packet| {
        let mut events = Vec::new();
        for channel in 0..4 {
            let raw = |(_, sample): &(f64, Sample)| (sample[channel] * 256.0 / 125.0 + 2048.0) as u32;
            let pack = |pair: &[(f64, Sample)]| {
                (raw(&pair[0]) << 12 | raw(&pair[1])).to_be_bytes().into_iter().skip(1)
            };
            // The counter wraps during the test.
            let counter = (packet.number as u16).wrapping_sub(200).to_be_bytes();
            let bytes: Vec<_> = counter.into_iter().chain(packet.samples.chunks(2).flat_map(pack)).collect();
            decoder.decode(channel, &bytes, &mut events);
        }
        (events, Vec::new())
    })
}

fn connect_athena() -> Connection {
    let mut decoder = athena::Decoder::default();
    Box::new(move |packet| {
        let mut bytes = [&[42; 9][..], &[0x11, packet.number as u8, 0, 0, 0]].concat();
        for (_, sample) in &packet.samples {
            let raw = sample.iter().rev().map(|value| (value * 16383.0 / 1450.0 + 8192.0) as u64);
            bytes.extend(&raw.fold(0, |bits, value| bits << 14 | value).to_le_bytes()[..7]);
        }
        let mut events = Vec::new();
        decoder.decode(&bytes, &mut events);
        (events, Vec::new())
    })
}

fn connect_mindwave() -> Connection {
    let mut decoder = thinkgear::Decoder::default();
    let frame = |payload: &[u8]| {
        [&[0xaa, 0xaa, payload.len() as u8], payload, &[thinkgear::checksum(payload)]].concat()
    };
    Box::new(move |packet| {
        let mut bytes = frame(&[0x80, 2, 0, 7]).repeat(packet.samples.len());
        if (packet.number * packet.samples.len()).is_multiple_of(thinkgear::TRACE_RATE) {
            bytes.extend(frame(&[0x02, 0, 0x04, 90]));
        }
        let mut events = Vec::new();
        decoder.decode(&bytes, &mut events);
        (events, Vec::new())
    })
}

fn connect_cortex() -> Connection {
    let answer = json!({ "success": [{ "streamName": "com", "cols": ["act", "pow"] }] });
    let streams = Streams::new(&answer).unwrap();
    Box::new(move |packet| {
        let message = json!({ "com": [streams::ATTENTION, 0.9], "time": DATE + packet.samples[0].0 });
        (streams.decode(&message), streams::stamps(&message))
    })
}
