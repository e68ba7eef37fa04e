//! A Lua cartridge's frame on the OLED: its own picture for it, or else the colour one made legible.
//!
//! Whatever stands out from the backdrop is lit. A large rectangle is scenery, and gets only its edge. Things
//! that move have a dark rim, so that they show against a lit wall. Words keep a font that can be read.

use super::{Bitmap, Frame, Phrase, Point, Shape, Sign, spans};
use crate::colour::{self, Area, Colour, avatar_pixels};
use crate::controls::Button;
use crate::font::Font;
use crate::mono::{HEIGHT, Ink, Pen, Screen, WIDTH};
use crate::sprite::Sprite;
use crate::text::literal;

/// A colour stands out if its brightness, out of 255, differs from the backdrop's by this much.
const MIN_CONTRAST: u8 = 36;
/// A rectangle is scenery if it covers more than this many of the OLED's pixels, which is an eighth of them.
const MAX_FILLED_AREA: i32 = WIDTH * HEIGHT / 8;

struct Painter<'a> {
    frame: &'a Frame,
    screen: &'a mut Screen,
    /// The size of the picture that the shapes were drawn for.
    size: Point,
    backdrop: Colour,
}

impl Frame {
    pub fn paint_mono(&self, screen: &mut Screen) {
        let (shapes, size, backdrop) = match &self.oled_shapes {
            Some(shapes) => (shapes, (WIDTH, HEIGHT), Colour::BLACK),
            None => (&self.shapes, (colour::WIDTH, colour::HEIGHT), Self::BACKDROP),
        };
        let mut painter = Painter { frame: self, screen, size, backdrop };
        let last_clear = shapes.iter().rposition(|shape| matches!(shape, Shape::Clear(_)));
        for shape in &shapes[last_clear.unwrap_or(0)..] {
            painter.paint(shape);
        }
        // A cartridge may draw over the edge.
        screen.is_clipped = false;
    }
}

