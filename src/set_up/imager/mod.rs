//! The files that Raspberry Pi Imager writes for Raspberry Pi OS, and that its guides have people write.
//!
//! Some of what they hold is passed over in silence, because Imager adds it unasked and the console has
//! no use for it: the user's password, groups and shell, the keyboard layout, and cloud-init's upkeep.

mod cloud_init;
mod entry;
mod script;
mod shell;
mod supplicant;
mod toml_file;
mod yaml;

use mindcade_core::text::{Text, text};

use super::reading::ParsedSettings;
use super::values::Setting;

pub const SCRIPT: &str = "firstrun.sh";

pub struct Form {
    pub file: &'static str,
    /// Whether the file is worth reading and remembering.
    pub has_settings: fn(&[u8]) -> bool,
    pub read: fn(&str, &mut ParsedSettings),
}

/// The files that are read. Where two of them give the same setting, the earlier is used.
pub const FORMS: [Form; 7] = [
    Form::new(SCRIPT, script::read),
    Form::new(cloud_init::USER_DATA, cloud_init::read_user_data),
    Form::new(cloud_init::NETWORK_CONFIG, cloud_init::read_network_config),
    Form::new("rpi-preseed.toml", |text, reading| toml_file::read("rpi-preseed.toml", text, reading)),
    Form::new("custom.toml", |text, reading| toml_file::read("custom.toml", text, reading)),
    Form::new(supplicant::NAME, supplicant::read),
    Form { file: "cmdline.txt", has_settings: names_country, read: read_command_line },
];

/// Imager adds this to the kernel's command line, which may be the only place that has the country.
const COUNTRY_PARAMETER: &str = "cfg80211.ieee80211_regdom=";

const BY_KEY_ONLY: Text = text("imager-key-only");
const NO_CONNECT: Text = text("imager-no-connect");
const NAME_IS_NOT_TEXT: Text = text("imager-name-not-text");
const WPA2_OR_OPEN: Text = text("imager-wpa2");

impl Form {
    const fn new(file: &'static str, read: fn(&str, &mut ParsedSettings)) -> Self {
        Self { file, has_settings: |_| true, read }
    }
}

fn names_country(command_line: &[u8]) -> bool {
    String::from_utf8_lossy(command_line).contains(COUNTRY_PARAMETER)
}

fn read_command_line(text: &str, reading: &mut ParsedSettings) {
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

/// A network's name from pairs of hex digits.
fn name_from_hex(hex: &str) -> Option<String> {
    let pairs = hex.as_bytes().chunks(2);
    let bytes = pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok());
    String::from_utf8(bytes.collect::<Option<_>>()?).ok()
}
