//! Tables as a Muse's programs write them, and what is common to all formats.

mod edf_files;
mod programs;

use super::*;

const RATE: usize = Montage::MUSE_RATE;

type Samples = Vec<Option<Sample>>;

fn open<'a>(source: impl Read + 'a) -> Result<Recording<'a>, RecordingError> {
    Recording::open(source, &Selection::default())
}

fn read(source: impl Read) -> Result<Samples, RecordingError> {
    open(source)?.collect()
}

const ROWS: usize = 3 * RATE;

fn values(row: usize) -> [f32; 4] {
    [0.0, 1.0, 2.0, 3.0].map(|channel| channel + (row % 50) as f32 + 0.25)
}

fn muse_lsl(rows: impl Iterator<Item = usize>) -> String {
    let line = |row| {
        let [a, b, c, d] = values(row);
        format!("{:.3},{a},{b},{c},{d},0.0\n", 1.7e9 + row as f64 / RATE as f64)
    };
    rows.map(line).fold("timestamps,TP9,AF7,AF8,TP10,Right AUX\n".into(), |text, line| text + &line)
}

/// Stamped in bunches, across midnight, with its columns in another order and its events between.
fn mind_monitor(step: usize) -> String {
    let line = |row: usize| {
        let [a, b, c, d] = values(row);
        let millis = 59_000 + row / 12 * 12 * 1000 / RATE;
        let time = match millis.checked_sub(60_000) {
            None => format!("2026-03-01 23:59:{:06.3}", millis as f64 / 1000.0),
            Some(millis) => format!("2026-03-02 00:00:{:06.3}", millis as f64 / 1000.0),
        };
        let event = if row.is_multiple_of(100) {
            format!("{time},,,,,,/muse/elements/blink\n")
        } else {
            String::new()
        };
        format!("{event}{time},0.5,{d},{c},{b},{a}\n")
    };
    (0..ROWS)
        .step_by(step)
        .map(line)
        .fold("TimeStamp,Delta_TP9,RAW_TP10,RAW_AF8,RAW_AF7,RAW_TP9,Elements\n".into(), |text, line| {
            text + &line
        })
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let expected: Samples = (0..ROWS).map(|row| Some(values(row).into())).collect();
    let open_muse =
        muse_lsl(0..ROWS).replace("timestamps,TP9,AF7,AF8,TP10", "time,EEG_TP9,EEG_AF7,EEG_AF8,EEG_TP10");
    let record_muse = muse_lsl(0..ROWS).replace("timestamps", "lsl_unix_ts");
    for clean in [muse_lsl(0..ROWS), mind_monitor(1), open_muse, record_muse] {
        let quoted = format!("\"{}\"", clean.trim().replace(',', "\",\"").replace('\n', "\"\n\""));
        let texts = [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            format!("sep=;\nZoë's rest;;\n{}", clean.replace(',', ";").replace('.', ",")),
            clean.replace(',', ", ").replace('\n', "\n,,,,\n\n"),
            quoted.replace('.', ","),
            format!("{clean}1700000003.0,-"),
        ];
        let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert!(read(&bytes[..]).unwrap() == expected, "{}", String::from_utf8_lossy(&bytes[..200]));
        }
    }
}

#[test]
fn gaps_keep_their_length_and_useless_times_are_done_without() {
    let gapped = read(muse_lsl((0..ROWS).chain(2 * ROWS..3 * ROWS)).as_bytes()).unwrap();
    assert_eq!(gapped.len(), 3 * ROWS);
    assert_eq!(gapped.iter().flatten().count(), 2 * ROWS);
    assert_eq!(gapped[2 * ROWS], Some(values(2 * ROWS).into()));
    assert_eq!(read(muse_lsl(0..ROWS).repeat(2).as_bytes()).unwrap().len(), 2 * ROWS);
    let rounded = format!("time,TP9,AF7,AF8,TP10\n{}", "1.7E+09,1,2,3,4\n".repeat(2000));
    assert_eq!(read(rounded.as_bytes()).unwrap().len(), 2000);
}

#[test]
fn a_file_that_cannot_serve_is_told_why() {
    let clean = muse_lsl(0..ROWS);
    for (text, words) in [
        (mind_monitor(RATE), "SlowMuse(1)"),
        (muse_lsl((0..ROWS).step_by(4)), "SlowMuse(64)"),
        (clean.replace("AF", "X").replace("TP9", "X"), "Channels(1)"),
        ("XDF:\u{1}".into(), "OtherKind(Xdf)"),
        (format!("0       {clean}"), "BadEdf(Signal"),
        ("1\t2\t3\t1700000000.5\t0\n".into(), "UnknownBoard(5)"),
        (clean.replace("timestamps", "when"), "NoTime"),
        (clean.replacen("2.25", "#VALUE!", 1), "line: 2, text: \"#VALUE!\", wanted: Number"),
        (muse_lsl((0..ROWS).chain(20_000_000..20_000_000 + ROWS)), "TooLong"),
        (clean.replacen(",0.0\n", ",\"0.0\n", 1), "OpenQuote(2)"),
        (format!("{clean}{}{clean}", "\n".repeat(2 << 20)), "BlankLines(770)"),
        (clean.replace(".25", ".25e-3"), "TooSmall"),
        ("Time (s);Identifier;Duration\n1;2;3\n".into(), "NoElectrodes([\"Identifier\", \"Duration\"])"),
        (format!("00{}\n", ",FFF3A2".repeat(8)), "OpenBciCard"),
        ("%OpenBCI Raw EEG Data\n%Sample Rate = 250.0 Hz\n".into(), "Empty"),
        (muse_lsl(0..9000).replacen(",2.25", ",\"2.25", 1), "OpenQuote(2)"),
        (muse_lsl(0..0), "Empty"),
        ("TimeStamp,Delta_TP9\n1,2\n".into(), "OtherKind(BandPowers)"),
        ("%Sample Rate = 250\n0,1,2,3,4,#REF!,6,7,8\n1,1,2,3,4,5,6,7,8\n".into(), "line: 2, text: \"#REF!"),
        (String::new(), "Empty"),
        ("Dear diary\n".into(), "NoHeader"),
    ] {
        let error = read(text.as_bytes()).err().map(|error| format!("{error:?}"));
        assert!(error.as_ref().is_some_and(|error| error.contains(words)), "{words}: {error:?}");
    }
    assert!(format!("{:?}", read(std::io::repeat(0))).contains("LongLine"));
    let endless = std::io::repeat(b'\n');
    assert!(
        format!("{:?}", read(clean.as_bytes().chain(&b"\""[..]).chain(endless))).contains("OpenQuote(770)")
    );
}

