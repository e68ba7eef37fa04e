//! How an error becomes a status and a line of JSON. A handler can fail only with one of the types that
//! are converted here, so every failure has words that a page can translate.

use std::{fmt, io};

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use mindcade_core::access::Refusal;
use mindcade_core::games::{OptionError, UnknownGame};
use mindcade_core::records::{NameError, PinError};
use mindcade_core::text::{Text, literal, text};
use serde::Serialize;

use crate::store::StoreError;

pub type Result<T, E = ApiFailure> = std::result::Result<T, E>;

#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{error}")]
pub struct ApiFailure {
    /// The cause and the remedy in English, for programs.
    error: String,
    /// The cause and the remedy as a message, for a page to translate.
    pub text: Text,
    /// What would let the request through. It is present with status 401.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub needs: Option<Need>,
    #[serde(skip)]
    status: StatusCode,
}

/// What would let a refused request through.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Code,
    Pin,
    /// There is no PIN, and this browser may choose one.
    FirstPin,
    /// There is no PIN, and it must be set at the console.
    ConsolePin,
}

impl ApiFailure {
    pub fn new(status: StatusCode, text: Text) -> Self {
        Self { error: text.in_english(), text, needs: None, status }
    }

    pub fn not_found(text: Text) -> Self {
        Self::new(StatusCode::NOT_FOUND, text)
    }

    pub fn conflict(text: Text) -> Self {
        Self::new(StatusCode::CONFLICT, text)
    }

    pub fn needs_code(text: Text) -> Self {
        Self { needs: Some(Need::Code), ..Self::new(StatusCode::UNAUTHORIZED, text) }
    }

    pub fn too_large(max_bytes: u64) -> Self {
        Self::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            text("request-too-large").with("most", literal(max_bytes >> 20)),
        )
    }

    pub fn interrupted() -> Self {
        Self::new(StatusCode::REQUEST_TIMEOUT, text("request-interrupted"))
    }

    /// A failure of the system's, which has only its own words for it.
    pub fn unexpected(detail: impl fmt::Display) -> Self {
        let text = text("request-failed").with("detail", literal(&detail));
        Self { error: detail.to_string(), ..Self::new(StatusCode::INTERNAL_SERVER_ERROR, text) }
    }

    /// An export fails in reading the store, or in writing its file.
    pub fn of_export(error: anyhow::Error) -> Self {
        error.downcast::<StoreError>().map_or_else(Self::unexpected, Self::from)
    }
}

/// A text with no status of its own is about what was sent.
impl From<Text> for ApiFailure {
    fn from(error: Text) -> Self {
        Self::new(StatusCode::BAD_REQUEST, error)
    }
}

impl From<NameError> for ApiFailure {
    fn from(error: NameError) -> Self {
        error.text().into()
    }
}

impl From<OptionError> for ApiFailure {
    fn from(error: OptionError) -> Self {
        error.text().into()
    }
}

impl From<UnknownGame> for ApiFailure {
    fn from(error: UnknownGame) -> Self {
        error.text().into()
    }
}

impl From<Refusal> for ApiFailure {
    fn from(error: Refusal) -> Self {
        let need = match error {
            Refusal::NeedsPin => Need::Pin,
            Refusal::NeedsFirstPin => Need::FirstPin,
            Refusal::NeedsPinFromConsole => Need::ConsolePin,
        };
        Self { needs: Some(need), ..Self::new(StatusCode::UNAUTHORIZED, error.text()) }
    }
}

impl From<PinError> for ApiFailure {
    fn from(error: PinError) -> Self {
        let status = match error {
            PinError::NotDigits => StatusCode::BAD_REQUEST,
            PinError::Wrong => StatusCode::FORBIDDEN,
            PinError::TooMany => StatusCode::TOO_MANY_REQUESTS,
        };
        Self::new(status, error.text())
    }
}

impl From<StoreError> for ApiFailure {
    fn from(error: StoreError) -> Self {
        use StoreError::*;
        let status = match error {
            NoSuchPlayer(_) | NoSuchPlayerId(_) | NoSuchResult(_) => StatusCode::NOT_FOUND,
            NameTaken(_) | SchoolIdTaken(_) | ImportChanged => StatusCode::CONFLICT,
            BadBackup(_) | BadCartridge(_) | SamePlayer => StatusCode::BAD_REQUEST,
            DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Busy | Moved | Stopped => StatusCode::SERVICE_UNAVAILABLE,
            ReadOnly | TooNew(_) | Damaged | Other(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self::new(status, error.text())
    }
}

impl From<io::Error> for ApiFailure {
    fn from(error: io::Error) -> Self {
        Self::unexpected(error)
    }
}

impl IntoResponse for ApiFailure {
    /// The need is in a header too, since the answer to HEAD has no body.
    fn into_response(self) -> Response {
        let body = serde_json::json!(self);
        let needs = body["needs"].as_str().map(|need| [("mindcade-needs", need.to_owned())]);
        (self.status, needs, [(header::CONTENT_TYPE, "application/json")], format!("{body}\n"))
            .into_response()
    }
}
