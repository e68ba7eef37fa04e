//! Any bytes go through every EEG decoder, file reader and the classifier without a panic or a hang. Run by `scripts/fuzz`.
#![no_main]
#![allow(clippy::unwrap_used, reason = "a panic is how a fuzzer reports")]

use std::io::Read;
use std::sync::LazyLock;

use mindcade_eeg as eeg;
use mindcade_eeg::recording::{BOARDS, Recording, Selection, edf};
use mindcade_eeg::wire::lsl::{self, Format, RateCheck, StreamInfo, feed};
use mindcade_eeg::wire::{athena, muse, osc, thinkgear};

/// A skip in the times makes a gap of hours, which is right, but slow.
const MAX_SAMPLES: usize = 5000;
/// What the bytes follow, so that they reach the parts behind a header.
const TEXT_STARTS: [&str; 9] = [
    "",
    "time,TP9,AF7,AF8,TP10\n",
    "timestamps,Fp1,Cz,Marker0\n",
    "%Number of channels = 2\n%Sample Rate = 250 Hz\n",
    "%OpenBCI Raw EEG Data\n",
    "%OBCI Data Log\n",
    "title:a, sampling:128, labels:COUNTER O1 O2, chan:3\n",
    "Time:128Hz,Epoch,Channel 1,Channel 2,",
    "0\t1\t2\t3\t4\t5\t6\t7\t8\t1700000000.5\t0\n",
];

static EDF: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let rows: String = (0..250).map(|row| format!("{},{row},1\n", f64::from(row) / 125.0)).collect();
    let csv = format!("time,C3,C4\n{rows}");
    let open = || Recording::open(csv.as_bytes(), &Selection::as_recorded()).unwrap();
    let mut bytes = Vec::new();
    edf::write(open(), &edf::EdfLayout::of(open(), |code| code.to_string()).unwrap(), &mut bytes).unwrap();
    bytes
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    packets(bytes);
    files(bytes);
    labels(bytes);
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
    let names = ["Ch1", "C3", "O1"].map(String::from);
    // The input's length picks what is asked for, so that its bytes all go to the file.
    let selection = match bytes.len() % 8 {
        0 => Selection::as_recorded(),
        1 => Selection::new(&names[..2], None),
        2 => Selection::new(&names[1..], None),
        3 => Selection::new(&[], BOARDS.get(bytes.len() / 8 % BOARDS.len())),
        _ => Selection::default(),
    };
    let read = |file: &mut dyn Read| {
        let Ok(recording) = Recording::open(file, &selection) else { return };
        let channels = recording.montage().channels().len();
        for sample in recording.map_while(Result::ok).take(MAX_SAMPLES).flatten() {
            assert_eq!(sample.len(), channels);
        }
    };
    for start in TEXT_STARTS {
        read(&mut start.as_bytes().chain(bytes));
    }
    read(&mut timed_table(bytes).as_bytes());
    read(&mut &patched(&EDF, bytes)[..]);
    let mut with_gaps = patched(&EDF, bytes);
    with_gaps[192..197].copy_from_slice(b"EDF+D");
    read(&mut &with_gaps[..]);
}

/// A table with a row for each byte, which is the step to its time: mostly short, and now and then wild.
fn timed_table(bytes: &[u8]) -> String {
    let mut table = String::from(["time,C3,C4\n", "Time:250Hz,C3,C4\n"][bytes.len() % 2]);
    let mut time = 1.7e9;
    for &byte in bytes {
        let size = 8_f64.powi(i32::from(byte % 8)) / 8.0;
        time += match byte {
            ..240 => f64::from(byte) / 30_000.0,
            240..248 => size,
            _ => -size,
        };
        table += &format!("{time},{byte},0\n");
    }
    table
}

/// Whatever its channels are called, a model finds each of them in a signal that has the same names.
fn labels(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(montage) = eeg::Montage::new(&text.split(',').collect::<Vec<_>>(), 250) {
        assert_eq!(montage.places_in(&montage), Ok((0..montage.channels().len()).collect()));
    }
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
    let mut rate_check = RateCheck::new(250);
    for (arrival, stamps) in (0..).zip(bytes.chunks(16)) {
        rate_check.handle_samples(
            f64::from(arrival),
            stamps.as_chunks().0.iter().map(|&stamp| f64::from_le_bytes(stamp)),
        );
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
