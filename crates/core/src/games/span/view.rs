//! Span on the screens.

use super::board::{self, BLOCKS};
use crate::colour::{self, Action, Area, Canvas, Colour, Hue, TouchControls};
use crate::controls::Button;
use crate::font::Font;
use crate::games::{ART_SIZE, Paint};
use crate::mono::{HEIGHT, Ink, Pen, Screen, WIDTH, area};
use crate::records::Name;
use crate::sprite::Sprite;
use crate::style::Controller;
use crate::text::{Hint, Text, literal, text};

pub const HUE: Hue = Hue::Mint;
const START: [Hint; 1] = [Hint(Button::A, text("start"))];
const BOARD: Area = Area::new(8, 4, 234, 172);
const SIDE: Area = Area::new(246, 0, 70, 180);

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub player: Name,
    pub best: i64,
    pub is_backward: bool,
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Start { frame: u32 },
    Playing(TryView),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TryView {
    /// The block that is lit, and its shade.
    pub lit: Option<(usize, u8)>,
    pub pointer: Option<usize>,
    /// Whether the pads are in use. A touch screen shows no pointer until they are.
    pub is_pointing: bool,
    pub length: usize,
    pub entered: usize,
    pub is_practice: bool,
    pub prompt: Prompt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Watch,
    YourTurn,
    Backward,
    Verdict(bool),
}

impl Prompt {
    fn text(self) -> Text {
        text(match self {
            Self::Watch => "watch",
            Self::YourTurn => "your-turn",
            Self::Backward => "now-backward",
            Self::Verdict(true) => "solo-yes",
            Self::Verdict(false) => "solo-no",
        })
    }
}

impl View {
    fn title(&self) -> Text {
        let mode = text(if self.is_backward { "toggle-backward" } else { "toggle-forward" });
        text("table").with("game", text("span-title")).with("mode", mode)
    }

    fn task(&self) -> Text {
        text(if self.is_backward { "span-task-backward" } else { "span-task" })
    }
}

impl Paint for View {
    fn paint_mono(&self, screen: &mut Screen) {
        const BOARD_WIDTH: i32 = 84;
        const SIZE: i32 = 9;
        let Step::Playing(attempt) = &self.step else {
            screen.heading(self.title());
            screen.paragraph(self.task(), 18);
            screen.hints(&START);
            return;
        };
        let side = |top| Pen::new(Font::Small, top).between(BOARD_WIDTH - 4, WIDTH).centred();
        let words = screen.translate(attempt.prompt.text());
        screen.say(attempt.prompt.text());
        for (row, line) in (0..).zip(Font::Small.wrap(&words, WIDTH - BOARD_WIDTH + 4)).take(3) {
            screen.write(literal(line), side(38 + 8 * row).unspoken());
        }
        if attempt.is_practice {
            screen.write(text("mindzone-practice"), side(2));
        }
        screen.write(
            literal(format_args!("{}/{}", attempt.entered, attempt.length)),
            side(22).in_font(Font::Title),
        );
        for block in 0..BLOCKS.len() {
            let (x, y) = centre_of(block, Area::new(-3, -3, BOARD_WIDTH + 3, HEIGHT + 6));
            let is_lit = attempt.lit.is_some_and(|(lit, _)| lit == block);
            screen.card(area(x - SIZE / 2, y - SIZE / 2, SIZE, SIZE), is_lit);
            if is_lit {
                screen.say(text("span-block").with("number", block));
            }
            if attempt.pointer == Some(block) {
                screen.outline(area(x - SIZE / 2 - 2, y - SIZE / 2 - 2, SIZE + 4, SIZE + 4), 1);
                screen.stamp(Sprite::PLUS, x - 3, y - 3, Ink::from(!is_lit));
                screen.say(literal(format_args!("> {block}")));
            }
        }
    }

