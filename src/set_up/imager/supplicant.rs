//! wpa_supplicant's config. Imager's script holds one, and many guides have people put one on the card.

use super::entry::{ImagerValue, report_unsupported};
use super::{NAME_IS_NOT_TEXT, WPA2_OR_OPEN, name_from_hex, reject_network, report, set};
use crate::set_up::reading::{ONE_NETWORK, ParsedSettings, lines_with_places};
use crate::set_up::values::Setting;

pub const NAME: &str = "wpa_supplicant.conf";

/// The keys that ask for nothing beyond what the console's own config does.
const USUAL_KEYS: [&str; 7] =
    ["ctrl_interface", "ap_scan", "update_config", "scan_ssid", "ieee80211w", "priority", "id_str"];

pub fn read(text: &str, reading: &mut ParsedSettings) {
    read_part(NAME, text, 0, reading);
}

/// Reads a config that begins `offset` bytes into its file.
pub fn read_part(file: &str, text: &str, offset: usize, reading: &mut ParsedSettings) {
    let mut networks = 0;
    let mut is_in_network = false;
    let mut unsupported = Vec::new();
    for (line, place) in lines_with_places(text) {
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        let place = offset + place.end - value.len()..offset + place.end;
        match (key.trim(), value.trim()) {
            ("", "") => {}
            ("}", _) => is_in_network = false,
            ("network", _) => {
                networks += 1;
                is_in_network = true;
            }
            _ if is_in_network && networks > 1 => {
                reading.has_unread = true;
                report(reading, ONE_NETWORK);
            }
            ("country", country) => set(reading, Setting::WifiCountry, country),
            ("ssid", name) => match unquote(name).map(String::from).or_else(|| hex_name(name)) {
                Some(name) => set(reading, Setting::WifiName, &name),
                None => reject_network(reading, NAME_IS_NOT_TEXT),
            },
            ("psk", password) => {
                let value = unquote(password).unwrap_or(password).into();
                ImagerValue { path: Vec::new(), item: 0, value, place }.set_as_password(reading);
            }
            // wpa_passphrase leaves the password in a comment beside the key.
            ("#psk", password) if unquote(password) != Some("") => reading.mark_secret(place, "\"\""),
            ("key_mgmt", kinds) if kinds.contains("WPA-PSK") || kinds == "NONE" => {}
            ("key_mgmt", _) => reject_network(reading, WPA2_OR_OPEN),
            (key, _) if key.starts_with('#') || USUAL_KEYS.contains(&key) => {}
            (key, value) => unsupported.push(if value.is_empty() { "" } else { key }),
        }
    }
    reading.has_unread |= !unsupported.is_empty();
    report_unsupported(file, &unsupported, reading);
}

/// Quoted text has no escapes, and runs to the last quote on its line.
fn unquote(value: &str) -> Option<&str> {
    Some(value.strip_prefix('"')?.rsplit_once('"')?.0)
}

/// Imager 2 puts `hex:` before the digits, where wpa_supplicant has nothing.
fn hex_name(value: &str) -> Option<String> {
    name_from_hex(value.trim_start_matches("hex:"))
}
