//! `wpa_supplicant.conf`, which is handed to wpa_supplicant. Imager's script can hold one too.
//!
//! What a setting means, and whether its value is right, is for wpa_supplicant to say. This module does only
//! what that program cannot: it undoes an editor's changes, moves passwords and certificates off the boot
//! partition, and refuses what would be unsafe. A file is taken whole or not at all.

mod attachments;
pub mod check;
mod enterprise;
mod lines;
mod network;

use mindcade_core::text::{Text, literal, text};

pub use self::attachments::{STORED_PREFIX, is_named, named_files};
use self::lines::Line;
use self::network::Network;
use super::card::Card;
use super::reading::{Attachment, Networks, ParsedSettings, WIPED_IN_QUOTES, password_places};
use super::values::Setting;

pub const NAME: &str = "wpa_supplicant.conf";

/// wpa_supplicant derives a key for each network as it starts, and the boot waits for that.
const MAX_NETWORKS: usize = 32;
/// wpa_supplicant cuts a line at 511 bytes, and carries on with what is left.
const MAX_LINE_BYTES: usize = 500;
/// The screen shows three lines, and the last says that the file still holds a password.
const MAX_MISTAKES: usize = 2;

/// Every guide has these, for tools and drivers that the console has not got. They would have
/// wpa_supplicant rewrite the stored file, stop for want of a group, or leave the scanning to the driver.
const DROPPED_KEYS: [&str; 5] =
    ["ctrl_interface", "ctrl_interface_group", "no_ctrl_interface", "update_config", "ap_scan"];
/// A key with one of these in it loads code, reads or writes some other file, or holds a login that
/// [`enterprise`] would not see.
const FORBIDDEN_PARTS: [&str; 10] =
    ["load_", "engine", "pkcs11", "pcsc", "driver_", "_backend", "_file", "_dir", "machine_", "blob-"];

const BRACES: Text = text("set-up-braces");
const FORBIDDEN: Text = text("set-up-forbidden");

/// A mistake never quotes its line, which may hold a password.
pub struct Mistake {
    line: usize,
    cause: Text,
}

pub fn read(content: &str, reading: &mut ParsedSettings) {
    read_part(content, 0..content.len(), reading);
}

/// Reads the config that is in this part of a file.
pub fn read_part(content: &str, part: std::ops::Range<usize>, reading: &mut ParsedSettings) {
    let all_lines = lines::split(content, part.clone());
    let mut outline = Outline::of(&all_lines);
    let stored = Outline::of_text(&reading.card.stored_networks);
    let mut attachments = Vec::new();
    let mut names = Vec::new();
    for network in &mut outline.networks {
        let name = network.name();
        // A name can have several blocks, each with a password of its own.
        let namesakes = stored.networks.iter().filter(|stored| stored.name() == name);
        let earlier = namesakes.take(1 + names.iter().filter(|other| **other == name).count()).last();
        names.push(name);
        outline.mistakes.extend(complete(network, earlier, reading.card, &mut attachments).err());
    }

    let handed = outline.numbered_lines();
    let config: String = handed.iter().map(|(_, line)| format!("{line}\n")).collect();
    // wpa_supplicant's word comes first, since a mistyped key explains why something else is missing.
    let mut mistakes = Vec::new();
    if !reading.card.stored_networks.contains(&config) {
        for complaint in (reading.card.check)(&config) {
            let line = handed.get(complaint.line.saturating_sub(1)).map_or(1, |(number, _)| *number);
            let cause = text("set-up-supplicant-says").with("detail", literal(complaint.words));
            if outline.mistakes.iter().all(|mistake| mistake.line != line) {
                mistakes.push(Mistake { line, cause });
            }
        }
    }
    mistakes.append(&mut outline.mistakes);
    if !mistakes.is_empty() {
        refuse(mistakes, &content[part], reading);
        return;
    }

    for line in &all_lines {
        if line.key == "country" && !line.is_comment {
            if let Err(remedy) = reading.set(Setting::WifiCountry, line.unquoted()) {
                reading.report_line(line.number, remedy);
            }
        } else if line.holds_secret() {
            reading.mark_secret(line.place.clone(), WIPED_IN_QUOTES);
        }
    }
    if outline.networks.is_empty() {
        reading.report(text("set-up-no-network"));
    } else {
        reading.networks.push(Networks { config, attachments });
    }
}

/// Whether a config has a network of this name.
pub fn has_network(config: &str, name: &str) -> bool {
    Outline::of_text(config).networks.iter().any(|network| network.name() == name.as_bytes())
}

