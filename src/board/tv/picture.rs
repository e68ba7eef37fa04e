//! The panel as pixel art, and its enlargement by a whole number.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle, RoundedRectangle, StyledDrawable};
use mindcade_core::controls::Pad;
use mindcade_core::scene;
use mindcade_core::scene::{Font, Glow, Ink, Palette, Pen, Rgb, Scene, Screen, area};

/// Nine times this fills 1080p, six times 720p, and three times VGA.
pub const WIDTH: usize = 213;
pub const HEIGHT: usize = 120;

const CASE: Rgb = Rgb(30, 35, 56);
const SOCKET: Rgb = Rgb(12, 14, 24);
const OLED_INK: Rgb = Rgb(214, 240, 255);
const LEGEND: Rgb = Rgb(140, 148, 178);
const SEGMENT: [Rgb; 2] = [Rgb(34, 12, 16), Rgb(255, 73, 56)];
const OLED_CORNER: Point = Point::new(76, 10);
const PAD_CENTRES: [Point; 4] =
    [Point::new(37, 21), Point::new(57, 41), Point::new(17, 41), Point::new(37, 61)];
const LIGHTS_CENTRE: Point = Point::new(139, 91);
/// Each segment's left, top, width and height, in the order of their bits.
const SEGMENTS: [[i32; 4]; 7] =
    [[2, 0, 5, 2], [7, 2, 2, 5], [7, 9, 2, 5], [2, 14, 5, 2], [0, 9, 2, 5], [0, 2, 2, 5], [2, 7, 5, 2]];

/// Black until drawn on, like a new frame buffer.
pub struct Picture(Vec<Rgb>);

impl Default for Picture {
    fn default() -> Self {
        Self(vec![Rgb::OFF; WIDTH * HEIGHT])
    }
}

impl Picture {
    pub fn of(scene: &Scene) -> Self {
        let mut picture = Self::default();
        // A TV burns in too. A game's lights keep it on, as they stay on beside a blank OLED.
        if scene.glow == Glow::Off && scene.lights == Default::default() {
            return picture;
        }
        picture.card(area(2, 2, WIDTH as i32 - 4, HEIGHT as i32 - 4), 8, CASE);
        picture.card(
            area(OLED_CORNER.x - 3, OLED_CORNER.y - 3, scene::WIDTH + 6, scene::HEIGHT + 6),
            3,
            Rgb::OFF,
        );
        picture.overlay(
            &scene.screen,
            OLED_CORNER,
            if scene.glow == Glow::Full { OLED_INK } else { OLED_INK.shaded(110) },
        );
        picture.draw_lights(scene);
        picture.card(area(11, 80, 53, 22), 3, SOCKET);
        for (left, bits) in (15..).step_by(12).zip(scene.digits.segments()) {
            for (bit, [x, y, width, height]) in SEGMENTS.into_iter().enumerate() {
                picture.fill(area(left + x, 83 + y, width, height), SEGMENT[usize::from(bits >> bit & 1)]);
            }
        }
        for (left, keys) in [(0, "Arrows: pads   Esc: menu"), (104, "A: yes, P1   L: back, P2")] {
            let mut legend = Screen::default();
            legend.write(keys, Pen::new(Font::Small, 0).between(4, 106).centred());
            picture.overlay(&legend, Point::new(left, 107), LEGEND);
        }
        picture
    }

    /// Writes the pixels that differ from `shown` into an XRGB8888 buffer, centred.
    pub fn enlarge(&self, shown: &Self, buffer: &mut [u8], (width, height): (usize, usize), pitch: usize) {
        let scale = (width / WIDTH).min(height / HEIGHT);
        let left = (width - scale * WIDTH) / 2;
        let top = (height - scale * HEIGHT) / 2;
        for (place, &Rgb(red, green, blue)) in
            self.0.iter().enumerate().filter(|&(place, new)| shown.0[place] != *new)
        {
            for row in 0..scale {
                let start = (top + place / WIDTH * scale + row) * pitch + 4 * (left + place % WIDTH * scale);
                if let Some(run) = buffer.get_mut(start..start + 4 * scale) {
                    run.as_chunks_mut().0.fill([blue, green, red, 0]);
                }
            }
        }
    }

