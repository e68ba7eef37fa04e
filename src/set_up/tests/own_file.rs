use super::*;

fn filled() -> String {
    let values = [
        ("hostname", "Class-4B.local".into()),
        ("wifi_name", "“Café = 5G”".into()),
        ("wifi_password", "hunter#2 \"x".into()),
        ("language", "FRANÇAIS".into()),
        ("hotspot", "Yes".into()),
        ("wifi_country", "uk".into()),
        ("time_zone", "america/new york".into()),
        ("ssh_key", format!("{SSH} me@laptop")),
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
        let card = Card::new(&[]);
        card.save("mindcade.txt", &bytes);
        assert_eq!(apply(&card.folders(), false).mistakes, []);
        assert!(card.has_on_boot("hunter"), "kept while it cannot be saved");
        for _ in 0..2 {
            assert_eq!(card.boot(), NO_MISTAKES);
            assert_eq!(
                ["hostname", "language", "hotspot", "time-zone", "keys-from-file"]
                    .map(|file| card.stored(file)),
                ["class-4b", "fr", "on", "America/New_York", SSH]
            );
            assert_eq!(
                card.stored("wpa_supplicant.conf"),
                "country=GB\nnetwork={\nssid=436166c3a9203d203547\nscan_ssid=1\npsk=\"hunter#2 \"x\"\n}"
            );
            assert!(!card.has_on_boot("hunter"));
            assert!(card.boot.join("mindcade.txt").metadata().unwrap().len() >= bytes.len() as u64);
        }
        card.save("mindcade.txt", "wifi_name = Library");
        card.boot();
        assert!(card.stored("wpa_supplicant.conf").contains("key_mgmt=NONE"));
        assert_eq!(card.stored("keys-from-file"), "");
    }
}

#[test]
fn each_mistake_is_named_without_being_quoted_and_the_rest_applies() {
    assert_eq!(Card::new(&[]).boot(), NO_MISTAKES);
    for (line, remedy) in [
        ("wifi_password = enough", "8 to 63"),
        ("wifi_pasword = longenough", "no such setting"),
        ("longenough", "all on one line"),
        ("time_zone = ../zones/America/New_York", "such as Europe/London"),
        ("hostname = my pi", "only letters"),
        ("hostname = PI.local\nhostname = a b", "only letters"),
        (&format!("ssh_key = {}", &SSH[..60]), "whole line of a .pub"),
    ] {
        let card = Card::new(&[("mindcade.txt", &format!("hostname = pi\n{line}"))]);
        let [mistake] = &card.boot()[..] else { panic!("{line}") };
        assert!(
            mistake.starts_with(&format!("mindcade.txt, line {}: ", 1 + line.lines().count())),
            "{mistake}"
        );
        assert!(mistake.contains(remedy), "{mistake}");
        assert!(!mistake.contains("enough"), "{mistake}");
        assert_eq!(card.stored("hostname"), "pi");
    }
}

#[test]
fn a_network_with_a_mistake_is_reported_once_and_leaves_the_working_one() {
    for text in [
        "wifi_name = New\nwifi_password = secret",
        "wifi_name = New\nwifi_pasword = secret-one",
        "wifi_name = New\nwifi_password =\nsecret-one",
        "wifi_nme = New\nwifi_password = secret-one",
        "wifi_name = A name that is much longer than allowed\nwifi_password = secret-one",
        "wifi_name =\nwifi_password = secret-one",
        "wifi_name = New\nwifi_password = secret-one\nwifi_name = Other\nwifi_password = secret-two",
    ] {
        let card = Card::new(&[("mindcade.txt", "wifi_name = Old\nwifi_password = it-works")]);
        card.boot();
        card.save("mindcade.txt", text);
        assert_eq!(card.boot().len(), 1, "{text}");
        assert_eq!(card.wifi(), "Old/it-works/", "{text}");
        assert_eq!(contents(&card.boot)["mindcade.txt"], text, "what is not stored is not wiped");
    }
}

#[test]
fn a_copy_of_the_password_in_a_comment_is_wiped_too() {
    let text = "# wifi_password = hunter22\nwifi_name = A\nwifi_password = hunter22\n";
    let card = Card::new(&[("mindcade.txt", text)]);
    assert_eq!(card.boot(), NO_MISTAKES);
    assert!(!card.has_on_boot("hunter"));
}

#[test]
fn a_file_that_is_not_text_takes_no_key_away() {
    let card = Card::new(&[("mindcade.txt", &filled())]);
    card.boot();
    card.save("mindcade.txt", b"PK\x03\x04\0\0");
    assert_eq!(card.boot(), ["mindcade.txt is not read. Save it as plain text, under 64 KiB."]);
    assert_eq!(card.stored("keys-from-file"), SSH);
}

