//! Set-up on a card of the test's own. `samples` follows what each version of Imager writes with every
//! box ticked, less a script's first line.

mod imager;
mod later_boots;
mod names;
mod own_file;
mod supplicant;

use std::path::PathBuf;

use mindcade_core::font::Font;
use mindcade_core::mono::WIDTH;
use mindcade_core::text::Language;

use super::*;

const SSH: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f";
const PSK: &str = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";
const BLANK: &str = include_str!("../../../image/boot/mindcade.txt");
const NO_MISTAKES: [&str; 0] = [];

/// A sample for the network of this name, which each form quotes in its own way.
fn sample(file: &str, name: &str) -> String {
    let escaped = name.replace('\\', r"\\").replace('"', "\\\"");
    let octet = |byte: u8| if byte.is_ascii() { char::from(byte).into() } else { format!("\\x{byte:02x}") };
    fs::read_to_string(Path::new("src/set_up/tests/samples").join(file))
        .unwrap()
        .replace("<SSH>", SSH)
        .replace("<PSK>", PSK)
        .replace("<NAME>", name)
        .replace("<QUOTED>", &name.replace('\'', r#"'"'"'"#))
        .replace("<HEX>", &name.bytes().map(|byte| format!("{byte:02x}")).collect::<String>())
        .replace("<OCTETS>", &escaped.bytes().map(octet).collect::<String>())
        .replace("<ESCAPED>", &escaped)
}

struct Card {
    _folder: tempfile::TempDir,
    boot: PathBuf,
    state: PathBuf,
    zones: PathBuf,
    /// Nothing is here, unless a test puts a stand-in for wpa_supplicant.
    supplicant: PathBuf,
}

impl Card {
    /// A freshly flashed card, with these files added to its boot partition.
    fn new(files: &[(&str, &str)]) -> Self {
        // Thousands of synced writes are quicker in memory.
        let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let [boot, state, zones, supplicant] =
            ["boot", "state", "zones", "wpa_supplicant"].map(|name| folder.path().join(name));
        for zone in ["America/New_York", "Europe/London", "Europe/Kiev"] {
            write_whole(&zones.join(zone), b"TZif").unwrap();
        }
        fs::create_dir(&state).unwrap();
        let card = Self { _folder: folder, boot, state, zones, supplicant };
        card.save("mindcade.txt", BLANK);
        card.save("cmdline.txt", "\n");
        for (name, text) in files {
            card.save(name, text);
        }
        card
    }

    fn save(&self, name: &str, contents: impl AsRef<[u8]>) {
        write_whole(&self.boot.join(name), contents.as_ref()).unwrap();
    }

    fn folders(&self) -> Folders<'_> {
        Folders { boot: &self.boot, state: &self.state, zones: &self.zones, supplicant: &self.supplicant }
    }

    /// Returns the mistakes, each of which must fit the screen. Booting again must then write nothing.
    #[track_caller]
    fn boot(&self) -> Vec<String> {
        let report = apply(&self.folders(), true);
        report.result.unwrap();
        let mistakes: Vec<_> = report.mistakes.iter().map(ToString::to_string).collect();
        for mistake in &report.mistakes {
            let is_of_imager = mistake.to_string().starts_with("From Imager");
            for language in Language::all().filter(|language| !is_of_imager || *language == Language::ENGLISH)
            {
                let words = mistake.in_language(language);
                assert!(Font::Small.wrap(&words, WIDTH).len() <= 5, "too long: {words}");
            }
        }
        assert_eq!(make_plan(&self.folders(), true).unwrap().steps.len(), 0);
        mistakes
    }

    /// Leaves the record that the previous release does once it has read a file.
    fn record_as_applied(&self, name: &str) {
        let checksum = record::checksum(&fs::read(self.boot.join(name)).unwrap());
        let record = serde_json::json!({ "applied": { name: checksum } });
        fs::write(self.state.join("set-up.json"), record.to_string()).unwrap();
    }

    fn stored(&self, name: &str) -> String {
        fs::read_to_string(self.state.join(name)).unwrap_or_default().trim().into()
    }

    /// The stored network, as `name/password/country`.
    fn wifi(&self) -> String {
        let wifi: config::Wifi = serde_json::from_str(&self.stored("wifi.json")).unwrap();
        [wifi.name, wifi.password, wifi.country].map(Option::unwrap_or_default).join("/")
    }

    /// The name of each network that wpa_supplicant is given, with its `psk` or `password`.
    fn networks(&self) -> Vec<String> {
        let describe = |block: &str| {
            let value = |key| block.lines().find_map(|line| line.strip_prefix(key));
            let name = value("ssid=").unwrap();
            let name = values::from_hex(name).map_or(name.into(), |bytes| String::from_utf8(bytes).unwrap());
            let unquote =
                |text: &str| text.strip_prefix('"').map_or(text, |rest| &rest[..rest.len() - 1]).to_owned();
            let is_hex = value("ssid=").is_some_and(|name| !name.starts_with('"'));
            let password = unquote(value("psk=").or(value("password=")).unwrap_or_default());
            format!("{}/{password}", if is_hex { name } else { unquote(&name) })
        };
        self.stored("wpa_supplicant.conf").split("network={").skip(1).map(describe).collect()
    }

    fn country(&self) -> String {
        self.wifi().rsplit('/').next().unwrap().into()
    }

    fn has_on_boot(&self, text: &str) -> bool {
        contents(&self.boot).values().any(|file| file.replace('\0', "").contains(text))
    }
}

fn contents(folder: &Path) -> std::collections::BTreeMap<String, String> {
    let read = |entry: fs::DirEntry| {
        let text = String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into_owned();
        (entry.file_name().into_string().unwrap(), text)
    };
    folder.read_dir().unwrap().flatten().map(read).collect()
}
