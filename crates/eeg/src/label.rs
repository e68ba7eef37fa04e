//! What a channel's label says: whether it is an electrode, and which one, however a program spells it.

const MAX_NAME_CHARS: usize = 16;
/// The rows of the 10-05 system that cross the midline, and so have a place that ends in `z`.
const MIDLINE_ROWS: [&str; 21] = [
    "n", "nfp", "fp", "afp", "af", "aff", "f", "ffc", "fc", "fcc", "c", "ccp", "cp", "cpp", "p", "ppo", "po",
    "poo", "o", "oi", "i",
];
/// The rows at the sides, with the mastoids and the cerebellar and sphenoidal places.
const SIDE_ROWS: [&str; 10] = ["fft", "ft", "ftt", "t", "ttp", "tp", "tpp", "m", "cb", "sp"];
/// The system counts to 10, and some caps go one ring lower.
const MAX_IN_ROW: u16 = 12;
/// BioSemi's caps have banks of 32, from `A` to `H`.
const MAX_IN_BANK: u16 = 32;
/// EGI's nets count from `E1` up to this.
const MAX_IN_NET: u16 = 257;
/// Four places were renamed in 1991, and clinics still use the old names.
const OLD_NAMES: [(&str, &str); 4] = [("t3", "t7"), ("t4", "t8"), ("t5", "p7"), ("t6", "p8")];
/// What may stand before a channel's number. A word comes before any that it begins with.
const NUMBER_WORDS: [&str; 4] = ["channel", "chan", "ch", "electrode"];
/// Last words that give a common reference or a unit, and say nothing of which electrode it is.
const SUFFIXES: [&str; 18] = [
    "ref",
    "le",
    "ler",
    "cle",
    "aa",
    "av",
    "ave",
    "avg",
    "ar",
    "car",
    "cms",
    "gnd",
    "org",
    "raw",
    "eeg",
    "uv",
    "v",
    "microvolts",
];
/// A label with one of these anywhere in it is of something that amplifiers send beside the EEG.
const AUXILIARY_PARTS: [&str; 28] = [
    "aux",
    "acc",
    "gyro",
    "ppg",
    "ecg",
    "ekg",
    "eog",
    "emg",
    "mark",
    "trig",
    "status",
    "annotation",
    "resp",
    "thora",
    "abdo",
    "chest",
    "belt",
    "flow",
    "snor",
    "pulse",
    "pleth",
    "gsr",
    "stim",
    "event",
    "photic",
    "counter",
    "batter",
    "interpolat",
];
/// These say the same only as whole words, since `temp` also begins `temporal`.
const AUXILIARY_WORDS: [&str; 14] = [
    "temp",
    "time",
    "timestamp",
    "dc",
    "sti",
    "trg",
    "loc",
    "roc",
    "chin",
    "eda",
    "spo",
    "sao",
    "cq",
    "rawcq",
];

pub struct Label {
    /// The label without what says nothing of the electrode: `EEG Fp1-REF` is `Fp1`, and `EEG 1` is `Ch1`.
    pub name: String,
    pub kind: Kind,
    /// What all spellings of the name have in common.
    pub key: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A place on the head, or a pair of them.
    Place,
    Numbered,
    /// An input that may be EEG, such as `EEG left`, or BioSemi's `EXG1`, which mostly has the eyes.
    Vague,
    /// Something that is known not to be EEG.
    Auxiliary,
    Unknown,
}

impl Label {
    pub fn parse(label: &str) -> Self {
        let whole = without_suffixes(label);
        let rest = ["eeg", "raw"].iter().find_map(|prefix| after(whole, prefix)).unwrap_or(whole);
        if let Some(number) = channel_number(rest) {
            return Self { name: format!("Ch{number}"), kind: Kind::Numbered, key: format!("ch{number}") };
        }
        if let Some(key) = places(&rest.to_ascii_lowercase()) {
            return Self { name: plain(rest), kind: Kind::Place, key };
        }
        let kind = if is_auxiliary(label) {
            Kind::Auxiliary
        } else if after(whole, "eeg").or(after(whole, "exg")).is_some() {
            Kind::Vague
        } else {
            Kind::Unknown
        };
        let is_prefix_a_word = whole[..whole.len() - rest.len()].ends_with([' ', '_']);
        let name = plain(if is_prefix_a_word { rest } else { whole });
        Self { key: name.to_ascii_lowercase(), name, kind }
    }
}

/// Where a channel is among these labels. Its own spelling comes before any other.
pub fn position(labels: &[impl AsRef<str>], wanted: &str) -> Option<usize> {
    let key = Label::parse(wanted).key;
    let labels = || labels.iter().map(AsRef::as_ref);
    labels()
        .position(|label| label.eq_ignore_ascii_case(wanted))
        .or_else(|| labels().position(|label| !key.is_empty() && Label::parse(label).key == key))
}

/// Cuts a name down to what a CSV heading and an EDF label can hold.
pub fn plain(name: &str) -> String {
    let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || " -_".contains(*letter);
    let name: String = name.chars().filter(is_plain).take(MAX_NAME_CHARS).collect();
    name.trim_matches([' ', '-']).into()
}

