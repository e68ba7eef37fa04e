//! How well one electrode is touching, judged from its signal, since a Muse does not say.

use mindcade_mind::{Contact, ContactProblem};

/// The range, in microvolts, within which a channel is flat.
/// A Muse's step is 0.49, and a head is never this still.
const FLAT_WITHIN: f64 = 0.4;
/// The most mains hum on a Muse, in RMS microvolts. An electrode that is touching picks up tens, and a loose one
/// hundreds.
const MAX_HUM: f64 = 120.0;
/// The most noise above 30 Hz, in RMS microvolts. A resting head gives under ten.
const MAX_NOISE: f64 = 20.0;

/// The levels of one channel over one hop, in microvolts.
#[derive(Clone, Copy, Default)]
pub struct Levels {
    pub raw_range: f64,
    /// The hum, on a Muse. An amplifier with long leads has hundreds of microvolts on a good electrode, so there only
    /// what the notch leaves is judged.
    pub hum: Option<f64>,
    pub muscle: f64,
}

impl Levels {
    pub fn contact(self) -> Contact {
        let has_hum_over = |limit| self.hum.is_some_and(|hum| hum > limit);
        match self {
            _ if self.raw_range < FLAT_WITHIN => Contact::Bad(ContactProblem::Flat),
            _ if has_hum_over(MAX_HUM) => Contact::Bad(ContactProblem::Loose),
            _ if self.muscle > MAX_NOISE => Contact::Bad(ContactProblem::Noisy),
            _ if has_hum_over(MAX_HUM / 2.0) || self.muscle > MAX_NOISE / 2.0 => Contact::Fair,
            _ => Contact::Good,
        }
    }
}

/// The contact over several hops, which are given newest first. One bad hop is a twitch, and not a fault.
pub fn overall_contact(hops: impl Iterator<Item = Contact> + Clone) -> Contact {
    let mut problems = hops.clone().filter(|hop| hop.problem().is_some());
    match (problems.next(), problems.next()) {
        (Some(newest), Some(_)) => newest,
        _ if hops.filter(|&hop| hop != Contact::Good).count() > 1 => Contact::Fair,
        _ => Contact::Good,
    }
}
