//! The time zone that the console's days follow: its owner's, or else a browser's.

use std::path::Path;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{DateOffer, DateSource};
use crate::platform::time_zone::{TimeZone, ZONES, find_zone};
use crate::store::key_values::{self, Key};
use crate::store::{Result, Store};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct BrowserZone {
    pub name: String,
    source: DateSource,
}

impl Store {
    pub fn time_zone(&self) -> Result<TimeZone> {
        if let Some(chosen) = TimeZone::of_system() {
            return Ok(chosen);
        }
        let taken = stored(&self.connection)?.and_then(|zone| TimeZone::named(&zone.name));
        Ok(taken.unwrap_or_else(TimeZone::utc))
    }
}

pub fn stored(db: &Connection) -> Result<Option<BrowserZone>> {
    key_values::get_json(db, Key::TimeZone)
}

/// The zone to store after an offer, or `None` if the stored one stays. A new zone moves every past day,
/// so an ordinary browser changes it only if `is_correction` says that its date has outvoted another.
pub fn after_offer(db: &Connection, offer: &DateOffer, is_correction: bool) -> Result<Option<BrowserZone>> {
    let Some(name) = offer.time_zone.as_ref().and_then(|name| find_zone(Path::new(ZONES), name)) else {
        return Ok(None);
    };
    let offered = BrowserZone { name, source: offer.source };
    let is_taken = match stored(db)? {
        Some(known) if offer.source == DateSource::Teacher => known != offered,
        // A browser that has no zone of its own, or that hides it, says UTC.
        Some(known) => {
            known.source == DateSource::Browser && known != offered && (is_correction || known.name == "UTC")
        }
        None => true,
    };
    Ok(if is_taken { Some(offered) } else { None })
}
