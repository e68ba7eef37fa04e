//! What can be told about a cartridge's code from its text, without parsing it.

use std::collections::BTreeSet;

fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Splits off the name at the end of some text.
fn last_name(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    let (before, name) = text.split_at(text.trim_end_matches(is_name_letter).len());
    (before.trim_end(), name)
}

fn first_name(text: &str) -> &str {
    text.trim_start().split(|letter| !is_name_letter(letter)).next().unwrap_or_default()
}

/// Every global that the source may give a value to, and perhaps some names that are not globals.
pub fn assigned_globals(source: &str) -> BTreeSet<String> {
    let functions =
        source.match_indices("function ").map(|(at, word)| first_name(&source[at + word.len()..]));
    let mut names: BTreeSet<_> = functions.map(String::from).collect();
    for (at, _) in source.match_indices('=').filter(|&(at, _)| !source[at + 1..].starts_with('=')) {
        let (before, name) = last_name(&source[..at]);
        if name.is_empty() && !before.ends_with(']') {
            continue;
        }
        // All that is assigned to, as in `a, b[1], c = …`, is since the last `=`.
        let targets = source[..at].rsplit('=').next().unwrap_or_default();
        if last_name(before).1 != "local" {
            names.insert(name.into());
        }
        let listed = targets.trim_end().rsplit('\n').next().unwrap_or_default().rsplit(',').skip(1);
        names.extend(listed.map(|target| last_name(target).1.into()));
    }
    names
}

/// The variables that are declared `local` at the left margin.
pub fn top_level_locals(source: &str) -> BTreeSet<&str> {
    let declarations =
        source.lines().filter_map(|line| line.strip_prefix("local ")?.split(['=', '-', '(']).next());
    let names = declarations.flat_map(|list| list.split(',')).map(first_name);
    names.filter(|name| !name.is_empty() && *name != "function").collect()
}

/// A name in the code, outside its comments and strings.
pub struct Word<'a> {
    pub name: &'a str,
    pub line: usize,
    /// The word or the sign that comes before it.
    pub before: &'a str,
    pub is_called: bool,
    /// The first argument of its call, if that is one plain string.
    pub quoted: Option<&'a str>,
}

pub fn words(source: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let (mut rest, mut line, mut before) = (source, 1, "");
    while let Some(first) = rest.chars().next() {
        let name = if first.is_whitespace() { "" } else { first_name(rest) };
        let (token, after) =
            rest.split_at(if name.is_empty() { length_of_other(rest, first) } else { name.len() });
        if !name.is_empty() {
            words.push(Word {
                name,
                line,
                before,
                is_called: after.starts_with('('),
                quoted: quoted_argument(after),
            });
        }
        if !first.is_whitespace() {
            before = token;
        }
        line += token.matches('\n').count();
        rest = after;
    }
    words
}

fn quoted_argument(call: &str) -> Option<&str> {
    const QUOTES: [char; 2] = ['"', '\''];
    let (inside, after) = call.strip_prefix('(')?.strip_prefix(QUOTES)?.split_once(QUOTES)?;
    (after.starts_with([',', ')']) && !inside.contains('\\')).then_some(inside)
}

/// The length of the comment, string or sign that the text begins with.
fn length_of_other(text: &str, first: char) -> usize {
    let through = |closing: &str| text.find(closing).map_or(text.len(), |at| at + closing.len());
    let bracket = text.strip_prefix("--").unwrap_or(text).strip_prefix('[');
    let level = bracket
        .and_then(|inside| inside.trim_start_matches('=').starts_with('[').then(|| inside.find('['))?);
    match (level, first) {
        (Some(level), _) => through(&format!("]{}]", "=".repeat(level))),
        _ if text.starts_with("--") => through("\n"),
        _ if text.starts_with("..") => 2,
        (_, '"' | '\'' | '`') => {
            let mut is_escaped = true;
            let is_end = |letter| {
                let was_escaped = is_escaped;
                is_escaped = !was_escaped && letter == '\\';
                !was_escaped && letter == first
            };
            text.find(is_end).map_or(text.len(), |at| at + 1)
        }
        _ => first.len_utf8(),
    }
}

/// The first line whose block, going by how the code is indented, has no `end`, and the word that it begins with.
pub fn unclosed_block(source: &str) -> Option<(usize, &str)> {
    let code =
        (1..).zip(source.lines()).map(|(number, line)| (number, line.split("--").next().unwrap_or_default()));
    let lines: Vec<_> = code.filter(|(_, line)| !line.trim().is_empty()).collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    lines.iter().enumerate().find_map(|(place, &(number, line))| {
        let word = first_name(line.trim_start().trim_start_matches("local "));
        let mut later = lines[place + 1..].iter().map(|&(_, line)| line);
        let opens = ["function", "if", "elseif", "else", "for", "while"].contains(&word)
            && later.next().is_some_and(|next| indent(next) > indent(line));
        let is_closing = |next| {
            indent(next) == indent(line)
                && ["end", "else", "elseif", "then", "do"].contains(&first_name(next))
        };
        (opens && !later.find(|next| indent(next) <= indent(line)).is_some_and(is_closing))
            .then_some((number, word))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_only_read_compared_or_added_to_is_not_assigned() {
        let names = assigned_globals(
            "a, b[1], c = 1, 2, 3\nif d == e then f += g end\nlocal h = 1\nfunction i() end\nj, k[1] = 1, 2",
        );
        let found: String = ('a'..='j').filter(|name| names.contains(&name.to_string())).collect();
        assert_eq!(found, "acij");
    }
}
