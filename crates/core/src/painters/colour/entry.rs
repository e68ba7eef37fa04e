//! Typing a name or a PIN.

use crate::colour::{Action, Area, Canvas, Colour, Hue, Pen, TouchControls, WIDTH, player_hue};
use crate::controls::Button;
use crate::font::{Font, Lettering, with_animal};
use crate::records::Name;
use crate::scene::view::{KeyboardView, PinView};
use crate::text::{Hint, literal, text};

pub fn keyboard(canvas: &mut Canvas, view: &KeyboardView) {
    const FIELD: Area = Area::new(56, 12, 244, 32);
    canvas.touch = TouchControls::Typing;
    canvas.backdrop(Hue::Pink);
    canvas.panel(FIELD);
    // The animal follows the name as it is typed.
    let name = view.typed.parse().unwrap_or_else(|_| Name::guest());
    canvas.avatar(&name, player_hue(&name, None), (35, 28), 2);
    let pen = Pen::inside(Font::Heading, FIELD.inset(5));
    match &view.complaint {
        Some(complaint) => canvas.write(complaint, pen.colour(Hue::Orange.at(12))),
        None if view.typed.is_empty() => canvas.write(text("name-prompt"), pen.colour(Hue::Night.at(12))),
        None => {
            let width = |words: &str| Font::Heading.width_in(words, Lettering::Native);
            let typed = with_animal(&Name::trusted(&view.typed));
            let mut tails = typed.char_indices().map(|(at, _)| &typed[at..]);
            let tail = tails.find(|tail| width(tail) < FIELD.width - 22).unwrap_or_default();
            canvas.write_words(tail, pen.flush_left());
            canvas.fill(Area::around(FIELD.left + 12 + width(tail), FIELD.centre().1, 2, 16), Colour::GOLD);
        }
    }
    for (index, key) in view.keys.iter().enumerate() {
        let area = Area::new(21 + 28 * key.column, 52 + 26 * key.row, 28 * key.span - 3, 23);
        let ink = canvas.button(area, index == view.selected, Action::Choose(index));
        let font = if key.span > 1 { Font::Title } else { Font::Heading };
        canvas.write(&key.label, Pen::inside(font, area.moved(0, -1)).colour(ink));
    }
    let rub_out = Hint(Button::B, text(if view.typed.is_empty() { "back" } else { "rub-out" }));
    canvas.hints(&[rub_out, Hint(Button::Menu, text("cancel"))]);
}

pub fn pin(canvas: &mut Canvas, view: &PinView) {
    canvas.page(&view.title, Hue::Indigo);
    for place in 0..4 {
        let area = Area::around(WIDTH / 2 - 66 + 44 * place as i32, 64, 36, 42);
        let (x, y) = area.centre();
        canvas.panel(area);
        if place == view.place {
            canvas.write(literal(view.digit), Pen::inside(Font::Large, area).colour(Colour::GOLD));
        } else if place < view.place {
            canvas.disc(x, y, 5, Colour::WHITE);
        }
    }
    for digit in 0..10 {
        let area = Area::new(21 + 28 * i32::from(digit), 102, 25, 26);
        let ink = canvas.button(area, digit == view.digit, Action::Choose(digit.into()));
        canvas.write(literal(digit), Pen::inside(Font::Heading, area.moved(0, -1)).colour(ink));
    }
    canvas.write(text("pin-advice"), Pen::new(Font::Body, 144).colour(Colour::FAINT));
    canvas.hints(&[Hint(Button::A, text("next")), Hint(Button::B, text("back"))]);
}
