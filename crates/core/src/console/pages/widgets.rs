//! Pieces that several pages draw.

use crate::console::list::Item;
use crate::devices::{Device, DeviceKind, DeviceState};
use crate::scene::{Font, Ink, Pen, Screen, Sprite, WIDTH, area};

/// A centred paragraph above the line of hints, in the small font if it is long.
pub fn write_lines(screen: &mut Screen, text: &str, top: i32) {
    const BOTTOM: i32 = 55;
    screen.say(text);
    let fits = Font::Body.wrap(text, WIDTH).len() as i32 * 10 <= (BOTTOM - top).max(30);
    let (font, pitch) = if fits { (Font::Body, 10) } else { (Font::Small, 8) };
    for (row, line) in (0..5).zip(font.wrap(text, WIDTH)) {
        screen.write(line, Pen::new(font, top + pitch * row).centred().unspoken().may_shorten());
    }
}

/// A heading with arrows, if left and right lead to others.
pub fn draw_turning_heading(screen: &mut Screen, title: &str, has_others: bool) {
    screen.write(title, Pen::new(Font::Title, 0).between(7, WIDTH - 7).centred().may_shorten());
    screen.fill(area(0, 13, WIDTH, 1), Ink::On);
    if has_others {
        screen.stamp(Sprite::LEFT, 0, 3, Ink::On);
        screen.stamp(Sprite::RIGHT, WIDTH - 4, 3, Ink::On);
    }
}

/// Two buttons side by side, at the foot of the screen.
pub fn draw_choice(screen: &mut Screen, labels: [&str; 2], is_second: bool) {
    for (left, label, chosen) in [(4, labels[0], !is_second), (68, labels[1], is_second)] {
        screen.card(area(left, 46, 56, 16), chosen);
        let pen = Pen::new(Font::Body, 49).between(left, left + 56).centred().ink(Ink::from(!chosen));
        screen.write(label, pen.unspoken());
        screen.say(format_args!("{}{label}", if chosen { "> " } else { "" }));
    }
}

pub fn draw_progress(screen: &mut Screen, top: i32, done: u64, whole: u64) {
    screen.card(area(12, top, 104, 7), false);
    screen.fill(area(14, top + 2, (100 * done.min(whole) / whole.max(1)) as i32, 3), Ink::On);
}

/// A device as a line of a list.
pub fn device_item(device: &Device) -> Item {
    let icon = match device.kind {
        DeviceKind::Gamepad | DeviceKind::Module => Sprite::GAMEPAD,
        DeviceKind::Phone => Sprite::PHONE,
        DeviceKind::Headset => Sprite::HEADSET,
    };
    let value = match (device.state, device.battery) {
        (DeviceState::Connected, Some(percent)) => format!("{percent}%"),
        (DeviceState::Connected, None) => "on".into(),
        (DeviceState::Away, _) => "away".into(),
        _ => String::new(),
    };
    Item::new(&device.name).icon(icon).value(value)
}
