//! One `network` block, and what is added to it so that it does what its writer meant.

use mindcade_core::text::{Text, text};

use super::Mistake;
use super::lines::Line;
use crate::set_up::values::from_hex;

pub const NO_SECRET: Text = text("set-up-no-secret");

pub struct Network {
    pub first_line: usize,
    pub lines: Vec<Line>,
}

impl Network {
    pub fn new(first_line: usize) -> Self {
        Self { first_line, lines: Vec::new() }
    }

    /// The last line with this key, which is the one that wpa_supplicant goes by.
    pub fn get(&self, key: &str) -> Option<&Line> {
        self.lines.iter().rfind(|line| line.key == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn set(&mut self, key: &str, value: String) {
        let number = self.get(key).map_or(self.first_line, |line| line.number);
        self.lines.retain(|line| line.key != key);
        self.lines.push(Line { number, key: key.into(), value, place: 0..0, is_comment: false });
    }

    pub fn set_default(&mut self, key: &str, value: &str) {
        if !self.has(key) {
            self.set(key, value.into());
        }
    }

    pub fn name(&self) -> Vec<u8> {
        let Some(line) = self.get("ssid") else { return Vec::new() };
        from_hex(&line.value).unwrap_or_else(|| line.unquoted().into())
    }

    /// A mistake in the line with this key, or in the block if it has no such line.
    pub fn mistake(&self, key: &str, cause: Text) -> Mistake {
        Mistake { line: self.get(key).map_or(self.first_line, |line| line.number), cause }
    }

    /// Puts back the passwords that an earlier boot wiped from the file.
    pub fn restore_secrets(&mut self, earlier: Option<&Self>) -> Result<(), Mistake> {
        for line in self.lines.iter_mut().filter(|line| line.is_wiped()) {
            match earlier.and_then(|earlier| earlier.get(&line.key)) {
                Some(stored) => line.value = stored.value.clone(),
                None => return Err(Mistake { line: line.number, cause: text("set-up-type-again") }),
            }
        }
        Ok(())
    }

    /// wpa_supplicant passes over a block without a word if its `key_mgmt` allows a password that it has not
    /// got. That is so even of the default, in a block that has only a login.
    pub fn complete_key_management(&mut self, has_login: bool) -> Result<(), Mistake> {
        let kinds = [("WPA-PSK", self.has("psk")), ("SAE", self.has("sae_password")), ("WPA-EAP", has_login)];
        let kinds: Vec<_> =
            kinds.into_iter().filter(|(_, is_given)| *is_given).map(|(kind, _)| kind).collect();
        self.set_default("key_mgmt", &if kinds.is_empty() { "NONE".into() } else { kinds.join(" ") });
        let uses = |kind| self.get("key_mgmt").is_some_and(|line| line.value.contains(kind));
        let has_wpa3_password = uses("SAE") && self.has("sae_password");
        if (uses("PSK") || uses("SAE")) && !self.has("psk") && !has_wpa3_password {
            return Err(self.mistake("key_mgmt", NO_SECRET));
        }
        if self.has("psk") && self.get("key_mgmt").is_some_and(|line| line.value == "NONE") {
            return Err(self.mistake("key_mgmt", text("set-up-open-with-psk")));
        }
        // WPA3 needs protected management frames, which wpa_supplicant does not offer unasked.
        if uses("SAE") || uses("OWE") {
            self.set_default("ieee80211w", "1");
        }
        Ok(())
    }
}
