//! The settings that set-up can give, each checked as it is set.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

pub struct ProvisioningConfig<'a> {
    zones: &'a Path,
    pub hostname: Option<String>,
    pub time_zone: Option<String>,
    /// Another name for root.
    pub user: Option<String>,
    pub keys: Vec<String>,
    pub wifi: Wifi,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Wifi {
    pub name: Option<String>,
    pub password: Option<String>,
    country: Option<String>,
}

impl<'a> ProvisioningConfig<'a> {
    pub fn new(zones: &'a Path) -> Self {
        Self { zones, hostname: None, time_zone: None, user: None, keys: Vec::new(), wifi: Wifi::default() }
    }

    /// An error is the remedy.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        let is_word = |text: &str, more: &str| {
            text.chars().all(|letter| letter.is_ascii_alphanumeric() || more.contains(letter))
        };
        let (slot, tidy, remedy) = match key {
            "ssh_key" if value.is_empty() => return Ok(()),
            "ssh_key" => {
                return public_key(value)
                    .map(|key| self.keys.push(key))
                    .ok_or("paste the whole line of a .pub file");
            }
            "hostname" => {
                let name = value.to_lowercase().trim_end_matches(".local").to_owned();
                let fits =
                    (1..64).contains(&name.len()) && is_word(&name, "-") && name.trim_matches('-') == name;
                (
                    &mut self.hostname,
                    fits.then_some(name),
                    "use only letters, digits and hyphens in the hostname",
                )
            }
            "user" => {
                let fits = value.len() <= 32 && is_word(value, "-_") && !value.starts_with('-');
                (&mut self.user, fits.then(|| value.into()), "use only letters and digits in the user name")
            }
            "time_zone" | "timezone" => {
                let zone = find_zone(self.zones, &value.replace(' ', "_"));
                (&mut self.time_zone, zone, "give a time zone such as Europe/London")
            }
            "wifi_name" => (
                &mut self.wifi.name,
                (value.len() <= 32).then(|| value.into()),
                "a Wi-Fi name has at most 32 letters",
            ),
            "wifi_password" => {
                let fits =
                    (8..64).contains(&value.len()) && !value.contains(char::is_control) || is_raw_key(value);
                (&mut self.wifi.password, fits.then(|| value.into()), "a Wi-Fi password has 8 to 63 letters")
            }
            "wifi_country" => {
                let code = value.to_uppercase().replace("UK", "GB");
                let fits = code.len() == 2 && code.bytes().all(|letter| letter.is_ascii_uppercase());
                (&mut self.wifi.country, fits.then_some(code), "give the country as two letters, such as GB")
            }
            _ => return Err("there is no such setting; check its spelling"),
        };
        if !value.is_empty() {
            *slot = Some(tidy.ok_or(remedy)?);
        }
        Ok(())
    }
}

impl Wifi {
    /// The password was wiped from the file, so for the same network the kept one stands.
    pub fn over(self, kept: Self) -> Self {
        let country = self.country.or(kept.country);
        match self.name {
            Some(name) if self.password.is_some() || kept.name.as_ref() != Some(&name) => {
                Self { name: Some(name), password: self.password, country }
            }
            _ => Self { country, ..kept },
        }
    }

    pub fn supplicant_config(&self) -> Option<String> {
        // In hex, a name needs no escaping. A quoted password runs to the last quote on its line.
        let name: String = self.name.as_ref()?.bytes().map(|byte| format!("{byte:02x}")).collect();
        let lock = match &self.password {
            Some(key) if is_raw_key(key) => format!("psk={key}"),
            Some(password) => format!("psk=\"{password}\""),
            None => "key_mgmt=NONE".into(),
        };
        let country = self.country.as_ref().map(|code| format!("country={code}\n")).unwrap_or_default();
        Some(format!("{country}network={{\nssid={name}\nscan_ssid=1\n{lock}\n}}"))
    }
}

fn is_raw_key(password: &str) -> bool {
    password.len() == 64 && password.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// A key's bytes are a run of counted fields, the first being its type, so one cut short is noticed.
fn public_key(line: &str) -> Option<String> {
    let mut words = line.split_whitespace();
    let (kind, encoded) = (words.next()?, words.next()?);
    let (bytes, mut fields) = (BASE64_STANDARD.decode(encoded).ok()?, Vec::new());
    let mut rest = &bytes[..];
    while !rest.is_empty() {
        let (length, after) = rest.split_first_chunk()?;
        let (field, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        fields.push(field);
        rest = after;
    }
    (fields.len() > 1 && fields[0] == kind.as_bytes()).then(|| format!("{kind} {encoded}"))
}

/// In its true case. Only names that are listed are followed, so `..` leads nowhere.
fn find_zone(zones: &Path, typed: &str) -> Option<String> {
    let step = |folder: std::path::PathBuf, part: &str| {
        folder
            .read_dir()
            .ok()?
            .flatten()
            .find(|entry| entry.file_name().eq_ignore_ascii_case(part))
            .map(|entry| entry.path())
    };
    let file = typed.split('/').try_fold(zones.to_owned(), step)?;
    std::fs::read(&file).ok()?.starts_with(b"TZif").then_some(file.strip_prefix(zones).ok()?.to_str()?.into())
}
