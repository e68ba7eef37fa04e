//! The EEG crate's errors in a person's words. That crate knows no language, so they are worded here.

use std::path::Path;

use mindcade_core::controls::LossCause;
use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::recording::{
    BOARDS, Board, CellKind, Contents, EdfPart, MAX_HOURS, OtherKind, RecordingError,
};
use mindcade_eeg::wire::lsl::StreamError;
use mindcade_eeg::{
    BASELINE_SECONDS, BaselineError, CalibrationError, ContactProblem, LabelledElectrode, MIN_SECONDS,
    MontageError, TrainingError,
};

/// A list of a file's signals is cut short after this many, since EmotivPRO writes over a hundred.
const MAX_LISTED: usize = 40;
/// A heading may be a whole sentence, and is cut short after this many characters.
const MAX_LABEL_CHARS: usize = 48;

/// The names of [`mindcade_eeg::BANDS`].
pub const BAND_NAMES: [Text; mindcade_eeg::BANDS.len()] =
    [text("band-theta"), text("band-alpha"), text("band-low-beta"), text("band-high-beta")];

pub fn electrode(LabelledElectrode { name, label }: &LabelledElectrode) -> Text {
    match label {
        Some(label) => {
            text("electrode-with-label").with("name", Text::from(name)).with("label", literal(label))
        }
        None => name.into(),
    }
}

pub fn calibration_error(error: &CalibrationError) -> Text {
    match error {
        CalibrationError::Training(error) => training_error(error),
        CalibrationError::Baseline(error) => baseline_error(error),
        CalibrationError::Uncalibrated => LossCause::Uncalibrated.into(),
        CalibrationError::NotTaught => text("cortex-poor-signal"),
    }
}

pub fn training_error(error: &TrainingError) -> Text {
    match error {
        TrainingError::BadElectrodes(faults) => text("calibration-bad-electrodes")
            .with("faults", Text::joined("sentences", faults.iter().map(electrode_fault))),
        TrainingError::TooLittle(state, file) => {
            let state = text(if *state == 0 { "calibration-of-neutral" } else { "calibration-of-attention" });
            text("calibration-too-little").with("seconds", MIN_SECONDS).with("state", in_file(state, file))
        }
        TrainingError::Tense => text("calibration-tense"),
        TrainingError::TooSmall => text("calibration-too-small"),
        TrainingError::Patchy => text("calibration-patchy"),
        TrainingError::Lagging(seconds) => text("calibration-lagging").with("seconds", *seconds),
    }
}

pub fn baseline_error(error: &BaselineError) -> Text {
    match error {
        BaselineError::TooLittle => text("recentre-too-little").with("seconds", BASELINE_SECONDS),
        BaselineError::Changed(which) => text("recentre-fit-changed").with("electrode", electrode(which)),
    }
}

pub fn stream_error(error: &StreamError) -> Text {
    match error {
        StreamError::Montage(error) => montage_error(error),
        StreamError::Format => text("lsl-format"),
        StreamError::Protocol => text("lsl-protocol"),
    }
}

pub fn recording_error(error: &RecordingError) -> Text {
    let unreadable = |cause: Text| text("eeg-file-unreadable").with("cause", cause);
    match error {
        RecordingError::Unreadable(error) => unreadable(literal(error)),
        RecordingError::BadZip => unreadable(text("eeg-file-bad-zip")),
        RecordingError::OpenQuote(line) => text("eeg-file-open-quote").with("line", literal(line)),
        RecordingError::LongLine => unreadable(text("eeg-file-long-line")),
        RecordingError::BlankLines(line) => text("eeg-file-blank-lines").with("line", literal(line)),
        RecordingError::Zip => text("eeg-file-zip"),
        RecordingError::OtherKind(kind) => other_kind(*kind),
        RecordingError::NoHeader => text("eeg-file-no-eeg"),
        RecordingError::NoElectrodes(labels) if labels.is_empty() => text("eeg-file-empty"),
        RecordingError::NoElectrodes(labels) => {
            text("eeg-file-no-electrodes").with("signals", listed(labels))
        }
        RecordingError::NoSuchChannel(name, labels) => {
            text("eeg-file-no-such-channel").with("channel", literal(name)).with("signals", listed(labels))
        }
        RecordingError::MixedRates(first, other) => {
            text("eeg-file-mixed-rates").with("first", literal(first)).with("other", literal(other))
        }
        RecordingError::TooSmall => text("eeg-file-too-small"),
        RecordingError::SlowMuse(rate) => text("eeg-file-slow-muse").with("rate", literal(rate)),
        RecordingError::OtherBoard(board) => text("eeg-file-other-board").with("board", literal(board.name)),
        RecordingError::NoTime => text("eeg-file-no-time"),
        RecordingError::UnknownBoard(columns) => text("eeg-file-unknown-board").with("columns", *columns),
        RecordingError::BadCell { line, text: cell, wanted } => {
            let message = match wanted {
                CellKind::Number => text("eeg-file-bad-number"),
                CellKind::Time => text("eeg-file-bad-time"),
            };
            message.with("line", literal(line)).with("cell", literal(format_args!("{cell:?}")))
        }
        RecordingError::BadEdf(part) => text("eeg-file-bad-edf").with("part", edf_part(*part)),
        RecordingError::Empty => text("eeg-file-empty"),
        RecordingError::Montage(error) => montage_error(error),
        RecordingError::TooLong(line) => {
            text("eeg-file-too-long").with("line", literal(line)).with("hours", MAX_HOURS)
        }
    }
}

