//! The 32×32 pictures of the home page's tiles. Games draw their own.

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::{Circle, Ellipse};

use crate::mono::{Ink, Screen, area};
use crate::sprite::Sprite;

pub fn players(screen: &mut Screen, left: i32, top: i32) {
    let at = |x, y| Point::new(left + x, top + y);
    screen.outline(Circle::new(at(18, 2), 10), 1);
    screen.card(area(left + 14, top + 14, 18, 12), false);
    screen.fill(area(left, top + 19, 22, 13), Ink::Off);
    screen.fill(Circle::new(at(2, 4), 16), Ink::Off);
    screen.fill(Circle::new(at(4, 6), 12), Ink::On);
    screen.card(area(left, top + 20, 20, 12), true);
}

pub fn trophy(screen: &mut Screen, left: i32, top: i32) {
    let at = |x, y| Point::new(left + x, top + y);
    screen.outline(Circle::new(at(1, 4), 10), 2);
    screen.outline(Circle::new(at(21, 4), 10), 2);
    screen.fill(Ellipse::new(at(7, 1), Size::new(18, 20)), Ink::On);
    screen.fill(area(left + 7, top + 1, 18, 10), Ink::On);
    screen.fill(area(left + 14, top + 20, 4, 6), Ink::On);
    screen.card(area(left + 8, top + 26, 16, 5), true);
    screen.stamp(Sprite::STAR, left + 12, top + 6, Ink::Off);
}

pub fn sliders(screen: &mut Screen, left: i32, top: i32) {
    for (row, knob) in [(1, 5), (12, 19), (23, 11)] {
        screen.fill(area(left, top + row + 3, 32, 2), Ink::On);
        screen.fill(area(left + knob - 1, top + row, 10, 8), Ink::Off);
        screen.fill(Circle::new(Point::new(left + knob, top + row), 8), Ink::On);
    }
}

pub fn phone(screen: &mut Screen, left: i32, top: i32) {
    screen.card(area(left + 6, top, 20, 32), true);
    screen.fill(area(left + 8, top + 3, 16, 23), Ink::Off);
    screen.fill(area(left + 14, top + 28, 4, 2), Ink::Off);
    for (x, y) in [(14, 8), (10, 12), (18, 12), (14, 16)] {
        screen.fill(area(left + x, top + y, 4, 4), Ink::On);
    }
}

pub fn gamepad(screen: &mut Screen, left: i32, top: i32) {
    let at = |x, y| Point::new(left + x, top + y);
    screen.fill(Ellipse::new(at(-2, 5), Size::new(15, 23)), Ink::On);
    screen.fill(Ellipse::new(at(19, 5), Size::new(15, 23)), Ink::On);
    screen.fill(area(left + 5, top + 6, 22, 15), Ink::On);
    screen.fill(area(left + 2, top + 13, 8, 2), Ink::Off);
    screen.fill(area(left + 5, top + 10, 2, 8), Ink::Off);
    for (x, y) in [(25, 10), (22, 13), (28, 13), (25, 16)] {
        screen.fill(area(left + x, top + y, 2, 2), Ink::Off);
    }
}

/// A cat's face.
pub fn animal(screen: &mut Screen, left: i32, top: i32) {
    const FACE: [(i32, i32, i32, i32); 6] =
        [(3, 2, 3, 8), (6, 5, 4, 5), (26, 2, 3, 8), (22, 5, 4, 5), (2, 9, 28, 17), (6, 26, 20, 4)];
    const FEATURES: [(i32, i32, i32, i32); 4] =
        [(8, 14, 4, 5), (20, 14, 4, 5), (14, 20, 4, 2), (11, 24, 10, 1)];
    for (parts, ink) in [(&FACE[..], Ink::On), (&FEATURES, Ink::Off)] {
        for &(x, y, width, height) in parts {
            screen.fill(area(left + x, top + y, width, height), ink);
        }
    }
}
