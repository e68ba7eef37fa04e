//! Storing the PIN, and the choice of whether it hides everybody's results.

use mindcade_core::access::Policy;
use mindcade_core::records::{Pin, PinLock};

use super::key_values::{self, Key};
use super::{Result, Store};

const LEADERBOARDS_SHOWN: &str = "shown";

impl Store {
    pub fn pin_lock(&self) -> Result<PinLock> {
        let shows_leaderboards = self.value(Key::Leaderboards)? == LEADERBOARDS_SHOWN;
        Ok(PinLock { sealed: self.value(Key::Pin)?, shows_leaderboards })
    }

    pub fn policy(&self) -> Result<Policy> {
        Ok(Policy::new(&self.pin_lock()?, self.has_class_list()?))
    }

    /// Sets the PIN, or removes it if given `None`. Returns the PIN as it is stored.
    pub fn set_pin(&mut self, pin: Option<Pin>) -> Result<String> {
        let salt = self.random_token()?;
        let sealed = pin.map(|pin| pin.sealed(&salt)).unwrap_or_default();
        self.set_sealed_pin(&sealed)?;
        Ok(sealed)
    }

    pub(super) fn set_sealed_pin(&mut self, sealed: &str) -> Result<()> {
        self.set_value(Key::Pin, sealed)
    }

    pub fn show_leaderboards(&mut self, are_shown: bool) -> Result<()> {
        self.set_value(Key::Leaderboards, if are_shown { LEADERBOARDS_SHOWN } else { "" })
    }

    /// A PIN, or its removal, outlasts a restore. A console that has never had one takes the backup's.
    pub(super) fn carry_pin_lock_to(&self, restored: &mut Self) -> Result<()> {
        if let Some(sealed) = key_values::get(&self.connection, Key::Pin)? {
            restored.set_sealed_pin(&sealed)?;
            restored.show_leaderboards(self.pin_lock()?.shows_leaderboards)?;
        }
        Ok(())
    }
}
