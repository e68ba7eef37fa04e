//! What the words of a class list mean. The words themselves are in `words.toml`, which explains each kind.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;

const SOURCE: &str = include_str!("words.toml");
/// Anything longer is a sentence, and not a heading.
const MAX_HEADING_CHARS: usize = 60;

/// A test sees to it that the file parses.
static VOCABULARY: LazyLock<Vocabulary> =
    LazyLock::new(|| Vocabulary::new(&toml::from_str(SOURCE).unwrap_or_default()));

/// What a heading says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    Given,
    Family,
    LeadingFamily,
    SecondFamily,
    Particle,
    Name,
    FullName,
    Class,
    Section,
    Group,
    Year,
    YearOrMark,
    /// A heading that is not listed is also this, if it has a word for a group in it.
    LikeGroup,
    SchoolId,
    Id,
    Number,
    Identity,
    Role,
    Other,
    /// A word such as "Student" by itself, which may head names or numbers.
    #[serde(skip)]
    Person,
    /// The column is about somebody or something else, such as a parent.
    #[serde(skip)]
    Unrelated,
    /// The heading is not listed, but has a word for an id or a number in it.
    #[serde(skip)]
    LikeId,
}

/// What a single word says of the cell that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Word {
    Person,
    Qualifier,
    Caption,
    Unrelated,
    Staff,
    Title,
    Total,
    BesideTotal,
    AlsoName,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        if cell.is_empty() || cell.chars().count() > MAX_HEADING_CHARS || cell.contains('@') {
            return None;
        }
        if let Some(heading) = Self::listed(&key(cell)) {
            return Some(heading);
        }
        // A remark in brackets counts in "Name (parent)", and not in "Name (required)".
        let (cell, remark) = cell.split_once(['(', '（', '[']).unwrap_or((cell, ""));
        if Word::Unrelated.is_in(remark) {
            return Some(Self::Unrelated);
        }
        let words = words(cell);
        Self::listed(&words.concat()).or_else(|| Self::qualified(&words)).or_else(|| Self::resembled(&words))
    }

    pub fn is_name(self) -> bool {
        use Heading::*;
        matches!(self, Given | Family | LeadingFamily | Name | FullName | Person)
    }

    pub fn is_group(self) -> bool {
        use Heading::*;
        matches!(self, Class | Section | Group | Year | YearOrMark)
    }

    /// Whether the column has something that every pupil has one of, such as a number or an address.
    pub fn is_identity(self) -> bool {
        use Heading::*;
        matches!(self, SchoolId | Id | Number | Identity | LikeId)
    }

    fn is_year(self) -> bool {
        matches!(self, Self::Year | Self::YearOrMark)
    }

    fn listed(key: &str) -> Option<Self> {
        VOCABULARY.headings.get(key).copied()
    }

    /// Reads a heading such as "Student's legal surname" or "Schülername" by what is left of it without
    /// the qualifiers and the person.
    fn qualified(words: &[String]) -> Option<Self> {
        let essential = words.iter().filter(|word| !Word::Qualifier.has(word) && !Word::Person.has(word));
        let essential: String = essential.map(String::as_str).collect();
        let has_person = words.iter().any(|word| Word::Person.has(word));
        if essential.is_empty() {
            return has_person.then_some(Self::Person);
        }
        let read = |key: &str| Self::listed(key).or_else(|| Self::compound(key));
        if let Some(heading) = read(&essential) {
            return Some(if has_person { heading.of_pupil() } else { heading });
        }
        let beside_person = |(first, second)| match (Word::Person.has(first), Word::Person.has(second)) {
            (true, _) => read(second),
            (_, true) => read(first),
            _ => None,
        };
        halves(&essential).find_map(beside_person).map(Self::of_pupil)
    }

    /// What a heading means once it is said to be the pupil's: "Student no" is more than "No".
    fn of_pupil(self) -> Self {
        match self {
            Self::Id => Self::SchoolId,
            Self::Number => Self::Id,
            other => other,
        }
    }

    /// Reads two headings in one, as in "Surname, forename", "Curso/Grupo", "UPN number" and "Class name".
    fn compound(key: &str) -> Option<Self> {
        halves(key).find_map(|(first, second)| match (Self::listed(first), Self::listed(second)) {
            (Some(one), Some(other)) if one.is_name() && other.is_name() => Some(Self::FullName),
            (Some(one), Some(other))
                if one.is_group() && other.is_group() && ![one, other].iter().all(|kind| kind.is_year()) =>
            {
                Some(Self::Class)
            }
            (Some(Self::SchoolId), Some(Self::Number)) | (Some(Self::Number), Some(Self::SchoolId)) => {
                Some(Self::SchoolId)
            }
            (Some(group), _) if group.is_group() && Word::Caption.has(second) => Some(group),
            (_, Some(group)) if group.is_group() && Word::Caption.has(first) => Some(group),
            _ => None,
        })
    }

    /// Reads a heading that is not listed by the words in it.
    fn resembled(words: &[String]) -> Option<Self> {
        if words.iter().any(|word| Word::Unrelated.has(word)) {
            return Some(Self::Unrelated);
        }
        // "Class 5B" is a title or a pupil's class.
        if words.iter().any(|word| word.contains(|letter: char| letter.is_ascii_digit())) {
            return None;
        }
        let kinds: Vec<_> = words.iter().map(|word| Self::listed(word)).collect();
        let has = |is_wanted: fn(Self) -> bool| kinds.iter().flatten().copied().any(is_wanted);
        if has(|kind| kind == Self::Identity) {
            Some(Self::Identity)
        } else if has(Self::is_identity) {
            Some(Self::LikeId)
        } else if has(|kind| kind == Self::Role) {
            Some(Self::Role)
        } else if matches!(kinds.last(), Some(Some(Self::Class | Self::Section))) {
            // "Maths class" is a group, and "Class points" is not.
            Some(Self::Group)
        } else if has(|kind| matches!(kind, Self::Class | Self::Section | Self::Group)) {
            Some(Self::LikeGroup)
        } else {
            has(|kind| kind == Self::Other || kind.is_group()).then_some(Self::Other)
        }
    }
}

