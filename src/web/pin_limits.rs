//! The limit on guessing the PIN. It is kept for each address, so that a pupil's guesses lock out only
//! that pupil's device.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use mindcade_core::records::{Pin, PinError, PinTries};
use mindcade_core::time::Moment;

/// A device can give itself new addresses, so beyond this many addresses the rest share one allowance.
const MAX_ADDRESSES: usize = 64;
const FORGOTTEN_AFTER: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct PinLimits {
    /// Each address whose latest guess was wrong, and when that was.
    guessing: HashMap<IpAddr, (PinTries, Moment)>,
    overflow: PinTries,
}

impl PinLimits {
    pub fn check(&mut self, guess: Pin, sealed: &str, from: IpAddr, now: Moment) -> Result<(), PinError> {
        self.guessing.retain(|_, (_, latest)| now < *latest + FORGOTTEN_AFTER);
        if self.guessing.len() >= MAX_ADDRESSES && !self.guessing.contains_key(&from) {
            return self.overflow.check(guess, sealed, now);
        }
        let (tries, latest) = self.guessing.entry(from).or_default();
        *latest = now;
        tries.check(guess, sealed, now)?;
        self.guessing.remove(&from);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_addresses_bring_new_tries_only_up_to_a_limit() {
        let sealed = Pin([2, 0, 9, 1]).sealed("salt");
        let mut limits = PinLimits::default();
        let guesses =
            (0..=255).map(|last| limits.check(Pin([0; 4]), &sealed, [192, 0, 2, last].into(), Moment::ZERO));
        assert_eq!(guesses.filter(|result| *result == Err(PinError::Wrong)).count(), MAX_ADDRESSES + 5);
    }
}
