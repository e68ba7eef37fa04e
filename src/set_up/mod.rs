//! Set-up from the SD card's boot partition, at every boot: `mindcade.txt`, and whatever Raspberry Pi
//! Imager has left. What is right is applied, and what is wrong is reported.

mod config;
mod imager;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use self::config::{ProvisioningConfig, Wifi};
use crate::store::write_whole;
use crate::text_file::{self, TextFileError};

const MOST_BYTES: usize = 64 * 1024;

/// Returns the mistakes. `state` is a folder of one small file for each setting. Secrets are wiped
/// from `boot` only if that `is_durable`, and only once they are in it.
pub fn apply(boot: &Path, state: &Path, zones: &Path, is_durable: bool) -> io::Result<Vec<String>> {
    let mut mistakes = Vec::new();
    let mut read = |name: &str| match text_file::read(&boot.join(name), MOST_BYTES) {
        Ok(text) => Some(text),
        Err(TextFileError::Missing) => None,
        Err(error) => {
            mistakes.push(format!("{name}: {error}."));
            None
        }
    };
    let (script, own) = (read("firstrun.sh"), read("mindcade.txt"));
    if let Some(script) = script {
        let mut config = ProvisioningConfig::new(zones);
        mistakes.extend(imager::read(&script, &mut config));
        // A power cut can leave the script wiped but not yet removed, and that must not take its keys away.
        store(&config, state, (!config.keys.is_empty()).then_some("keys-from-imager"))?;
        if is_durable {
            overwrite(&boot.join("firstrun.sh"), "")?;
            fs::remove_file(boot.join("firstrun.sh"))?;
        }
    }
    if let Some(text) = own {
        let mut config = ProvisioningConfig::new(zones);
        mistakes.extend(read_own(&text, &mut config));
        store(&config, state, Some("keys-from-file"))?;
        if is_durable && config.wifi.password.is_some() && config.wifi.name.is_some() {
            let wiped = |line| {
                if split(line).is_some_and(|(key, _)| key == "wifi_password") {
                    "wifi_password ="
                } else {
                    line
                }
            };
            overwrite(
                &boot.join("mindcade.txt"),
                &(text.trim_end().lines().map(wiped).collect::<Vec<_>>().join("\r\n") + "\r\n"),
            )?;
        }
    }
    Ok(mistakes)
}

/// A mistake never quotes its line, which may hold the password.
fn read_own(text: &str, config: &mut ProvisioningConfig) -> Vec<String> {
    let lines =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.trim().starts_with('#'));
    let mut mistakes: Vec<_> = lines
        .filter_map(|(number, line)| {
            let outcome = split(line)
                .map_or(Err("write a name, = and a value, all on one line"), |(key, value)| {
                    config.set(&key, value)
                });
            Some(format!("mindcade.txt, line {number}: {}.", outcome.err()?))
        })
        .collect();
    if config.wifi.password.is_some() && config.wifi.name.is_none() {
        mistakes.push("mindcade.txt has a Wi-Fi password, but no wifi_name.".into());
    }
    mistakes
}

/// The key in its plain form, and the value without any quotes round it.
fn split(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(['=', ':'])?;
    let value = value.trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let unquoted = quotes.into_iter().find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    Some((key.trim().to_lowercase().replace([' ', '-'], "_"), unquoted.unwrap_or(value)))
}

/// What is left empty keeps its last value, except `keys_file`, so that a key can be taken away.
fn store(config: &ProvisioningConfig, state: &Path, keys_file: Option<&str>) -> io::Result<()> {
    let kept: Wifi = fs::read(state.join("wifi.json"))
        .ok()
        .and_then(|json| serde_json::from_slice(&json).ok())
        .unwrap_or_default();
    let wifi = config.wifi.clone().over(kept);
    let files = [
        ("hostname", config.hostname.clone()),
        ("time-zone", config.time_zone.clone()),
        ("user", config.user.clone()),
        ("wifi.json", serde_json::to_string(&wifi).ok()),
        ("wpa_supplicant.conf", wifi.supplicant_config()),
    ];
    let files = files.into_iter().chain(keys_file.map(|file| (file, Some(config.keys.join("\n")))));
    for (file, text) in files.filter_map(|(name, text)| Some((state.join(name), text? + "\n"))) {
        if fs::read_to_string(&file).ok().as_ref() != Some(&text) {
            write_whole(&file, text.as_bytes())?;
        }
    }
    Ok(())
}

/// In place and no shorter, since FAT would leave the old text in its freed clusters.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let padding = (file.metadata()?.len() as usize).saturating_sub(text.len());
    file.write_all((text.to_owned() + &" ".repeat(padding)).as_bytes())?;
    file.sync_all()
}
