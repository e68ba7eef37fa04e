//! cloud-init's `user-data` and `network-config`, which Imager writes for an image that it does not know.

use mindcade_core::text::{Text, text};

use super::entry::{ImagerValue, report_unparsed, report_unsupported};
use super::{BY_KEY_ONLY, NAME_IS_NOT_TEXT, NO_CONNECT, reject_kind_of_network, reject_network, set, yaml};
use crate::set_up::reading::ParsedSettings;
use crate::set_up::values::Setting;

pub const USER_DATA: &str = "user-data";
pub const NETWORK_CONFIG: &str = "network-config";

const OTHER_NETWORKS: Text = text("imager-one-network");
const ONE_USER: Text = text("imager-one-user");

/// The keys of `user-data` that Imager adds unasked.
const UNASKED_KEYS: [&str; 5] = ["manage_etc_hosts", "manage_resolv_conf", "apt", "keyboard", "enable_ssh"];
/// The keys that describe a login, of which the console has none.
const LOGIN_KEYS: [&str; 5] = ["groups", "shell", "lock_passwd", "passwd", "sudo"];
/// A part of each command that Imager adds unasked.
const UNASKED_COMMANDS: [&str; 7] = [
    "localectl set-x11-keymap",
    "setupcon",
    "piwiz.desktop",
    "rfkill",
    "systemctl enable --now ssh",
    "/etc/sudoers.d/010_",
    "/etc/default/crda",
];
/// The keys of an interface that ask for what the console does anyway.
const DHCP_KEYS: [&str; 3] = ["dhcp4", "dhcp6", "optional"];

pub fn read_user_data(text: &str, reading: &mut ParsedSettings) {
    let Some(entries) = parse(text, text, reading) else { return };
    let first_user = entries.iter().find(|entry| entry.keys() == ["users", "name"]).map(|entry| entry.item);
    let mut unsupported = Vec::new();
    for entry in &entries {
        let value = entry.value.as_str();
        if let [.., "passwd" | "hashed_passwd" | "plain_text_passwd" | "password"] | ["chpasswd", "list"] =
            entry.keys()[..]
        {
            entry.discard_password(reading);
        }
        match entry.keys()[..] {
            ["hostname"] => set(reading, Setting::Hostname, value),
            ["timezone"] => set(reading, Setting::TimeZone, value),
            ["users"] if value == "default" => {}
            // Every key is root's, so the keys of a second user are not taken.
            ["users", _, ..] if Some(entry.item) != first_user => reading.mistakes.push(ONE_USER),
            ["user"] | ["user" | "users", "name"] => set(reading, Setting::User, value),
            ["ssh_authorized_keys", ref rest @ ..]
            | ["user" | "users", "ssh_authorized_keys" | "ssh-authorized-keys", ref rest @ ..] => {
                // Imager 1 does not quote a key, so one with a colon in its comment becomes a map.
                set(reading, Setting::SshKey, rest.first().copied().unwrap_or(value));
            }
            ["user" | "users", key, ..] if LOGIN_KEYS.contains(&key) => {}
            ["ssh_pwauth"] if entry.is_true() => reading.mistakes.push(BY_KEY_ONLY),
            ["packages"] if value == "avahi-daemon" => {}
            ["runcmd", ..] => {}
            [key, ..] if UNASKED_KEYS.contains(&key) => {}
            _ if entry.is_off_or_empty() => {}
            ["user" | "users", key, ..] | [key, ..] => unsupported.push(key),
            [] => unsupported.push(""),
        }
    }
    if !read_commands(&entries, reading) {
        unsupported.push("runcmd");
    }
    report_unsupported(&unsupported, reading);
}

/// Returns whether every command of `runcmd` is accounted for. None is ever run.
fn read_commands(entries: &[ImagerValue], reading: &mut ParsedSettings) -> bool {
    let words: Vec<_> = entries.iter().filter(|entry| entry.keys().first() == Some(&"runcmd")).collect();
    let mut others = Vec::new();
    for command in words.chunk_by(|one, next| one.item == next.item) {
        let command = command.iter().map(|word| word.value.as_str()).collect::<Vec<_>>().join(" ");
        // Imager 1.7 gives the country only in a sed command.
        if let Some((_, rest)) = command.split_once("/REGDOMAIN=") {
            set(reading, Setting::WifiCountry, rest.split('/').next().unwrap_or_default());
        }
        if !command.is_empty() && !UNASKED_COMMANDS.iter().any(|part| command.contains(part)) {
            others.push(command);
        }
    }
    if others.iter().any(|command| command.contains("rpi-connect")) {
        reading.mistakes.push(NO_CONNECT);
        return true;
    }
    others.is_empty()
}

