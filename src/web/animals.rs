//! `/animal.svg?number=7`: one of the console's animals. It says nothing of who the players are.

use axum::extract::Query;
use axum::http::header;
use axum::response::IntoResponse;
use mindcade_core::colour::{Colour, PALETTE, animal_pixels};
use mindcade_core::look::Animal;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Which {
    number: usize,
}

pub async fn serve(Query(Which { number }): Query<Which>) -> impl IntoResponse {
    let mut svg = String::from(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" shape-rendering="crispEdges">"#,
    );
    for (x, y, Colour(index)) in Animal::numbered(number).into_iter().flat_map(animal_pixels) {
        let [red, green, blue] = PALETTE[usize::from(index)];
        svg += &format!(r##"<path d="M{x} {y}h1v1h-1z" fill="#{red:02x}{green:02x}{blue:02x}"/>"##);
    }
    ([(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "max-age=86400")], svg + "</svg>")
}
