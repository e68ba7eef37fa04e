//! `mindcade set-up`, as the image's `prepare` runs it.

use std::fs;
use std::process::{Command, Output};

use crate::support::Home;

const PSK: &str = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";
const MISTAKE: &str = "From Imager: SSH is by key only. Put yours in mindcade.txt.\n";

fn card() -> Home {
    let home = Home::new();
    let boot = home.0.path().join("boot");
    fs::create_dir(&boot).unwrap();
    fs::write(boot.join("user-data"), "#cloud-config\nhostname: attic\nssh_pwauth: true\n").unwrap();
    let network =
        format!("version: 2\nwifis:\n  wlan0:\n    access-points:\n      Attic:\n        password: {PSK}\n");
    fs::write(boot.join("network-config"), network).unwrap();
    home
}

fn read(home: &Home, file: &str) -> String {
    fs::read_to_string(home.0.path().join(file)).unwrap()
}

/// Runs it in a mount namespace of its own, where `boot` is read-only.
fn run_read_only(home: &Home) -> Output {
    let script = r#"mount --bind boot boot && mount -o remount,bind,ro boot && exec "$0" set-up boot state"#;
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", script, env!("CARGO_BIN_EXE_mindcade")]);
    command.current_dir(&home.0).output().unwrap()
}

#[test]
fn the_key_is_wiped_and_a_mistake_said_once_unless_the_state_will_not_last() {
    let home = card();
    assert_eq!(home.ok(&["set-up", "--keep-secrets", "boot", "state"]), MISTAKE);
    assert!(read(&home, "boot/network-config").contains(PSK));
    assert_eq!(home.ok(&["set-up", "boot", "state"]), MISTAKE);
    assert!(!read(&home, "boot/network-config").contains(PSK));
    assert_eq!(home.ok(&["set-up", "boot", "state"]), "");
    assert!(read(&home, "state/wpa_supplicant.conf").contains(PSK));
}

#[test]
fn nothing_is_wiped_if_it_cannot_be_stored() {
    let home = card();
    let message = home.refused(&["set-up", "boot", "config.toml"]);
    assert!(message.starts_with("Set-up was not saved"), "{message}");
    assert!(read(&home, "boot/network-config").contains(PSK));
}

#[test]
#[ignore = "needs user namespaces"]
fn a_read_only_boot_partition_asks_for_a_second_run() {
    let home = card();
    assert_eq!(run_read_only(&home).status.code(), Some(3));
    assert!(read(&home, "state/wpa_supplicant.conf").contains(PSK));
    assert_eq!(home.ok(&["set-up", "boot", "state"]), MISTAKE);
    let later = run_read_only(&home);
    assert_eq!(later.status.code(), Some(0));
    assert_eq!(later.stdout, b"");
}
