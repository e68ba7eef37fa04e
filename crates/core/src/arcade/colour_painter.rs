//! A Lua cartridge's frame in colour.

use super::{Bitmap, Frame, Point, Shape, Sign, spans};
use crate::colour::{
    Action, Area, Canvas, Colour, DEMO_HEIGHT, DEMO_WIDTH, HEIGHT, Hue, Pen, WIDTH, player_hues,
};
use crate::controls::Pad;
use crate::font::Font;
use crate::stage::Palette;

/// The font of each size of words, and the height of its capitals.
pub(super) const FONTS: [(Font, i32); 4] =
    [(Font::Body, 7), (Font::Title, 9), (Font::Heading, 10), (Font::Large, 20)];

impl Frame {
    pub fn paint_colour(&self, canvas: &mut Canvas) {
        canvas.touch = self.touch;
        // Nothing from before the last clear can be seen.
        let last_clear = self.shapes.iter().rposition(|shape| matches!(shape, Shape::Clear(_)));
        if last_clear.is_none() {
            canvas.fill(Area::WHOLE, Self::BACKDROP);
        }
        for shape in &self.shapes[last_clear.unwrap_or(0)..] {
            self.paint_shape(canvas, shape);
        }
    }

    /// Paints the frame in the panel of a demonstration, at about half its size.
    pub fn paint_small(&self, canvas: &mut Canvas) {
        const SHOWN_HEIGHT: i32 = HEIGHT * DEMO_WIDTH / WIDTH;
        let mut whole = Canvas::default();
        whole.begin(canvas.style);
        self.paint_colour(&mut whole);
        canvas.fill(Area::new(0, 0, DEMO_WIDTH, DEMO_HEIGHT), Colour::BLACK);
        let top = (DEMO_HEIGHT - SHOWN_HEIGHT) / 2;
        canvas.map(Area::new(0, top, DEMO_WIDTH, SHOWN_HEIGHT), |x, y, _| {
            whole.pixels()[((y - top) * HEIGHT / SHOWN_HEIGHT * WIDTH + x * WIDTH / DEMO_WIDTH) as usize]
        });
    }

    fn paint_shape(&self, canvas: &mut Canvas, shape: &Shape) {
        let palette = canvas.style.palette;
        let mut fill = |areas: &mut dyn Iterator<Item = Area>, colour| {
            for area in areas {
                canvas.fill(area, adapted(colour, palette));
            }
        };
        match *shape {
            Shape::Clear(colour) => fill(&mut [Area::WHOLE].into_iter(), colour),
            Shape::Rectangle(area, colour) => fill(&mut [area].into_iter(), colour),
            Shape::Outline(area, colour) => fill(&mut spans::outline(area).into_iter(), colour),
            Shape::Circle { centre, radius, colour } => {
                fill(&mut spans::circle(centre, radius, HEIGHT), colour)
            }
            Shape::Line(ends, colour) => fill(&mut spans::line(ends), colour),
            Shape::Triangle(corners, colour) => fill(&mut spans::triangle(corners, HEIGHT), colour),
            Shape::Words { ref phrase, at: (x, y), colour, size, is_centred } => {
                let language = canvas.style.language;
                let words = self
                    .art
                    .translations
                    .render(phrase, language, &self.players, |name| canvas.translate(name));
                let (font, capitals) = FONTS[usize::from(size - 1)];
                let pen = if is_centred {
                    Pen::new(font, y)
                } else {
                    Pen::new(font, y + capitals / 2).flush_left()
                };
                canvas.write_words(&words, pen.between(x, x).colour(adapted(colour, palette)));
            }
            Shape::Sprite { number, corner, scale, is_mirrored } => {
                paint_sprite(canvas, &self.art.sprites[number], corner, scale, is_mirrored);
            }
            Shape::Map(ref map, corner) => {
                for (number, (x, y)) in spans::tiles(map, corner, (WIDTH, HEIGHT)) {
                    let (width, height) = map.tile_size;
                    canvas.within(Area::new(x, y, width, height), |canvas| {
                        paint_sprite(canvas, &self.art.sprites[number], (0, 0), 1, false);
                    });
                }
            }
            Shape::Animal { seat, centre, scale } => {
                canvas.avatar(&self.players[seat], player_hues(&self.players)[seat], centre, scale);
            }
            Shape::Pad { pad, centre: (x, y), radius, is_lit } => {
                let hue = Hue::of_pad(pad, palette);
                canvas.ball(x, y, radius, hue, if is_lit { 11 } else { 5 });
                canvas.pad_shape(pad, x, y, radius / 3, if is_lit { Colour::OUTLINE } else { hue.at(9) });
                canvas.add_spot(Area::around(x, y, 2 * radius, 2 * radius), Action::Press(pad.button()));
            }
            Shape::Mark { pad, centre: (x, y), radius } if palette == Palette::ColourBlind => {
                canvas.pad_shape(pad, x, y, radius, Hue::of_pad(pad, palette).at(11));
            }
            Shape::Mark { .. } => {}
            Shape::Sign(Sign::Hand, (x, y)) => canvas.hand(x, y, 2),
            Shape::Sign(Sign::Key(button), (x, y)) => canvas.key(button, x, y, false),
            Shape::Sign(sign, (x, y)) => canvas.verdict(sign == Sign::Tick, x, y),
            Shape::Spot(area, action) => canvas.add_spot(area, action),
        }
    }
}

/// A colour-blind player's green and red take the place of the usual ones, whatever a cartridge draws.
fn adapted(colour: Colour, palette: Palette) -> Colour {
    match palette {
        Palette::ColourBlind if colour.is_of(Hue::Green) => {
            Hue::of_pad(Pad::Green, palette).at(colour.shade())
        }
        Palette::ColourBlind if colour.is_of(Hue::Red) => Hue::of_pad(Pad::Red, palette).at(colour.shade()),
        Palette::ColourBlind | Palette::Standard => colour,
    }
}

fn paint_sprite(canvas: &mut Canvas, sprite: &Bitmap, (left, top): Point, scale: i32, is_mirrored: bool) {
    let palette = canvas.style.palette;
    let width = sprite.width as usize;
    let is_plain = scale == 1 && !is_mirrored && palette == Palette::Standard;
    canvas.for_each_run(Area::new(left, top, sprite.width * scale, sprite.height * scale), |x, y, run| {
        let row = &sprite.pixels[((y - top) / scale) as usize * width..][..width];
        let first = (x - left) as usize;
        // Most sprites are plain, and are copied with no sums for each pixel.
        if is_plain {
            for (pixel, colour) in run.iter_mut().zip(&row[first..]) {
                *pixel = colour.unwrap_or(*pixel);
            }
            return;
        }
        for (across, pixel) in (first..).zip(run) {
            let column = across / scale as usize;
            if let Some(colour) = row[if is_mirrored { width - 1 - column } else { column }] {
                *pixel = adapted(colour, palette);
            }
        }
    });
}
