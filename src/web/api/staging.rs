//! A backup that has been unpacked and checked, and is waiting for somebody to say that they are sure.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::store::Unpacked;

/// An unpacked backup takes as much of the card as the data does, so it is not kept for a browser that has
/// gone.
const KEPT_FOR: Duration = Duration::from_secs(600);

/// Holds one unpacked backup at a time, under its own token.
#[derive(Clone, Default)]
pub struct Staging(Arc<Mutex<Option<Unpacked>>>);

impl Staging {
    pub fn hold(&self, unpacked: Unpacked) {
        let token = unpacked.token.clone();
        let _earlier = self.lock().replace(unpacked);
        let staging = self.clone();
        tokio::spawn(async move {
            tokio::time::sleep(KEPT_FOR).await;
            tokio::task::spawn_blocking(move || drop(staging.take(&token)));
        });
    }

    pub fn take(&self, token: &str) -> Option<Unpacked> {
        self.lock().take_if(|unpacked| unpacked.token == token)
    }

    fn lock(&self) -> MutexGuard<'_, Option<Unpacked>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
