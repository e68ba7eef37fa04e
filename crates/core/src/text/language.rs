//! The languages, one for each Fluent file in `locales/`.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../locales");

/// The catalogues, with English first. Each is parsed when it is first used.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let files = LOCALES.files().filter_map(|file| {
        let code = file.path().to_str()?.strip_suffix(".ftl")?;
        Some(Catalogue { code, source: file.contents_utf8()?, bundle: OnceLock::new() })
    });
    let mut catalogues: Vec<_> = files.collect();
    catalogues.sort_by_key(|catalogue| (catalogue.code != "en", catalogue.code));
    catalogues
});

struct Catalogue {
    code: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// Finds a language by a tag such as `de` or `fr-CA`, or by its own name.
    pub fn find(tag: &str) -> Option<Self> {
        let named = |wanted: &str| {
            let wanted = wanted.to_lowercase();
            Self::all()
                .find(|language| [language.code(), language.name()].map(str::to_lowercase).contains(&wanted))
        };
        named(tag).or_else(|| named(tag.split(['-', '_']).next()?))
    }

    /// Every code, for telling somebody what there is to choose from.
    pub fn codes() -> String {
        Self::all().map(Self::code).collect::<Vec<_>>().join(", ")
    }

    pub fn code(self) -> &'static str {
        self.catalogue().code
    }

    /// What the language's speakers call it. Listing the languages parses none of their catalogues.
    pub fn name(self) -> &'static str {
        self.source().lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.code())
    }

    pub fn source(self) -> &'static str {
        self.catalogue().source
    }

    /// A message that this language lacks is given in English.
    pub(super) fn format<'a>(
        self,
        id: &str,
        arguments: impl Iterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let arguments: FluentArgs = arguments.collect();
        let found = [self, Self::ENGLISH].into_iter().find_map(|language| {
            let bundle = language.bundle();
            let mut errors = Vec::new();
            let words =
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut errors);
            debug_assert!(errors.is_empty(), "{id}: {errors:?}");
            Some(words.into_owned())
        });
        debug_assert!(found.is_some(), "there is no message {id}");
        found.unwrap_or_else(|| id.into())
    }

    fn catalogue(self) -> &'static Catalogue {
        CATALOGUES.get(self.0).unwrap_or(&CATALOGUES[0])
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        #[cfg(test)]
        if self == Self::LENGTHENED {
            return &tests::LENGTHENED;
        }
        self.catalogue().bundle.get_or_init(|| self.parse())
    }

    /// A test holds every catalogue to having no mistake, so none is looked for here.
    fn parse(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // The marks that isolate an argument's direction have no glyphs.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().into()).unwrap_or_else(|(resource, _)| resource);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    impl Language {
        /// English with every fourth letter doubled, which stands for a wordier language yet to come.
        pub const LENGTHENED: Self = Self(usize::MAX);
    }

    pub static LENGTHENED: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
        let mut bundle = Language::ENGLISH.parse();
        bundle.set_transform(Some(|words| {
            let times = |place: usize, letter: char| 1 + usize::from(place % 4 == 1 && letter != '\n');
            words.chars().enumerate().flat_map(|(place, letter)| vec![letter; times(place, letter)]).collect()
        }));
        bundle
    });

    fn ids(language: Language) -> BTreeSet<&'static str> {
        let lines = language.source().lines().filter(|line| line.starts_with(char::is_alphabetic));
        lines.map(|line| line.split(' ').next().unwrap()).collect()
    }

    #[test]
    fn every_catalogue_is_valid_and_has_every_message_with_no_unknown_argument() {
        let arguments = |language: Language, id: &str| -> BTreeSet<&str> {
            let mut lines = language.source().lines().skip_while(|line| line.split(' ').next() != Some(id));
            let message = lines.next().into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
            let named = message.flat_map(|line| line.split('$').skip(1));
            named.map(|rest| rest.split(' ').next().unwrap()).collect()
        };
        for language in Language::all() {
            let resource = FluentResource::try_new(language.source().into()).unwrap();
            FluentBundle::new_concurrent(Vec::new()).add_resource(resource).unwrap();
            assert_eq!(&ids(language) ^ &ids(Language::ENGLISH), BTreeSet::new(), "{}", language.code());
            for id in ids(language).into_iter().filter(|&id| id != "table-short") {
                assert_eq!(
                    arguments(language, id),
                    arguments(Language::ENGLISH, id),
                    "{} {id}",
                    language.code()
                );
            }
        }
    }
}
