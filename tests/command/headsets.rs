//! The daemon with a MindWave on a pty, and an Emotiv behind Cortex. The Muse is in `tests/qemu`.

use std::fs::{self, File};
use std::sync::Arc;
use std::time::Instant;

use crate::cortex::{Cortex, SECRET};
use crate::mindwave::{Link, MindWave};
use crate::support::{Home, PATIENCE, Tab};
use crate::wearer::{SECOND, Wearer, go_home, open_headset};

fn plug_in(home: &Home, link: Link, wearer: &Arc<Wearer>) -> MindWave {
    let mindwave = MindWave::start(link, wearer.clone());
    home.configure(&format!("headset.serial = '{}'", mindwave.path));
    mindwave
}

fn configure_cortex(home: &Home, cortex: &Cortex, secret: &str, trust: &str) {
    fs::write(home.0.path().join("root.pem"), cortex.authority.pem()).unwrap();
    fs::write(home.0.path().join("emotiv.toml"), format!("client_id = 'me'\r\nclient_secret = {secret}\r\n"))
        .unwrap();
    home.configure(&format!(
        "[cortex]\nhost = '127.0.0.1'\nport = {}\ncredentials = 'emotiv.toml'\n{trust}",
        cortex.port
    ));
}

#[test]
fn a_mindwave_streams_calibrates_powers_the_gun_and_recovers() {
    let home = Home::new();
    let wearer = Arc::new(Wearer::default());
    plug_in(&home, Link::Plain, &wearer);
    home.ok(&["players", "add", "Ada"]);
    let (daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    wearer.fit(&mut tab);
    assert!(wearer.calibrate(&mut tab) >= 65);
    wearer.play_drop_out_and_return(&mut tab);

    drop(daemon);
    home.ok(&["players", "rename", "Ada", "Adele"]);
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    tab.until("Adele").unwrap();
    open_headset(&mut tab);
    tab.until("Calibrated, ").unwrap();
    assert!(home.data("eeg/1/serial.model").exists());
    home.ok(&["players", "remove", "Adele", "--yes"]);
    tab.until("Not calibrated").unwrap();
    assert!(!home.data("eeg/1").exists());
}

#[test]
fn a_dongle_is_told_to_connect_and_told_again_after_a_drop() {
    let home = Home::new();
    let wearer = Arc::new(Wearer::default());
    plug_in(&home, Link::Dongle, &wearer);
    home.ok(&["players", "add", "Ada"]);
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    wearer.fit(&mut tab);
    assert!(wearer.calibrate(&mut tab) >= 65);
    wearer.play_drop_out_and_return(&mut tab);
}

#[test]
fn only_a_dongle_is_ever_written_to() {
    for (link, expected) in [(Link::Plain, &[][..]), (Link::SilentDongle, &[0xc2])] {
        let home = Home::new();
        let wearer = Arc::new(Wearer::default());
        let mindwave = plug_in(&home, link, &wearer);
        let (_daemon, address) = home.daemon();
        Tab::open(&address).unwrap().until(r#""is_streaming":true"#).unwrap();
        assert_eq!(*mindwave.received.lock().unwrap(), expected);
    }
}

#[test]
fn the_next_game_notices_that_the_wearers_model_has_changed_on_disk() {
    let home = Home::new();
    let wearer = Arc::new(Wearer::default());
    plug_in(&home, Link::Plain, &wearer);
    home.ok(&["players", "add", "Ada"]);
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    wearer.fit(&mut tab);
    wearer.calibrate(&mut tab);
    fs::remove_file(home.data("eeg/1/serial.model")).unwrap();
    go_home(&mut tab);
    tab.go_to("Calm").tap("a down a a");
    tab.until(r#""accuracy":null"#).unwrap();
}

#[test]
fn an_emotiv_is_approved_trained_powers_the_gun_and_recovers() {
    let home = Home::new();
    let wearer = Arc::new(Wearer::default());
    let cortex = Cortex::start(wearer.clone());
    configure_cortex(&home, &cortex, &format!("'{SECRET}'"), "ca_file = 'root.pem'");
    home.ok(&["players", "add", "Ada"]);
    let (_daemon, address) = home.daemon();
    Tab::open(&address).unwrap().until("Approve Mindcade in the EMOTIV Launcher").unwrap();
    cortex.state.lock().unwrap().is_approved = true;
    let mut tab = Tab::open(&address).unwrap();
    wearer.fit(&mut tab);

    cortex.state.lock().unwrap().fails_training = true;
    tab.tap("a");
    tab.until("\"Not calibrated\",\"Cortex found the signal too poor").unwrap();
    tab.tap("a");
    tab.until("Calibrate (2 minutes)").unwrap();
    cortex.state.lock().unwrap().token += 1;
    assert!(wearer.calibrate(&mut tab) >= 65);
    wearer.play_drop_out_and_return(&mut tab);

    let state = cortex.state.lock().unwrap();
    assert_eq!(Vec::from_iter(&state.saved), ["mindcade-1 neutral", "mindcade-1 push"]);
    assert_eq!(state.refusals, ["training -32015"], "only the expired token was refused");
    assert_eq!(state.scans_while_connected, 0);
}

#[test]
fn an_emotivs_guests_each_start_afresh_and_leave_nothing_in_the_account() {
    let home = Home::new();
    let wearer = Arc::new(Wearer::default());
    let cortex = Cortex::start(wearer.clone());
    cortex.state.lock().unwrap().is_approved = true;
    configure_cortex(&home, &cortex, &format!("'{SECRET}'"), "ca_file = 'root.pem'");
    home.ok(&["players", "add", "Ada"]);
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    wearer.fit(&mut tab);
    tab.tap("left");
    tab.until(r#""text":["Guest""#).unwrap();
    for _guest in 0..2 {
        assert!(wearer.calibrate(&mut tab) >= 65);
        tab.tap("a");
        tab.until("Calibrated, ").unwrap();
        let state = cortex.state.lock().unwrap();
        assert!(!state.profiles.iter().any(|name| name.contains("guest")), "{:?}", state.profiles);
        assert_eq!(state.guest_training.as_ref().unwrap().len(), 8, "only this guest's blocks");
    }

    // Loading Ada's profile throws the guest's away, and the console must not claim otherwise.
    tab.tap("right");
    tab.until(r#""text":["Ada""#).unwrap();
    let start = Instant::now();
    while cortex.state.lock().unwrap().guest_training.is_some() {
        assert!(start.elapsed() < PATIENCE, "Ada's profile was never loaded");
        std::thread::sleep(SECOND);
    }
    tab.tap("left");
    let text = tab.until(r#""text":["Guest""#).unwrap()["scene"]["text"].to_string();
    assert!(text.contains("Not calibrated"), "{text}");
    assert_eq!(cortex.state.lock().unwrap().refusals, [""; 0]);
}

#[test]
fn cortex_is_always_verified_and_the_secret_is_never_shown() {
    let wearer = Arc::new(Wearer::default());
    let cortex = Cortex::start(wearer.clone());
    let stranger = Cortex::start(wearer);
    cortex.state.lock().unwrap().is_approved = true;
    let pin = |certificate: &rcgen::Certificate| {
        let digest = ring::digest::digest(&ring::digest::SHA256, certificate.der());
        format!(
            "fingerprint = '{}'",
            digest.as_ref().iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(":")
        )
    };
    let right = format!("'{SECRET}'");
    for (secret, trust, words) in [
        (&right[..], pin(&cortex.own), "\"battery\":81"),
        (&right, pin(&cortex.authority), "\"battery\":81"),
        (&right, pin(&stranger.own), "Cortex is not trusted"),
        (&right, "ca_file = 'other.pem'".into(), "Cortex is not trusted"),
        (&right, String::new(), "Set ca_file or fingerprint"),
        (&format!("'{SECRET}x'"), pin(&cortex.own), "refuses the client id or secret"),
        (SECRET, pin(&cortex.own), "needs two lines"),
    ] {
        let home = Home::new();
        fs::write(home.0.path().join("other.pem"), stranger.authority.pem()).unwrap();
        configure_cortex(&home, &cortex, secret, &trust);
        let mut command = home.command(&["run", "--listen", "127.0.0.1:0"]);
        command.stderr(File::create(home.0.path().join("log")).unwrap());
        let mut daemon = crate::support::Process::spawn(command);
        let shown = Tab::open(&daemon.address()).unwrap().until(words).unwrap().to_string();
        let everything =
            shown + &home.ok(&["status"]) + &fs::read_to_string(home.0.path().join("log")).unwrap();
        assert!(!everything.contains(SECRET), "{everything}");
        assert!(!everything.contains("token-"), "{everything}");
    }
    let home = Home::new();
    home.configure(&format!("[cortex]\nclient_secret = '{SECRET}'"));
    let refusal = home.refused(&["config", "check"]);
    assert!(refusal.contains("a file of its own"));
    assert!(!refusal.contains(SECRET));
}