#[test]
fn a_comment_may_follow_a_value_that_cannot_hold_a_hash() {
    let text = "hostname = den # upstairs\nlanguage = de#ours\nwifi_country = \"GB\" # two letters\nssh_key = # none yet";
    let card = Card::new(&[("mindcade.txt", text)]);
    assert_eq!(card.boot(), NO_MISTAKES);
    assert_eq!([card.stored("hostname"), card.stored("language"), card.country()], ["den", "de", "GB"]);
}

#[test]
fn a_hash_in_a_network_begins_a_comment_only_where_it_cannot_be_part_of_the_value() {
    let key_and_comment = format!("{PSK} # from wpa_passphrase");
    for (name, password, expected, notes) in [
        ("Flat #2", "#hunter #2", "Flat #2/#hunter #2", 0),
        ("\"Flat # 2\" # ours", "“hunter # 2”  #old", "Flat # 2/hunter # 2", 0),
        ("'a' #'b'", "\"hunter\"#2", "a' #'b/\"hunter\"#2", 0),
        ("Attic # the one at the top of the stairs", &key_and_comment, &format!("Attic/{PSK}"), 0),
        ("Library", "# none", "Library/", 0),
        ("Library", "# none needed", "Library/", 0),
        ("Attic", "hunter22   #ours", "Attic/hunter22   #ours", 1),
        ("Flat # 2", "hunter22 # ours", "Flat # 2/hunter22 # ours", 2),
    ] {
        let card = Card::new(&[("mindcade.txt", &format!("wifi_name = {name}\nwifi_password = {password}"))]);
        let mistakes = card.boot();
        assert_eq!(mistakes.len(), notes, "{mistakes:?}");
        assert!(mistakes.iter().all(|mistake| mistake.contains("type it again in quotes")));
        assert_eq!(card.wifi(), format!("{expected}/"));
        assert!(!card.has_on_boot("hunter"));
    }
}

#[test]
fn a_name_that_is_mended_after_its_password_was_wiped_is_never_taken_for_an_open_network() {
    let card = Card::new(&[("mindcade.txt", "wifi_name = Hoem\nwifi_password = hunter22\n")]);
    let edit = |from: &str, to: &str| {
        card.save("mindcade.txt", contents(&card.boot)["mindcade.txt"].replacen(from, to, 1));
        card.boot()
    };
    card.boot();
    assert_eq!(
        edit("Hoem", "Home"),
        ["mindcade.txt: its Wi-Fi password was wiped. Type it in mindcade.txt."]
    );
    assert_eq!(card.wifi(), "Hoem/hunter22/");
    assert_eq!(edit("password =", "password = hunter23"), NO_MISTAKES);
    assert_eq!(card.wifi(), "Home/hunter23/");
    assert_eq!(edit("Home", "Library").len(), 1);
    assert_eq!(edit("That password is stored and wiped", ""), NO_MISTAKES);
    assert_eq!(card.wifi(), "Library//");
}

#[test]
fn the_previous_release_finds_no_comment_after_a_name_whose_password_is_wiped() {
    let card = Card::new(&[("mindcade.txt", "wifi_name = \"Den\" # ours\nwifi_password = hunter22")]);
    card.boot();
    assert!(card.has_on_boot("wifi_name = \"Den\" \n# ours\n"));
}

#[test]
fn a_password_that_wpa_supplicant_would_cut_short_is_given_as_its_key() {
    let card = Card::new(&[("mindcade.txt", "wifi_name = Den\nwifi_password = a\"b#cdefgh")]);
    card.boot();
    assert_eq!(card.networks(), ["Den/878be9853cf3a3ab055286d9ca5db24a37ee69998ec57beb5061c70135049ac4"]);
}

#[test]
fn a_login_is_sent_to_the_other_file_and_never_becomes_another_kind_of_network() {
    for lines in [
        "wifi_name = Staff\nwifi_user = staff1",
        "wifi_name = Staff\nUser name: staff1",
        "wifi_name = Staff\nidentity = staff1",
        "wifi_name = Staff\nuser = SCHOOL\\staff1",
        "wifi_name = Staff\nsecurity = WPA2-Enterprise",
        "wifi_name = eduroam",
    ] {
        let card = Card::new(&[("mindcade.txt", "wifi_name = Old\nwifi_password = it-works")]);
        card.boot();
        card.save("mindcade.txt", format!("{lines}\nwifi_password = hunter22\n"));
        let [mistake] = &card.boot()[..] else { panic!("{lines}") };
        assert!(mistake.contains("a login goes in wpa_supplicant.conf"), "{mistake}");
        assert!(!card.has_on_boot("hunter"));
        card.save("mindcade.txt", "wifi_name = Staff\nwifi_password = wiped");
        assert_eq!(card.boot().len(), 1);
        assert_eq!(card.networks(), ["Old/it-works"], "{lines}");
    }
}
