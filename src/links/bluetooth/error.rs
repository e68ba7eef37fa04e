//! What can go wrong with Bluetooth, in a player's words, and the time-out that every step has.

use std::time::Duration;

use bluer::{ErrorKind, InternalErrorKind};
use mindcade_core::text::{Text, literal, text};

/// The time limit of a call that only asks bluetoothd, and nothing over the air.
pub const LOCAL: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.text())]
pub enum BluetoothError {
    Forbidden,
    NoService,
    NotAllowed,
    NoAdapter,
    NoSuchAdapter(String),
    SwitchedOff,
    Blocked,
    InPlay,
    NoWindow,
    Busy,
    Gone,
    NoAnswer,
    Refused,
    PhoneTriedToPair,
    WrongKind,
    Other(String),
}

impl BluetoothError {
    pub fn text(&self) -> Text {
        match self {
            Self::Forbidden => text("bluetooth-forbidden"),
            Self::NoService => text("bluetooth-no-service"),
            Self::NotAllowed => text("bluetooth-not-allowed"),
            Self::NoAdapter => text("bluetooth-no-adapter"),
            Self::NoSuchAdapter(adapter) => {
                text("bluetooth-no-such-adapter").with("adapter", literal(adapter))
            }
            Self::SwitchedOff => text("bluetooth-off"),
            Self::Blocked => text("bluetooth-blocked"),
            Self::InPlay => text("pairing-in-play"),
            Self::NoWindow => text("pairing-no-search"),
            Self::Busy => text("pairing-busy"),
            Self::Gone => text("pairing-gone"),
            Self::NoAnswer => text("pairing-no-answer"),
            Self::Refused => text("pairing-refused"),
            Self::PhoneTriedToPair => text("pairing-phone"),
            Self::WrongKind => text("pairing-wrong-kind"),
            Self::Other(detail) => text("bluetooth-failed").with("detail", literal(detail)),
        }
    }
}

pub async fn within<T, E: Into<BluetoothError>>(
    limit: Duration,
    step: impl Future<Output = Result<T, E>>,
) -> Result<T, BluetoothError> {
    tokio::time::timeout(limit, step).await.map_err(|_| BluetoothError::NoAnswer)?.map_err(Into::into)
}

/// Puts a time limit on a step that only bluetoothd has to answer.
pub async fn local<T, E: Into<BluetoothError>>(
    step: impl Future<Output = Result<T, E>>,
) -> Result<T, BluetoothError> {
    tokio::time::timeout(LOCAL, step).await.map_err(|_| BluetoothError::NoService)?.map_err(Into::into)
}

impl BluetoothError {
    /// BlueZ gives most causes only as text.
    fn from_text(message: String) -> Self {
        let says = |words: &[&str]| words.iter().any(|word| message.to_lowercase().contains(word));
        if says(&["timeout", "timed out", "abort", "canceled", "host is down", "create-socket"]) {
            Self::NoAnswer
        } else if says(&["refused", "key-missing", "permission denied"]) {
            Self::Refused
        } else if says(&["rfkill", "blocked"]) {
            Self::Blocked
        } else {
            Self::Other(message)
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
