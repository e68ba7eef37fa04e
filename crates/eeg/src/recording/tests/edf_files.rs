//! EDF and BDF as other programs write them.

use super::{open, read};
use crate::recording::edf::HEADER_BLOCK;
use crate::recording::{Recording, RecordingError, Selection};

const RATE: usize = 250;
const SECONDS: usize = 4;
/// The physical limits and then the digital ones, by which a count is a microvolt.
const PLAIN: [&str; 4] = ["-1000", "1000", "-1000", "1000"];

/// A wave of about ten microvolts RMS, if a count is one.
fn counts(number: usize) -> i32 {
    2 * (number % 20) as i32
}

/// A label may be followed by `=` and a unit, and that by `=` and a rate. Each value is `gain` times [`counts`].
fn file(labels: &str, limits: [&str; 4], width: usize, gain: i32) -> Vec<u8> {
    fn fields<'a>(label: &'a str, [low, high, min, max]: [&'a str; 4]) -> [&'a str; 10] {
        let mut parts = label.split('=');
        let [label, unit, rate] = ["", "uV", "250"].map(|usual| parts.next().unwrap_or(usual));
        [label, "", unit, low, high, min, max, "", rate, ""]
    }
    let signals: Vec<_> = labels.split('|').map(|label| fields(label, limits)).collect();
    let size = HEADER_BLOCK * (signals.len() + 1);
    let mut bytes = Vec::from(if width == 3 { *b"\xffBIOSEMI" } else { *b"0       " });
    bytes.extend(format!("{:176}{size:<8}{:44}{SECONDS:<8}{:<8}{:<4}", "", "", 1, signals.len()).bytes());
    for (field, size) in [16, 80, 8, 8, 8, 8, 8, 80, 8, 32].into_iter().enumerate() {
        bytes.extend(signals.iter().flat_map(|signal| format!("{:size$}", signal[field]).into_bytes()));
    }
    for (second, signal) in (0..SECONDS).flat_map(|second| signals.iter().map(move |signal| (second, signal)))
    {
        for place in 0..signal[8].parse().unwrap() {
            bytes.extend(&(gain * counts(second * RATE + place)).to_le_bytes()[..width]);
        }
    }
    bytes
}

fn changed(mut bytes: Vec<u8>, at: usize, to: &[u8]) -> Vec<u8> {
    bytes[at..][..to.len()].copy_from_slice(to);
    bytes
}

/// The file must hold [`counts`] as microvolts, to within one.
#[track_caller]
fn check_values(bytes: &[u8]) {
    let samples = read(bytes).unwrap();
    assert_eq!(samples.len(), SECONDS * RATE);
    for (number, sample) in samples.into_iter().enumerate() {
        let value = sample.unwrap()[0];
        assert!((value - counts(number) as f32).abs() < 1.0, "sample {number} is {value}");
    }
}

#[test]
fn electrodes_are_taken_by_name_and_the_rest_is_listed() {
    for (labels, channels, others, electrodes) in [
        (
            "Thorax=mV=25|EEG Fp1-REF|POL X1|Fc5.|POL DC01|EEG 31-REF",
            "Fp1 Fc5",
            "Thorax|POL X1|POL DC01|EEG 31-REF",
            "",
        ),
        ("F3-M2|E1-M2|C3-M2|Chin1|O2=%|Cz=uV=125", "F3-M2 C3-M2", "E1-M2|Chin1|O2", "Cz"),
        ("A1|B32|EXG1|EXG2|EXG3|Status=Boolean", "A1 B32", "EXG1|EXG2|EXG3|Status", ""),
        ("EEG 1|Channel-2||Accel X=g", "Ch1 Ch2 Ch3", "Accel X", ""),
        ("C3|C4|E1|E2", "C3 C4", "E1|E2", ""),
        ("O1|O2|D11|D12|D13", "O1 O2", "D11|D12|D13", ""),
        ("E1|E2|E3", "E1 E2 E3", "", ""),
        ("T8-P8|FP1-F7|T8-P8", "T8-P8 FP1-F7", "", "T8-P8"),
        ("EEG|EEG(sec)|ECG", "EEG EEGsec", "ECG", ""),
        ("COUNTER=emotiv|AF3=emotiv|AF4=emotiv", "AF3 AF4", "COUNTER", ""),
    ] {
        let bytes = file(labels, PLAIN, 2, 1);
        let contents = open(&bytes[..]).unwrap().contents().clone();
        assert_eq!(contents.montage.channels().join(" "), channels);
        assert_eq!(contents.left_out.others.join("|"), others);
        assert_eq!(contents.left_out.electrodes.join("|"), electrodes);
    }
    let refusal = read(&file("Thorax|left|right", PLAIN, 2, 1)[..]).unwrap_err();
    assert!(format!("{refusal:?}").starts_with("NoElectrodes"));
}