/// Makes a block ready to store. `earlier` is the block that is stored for the same network.
fn complete(
    network: &mut Network,
    earlier: Option<&Network>,
    card: &Card,
    attachments: &mut Vec<Attachment>,
) -> Result<(), Mistake> {
    // A template that is not filled in has empty values.
    network.lines.retain(|line| !line.unquoted().is_empty());
    network.restore_secrets(earlier)?;
    if !network.has("ssid") {
        return Err(network.mistake("ssid", text("set-up-no-ssid")));
    }
    // With this, a hidden network is found too.
    network.set_default("scan_ssid", "1");
    let has_login = enterprise::is_implied(network);
    if has_login {
        enterprise::secure(network, card, attachments)?;
    }
    network.complete_key_management(has_login)
}

/// Leaves the file as it is, so that it can be mended without typing its passwords again.
fn refuse(mistakes: Vec<Mistake>, content: &str, reading: &mut ParsedSettings) {
    for Mistake { line, cause } in mistakes.into_iter().take(MAX_MISTAKES) {
        reading.report_line(line, cause);
    }
    if !password_places(content).is_empty() {
        reading.report(text("set-up-password-kept"));
    }
    reading.has_unread = true;
}

/// Which lines are in which network.
#[derive(Default)]
struct Outline {
    globals: Vec<Line>,
    networks: Vec<Network>,
    mistakes: Vec<Mistake>,
}

impl Outline {
    fn of_text(config: &str) -> Self {
        Self::of(&lines::split(config, 0..config.len()))
    }

    fn of(lines: &[Line]) -> Self {
        let mut outline = Self::default();
        let mut open: Option<Network> = None;
        for line in lines.iter().filter(|line| !line.is_comment) {
            if let Err(cause) = outline.add(line, &mut open) {
                // What follows a broken block would only give more mistakes for the same cause.
                outline.mistakes.push(Mistake { line: line.number, cause });
                return outline;
            }
        }
        if let Some(network) = open {
            outline.mistakes.push(Mistake { line: network.first_line, cause: BRACES });
        }
        outline
    }

    fn add(&mut self, line: &Line, open: &mut Option<Network>) -> Result<(), Text> {
        match (line.key.as_str(), line.value.as_str()) {
            ("network", "{") if open.is_none() => *open = Some(Network::new(line.number)),
            ("network", _) | ("", "{") => return Err(BRACES),
            ("", "}") if self.networks.len() == MAX_NETWORKS => {
                return Err(text("set-up-many-networks").with("most", literal(MAX_NETWORKS)));
            }
            ("", "}") => self.networks.push(open.take().ok_or(BRACES)?),
            ("", _) => return Err(text("set-up-form")),
            // The country is a setting of the console's, since the hotspot needs it too.
            (key, _) if key == "country" || DROPPED_KEYS.contains(&key) => {}
            _ if is_forbidden(line) => return Err(FORBIDDEN),
            _ if line.has_open_quote() => return Err(text("set-up-quote")),
            (key, value) if key.len() + value.len() >= MAX_LINE_BYTES => {
                return Err(text("set-up-long-line").with("most", literal(MAX_LINE_BYTES)));
            }
            _ => match open {
                Some(network) => network.lines.push(line.clone()),
                None if line.key == "ssid" || line.holds_secret() => return Err(BRACES),
                None => self.globals.push(line.clone()),
            },
        }
        Ok(())
    }

    /// The lines for wpa_supplicant, each with its number in the user's file.
    fn numbered_lines(&self) -> Vec<(usize, String)> {
        let numbered = |line: &Line| (line.number, format!("{}={}", line.key, line.value));
        let mut lines: Vec<_> = self.globals.iter().map(numbered).collect();
        for network in &self.networks {
            lines.push((network.first_line, "network={".into()));
            lines.extend(network.lines.iter().map(numbered));
            lines.push((network.first_line, "}".into()));
        }
        lines
    }
}

fn is_forbidden(line: &Line) -> bool {
    let value = line.unquoted();
    match line.key.as_str() {
        // Any other mode makes a network instead of joining one.
        "mode" => value != "0",
        // The other kind of scan keeps a file.
        "bgscan" => !value.is_empty() && !value.starts_with("simple"),
        // Another list could allow the ciphers in which a server shows no certificate.
        "openssl_ciphers" => !value.starts_with("DEFAULT"),
        "cred" => true,
        key => FORBIDDEN_PARTS.iter().any(|part| key.contains(part)),
    }
}