fn is_punctuation(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
}

fn without_suffixes(label: &str) -> &str {
    let mut label = label.trim_matches(is_punctuation);
    while let Some((start, last)) = label.rsplit_once(is_punctuation)
        && SUFFIXES.iter().any(|suffix| suffix.eq_ignore_ascii_case(last))
    {
        label = start.trim_end_matches(is_punctuation);
    }
    label
}

/// What follows a first word and its punctuation.
fn after<'a>(label: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = label.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| rest.trim_start_matches(is_punctuation))
}

fn channel_number(label: &str) -> Option<u32> {
    let number = |digits: &str| digits.parse::<u16>().ok().map(u32::from);
    // OpenBCI's channels count from zero in its files, and from one everywhere else.
    if let Some(rest) = after(label, "exg channel") {
        return Some(number(rest)? + 1);
    }
    number(NUMBER_WORDS.iter().find_map(|word| after(label, word)).unwrap_or(label))
}

/// The key of a label, in lower case, that is nothing but places: `c3`, `fpz-cz`, `c3a2` or `o1:m1+m2`.
fn places(mut label: &str) -> Option<String> {
    let mut key = String::new();
    loop {
        let (place, rest) = first_place(label)?;
        key += OLD_NAMES.iter().find(|(old, _)| *old == place).map_or(&place[..], |(_, new)| new);
        label = rest.trim_start_matches([' ', '-', '_', ':', '/', '+', '.']);
        if label.is_empty() {
            return Some(key);
        }
    }
}

fn first_place(label: &str) -> Option<(String, &str)> {
    let (row, rest) =
        label.split_at(label.find(|letter: char| letter == 'z' || !letter.is_ascii_alphabetic())?);
    if let Some(rest) = rest.strip_prefix('z') {
        return MIDLINE_ROWS.contains(&row).then(|| (format!("{row}z"), rest));
    }
    let rest = rest.trim_start_matches([' ', '_']);
    let (digits, rest) =
        rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
    let max = match row.as_bytes() {
        b"e" => MAX_IN_NET,
        [b'a'..=b'h'] => MAX_IN_BANK,
        _ if MIDLINE_ROWS.contains(&row) || SIDE_ROWS.contains(&row) => MAX_IN_ROW,
        _ => return None,
    };
    let number = digits.parse().ok().filter(|number| (1..=max).contains(number))?;
    // An `h` marks a place half way between two others.
    let (half, rest) = rest.split_at(usize::from(rest.starts_with('h')));
    Some((format!("{row}{number}{half}"), rest))
}

fn is_auxiliary(label: &str) -> bool {
    let label = label.to_ascii_lowercase();
    let mut words = label.split(|letter: char| !letter.is_ascii_alphabetic());
    AUXILIARY_PARTS.iter().any(|part| label.contains(part))
        || words.any(|word| AUXILIARY_WORDS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_electrode(label: &str) -> bool {
        matches!(Label::parse(label).kind, Kind::Place | Kind::Numbered)
    }

    #[test]
    fn each_spelling_of_an_electrode_is_the_same_one_and_no_other() {
        let electrodes = [
            "Ch1|EEG 1|Channel-1|EEG001|ch_01|1|EXG Channel 0|EEG Channel 1|EEG 1-REF|ch1_raw_uv",
            "Ch11|EEG 11",
            "Fp1|EEG FP1-REF|EEG Fp1-LE|Fp1.|EEG.Fp1|EEGFp1|RAW_Fp1|Fp1 (µV)|Fp1 [uV]",
            "FC5|Fc5.",
            "FCC5h|EEG FCC5H",
            "Cz|Cz..",
            "T7|T3|EEG T3-Ref",
            "C3-A2|C3:A2|C3A2|EEG C3_A2",
            "C3",
            "Fpz-Cz|EEG FpzCz",
            "F7-T7|F7-T3",
            "B32",
            "E128",
        ];
        let firsts = electrodes.map(|spellings| spellings.split('|').next().unwrap());
        for (place, spellings) in electrodes.into_iter().enumerate() {
            for spelling in spellings.split('|') {
                assert!(is_electrode(spelling), "{spelling}");
                assert_eq!(position(&firsts, spelling), Some(place), "{spelling}");
            }
        }
        assert_eq!(position(&["T3", "T7"], "t7"), Some(1));
    }

    #[test]
    fn what_is_recorded_beside_the_eeg_is_no_electrode() {
        let others = "Thorax|POL X1|POL DC01|DC1|EEG EKG1-REF|EEG LOC-REF|EOG E1-M2|Status|STI 014|EXG1|SpO2|CO2|\
                      az|A0|B33|Chin1|CQ.AF3|POW.AF3.Theta|Delta_TP9|TP9_alpha|O1:0|Accel Channel 0|EEG.Counter|";
        for label in others.split('|') {
            assert!(!is_electrode(label), "{label}");
        }
        assert_eq!(Label::parse("left temporal").kind, Kind::Unknown);
    }
}
