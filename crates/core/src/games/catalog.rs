//! The cartridges that can be played, as plain values.

use std::sync::{Arc, LazyLock};

use crate::arcade::{self, LuaCartridge};
use crate::cartridge::{BUTTONS, Cartridge};
use crate::controls::Button;
use crate::text::{Text, literal};

/// The name and the text of each built-in cartridge.
pub const BUILT_IN: [(&str, &str); 3] = [
    ("human-jump", include_str!("../../../../cartridges/human-jump.cart")),
    ("star-guard", include_str!("../../../../cartridges/star-guard.cart")),
    ("quick-sums", include_str!("../../../../cartridges/quick-sums.cart")),
];

/// The cell that counts a button's presses. `menu` has none.
pub fn button_cell(button: Button) -> Option<usize> {
    BUTTONS.iter().position(|name| name.parse().ok() == Some(button))
}

/// The cartridges on offer, which by default are the built-in ones. A catalog is cheap to clone.
#[derive(Clone)]
pub struct Catalog {
    pub brain: Arc<[CatalogEntry]>,
    pub lua: Arc<[LuaEntry]>,
}

#[derive(Clone)]
pub struct LuaEntry {
    /// What scores and saves are filed under.
    pub name: String,
    pub cartridge: Result<Arc<LuaCartridge>, Text>,
}

#[derive(Clone)]
pub struct CatalogEntry {
    /// What scores are filed under.
    pub name: String,
    /// The cartridge, or its error: a broken cartridge stays in the catalog.
    pub cartridge: Result<Arc<Cartridge>, Text>,
}

impl CatalogEntry {
    pub fn new(name: &str, text: Result<String, Text>) -> Self {
        let cartridge = text.and_then(|text| Cartridge::parse(&text).map_err(|error| error.text()));
        Self { name: name.into(), cartridge: cartridge.map(Arc::new) }
    }

    pub fn title(&self) -> &str {
        self.cartridge.as_ref().ok().and_then(|cartridge| cartridge.title.as_deref()).unwrap_or(&self.name)
    }
}

impl LuaEntry {
    pub fn new(name: &str, text: Result<String, Text>) -> Self {
        Self { name: name.into(), cartridge: text.and_then(|text| LuaCartridge::parse(&text)).map(Arc::new) }
    }

    pub fn title(&self) -> &str {
        self.cartridge
            .as_ref()
            .ok()
            .and_then(|cartridge| cartridge.header.title.as_deref())
            .unwrap_or(&self.name)
    }

    pub fn has_race(&self) -> bool {
        self.cartridge
            .as_ref()
            .is_ok_and(|cartridge| cartridge.header.modes.iter().any(|mode| mode == super::quick::RACE))
    }

    pub fn translated_title(&self) -> Text {
        self.cartridge
            .as_ref()
            .map_or_else(|_| literal(&self.name), |cartridge| cartridge.translated(self.title()))
    }
}

impl Catalog {
    pub fn of_brain(entry: CatalogEntry) -> Self {
        Self { brain: [entry].into(), lua: Arc::default() }
    }

    pub fn of_lua(entry: LuaEntry) -> Self {
        Self { brain: Arc::default(), lua: [entry].into() }
    }

    pub fn find(&self, wanted: &str) -> Option<&CatalogEntry> {
        find(&self.brain, wanted, |entry| &entry.name, CatalogEntry::title)
    }

    pub fn find_lua(&self, wanted: &str) -> Option<&LuaEntry> {
        find(&self.lua, wanted, |entry| &entry.name, LuaEntry::title)
    }
}

/// Finds a cartridge by name, or else by title, in any case.
fn find<'a, T>(entries: &'a [T], wanted: &str, name: fn(&T) -> &str, title: fn(&T) -> &str) -> Option<&'a T> {
    let by = |label: fn(&T) -> &str| {
        entries.iter().find(|entry| label(entry).to_lowercase() == wanted.to_lowercase())
    };
    entries.iter().find(|entry| name(entry) == wanted).or_else(|| by(name)).or_else(|| by(title))
}

impl Default for Catalog {
    fn default() -> Self {
        static STOCK: LazyLock<Catalog> = LazyLock::new(|| Catalog {
            brain: BUILT_IN.map(|(name, text)| CatalogEntry::new(name, Ok(text.into()))).into(),
            lua: arcade::BUILT_IN.map(|(name, text)| LuaEntry::new(name, Ok(text.into()))).into(),
        });
        STOCK.clone()
    }
}
