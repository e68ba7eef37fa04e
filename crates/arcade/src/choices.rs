//! Which cartridge is played, in which mode and by how many.

use std::borrow::Cow;
use std::sync::Arc;

use mindcade_core::arcade::LuaCartridge;
use mindcade_core::controls::MAX_SEATS;
use mindcade_core::games::quick::{RACE, SHORT};
use mindcade_core::games::{Catalog, Choice, Goals, LuaEntry, OptionField, OptionValue, Options, Seating};
use mindcade_core::sprite::Sprite;
use mindcade_core::text::{Text, literal, text};

/// A mode of this name is filed as if the cartridge had no modes, so that adding others loses no high score.
const USUAL: &str = "usual";

/// What is chosen before a game. Results are filed under all of it, as in `pong/fast/2-players`.
#[derive(Clone)]
pub struct Choices {
    pub cartridge: String,
    pub mode: Option<String>,
    pub players: usize,
}

impl OptionValue for Choices {
    fn key(&self) -> Cow<'static, str> {
        let players = (self.players > 1).then(|| format!("{}-players", self.players));
        [Some(self.cartridge.clone()), self.mode.clone(), players]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("/")
            .into()
    }

    fn parse(key: &str) -> Option<Self> {
        let counted = key.strip_suffix("-players").and_then(|rest| rest.rsplit_once('/'));
        let (rest, players) =
            counted.and_then(|(rest, count)| Some((rest, count.parse().ok()?))).unwrap_or((key, 1));
        let (cartridge, mode) =
            rest.split_once('/').map_or((rest, None), |(name, mode)| (name, Some(mode.into())));
        Some(Self { cartridge: cartridge.into(), mode, players })
    }

    fn label(&self) -> Text {
        self.label_with(literal(&self.cartridge))
    }
}

impl Choices {
    /// `key` is that of the option that names the cartridge.
    pub fn read(options: &Options, key: &str) -> Self {
        let mode = Some(options.get("mode")).filter(|mode| !["", USUAL].contains(mode));
        let players = if mode == Some(RACE) { 2 } else { options.players().unwrap_or(1).clamp(1, MAX_SEATS) };
        Self { cartridge: options.get(key).into(), mode: mode.map(String::from), players }
    }

    pub fn is_race(&self) -> bool {
        self.mode.as_deref() == Some(RACE)
    }

    pub fn seating(&self) -> Seating {
        match self.players {
            _ if self.is_race() => Seating::Duel,
            1 => Seating::Alone,
            _ => Seating::Together,
        }
    }

    pub fn label_with(&self, title: Text) -> Text {
        let players =
            (self.seating() == Seating::Together).then(|| text("arcade-players").with("count", self.players));
        let mode = self.mode.as_ref().map(|mode| own_mode(mode).map_or(literal(mode), |(label, ..)| label));
        Text::joined("arcade-choices", [Some(title), mode, players].into_iter().flatten())
    }

    /// The fields that follow the cartridge's own.
    pub fn fields(&self, cartridge: &LuaCartridge) -> Vec<OptionField> {
        let header = &cartridge.header;
        let mut fields = Vec::new();
        if !header.modes.is_empty() {
            let choice = |mode: &String| match own_mode(mode) {
                Some((label, hint, picture)) => {
                    Choice { picture: Some(picture), ..Choice::new(mode, label, hint) }
                }
                None => Choice::new(mode, cartridge.translated(mode), text("arcade-mode-hint")),
            };
            fields.push(OptionField::new("mode", text("mode"), header.modes.iter().map(choice)));
        }
        if *header.players.end() > 1 && !self.is_race() {
            let choice = |count| Choice::new(count, literal(count), text("arcade-players-hint"));
            fields.push(OptionField::new(
                Options::PLAYERS,
                text("players"),
                header.players.clone().map(choice),
            ));
        }
        fields
    }

    /// A cartridge has medals if its header says what they take. Among several players they are for winning.
    pub fn goals(&self, entry: &LuaEntry) -> Option<Goals> {
        let scores = Goals::scores(entry.cartridge.as_ref().ok()?.header.medals?);
        let goals = match self.seating() {
            Seating::Alone if self.mode.as_deref() == Some(SHORT) => return None,
            Seating::Alone => scores,
            _ => Goals::WINS,
        };
        Some(Goals { cartridge: Some(entry.translated_title()), ..goals })
    }

    pub fn cartridge<'a>(&self, catalog: &'a Catalog) -> Option<&'a Arc<LuaCartridge>> {
        catalog.find_lua(&self.cartridge).or(catalog.lua.first())?.cartridge.as_ref().ok()
    }
}

/// The label, the hint and the picture of each mode that the console itself knows.
fn own_mode(mode: &str) -> Option<(Text, Text, Sprite)> {
    match mode {
        USUAL => Some((text("quick-usual"), text("quick-usual-hint"), Sprite::CLOCK)),
        SHORT => Some((text("quick-short"), text("quick-short-hint"), Sprite::BOLT)),
        RACE => Some((text("quick-race"), text("quick-race-hint"), Sprite::PAIR)),
        _ => None,
    }
}
