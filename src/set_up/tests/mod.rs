//! Set-up on a card of the test's own. `samples` follows what each version of Imager writes with every
//! box ticked, less a script's first line.

mod imager;
mod later_boots;
mod own_file;

use std::path::PathBuf;

use mindcade_core::font::Font;
use mindcade_core::mono::WIDTH;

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
}

impl Card {
    /// A freshly flashed card, with these files added to its boot partition.
    fn new(files: &[(&str, &str)]) -> Self {
        // Thousands of synced writes are quicker in memory.
        let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let [boot, state, zones] = ["boot", "state", "zones"].map(|name| folder.path().join(name));
        for zone in ["America/New_York", "Europe/London", "Europe/Kiev"] {
            write_whole(&zones.join(zone), b"TZif").unwrap();
        }
        fs::create_dir(&state).unwrap();
        let card = Self { _folder: folder, boot, state, zones };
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
        Folders { boot: &self.boot, state: &self.state, zones: &self.zones }
    }

    /// Returns the mistakes, each of which must fit the screen. Booting again must then write nothing.
    #[track_caller]
    fn boot(&self) -> Vec<String> {
        let report = apply(&self.folders(), true);
        report.result.unwrap();
        let mistakes: Vec<_> = report.mistakes.iter().map(ToString::to_string).collect();
        for mistake in &mistakes {
            assert!(Font::Small.wrap(mistake, WIDTH).len() <= 5, "too long: {mistake}");
        }
        assert_eq!(make_plan(&self.folders(), true).unwrap().steps.len(), 0);
        mistakes
    }

    fn stored(&self, name: &str) -> String {
        fs::read_to_string(self.state.join(name)).unwrap_or_default().trim().into()
    }

    /// The stored network, as `name/password/country`.
    fn wifi(&self) -> String {
        let wifi: config::Wifi = serde_json::from_str(&self.stored("wifi.json")).unwrap();
        [wifi.name, wifi.password, wifi.country].map(Option::unwrap_or_default).join("/")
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
