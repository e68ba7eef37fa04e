//! `mindcade.txt`, which people edit by hand: a name, `=` and a value on each line.

use mindcade_core::text::{literal, text};

use super::reading::{ONE_NETWORK, ParsedSettings, lines_with_places};
use super::values::Setting;

pub const NAME: &str = "mindcade.txt";

pub fn read(content: &str, reading: &mut ParsedSettings) {
    let mut may_have_unread_wifi = false;
    let mut has_two_networks = false;
    for (number, line) in (1..).zip(content.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let outcome = match split(line) {
            Some((key, value)) => match setting(&key) {
                Some(setting) => reading.set(setting, value),
                None => {
                    may_have_unread_wifi |= ["wi", "pas", "psk"].iter().any(|part| key.contains(part));
                    Err(text("set-up-unknown"))
                }
            },
            None => {
                may_have_unread_wifi = true;
                Err(text("set-up-form"))
            }
        };
        let Err(remedy) = outcome else { continue };
        // A second network's name and its password are one mistake.
        if remedy != ONE_NETWORK || !has_two_networks {
            reading.mistakes.push(
                text("set-up-line")
                    .with("file", literal(NAME))
                    .with("line", literal(number))
                    .with("cause", remedy.clone()),
            );
        }
        has_two_networks |= remedy == ONE_NETWORK;
    }
    let wifi = &reading.config.wifi;
    // The half of the network that is missing is probably on the line that has just been reported.
    if may_have_unread_wifi && (wifi.password.is_none() || wifi.name.is_none()) {
        reading.reject_network();
    }
    mark_password(content, reading);
}

/// Marks each line that has the password, even if it has been made a comment.
fn mark_password(text: &str, reading: &mut ParsedSettings) {
    let Some(password) = reading.config.wifi.password.clone() else { return };
    for (line, place) in lines_with_places(text) {
        let Some((key, value)) = split(line.trim_start_matches(['#', ' ', '\t'])) else { continue };
        if setting(&key) == Some(Setting::WifiPassword) && value == password {
            let value_start = line.find(['=', ':']).map_or(0, |separator| separator + 1);
            reading.mark_secret(place.start + value_start..place.end, "");
        }
    }
}

fn setting(key: &str) -> Option<Setting> {
    Some(match key {
        "hostname" => Setting::Hostname,
        "time_zone" | "timezone" => Setting::TimeZone,
        "language" => Setting::Language,
        "hotspot" => Setting::Hotspot,
        "user" => Setting::User,
        "ssh_key" => Setting::SshKey,
        "wifi_name" => Setting::WifiName,
        "wifi_password" => Setting::WifiPassword,
        "wifi_country" => Setting::WifiCountry,
        _ => return None,
    })
}

/// The key in its plain form, and the value without any quotes round it.
fn split(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(['=', ':'])?;
    let value = value.trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let unquoted = quotes.into_iter().find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    Some((key.trim().to_lowercase().replace([' ', '-'], "_"), unquoted.unwrap_or(value)))
}
