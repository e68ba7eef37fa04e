//! The colour picture, and the places on it that can be tapped.

use super::palette::Colour;
use crate::controls::Button;
use crate::style::Style;

/// The picture's size in pixels. Four times this is 720p, and six times is 1080p.
pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 180;
const MAX_SPOTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

/// An area that can be tapped. Where two overlap, the later is on top.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    pub area: Area,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Press(Button),
    /// Presses whichever pad lies in the direction of the tap from the area's centre.
    Pads,
    /// Selects the item of this number, and confirms it.
    Choose(usize),
}

/// What a touch screen needs beside the picture's own spots.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TouchControls {
    #[default]
    Menu,
    Typing,
    Pads,
    OneButton,
    TwoButtons,
    TwoPlayers,
    /// Only the picture's spots are needed. They stay where they are and may be tapped in quick succession.
    Picture,
    Buttons,
    Sticks,
    SticksAndB,
}

#[derive(Clone)]
pub struct Canvas {
    pixels: Vec<Colour>,
    /// The area being drawn in. Drawing is measured from its corner, and cut off at its edges.
    window: Area,
    /// The part of the window that is on the picture and within any outer window.
    clip: Area,
    spots: Vec<Spot>,
    pub touch: TouchControls,
    pub style: Style,
    /// Whether some of our own words did not fit, which fails a test.
    pub is_clipped: bool,
}

impl Area {
    pub const WHOLE: Self = Self::new(0, 0, WIDTH, HEIGHT);

    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, width, height }
    }

    pub const fn around(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub const fn right(self) -> i32 {
        self.left + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.top + self.height
    }

    pub const fn centre(self) -> (i32, i32) {
        (self.left + self.width / 2, self.top + self.height / 2)
    }

    /// The area with each edge moved in by `by`, or out if `by` is negative.
    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)
    }

    pub const fn moved(self, across: i32, down: i32) -> Self {
        Self::new(self.left + across, self.top + down, self.width, self.height)
    }

    fn overlap(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let width = (self.right().min(other.right()) - left).max(0);
        Self::new(left, top, width, (self.bottom().min(other.bottom()) - top).max(0))
    }
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            pixels: vec![Colour::BLACK; (WIDTH * HEIGHT) as usize],
            window: Area::WHOLE,
            clip: Area::WHOLE,
            spots: Vec::with_capacity(MAX_SPOTS),
            touch: TouchControls::default(),
            style: Style::default(),
            is_clipped: false,
        }
    }
}

impl Canvas {
    /// Begins another picture. The pixels stay, since every painter covers them all.
    pub fn begin(&mut self, style: Style) {
        self.spots.clear();
        self.touch = TouchControls::default();
        self.style = style;
        self.is_clipped = false;
    }

    /// The picture's pixels, row after row.
    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    /// The pixels, for a painter that writes whole rows and ignores the window.
    pub(crate) fn pixels_mut(&mut self) -> &mut [Colour] {
        &mut self.pixels
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn add_spot(&mut self, area: Area, action: Action) {
        self.spots.push(Spot { area: self.visible(area), action });
    }

    /// Runs `draw` with coordinates measured from the area's corner, and clipped to its edges.
    pub fn within(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer_window = self.window;
        let outer_clip = self.clip;
        self.clip = self.visible(area);
        self.window = area.moved(self.window.left, self.window.top);
        draw(self);
        self.window = outer_window;
        self.clip = outer_clip;
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        self.fill(Area::new(x, y, 1, 1), colour);
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.for_each_run(area, |_, _, run| run.fill(colour));
    }

    /// Gives each pixel of the area a colour from its place and its old colour.
    pub fn map(&mut self, area: Area, mut recolour: impl FnMut(i32, i32, Colour) -> Colour) {
        self.for_each_run(area, |left, y, run| {
            for (x, pixel) in (left..).zip(run) {
                *pixel = recolour(x, y, *pixel);
            }
        });
    }

    /// Lightens the area, or darkens it if `shades` is negative.
    pub fn lighten(&mut self, area: Area, shades: i32) {
        self.map(area, |_, _, old| old.lighter(shades));
    }

    /// Visits the visible part of each of the area's rows, with the place at which that begins.
    pub(crate) fn for_each_run(&mut self, area: Area, mut visit: impl FnMut(i32, i32, &mut [Colour])) {
        let visible = self.visible(area);
        if visible.width <= 0 {
            return;
        }
        for y in visible.top..visible.bottom() {
            let start = (y * WIDTH + visible.left) as usize;
            let run = &mut self.pixels[start..start + visible.width as usize];
            visit(visible.left - self.window.left, y - self.window.top, run);
        }
    }

    /// The part of an area that can be seen, in the whole picture's coordinates.
    fn visible(&self, area: Area) -> Area {
        area.moved(self.window.left, self.window.top).overlap(self.clip)
    }
}
