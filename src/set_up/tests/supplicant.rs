//! `wpa_supplicant.conf`. The real wpa_supplicant gets these configs in `tests/qemu/wifi.test.js`.

use std::os::unix::fs::PermissionsExt;

use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const FILE: &str = "wpa_supplicant.conf";
const KEPT: &str =
    "wpa_supplicant.conf: no network is taken, and a password is still in it. Mend or delete it.";
const LOGIN: &str = "identity=\"staff1\"\npassword=\"hunter22\"";

fn network(name: &str, lines: &str) -> String {
    format!("network={{\nssid=\"{name}\"\n{lines}\n}}\n")
}

/// Set-up looks no further into a certificate or a key than its first byte.
fn pem(kind: &str, body: &[u8]) -> String {
    format!(
        "-----BEGIN {kind}-----\n{}\n-----END {kind}-----\n",
        BASE64_STANDARD.encode([b"0", body].concat())
    )
}

fn working_card() -> Card {
    let card = Card::new(&[(FILE, &network("Old", "psk=\"it-works\""))]);
    card.boot();
    card
}

/// The contents of the file that a stored key names.
fn attached(card: &Card, key: &str) -> String {
    let config = card.stored(FILE);
    let path = config.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).unwrap();
    fs::read_to_string(path.trim_matches('"')).unwrap()
}

pub fn card_with_a_new_key() -> Card {
    let lines = "identity=\"pi\"\nca_cert=\"ca.pem\"\nclient_cert=\"pi.pem\"\nprivate_key=\"pi.key\"\nprivate_key_passwd=\"hunter22\"";
    let card = Card::new(&[
        (FILE, &network("Staff", lines)),
        ("ca.pem", &pem("CERTIFICATE", b"root")),
        ("pi.pem", &pem("CERTIFICATE", b"pi")),
        ("pi.key", &pem("PRIVATE KEY", b"old")),
    ]);
    assert_eq!(card.boot(), NO_MISTAKES);
    card.save("pi.key", pem("PRIVATE KEY", b"new"));
    card
}

#[test]
fn a_file_as_people_save_it_is_handed_over_clean_and_keeps_all_but_its_passwords() {
    let text = "\u{feff}ctrl_interface=DIR=/var/run/wpa_supplicant GROUP=netdev\nupdate_config=1\nCountry = de # ours\n\
        sae_pwe=2\nNetwork = {\n  SSID = „Ida’s #1“ # upstairs\n  #psk=\"hunter-old\"\n  psk=“hunter#22\" # note\n  ieee80211w=2#needed\n}\n\
        network={\nssid='Hall'\nsae_password=« hunter3 » # hunter3\n}\nnetwork={\nssid=Library\n}";
    let text = text.replace('\n', "\r\n");
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let card = Card::new(&[]);
        card.save(FILE, bytes);
        assert_eq!(card.boot(), NO_MISTAKES);
        assert_eq!(
            card.stored(FILE),
            "country=DE\nsae_pwe=2\n\
            network={\nssid=\"Ida’s #1\"\npsk=\"hunter#22\"\nieee80211w=2\nscan_ssid=1\nkey_mgmt=WPA-PSK\n}\n\
            network={\nssid=\"Hall\"\nsae_password=\"hunter3\"\nscan_ssid=1\nkey_mgmt=SAE\nieee80211w=1\n}\n\
            network={\nssid=\"Library\"\nscan_ssid=1\nkey_mgmt=NONE\n}"
        );
        assert!(!card.has_on_boot("hunter"));
        assert!(card.has_on_boot("psk=\"wiped\" # note"));
    }
}

