//! How to join from a browser.

use crate::font::Font;
use crate::mono::{HEIGHT, Ink, Pen, Screen, WIDTH, area};
use crate::qr::Qr;
use crate::scene::view::JoinView;
use crate::sprite::Sprite;
use crate::text::{Text, literal, text};

pub fn paint(screen: &mut Screen, JoinView { info, is_second_step, .. }: &JoinView) {
    let pen = |font, top| Pen::new(font, top).between(HEIGHT + 2, WIDTH).centred();
    let (Some(link), Some(code)) = (info.link(), &info.code) else {
        screen.heading(text("join"));
        screen.write(literal(&info.address), Pen::new(Font::Body, 15).centred());
        screen.paragraph(text("join-this-computer"), 32);
        return;
    };
    screen.say(text("join"));
    if let Some((name, password, wifi)) = info.network()
        && !is_second_step
    {
        qr_code(screen, &wifi);
        screen.write(literal("Wi-Fi"), pen(Font::Title, 2));
        screen.write(literal(name), pen(Font::Small, 20));
        screen.write(literal(password), pen(Font::Body, 32));
        screen.stamp(Sprite::RIGHT, WIDTH - 6, HEIGHT - 9, Ink::On);
        return;
    }
    qr_code(screen, &link);
    screen.say(literal(&info.address));
    screen.say(info.numeric.as_ref().map_or(Text::EMPTY, literal));
    let (name, port) = info.address.rsplit_once(':').unwrap_or_default();
    let hosts = [Some(name), info.numeric.as_ref().and_then(|numeric| Some(numeric.rsplit_once(':')?.0))];
    for (top, host) in [2, 12].into_iter().zip(hosts.into_iter().flatten()) {
        screen.write(literal(host), pen(Font::Small, top).unspoken());
    }
    screen.write(literal(format_args!(":{port}")), pen(Font::Small, 22).unspoken());
    screen.write(literal(code), pen(Font::Title, 37));
    if info.hotspot.is_some() {
        screen.write(literal("A: Wi-Fi"), pen(Font::Small, 55));
    }
}

/// Paints a QR code over the left half of the screen, dark on light as readers expect.
fn qr_code(screen: &mut Screen, text: &str) {
    let Some(qr) = Qr::of(text).filter(|qr| qr.size() < HEIGHT) else { return };
    let scale = (HEIGHT - 1) / qr.size();
    let border = (HEIGHT - scale * qr.size()) / 2;
    screen.fill(area(0, 0, HEIGHT, HEIGHT), Ink::On);
    for (x, y) in qr.dark_squares() {
        screen.fill(area(border + scale * x, border + scale * y, scale, scale), Ink::Off);
    }
}
