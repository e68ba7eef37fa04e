//! The files that Raspberry Pi Imager writes for Raspberry Pi OS, and that its guides have people write.
//!
//! Some of what they hold is passed over in silence, because Imager adds it unasked and the console has
//! no use for it: the user's groups and shell, the keyboard layout, and cloud-init's upkeep. The user's
//! password is wiped.

pub mod cloud_init;
mod entry;
pub mod script;
mod shell;
pub mod toml_file;
mod yaml;

use mindcade_core::text::{Text, text};

use super::reading::ParsedSettings;
use super::values::{Setting, from_hex};

pub const SCRIPT: &str = "firstrun.sh";

/// Imager adds this to the kernel's command line, which may be the only place that has the country.
const COUNTRY_PARAMETER: &str = "cfg80211.ieee80211_regdom=";

const BY_KEY_ONLY: Text = text("imager-key-only");
const NO_CONNECT: Text = text("imager-no-connect");
const NAME_IS_NOT_TEXT: Text = text("imager-name-not-text");

pub fn read_command_line(text: &str, reading: &mut ParsedSettings) {
    if let Some(country) = text.split_whitespace().rev().find_map(|word| word.strip_prefix(COUNTRY_PARAMETER))
    {
        set(reading, Setting::WifiCountry, country);
    }
}

/// A mistake does not name its file, so that one which Imager wrote in two files is reported once.
fn set(reading: &mut ParsedSettings, setting: Setting, value: &str) {
    if let Err(remedy) = reading.set(setting, value) {
        report(reading, remedy);
    }
}

fn report(reading: &mut ParsedSettings, remedy: Text) {
    reading.mistakes.push(text("imager-mistake").with("cause", remedy));
}

/// Reports a network that the console cannot join. Its file keeps the password.
fn reject_network(reading: &mut ParsedSettings, remedy: Text) {
    reading.reject_network();
    reading.has_unread = true;
    report(reading, remedy);
}

/// Reports a network of a kind that only `wpa_supplicant.conf` can describe.
fn reject_kind_of_network(reading: &mut ParsedSettings) {
    reading.reject_network();
    reading.has_unread = true;
    reading.report(text("imager-other-network"));
}

/// A network's name from pairs of hex digits.
fn name_from_hex(hex: &str) -> Option<String> {
    String::from_utf8(from_hex(hex)?).ok()
}
