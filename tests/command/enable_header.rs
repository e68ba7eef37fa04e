//! `mindcade-enable-header`, on a boot partition of the test's own.

use std::fs;
use std::process::Command;

#[test]
fn it_keeps_one_block_for_either_system_and_can_undo_it() {
    const OWN: &str = "arm_64bit=1\n[pi5]\ndtoverlay=mine\n";
    for (shipped_overlay, expected) in [("pwm.dtbo", "dtparam=spi=on"), ("none", "dtoverlay=mindcade")] {
        let root = tempfile::tempdir().unwrap();
        let path = |path: &str| root.path().join(path);
        for folder in ["boot/firmware/overlays", "etc/default", "usr/share/mindcade/overlays"] {
            fs::create_dir_all(path(folder)).unwrap();
        }
        for file in fs::read_dir("overlays").unwrap().map(|file| file.unwrap().path()) {
            fs::copy(&file, path("usr/share/mindcade").join(&file)).unwrap();
        }
        fs::write(path("usr/share/mindcade/overlays/mindcade.dtbo"), "").unwrap();
        fs::write(path("boot/firmware/overlays").join(shipped_overlay), "").unwrap();
        fs::write(path("boot/firmware/config.txt"), OWN.trim_end()).unwrap();
        let run = |options: &[&str]| {
            let mut script = Command::new("packaging/mindcade-enable-header");
            assert!(script.arg("--root").arg(root.path()).args(options).output().unwrap().status.success());
            fs::read_to_string(path("boot/firmware/config.txt")).unwrap()
        };
        let once = run(&[]);
        assert!(
            once.starts_with(OWN)
                && once.contains(&format!("[all]\n{expected}\n"))
                && once.contains("core_freq=250")
        );
        assert_eq!(run(&[]), once);
        assert_eq!(path("etc/default/raspi-firmware-custom").exists(), shipped_overlay == "none");
        assert_eq!(run(&["--undo"]), OWN);
    }
}