/// Says which board a file is taken to be from, unless it is known.
pub fn assumed_board(file: &Path, Contents { assumed_board, .. }: &Contents) -> Option<Text> {
    let board = (*assumed_board)?;
    let others = Board::with_columns(board.columns).filter(|other| *other != board);
    let others: Vec<_> = others.map(|other| other.name).collect();
    let message = if others.is_empty() {
        text("eeg-file-assumed-board")
    } else {
        text("eeg-file-assumed-board-among").with("others", listed(&others))
    };
    Some(message.with("file", literal(file.display())).with("board", literal(board.name)))
}

/// Says which of a file's signals are not read.
pub fn left_out(file: &Path, Contents { left_out, .. }: &Contents) -> impl Iterator<Item = Text> {
    let lists = [
        (text("eeg-file-left-out-others"), &left_out.others),
        (text("eeg-file-left-out-electrodes"), &left_out.electrodes),
    ];
    let lists = lists.into_iter().filter(|(_, labels)| !labels.is_empty());
    lists.map(|(message, labels)| {
        message.with("file", literal(file.display())).with("signals", listed(labels))
    })
}

/// The board that a command or the config names.
pub fn parse_board(name: &str) -> Result<&'static Board, Text> {
    let names = BOARDS.each_ref().map(|board| board.name);
    Board::named(name.trim()).ok_or_else(|| text("eeg-no-such-board").with("boards", listed(&names)))
}

/// Labels from a file or the network, which may hold anything.
pub fn listed(labels: &[impl AsRef<str>]) -> Text {
    let shown = |label: &str| -> String {
        label.chars().filter(|letter| !letter.is_control()).take(MAX_LABEL_CHARS).collect()
    };
    let first: Vec<_> = labels.iter().take(MAX_LISTED).map(|label| shown(label.as_ref())).collect();
    match labels.len() - first.len() {
        0 => literal(first.join(", ")),
        more => text("eeg-list-and-more").with("list", literal(first.join(", "))).with("count", more),
    }
}

fn montage_error(error: &MontageError) -> Text {
    match error {
        MontageError::Channels(count) => text("montage-channels").with("count", *count),
        MontageError::Rate(rate) => text("montage-rate").with("rate", literal(rate)),
        MontageError::Lacks(channel) => text("montage-lacks").with("channel", literal(channel)),
        MontageError::OtherRate(rate, needed) => {
            text("montage-other-rate").with("rate", literal(rate)).with("needed", literal(needed))
        }
    }
}

fn other_kind(kind: OtherKind) -> Text {
    text(match kind {
        OtherKind::Gzip => "eeg-file-gzip",
        OtherKind::Xdf => "eeg-file-xdf",
        OtherKind::BrainVision => "eeg-file-brain-vision",
        OtherKind::Matlab => "eeg-file-matlab",
        OtherKind::Fif => "eeg-file-fif",
        OtherKind::Excel => "eeg-file-excel",
        OtherKind::Workbook => "eeg-file-workbook",
        OtherKind::Database => "eeg-file-database",
        OtherKind::Pdf => "eeg-file-pdf",
        OtherKind::Picture => "eeg-file-picture",
        OtherKind::Model => "eeg-file-model",
        OtherKind::BandPowers => "eeg-file-band-powers",
        OtherKind::OpenBciCard => "eeg-file-openbci-card",
        OtherKind::LongEdf => "eeg-file-long-edf",
        OtherKind::EmptyZip => "eeg-file-empty-zip",
        OtherKind::ZipOfSeveral => "eeg-file-several",
    })
}

fn edf_part(part: EdfPart) -> Text {
    text(match part {
        EdfPart::Header => "edf-header",
        EdfPart::SignalCount => "edf-signal-count",
        EdfPart::SignalList => "edf-signal-list",
        EdfPart::RecordLength => "edf-record-length",
        EdfPart::RecordSize => "edf-record-size",
    })
}

fn electrode_fault((which, problem, file): &(LabelledElectrode, ContactProblem, String)) -> Text {
    text("calibration-electrode-fault")
        .with("electrode", electrode(which))
        .with("problem", in_file((*problem).into(), file))
}

/// A live calibration has no file to name.
fn in_file(what: Text, file: &str) -> Text {
    if file.is_empty() { what } else { text("in-file").with("what", what).with("file", literal(file)) }
}