#[test]
fn other_spellings_of_a_cell_keep_their_meaning() {
    let samples =
        read("time,TP9,AF7,AF8,TP10\n1700000000000,−1,–2,n/a,４\n1700000000004,1,2,3,4".as_bytes()).unwrap();
    assert_eq!(format!("{samples:?}"), "[Some([-1.0, -2.0, NaN, 4.0]), Some([1.0, 2.0, 3.0, 4.0])]");
}

#[test]
fn even_times_have_gaps_just_where_they_skip_whatever_the_headsets_clock() {
    for true_rate in [253.0, 259.0] {
        let is_sent = |row: &usize| !(1000..1012).contains(row) && (*row < 20_000 || row % 500 < 128);
        let line = |row: usize| format!("{:.4},1,2,3,4\n", 1.7e9 + row as f64 / true_rate);
        let rows: String = (0..40_100).filter(is_sent).map(line).collect();
        let samples = read(format!("timestamps,TP9,AF7,AF8,TP10\n{rows}").as_bytes()).unwrap();
        let missing: Vec<_> = (0..20_000).filter(|&row| samples[row].is_none()).collect();
        assert_eq!(missing, Vec::from_iter(1000..1012));
        assert_eq!(samples.chunk_by(|a, b| a == b).filter(|run| run[0].is_none()).count(), 41);
    }
}

#[test]
fn a_marker_on_a_row_with_no_values_reaches_the_edf_at_its_time() {
    let marked = "1700000001.500,NaN,NaN,NaN,NaN,61\n1700000001.953";
    let csv =
        muse_lsl((0..300).chain(500..700)).replace("Right AUX", "Marker0").replace("1700000001.953", marked);
    let open = || Recording::open(csv.as_bytes(), &Selection::as_recorded()).unwrap();
    let mut edf = Vec::new();
    edf::write(open(), &edf::EdfLayout::of(open(), |code| format!("code {code}")).unwrap(), &mut edf)
        .unwrap();
    assert!(String::from_utf8_lossy(&edf).contains("+1.50000\x14code 61\x14"));
    let again = read(&edf[..]).unwrap();
    assert!((0..700).filter(|&row| again[row].is_none()).eq(300..500), "the EDF reads with its gap");
}

#[test]
fn a_gap_of_several_seconds_is_one_annotation_in_edf() {
    let csv = muse_lsl((0..300).chain(1100..5 * RATE));
    let open = || Recording::open(csv.as_bytes(), &Selection::as_recorded()).unwrap();
    let mut edf = Vec::new();
    edf::write(open(), &edf::EdfLayout::of(open(), |code| code.to_string()).unwrap(), &mut edf).unwrap();
    let text = String::from_utf8_lossy(&edf);
    assert_eq!(text.matches("BAD_gap").count(), 1);
    assert!(text.contains("+1.17188\x153.12500\x14BAD_gap"));
    let again = read(&edf[..]).unwrap();
    assert!((0..5 * RATE).filter(|&row| again[row].is_none()).eq(300..1100));
}

#[test]
fn edf_keeps_the_samples_the_markers_and_the_gaps() {
    let csv =
        muse_lsl((0..300).chain(500..700)).replace("Right AUX", "Marker0").replacen(",0.0\n", ",61\n", 2);
    let open = || Recording::open(csv.as_bytes(), &Selection::as_recorded()).unwrap();
    let mut edf = Vec::new();
    edf::write(
        open(),
        &edf::EdfLayout::of(open(), |code| format!("code {code}")).unwrap().dated(Some(1_700_000_000)),
        &mut edf,
    )
    .unwrap();
    let text = String::from_utf8_lossy(&edf);
    assert!(text.contains("14.11.2322.13.20") && text.contains("+0.00391\x14code 61\x14"));
    assert!(text.contains("+1.17188\x150.78125\x14BAD_gap"));
    assert_eq!(self::open(&edf[..]).unwrap().montage(), &Montage::muse());
    let again = read(&edf[..]).unwrap();
    assert_eq!(again.len(), ROWS);
    for (before, after) in read(csv.as_bytes()).unwrap().iter().zip(&again) {
        let pairs = before.iter().flatten().zip(after.iter().flatten());
        assert!(pairs.map(|(a, b)| (a - b).abs()).all(|error| error < 0.001));
    }
    assert_eq!(
        read(&edf[..edf.len() - 9]).unwrap().len(),
        2 * RATE,
        "a file that is cut short keeps its whole records"
    );
}
