//! The settings that set-up can give, and how those from one source lie over another's.

use mindcade_core::text::{Text, text};
use serde::{Deserialize, Serialize};

use super::values::is_raw_key;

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

    pub fn supplicant_config(&self) -> Option<String> {
        // In hex, a name needs no escaping. A quoted password runs to the last quote on its line.
        let name: String = self.name.as_ref()?.bytes().map(|byte| format!("{byte:02x}")).collect();
        let lock = match &self.password {
            Some(key) if is_raw_key(key) => format!("psk={key}"),
            Some(password) => format!("psk=\"{password}\""),
            None => "key_mgmt=NONE".into(),
        };
        let country = self.country.as_ref().map(|code| format!("country={code}\n")).unwrap_or_default();
        // With scan_ssid, a hidden network is found too.
        Some(format!("{country}network={{\nssid={name}\nscan_ssid=1\n{lock}\n}}"))
    }
}
