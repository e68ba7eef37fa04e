//! `/animal.svg?name=Ada`: the animal that the console draws for a name. It follows from the name
//! alone, and so says nothing of who the players are.

use axum::extract::Query;
use axum::http::header;
use axum::response::IntoResponse;
use mindcade_core::colour::{Colour, PALETTE, avatar_pixels};
use mindcade_core::records::Name;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Whose {
    name: String,
}

pub async fn serve(Query(Whose { name }): Query<Whose>) -> impl IntoResponse {
    let mut svg = String::from(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" shape-rendering="crispEdges">"#,
    );
    for (x, y, Colour(index)) in avatar_pixels(&Name::trusted(&name)) {
        let [red, green, blue] = PALETTE[usize::from(index)];
        svg += &format!(r##"<path d="M{x} {y}h1v1h-1z" fill="#{red:02x}{green:02x}{blue:02x}"/>"##);
    }
    ([(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "max-age=86400")], svg + "</svg>")
}
