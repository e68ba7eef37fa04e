//! The panel's files, built into the program.

use std::hash::{DefaultHasher, Hasher};

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use mindcade_core::text::Language;

use crate::letters;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");
static VENDOR: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/vendor");

pub async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    if let Some(clip) = spoken_letter(uri.path()) {
        return unless_cached(clip, "audio/wav", &headers);
    }
    let path = page(uri.path()).unwrap_or(uri.path().trim_start_matches('/'));
    let file =
        path.strip_prefix("vendor/").map_or_else(|| ASSETS.get_file(path), |path| VENDOR.get_file(path));
    let media_type = match path.rsplit_once('.') {
        Some((_, "html")) => "text/html; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    match file {
        Some(file) => unless_cached(file.contents(), media_type, &headers),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Browsers ask for every file at every visit, so that an update shows at once, but are sent only what is new.
fn unless_cached(contents: &'static [u8], media_type: &str, request: &HeaderMap) -> Response {
    let mut hasher = DefaultHasher::new();
    hasher.write(contents);
    let tag = format!("\"{:016x}\"", hasher.finish());
    if request.get(header::IF_NONE_MATCH).is_some_and(|cached| *cached == tag) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
    }
    ([(header::CONTENT_TYPE, media_type), (header::ETAG, &tag)], contents).into_response()
}

/// The file of the page at this path, if it is a page's.
pub fn page(path: &str) -> Option<&'static str> {
    match path {
        "/" | "/index.html" => Some("index.html"),
        "/eeg" => Some("eeg/index.html"),
        "/progress" => Some("admin/index.html"),
        _ => None,
    }
}

/// The sound clip for a path such as `/letters/de/K.wav`.
fn spoken_letter(path: &str) -> Option<&'static [u8]> {
    let (language, letter) = path.strip_prefix("/letters/")?.strip_suffix(".wav")?.split_once('/')?;
    letters::wav(Language::find(language)?, letter.parse().ok()?)
}
