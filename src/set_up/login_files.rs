//! `ssh` and `userconf`, which guides for Raspberry Pi OS have people make so as to log in with a password.
//! The console takes only keys.

use mindcade_core::text::text;

use super::reading::ParsedSettings;
use super::values::Setting;

pub const SSH: &str = "ssh";
pub const USER: &str = "userconf";

/// The file is meant to be empty, but it is a natural place to put a key.
pub fn read_ssh(content: &str, reading: &mut ParsedSettings) {
    reading.asks_for_ssh = true;
    for line in content.lines().map(str::trim).filter(|line| !line.starts_with('#')) {
        // Anything else may be a password, or a private key.
        reading.is_spent |= reading.set(Setting::SshKey, line).is_err();
    }
    if reading.is_spent {
        reading.asks_for_ssh = false;
        reading.report(text("set-up-no-passwords"));
    }
}

/// The file has a name, a colon and a password's hash.
pub fn read_user(content: &str, reading: &mut ParsedSettings) {
    reading.is_spent = true;
    reading.report(text("set-up-no-passwords"));
    let mut lines = (1..).zip(content.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
    let Some((number, (name, _))) = lines.find_map(|(number, line)| Some((number, line.split_once(':')?)))
    else {
        return;
    };
    // Windows' `echo` keeps the quotes that a guide puts round the line.
    if let Err(remedy) = reading.set(Setting::User, name.trim_matches([' ', '"', '\''])) {
        reading.report_line(number, remedy);
    }
}
