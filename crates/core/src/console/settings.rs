//! The settings that a player can change on the console.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::games::{Choice, OptionField, Options};
use crate::records::{MemoEdit, Profile};
use crate::stage::{Palette, Volumes};
use crate::text::{Language, literal, text};

/// The name that the settings are remembered under, beside each game's options.
pub const KEY: &str = "settings";

/// The key of the music's volume.
pub const MUSIC: &str = "music";

/// The memo that holds a player's [`PersonalOptions`]. No game has this name.
pub const MEMO: &str = "options";

/// What one person has chosen, by a game's name or by [`KEY`]. The rest follow the room's console.
pub type PersonalOptions = BTreeMap<String, Options>;

pub fn personal_options(profile: &Profile) -> PersonalOptions {
    profile.memos.get(MEMO).and_then(|memo| serde::Deserialize::deserialize(memo).ok()).unwrap_or_default()
}

/// Returns the edit that sets these options of a game, or of the settings, in a player's [`MEMO`].
pub fn memo_edit(owner: &str, changes: Options) -> MemoEdit {
    let owner = owner.to_owned();
    MemoEdit::new(move |entries| {
        let stored = entries.remove(&owner).and_then(|stored| serde_json::from_value(stored).ok());
        let mut options: Options = stored.unwrap_or_default();
        options.set_all(&changes);
        entries.insert(owner.clone(), serde_json::json!(options));
    })
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub muted: bool,
    pub volumes: Volumes,
    pub brightness: u8,
    pub palette: Palette,
    pub gentle: bool,
    /// The chosen language. `None` leaves it to the config, or else to each browser.
    pub language: Option<Language>,
}

impl Settings {
    pub fn from_options(options: &Options) -> Self {
        let usual = Volumes::default();
        let volume = |key, usual| options.number(key).map_or(usual, |percent: u8| percent.min(100));
        Self {
            volumes: Volumes { music: volume(MUSIC, usual.music), effects: volume("effects", usual.effects) },
            muted: options.get("sound") == "muted",
            brightness: options.get("brightness").parse().map_or(100, |percent: u8| percent.clamp(10, 100)),
            palette: if options.get("palette") == "colour-blind" {
                Palette::ColourBlind
            } else {
                Palette::Standard
            },
            gentle: options.get("flashing") == "gentle",
            language: Language::all().find(|language| language.code() == options.get("language")),
        }
    }

    /// Adds a player's needs to the settings. On a shared console, whatever one player needs holds for all.
    pub fn with_needs_of(self, player: Self) -> Self {
        Self {
            muted: self.muted || player.muted,
            gentle: self.gentle || player.gentle,
            palette: if player.palette == Palette::ColourBlind { player.palette } else { self.palette },
            ..self
        }
    }
}

pub static FIELDS: LazyLock<Vec<OptionField>> = LazyLock::new(fields);

fn fields() -> Vec<OptionField> {
    let percent_field = |key, label, hint, lowest: u8, usual: u8| {
        let choice = |percent: u8| Choice::new(percent, text("percent").with("percent", percent), text(hint));
        OptionField::new(key, text(label), (lowest..=100).step_by(20).map(choice)).defaulting_to(usual)
    };
    let usual = Volumes::default();
    let field = |key, label, choices: [(&str, &'static str, &'static str); 2]| {
        OptionField::new(
            key,
            text(label),
            choices.map(|(value, label, hint)| Choice::new(value, text(label), text(hint))),
        )
    };
    let automatic = Choice::new("automatic", text("setting-automatic"), text("setting-automatic-hint"));
    let languages = Language::all().map(|language| {
        Choice::new(language.code(), literal(language.name()), text("setting-language-hint"))
    });
    vec![
        field(
            "sound",
            "setting-sound",
            [("on", "setting-on", "setting-on-hint"), ("muted", "muted", "no-sound-hint")],
        ),
        percent_field(MUSIC, "setting-music", "setting-music-hint", 0, usual.music),
        percent_field("effects", "setting-effects", "setting-effects-hint", 20, usual.effects),
        percent_field("brightness", "setting-brightness", "setting-brightness-hint", 20, 100),
        field(
            "palette",
            "setting-pads",
            [
                ("standard", "setting-standard", "setting-standard-hint"),
                ("colour-blind", "setting-colour-blind", "setting-colour-blind-hint"),
            ],
        ),
        field(
            "flashing",
            "setting-flashing",
            [
                ("normal", "setting-normal", "setting-normal-hint"),
                ("gentle", "setting-gentle", "setting-gentle-hint"),
            ],
        ),
        OptionField::new("language", text("setting-language"), [automatic].into_iter().chain(languages)),
    ]
}
