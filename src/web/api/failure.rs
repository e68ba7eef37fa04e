//! How an error becomes a status and a line of JSON.

use std::io;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use mindcade_core::access::Refusal;
use mindcade_core::records::PinError;
use serde::Serialize;

use crate::classroom::GameUnderWay;
use crate::store::StoreError;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ApiFailure {
    /// The cause and the remedy, in English.
    pub error: String,
    /// Present with status 401.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub needs: Option<Need>,
    #[serde(skip)]
    status: StatusCode,
}

/// What would let a refused request through.
#[derive(Clone, Copy, Serialize)]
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

/// An error that knows its own status.
#[derive(Debug, thiserror::Error)]
#[error("{1}")]
pub struct HttpError(pub StatusCode, pub String);

impl HttpError {
    pub fn not_found(words: &str) -> anyhow::Error {
        Self(StatusCode::NOT_FOUND, words.into()).into()
    }

    pub fn conflict(words: impl Into<String>) -> anyhow::Error {
        Self(StatusCode::CONFLICT, words.into()).into()
    }

    pub fn needs_code(words: &str) -> Self {
        Self(StatusCode::UNAUTHORIZED, words.into())
    }

    pub fn too_large(max_bytes: u64) -> Self {
        let words =
            format!("the file is over the limit of {} MiB; check that it is the right one", max_bytes >> 20);
        Self(StatusCode::PAYLOAD_TOO_LARGE, words)
    }

    pub fn interrupted() -> Self {
        Self(StatusCode::REQUEST_TIMEOUT, "the link dropped part-way; try again".into())
    }
}

impl From<anyhow::Error> for ApiFailure {
    fn from(error: anyhow::Error) -> Self {
        let needs = error.downcast_ref().map(|refusal| match refusal {
            Refusal::NeedsPin => Need::Pin,
            Refusal::NeedsFirstPin => Need::FirstPin,
            Refusal::NeedsPinFromConsole => Need::ConsolePin,
        });
        let status = if needs.is_some() { StatusCode::UNAUTHORIZED } else { status_of(&error) };
        let needs = needs.or((status == StatusCode::UNAUTHORIZED).then_some(Need::Code));
        Self { error: error.to_string(), needs, status }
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

/// An error of no known kind is about what was sent.
fn status_of(error: &anyhow::Error) -> StatusCode {
    if let Some(HttpError(status, _)) = error.downcast_ref() {
        *status
    } else if let Some(error) = error.downcast_ref() {
        status_of_store(error)
    } else if error.downcast_ref() == Some(&PinError::Wrong) {
        StatusCode::FORBIDDEN
    } else if error.downcast_ref() == Some(&PinError::TooMany) {
        StatusCode::TOO_MANY_REQUESTS
    } else if error.is::<GameUnderWay>() {
        StatusCode::CONFLICT
    } else if error.is::<io::Error>() || error.is::<tokio::task::JoinError>() {
        StatusCode::INTERNAL_SERVER_ERROR
    } else {
        StatusCode::BAD_REQUEST
    }
}

fn status_of_store(error: &StoreError) -> StatusCode {
    use StoreError::*;
    match error {
        NoSuchPlayer(_) | NoSuchPlayerId(_) | NoSuchResult(_) => StatusCode::NOT_FOUND,
        NameTaken(_) | SchoolIdTaken(_) | ImportChanged => StatusCode::CONFLICT,
        BadBackup(_) | SamePlayer => StatusCode::BAD_REQUEST,
        DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        Busy | Moved | Stopped => StatusCode::SERVICE_UNAVAILABLE,
        ReadOnly | TooNew(_) | Damaged | Other(_) => StatusCode::INTERNAL_SERVER_ERROR,
    }
}
