//! A game's options as text. The menus set fields and `sim` types `key=value`; both end up here, and
//! each game then reads them into its own types.

use std::borrow::Cow;
use std::str::FromStr;

use crate::records::Options;
use crate::sprite::Sprite;
use crate::text::{Text, literal, text};

/// A mode, or the value of an option.
pub trait OptionValue: Sized {
    /// The value as it is written in `sim`, the database and JSON. It never changes once released.
    fn key(&self) -> Cow<'static, str>;

    fn parse(key: &str) -> Option<Self>;

    fn label(&self) -> Text;
}

/// An option with a fixed list of values. [`crate::option_enum`] writes one.
pub trait OptionEnum: OptionValue + Copy + Default + 'static {
    /// The values in the menu's order, which begins with the default.
    const ALL: &'static [Self];

    /// What the menu says of the value.
    fn hint(self) -> Text;
}

/// Defines an [`OptionEnum`]. Each variant has its key, its label and its hint, and the first is the default.
#[macro_export]
macro_rules! option_enum {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident = ($key:literal, $label:expr, $hint:expr),)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        $visibility enum $name {
            $($(#[$variant_doc])* $variant),+
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::games::OptionEnum>::ALL[0]
            }
        }

        impl $crate::games::OptionValue for $name {
            fn key(&self) -> std::borrow::Cow<'static, str> {
                match self {
                    $(Self::$variant => $key.into()),+
                }
            }

            fn parse(key: &str) -> Option<Self> {
                [$(Self::$variant),+].into_iter().find(|value| value.key().eq_ignore_ascii_case(key))
            }

            fn label(&self) -> $crate::text::Text {
                match self {
                    $(Self::$variant => $label),+
                }
            }
        }

        impl $crate::games::OptionEnum for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn hint(self) -> $crate::text::Text {
                match self {
                    $(Self::$variant => $hint),+
                }
            }
        }
    };
}

/// One row of a game's set-up page.
pub struct OptionField {
    pub key: &'static str,
    pub label: Text,
    pub choices: Vec<Choice>,
    /// Whether the menus offer the same choice next time.
    pub is_remembered: bool,
    /// What an error says that the value may be, where the choices are only some of the values.
    pub form: Option<Text>,
}

pub struct Choice {
    pub value: String,
    pub label: Text,
    pub hint: Text,
    /// What tells the choice from the others, for a child who cannot read.
    pub picture: Option<Sprite>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum OptionError {
    UnknownKey { key: String, known: String },
    BadValue { key: &'static str, value: String, allowed: Text },
}

impl OptionError {
    pub fn text(&self) -> Text {
        match self {
            Self::UnknownKey { key, known } => {
                text("option-unknown").with("key", literal(key)).with("known", literal(known))
            }
            Self::BadValue { key, value, allowed } => text("option-bad-value")
                .with("key", literal(key))
                .with("value", literal(format_args!("{value:?}")))
                .with("allowed", allowed.clone()),
        }
    }
}

impl Choice {
    pub fn new(value: impl ToString, label: Text, hint: Text) -> Self {
        Self { value: value.to_string(), label, hint, picture: None }
    }
}

impl OptionField {
    /// The choice of a cartridge.
    pub fn of_games(key: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self::new(key, text("cartridge-game"), choices)
    }

    pub fn is_of_games(&self) -> bool {
        self.label == text("cartridge-game")
    }

    pub fn new(key: &'static str, label: Text, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { key, label, choices: choices.into_iter().collect(), is_remembered: true, form: None }
    }

    /// A field with every value of an enum.
    pub fn of<Value: OptionEnum>(key: &'static str, label: Text) -> Self {
        Self::new(
            key,
            label,
            Value::ALL.iter().map(|value| Choice::new(value.key(), value.label(), value.hint())),
        )
    }

    /// Gives the choices their pictures, in order.
    pub fn with_pictures(mut self, pictures: impl IntoIterator<Item = Sprite>) -> Self {
        for (choice, picture) in self.choices.iter_mut().zip(pictures) {
            choice.picture = Some(picture);
        }
        self
    }

    /// Returns the same ring of choices, turned so that this one is the default.
    pub fn defaulting_to(mut self, value: impl ToString) -> Self {
        let place = self.find(&value.to_string());
        self.choices.rotate_left(place.unwrap_or(0));
        self
    }

    /// The position of the choice that the options hold, or of the default.
    pub fn position(&self, options: &Options) -> usize {
        self.find(options.get(self.key)).unwrap_or(0)
    }

    /// The choice that the options hold, or the default.
    pub fn chosen(&self, options: &Options) -> Option<&Choice> {
        self.choices.get(self.position(options))
    }

    /// Case matters only between two choices that differ in nothing else.
    fn find(&self, value: &str) -> Option<usize> {
        let exact = self.choices.iter().position(|choice| choice.value == value);
        exact.or_else(|| self.choices.iter().position(|choice| choice.value.eq_ignore_ascii_case(value)))
    }
}

impl Options {
    /// The key of the option that says how many play, in any game that has a choice.
    pub const PLAYERS: &'static str = "players";

    /// The key of the option that names a Lua cartridge.
    pub const CARTRIDGE: &'static str = "cartridge";

    /// The key of the option that has a challenge's date, and its value until the console has filled that in.
    pub const DAY: &'static str = "day";
    pub const TODAY: &'static str = "today";

    /// Returns the option's value, or its default if the option is not set or makes no sense.
    pub fn value<Value: OptionValue + Default>(&self, key: &str) -> Value {
        Value::parse(self.get(key)).unwrap_or_default()
    }

    pub fn number<Number: FromStr>(&self, key: &str) -> Option<Number> {
        self.get(key).parse().ok()
    }

    pub fn players(&self) -> Option<usize> {
        self.number(Self::PLAYERS)
    }

    /// Returns only what these fields can set, with defaults for whatever is missing or no longer offered.
    pub fn fitted_to<'a>(&self, fields: impl IntoIterator<Item = &'a OptionField>) -> Self {
        fields.into_iter().filter_map(|field| Some((field.key, field.chosen(self)?.value.as_str()))).collect()
    }

    /// Like [`Self::fitted_to`], but refuses whatever that would have dropped.
    pub(super) fn checked_against(&self, fields: &[OptionField]) -> Result<Self, OptionError> {
        let fitted = self.fitted_to(fields);
        for (key, value) in self.iter() {
            let Some(field) = fields.iter().find(|field| field.key == key) else {
                let known: String = fitted.iter().map(|(key, _)| format!("{key}=, ")).collect();
                return Err(OptionError::UnknownKey { key: key.into(), known: known + "player=" });
            };
            if field.find(value).is_none() {
                let values: Vec<_> = field.choices.iter().map(|choice| choice.value.as_str()).collect();
                let allowed = field.form.clone().unwrap_or_else(|| literal(values.join(", ")));
                return Err(OptionError::BadValue { key: field.key, value: value.into(), allowed });
            }
        }
        Ok(fitted)
    }
}
