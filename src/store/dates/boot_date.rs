//! When a boot began, and which of two clocks that disagree about it is believed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::store::wall_clock::Timestamp;

/// Clocks that are this close agree. A request may also have waited this long on a poor link.
const MAX_SECONDS_APART: u64 = 60;
/// This is more than a class. Later browsers have no vote.
const MAX_VOTES: usize = 50;

/// Where a date came from, least trusted first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DateSource {
    /// Any browser, on a console with no PIN.
    Browser,
    /// The browser of whoever looks after the console.
    Teacher,
    Clock,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct BootDate {
    pub boot: String,
    /// When the boot began, in Unix seconds.
    #[serde(rename = "unix_seconds")]
    pub began: i64,
    pub source: DateSource,
    /// When the boot began by each device's clock, while only ordinary browsers have said.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    votes: BTreeMap<u64, i64>,
}

impl DateSource {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Browser => "browser",
            Self::Teacher => "teacher",
            Self::Clock => "clock",
        }
    }
}

impl BootDate {
    pub fn new(boot: &str, began: i64, source: DateSource) -> Self {
        Self { boot: boot.into(), began, source, votes: BTreeMap::new() }
    }

    pub fn agrees_with(&self, began: i64) -> bool {
        agree(self.began, began)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.source == other.source && self.agrees_with(other.began)
    }

    /// What is known once a device has said when the boot began, or `None` if that tells nothing new.
    /// A teacher's latest word stands, so that any mistake can be put right. Ordinary browsers vote.
    pub fn after_offer(
        known: Option<&Self>,
        source: DateSource,
        device: u64,
        began: i64,
        now: Timestamp,
    ) -> Option<Self> {
        let offered = Self::new(now.boot, began, source);
        match known {
            Some(known) if known.source > source => None,
            _ if source == DateSource::Browser => known.unwrap_or(&offered).after_vote(device, began, now),
            Some(known) if known.is_same_as(&offered) => None,
            _ => Some(offered),
        }
    }

    /// The date that most devices agree with wins. In a tie, it is the one nearest to the console's own
    /// clock, which lags by no more than the time that the console has been off.
    fn after_vote(&self, device: u64, began: i64, now: Timestamp) -> Option<Self> {
        let is_news = match self.votes.get(&device) {
            Some(&earlier) => !agree(earlier, began),
            None => self.votes.len() < MAX_VOTES,
        };
        if !is_news {
            return None;
        }
        let mut votes = self.votes.clone();
        votes.insert(device, began);
        let winner = votes.values().copied().max_by_key(|&candidate| {
            let support = votes.values().filter(|&&vote| agree(vote, candidate)).count();
            (support, Reverse(candidate.abs_diff(now.boot_began(now.unix_seconds))))
        })?;
        let began = if self.agrees_with(winner) { self.began } else { winner };
        Some(Self { began, votes, ..self.clone() })
    }
}

fn agree(one: i64, other: i64) -> bool {
    one.abs_diff(other) <= MAX_SECONDS_APART
}
