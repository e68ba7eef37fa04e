//! As much of Excel's number formats as ids and classes are written in: zeros in front, and fixed text.

/// Excel accepts no longer format.
const MAX_FORMAT_BYTES: usize = 255;

enum Piece {
    /// A place that shows a zero if the number has no digit for it.
    Digit,
    OptionalDigit,
    Letter(char),
}

/// A whole number as `format` shows it. Returns `None` for any other number, and for a format that
/// is meant for amounts, since 4,101.00 is still the id 4101.
pub fn apply(format: &str, number: &str) -> Option<String> {
    if format.len() > MAX_FORMAT_BYTES || !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let pieces = parse(&format.replace("General", "0").replace("GENERAL", "0"))?;
    let first_place = pieces.iter().position(|piece| !matches!(piece, Piece::Letter(_)))?;
    // The places are filled from the right, and the first takes whatever digits are left.
    let mut digits = number.chars().rev();
    let mut shown = Vec::new();
    for (place, piece) in pieces.iter().enumerate().rev() {
        match piece {
            Piece::Digit => shown.push(digits.next().unwrap_or('0')),
            Piece::OptionalDigit => shown.extend(digits.next()),
            Piece::Letter(letter) => shown.push(*letter),
        }
        if place == first_place {
            shown.extend(&mut digits);
        }
    }
    Some(shown.into_iter().rev().collect())
}

fn parse(format: &str) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut letters = format.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '0' => pieces.push(Piece::Digit),
            '#' => pieces.push(Piece::OptionalDigit),
            '"' => pieces.extend(letters.by_ref().take_while(|&letter| letter != '"').map(Piece::Letter)),
            '\\' => pieces.push(Piece::Letter(letters.next()?)),
            // These pad the cell with the character that follows.
            '_' | '*' => drop(letters.next()),
            // Brackets hold a colour, a locale or a condition.
            '[' => {
                let inside: String = letters.by_ref().take_while(|&letter| letter != ']').collect();
                if inside.starts_with(['<', '>', '=']) {
                    return None;
                }
            }
            // What follows is for negative numbers.
            ';' => break,
            '.' | ',' | '%' | '?' | 'E' | 'e' | '@' => return None,
            _ => pieces.push(Piece::Letter(letter)),
        }
    }
    Some(pieces)
}

#[cfg(test)]
mod tests {
    use super::apply;

    #[test]
    fn a_whole_number_is_shown_with_its_formats_zeros_and_text() {
        for (format, number, expected) in [
            ("000000", "4101", Some("004101")),
            ("00", "4101", Some("4101")),
            (r#""S-"00000"#, "4101", Some("S-04101")),
            (r"000\-000", "4101", Some("004-101")),
            ("[$-407]00000_);[Red]\\(0\\)", "4101", Some("04101")),
            (r#"General"組""#, "12", Some("12組")),
            ("General", "4101", Some("4101")),
            ("#,##0.00", "4101", None),
            ("0E+00", "4101", None),
            ("@", "4101", None),
            ("000", "7.1", None),
        ] {
            assert_eq!(apply(format, number).as_deref(), expected, "{format}");
        }
    }
}
