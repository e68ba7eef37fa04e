//! Which files of the boot partition are set-up's, whatever a computer has done to their names.

use mindcade_core::text::{literal, text};

use super::reading::ParsedSettings;
use super::{imager, login_files, own_file, supplicant};

/// Only the firmware reads this file, and only under this name.
const FIRMWARE_SETTINGS: &str = "my-config.txt";
/// What editors add to a name, or put in place of its ending. Windows and macOS then hide it.
const EDITORS_ENDINGS: [&str; 7] = ["txt", "text", "rtf", "doc", "docx", "odt", ""];

pub struct Form {
    pub file: &'static str,
    pub read: fn(&str, &mut ParsedSettings),
}

/// The files that are read. Where two of them give the same setting, the earlier is used.
pub static FORMS: [Form; 11] = [
    Form { file: own_file::NAME, read: own_file::read },
    Form { file: imager::SCRIPT, read: imager::script::read },
    Form { file: imager::cloud_init::USER_DATA, read: imager::cloud_init::read_user_data },
    Form { file: imager::cloud_init::NETWORK_CONFIG, read: imager::cloud_init::read_network_config },
    Form { file: "rpi-preseed.toml", read: imager::toml_file::read },
    Form { file: "custom.toml", read: imager::toml_file::read },
    Form { file: supplicant::NAME, read: supplicant::read },
    Form { file: login_files::USER, read: login_files::read_user },
    Form { file: login_files::SSH, read: login_files::read_ssh },
    Form { file: "cmdline.txt", read: imager::read_command_line },
    Form { file: FIRMWARE_SETTINGS, read: ask_to_rename },
];

impl Form {
    pub fn is_called(&self, name: &str) -> bool {
        if self.file == FIRMWARE_SETTINGS && name.eq_ignore_ascii_case(FIRMWARE_SETTINGS) {
            return false;
        }
        let plain = |name: &str| name.trim().to_lowercase().replace('-', "_");
        let (own, name) = (plain(self.file), plain(name));
        let (own_stem, own_ending) = own.split_once('.').unwrap_or((&own, ""));
        let (stem, endings) = name.split_once('.').unwrap_or((&name, ""));
        // A browser numbers a file that it has downloaded before, as in `mindcade (1).txt`.
        let stem =
            stem.split_once(" (").filter(|(_, number)| number.ends_with(')')).map_or(stem, |(stem, _)| stem);
        // `custom.txt` could be anybody's.
        let is_distinct = stem != "custom" || endings.starts_with(own_ending);
        stem == own_stem
            && is_distinct
            && endings.split('.').all(|ending| ending == own_ending || EDITORS_ENDINGS.contains(&ending))
    }
}

fn ask_to_rename(_: &str, reading: &mut ParsedSettings) {
    reading.report(text("set-up-rename").with("name", literal(FIRMWARE_SETTINGS)));
}