    fn paint_colour(&self, canvas: &mut Canvas) {
        let best = text("best").with("score", self.best);
        let attempt = match &self.step {
            Step::Playing(attempt) => attempt,
            Step::Start { frame } => {
                canvas.page(self.title(), HUE);
                canvas.add_spot(Area::WHOLE, Action::Press(Button::A));
                canvas.player_badge(&self.player, &best, Area::new(16, 38, 116, 70));
                canvas.paragraph(self.task(), Area::new(12, 106, 128, 44), Font::Body, Colour::WHITE);
                canvas.demo_panel(152, 42, |canvas| demo(canvas, self.is_backward, *frame));
                canvas.hints(&START);
                return;
            }
        };
        let is_touch = canvas.style.controller == Controller::Touch && !attempt.is_pointing;
        canvas.touch = TouchControls::Picture;
        canvas.backdrop(HUE);
        canvas.panel(BOARD);
        paint_blocks(canvas, BOARD, 28, attempt.lit, if is_touch { None } else { attempt.pointer });
        for block in 0..BLOCKS.len() {
            let (x, y) = centre_of(block, BOARD);
            canvas.add_spot(Area::around(x, y, 38, 38), Action::Choose(block));
        }
        let (x, _) = SIDE.centre();
        canvas.player_badge(&self.player, &Text::EMPTY, Area { top: 6, ..SIDE });
        match attempt.prompt {
            Prompt::Watch => canvas.eye(x, 82, 10),
            Prompt::YourTurn | Prompt::Backward if is_touch => canvas.hand(x - 3, 66, 2),
            Prompt::YourTurn | Prompt::Backward => {
                canvas.key(Button::Left, x - 20, 76, false);
                canvas.key(Button::Right, x - 5, 76, false);
                canvas.finger_on(Button::A, x + 17, 76, false);
            }
            Prompt::Verdict(is_right) => canvas.verdict(is_right, x, 82),
        }
        canvas.paragraph(
            attempt.prompt.text(),
            Area { top: 102, height: 28, ..SIDE },
            Font::Title,
            Colour::WHITE,
        );
        for step in 0..attempt.length {
            let colour = if step < attempt.entered { Colour::GOLD } else { Hue::Night.at(9) };
            canvas.disc(x + 3 - 3 * attempt.length as i32 + 6 * step as i32, 139, 2, colour);
        }
        if attempt.is_practice {
            let pen = colour::Pen::new(Font::Title, 160).between(SIDE.left, SIDE.right());
            canvas.write(text("mindzone-practice"), pen.colour(Colour::GOLD));
        }
    }
}

fn centre_of(block: usize, board: Area) -> (i32, i32) {
    let (x, y) = BLOCKS[block];
    (board.left + x * board.width / board::WIDTH, board.top + y * board.height / board::HEIGHT)
}

fn paint_blocks(
    canvas: &mut Canvas,
    board: Area,
    size: i32,
    lit: Option<(usize, u8)>,
    pointer: Option<usize>,
) {
    for block in 0..BLOCKS.len() {
        let (x, y) = centre_of(block, board);
        let face = Area::around(x, y, size, size);
        if pointer == Some(block) {
            canvas.rounded(face.inset(-4), size / 7 + 3, Colour::WHITE);
        }
        match lit.filter(|&(lit, _)| lit == block) {
            Some((_, shade)) => canvas.card(face, size / 7, Hue::Yellow, 11 * i32::from(shade) / 255),
            None => canvas.card(face, size / 7, Hue::Blue, 8),
        }
    }
}

/// An eye while three blocks light up, a finger that visits the same three, and a tick.
pub fn demo(canvas: &mut Canvas, is_backward: bool, frame: u32) {
    const PATH: [usize; 3] = [1, 4, 7];
    const FRAMES_A_STEP: u32 = 8;
    const SMALL_BOARD: Area = Area::new(0, 0, 122, 100);
    let step = (frame / FRAMES_A_STEP % 9) as usize;
    let is_on = frame % FRAMES_A_STEP >= 3;
    let mut answer = PATH;
    if is_backward {
        answer.reverse();
    }
    let chosen = step.checked_sub(4).and_then(|step| answer.get(step)).copied();
    let lit = if is_on { PATH.get(step).copied().or(chosen) } else { None };
    paint_blocks(canvas, SMALL_BOARD, 14, lit.map(|block| (block, u8::MAX)), None);
    match (step, chosen) {
        (..=3, _) => canvas.eye(129, 20, 8),
        (_, Some(block)) => {
            let (x, y) = centre_of(block, SMALL_BOARD);
            canvas.hand(x, y + if is_on { -2 } else { 4 }, 1);
        }
        _ => canvas.verdict(true, 129, 20),
    }
}

pub fn icon(screen: &mut Screen, left: i32, top: i32) {
    for block in 0..BLOCKS.len() {
        let (x, y) = centre_of(block, Area::new(left - 5, top - 2, 44, 36));
        screen.card(area(x - 3, y - 3, 6, 6), block == board::MIDDLE);
    }
}

pub fn art(canvas: &mut Canvas) {
    let board = Area::new(-1, 0, ART_SIZE + 6, ART_SIZE);
    let path = [1, 4, 7].map(|block| centre_of(block, board));
    for leg in path.windows(2) {
        canvas.line(leg[0], leg[1], 2, Colour::WHITE);
    }
    paint_blocks(canvas, board, 9, Some((4, u8::MAX)), None);
}
