use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const HELPER: &str = "/usr/lib/raspberrypi-sys-mods/imager_custom";
const COUNTRY: &str = " cfg80211.ieee80211_regdom=GB";

/// Each card that Imager can make, as the names of its files and of their samples.
const CARDS: [&[(&str, &str)]; 7] = [
    &[("firstrun.sh", "script-1.7")],
    &[("firstrun.sh", "script-1.8")],
    &[("firstrun.sh", "script-2")],
    &[("user-data", "user-data-1.7"), ("network-config", "network-config-1")],
    &[("user-data", "user-data-1.9"), ("network-config", "network-config-1")],
    &[("user-data", "user-data-2"), ("network-config", "network-config-2")],
    &[("rpi-preseed.toml", "preseed")],
];

fn network_config(access_points: &str) -> String {
    format!("wifis:\n  wlan0:\n    access-points: {access_points}\n")
}

#[test]
fn every_version_is_applied_whole_with_any_network_name() {
    for files in CARDS {
        for name in ["Attic", "Ida's WiFi", "Café 東京", r#"a "b" \t: #c"#, r"end\", "-h", "$HOME", "0012"]
        {
            let card = Card::new(&[]);
            for (file, source) in files {
                card.save(file, sample(source, name));
            }
            if files[0].1 == "user-data-1.9" {
                card.save("cmdline.txt", COUNTRY);
            }
            assert_eq!(card.boot(), NO_MISTAKES, "{files:?} {name}");
            assert_eq!(card.networks(), [format!("{name}/{PSK}")], "{files:?}");
            assert_eq!(card.country(), "GB", "{files:?}");
            assert_eq!(
                ["hostname", "time-zone", "user", "keys-from-imager"].map(|file| card.stored(file)),
                ["attic", "Europe/London", "ida", &format!("{SSH}\n{SSH}")],
                "{files:?}"
            );
            assert!(!card.has_on_boot(&PSK[..8]), "{files:?} {name}");
            assert!(!card.has_on_boot("salt$hash"), "{files:?}");
            assert!(!card.boot.join("firstrun.sh").exists());
        }
    }
}

#[test]
fn imager_1_7s_apostrophes_are_read_as_they_were_meant() {
    for name in ["Ida's WiFi", "Ida's and Bo's", "The Joneses'", "Kids' room"] {
        let call = format!(
            "{HELPER} set_wlan '{}' '{PSK}' 'GB'\necho 'attic' >/etc/hostname",
            name.replace('\'', r"\'")
        );
        let card = Card::new(&[("firstrun.sh", &call)]);
        assert_eq!(card.boot(), NO_MISTAKES, "{name}");
        assert_eq!(card.wifi(), format!("{name}/{PSK}/GB"));
    }
}

#[test]
fn rarer_forms_of_a_network_are_applied() {
    let supplicant = "country=de\nnetwork={\n ssid=\"A\"\n #psk=\"hunter22\"\n psk=<PSK>\t# derived\n}\n"
        .replace("<PSK>", PSK);
    let without_helper = sample("script-2", "A\"").replace(&format!("{HELPER} set_wlan"), "#");
    for (file, text, expected) in [
        ("network-config", network_config(r#"{"A": {password: ""}}"#), "A//"),
        ("network-config", network_config("{A: {auth: {key-management: none}}}"), "A//"),
        ("network-config", network_config("{A: {}}"), "A//"),
        ("network-config", network_config("{é: {password: 00123456, hidden: yes}}"), "é/00123456/"),
        (
            "network-config",
            network_config("{A: {auth: {key-management: psk, password: 'hunter''2'}}}"),
            "A/hunter'2/",
        ),
        (
            "network-config",
            network_config("\n      A:\n        password: >-\n          hunter22\n        hidden: true"),
            "A/hunter22/",
        ),
        (
            "network-config",
            network_config("{A: &home {password: hunter22}}\n  wlan1: {access-points: {A: {<<: *home}}}"),
            "A/hunter22/",
        ),
        ("custom.toml", "[wlan]\nssid_hex = '41'\npassword = 'hunter22' # mine".into(), "A/hunter22/"),
        ("wpa_supplicant.conf", supplicant, &format!("A/{PSK}/DE")),
        ("firstrun.sh", format!("{HELPER} set_wlan 'A' '' ''"), "A//"),
        ("firstrun.sh", format!("{HELPER} set_wlan -p 'Ada'\\''s' hunter22"), "Ada's/hunter22/"),
        ("firstrun.sh", without_helper, &format!("A\"/{PSK}/GB")),
        ("cmdline.txt", COUNTRY.into(), "//GB"),
    ] {
        let card = Card::new(&[(file, &text)]);
        assert_eq!(card.boot(), NO_MISTAKES, "{text}");
        let network = card.networks().pop().unwrap_or("/".into());
        assert_eq!(format!("{network}/{}", card.country()), expected, "{text}");
        assert!(["hunter", "00123456", PSK].iter().all(|secret| !card.has_on_boot(secret)), "{text}");
    }
}

#[test]
fn what_cannot_be_applied_is_reported_at_one_boot_and_left_on_the_card() {
    let laughs: String = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    for (file, text, expected) in [
        ("user-data", "ssh_pwauth: true".into(), "SSH is by key only"),
        ("user-data", "hostname: my pi".into(), "only letters"),
        (
            "user-data",
            "packages: [vim]\nrpi: {interfaces: {i2c: true}}\nlocale: C".into(),
            "use packages, rpi and more.",
        ),
        ("user-data", "runcmd:\n- [reboot]".into(), "does not use runcmd"),
        (
            "user-data",
            "runcmd:\n- [sleep, '2']\n- systemctl start rpi-connect".into(),
            "Raspberry Pi Connect",
        ),
        (
            "user-data",
            format!("users:\n- name: a\n- name: b\n  ssh_authorized_keys: [{SSH}]"),
            "only the first user",
        ),
        ("user-data", "#!/bin/sh\necho hello there".into(), "does not use some of it"),
        ("user-data", "a: b\nc: [d".into(), "not valid YAML"),
        ("user-data", "a: &a [*a]".into(), "not valid YAML"),
        ("user-data", "- ".repeat(20_000), "nested too deeply"),
        ("user-data", format!("a0: &a0 x\n{laughs}"), "too many values or aliases"),
        ("user-data", "#".repeat(70_000), "under 64 KiB"),
        ("network-config", "ethernets: {eth0: {addresses: [10.0.0.2/24]}}".into(), "does not use addresses"),
        ("network-config", network_config("{A: {password: short}}"), "8 to 63"),
        ("network-config", network_config("{A: {pasword: hunter22}}"), "does not use pasword"),
        ("network-config", network_config(r#"{"\xff": {password: hunter22}}"#), "not UTF-8"),
        (
            "network-config",
            network_config("{A: {auth: {key-management: eap, method: peap, password: hunter22}}}"),
            "Use wpa_supplicant.conf",
        ),
        ("custom.toml", "[wlan]\nssid = A".into(), "line 2: this is not valid TOML"),
        ("firstrun.sh", "set +e\napt install vim".into(), "line 2: the console runs no commands"),
        ("firstrun.sh", format!("{HELPER} set_wlan \"$NAME\" \"$PASSWORD\" GB"), "line 1"),
        ("firstrun.sh", format!("{HELPER} set_wlan 'A '{PSK}' GB"), "line 1"),
    ] {
        let card = Card::new(&[(file, &text)]);
        let mistakes = card.boot();
        assert!(matches!(&mistakes[..], [mistake] if mistake.contains(expected)), "{expected}: {mistakes:?}");
        assert_eq!(card.wifi(), "//", "{expected}");
        assert_eq!(card.stored("keys-from-imager"), "", "{expected}");
        assert_eq!(contents(&card.boot)[file], text);
        assert_eq!(card.boot(), NO_MISTAKES, "{expected}");
    }
}

#[test]
fn only_the_password_that_is_stored_is_wiped() {
    let text = network_config("{A: {password: first-one}, B: {password: second-one, hidden: true}}");
    let card = Card::new(&[("network-config", &text)]);
    assert_eq!(
        card.boot(),
        ["network-config: only the first network is used. More go in wpa_supplicant.conf."]
    );
    assert_eq!(card.wifi(), "A/first-one/");
    assert_eq!(contents(&card.boot)["network-config"].trim(), text.replace("first-one", "\"wiped\"").trim());
}

#[test]
fn a_script_with_more_in_it_is_applied_and_kept_without_its_key() {
    for source in ["script-1.7", "script-1.8", "script-2"] {
        let card = Card::new(&[("firstrun.sh", &(sample(source, "Attic") + "apt install vim\n"))]);
        assert_eq!(card.boot().len(), 1);
        assert_eq!(card.networks(), [format!("Attic/{PSK}")]);
        assert!(!card.has_on_boot("salt$hash"));
        assert!(card.has_on_boot("apt install vim"));
        assert!(!card.has_on_boot(PSK));
        assert!(!card.has_on_boot("set_wlan"), "the previous release would read an open network");
    }
}

#[test]
fn a_mistake_that_imager_wrote_in_three_places_is_reported_once() {
    let script = sample("script-1.8", "Attic").replace("GB", "Britain");
    let card = Card::new(&[("firstrun.sh", &script), ("cmdline.txt", &COUNTRY.replace("GB", "Britain"))]);
    assert_eq!(
        card.boot(),
        ["From Imager: give the country as two letters, such as GB. Set it in mindcade.txt."]
    );
    assert!(!card.boot.join("firstrun.sh").exists());
}

#[test]
fn ssh_with_a_password_is_reported() {
    for call in [format!("{HELPER} enable_ssh\nsystemctl enable ssh"), "systemctl enable ssh".into()] {
        let card = Card::new(&[("firstrun.sh", &call)]);
        assert_eq!(card.boot(), ["From Imager: SSH is by key only. Put yours in mindcade.txt."]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_never_a_panic_and_its_key_is_never_quoted(
        card in 0..CARDS.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[\n \"'\\\\:=<&*é#{\\[-]{0,3}"), 1..6),
    ) {
        let (file, source) = *CARDS[card].last().unwrap();
        let mut text = sample(source, "Attic").into_bytes();
        for (index, insertion) in edits {
            let at = index.index(text.len());
            text.splice(at..=at, insertion.bytes());
        }
        let card = Card::new(&[]);
        card.save(file, text);
        prop_assert!(!card.boot().concat().contains(&PSK[..16]));
    }
}
