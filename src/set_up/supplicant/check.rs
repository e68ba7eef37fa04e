//! Asks wpa_supplicant what it makes of a config, before that replaces one that works.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use rustix::fs::{MemfdFlags, memfd_create};

use crate::set_up::card::Complaint;

pub const PROGRAM: &str = "wpa_supplicant";

/// What wpa_supplicant says last of a config that it will not use.
const REFUSAL: &str = "Failed to read or parse configuration";
/// As many letters as fit the screen beside the rest of the message.
const MAX_LETTERS: usize = 48;

/// A machine on which the program cannot be run has no complaints, and no Wi-Fi to lose.
pub fn ask(program: &Path, config: &str) -> Vec<Complaint> {
    run(program, config).map(|output| complaints(&output)).unwrap_or_default()
}

/// wpa_supplicant has no option that only checks. It reads its config before it looks for its driver, so
/// with a driver that does not exist it stops there, and touches no interface.
fn run(program: &Path, config: &str) -> io::Result<String> {
    // The config has passwords, so it stays in memory. `/dev/stdin` does not exist this early in a boot.
    let mut file = File::from(memfd_create("config", MemfdFlags::CLOEXEC)?);
    file.write_all(config.as_bytes())?;
    let arguments = ["-c", "/proc/self/fd/0", "-i", "none", "-D", "no-such-driver"];
    let output = Command::new(program).args(arguments).stdin(file).output()?;
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// The first complaint about each line.
fn complaints(output: &str) -> Vec<Complaint> {
    if !output.contains(REFUSAL) {
        return Vec::new();
    }
    let mut found: Vec<_> = output.lines().filter_map(complaint).collect();
    found.dedup_by_key(|complaint| complaint.line);
    // This follows any other complaint about a block.
    let is_summary = |complaint: &Complaint| complaint.words == "failed to parse network block";
    if !found.iter().all(is_summary) {
        found.retain(|complaint| !is_summary(complaint));
    }
    if found.is_empty() {
        found.push(Complaint { line: 1, words: REFUSAL.into() });
    }
    found
}

fn complaint(line: &str) -> Option<Complaint> {
    let (number, said) = line.strip_prefix("Line ")?.split_once(": ")?;
    // Whatever wpa_supplicant repeats from a config is in quotes, and may be a password.
    let unquoted = said.split(['\'', '"']).next()?.trim_end_matches([' ', '.', ':']);
    Some(Complaint { line: number.parse().ok()?, words: unquoted.chars().take(MAX_LETTERS).collect() })
}
