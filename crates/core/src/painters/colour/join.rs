//! How to join from a browser.

use super::tile_art;
use crate::colour::{Area, Canvas, Colour, Hue, MARGIN, Pen, WIDTH};
use crate::font::Font;
use crate::games::ART_SIZE;
use crate::qr::Qr;
use crate::scene::view::JoinView;
use crate::text::{Text, literal, text};

pub fn paint(canvas: &mut Canvas, JoinView { info, hints, .. }: &JoinView) {
    const PANEL: Area = Area::new(142, 32, 166, 122);
    let pen = |font, middle| Pen::new(font, middle).between(PANEL.left + 6, PANEL.right() - 6);
    if let (Some((name, password, wifi)), Some(link), Some(code)) = (info.network(), info.link(), &info.code)
    {
        canvas.backdrop(Hue::Mint);
        let address = info.numeric.as_ref().unwrap_or(&info.address);
        step(canvas, MARGIN, text("join-first"), &wifi, [name, password]);
        step(canvas, WIDTH / 2, text("join-second"), &link, [address, code]);
        canvas.write(
            text("join-stay-short"),
            Pen::new(Font::Body, 155).between(MARGIN, WIDTH - MARGIN).colour(Colour::FAINT),
        );
        canvas.hints(hints);
        return;
    }
    canvas.page(text("join"), Hue::Mint);
    canvas.panel(PANEL);
    canvas.write(literal(&info.address), pen(Font::Title, 50).colour(Hue::Mint.at(12)));
    canvas.write(
        info.numeric.as_ref().map_or(Text::EMPTY, literal),
        pen(Font::Title, 67).colour(Colour::FAINT),
    );
    match info.link().zip(info.code.as_ref()) {
        Some((link, code)) => {
            qr_code(canvas, Area::new(MARGIN, 32, 122, 122), &link);
            canvas.write(text("join-code"), pen(Font::Title, 98));
            canvas.write(literal(code), pen(Font::Large, 126).colour(Colour::GOLD));
        }
        None => {
            canvas.within(Area::around(72, 92, ART_SIZE, ART_SIZE), tile_art::phone);
            let room = Area::new(PANEL.left + 6, 64, PANEL.width - 12, 84);
            canvas.paragraph(text("join-this-computer"), room, Font::Title, Colour::WHITE);
        }
    }
    canvas.hints(hints);
}

/// Paints one step of joining on half of the picture: a QR code, and what it holds for those who must type
/// it.
fn step(canvas: &mut Canvas, left: i32, title: Text, encoded: &str, [first, second]: [&str; 2]) {
    let right = left + WIDTH / 2 - MARGIN;
    let pen = |middle| Pen::new(Font::Title, middle).between(left, right);
    canvas.write(title, pen(9));
    qr_code(canvas, Area::around((left + right) / 2, 67, 101, 101), encoded);
    canvas.write(literal(first), pen(127).colour(Hue::Mint.at(12)));
    canvas.write(literal(second), pen(141).colour(Colour::GOLD));
}

/// Paints a QR code with a border of at least two squares.
fn qr_code(canvas: &mut Canvas, area: Area, text: &str) {
    let Some(qr) = Qr::of(text) else { return };
    let scale = area.width / (qr.size() + 4);
    let border = (area.width - scale * qr.size()) / 2;
    canvas.rounded(area, 3, Colour::WHITE);
    for (x, y) in qr.dark_squares() {
        canvas.fill(
            Area::new(area.left + border + scale * x, area.top + border + scale * y, scale, scale),
            Colour::BLACK,
        );
    }
}