impl Word {
    /// Whether the whole cell is a word of this kind.
    pub fn is_all_of(self, cell: &str) -> bool {
        self.has(&key(cell))
    }

    pub fn is_in(self, cell: &str) -> bool {
        words(cell).iter().any(|word| self.has(word))
    }

    fn has(self, key: &str) -> bool {
        VOCABULARY.words.get(&self).is_some_and(|keys| keys.contains(key))
    }
}

/// "Points Possible" and "Student, Test" are labels. "Sum Yi Chan" and "Max" are not.
pub fn is_label(name: &str) -> bool {
    let kinds = [Word::Total, Word::BesideTotal, Word::Person, Word::Qualifier];
    let fits = |word: &String| !word.contains(char::is_alphabetic) || kinds.iter().any(|kind| kind.has(word));
    Word::Total.is_in(name) && words(name).iter().all(fits)
}

/// One language's part of the file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Language {
    headings: BTreeMap<Heading, Vec<String>>,
    words: BTreeMap<Word, Vec<String>>,
}

/// The words of all the languages, each by its [`key`].
#[derive(Default)]
struct Vocabulary {
    headings: HashMap<String, Heading>,
    words: HashMap<Word, HashSet<String>>,
}

impl Vocabulary {
    fn new(languages: &BTreeMap<String, Language>) -> Self {
        let mut vocabulary = Self::default();
        for language in languages.values() {
            for (&kind, headings) in &language.headings {
                vocabulary.headings.extend(headings.iter().map(|heading| (key(heading), kind)));
            }
            for (&kind, words) in &language.words {
                vocabulary.words.entry(kind).or_default().extend(words.iter().map(|word| key(word)));
            }
        }
        vocabulary
    }
}

/// Every way to cut a key in two.
fn halves(key: &str) -> impl Iterator<Item = (&str, &str)> {
    key.char_indices().skip(1).map(|(at, _)| key.split_at(at))
}

/// A cell without its case, its spaces, its punctuation and the accents on its Latin letters.
fn key(cell: &str) -> String {
    words(cell).concat()
}

fn words(cell: &str) -> Vec<String> {
    let is_latin = |letter: char| letter < '\u{250}' || ('\u{1e00}'..'\u{1f00}').contains(&letter);
    let mut plain = String::new();
    for letter in cell.chars() {
        match letter {
            // An accent that is written as a character of its own is dropped.
            '\u{300}'..='\u{36f}' => {}
            '#' | '№' => plain.push_str(" no "),
            // The first is the ordinal sign, and the second the degree sign that is often typed for it.
            'º' | '°' => plain.push_str("o "),
            _ if is_latin(letter) && letter.is_alphabetic() => {
                plain.push_str(deunicode::deunicode_char(letter).unwrap_or_default());
            }
            _ => plain.push(letter),
        }
    }
    let plain = plain.to_lowercase();
    plain
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listed_heading_has_one_meaning_and_each_listed_word_can_be_found() {
        let languages: BTreeMap<String, Language> = toml::from_str(SOURCE).unwrap();
        let mut faults = Vec::new();
        for (name, language) in &languages {
            for (&kind, headings) in &language.headings {
                for heading in headings {
                    let found = Heading::of(heading);
                    if key(heading).is_empty() || found != Some(kind) {
                        faults
                            .push(format!("{name} has {heading:?} as {kind:?}, but it is read as {found:?}"));
                    }
                    if Word::Person.is_all_of(heading) {
                        faults.push(format!("{name} has {heading:?} as a heading, but it is a person word"));
                    }
                }
            }
            for (&kind, listed) in &language.words {
                for word in listed.iter().filter(|word| kind != Word::Staff && words(word).len() != 1) {
                    faults.push(format!("{name} has {word:?} as {kind:?}, which takes single words"));
                }
            }
        }
        assert!(faults.is_empty(), "words.toml needs mending:\n{}", faults.join("\n"));
    }

    #[test]
    fn a_heading_that_is_not_listed_is_read_by_its_parts() {
        use Heading::*;
        for (cell, expected) in [
            ("Student's legal surname", Some(Family)),
            ("Schülername", Some(Name)),
            ("PrenomEleve", Some(Given)),
            ("Apellidos y nombre", Some(FullName)),
            ("Name (required)", Some(Name)),
            ("Name (parent)", Some(Unrelated)),
            ("Nombre Primer tutor", Some(Unrelated)),
            ("Nom de la classe", Some(Class)),
            ("Curso y grupo", Some(Class)),
            ("UPN number", Some(SchoolId)),
            ("Maths class", Some(Group)),
            ("Previous class", Some(Unrelated)),
            ("Reading group", Some(LikeGroup)),
            ("Student #", Some(Id)),
            ("Identifiant de l'élève", Some(SchoolId)),
            ("Locker number", Some(LikeId)),
            ("Class 5B", None),
            ("Player 1", None),
        ] {
            assert_eq!(Heading::of(cell), expected, "{cell}");
        }
    }
}