impl Painter<'_> {
    fn paint(&mut self, shape: &Shape) {
        match *shape {
            Shape::Clear(colour) if self.is_shrunk() => self.backdrop = colour,
            Shape::Clear(colour) => self.fill([Area::new(0, 0, WIDTH, HEIGHT)], self.ink(colour)),
            Shape::Rectangle(area, colour) => {
                let area = self.scaled_area(area);
                let is_scenery = self.is_shrunk() && area.width * area.height > MAX_FILLED_AREA;
                self.fill([area], self.ink(colour));
                self.fill(is_scenery.then_some(area.inset(1)), Ink::Off);
            }
            Shape::Outline(area, colour) => {
                self.fill(spans::outline(self.scaled_area(area)), self.ink(colour))
            }
            Shape::Circle { centre, radius, colour } => self.disc(centre, radius, self.ink(colour)),
            Shape::Line(ends, colour) => {
                self.fill(spans::line(ends.map(|end| self.scaled(end))), self.ink(colour))
            }
            Shape::Triangle(corners, colour) => {
                self.fill(
                    spans::triangle(corners.map(|corner| self.scaled(corner)), HEIGHT),
                    self.ink(colour),
                );
            }
            Shape::Words { ref phrase, at, colour, size, is_centred } => {
                let ink = if self.is_shrunk() { Ink::On } else { self.ink(colour) };
                self.write(phrase, self.scaled(at), size, is_centred, ink);
            }
            Shape::Sprite { number, corner, scale, is_mirrored } => {
                self.sprite(&self.frame.art.sprites[number], corner, scale, is_mirrored);
            }
            Shape::Map(ref map, (left, top)) => {
                let (width, height) = map.tile_size;
                self.sample(Area::new(0, 0, self.size.0, self.size.1), |painter, x, y| {
                    let (x, y) = (x - left, y - top);
                    let sprite = &painter.frame.art.sprites
                        [map.sprite_at(x.div_euclid(width), y.div_euclid(height))?];
                    Some(painter.ink(sprite.pixel(x % width, y % height)?))
                });
            }
            Shape::Animal { seat, centre: (x, y), scale } => {
                let mut animal = Bitmap { width: 16, height: 16, pixels: vec![None; 16 * 16] };
                for (column, row, colour) in avatar_pixels(&self.frame.players[seat]) {
                    animal.pixels[16 * row + column] = Some(colour);
                }
                self.sprite(&animal, (x - 8 * scale, y - 8 * scale), scale, false);
            }
            Shape::Pad { pad, centre, radius, is_lit } => {
                self.disc(centre, radius, Ink::On);
                let (centre, radius) = (self.scaled(centre), self.scaled((0, radius)).1);
                self.fill(spans::circle(centre, radius - 1, HEIGHT), is_lit.into());
                self.screen.shape(pad, centre.into(), radius / 3, (!is_lit).into());
            }
            Shape::Mark { pad, centre, radius } => {
                self.screen.shape(pad, self.scaled(centre).into(), self.scaled((0, radius)).1, Ink::On);
            }
            Shape::Sign(sign, at) => self.sign(sign, self.scaled(at)),
            Shape::Spot(..) => {}
        }
    }

    fn sign(&mut self, sign: Sign, (x, y): Point) {
        let (sprite, top) = match sign {
            Sign::Hand => (Sprite::HAND, y),
            Sign::Tick => (Sprite::TICK, y - 3),
            Sign::Cross => (Sprite::CROSS, y - 3),
            Sign::Key(Button::A) => (Sprite::KEY_A, y - 3),
            Sign::Key(_) => (Sprite::KEY_B, y - 3),
        };
        self.fill([Area::new(x - 4, top - 1, 9, 9)], Ink::Off);
        for (across, down) in sprite.points() {
            self.fill([Area::new(x - 3 + across, top + down, 1, 1)], Ink::On);
        }
    }

    fn is_shrunk(&self) -> bool {
        self.size != (WIDTH, HEIGHT)
    }

    fn ink(&self, colour: Colour) -> Ink {
        let min_contrast = if self.is_shrunk() { MIN_CONTRAST } else { 1 };
        (colour.brightness().abs_diff(self.backdrop.brightness()) >= min_contrast).into()
    }

    fn scaled(&self, (x, y): Point) -> Point {
        ((x * WIDTH).div_euclid(self.size.0), (y * HEIGHT).div_euclid(self.size.1))
    }

    /// The size does not depend on the place, so that a moving thing keeps its shape. Nothing shrinks away.
    fn scaled_area(&self, area: Area) -> Area {
        let (left, top) = self.scaled((area.left, area.top));
        let shrunk =
            |length: i32, to: i32, from: i32| ((2 * length * to + from) / (2 * from)).max(length.min(1));
        Area::new(left, top, shrunk(area.width, WIDTH, self.size.0), shrunk(area.height, HEIGHT, self.size.1))
    }

    fn fill(&mut self, areas: impl IntoIterator<Item = Area>, ink: Ink) {
        for area in areas {
            let top = area.top.max(0);
            let rows = !u64::MAX.unbounded_shl((area.bottom() - top).max(0) as u32);
            for x in area.left.max(0)..area.right().min(WIDTH) {
                self.screen.set_column(x, top, rows, ink);
            }
        }
    }

    fn disc(&mut self, centre: Point, radius: i32, ink: Ink) {
        let (centre, radius) = (self.scaled(centre), self.scaled((radius, 0)).0);
        if self.is_shrunk() {
            self.fill(spans::circle(centre, radius + 1, HEIGHT), Ink::Off);
        }
        self.fill(spans::circle(centre, radius, HEIGHT), ink);
    }

    fn sprite(&mut self, sprite: &Bitmap, (left, top): Point, scale: i32, is_mirrored: bool) {
        let area = Area::new(left, top, sprite.width * scale, sprite.height * scale);
        if self.is_shrunk() {
            self.fill([self.scaled_area(area).inset(-1)], Ink::Off);
        }
        self.sample(area, |painter, x, y| {
            let column = (x - left) / scale;
            let colour = sprite
                .pixel(if is_mirrored { sprite.width - 1 - column } else { column }, (y - top) / scale)?;
            Some(painter.ink(colour))
        });
    }

    /// Inks each of the OLED's pixels in an area, by what `look` finds at its middle in the cartridge's picture.
    fn sample(&mut self, area: Area, look: impl Fn(&Self, i32, i32) -> Option<Ink>) {
        let small = self.scaled_area(area);
        for y in small.top.max(0)..small.bottom().min(HEIGHT) {
            let source_y = area.top + (2 * (y - small.top) + 1) * area.height / (2 * small.height);
            for x in small.left.max(0)..small.right().min(WIDTH) {
                let source_x = area.left + (2 * (x - small.left) + 1) * area.width / (2 * small.width);
                if let Some(ink) = look(self, source_x, source_y) {
                    self.screen.set(x, y, ink);
                }
            }
        }
    }

    fn write(&mut self, phrase: &Phrase, (x, y): Point, size: u8, is_centred: bool, ink: Ink) {
        let Frame { art, players, .. } = self.frame;
        let screen = &*self.screen;
        let language = screen.style.language;
        let drawn = art.translations.render(phrase, language, players, |name| screen.drawn(name));
        if screen.keeps_words() {
            let said = art.translations.render(phrase, language, players, |name| screen.translate(name));
            self.screen.say(literal(said));
        }
        let fonts = match self.is_shrunk() {
            true => [Font::Small, Font::Small, Font::Body, Font::Title],
            false => [Font::Small, Font::Body, Font::Title, Font::Large],
        };
        let font = fonts[usize::from(size - 1)];
        let (width, height) = (font.width(&drawn).min(WIDTH), font.height());
        let mut area =
            if is_centred { Area::around(x, y, width, height) } else { Area::new(x, y, width, height) };
        if area.right() <= 0 || area.left >= WIDTH || area.bottom() <= 0 || area.top >= HEIGHT {
            return;
        }
        if self.is_shrunk() {
            // The words have shrunk less than the picture, and so may need moving back onto it.
            area.left = area.left.clamp(0, WIDTH - width);
            area.top = area.top.clamp(0, HEIGHT - height);
            self.fill([Area::new(area.left - 1, area.top, width + 2, height)], Ink::Off);
        }
        let pen = Pen::new(font, area.top).between(area.left, area.right()).ink(ink).unspoken();
        self.screen.write(literal(drawn), pen);
    }
}
