//! The text that OpenBCI's, BrainFlow's, Emotiv's and OpenViBE's programs write.

use super::{open, read};
use crate::recording::{Board, Recording, Selection};

const START: f64 = 1.75e9;

/// The first channel holds the row's number, and the others a wave, so that the signal is not too small.
fn values(row: usize, channels: usize, between: &str) -> String {
    let value = |channel| format!("{}.50", if channel == 0 { row } else { 3 * (row % 20) });
    (0..channels).map(value).collect::<Vec<_>>().join(between)
}

/// When a row arrives, if they come `burst` at a time, each a moment after the last.
fn arrival(row: usize, rate: usize, burst: usize) -> f64 {
    ((row / burst + 1) * burst) as f64 / rate as f64 + (row % burst) as f64 * 1e-5
}

fn clock(seconds: f64) -> String {
    format!("10:00:{seconds:06.3}")
}

fn lines(rows: usize, line: impl Fn(usize) -> String) -> String {
    (0..rows).map(|row| line(row) + "\n").collect()
}

fn numbered(count: usize) -> String {
    super::boards::numbered(count).join(" ")
}

/// The file must have these channels at this rate, and each of its rows once, with no gap among them.
#[track_caller]
fn check(text: &str, channels: &str, rate: usize, rows: usize) {
    let start: String = text.chars().take(400).collect();
    let recording = open(text.as_bytes()).unwrap_or_else(|error| panic!("{error:?}: {start}"));
    assert_eq!(recording.montage().channels().join(" "), channels, "{start}");
    assert_eq!(recording.montage().rate(), rate, "{start}");
    let firsts: Vec<_> = recording.map(|sample| sample.unwrap().map(|sample| sample[0])).collect();
    assert!(
        firsts.iter().copied().eq((0..rows).map(|row| Some(row as f32 + 0.5))),
        "{}: {start}",
        firsts.len()
    );
}

#[test]
fn every_version_of_openbcis_gui_is_read_on_every_board() {
    for (count, rate, others) in [(4, 200, 5), (8, 250, 10), (16, 125, 10)] {
        let rows = 6 * rate;
        let body = |ending: &dyn Fn(f64) -> String| {
            lines(rows, |row| {
                format!("{}, {}{}", row % 256, values(row, count, ", "), ending(arrival(row, rate, rate / 2)))
            })
        };
        let (title, accelerometer) = ("%OpenBCI Raw EEG Data\n", ", 0.000, 0.000, 0.500");
        let rated = format!("{title}%\n%Sample Rate = {rate}.0 Hz\n%First Column = SampleIndex\n");
        let counted = format!("{title}%Number of channels = {count}\n%Sample Rate = {rate} Hz\n");
        let clocked = body(&|time| format!("{accelerometer}, {}", clock(time)));
        let stamped = body(&|time| format!("{accelerometer}, {}, {:.0}", clock(time), 1e3 * (START + time)));
        let rest = format!("{accelerometer}{}", ",0.0".repeat(others));
        let full = body(&|time| format!("{rest}, {:.0}, {}", 1e3 * (START + time), clock(time)));
        let headings: String = (0..count).map(|channel| format!("EXG Channel {channel}, ")).collect();
        let headings = format!(
            "Sample Index, {headings}{}Timestamp, Timestamp (Formatted)\n",
            "Other, ".repeat(others + 3)
        );
        let zeros = vec!["0.0"; count + others + 6].join(",");
        for text in [
            format!("{rated}{}", body(&|_| String::new())),
            format!("{rated}{}", body(&|_| accelerometer.into())),
            format!("{rated}{}", body(&|_| accelerometer.into()).replace('.', ",")),
            format!("{title}{}", body(&|_| String::new())),
            format!("{rated}{clocked}"),
            format!("{rated}{}", clocked.replace(".5", ",5").replace("0.000, 0.000", "0,000, 0,000")),
            format!("{rated}{}", clocked.replace(", ", ";").replace('.', ",")),
            format!("{title}%Sample Rate = 250.0 Hz\n{clocked}")
                .replace("250.0 Hz", if count == 4 { "200" } else { "250" }),
            clocked.clone(),
            format!("{counted}{stamped}"),
            format!("{counted}{zeros}\n{full}"),
            format!("{counted}{headings}{zeros}\n{full}{zeros}\n"),
        ] {
            check(&text, &numbered(count), rate, rows);
        }
    }
    let card = lines(500, |row| format!("{}.0,{}", row % 256, values(row, 16, ",")));
    check(&format!("%OBCI Data Log - 2014-10-22\n{card}%STOP AT\n"), &numbered(16), 250, 500);
}

#[test]
fn openbcis_row_of_zeros_with_a_sound_time_is_a_missing_sample() {
    let line = |row: usize| {
        let values = if row == 100 { ["0.00"; 4].join(", ") } else { values(row, 4, ", ") };
        format!("{row}, {values}, 0.0, 0.0, 0.0, {}", clock(row as f64 / 200.0))
    };
    let samples = read(lines(400, line).as_bytes()).unwrap();
    assert!((0..400).filter(|&row| samples[row].is_none()).eq([100]));
}

fn brainflow(columns: usize, rate: usize, burst: usize, rows: usize) -> String {
    let line = |row| {
        let time = START + arrival(row, rate, burst);
        format!("{}\t{}\t{time:.6}\t0", row % 256, values(row, columns - 3, "\t"))
    };
    lines(rows, line)
}

