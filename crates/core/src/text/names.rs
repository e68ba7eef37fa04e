//! Players' names in texts: why one is refused, and fitting one to a screen.

use std::borrow::Cow;
use std::fmt;

use super::{Argument, Language, Text, literal, text};
use crate::font::{font_changes, needs_animal, with_animal};
use crate::name::{Name, NameError};

const MIN_LETTERS: usize = 3;

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        if name.is_guest() {
            text("guest")
        } else if needs_animal(name.as_str()) {
            Self::Unwritable(Box::new(name.clone()))
        } else {
            literal(name.as_str())
        }
    }
}

impl NameError {
    pub fn text(&self) -> Text {
        match self {
            Self::Empty => text("name-error-empty"),
            Self::TooLong => text("name-error-too-long").with("most", literal(Name::MAX_CHARS)),
            Self::Control(character) => {
                text("name-error-control").with("character", literal(format_args!("{character:?}")))
            }
            Self::Reserved => text("name-error-guest"),
        }
    }
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for NameError {}

pub(super) fn serialize<S: serde::Serializer>(name: &Name, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name.as_str())
}

impl Text {
    /// The text as it is drawn, in which an animal stands in for each name that cannot be written.
    pub fn drawn(&self) -> Cow<'_, Self> {
        let mut has_animal = false;
        self.for_each_leaf(&mut |leaf| has_animal |= matches!(leaf, Self::Unwritable(_)));
        if !has_animal {
            return Cow::Borrowed(self);
        }
        Cow::Owned(self.map_leaves(&|leaf| match leaf {
            Self::Unwritable(name) => Self::Literal(with_animal(name)),
            _ => leaf.clone(),
        }))
    }

    /// The message with its names cut as little as will make it fit, so that its own words all stay.
    pub fn with_names_shortened(&self, language: Language, fits: impl Fn(&str) -> bool) -> Option<String> {
        // The text widens with each letter that its names keep, so the search can go by halves. The exceptions
        // are where a name loses its dots or changes its font, and each stretch between those is searched apart.
        let mut starts = vec![MIN_LETTERS];
        let mut end = 0;
        self.for_each_leaf(&mut |leaf| {
            let name = leaf.verbatim().unwrap_or_default();
            let whole = name.chars().count().saturating_sub(1);
            end = whole.max(end).min(Name::MAX_CHARS);
            starts.extend(font_changes(name).chain([whole]));
        });
        starts.retain(|start| (MIN_LETTERS..end).contains(start));
        starts.sort_unstable();
        let attempt =
            |max_letters| Some(self.shortened(max_letters).in_language(language)).filter(|words| fits(words));
        for mut max_letters in starts.into_iter().rev() {
            let Some(mut best) = attempt(max_letters) else {
                end = max_letters;
                continue;
            };
            while max_letters + 1 < end {
                let middle = max_letters.midpoint(end);
                match attempt(middle) {
                    Some(words) => {
                        max_letters = middle;
                        best = words;
                    }
                    None => end = middle,
                }
            }
            return Some(best);
        }
        None
    }

    fn shortened(&self, max_letters: usize) -> Self {
        self.map_leaves(&|leaf| match leaf.verbatim() {
            Some(words) if words.chars().nth(max_letters + 1).is_some() => {
                let end = words.char_indices().nth(max_letters).map_or(0, |(at, _)| at);
                Self::Literal([words[..end].trim_end(), "..."].concat())
            }
            _ => leaf.clone(),
        })
    }

    /// The words of a text that is not from the catalogues.
    fn verbatim(&self) -> Option<&str> {
        match self {
            Self::Literal(words) => Some(words),
            _ => None,
        }
    }

    /// A leaf is any text but a message.
    fn for_each_leaf(&self, each: &mut impl FnMut(&Self)) {
        let Self::Message(_, arguments) = self else {
            each(self);
            return;
        };
        for (_, argument) in arguments {
            if let Argument::Text(text) = argument {
                text.for_each_leaf(each);
            }
        }
    }

    /// The same messages, with a change to each leaf.
    fn map_leaves(&self, change: &impl Fn(&Self) -> Self) -> Self {
        let Self::Message(id, arguments) = self else { return change(self) };
        let changed = arguments.iter().map(|(name, argument)| match argument {
            Argument::Text(text) => (*name, Argument::Text(text.map_leaves(change))),
            Argument::Number(_) => (*name, argument.clone()),
        });
        Self::Message(id, changed.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::font::{Font, Lettering};

    #[test]
    fn an_animal_stands_in_only_for_words_that_cannot_be_written() {
        let drawn = |typed: &str| {
            let name = Name::trusted(typed);
            Text::from(&name).drawn().in_english().replace(name.look().animal.letter(), "@")
        };
        for name in ["محمد عبد الله", "علی\u{200c}رضا", "שרה", "สมชาย", "प्रिया", "தமிழ்", "ሰላም"]
        {
            assert_eq!(drawn(name), "@", "{name}");
        }
        assert_eq!(["محمد 2", "Sara שרה"].map(drawn), ["@ 2", "Sara @"]);
        for name in ["Nguyễn", "Людмила", "Νίκη", "王小明", "김민준", "Արամ", "Zoë 🚀", "Samanthaஐ"]
        {
            assert_eq!(drawn(name), name);
        }
    }

    #[test]
    fn a_browser_is_sent_the_real_name() {
        let sent = serde_json::to_string(&Text::from(&Name::trusted("שרה"))).unwrap();
        assert_eq!(sent, r#"{"literal":"שרה"}"#);
    }

    #[test]
    fn the_search_finds_what_trying_every_length_finds() {
        let names =
            ["Ada", "Maximiliana Featherstonehaugh", "Александра Щ. Иванова", "山田山田山田山田们们们们们们"];
        for (first, second) in
            names.into_iter().flat_map(|first| ["Al", "Will i"].map(|second| (first, second)))
        {
            let pair = text("labelled").with("label", literal(first)).with("value", literal(second));
            for (whole, room) in
                [literal(first), pair].iter().flat_map(|whole| (0..220).map(move |room| (whole, room)))
            {
                let fits = |words: &str| Font::Body.width_in(words, Lettering::Native) <= room;
                let attempts =
                    (MIN_LETTERS..Name::MAX_CHARS).rev().map(|max_letters| whole.shortened(max_letters));
                let longest =
                    attempts.filter(|cut| cut != whole).map(|cut| cut.in_english()).find(|cut| fits(cut));
                assert_eq!(
                    whole.with_names_shortened(Language::ENGLISH, fits),
                    longest,
                    "{whole:?} in {room}"
                );
            }
        }
    }

    #[test]
    fn a_long_name_gives_way_to_the_words_around_it() {
        let headline = text("duel-winner").with("name", literal("Maximiliana Featherstonehaugh"));
        let fitted = headline.with_names_shortened(Language::ENGLISH, |words| words.len() <= 16);
        assert_eq!(fitted.as_deref(), Some("Maximil... wins!"));
    }
}
