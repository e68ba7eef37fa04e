//! The daemon with a MindWave on a pty, and an Emotiv behind Cortex. The Muse is in `tests/qemu`.

use std::fs::{self, File};
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rustix::pty::{self, OpenptFlags};

use crate::cortex::{Cortex, SECRET};
use crate::support::{Home, Tab};
use crate::wearer::{SECOND, Wearer};

fn thinkgear(payload: &[u8]) -> Vec<u8> {
    let sum = payload.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte));
    [&[0xaa, 0xaa, payload.len() as u8], payload, &[!sum]].concat()
}

/// Returns the device's path.
fn mindwave(wearer: Arc<Wearer>) -> String {
    let line = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&line).unwrap();
    let path = pty::ptsname(&line, Vec::new()).unwrap().into_string().unwrap();
    let mut line = File::from(line);
    std::thread::spawn(move || {
        for second in (0..4).cycle().take_while(|_| Arc::strong_count(&wearer) > 1) {
            // Both are under the uncalibrated threshold. The raw bytes are ones that a cooked terminal alters.
            let attention = second + if wearer.is_attentive.load(Relaxed) { 45 } else { 15 };
            let packets = [
                thinkgear(&[0x80, 2, b'\r', 0x03]),
                b"\xaa\xaa\x02noise".into(),
                thinkgear(&[0x02, 0, 0x04, attention]),
            ];
            if !wearer.is_out_of_range.load(Relaxed) {
                let _ = line.write_all(&packets.concat());
            }
            std::thread::sleep(SECOND);
        }
    });
    path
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
    let (home, wearer) = (Home::new(), Arc::new(Wearer::default()));
    home.configure(&format!("headset.serial = '{}'", mindwave(wearer.clone())));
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
    tab.tap("left left left left left a down a a");
    tab.until("Calibrated, ").unwrap();
    assert!(home.data("eeg/1/serial.model").exists());
    home.ok(&["players", "remove", "Adele", "--yes"]);
    tab.until("Not calibrated").unwrap();
    assert!(!home.data("eeg/1").exists());
}

#[test]
fn the_next_game_notices_that_the_wearers_model_has_changed_on_disk() {
    let (home, wearer) = (Home::new(), Arc::new(Wearer::default()));
    home.configure(&format!("headset.serial = '{}'", mindwave(wearer.clone())));
    home.ok(&["players", "add", "Ada"]);
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    wearer.fit(&mut tab);
    wearer.calibrate(&mut tab);
    fs::remove_file(home.data("eeg/1/serial.model")).unwrap();
    tab.tap("menu left a a a a");
    tab.until(r#""accuracy":null"#).unwrap();
}

#[test]
fn an_emotiv_is_approved_trained_powers_the_gun_and_recovers() {
    let (home, wearer) = (Home::new(), Arc::new(Wearer::default()));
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
}

#[test]
fn cortex_is_always_verified_and_the_secret_is_never_shown() {
    let wearer = Arc::new(Wearer::default());
    let (cortex, stranger) = (Cortex::start(wearer.clone()), Cortex::start(wearer));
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
        assert!(!everything.contains(SECRET) && !everything.contains("token-"), "{everything}");
    }
    let home = Home::new();
    home.configure(&format!("[cortex]\nclient_secret = '{SECRET}'"));
    let refusal = home.refused(&["config", "check"]);
    assert!(refusal.contains("a file of its own") && !refusal.contains(SECRET));
}
