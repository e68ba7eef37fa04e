//! The four seven-segment digits.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits([u8; 4]);

impl Digits {
    pub const BLANK: Self = Self(*b"    ");
    pub const ALL_SEGMENTS: Self = Self(*b"8888");

    /// Shows a number right-aligned, clamped to what four digits can show.
    pub fn number(value: i64) -> Self {
        let mut digits = Self::BLANK;
        let mut rest = value.clamp(-999, 9999).unsigned_abs();
        let mut places = digits.0.iter_mut().rev();
        for place in places.by_ref() {
            *place = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 {
                break;
            }
        }
        if value < 0
            && let Some(place) = places.next()
        {
            *place = b'-';
        }
        digits
    }

    /// Shows the first four characters of a word, left-aligned.
    pub fn word(word: &str) -> Self {
        let mut digits = Self::BLANK;
        for (place, letter) in digits.0.iter_mut().zip(word.bytes().filter(u8::is_ascii)) {
            *place = letter;
        }
        digits
    }

    /// Each digit's lit segments. Bit 0 is the top segment; the rest go clockwise, and bit 6 is the middle.
    pub fn segments(self) -> [u8; 4] {
        const NUMERALS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
        self.0.map(|character| match character {
            b'0'..=b'9' => NUMERALS[usize::from(character - b'0')],
            b'-' => 0x40,
            b'A' => 0x77,
            b'E' => 0x79,
            b'F' => 0x71,
            b'L' => 0x38,
            b'O' => 0x3f,
            b'P' => 0x73,
            b'S' => 0x6d,
            b'U' => 0x3e,
            b'Y' => 0x6e,
            b'n' => 0x54,
            b'r' => 0x50,
            _ => 0,
        })
    }
}

impl Default for Digits {
    fn default() -> Self {
        Self::BLANK
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| write!(f, "{}", char::from(byte)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_right_aligned_and_clamped() {
        for (value, shown) in [(0, "   0"), (12, "  12"), (-3, "  -3"), (123_456, "9999"), (-5000, "-999")] {
            assert_eq!(Digits::number(value).to_string(), shown);
        }
    }
}