#[test]
fn a_wiped_file_can_be_edited_without_typing_its_passwords_again() {
    let text = network("A", "psk=\"first-one\"") + &network("A", "psk=\"second-one\"") + &network("B", "");
    let card = Card::new(&[(FILE, &text)]);
    card.boot();
    let wiped = contents(&card.boot)[FILE].clone();
    card.save(FILE, wiped.replace(&network("B", ""), &network("C", "psk=\"third-one\"")));
    assert_eq!(card.boot(), NO_MISTAKES);
    assert_eq!(card.networks(), ["A/first-one", "A/second-one", "C/third-one"]);
    card.save(FILE, network("D", "psk=\"wiped\""));
    assert_eq!(card.boot(), ["wpa_supplicant.conf, line 3: this password was wiped; type it again."]);
    assert_eq!(card.networks().len(), 3);
}

#[test]
fn its_networks_join_the_one_that_mindcade_txt_names_and_replace_any_other() {
    let card = Card::new(&[("mindcade.txt", "wifi_name = Den\nwifi_password = it-works")]);
    card.boot();
    card.save(FILE, network("A", "psk=\"hunter22\""));
    assert_eq!(card.boot(), NO_MISTAKES);
    assert_eq!(card.networks(), ["A/hunter22", "Den/it-works"]);
    card.save("mindcade.txt", BLANK);
    card.save(FILE, network("B", "psk=\"hunter22\""));
    card.boot();
    assert_eq!(card.networks(), ["B/hunter22"]);
    assert_eq!(card.wifi(), "//", "with a name here, the previous release would replace the config");
    card.save("mindcade.txt", "wifi_name = B");
    card.boot();
    assert_eq!(card.networks(), ["B/hunter22"], "no open network of that name");
}

