//! Any bytes go through every EEG decoder, file reader and the classifier without a panic or a hang. Run by `scripts/fuzz`.
#![no_main]

use std::io::Read;
use std::sync::LazyLock;

use mindcade_eeg as eeg;
use mindcade_eeg::recording::{Recording, edf};
use mindcade_eeg::wire::lsl::{self, Format, StreamInfo, feed};
use mindcade_eeg::wire::{athena, muse, osc, thinkgear};

/// A wild time makes a gap of hours, which is right, but slow.
const MAX_SAMPLES: usize = 5000;
/// What the bytes follow, so that they reach the parts behind a header.
const TEXT_STARTS: [&str; 4] = [
    "",
    "time,TP9,AF7,AF8,TP10\n",
    "timestamps,Fp1,Cz,Marker0\n",
    "%Number of channels = 2\n%Sample Rate = 250 Hz\n",
];

static EDF: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let rows: String = (0..250).map(|row| format!("{},{row},1\n", f64::from(row) / 125.0)).collect();
    let csv = format!("time,C3,C4\n{rows}");
    let open = || Recording::open(csv.as_bytes()).unwrap();
    let mut bytes = Vec::new();
    edf::write(open(), &edf::EdfLayout::of(open(), |code| code.to_string()).unwrap(), &mut bytes).unwrap();
    bytes
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    packets(bytes);
    files(bytes);
    streams(bytes);
});

fn packets(bytes: &[u8]) {
    let (mut classic, mut athena, mut thinkgear) =
        <(muse::Decoder, athena::Decoder, thinkgear::Decoder)>::default();
    let mut events = Vec::new();
    for packet in bytes.chunks(21) {
        classic.decode(usize::from(packet[0] % 5), &packet[1..], &mut events);
    }
    athena.decode(bytes, &mut events);
    for piece in bytes.chunks(7) {
        thinkgear.decode(piece, &mut events);
    }
    events.extend(muse::battery(bytes));
    for start in [&b""[..], b"#bundle\0timetag.", b"/muse/eeg\0\0\0"] {
        osc::decode(&[start, bytes].concat(), &mut events);
    }
    let mut classifier = eeg::Classifier::new(eeg::SignalKind::Scores, eeg::Montage::muse(), None);
    for events in events.iter() {
        classifier.handle_event(events, drop);
    }
}

fn files(bytes: &[u8]) {
    let read = |file: &mut dyn Read| {
        if let Ok(recording) = Recording::open(file) {
            std::hint::black_box(recording.map_while(Result::ok).take(MAX_SAMPLES).count());
        }
    };
    for start in TEXT_STARTS {
        read(&mut start.as_bytes().chain(bytes));
    }
    read(&mut &patched(&EDF, bytes)[..]);
}

fn streams(bytes: &[u8]) {
    let format = [Format::Float32, Format::Double64, Format::Int32, Format::Int16][bytes.len() % 4];
    let channels = vec![lsl::Channel { label: "C3".into(), unit: "mV".into(), kind: "EEG".into() }; 2];
    let info = StreamInfo {
        uid: "1".into(),
        channel_count: 2,
        rate: 250.0,
        format,
        channels,
        ..StreamInfo::default()
    };
    info.matches(&String::from_utf8_lossy(bytes));
    for start in [&b"LSL:shortinfo\r\n"[..], b"LSL:timedata\r\n"] {
        lsl::Datagram::parse(&[start, bytes].concat());
    }
    lsl::ClockProbe::parse(bytes, 1.0);
    lsl::parse_search_answer(bytes);
    let _ = feed::accept(bytes, &info);
    let damaged = StreamInfo::parse(&String::from_utf8_lossy(&patched(info.to_xml().as_bytes(), bytes)));
    let greeting = feed::accept(b"LSL:streamfeed/110", &info).unwrap();
    for mut decoder in [Some(info), damaged].into_iter().flatten().flat_map(feed::Decoder::new) {
        let _ = decoder.decode(&greeting).and_then(|_| decoder.decode(bytes));
    }
}

/// A good file, with each three bytes of the input saying where to change it and to what.
fn patched(good: &[u8], bytes: &[u8]) -> Vec<u8> {
    let mut changed = good.to_vec();
    for &[high, low, value] in bytes.as_chunks().0.iter().take(16) {
        changed[usize::from(u16::from_be_bytes([high, low])) % good.len()] = value;
    }
    changed
}
