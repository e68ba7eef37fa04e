//! `mindcade eeg`, on files. `scripts/check-eeg` measures it on real heads.

use std::fs::{self, File};
use std::io::Write;

use crate::support::Home;

/// Twenty seconds of a wave in noise. `gain` is each electrode's.
fn waves(hertz: f64, gain: [f64; 4]) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let rows = (0..20 * 256).map(|row| {
        let time = f64::from(row) / 256.0;
        let values = gain
            .map(|gain| gain * (12.0 * (std::f64::consts::TAU * hertz * time).sin() + 14.0 * random.f64()));
        format!("{time},{}\n", values.map(|value| format!("{value:.2}")).join(","))
    });
    format!("time,TP9,AF7,AF8,TP10\n{}", rows.collect::<String>())
}

fn save(home: &Home, name: &str, text: &str) -> String {
    let file = home.0.path().join(name);
    fs::write(&file, text).unwrap();
    file.to_str().unwrap().into()
}

fn zip(home: &Home, entries: &[(&str, &str)]) -> String {
    let path = save(home, "session.zip", "");
    let mut archive = zip::ZipWriter::new(File::create(&path).unwrap());
    for (name, text) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
    path
}

#[test]
fn training_says_which_electrodes_it_uses_and_names_the_file_when_too_few_are_left() {
    let home = Home::new();
    let model = save(&home, "model", "");
    let rest = save(&home, "rest.csv", &waves(10.0, [1.0; 4]));
    let sums = save(&home, "sums.csv", &waves(18.0, [1.0, 0.0, 1.0, 0.0]));
    let train = ["eeg", "train", "--neutral", &rest, "--attention", &sums, "--out", &model];
    let said = home.ok(&train);
    for words in
        ["Drift control: ", "in use: TP9, AF8, at 256 Hz", "tension: left forehead (AF7), right ear (TP10)."]
    {
        assert!(said.contains(words), "{said}");
    }
    let first = fs::read(&model).unwrap();
    fs::write(&sums, waves(18.0, [1.0; 4])).unwrap();
    assert!(home.refused(&train).contains("--yes"));
    assert_eq!(fs::read(&model).unwrap(), first);
    home.ok(&[&train[..], &["--yes"]].concat());
    let kept = fs::read(&model).unwrap();
    assert_ne!(kept, first);
    fs::write(&sums, waves(18.0, [1.0, 0.0, 0.0, 0.0])).unwrap();
    assert!(home.refused(&train).contains(&format!("right forehead (AF8) electrode was flat in {sums}.")));
    assert_eq!(fs::read(&model).unwrap(), kept);
}

#[test]
fn classifying_reads_a_zip_file_and_says_what_it_cannot_use() {
    let home = Home::new();
    let text = waves(10.0, [1.0; 4]);
    let (model, rest) = (save(&home, "model", ""), save(&home, "rest.csv", &text));
    let sums = save(&home, "sums.csv", &waves(18.0, [1.0; 4]));
    home.ok(&["eeg", "train", "--neutral", &rest, "--attention", &sums, "--out", &model]);
    let classify = |file: &str| home.ok(&["eeg", "classify", "--model", &model, file]);
    let refusal = |file: &str| home.refused(&["eeg", "classify", "--model", &model, file]);
    assert_eq!(classify(&zip(&home, &[("__MACOSX/._a.csv", "?"), ("a.csv", &text)])), classify(&rest));
    assert!(refusal(&zip(&home, &[("a.csv", &text), ("b.csv", &text)])).contains("several recordings"));
    assert!(refusal(&zip(&home, &[("xl/workbook.xml", "")])).contains("workbook; save it as CSV"));
    assert!(refusal(&model).contains("it is a model"));
    assert!(refusal(&save(&home, "other.csv", &text.replace("AF8", "Fp2"))).contains("no column for AF8"));

    let moved = save(&home, "moved.csv", &waves(10.0, [1.0, 1.0, 0.2, 1.0]));
    let said = home.refused(&["eeg", "classify", "--model", &model, "--baseline", &moved, &rest]);
    assert!(said.contains("(AF8) electrode has changed too much"), "{said}");
    home.ok(&["players", "add", "Ada"]);
    assert!(home.refused(&["eeg", "classify", "--player", "Ada", &rest]).contains("Ada has no calibration"));
}

#[test]
fn the_commands_say_what_they_left_out_and_can_be_told_what_to_read() {
    let home = Home::new();
    let model = save(&home, "model", "");
    let [rest, sums] = [("rest.csv", 10.0), ("sums.csv", 18.0)].map(|(name, hertz)| {
        save(&home, name, &waves(hertz, [1.0; 4]).replace("TP9,AF7,AF8,TP10", "EEG 1,Belt,Channel-2,Ch3"))
    });
    let train = ["eeg", "train", "--neutral", &rest, "--attention", &sums, "--out", &model, "--yes"];
    let said = home.ok(&train);
    assert!(
        said.contains("as not electrodes: Belt.") && said.contains("in use: Ch1, Ch2, Ch3, at"),
        "{said}"
    );
    let said = home.ok(&[&train[..], &["--channels", "ch3, belt"]].concat());
    assert!(
        said.contains("though electrodes: EEG 1, Channel-2.") && said.contains("in use: Ch3, Belt, at"),
        "{said}"
    );

    let classify = ["eeg", "classify", "--model", &model];
    let own = home.ok(&[&classify[..], &[&sums]].concat());
    let renamed = save(&home, "renamed.csv", &waves(18.0, [1.0; 4]));
    assert!(
        home.refused(&[&classify[..], &[&renamed]].concat()).contains("no column for Ch3, only TP9, AF7")
    );
    assert_eq!(home.ok(&[&classify[..], &["--channels", "TP10,AF7", &renamed]].concat()), own);
}

#[test]
fn training_says_which_board_it_assumed_and_can_be_told() {
    let home = Home::new();
    let model = save(&home, "model", "");
    let [rest, sums] = [("rest.csv", 10.0), ("sums.csv", 18.0)].map(|(name, hertz)| {
        let row = |line: &str| {
            let (time, values) = line.split_once(',').unwrap();
            format!("0,{values},0,0,0,0,{},0\n", 1.7e9 + time.parse::<f64>().unwrap())
        };
        save(&home, name, &waves(hertz, [1.0; 4]).lines().skip(1).map(row).collect::<String>())
    });
    let train = ["eeg", "train", "--neutral", &rest, "--attention", &sums, "--out", &model, "--yes"];
    assert!(home.ok(&train).contains("from: pieeg. To name another, such as muse-athena, give --board."));
    let said = home.ok(&[&train[..], &["--board", "muse-athena"]].concat());
    assert!(said.contains("in use: TP9, AF7, AF8, TP10, at 256 Hz") && !said.contains("--board"), "{said}");
}
