//! What has been read from one file, whatever its form.

use std::ops::Range;
use std::path::Path;

use mindcade_core::text::{Text, literal, text};

use super::config::ProvisioningConfig;
use super::values::Setting;

pub const ONE_NETWORK: Text = text("set-up-one-network");

pub struct ParsedSettings<'a> {
    zones: &'a Path,
    pub config: ProvisioningConfig,
    pub ssh_keys: Vec<String>,
    /// The mistakes found so far. A mistake never quotes a value, which may be the password.
    pub mistakes: Vec<Text>,
    /// Whether the file holds something that was not understood, and so must not be removed.
    pub has_unread: bool,
    /// Whether the file's network had a password, which an earlier boot has wiped.
    pub was_wiped: bool,
    is_network_rejected: bool,
    /// Where the text holds the Wi-Fi password, and what to put there.
    secrets: Vec<(Range<usize>, &'static str)>,
}

impl<'a> ParsedSettings<'a> {
    pub fn new(zones: &'a Path) -> Self {
        Self {
            zones,
            config: ProvisioningConfig::default(),
            ssh_keys: Vec::new(),
            mistakes: Vec::new(),
            has_unread: false,
            was_wiped: false,
            is_network_rejected: false,
            secrets: Vec::new(),
        }
    }

    /// Takes one setting, unless its value is empty. The error tells the user how to mend it.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), Text> {
        if value.is_empty() {
            return Ok(());
        }
        let is_of_network = matches!(setting, Setting::WifiName | Setting::WifiPassword);
        let Some(value) = setting.tidy(value, self.zones) else {
            self.is_network_rejected |= is_of_network;
            return Err(setting.remedy());
        };
        let slot = match setting {
            Setting::SshKey => {
                self.ssh_keys.push(value);
                return Ok(());
            }
            Setting::Hostname => &mut self.config.hostname,
            Setting::TimeZone => &mut self.config.time_zone,
            Setting::Language => &mut self.config.language,
            Setting::Hotspot => &mut self.config.hotspot,
            Setting::User => &mut self.config.user,
            Setting::WifiName => &mut self.config.wifi.name,
            Setting::WifiPassword => &mut self.config.wifi.password,
            Setting::WifiCountry => &mut self.config.wifi.country,
        };
        let earlier = slot.replace(value.clone());
        if earlier.is_none_or(|earlier| earlier == value) {
            Ok(())
        } else if is_of_network {
            self.is_network_rejected = true;
            Err(ONE_NETWORK)
        } else {
            Err(text("set-up-twice"))
        }
    }

    /// Drops a network whose mistake has been reported.
    pub fn reject_network(&mut self) {
        self.is_network_rejected = true;
    }

    pub fn mark_secret(&mut self, place: Range<usize>, replacement: &'static str) {
        self.secrets.push((place, replacement));
    }

    /// A network is taken whole or not at all. Its name alone would replace one that works with an
    /// open one, and the console would then report the same mistake again as "No Wi-Fi".
    pub fn finish(&mut self, file: &str) {
        let wifi = &mut self.config.wifi;
        if !self.is_network_rejected && wifi.name.is_none() && wifi.password.is_some() {
            self.mistakes.push(text("set-up-no-wifi-name").with("file", literal(file)));
            self.is_network_rejected = true;
        }
        if self.is_network_rejected {
            wifi.name = None;
            wifi.password = None;
        }
        if wifi.password.is_none() {
            self.secrets.clear();
        }
    }

    /// The text without the password that was read from it, if there was one.
    pub fn wiped(&self, text: &str) -> Option<String> {
        if self.secrets.is_empty() {
            return None;
        }
        let mut secrets = self.secrets.clone();
        secrets.sort_by_key(|(place, _)| place.start);
        secrets.dedup();
        let mut wiped = String::new();
        let mut copied_to = 0;
        for (place, replacement) in secrets {
            wiped += text.get(copied_to..place.start).unwrap_or_default();
            wiped += replacement;
            copied_to = copied_to.max(place.end);
        }
        Some(wiped + text.get(copied_to..).unwrap_or_default())
    }
}

/// Each line without its line feed, and where it is in the text.
pub fn lines_with_places(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut start = 0;
    text.split('\n').map(move |line| {
        let place = start..start + line.len();
        start = place.end + 1;
        (line, place)
    })
}