#[test]
fn bursts_give_the_true_rate_however_short_the_file() {
    for (columns, count, rate) in
        [(24, 8, 250), (24, 8, 500), (32, 16, 125), (32, 16, 250), (15, 4, 200), (12, 8, 256)]
    {
        for (burst, rows) in [(1, 700), (7, 700), (60, 240), (120, 700), (120, 1320), (120, 3000)] {
            let text = brainflow(columns, rate, burst, rows);
            check(&text, &numbered(count), rate, rows);
            // With headings there is no board to go by.
            let headings = format!(
                "Index\t{}\t{}time\n",
                numbered(count).replace(' ', "\t"),
                "Other\t".repeat(columns - count - 3)
            );
            check(&(headings + &text), &numbered(count), rate, rows);
        }
    }
    check(&brainflow(24, 250, 120, 120), &numbered(8), 250, 120);
}

#[test]
fn a_board_is_assumed_unless_it_is_named_or_its_channels_are_asked_for() {
    let text = brainflow(11, 256, 12, 600);
    let contents = |names: &[String], board| {
        let selection = Selection::new(names, Board::named(board));
        let recording = Recording::open(text.as_bytes(), &selection).map_err(|error| format!("{error:?}"))?;
        Ok::<_, String>((recording.montage().channels().len(), recording.contents().assumed_board))
    };
    assert_eq!(contents(&[], ""), Ok((8, Board::named("pieeg"))));
    assert_eq!(contents(&[], "muse-athena"), Ok((4, None)));
    assert_eq!(contents(&["TP9".into(), "AF7".into()], ""), Ok((2, Board::named("muse-athena"))));
    assert!(contents(&[], "brainbit").unwrap_err().starts_with("OtherBoard"));
}

#[test]
fn wild_times_make_no_gap_wherever_they_are() {
    for burst in [1, 12] {
        for wild in [0..1, 0..3, 100..101, 100..500, 700..701, 700..1100, 1490..1491, 1499..1500] {
            for error in [-START, -3600.0, -4.0, 4.0, 36_000.0, 1e9] {
                let line = |row| {
                    let time =
                        START + arrival(row, 250, burst) + if wild.contains(&row) { error } else { 0.0 };
                    format!("{time:.4},{}", values(row, 2, ","))
                };
                let samples = read(format!("time,C3,C4\n{}", lines(1500, line)).as_bytes()).unwrap();
                // At either end there is no telling when the rows were taken, so they are dropped.
                let dropped = if wild.start == 0 || wild.end == 1500 { wild.len() } else { 0 };
                assert_eq!(samples.len(), 1500 - dropped, "{burst} {wild:?} {error}");
                assert!(samples.iter().all(Option::is_some), "{burst} {wild:?} {error}");
            }
        }
    }
}

#[test]
fn emotivs_and_openvibes_files_are_read_in_their_old_and_new_forms() {
    let body = |line: &dyn Fn(f64, String) -> String| {
        lines(640, |row| line(row as f64 / 128.0, values(row, 2, ",")))
    };
    for text in [
        format!(
            "title:a, sampling rate:eeg_128;mot_64\nTimestamp,EEG.Counter,EEG.O1,EEG.O2,CQ.O1,POW.O1.Theta\n{}",
            body(&|time, values| format!("{:.6},7,{values},4,", START + time))
        ),
        format!(
            "title:a, recorded:13.02.15 12.00.00, sampling:128, labels:COUNTER O1 O2 RAW_CQ CQ_O1 , chan:5\n{}",
            body(&|_, values| format!("7,{values},500,4"))
        ),
        format!(
            "Time:128Hz,Epoch,O1,O2,Event Id\n{}",
            body(&|time, values| format!("{time},0,{values},32000:32010"))
        ),
        format!(
            "Time (s);O1;O2;Sampling Rate\n{}",
            body(&|time, values| format!("{time:e},{values},")).replace(',', ";")
        ),
        format!("Time (ms),O1 (µV),O2 (µV)\n{}", body(&|time, values| format!("{},{values}", 1e3 * time))),
        format!(
            "time,Resp,O1,ECG,O2,Trigger\n{}",
            body(&|time, values| format!("{time},1,{},3", values.replace(',', ",2,")))
        ),
        format!("time,O1,O2,Note\n{}", body(&|time, values| format!("{time},{values},\"eyes,\nshut\""))),
    ] {
        check(&text, "O1 O2", 128, 640);
    }
}

#[test]
fn the_rows_that_overlapping_epochs_repeat_are_read_once() {
    for step in [16, 64, 115, 128] {
        let row = |epoch, row| format!("{:.10},{epoch},{},", row as f64 / 128.0, values(row, 2, ","));
        let epochs: String = (0..20).map(|epoch| lines(128, |at| row(epoch, epoch * step + at))).collect();
        check(&format!("Time:128Hz,Epoch,O1,O2,Event Id\n{epochs}"), "O1 O2", 128, 19 * step + 128);
    }
}

#[test]
fn a_board_that_is_named_does_not_overrule_the_times_of_a_file_with_headings() {
    let text = format!(
        "time,O1,O2\n{}",
        lines(999, |row| format!("{},{}", row as f64 / 256.0, values(row, 2, ",")))
    );
    let recording = Recording::open(text.as_bytes(), &Selection::new(&[], Board::named("cyton"))).unwrap();
    assert_eq!(recording.montage().rate(), 256);
}
