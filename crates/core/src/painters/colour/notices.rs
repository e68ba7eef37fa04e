//! Screens that tell or ask one thing.

use super::super::common::sprite;
use super::tile_art;
use crate::colour::{Action, Area, Canvas, Colour, Hue, Pen, WIDTH, player_hue};
use crate::controls::Button;
use crate::devices::Assigning;
use crate::font::Font;
use crate::games::ART_SIZE;
use crate::scene::View;
use crate::scene::view::{Icon, NoticeView, QuestionView};
use crate::sprite::Sprite;
use crate::text::{Hint, Text, literal, text};

const MIDDLE: i32 = WIDTH / 2;
const BACK: &[Hint] = &[Hint(Button::B, text("back"))];

/// The sleeping screen is dim, and its logo is somewhere else at each step, so that nothing burns in.
pub fn asleep(canvas: &mut Canvas, step: u32) {
    canvas.fill(Area::WHOLE, Colour::BLACK);
    let (x, y) = (100 + ((step * 47 + 60) % 121) as i32, 32 + ((step * 29 + 44) % 89) as i32);
    tile_art::logo(canvas, x, y, 7);
    canvas.write(text("press-to-wake"), Pen::new(Font::Title, y + 36).between(x - 96, x + 96));
    canvas.lighten(Area::WHOLE, -3);
    canvas.add_spot(Area::WHOLE, Action::Press(Button::Down));
}

pub fn boot(canvas: &mut Canvas) {
    canvas.backdrop(Hue::Indigo);
    tile_art::logo(canvas, MIDDLE, 66, 15);
    canvas.write(literal("Mindcade"), Pen::new(Font::Large, 132));
}

pub fn switching_off(canvas: &mut Canvas, steps: u32) {
    canvas.backdrop(Hue::Red);
    canvas.key(Button::Menu, MIDDLE, 52, true);
    canvas.write(text("hold-to-switch-off"), Pen::new(Font::Heading, 80));
    canvas.bar(
        Area::around(MIDDLE, 108, 200, 10),
        (steps as usize, View::SWITCH_OFF_STEPS as usize),
        Hue::Red,
    );
}

pub fn goodbye(canvas: &mut Canvas) {
    canvas.notice((Sprite::HEART, Hue::Pink), &text("goodbye"), &text("goodbye-body"));
}

pub fn notice(canvas: &mut Canvas, view: &NoticeView) {
    paint_signed(canvas, &view.icon, &view.title, &view.body);
    if let Some(beat) = view.waiting {
        for dot in 0..5 {
            canvas.ball(
                MIDDLE - 24 + 12 * dot as i32,
                149,
                3,
                Hue::Cyan,
                if dot == beat % 5 { 12 } else { 4 },
            );
        }
    }
    canvas.hints(if view.hints.is_empty() && !view.is_fixed { BACK } else { &view.hints });
}

pub fn question(canvas: &mut Canvas, view: &QuestionView) {
    paint_signed(canvas, &view.icon, &view.title, &view.body);
    for (answer, x) in [(0, MIDDLE - 58), (1, MIDDLE + 58)] {
        let area = Area::around(x, 153, 106, 26);
        let ink = canvas.button(area, view.is_second == (answer == 1), Action::Choose(answer));
        canvas.write(&view.answers[answer], Pen::inside(Font::Title, area.moved(0, -1)).colour(ink));
    }
}

fn paint_signed(canvas: &mut Canvas, icon: &Icon, title: &Text, body: &Text) {
    let hue = match icon {
        Icon::Warning => Hue::Orange,
        Icon::Player(name) => player_hue(name, None),
        _ => Hue::Cyan,
    };
    canvas.notice((sprite(icon), hue), title, body);
    if let Icon::Player(name) = icon {
        canvas.disc(MIDDLE, 30, 20, hue.at(4));
        canvas.avatar(name, hue, (MIDDLE, 30), 2);
    }
}

pub fn assigning(canvas: &mut Canvas, view: &Assigning) {
    canvas.page(literal(&view.name), Hue::Green);
    canvas.within(Area::around(MIDDLE, 54, ART_SIZE, ART_SIZE), tile_art::gamepad);
    canvas.write(text("assign-press"), Pen::new(Font::Title, 92));
    canvas.write(&view.wanted, Pen::new(Font::Large, 118).colour(Colour::GOLD));
    canvas.bar(Area::around(MIDDLE, 146, 200, 6), (view.step, view.steps), Hue::Green);
    canvas.hints(&[Hint(Button::B, text("assign-stop"))]);
}
