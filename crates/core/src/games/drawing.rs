//! A view as a list of plain commands, for a game that has no painters of its own.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::{Circle, Line};

use super::Paint;
use crate::colour::{self, Action, Area, Canvas, Colour, Hue};
use crate::font::Font;
use crate::mono::{self, Ink, Screen};
use crate::text::{Hint, Text};

/// On the OLED, a colour of at least this shade is lit.
const MIN_LIT_SHADE: i32 = 7;

/// A picture made of commands, in the pixels of the 320×180 colour screen. The OLED shows it scaled down.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub backdrop: Hue,
    /// Later commands draw over earlier ones.
    pub commands: Vec<DrawCommand>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DrawCommand {
    Rectangle {
        area: Area,
        colour: Colour,
    },
    Disc {
        centre: (i32, i32),
        radius: i32,
        colour: Colour,
    },
    Line {
        from: (i32, i32),
        to: (i32, i32),
        colour: Colour,
    },
    /// One line of text, in the middle of the area. Bots and screen readers are told it too.
    Text {
        text: Text,
        area: Area,
        font: Font,
        colour: Colour,
    },
    /// What the buttons do, along the bottom.
    Hints(Vec<Hint>),
    /// A tap on this area gives [`super::GameInput::Choose`] with this number.
    Tappable {
        area: Area,
        number: usize,
    },
}

impl Drawing {
    pub const BLANK: &Self = &Self { backdrop: Hue::Night, commands: Vec::new() };
}

impl Paint for Drawing {
    fn paint_mono(&self, screen: &mut Screen) {
        for command in &self.commands {
            match *command {
                DrawCommand::Rectangle { area, colour } => {
                    let corner = scaled((area.left, area.top));
                    let size = scaled((area.right(), area.bottom())) - corner;
                    screen.fill(mono::area(corner.x, corner.y, size.x.max(1), size.y.max(1)), ink(colour));
                }
                DrawCommand::Disc { centre, radius, colour } => {
                    let diameter = scaled((0, 2 * radius)).y.max(1).unsigned_abs();
                    screen.fill(Circle::with_center(scaled(centre), diameter), ink(colour));
                }
                DrawCommand::Line { from, to, colour } => {
                    if ink(colour) == Ink::On {
                        screen.outline(Line::new(scaled(from), scaled(to)), 1);
                    }
                }
                DrawCommand::Text { ref text, area, font, colour } => {
                    let font =
                        if matches!(font, Font::Large | Font::Heading) { Font::Title } else { Font::Small };
                    let top = scaled(area.centre()).y - font.height() / 2;
                    let [left, right] = [area.left, area.right()].map(|x| scaled((x, 0)).x);
                    screen.write(
                        text,
                        mono::Pen::new(font, top).between(left, right).centred().ink(ink(colour)),
                    );
                }
                DrawCommand::Hints(ref hints) => screen.hints(hints),
                DrawCommand::Tappable { .. } => {}
            }
        }
    }

    fn paint_colour(&self, canvas: &mut Canvas) {
        canvas.backdrop(self.backdrop);
        for command in &self.commands {
            match *command {
                DrawCommand::Rectangle { area, colour } => canvas.fill(area, colour),
                DrawCommand::Disc { centre: (x, y), radius, colour } => canvas.disc(x, y, radius, colour),
                DrawCommand::Line { from, to, colour } => canvas.line(from, to, 1, colour),
                DrawCommand::Text { ref text, area, font, colour } => {
                    canvas.write(text, colour::Pen::inside(font, area).colour(colour));
                }
                DrawCommand::Hints(ref hints) => canvas.hints(hints),
                DrawCommand::Tappable { area, number } => canvas.add_spot(area, Action::Choose(number)),
            }
        }
    }
}

fn scaled((x, y): (i32, i32)) -> Point {
    Point::new(x * mono::WIDTH / colour::WIDTH, y * mono::HEIGHT / colour::HEIGHT)
}

fn ink(colour: Colour) -> Ink {
    if colour.shade() >= MIN_LIT_SHADE { Ink::On } else { Ink::Off }
}
