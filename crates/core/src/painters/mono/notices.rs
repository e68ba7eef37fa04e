//! Screens that tell or ask one thing.

use crate::controls::Button;
use crate::devices::Assigning;
use crate::font::Font;
use crate::mono::{HEIGHT, Ink, Pen, Screen, WIDTH, area};
use crate::scene::view::{NoticeView, QuestionView};
use crate::text::{Hint, literal, text};

pub fn boot(screen: &mut Screen) {
    screen.card(area(0, 0, WIDTH, HEIGHT), false);
    screen.say(literal("Mindcade"));
    screen.write(literal("Mind"), Pen::new(Font::Large, 1).between(12, WIDTH).unspoken());
    screen.write(literal("cade"), Pen::new(Font::Large, 26).between(0, WIDTH - 12).flush_right().unspoken());
}

/// Paints the test card, which `doctor` asks about in English.
pub fn test_card(screen: &mut Screen) {
    screen.outline(area(0, 0, WIDTH, HEIGHT), 1);
    screen.write(literal("TOP"), Pen::new(Font::Title, 3).centred());
}

pub fn switching_off(screen: &mut Screen, steps: u32) {
    screen.write(text("hold-to-switch-off"), Pen::new(Font::Title, 14).centred());
    screen.card(area(11, 36, 106, 12), false);
    screen.fill(area(14, 39, 5 * steps as i32, 6), Ink::On);
}

pub fn goodbye(screen: &mut Screen) {
    screen.write(text("goodbye"), Pen::new(Font::Title, 12).centred());
    screen.lines(&screen.translate(text("goodbye-body")), Font::Body, [34, 45]);
}

pub fn notice(screen: &mut Screen, view: &NoticeView) {
    screen.heading(&view.title);
    screen.paragraph(&view.body, 15 + view.indent);
    screen.hints(&view.hints);
    let Some(beat) = view.waiting else { return };
    for dot in 0..5 {
        let reach = i32::from(dot == beat % 5);
        screen.fill(area(47 + 8 * dot as i32 - reach, 58 - reach, 2 + 2 * reach, 2 + 2 * reach), Ink::On);
    }
}

pub fn question(screen: &mut Screen, view: &QuestionView) {
    screen.heading(&view.title);
    let body = screen.translate(&view.body);
    let (name, rest) = body.split_once('\n').unwrap_or((&body, ""));
    let drawn = screen.drawn(&view.body);
    screen.say(literal(name));
    screen.write(
        literal(drawn.lines().next().unwrap_or_default()),
        Pen::new(Font::Body, 18).centred().unspoken(),
    );
    screen.lines(rest, Font::Body, [30]);
    for (left, label, is_chosen) in
        [(4, &view.answers[0], !view.is_second), (68, &view.answers[1], view.is_second)]
    {
        screen.card(area(left, 46, 56, 16), is_chosen);
        screen.write(
            label,
            Pen::new(Font::Body, 49).between(left, left + 56).centred().ink(Ink::from(!is_chosen)).unspoken(),
        );
        screen.say(literal(format_args!("{}{}", if is_chosen { "> " } else { "" }, screen.translate(label))));
    }
}

pub fn assigning(screen: &mut Screen, view: &Assigning) {
    screen.heading(literal(&view.name));
    screen.write(text("assign-press"), Pen::new(Font::Body, 16).centred());
    screen.write(&view.wanted, Pen::new(Font::Title, 28).centred());
    screen.progress_bar(44, view.step, view.steps);
    screen.hints(&[Hint(Button::B, text("assign-stop"))]);
}
