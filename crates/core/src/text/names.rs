//! Fitting the names in a text to a screen.

use super::{Argument, Language, Text, literal};
use crate::records::Name;

impl Text {
    /// The message with its names cut as little as will make it fit, so that its own words all stay.
    pub fn with_names_shortened(&self, language: Language, fits: impl Fn(&str) -> bool) -> Option<String> {
        const FEWEST_LETTERS: usize = 3;
        let attempts = (FEWEST_LETTERS..Name::MAX_CHARS).rev().map(|most| self.shortened(most));
        attempts
            .filter(|attempt| attempt != self)
            .map(|attempt| attempt.in_language(language))
            .find(|words| fits(words))
    }

    fn shortened(&self, most: usize) -> Self {
        match self {
            Self::Message(id, arguments) => {
                let shorten = |(name, argument): &(&'static str, Argument)| match argument {
                    Argument::Text(text) => (*name, Argument::Text(text.shortened(most))),
                    Argument::Number(_) => (*name, argument.clone()),
                };
                Self::Message(id, arguments.iter().map(shorten).collect())
            }
            Self::Literal(words) | Self::Report(words) if words.chars().count() > most + 1 => {
                literal(format_args!("{}...", words.chars().take(most).collect::<String>().trim_end()))
            }
            _ => self.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::text;

    #[test]
    fn a_long_name_gives_way_to_the_words_around_it() {
        let headline = text("duel-winner").with("name", literal("Maximiliana Featherstonehaugh"));
        let fitted = headline.with_names_shortened(Language::ENGLISH, |words| words.len() <= 16);
        assert_eq!(fitted.as_deref(), Some("Maximil... wins!"));
    }
}
