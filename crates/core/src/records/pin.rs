//! The PIN that keeps pupils and small children from deleting things. It is no defence against
//! anybody who can read the data folder: there are only ten thousand to try.

use std::str::FromStr;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::text::{Text, text};
use crate::time::Moment;

const TRIES: u32 = 5;
const LOCKED_FOR: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pin(pub [u8; 4]);

/// The PIN as it is stored, and what it leaves open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PinLock {
    /// The PIN as [`Pin::sealed`] gives it, or an empty string if there is none.
    pub sealed: String,
    /// Whether everybody may see everybody's results, even though there is a PIN.
    pub shows_leaderboards: bool,
}

impl PinLock {
    pub fn has_pin(&self) -> bool {
        !self.sealed.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.text())]
pub enum PinError {
    NotDigits,
    Wrong,
    TooMany,
}

impl PinError {
    pub fn text(&self) -> Text {
        match self {
            Self::NotDigits => text("pin-error-digits"),
            Self::Wrong => text("pin-error-wrong"),
            Self::TooMany => text("pin-error-too-many"),
        }
    }
}

impl Pin {
    /// The PIN as it is stored: salted and hashed. People reuse PINs, so a glance at a backup should not give
    /// one away.
    pub fn sealed(self, salt: &str) -> String {
        format!("{salt}:{}", BASE64_STANDARD.encode(Sha256::digest([salt.as_bytes(), &self.0].concat())))
    }
}

impl FromStr for Pin {
    type Err = PinError;

    fn from_str(typed: &str) -> Result<Self, PinError> {
        let digits =
            typed.trim().chars().map(|digit| Some(digit.to_digit(10)? as u8)).collect::<Option<Vec<_>>>();
        digits.and_then(|digits| digits.try_into().ok()).map(Self).ok_or(PinError::NotDigits)
    }
}

/// The count of wrong guesses since the last right one.
#[derive(Default)]
pub struct PinTries {
    wrong: u32,
    latest: Moment,
}

impl PinTries {
    /// Checks a guess. After five wrong ones there is one try a minute, so finding a PIN takes days.
    pub fn check(&mut self, guess: Pin, sealed: &str, now: Moment) -> Result<(), PinError> {
        if self.wrong >= TRIES && now < self.latest + LOCKED_FOR {
            return Err(PinError::TooMany);
        }
        let is_right = sealed.split_once(':').is_some_and(|(salt, _)| guess.sealed(salt) == sealed);
        *self = Self { wrong: if is_right { 0 } else { self.wrong.saturating_add(1) }, latest: now };
        if is_right { Ok(()) } else { Err(PinError::Wrong) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The digest is from Python's hashlib. A PIN that is stored must open in every later release.
    #[test]
    fn a_pin_is_sealed_with_sha_256_of_its_salt_and_digits() {
        assert_eq!(Pin([2, 0, 9, 1]).sealed("salt"), "salt:dnn33VqB0yCeJzlT4ttXDf5Qe8cNKseJF3FJr97IqHc=");
    }
}
