//! Typing a name or a PIN.

use crate::controls::Button;
use crate::font::{Font, with_animal};
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::records::Name;
use crate::scene::view::{KeyboardView, PinView};
use crate::text::{Hint, literal, text};

pub fn keyboard(screen: &mut Screen, view: &KeyboardView) {
    paint_typed(screen, view);
    for (index, key) in view.keys.iter().enumerate() {
        let (left, top, width) = (4 + 12 * key.column, 15 + 12 * key.row, 12 * key.span - 1);
        let is_selected = index == view.selected;
        if is_selected || key.span > 1 {
            screen.card(area(left, top, width, 12 + i32::from(key.span > 1)), is_selected);
        }
        let pen = Pen::new(Font::Body, top + 1).between(left, left + width).centred();
        screen.write(&key.label, pen.ink(Ink::from(!is_selected)).unspoken());
        if is_selected {
            screen.say(literal(format_args!("> {}", screen.translate(&key.label))));
        }
    }
}

fn paint_typed(screen: &mut Screen, view: &KeyboardView) {
    let pen = Pen::new(Font::Body, 1);
    screen.fill(area(0, 12, WIDTH, 1), Ink::On);
    if let Some(prompt) = view.complaint.clone().or(view.typed.is_empty().then_some(text("name-prompt"))) {
        screen.write(prompt, pen.centred());
        return;
    }
    let typed = with_animal(&Name::trusted(&view.typed));
    let tail = Font::Body.tail(&typed, WIDTH - 5);
    screen.say(literal(&view.typed));
    screen.write(literal(tail), pen.unspoken());
    screen.fill(area(Font::Body.width(tail) + 2, 1, 1, 9), Ink::On);
}

pub fn pin(screen: &mut Screen, view: &PinView) {
    screen.heading(&view.title);
    for place in 0..4 {
        let left = 19 + 24 * place as i32;
        screen.card(area(left, 20, 18, 20), place == view.place);
        if place == view.place {
            let pen = Pen::new(Font::Title, 24).between(left, left + 18).centred().ink(Ink::Off);
            screen.write(literal(view.digit), pen.unspoken());
            screen.say(text("pin-digit").with("place", place + 1).with("digit", view.digit));
        } else if place < view.place {
            screen.fill(area(left + 7, 28, 4, 4), Ink::On);
        }
    }
    screen.write(text("pin-advice"), Pen::new(Font::Small, 45).centred());
    screen.hints(&[Hint(Button::A, text("next")), Hint(Button::B, text("back"))]);
}
