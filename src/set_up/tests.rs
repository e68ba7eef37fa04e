use std::path::PathBuf;

use super::*;

const KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f";
const BLANK: &str = include_str!("../../image/boot/mindcade.txt");

struct Card(tempfile::TempDir);

impl Card {
    fn new(file: &str, contents: impl AsRef<[u8]>) -> Self {
        let card = Self(tempfile::tempdir().unwrap());
        write_whole(&card.path("zones/America/New_York"), b"TZif").unwrap();
        write_whole(&card.path("boot").join(file), contents.as_ref()).unwrap();
        card
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn boot(&self, is_durable: bool) -> Vec<String> {
        apply(&self.path("boot"), &self.path("state"), &self.path("zones"), is_durable).unwrap()
    }

    fn read(&self, file: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(file)).unwrap_or_default())
            .replace('\0', "")
            .trim()
            .into()
    }
}

fn filled() -> String {
    let values = [
        ("hostname", "Class-4B.local".into()),
        ("wifi_name", "“Café = 5G”".into()),
        ("wifi_password", "hunter#2 \"x".into()),
        ("wifi_country", "uk".into()),
        ("time_zone", "america/new york".into()),
        ("ssh_key", format!("{KEY} me@laptop")),
    ];
    values.iter().fold(BLANK.into(), |text: String, (key, value)| {
        text.replace(&format!("{key} ="), &format!("{key} = {value} "))
    })
}

#[test]
fn the_file_is_applied_however_notepad_saved_it_and_its_password_is_wiped() {
    let utf16 = format!("\u{feff}{}", filled()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [filled().into_bytes(), format!("\u{feff}{}", filled().replace("\r\n", "\n")).into_bytes(), utf16]
    {
        let card = Card::new("mindcade.txt", &bytes);
        assert!(
            card.boot(false).is_empty() && card.read("boot/mindcade.txt").contains("hunter"),
            "kept while it cannot be saved"
        );
        for _ in 0..2 {
            assert_eq!(card.boot(true), [""; 0]);
            assert_eq!(
                ["hostname", "time-zone", "keys-from-file"].map(|file| card.read(&format!("state/{file}"))),
                ["class-4b", "America/New_York", KEY]
            );
            assert_eq!(
                card.read("state/wpa_supplicant.conf"),
                "country=GB\nnetwork={\nssid=436166c3a9203d203547\nscan_ssid=1\npsk=\"hunter#2 \"x\"\n}"
            );
            assert!(!card.read("boot/mindcade.txt").contains("hunter"));
            assert!(card.path("boot/mindcade.txt").metadata().unwrap().len() >= bytes.len() as u64);
        }
        fs::write(card.path("boot/mindcade.txt"), "wifi_name = Library").unwrap();
        card.boot(true);
        assert!(
            card.read("state/wpa_supplicant.conf").contains("key_mgmt=NONE")
                && card.read("state/keys-from-file").is_empty()
        );
    }
}

#[test]
fn each_mistake_is_named_without_being_quoted_and_the_rest_applies() {
    assert_eq!(Card::new("mindcade.txt", BLANK).boot(true), [""; 0]);
    for (line, remedy) in [
        ("wifi_password = short", "8 to 63"),
        ("wifi_pasword = longenough", "no such setting"),
        ("longenough", "all on one line"),
        ("time_zone = ../zones/America/New_York", "such as Europe/London"),
        ("hostname = my pi", "only letters"),
        (&format!("ssh_key = {}", &KEY[..60]), "whole line of a .pub"),
    ] {
        let card = Card::new("mindcade.txt", format!("hostname = pi\n{line}"));
        let mistakes = card.boot(true).concat();
        assert!(
            mistakes.starts_with("mindcade.txt, line 2: ")
                && mistakes.contains(remedy)
                && !mistakes.contains("enough"),
            "{mistakes}"
        );
        assert_eq!(card.read("state/hostname"), "pi");
    }
}

#[test]
fn imagers_script_is_read_and_then_removed() {
    let (helper, key) = ("/usr/lib/raspberrypi-sys-mods/imager_custom", "ab".repeat(32));
    let script = format!(
        "if [ -f {helper} ]; then\n  {helper} set_hostname den\n  {helper} enable_ssh -k '{KEY} a\n{KEY} b'\n\
         /usr/lib/userconf-pi/userconf 'ada' '$5$x'\n  {helper} set_wlan  -h 'Ada'\\''s' '{key}' 'DE'\nfi\n"
    );
    let card = Card::new("firstrun.sh", script);
    fs::write(card.path("boot/mindcade.txt"), BLANK).unwrap();
    assert_eq!(card.boot(true), [""; 0]);
    assert_eq!(
        ["hostname", "user", "keys-from-imager"].map(|file| card.read(&format!("state/{file}"))),
        ["den", "ada", &format!("{KEY}\n{KEY}")]
    );
    assert!(
        card.read("state/wpa_supplicant.conf")
            .contains(&format!("ssid=4164612773\nscan_ssid=1\npsk={key}\n"))
    );
    assert!(!card.path("boot/firstrun.sh").exists());
    fs::write(card.path("boot/firstrun.sh"), "    ").unwrap();
    assert_eq!(card.boot(true), [""; 0]);
    assert!(card.read("state/keys-from-imager").contains(KEY), "after a power cut as it was being wiped");
    assert!(
        Card::new("firstrun.sh", format!("{helper} enable_ssh")).boot(true).concat().contains("by key only")
    );
}