#[test]
fn a_file_that_the_previous_release_took_only_in_part_is_read_again() {
    let text = network("A", "psk=\"wiped\"") + &network("B", "psk=\"second-one\"");
    let card = Card::new(&[(FILE, &text)]);
    fs::write(card.state.join("wifi.json"), r#"{"name":"A","password":"first-one","country":"GB"}"#).unwrap();
    card.record_as_applied(FILE);
    assert_eq!(card.boot(), NO_MISTAKES);
    assert_eq!(card.networks(), ["A/first-one", "B/second-one"]);
    assert!(!card.has_on_boot("second"));
}

#[test]
fn a_file_that_is_unsafe_or_broken_is_refused_at_every_boot_and_costs_no_network() {
    let public = pem("CERTIFICATE", &webpki_roots::TLS_SERVER_ROOTS[0].subject_public_key_info);
    let staff = |lines: &str| network("Staff", &format!("{LOGIN}\n{lines}"));
    let home = network("A", "psk=\"hunter22\"");
    for (text, line, expected) in [
        (staff(""), 1, "server's certificate"),
        (staff("key_mgmt=WPA-PSK FT-EAP\npsk=\"hunter22\""), 1, "server's certificate"),
        (home.clone() + &staff("eap=PEAP"), 5, "server's certificate"),
        (staff("ca_cert=\"own.pem\"\nca_cert=\"probe://\""), 6, "beside this file"),
        (staff("ca_cert=NULL"), 5, "beside this file"),
        (staff("ca_cert=\"\"\n#ca_cert=\"own.pem\"\nca_cert2=\"own.pem\""), 1, "server's certificate"),
        (staff("ca_cert=\"/etc/ssl/certs/ca-certificates.crt\""), 1, "server's certificate"),
        (staff("ca_path=\"/etc/ssl/certs\"\nsubject_match=\"school.example\""), 1, "server's certificate"),
        (staff("domain_suffix_match=\"school.example;org\""), 1, "server's certificate"),
        (staff("ca_cert=\"public.pem\""), 5, "public certificate"),
        (staff("ca_cert=\"page.pem\""), 5, "must be a certificate"),
        (staff("ca_cert=\"own.pem\"\neap=PEAP GTC"), 6, "PEAP, TTLS or TLS"),
        (staff("ca_cert=\"own.pem\"\nopenssl_ciphers=\"ALL\""), 6, "does not allow"),
        (network("A", "password=\"hunter22\""), 1, "a psk, or an identity"),
        (network("A", "key_mgmt=WPA-PSK\npassword=\"hunter22\""), 3, "a psk, or an identity"),
        (format!("load_dynamic_eap=/tmp/a.so\n{home}"), 1, "does not allow"),
        (format!("pkcs11_module_path=/tmp/a.so\n{home}"), 1, "does not allow"),
        (format!("cred={{\n{LOGIN}\n}}"), 1, "does not allow"),
        (network("A", "psk=\"hunter22\"\nmode=2"), 4, "does not allow"),
        (network("A", "psk=“hunter22"), 3, "quote"),
        (network("", "psk=\"hunter22\""), 1, "name in ssid"),
        (home.replace('}', ""), 1, "brace"),
        (home.replace('\n', " "), 1, "brace"),
        (home.clone() + "}", 5, "brace"),
        (home.clone() + "hunter22", 5, "all on one line"),
        (network(&"a".repeat(500), "psk=\"hunter22\""), 2, "at most 500"),
        (home.repeat(33), 132, "at most 32 networks"),
    ] {
        let card = working_card();
        card.save("own.pem", pem("CERTIFICATE", b"root"));
        card.save("public.pem", pem("CERTIFICATE", b"root") + &public);
        card.save("page.pem", "<html>");
        card.save(FILE, &text);
        for _ in 0..2 {
            let mistakes = card.boot();
            assert_eq!(mistakes[1..], [KEPT], "{text}");
            assert!(mistakes[0].starts_with(&format!("{FILE}, line {line}: ")), "{text} {mistakes:?}");
            assert!(mistakes[0].contains(expected), "{text} {mistakes:?}");
        }
        assert_eq!(card.networks(), ["Old/it-works"]);
        assert_eq!(contents(&card.boot)[FILE], text);
    }
}

#[test]
fn no_part_of_a_password_stays_behind_as_a_comment() {
    let card = Card::new(&[(FILE, &network("A", "sae_password=abcd#hunter\""))]);
    card.boot();
    assert!(!card.has_on_boot("hunter"));
}

#[test]
fn a_file_with_no_network_takes_none_away() {
    let card = working_card();
    card.save(FILE, "country=FR");
    assert_eq!(card.boot(), ["wpa_supplicant.conf has no network in it. Add one, or delete the file."]);
    assert_eq!(card.networks(), ["Old/it-works"]);
    assert_eq!(card.country(), "FR");
}

#[test]
fn a_login_gets_a_root_and_only_the_methods_that_check_it() {
    let pinned = format!("ca_cert=\"hash://server/sha256/{PSK}\"");
    for (lines, expected) in [
        ("domain_suffix_match=\"school.example\"", "ca_cert=\"/etc/ssl/certs/ca-certificates.crt\""),
        (&pinned, &pinned),
        ("ca_cert=\"C:\\Users\\Ida\\CA.pem\"", "/state/wifi-file-"),
    ] {
        let text = network("Staff", &format!("{LOGIN}\nphase1=\"peaplabel=0\"\n{lines}"));
        let card = Card::new(&[(FILE, &text), ("ca.pem.txt", &pem("CERTIFICATE", b"root"))]);
        assert_eq!(card.boot(), NO_MISTAKES);
        assert_eq!(card.networks(), ["Staff/hunter22"]);
        for part in [
            expected,
            "\nkey_mgmt=WPA-EAP\n",
            "\neap=PEAP TTLS\n",
            "phase1=\"peaplabel=0 tls_disable_time_checks=1\"",
        ] {
            assert!(card.stored(FILE).contains(part), "{part} in {}", card.stored(FILE));
        }
        assert!(!card.has_on_boot("hunter"));
    }
}

#[test]
fn a_renewed_certificate_or_key_is_taken_and_the_key_leaves_the_card() {
    let card = card_with_a_new_key();
    assert_eq!(card.boot(), NO_MISTAKES);
    assert!(!card.has_on_boot("PRIVATE KEY"));
    card.save("ca.pem", "<html>");
    assert!(card.boot().concat().contains("must be a certificate"));
    assert_eq!(attached(&card, "ca_cert"), pem("CERTIFICATE", b"root"));
    let renewed = pem("CERTIFICATE", b"renewed");
    card.save(
        "ca.pem",
        format!("\u{feff}{renewed}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert_eq!(card.boot(), NO_MISTAKES);
    assert_eq!(attached(&card, "ca_cert"), renewed);
    assert_eq!(attached(&card, "private_key"), pem("PRIVATE KEY", b"new"));
    assert_eq!(contents(&card.state).keys().filter(|name| name.starts_with("wifi-file-")).count(), 3);
}

/// The stand-in says what wpa_supplicant 2.10 says of this file.
#[test]
fn wpa_supplicants_complaints_are_passed_on_with_the_files_line_numbers_and_no_password() {
    let card = working_card();
    let stand_in = r#"#!/bin/sh
grep -q pasword "$2" && cat <<END
Successfully initialized wpa_supplicant
Line 3: Invalid passphrase length 6 (expected: 8..63) 'hunter"'.
Line 3: failed to parse psk '"hunter"'.
Line 4: unknown network field 'pasword'.
Line 7: failed to parse network block.
Failed to read or parse configuration '$2'.
END
"#;
    // A file that this process has open for writing could be inherited by another test's child, and not run.
    let write = ["-c", r#"printf %s "$0" >"$1""#, stand_in, card.supplicant.to_str().unwrap()];
    assert!(std::process::Command::new("sh").args(write).status().unwrap().success());
    fs::set_permissions(&card.supplicant, fs::Permissions::from_mode(0o755)).unwrap();
    card.save(FILE, format!("# Ours\ncountry=GB\n{}", network("A", "psk=\"hunter\"\npasword=\"hunter22\"")));
    assert_eq!(
        card.boot(),
        [
            "wpa_supplicant.conf, line 5: wpa_supplicant: Invalid passphrase length 6 (expected: 8..63).",
            "wpa_supplicant.conf, line 6: wpa_supplicant: unknown network field.",
            KEPT
        ]
    );
    assert_eq!(card.networks(), ["Old/it-works"]);
    card.save(FILE, network("A", "psk=\"hunter22\""));
    assert_eq!(card.boot(), NO_MISTAKES);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_never_stores_a_login_with_no_root_and_never_quotes_a_password(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[\n \"'“”=é#{}]{0,3}"), 1..4),
    ) {
        let lines = format!("{LOGIN}\ndomain_match=\"school.example\"");
        let mut text = (network("A", "psk=\"hunter22\"") + &network("Staff", &lines)).into_bytes();
        for (index, insertion) in edits {
            let at = index.index(text.len());
            text.splice(at..=at, insertion.bytes());
        }
        let card = Card::new(&[]);
        card.save(FILE, text);
        prop_assert!(!card.boot().concat().contains("hunter"));
        for block in card.stored(FILE).split("network={").filter(|block| block.contains("\npassword=")) {
            prop_assert!(block.contains("\nca_cert=") && block.contains("\ndomain_match="), "{block}");
        }
    }
}

#[test]
fn a_password_is_neither_dropped_for_an_open_network_nor_left_in_a_comment() {
    let block = "network={\nssid=\"Den\"\npsk=\"hunter22\" # was \"hunter21\"\n";
    let card = Card::new(&[("wpa_supplicant (1).conf", &format!("{block}key_mgmt=NONE\n}}"))]);
    assert!(card.boot()[0].contains("line 4: NONE is for an open network"));
    card.save("wpa_supplicant (1).conf", format!("{block}}}"));
    assert_eq!(card.boot(), NO_MISTAKES);
    assert_eq!(card.networks(), ["Den/hunter22"]);
    assert!(!card.has_on_boot("hunter"));
}
