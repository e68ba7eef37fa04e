//! Which of a file's signals are read, whatever its format.

use std::collections::HashSet;

use super::{Board, RecordingError};
use crate::Montage;
use crate::label::{self, Kind, Label};

/// What the reader of a recording asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub channels: Channels,
    /// The board that made a file which does not say.
    pub board: Option<&'static Board>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Channels {
    /// The signals that are named as electrodes.
    #[default]
    Electrodes,
    /// These signals in this order, whatever they are.
    Named(Vec<String>),
    /// Every channel of one of the console's own recordings, with nothing judged or mended, for a copy of it.
    AsRecorded,
}

/// The labels of the signals that are not read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeftOut {
    /// Electrodes that were not asked for, are repeated, have another rate, or are too many.
    pub electrodes: Vec<String>,
    pub others: Vec<String>,
}

/// A signal that a file has.
pub struct Offer {
    pub label: String,
    /// Whether the file says by other means than the label that this is EEG.
    pub is_declared: bool,
    pub is_voltage: bool,
    /// A number that is the same for signals of the same rate.
    pub pace: usize,
}

pub struct Chosen {
    /// Where each channel is among the offers.
    pub places: Vec<usize>,
    pub names: Vec<String>,
    pub left_out: LeftOut,
}

/// muse-lsl's layout has this column for a Muse, and the console fills it with zeros.
const SPARE_HEADING: &str = "Right AUX";
/// This many names that only a bank or a net has are those of one, whatever else the file holds.
const MIN_BANK_ELECTRODES: usize = 8;

impl Selection {
    pub fn as_recorded() -> Self {
        Self { channels: Channels::AsRecorded, board: None }
    }

    /// With no names, the electrodes are read.
    pub fn new(names: &[String], board: Option<&'static Board>) -> Self {
        let channels = if names.is_empty() { Channels::Electrodes } else { Channels::Named(names.into()) };
        Self { channels, board }
    }

    pub(super) fn names(&self) -> &[String] {
        if let Channels::Named(names) = &self.channels { names } else { &[] }
    }

    pub(super) fn choose(&self, offers: &[Offer]) -> Result<Chosen, RecordingError> {
        let labels: Vec<_> = offers.iter().map(|offer| Label::parse(&offer.label)).collect();
        let electrodes = electrodes(offers, &labels);
        let places = match &self.channels {
            Channels::Electrodes if electrodes.is_empty() => {
                return Err(RecordingError::NoElectrodes(labels_of(offers)));
            }
            Channels::Electrodes => usable(electrodes.clone(), offers, &labels),
            Channels::Named(names) => named(names, offers)?,
            Channels::AsRecorded => {
                (0..offers.len()).filter(|&at| offers[at].label != SPARE_HEADING).collect()
            }
        };
        if let Some(pair) = places.windows(2).find(|pair| offers[pair[0]].pace != offers[pair[1]].pace) {
            return Err(RecordingError::MixedRates(
                offers[pair[0]].label.clone(),
                offers[pair[1]].label.clone(),
            ));
        }
        let name = |&at: &usize| match self.channels {
            Channels::AsRecorded => offers[at].label.clone(),
            _ => labels[at].name.clone(),
        };
        let mut left_out = LeftOut::default();
        for (at, offer) in offers.iter().enumerate().filter(|(at, _)| !places.contains(at)) {
            let is_electrode = electrodes.binary_search(&at).is_ok();
            let list = if is_electrode { &mut left_out.electrodes } else { &mut left_out.others };
            list.push(offer.label.clone());
        }
        Ok(Chosen { names: places.iter().map(name).collect(), places, left_out })
    }
}

fn labels_of(offers: &[Offer]) -> Vec<String> {
    offers.iter().map(|offer| offer.label.clone()).collect()
}

/// The signals that are electrodes, in the file's order. A doubtful label is judged by the company that it keeps.
fn electrodes(offers: &[Offer], labels: &[Label]) -> Vec<usize> {
    let count = |kind| labels.iter().filter(|label| label.kind == kind).count();
    let (places, numbered) = (count(Kind::Place), count(Kind::Numbered));
    let has_too_few = places + numbered < *Montage::CHANNELS.start();
    let has_banks = has_banks(labels);
    let is_electrode = |&at: &usize| match labels[at].kind {
        Kind::Place => has_banks || !is_only_in_banks(&labels[at]),
        // A clinic's amplifier numbers the inputs that the cap leaves free.
        Kind::Numbered => places < *Montage::CHANNELS.start() || numbered > 2 * places,
        Kind::Vague => has_too_few,
        Kind::Unknown => has_too_few && offers[at].is_declared,
        Kind::Auxiliary => false,
    };
    let mut found: Vec<_> = (0..labels.len()).filter(is_electrode).collect();
    // If none is in volts, the writer has a word of its own for microvolts.
    if found.iter().any(|&at| offers[at].is_voltage) {
        found.retain(|&at| offers[at].is_voltage);
    }
    found
}

/// Whether the cap has BioSemi's banks or is EGI's net. Beside a cap of the 10-05 system, `D11` is a digital line, and
/// `E1` and `E2` are a sleep study's eyes.
fn has_banks(labels: &[Label]) -> bool {
    let places = || labels.iter().filter(|label| label.kind == Kind::Place);
    let could_be_in_bank = |label: &Label| {
        label
            .key
            .strip_prefix(|letter| ('a'..='h').contains(&letter))
            .is_some_and(|rest| rest.parse::<u16>().is_ok())
    };
    let only_in_banks: Vec<_> = places().filter(|label| is_only_in_banks(label)).collect();
    let are_eyes = only_in_banks.iter().all(|label| ["e1", "e2"].contains(&&label.key[..]));
    only_in_banks.len() >= MIN_BANK_ELECTRODES || places().all(could_be_in_bank) && !are_eyes
}

/// The 10-05 system has no row that begins with one of these letters.
fn is_only_in_banks(label: &Label) -> bool {
    label.key.starts_with(['b', 'd', 'e', 'g', 'h'])
}

/// As many of the electrodes as one montage can have: each once, at the rate that most of them have.
fn usable(mut places: Vec<usize>, offers: &[Offer], labels: &[Label]) -> Vec<usize> {
    let mut paces: Vec<_> = places.iter().map(|&at| offers[at].pace).collect();
    paces.sort_unstable();
    let usual = paces.chunk_by(usize::eq).max_by_key(|run| run.len()).map(|run| run[0]);
    let mut seen = HashSet::new();
    places.retain(|&at| Some(offers[at].pace) == usual && seen.insert(labels[at].name.to_ascii_lowercase()));
    places.truncate(*Montage::CHANNELS.end());
    // A Muse's channels are put in their usual order, however a spreadsheet has moved them.
    let names: Vec<_> = places.iter().map(|&at| &labels[at].name).collect();
    let muse = Montage::muse();
    let in_order = muse.channels().iter().map(|name| Some(places[label::position(&names, name)?]));
    in_order.collect::<Option<Vec<_>>>().filter(|order| order.len() == places.len()).unwrap_or(places)
}

fn named(names: &[String], offers: &[Offer]) -> Result<Vec<usize>, RecordingError> {
    let labels = labels_of(offers);
    let mut places: Vec<usize> = Vec::new();
    for name in names {
        let Some(place) = label::position(&labels, name) else {
            return Err(RecordingError::NoSuchChannel(name.clone(), labels));
        };
        if !places.contains(&place) {
            places.push(place);
        }
    }
    Ok(places)
}