pub fn read_network_config(text: &str, reading: &mut ParsedSettings) {
    let Some(entries) = parse(&escape_imager_1_name(text), text, reading) else { return };
    let mut first_network = None;
    let mut unsupported = Vec::new();
    for entry in &entries {
        let keys = entry.keys();
        match *keys.strip_prefix(&["network"]).unwrap_or(&keys) {
            ["version" | "renderer"] | ["wifis" | "ethernets", "renderer"] => {}
            ["wifis" | "ethernets", _, key] if DHCP_KEYS.contains(&key) => {}
            ["wifis", _, "regulatory-domain"] => set(reading, Setting::WifiCountry, &entry.value),
            ["wifis", _, "access-points", name, ref rest @ ..] => {
                if first_network.is_none() {
                    first_network = Some(name);
                    set_name(name, text, reading);
                }
                if first_network == Some(name) {
                    read_access_point(rest, entry, &mut unsupported, reading);
                } else {
                    reading.report(OTHER_NETWORKS);
                }
            }
            _ if entry.is_off_or_empty() => {}
            ["wifis" | "ethernets", _, key, ..] | [key, ..] => unsupported.push(key),
            [] => unsupported.push(""),
        }
    }
    report_unsupported(&unsupported, reading);
}

fn read_access_point<'a>(
    keys: &[&'a str],
    entry: &ImagerValue,
    unsupported: &mut Vec<&'a str>,
    reading: &mut ParsedSettings,
) {
    match *keys {
        ["password"] | ["auth", "password"] => entry.set_as_password(reading),
        ["auth", "key-management"] if ["none", "psk"].contains(&entry.value.as_str()) => {}
        // The console always looks for a hidden network.
        ["hidden"] => {}
        _ if entry.is_off_or_empty() => {}
        ["auth", ..] => reject_kind_of_network(reading),
        ["mode"] if entry.value == "infrastructure" => {}
        [key @ ("band" | "bssid" | "channel")] => unsupported.push(key),
        // This may be the password, mistyped.
        [key, ..] => {
            reading.reject_network();
            unsupported.push(key);
        }
        [] => reject_kind_of_network(reading),
    }
}

/// Imager 2 writes each byte of a name that is not ASCII as `\xHH`, which to YAML is a whole character.
fn set_name(name: &str, text: &str, reading: &mut ParsedSettings) {
    let bytes: Option<Vec<u8>> = name.chars().map(|letter| u8::try_from(letter).ok()).collect();
    let is_escaped = text.contains("\\x") && !text.contains(name);
    let bytes = if is_escaped { bytes } else { None };
    match bytes.map(String::from_utf8) {
        Some(Ok(name)) => set(reading, Setting::WifiName, &name),
        Some(Err(_)) => reject_network(reading, NAME_IS_NOT_TEXT),
        None => set(reading, Setting::WifiName, name),
    }
}

/// Imager 1 puts the name between quotes as it is, so a quote or a backslash in it breaks the YAML.
fn escape_imager_1_name(text: &str) -> String {
    if !text.contains("wifis:\n  renderer: networkd\n  wlan0:\n") {
        return text.into();
    }
    let escape = |line: &str| match line.strip_prefix("      \"").and_then(|rest| rest.strip_suffix("\":")) {
        Some(name) => format!("      '{}':", name.replace('\'', "''")),
        None => line.into(),
    };
    text.split('\n').map(escape).collect::<Vec<_>>().join("\n")
}

fn parse(text: &str, original: &str, reading: &mut ParsedSettings) -> Option<Vec<ImagerValue>> {
    match yaml::flatten(text, original) {
        Ok(entries) => Some(entries),
        Err(error) => {
            report_unparsed(error.line, error.cause, reading);
            None
        }
    }
}
