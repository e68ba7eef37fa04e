//! The cartridges that can be played, as plain values.

use std::sync::{Arc, LazyLock};

use crate::cartridge::{BUTTONS, Cartridge};
use crate::controls::Button;
use crate::text::Text;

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
pub struct Catalog(pub Arc<[CatalogEntry]>);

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

impl Catalog {
    /// Finds a cartridge by name, or else by title, in any case.
    pub fn find(&self, wanted: &str) -> Option<&CatalogEntry> {
        let by = |label: fn(&CatalogEntry) -> &str| {
            self.0.iter().find(|entry| label(entry).to_lowercase() == wanted.to_lowercase())
        };
        self.0
            .iter()
            .find(|entry| entry.name == wanted)
            .or_else(|| by(|entry| &entry.name))
            .or_else(|| by(CatalogEntry::title))
    }
}

impl Default for Catalog {
    fn default() -> Self {
        static STOCK: LazyLock<Catalog> = LazyLock::new(|| {
            Catalog(BUILT_IN.map(|(name, text)| CatalogEntry::new(name, Ok(text.into()))).into())
        });
        STOCK.clone()
    }
}
