//! `/catalogues?de-AT,en`: the messages for a page whose browser would like those languages.
//! `?exactly=de` is for the page of an own console, whose setting may differ from the room's.

use axum::extract::State;
use axum::http::{Uri, header};
use axum::response::IntoResponse;
use mindcade_core::text::Language;
use serde::Serialize;
use tokio::sync::watch;

use crate::console_handle::ConsoleSnapshot;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalogues {
    language: &'static str,
    source: &'static str,
    /// The English catalogue, for any message that the language lacks and for recognising the daemon's
    /// reports.
    english: &'static str,
}

pub async fn serve(State(snapshot): State<watch::Receiver<ConsoleSnapshot>>, uri: Uri) -> impl IntoResponse {
    let exactly = uri.query().and_then(|query| Language::find(query.strip_prefix("exactly=")?));
    let language = exactly.unwrap_or_else(|| snapshot.borrow().scene.language_for(preferred(&uri)));
    let catalogues = Catalogues {
        language: language.code(),
        source: language.source(),
        english: Language::ENGLISH.source(),
    };
    ([(header::CONTENT_TYPE, "application/json")], serde_json::to_string(&catalogues).unwrap_or_default())
}

/// The first of the languages after the `?` that has a catalogue.
pub fn preferred(uri: &Uri) -> Option<Language> {
    uri.query()?.split([',', '&']).find_map(Language::find)
}
