//! Reading a [`Text`] that another process wrote: the daemon, or one of the SD image's scripts.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Argument, Language, Text, literal, text};

/// A text as it is serialised, before its id and its arguments' names are known to exist.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Unchecked {
    Message(String, Vec<(String, Argument)>),
    Literal(String),
}

impl Text {
    /// Reads a line that is a text's JSON, or an id and then `name=value` for each argument, which is
    /// easier for a script to write. Any other line, such as a program's own complaint, is a literal.
    pub fn from_line(line: &str) -> Self {
        let by_id = || {
            let mut words = line.split_whitespace();
            let id = words.next()?;
            let arguments = words.map(|word| {
                let (name, value) = word.split_once('=')?;
                Some((name.to_owned(), literal(value).into()))
            });
            find_message(id, arguments.collect::<Option<_>>()?)
        };
        serde_json::from_str(line).ok().or_else(by_id).unwrap_or_else(|| literal(line))
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Unchecked::deserialize(deserializer)? {
            Unchecked::Literal(words) => Ok(Self::Literal(words)),
            Unchecked::Message(id, arguments) => {
                find_message(&id, arguments).ok_or_else(|| D::Error::custom(format!("unknown message {id}")))
            }
        }
    }
}

/// Returns `None` unless the catalogue has the message, and each argument that it names is given.
fn find_message(id: &str, mut arguments: Vec<(String, Argument)>) -> Option<Text> {
    let mut lines = Language::ENGLISH.source().lines();
    let (id, first_line) = lines.find_map(|line| line.split_once(" =").filter(|&(known, _)| known == id))?;
    let pattern = [first_line].into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
    let mut names: Vec<_> =
        pattern.flat_map(|line| line.split('$').skip(1)).filter_map(|rest| rest.split(' ').next()).collect();
    names.sort_unstable();
    names.dedup();
    arguments.retain(|(given, _)| names.contains(&given.as_str()));
    let mut message = text(id);
    for (given, argument) in arguments {
        let place = names.iter().position(|name| *name == given)?;
        message = message.with(names.remove(place), argument);
    }
    names.is_empty().then_some(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_comes_back_from_its_json() {
        let sent =
            text("labelled").with("label", literal("a b")).with("value", text("wins").with("count", 2_u8));
        assert_eq!(Text::from_line(&serde_json::to_string(&sent).unwrap()), sent);
    }

    #[test]
    fn a_scripts_line_is_a_message_only_if_the_catalogue_can_render_it() {
        assert_eq!(Text::from_line("update-progress percent=40%").in_english(), "Updating 40%");
        for line in ["", "Segmentation fault", "no-such-id", "update-progress", "ok then", "{\"message\":1}"]
        {
            assert_eq!(Text::from_line(line), literal(line));
        }
    }
}