    fn draw_lights(&mut self, scene: &Scene) {
        let mut shapes = Screen::default();
        for ((pad, centre), colour) in Pad::ALL.into_iter().zip(PAD_CENTRES).zip(scene.lights.pads) {
            self.light(centre, 25, scene.palette.colour(pad).shaded(48), colour);
            if scene.palette == Palette::ColourBlind {
                shapes.shape(pad, centre - Point::new(0, 8), 5, Ink::On);
            }
        }
        self.overlay(&shapes, Point::new(0, 8), SOCKET);
        self.light(LIGHTS_CENTRE, 23, SOCKET, scene.lights.centre);
        for (offset, colour) in [-54, -39, -24, 24, 39, 54].into_iter().zip(scene.lights.score) {
            self.light(LIGHTS_CENTRE + Point::new(offset, 0), 9, SOCKET, colour);
        }
    }

    /// The LED's colour is added to its plastic's, and washes a little towards white when bright.
    fn light(&mut self, centre: Point, diameter: u32, plastic: Rgb, Rgb(red, green, blue): Rgb) {
        let wash = red.max(green).max(blue).saturating_sub(128) / 2;
        let mix = |plastic: u8, led: u8| plastic.saturating_add(led.max(wash));
        self.fill(Circle::with_center(centre, diameter + 2), Rgb::OFF);
        self.fill(
            Circle::with_center(centre, diameter),
            Rgb(mix(plastic.0, red), mix(plastic.1, green), mix(plastic.2, blue)),
        );
    }

    fn overlay(&mut self, screen: &Screen, corner: Point, ink: Rgb) {
        let lit = screen.bounding_box().points().filter(|at| screen.is_lit(at.x, at.y));
        for at in lit {
            self.set(corner + at, ink);
        }
    }

    fn card(&mut self, bounds: Rectangle, radius: u32, colour: Rgb) {
        self.fill(RoundedRectangle::with_equal_corners(bounds, Size::new(radius, radius)), colour);
    }

    fn fill(
        &mut self,
        shape: impl StyledDrawable<PrimitiveStyle<Rgb888>, Color = Rgb888>,
        Rgb(red, green, blue): Rgb,
    ) {
        let Ok(_) = shape.draw_styled(&PrimitiveStyle::with_fill(Rgb888::new(red, green, blue)), self);
    }

    fn set(&mut self, at: Point, colour: Rgb) {
        if self.bounding_box().contains(at) {
            self.0[at.y as usize * WIDTH + at.x as usize] = colour;
        }
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Picture {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            self.set(at, Rgb(colour.r(), colour.g(), colour.b()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_oled_pixel_becomes_a_square_at_any_resolution_and_is_rubbed_out_again() {
        let mut scene = Scene::default();
        let blank = Picture::of(&scene);
        scene.screen.set(127, 63, Ink::On);
        let marked = Picture::of(&scene);
        for (width, height, scale) in [(1920, 1080, 9), (1366, 768, 6), (1024, 768, 4), (640, 480, 3)] {
            let pitch = 4 * width + 40;
            let mut buffer = vec![0; pitch * height];
            let inked = |buffer: &[u8]| buffer.chunks(4).filter(|pixel| *pixel == [255, 240, 214, 0]).count();
            marked.enlarge(&Picture::default(), &mut buffer, (width, height), pitch);
            assert_eq!(inked(&buffer), scale * scale);
            blank.enlarge(&marked, &mut buffer, (width, height), pitch);
            assert_eq!(inked(&buffer), 0);
        }
    }
}
