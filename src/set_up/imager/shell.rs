//! Splits a shell script into its commands, as far as Imager's scripts need.

use std::ops::Range;

use crate::set_up::reading::lines_with_places;

/// The most lines that one quoted argument may run over: a list of SSH keys.
const MAX_LINES: usize = 32;

pub struct Command<'a> {
    /// The number of its first line.
    pub line: usize,
    pub source: &'a str,
    /// The command's words. There are none if its quotes are never closed.
    pub words: Vec<String>,
    /// Where its here-document is in the script; empty if it has none.
    pub document: Range<usize>,
    /// Where it is in the script, with any here-document.
    pub place: Range<usize>,
}

/// Splits a script into commands, leaving out blank lines and comments.
pub fn commands(script: &str) -> Vec<Command<'_>> {
    let lines: Vec<_> = lines_with_places(script).collect();
    let mut commands = Vec::new();
    let mut next = 0;
    while let Some((first_line, first_place)) = lines.get(next) {
        let line = next + 1;
        if first_line.trim().is_empty() || first_line.trim().starts_with('#') {
            next += 1;
            continue;
        }
        let start = first_place.start;
        let mut ends = lines.iter().enumerate().skip(next).take(MAX_LINES);
        let closed = ends.find_map(|(index, (_, place))| Some((index, split(&script[start..place.end])?)));
        let (mut last, words) = closed.unwrap_or((next, Vec::new()));
        let source_end = lines[last].1.end;

        let mut document = source_end..source_end;
        let delimiter = words.iter().find_map(|word| word.strip_prefix("<<"));
        if let Some(delimiter) = delimiter.filter(|delimiter| !delimiter.is_empty())
            && let Some(length) = lines[last + 1..].iter().position(|(line, _)| *line == delimiter)
        {
            last += 1 + length;
            document = source_end + 1..lines[last].1.start;
        }
        let source = script[start..source_end].trim();
        commands.push(Command { line, source, words, document, place: start..lines[last].1.end });
        next = last + 1;
    }
    commands
}

/// Imager 1.7 writes an apostrophe between single quotes as `\'`, which no shell reads as it was meant.
fn split(source: &str) -> Option<Vec<String>> {
    let as_written = || shlex::split(source);
    let as_meant = || shlex::split(&source.replace(r"\'", r"'\''"));
    let is_inside_word = source.split(r"\'").skip(1).any(|after| after.starts_with(char::is_alphanumeric));
    if is_inside_word { as_meant().or_else(as_written) } else { as_written().or_else(as_meant) }
}
