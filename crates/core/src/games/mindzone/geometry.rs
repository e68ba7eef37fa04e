//! Places and directions on the floor, from its centre.

use std::ops::{Add, Mul, Sub};

use crate::controls::Pad;

/// The distance from the arena's centre to each of its walls.
pub const HALF_FLOOR: f64 = 47.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Vector(pub f64, pub f64);

impl Vector {
    /// The unit vector at this many degrees from +x towards +y.
    pub fn towards(degrees: f64) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self(cosine, sine)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Returns a vector of this length in the same direction. A zero vector stays zero.
    pub fn with_length(self, length: f64) -> Self {
        self * (length / self.length().max(1e-9))
    }

    /// Returns the vector turned to the left by this many degrees.
    pub fn turned(self, degrees: f64) -> Self {
        let Self(cosine, sine) = Self::towards(degrees);
        self * cosine + self.left() * sine
    }

    /// The pad that points most nearly this way, with ahead as green.
    pub fn side(self, facing: Self) -> Pad {
        let Self(ahead, left) = self.seen_facing(facing);
        match (ahead.abs() > left.abs(), ahead > 0.0, left > 0.0) {
            (true, true, _) => Pad::Green,
            (true, false, _) => Pad::Blue,
            (false, _, true) => Pad::Yellow,
            (false, _, false) => Pad::Red,
        }
    }

    /// Returns the vector turned a quarter turn to the left.
    pub fn left(self) -> Self {
        Self(-self.1, self.0)
    }

    /// Returns how far ahead and how far to the left the vector leads, for someone facing this way.
    pub fn seen_facing(self, facing: Self) -> Self {
        Self(self.dot(facing), self.dot(facing.left()))
    }

    /// Keeps a body inside the arena. Each axis is held separately, so that whatever meets a wall slides
    /// along it.
    pub fn inside_walls(self, radius: f64) -> Self {
        let limit = HALF_FLOOR - radius;
        Self(self.0.clamp(-limit, limit), self.1.clamp(-limit, limit))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
