//! Brain has no comments, only characters that it ignores. This finds the punctuation in a comment
//! that is not one of those.

use super::sketch;
use crate::brain::{OPERATORS, Position};
use crate::text::{Text, literal, text};

/// Operators that stand alone in prose, or start a comment in other languages.
const LOOKS_LIKE_PROSE: [&str; 12] = ["-", "--", ",", ".", "...", "/", "*", "+", "!", "#", "//", "/*"];
const MAX_WARNINGS: usize = 50;

/// Warns of operators that seem to be part of a comment. `first_line` is where the program begins in
/// `source`.
pub fn warnings(source: &str, first_line: u32) -> Vec<Text> {
    if first_line == 1 && sketch::is_sketch(source) {
        return vec![text("cartridge-is-sketch")];
    }
    let lines = (1..).zip(source.lines()).skip(first_line as usize - 1);
    let suspects = lines.flat_map(|(line, text)| {
        stray_operators(text).map(move |(column, operator)| (Position { line, column }, operator))
    });
    let warning = |(at, operator): (Position, char)| {
        at.with_problem(text("cartridge-stray-operator").with("operator", literal(operator)))
    };
    let is_empty = !source
        .lines()
        .skip(first_line as usize - 1)
        .any(|line| line.contains(|letter| OPERATORS.contains(letter)));
    let emptiness = is_empty.then(|| text("cartridge-no-operators").with("line", literal(first_line)));
    suspects.take(MAX_WARNINGS).map(warning).chain(emptiness).collect()
}

/// The column and character of each operator that seems to be prose, at most one for each word.
fn stray_operators(line: &str) -> impl Iterator<Item = (u32, char)> {
    let is_prose = |word: &str| word.contains(char::is_alphanumeric);
    let words: Vec<_> = line.split(char::is_whitespace).collect();
    let mut column = 1;
    let mut follows_prose = false;
    let mut follows_code = false;
    (0..words.len()).filter_map(move |place| {
        let word = words[place];
        let start = column;
        column += word.chars().count() as u32 + 1;
        if word.is_empty() {
            return None;
        }
        let leads_prose =
            words[place + 1..].iter().find(|word| !word.is_empty()).is_some_and(|word| is_prose(word));
        let is_marker = word.starts_with('#') || word.starts_with("//") || word == "/*";
        let is_lone = LOOKS_LIKE_PROSE.contains(&word) && leads_prose && (follows_prose || is_marker);
        // Code may run straight into its comment, but nothing executable should follow a letter.
        let mut is_suspect = is_lone || is_prose(word) && (follows_prose || is_marker && !follows_code);
        let found = (start..).zip(word.chars()).find(|&(_, letter)| {
            is_suspect |= letter.is_alphanumeric();
            is_suspect && OPERATORS.contains(letter)
        });
        follows_prose = is_prose(word);
        follows_code = !is_prose(word);
        found
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_is_told_from_code() {
        for (line, columns) in [
            (">>+ a well-known trap, surely.", &[11, 22, 30][..]),
            ("Note: move left - or right", &[5, 17]),
            ("# a comment", &[1]),
            (">+ // add one", &[4]),
            ("set it to -1", &[11]),
            (">>>?:++; we only have two", &[]),
            ("player >>>+ - <", &[]),
            ("  ? if it is set", &[]),
            ("- take one", &[]),
            (">+add", &[]),
        ] {
            assert_eq!(
                stray_operators(line).map(|(column, _)| column).collect::<Vec<_>>(),
                columns,
                "{line}"
            );
        }
    }
}
