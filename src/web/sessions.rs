//! What each device has proved: that it knows the code, and that it has lately given the PIN. Every
//! page and socket of a device shares this, and none of it is stored.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mindcade_core::console::DeviceId;
use mindcade_core::records::{Pin, PinError, PinTries};
use mindcade_core::text::Text;
use mindcade_core::time::Moment;

use super::gate::Guesses;
use super::pin_limits::PinLimits;

/// A device left unattended asks for the PIN again after this long.
const UNLOCKED_FOR: Duration = Duration::from_secs(300);
/// A device stays unlocked long enough to go from one of the teacher's pages to another, or to reload.
const UNLOCKED_AFTER_LEAVING: Duration = Duration::from_secs(10);
/// Beyond this many, the device that proved something longest ago must prove it again.
const MAX_SESSIONS: usize = 1024;

/// Every device's session. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Sessions(Arc<Mutex<Table>>);

#[derive(Default)]
struct Table {
    sessions: HashMap<DeviceId, Session>,
    code_guesses: Guesses,
    pin_limits: PinLimits,
}

#[derive(Default)]
struct Session {
    last_proof: Moment,
    /// The code that the device gave.
    code: Option<String>,
    /// The PIN that the device gave, sealed, and until when that counts.
    unlocked: Option<(String, Moment)>,
    /// A device that has known the PIN has tries of its own, which others behind its address cannot use up.
    own_tries: Option<PinTries>,
}

impl Sessions {
    pub fn is_admitted(&self, device: DeviceId, code: &str) -> bool {
        self.table().sessions.get(&device).is_some_and(|session| session.code.as_deref() == Some(code))
    }

    pub fn check_code(&self, guess: &str, code: &str, from: IpAddr, now: Moment) -> Result<(), Text> {
        self.table().code_guesses.check(guess, code, from, now)
    }

    pub fn admit(&self, device: DeviceId, code: String, now: Moment) {
        self.table().session(device, now).code = Some(code);
    }

    /// Whether a device has lately given this PIN. Changing the PIN therefore locks every device.
    pub fn is_unlocked(&self, device: DeviceId, sealed: &str, now: Moment) -> bool {
        let table = self.table();
        let unlocked = table.sessions.get(&device).and_then(|session| session.unlocked.as_ref());
        unlocked.is_some_and(|(given, until)| given == sealed && now < *until)
    }

    pub fn check_pin(
        &self,
        device: DeviceId,
        guess: Pin,
        sealed: &str,
        from: IpAddr,
        now: Moment,
    ) -> Result<(), PinError> {
        let table = &mut *self.table();
        match table.sessions.get_mut(&device).and_then(|session| session.own_tries.as_mut()) {
            Some(tries) => tries.check(guess, sealed, now),
            None => table.pin_limits.check(guess, sealed, from, now),
        }
    }

    /// Unlocks a device that has just given or chosen this PIN.
    pub fn unlock(&self, device: DeviceId, sealed: String, now: Moment) {
        let mut table = self.table();
        let session = table.session(device, now);
        session.unlocked = Some((sealed, now + UNLOCKED_FOR));
        session.own_tries = Some(PinTries::default());
    }

    /// Keeps a device unlocked for longer. Call it only for something that a person did.
    pub fn prolong(&self, device: DeviceId, now: Moment) {
        self.move_lock(device, now, |_| now + UNLOCKED_FOR);
    }

    pub fn lock_soon(&self, device: DeviceId, now: Moment) {
        self.move_lock(device, now, |until| until.min(now + UNLOCKED_AFTER_LEAVING));
    }

    pub fn lock(&self, device: DeviceId, now: Moment) {
        self.move_lock(device, now, |_| now);
    }

    /// Moves the time at which a device locks. It does nothing once the device has locked.
    fn move_lock(&self, device: DeviceId, now: Moment, moved: impl FnOnce(Moment) -> Moment) {
        let mut table = self.table();
        let unlocked = table.sessions.get_mut(&device).and_then(|session| session.unlocked.as_mut());
        if let Some((_, until)) = unlocked.filter(|(_, until)| now < *until) {
            *until = moved(*until);
        }
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Table {
    fn session(&mut self, device: DeviceId, now: Moment) -> &mut Session {
        if self.sessions.len() >= MAX_SESSIONS
            && let Some((&oldest, _)) = self.sessions.iter().min_by_key(|(_, session)| session.last_proof)
        {
            self.sessions.remove(&oldest);
        }
        let session = self.sessions.entry(device).or_default();
        session.last_proof = now;
        session
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PIN: Pin = Pin([2, 0, 9, 1]);
    const TEACHER: DeviceId = 1;

    fn at(seconds: u64) -> Moment {
        Moment::ZERO + Duration::from_secs(seconds)
    }

    #[test]
    fn unlocking_is_for_one_device_and_one_pin_until_it_is_left_alone() {
        let sessions = Sessions::default();
        sessions.unlock(TEACHER, "sealed".into(), at(0));
        assert!(!sessions.is_unlocked(2, "sealed", at(0)));
        assert!(!sessions.is_unlocked(TEACHER, "another", at(0)));
        sessions.prolong(TEACHER, at(299));
        assert!(sessions.is_unlocked(TEACHER, "sealed", at(598)));
        assert!(!sessions.is_unlocked(TEACHER, "sealed", at(599)), "asking is not use");
        sessions.prolong(TEACHER, at(599));
        assert!(!sessions.is_unlocked(TEACHER, "sealed", at(600)), "use does not unlock");
    }

    #[test]
    fn leaving_a_page_locks_unless_another_follows() {
        let sessions = Sessions::default();
        sessions.unlock(TEACHER, "sealed".into(), at(0));
        sessions.lock_soon(TEACHER, at(1));
        sessions.prolong(TEACHER, at(3));
        sessions.lock_soon(TEACHER, at(60));
        assert_eq!(
            [69, 70].map(|seconds| sessions.is_unlocked(TEACHER, "sealed", at(seconds))),
            [true, false]
        );
    }

    #[test]
    fn a_new_token_brings_no_new_tries_and_locks_out_neither_another_address_nor_the_teacher() {
        let sessions = Sessions::default();
        let sealed = PIN.sealed("salt");
        sessions.unlock(TEACHER, sealed.clone(), at(0));
        let check = |device, guess, address: u8, seconds| {
            sessions.check_pin(device, guess, &sealed, [192, 0, 2, address].into(), at(seconds))
        };
        for device in 10..15 {
            assert_eq!(check(device, Pin([0; 4]), 1, 0), Err(PinError::Wrong));
        }
        assert_eq!(check(15, PIN, 1, 0), Err(PinError::TooMany));
        assert_eq!(check(TEACHER, PIN, 1, 0), Ok(()));
        assert_eq!(check(16, PIN, 2, 0), Ok(()));
        assert_eq!(check(15, PIN, 1, 60), Ok(()));
    }
}