#[test]
fn any_signals_can_be_chosen_from_a_file_that_has_too_many() {
    let cap: Vec<_> = (1..=40).map(|number| format!("EEG {number}")).collect();
    let bytes = file(&format!("{}|POL X1|Belt=uV=25", cap.join("|")), PLAIN, 2, 1);
    assert_eq!(open(&bytes[..]).unwrap().contents().left_out.electrodes, cap[32..]);
    let chosen =
        |names: [&str; 2]| match Recording::open(&bytes[..], &Selection::new(&names.map(String::from), None))
        {
            Ok(recording) => recording.montage().channels().join(" "),
            Err(error) => format!("{error:?}"),
        };
    assert_eq!(chosen(["Channel-40", "pol x1"]), "Ch40 POL X1");
    assert!(chosen(["Ch1", "Cz"]).starts_with("NoSuchChannel(\"Cz\""));
    assert!(chosen(["Ch1", "Belt"]).starts_with("MixedRates"));
}

#[test]
fn headers_that_bend_the_standard_are_read() {
    let plain = file("C3|C4", PLAIN, 2, 1);
    let mut zero_padded = plain.clone();
    for byte in zero_padded[..3 * HEADER_BLOCK].iter_mut().filter(|byte| **byte == b' ') {
        *byte = 0;
    }
    check_values(&zero_padded);
    check_values(&changed(plain.clone(), 236, b"99999999"));
    assert!(format!("{:?}", read(&changed(plain.clone(), 236, b"43201")[..])).contains("LongEdf"));
    check_values(&changed(plain.clone(), 0, b"20160817"));
    check_values(&changed(plain.clone(), 236, b"-1      0       "));
    check_values(&file("C3|C4", ["-1000,0", "1000,0", "-1000", "1000"], 2, 1));
    check_values(&file("C3|C4", ["0", "0", "0", "0"], 2, 1));
    check_values(&file("C3=|C4=", ["-0.001", "0.001", "-1000", "1000"], 2, 1));
    check_values(&changed(changed(file("C3|C4", PLAIN, 3, 1), 0, b"0       "), 192, b"24BIT"));
}

#[test]
fn openbcis_header_may_stand_over_counts_or_over_microvolts() {
    for (low, high, counts_in_a_microvolt) in [("-187500", "187500", 45), ("-15686", "15686", 535)] {
        for gain in [1, counts_in_a_microvolt] {
            check_values(&file("EEG 1|EEG 2", [low, high, "-8388608", "8388607"], 3, gain));
        }
    }
    let unknown = file("EEG 1|EEG 2", ["-187000", "187000", "-8388608", "8388607"], 3, 1);
    assert_eq!(format!("{:?}", read(&unknown[..])), "Err(TooSmall)");
}

#[test]
fn only_times_that_go_on_from_a_skip_make_a_gap_between_records() {
    for (onsets, missing_seconds) in [([0, 1, 5, 6], 3), ([0, 9000, 2, 3], 0), ([7200, 7201, 7202, 7203], 0)]
    {
        let mut bytes = changed(file("EDF Annotations==10|C3|C4", PLAIN, 2, 1), 192, b"EDF+D");
        for (record, onset) in onsets.into_iter().enumerate() {
            let at = 4 * HEADER_BLOCK + record * 2 * (10 + 2 * RATE);
            bytes = changed(bytes, at, format!("+{onset}\x14\x14\0").as_bytes());
        }
        assert_eq!(read(&bytes[..]).unwrap().len(), (SECONDS + missing_seconds) * RATE, "{onsets:?}");
    }
}

#[test]
fn signals_of_different_rates_are_never_read_together() {
    let bytes = file("C3|C4=uV=125", PLAIN, 2, 1);
    for selection in [Selection::as_recorded(), Selection::new(&["C3".into(), "C4".into()], None)] {
        assert!(matches!(Recording::open(&bytes[..], &selection), Err(RecordingError::MixedRates(..))));
    }
}
