//! What is to be said, before it is put into a language. The catalogues are in `locales/`.

mod language;
mod names;
mod parsing;

use std::fmt;

pub use language::Language;
use mindcade_mind::{ContactProblem, ElectrodeName};

use crate::controls::{Button, LossCause};
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Text {
    /// A player's name in a script that the fonts lack. It is said and sent as a literal, and drawn as an animal.
    #[cfg_attr(feature = "typescript", ts(skip))]
    #[serde(rename = "literal", serialize_with = "names::serialize")]
    Unwritable(Box<Name>),
    /// A message of the catalogues by its id, with its arguments.
    Message(&'static str, Vec<(&'static str, Argument)>),
    /// A name or a number, which is the same in every language.
    Literal(String),
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Argument {
    /// A number, by which a message can choose a plural.
    Number(i64),
    Text(Text),
}

/// What a button does just now. Left stands for left and right.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint(pub Button, pub Text);

pub const fn text(id: &'static str) -> Text {
    Text::Message(id, Vec::new())
}

pub fn literal(value: impl ToString) -> Text {
    Text::Literal(value.to_string())
}

impl Text {
    pub const EMPTY: Self = Self::Literal(String::new());

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    /// The items in one text. The message `id` puts the `$next` of them after the `$list` so far.
    pub fn joined(id: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        items
            .into_iter()
            .reduce(|list, next| text(id).with("list", list).with("next", next))
            .unwrap_or_default()
    }

    /// The text that a message was given under this name.
    pub fn argument(&self, wanted: &str) -> Option<&Self> {
        let Self::Message(_, arguments) = self else { return None };
        arguments.iter().find_map(|(name, argument)| match argument {
            Argument::Text(text) if *name == wanted => Some(text),
            _ => None,
        })
    }

    /// A number that was written with a point, with the language's own decimal mark.
    pub fn decimal(number: &str) -> Self {
        match number.split_once('.') {
            Some((whole, fraction)) => {
                text("decimal").with("whole", literal(whole)).with("fraction", literal(fraction))
            }
            None => literal(number),
        }
    }

    /// Whether the words are from our catalogues. Those must fit their room, and tests check that. Other
    /// people's may be cut short.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Message(..))
    }

    pub fn in_english(&self) -> String {
        self.in_language(Language::ENGLISH)
    }

    pub fn in_language(&self, language: Language) -> String {
        match self {
            Self::Unwritable(name) => name.to_string(),
            Self::Literal(words) => words.clone(),
            Self::Message(id, arguments) => language
                .format(id, arguments.iter().map(|(name, argument)| (*name, argument.value(language)))),
        }
    }
}

/// Logs, commands and JSON are in English.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_english())
    }
}

/// A failure that its caller only passes on to a person needs no type of its own.
impl std::error::Error for Text {}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// What the player can do about a lost signal, in words short enough for one line over a game.
impl From<LossCause> for Text {
    fn from(cause: LossCause) -> Self {
        text(match cause {
            LossCause::Uncalibrated => "loss-uncalibrated",
            LossCause::BadFit => "loss-bad-fit",
            LossCause::Noise => "loss-noise",
            LossCause::Silence => "loss-silence",
            LossCause::Disconnected => "loss-disconnected",
            LossCause::Unknown => "loss-unknown",
        })
    }
}

impl From<ContactProblem> for Text {
    fn from(problem: ContactProblem) -> Self {
        text(match problem {
            ContactProblem::Flat => "contact-flat",
            ContactProblem::Loose => "contact-loose",
            ContactProblem::Noisy => "contact-noisy",
        })
    }
}

impl From<&ElectrodeName> for Text {
    fn from(name: &ElectrodeName) -> Self {
        match name {
            ElectrodeName::LeftEar => text("electrode-left-ear"),
            ElectrodeName::LeftForehead => text("electrode-left-forehead"),
            ElectrodeName::RightForehead => text("electrode-right-forehead"),
            ElectrodeName::RightEar => text("electrode-right-ear"),
            ElectrodeName::Forehead => text("electrode-forehead"),
            ElectrodeName::Label(label) => literal(label),
        }
    }
}

impl Argument {
    fn value(&self, language: Language) -> fluent_bundle::FluentValue<'static> {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(text) => text.in_language(language).into(),
        }
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<&Name> for Argument {
    fn from(name: &Name) -> Self {
        Self::Text(name.into())
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}

numbers_are_arguments!(u8, u32, usize, i64);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_language() {
        let french = Language::find("fr-CA").unwrap();
        let wins = |count: u32, language| text("wins").with("count", count).in_language(language);
        assert_eq!([0, 1, 2].map(|count| wins(count, french)), ["0 victoire", "1 victoire", "2 victoires"]);
        assert_eq!(wins(0, Language::find("DE").unwrap()), "0 Siege");
    }
}
