//! Players' names as they are typed in commands and scripts.

use anyhow::{Result, anyhow};
use mindcade_core::records::{Name, NameError};

/// Parses a name that is to be stored.
pub fn parse_name(typed: &str) -> Result<Name> {
    let shown: String = typed.chars().take(Name::MAX_CHARS + 1).collect();
    typed.parse().map_err(|error| anyhow!("{shown:?}: {error}"))
}

/// Parses a name by which to find a player. Invisible characters are kept, since a stored name may hold them.
pub fn parse_stored_name(typed: &str) -> Result<Name> {
    let as_typed = Name::trusted(typed.trim());
    match typed.parse::<Name>() {
        Ok(_) => Ok(as_typed),
        Err(NameError::Empty | NameError::Reserved) if !typed.is_ascii() => Ok(as_typed),
        Err(_) => parse_name(typed),
    }
}
