//! The settings that set-up can give, and how those from one source lie over another's.

use std::num::NonZeroU32;

use mindcade_core::text::{Text, text};
use ring::pbkdf2;
use serde::{Deserialize, Serialize};

use super::values::{is_raw_key, to_hex};

/// The console's one network comes before those of `wpa_supplicant.conf`, where guides count up to 100.
const PRIORITY: u32 = 1000;
/// WPA derives its key from a password in this many rounds.
const KEY_ROUNDS: NonZeroU32 = NonZeroU32::new(4096).unwrap();

#[derive(Clone, Default)]
pub struct ProvisioningConfig {
    pub hostname: Option<String>,
    pub time_zone: Option<String>,
    pub language: Option<String>,
    pub hotspot: Option<String>,
    /// The user's name, which becomes another name for root.
    pub user: Option<String>,
    pub wifi: Wifi,
}

/// The Wi-Fi settings. They are stored as `wifi.json`, which the previous release also reads.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Wifi {
    pub name: Option<String>,
    pub password: Option<String>,
    pub country: Option<String>,
}

impl ProvisioningConfig {
    /// These settings, with `lower`'s for any that are left out.
    pub fn over(self, lower: Self) -> Self {
        Self {
            hostname: self.hostname.or(lower.hostname),
            time_zone: self.time_zone.or(lower.time_zone),
            language: self.language.or(lower.language),
            hotspot: self.hotspot.or(lower.hotspot),
            user: self.user.or(lower.user),
            wifi: self.wifi.over(lower.wifi),
        }
    }

    /// Names each of these settings that has another value in `applied`.
    pub fn overridden_in(&self, applied: &Self) -> Vec<Text> {
        let mut pairs = vec![
            ("imager-hostname", &self.hostname, &applied.hostname),
            ("imager-time-zone", &self.time_zone, &applied.time_zone),
            ("imager-language", &self.language, &applied.language),
            ("imager-hotspot", &self.hotspot, &applied.hotspot),
            ("imager-user", &self.user, &applied.user),
            ("imager-country", &self.wifi.country, &applied.wifi.country),
            ("imager-wifi", &self.wifi.name, &applied.wifi.name),
        ];
        if self.wifi.name == applied.wifi.name {
            pairs.push(("imager-wifi-password", &self.wifi.password, &applied.wifi.password));
        }
        pairs.retain(|(_, given, applied)| given.is_some() && given != applied);
        pairs.into_iter().map(|(id, ..)| text(id)).collect()
    }
}

impl Wifi {
    /// A password is wiped from its file, so for the same network `lower`'s password stands.
    fn over(self, lower: Self) -> Self {
        let country = self.country.or(lower.country);
        if self.name.is_some() && (self.password.is_some() || self.name != lower.name) {
            Self { country, ..self }
        } else {
            Self { country, ..lower }
        }
    }

    /// What wpa_supplicant runs on: this network, and the `others` that a `wpa_supplicant.conf` gave.
    pub fn supplicant_config(&self, others: &str) -> Option<String> {
        let own = if others.is_empty() {
            self.block("")?
        } else {
            self.block(&format!("priority={PRIORITY}\n")).unwrap_or_default()
        };
        let country = self.country.as_ref().map(|code| format!("country={code}\n")).unwrap_or_default();
        Some(format!("{country}{others}{own}").trim_end().into())
    }

    /// This network in wpa_supplicant's syntax, with `more` lines.
    pub fn block(&self, more: &str) -> Option<String> {
        let name = self.name.as_ref()?;
        let lock = match &self.password {
            Some(key) if is_raw_key(key) => format!("psk={key}"),
            // A password has no escapes, and a # after a quote would begin a comment.
            Some(password) if password.split_once('"').is_some_and(|(_, after)| after.contains('#')) => {
                let mut key = [0; 32];
                let (salt, secret) = (name.as_bytes(), password.as_bytes());
                pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA1, KEY_ROUNDS, salt, secret, &mut key);
                format!("psk={}", to_hex(&key))
            }
            Some(password) => format!("psk=\"{password}\""),
            None => "key_mgmt=NONE".into(),
        };
        // In hex, a name needs no escaping. With scan_ssid, a hidden network is found too.
        Some(format!("network={{\nssid={}\nscan_ssid=1\n{lock}\n{more}}}\n", to_hex(name.as_bytes())))
    }
}
