//! `rpi-preseed.toml`, which Imager 2 writes for some systems, and the older `custom.toml`.

use mindcade_core::text::text;
use toml::Spanned;
use toml::de::DeValue;

use super::entry::{ImagerValue, report_unparsed, report_unsupported};
use super::{BY_KEY_ONLY, NAME_IS_NOT_TEXT, NO_CONNECT, name_from_hex, reject_network, set};
use crate::set_up::reading::ParsedSettings;
use crate::set_up::values::Setting;

pub fn read(content: &str, reading: &mut ParsedSettings) {
    let entries = match toml::de::DeTable::parse(content) {
        Ok(table) => flatten(table.get_ref(), content),
        Err(error) => {
            let before = error.span().and_then(|span| content.get(..span.start)).unwrap_or_default();
            report_unparsed(1 + before.matches('\n').count(), text("imager-bad-toml"), reading);
            return;
        }
    };
    let mut unsupported = Vec::new();
    for entry in &entries {
        let value = entry.value.as_str();
        match entry.keys()[..] {
            ["system", "hostname"] => set(reading, Setting::Hostname, value),
            ["user", "name"] => set(reading, Setting::User, value),
            ["ssh", "authorized_keys"] => set(reading, Setting::SshKey, value),
            ["ssh", "password_authentication"] if entry.is_true() => reading.mistakes.push(BY_KEY_ONLY),
            ["wlan", "ssid"] => set(reading, Setting::WifiName, value),
            ["wlan", "ssid_hex"] => match name_from_hex(value) {
                Some(name) => set(reading, Setting::WifiName, &name),
                None => reject_network(reading, NAME_IS_NOT_TEXT),
            },
            ["wlan", "password"] => entry.set_as_password(reading),
            ["wlan", "country"] => set(reading, Setting::WifiCountry, value),
            ["locale", "timezone"] => set(reading, Setting::TimeZone, value),
            ["user", "password"] => entry.discard_password(reading),
            ["config_version"]
            | ["user", "password_encrypted" | "groups" | "passwordless_sudo"]
            | ["ssh", "enabled"]
            | ["wlan", "password_encrypted" | "hidden"]
            | ["locale", "keymap"] => {}
            _ if entry.is_off_or_empty() => {}
            ["connect", ..] => reading.mistakes.push(NO_CONNECT),
            [.., key] => unsupported.push(key),
            [] => {}
        }
    }
    report_unsupported(&unsupported, reading);
}

/// These files have one level of sections. Anything deeper becomes an entry that holds its source text.
fn flatten(table: &toml::de::DeTable, content: &str) -> Vec<ImagerValue> {
    let mut entries = Vec::new();
    let mut push = |path: &[&str], value: &Spanned<DeValue>| {
        let items = match value.get_ref() {
            DeValue::Array(items) => items.iter().collect(),
            _ => vec![value],
        };
        for (item, value) in items.into_iter().enumerate() {
            let source = content.get(value.span()).unwrap_or_default();
            entries.push(ImagerValue {
                path: path.iter().map(|key| key.to_string()).collect(),
                item,
                value: value.get_ref().as_str().unwrap_or(source).into(),
                place: value.span(),
            });
        }
    };
    for (section, value) in table {
        if let DeValue::Table(inner) = value.get_ref() {
            for (key, value) in inner {
                push(&[section.get_ref(), key.get_ref()], value);
            }
        } else {
            push(&[section.get_ref()], value);
        }
    }
    entries
}
