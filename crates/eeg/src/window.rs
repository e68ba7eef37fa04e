//! The covariance of each band over the last clean second.
//!
//! A blink or a lost packet spoils a hop, not a window. The spoilt hop is left out and an earlier
//! one takes its place, so that neither can stop a game or be taken for a change of mind.

use std::array::from_fn;

use mindcade_mind::Contact;
use nalgebra::DMatrix;

use super::analyser::{Covariances, Hop};
use super::quality::overall_contact;

pub const HOPS_IN_WINDOW: usize = 4;
/// How far back a window may reach for clean hops.
pub const HOPS_KEPT: usize = 8;
const MIN_HOPS: usize = 2;

pub struct Window {
    pub contacts: Vec<Contact>,
    /// Each band's covariance, or `None` if too little of the window was clean.
    pub covariances: Option<Covariances>,
    /// Each channel's highest muscle level in any hop that was used, as RMS microvolts.
    pub muscle: Vec<f64>,
    /// Whether the window's newest hop was clean.
    pub is_fresh: bool,
}

impl Window {
    /// The window that ends with the last of these hops. Only the channels `in_use` can spoil a hop.
    pub fn of(hops: &[Hop], in_use: &[usize]) -> Self {
        let channels = hops.last().map_or(0, |hop| hop.levels.len());
        let contacts: Vec<_> = (0..channels).map(|channel| contact(hops, channel)).collect();
        let is_clean = |hop: &&Hop| {
            let is_fine = |&channel: &usize| contacts[channel].problem().is_some() || !hop.is_spoilt(channel);
            hop.is_whole && in_use.iter().all(is_fine)
        };
        let used: Vec<_> = hops.iter().rev().take(HOPS_KEPT).filter(is_clean).take(HOPS_IN_WINDOW).collect();
        let mean = |band: usize| {
            used.iter().map(|hop| &hop.covariances[band]).sum::<DMatrix<f64>>() / used.len() as f64
        };
        let muscle = |channel: usize| used.iter().map(|hop| hop.levels[channel].muscle).fold(0.0, f64::max);
        Self {
            covariances: (used.len() >= MIN_HOPS).then(|| from_fn(mean)),
            muscle: (0..contacts.len()).map(muscle).collect(),
            is_fresh: hops.last().is_some_and(|hop| is_clean(&hop)),
            contacts,
        }
    }

    /// Each window that fits wholly inside a block.
    pub fn each_in<'a>(block: &'a [Hop], in_use: &'a [usize]) -> impl Iterator<Item = Self> + 'a {
        (HOPS_IN_WINDOW..=block.len()).map(|end| Self::of(&block[..end], in_use))
    }

    pub fn is_touching(&self, channel: usize) -> bool {
        self.contacts[channel].problem().is_none()
    }

    /// A channel's RMS microvolts over all the bands.
    pub fn level(&self, channel: usize) -> Option<f64> {
        Some(self.covariances.as_ref()?.iter().map(|band| band[(channel, channel)]).sum::<f64>().sqrt())
    }
}

/// An electrode's contact, as of the last of these hops.
pub fn contact(hops: &[Hop], channel: usize) -> Contact {
    let whole = hops.iter().rev().take(HOPS_KEPT).filter(|hop| hop.is_whole).take(HOPS_IN_WINDOW);
    overall_contact(whole.map(|hop| hop.levels[channel].contact()))
}
