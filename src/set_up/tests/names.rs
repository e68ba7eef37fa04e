//! Files under other names, and the files with which Raspberry Pi OS is given a login.

use super::*;

const OWN: &str = "wifi_name = Attic\nwifi_password = hunter22\n";
const NETWORK: &str = "network={\nssid=\"Attic\"\npsk=\"hunter22\"\n}\n";

#[test]
fn a_file_is_used_under_any_name_that_an_editor_gives_it() {
    let script = sample("script-2", "Attic").replace(PSK, "hunter22");
    for (name, text) in [
        ("mindcade.txt.txt", OWN),
        ("Mindcade", OWN),
        ("MINDCADE.TXT.rtf", OWN),
        ("wpa_supplicant.conf.txt.txt", NETWORK),
        ("WPA_SUPPLICANT.CONF", NETWORK),
        ("wpa-supplicant.txt", NETWORK),
        ("firstrun.sh.txt", &script),
        ("custom.toml.txt", "[wlan]\nssid = 'Attic'\npassword = 'hunter22'"),
        ("network-config.txt", "wifis: {wlan0: {access-points: {Attic: {password: hunter22}}}}"),
    ] {
        let card = Card::new(&[(name, text)]);
        for _ in 0..2 {
            assert_eq!(card.boot(), NO_MISTAKES, "{name}");
            assert_eq!(card.networks(), ["Attic/hunter22"], "{name}");
            assert!(!card.has_on_boot("hunter"), "{name}");
        }
    }
}

#[test]
fn other_files_are_left_alone() {
    for name in ["._mindcade.txt", "custom.txt", "mindcade.img", "ssh.pub", "my-config.txt"] {
        let card = Card::new(&[(name, OWN)]);
        assert_eq!(card.boot(), NO_MISTAKES, "{name}");
        assert_eq!(contents(&card.boot)[name], OWN);
    }
}

#[test]
fn a_file_that_cannot_be_used_under_its_name_or_in_its_form_is_reported() {
    let rich = "{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 wifi_name = Attic\\\nwifi_password = hunter22\\\npsk=\\'93hunter22\\'94}";
    for (name, text, expected) in [
        ("mindcade.rtf", rich, "Replace it with plain text"),
        ("mindcade.txt", rich, "Replace it with plain text"),
        ("wpa_supplicant.conf.rtf", rich, "Replace it with plain text"),
        ("mindcade.docx", "PK\x03\x04\0\0", "Save it as plain text"),
        ("my-config.txt.txt", "hdmi_safe=1", "Rename it to my-config.txt"),
    ] {
        let card = Card::new(&[(name, text)]);
        let [mistake] = &card.boot()[..] else { panic!("{name}") };
        assert!(mistake.starts_with(name) && mistake.contains(expected), "{mistake}");
        assert_eq!(card.networks(), [""; 0]);
        assert!(!card.has_on_boot("hunter"));
    }
}

#[test]
fn a_copy_that_is_overruled_says_so_and_never_becomes_an_open_network() {
    let card = Card::new(&[
        ("mindcade.txt", "wifi_name = Den\nwifi_password = it-works"),
        ("mindcade.txt.txt", OWN),
    ]);
    assert_eq!(card.boot(), ["mindcade.txt.txt differs from its copy in: Wi-Fi. Keep one file."]);
    assert!(!card.has_on_boot("hunter"));
    fs::remove_file(card.boot.join("mindcade.txt")).unwrap();
    assert_eq!(card.boot(), ["mindcade.txt.txt: its Wi-Fi password was wiped. Type it in mindcade.txt."]);
    assert_eq!(card.networks(), ["Den/it-works"]);
}

#[test]
fn ssh_is_answered_unless_there_is_a_key() {
    for name in ["ssh", "SSH.txt", "ssh.txt.txt"] {
        let card = Card::new(&[(name, "\r\n")]);
        assert_eq!(card.boot(), [format!("{name}: SSH is by key only. Put yours in mindcade.txt.")]);
        assert_eq!(card.boot(), NO_MISTAKES);
    }
    let card = Card::new(&[("ssh", ""), ("mindcade.txt", &format!("ssh_key = {SSH}"))]);
    assert_eq!(card.boot(), NO_MISTAKES);
    let card = Card::new(&[("ssh.txt", SSH)]);
    assert_eq!(card.boot(), NO_MISTAKES);
    assert_eq!(card.stored("keys-from-imager"), SSH);
}

#[test]
fn a_users_name_is_taken_and_no_password_stays() {
    for (name, text, user) in [
        ("userconf", "ida:$6$salt$hunter22\n", "ida"),
        ("userconf.txt.txt", "\u{feff}'ida:hunter22' \r\n", "ida"),
        ("userconf.txt", "hunter22", ""),
        ("userconf.rtf", "{\\rtf1 ida:hunter22}", ""),
        ("ssh", "pi:hunter22", ""),
    ] {
        let card = Card::new(&[(name, text)]);
        let expected =
            format!("{name} is wiped, as no password logs in here. Put an SSH key in mindcade.txt.");
        assert_eq!(card.boot(), [expected]);
        assert_eq!(card.stored("user"), user);
        assert!(!card.boot.join(name).exists());
        assert!(!contents(&card.state).values().any(|file| file.contains("hunter")));
    }
}
