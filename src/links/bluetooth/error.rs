//! What can go wrong with Bluetooth, in a player's words, and the time-out that every step has.

use std::time::Duration;

use bluer::{ErrorKind, InternalErrorKind};

/// The time limit of a call that only asks bluetoothd, and nothing over the air.
pub const LOCAL: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BluetoothError {
    #[error("Bluetooth is turned off in the config. Set enabled = true under [bluetooth].")]
    Forbidden,
    #[error("Bluetooth is not running. Check that there is an adapter, and that bluez is installed.")]
    NoService,
    #[error("Mindcade may not use Bluetooth. Add its user to the bluetooth group.")]
    NotAllowed,
    #[error("There is no Bluetooth adapter. Plug in a USB one, or use a cable.")]
    NoAdapter,
    #[error("The adapter {0} is not there. Plug it in, or change adapter under [bluetooth].")]
    NoSuchAdapter(String),
    #[error("Bluetooth is switched off. Search for a device to switch it on.")]
    SwitchedOff,
    #[error("Bluetooth is blocked. Check any wireless switch, or run rfkill unblock bluetooth.")]
    Blocked,
    #[error("Searching would make the game lag. Pause it or finish it first.")]
    InPlay,
    #[error("Nothing can pair just now. Start a search first.")]
    NoWindow,
    #[error("Another device is pairing. Wait for it, then try again.")]
    Busy,
    #[error("It is no longer there. Switch it on, bring it closer and search again.")]
    Gone,
    #[error("It did not answer. Bring it closer, and hold its pairing button again.")]
    NoAnswer,
    #[error("It refused to pair. Hold its pairing button until its light flashes, and try again.")]
    Refused,
    #[error("A phone tried to pair. An iPhone needs a BlueZ setting: see docs/playing/controllers.md.")]
    PhoneTriedToPair,
    #[error("It is not the kind of device that it seemed to be. Choose another.")]
    WrongKind,
    #[error("Bluetooth failed ({0}). Try again, or restart the console.")]
    Other(String),
}

pub async fn within<T, E: Into<BluetoothError>>(
    limit: Duration,
    step: impl Future<Output = Result<T, E>>,
) -> Result<T, BluetoothError> {
    tokio::time::timeout(limit, step).await.map_err(|_| BluetoothError::NoAnswer)?.map_err(Into::into)
}

/// A step that only bluetoothd has to answer.
pub async fn local<T, E: Into<BluetoothError>>(
    step: impl Future<Output = Result<T, E>>,
) -> Result<T, BluetoothError> {
    tokio::time::timeout(LOCAL, step).await.map_err(|_| BluetoothError::NoService)?.map_err(Into::into)
}

impl BluetoothError {
    /// BlueZ gives most causes only as text.
    fn from_text(text: String) -> Self {
        let says = |words: &[&str]| words.iter().any(|word| text.to_lowercase().contains(word));
        if says(&["timeout", "timed out", "abort", "canceled", "host is down", "create-socket"]) {
            Self::NoAnswer
        } else if says(&["refused", "key-missing", "permission denied"]) {
            Self::Refused
        } else if says(&["rfkill", "blocked"]) {
            Self::Blocked
        } else {
            Self::Other(text)
        }
    }
}

impl From<bluer::Error> for BluetoothError {
    fn from(error: bluer::Error) -> Self {
        match &error.kind {
            ErrorKind::AuthenticationFailed
            | ErrorKind::AuthenticationRejected
            | ErrorKind::AuthenticationCanceled => Self::Refused,
            ErrorKind::AuthenticationTimeout | ErrorKind::ConnectionAttemptFailed => Self::NoAnswer,
            ErrorKind::DoesNotExist | ErrorKind::NotFound => Self::Gone,
            ErrorKind::InProgress => Self::Busy,
            ErrorKind::Internal(InternalErrorKind::DBus(name)) if name.ends_with("AccessDenied") => {
                Self::NotAllowed
            }
            ErrorKind::Internal(InternalErrorKind::DBus(_) | InternalErrorKind::DBusConnectionLost) => {
                Self::NoService
            }
            _ if error.message.is_empty() => Self::Other(error.kind.to_string()),
            _ => Self::from_text(error.message),
        }
    }
}

impl From<btleplug::Error> for BluetoothError {
    fn from(error: btleplug::Error) -> Self {
        Self::from_text(error.to_string())
    }
}
