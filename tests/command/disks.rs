//! A disk that is really full, or really read-only. Mounting one needs root, or
//! `unshare --map-root-user --mount`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use crate::support::{Home, shows};

/// A small disk at the data folder.
struct Disk(PathBuf);

impl Disk {
    fn mount(home: &Home) -> Self {
        let folder = home.data("");
        fs::create_dir_all(&folder).unwrap();
        let mounted = Command::new("mount")
            .args(["-t", "tmpfs", "-o", "size=2m", "none"])
            .arg(&folder)
            .output()
            .unwrap();
        assert!(mounted.status.success(), "{}", String::from_utf8_lossy(&mounted.stderr));
        Self(folder)
    }

    /// Leaves this many bytes free.
    fn fill(&self, free: u64) {
        let mut filler = File::options().create(true).append(true).open(self.0.join("filler")).unwrap();
        while filler.write_all(&[1; 4096]).is_ok() {}
        filler.set_len(filler.metadata().unwrap().len() - free).unwrap();
    }

    fn free(&self) {
        fs::remove_file(self.0.join("filler")).unwrap();
    }

    fn make_read_only(&self) {
        assert!(Command::new("mount").args(["-o", "remount,ro"]).arg(&self.0).status().unwrap().success());
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(&self.0).status();
    }
}

/// Leaves the results in the log alone, as a power cut does.
fn play_and_die(home: &Home) {
    let mut sim = home.spawn(&["sim"]);
    assert!(shows(&sim.lose_a_game("Ada"), "Saved"));
    drop(sim);
    fs::remove_file(home.data("mindcade.db-shm")).unwrap();
}

fn assert_backup_has_one_result(home: &Home) {
    assert_eq!(home.scores().len(), 1);
    assert_eq!(home.ok(&["export"]).lines().count(), 2);
    assert!(home.ok(&["backup", "elsewhere"]).contains("1 player and 1 result"));
    let other = Home::new();
    other.ok(&["restore", home.0.path().join("elsewhere").to_str().unwrap(), "--yes"]);
    assert_eq!(other.scores(), home.scores());
}

#[test]
#[ignore = "needs the right to mount a disk"]
fn a_read_only_disk_is_read_with_its_log() {
    let home = Home::new();
    let disk = Disk::mount(&home);
    play_and_die(&home);
    disk.make_read_only();
    assert_backup_has_one_result(&home);
    assert!(home.refused(&["players", "add", "Ben"]).contains("read-only"));
}

#[test]
#[ignore = "needs the right to mount a disk"]
fn a_full_disk_is_read_with_its_log_and_backed_up_to_another() {
    let home = Home::new();
    let disk = Disk::mount(&home);
    play_and_die(&home);
    disk.fill(0);
    assert_backup_has_one_result(&home);
    assert_eq!(home.leftovers(), [""; 0]);
}

#[test]
#[ignore = "needs the right to mount a disk"]
fn however_little_room_there_is_a_command_does_all_or_says_that_the_disk_is_full() {
    let home = Home::new();
    let disk = Disk::mount(&home);
    home.play(&["Ada", "Ben"]);
    home.put("eeg/2/muse.model", "Ben's");
    home.ok(&["backup", "saved"]);
    fs::write(home.0.path().join("mine.cart"), "+").unwrap();
    for arguments in [
        &["players", "add", "Cy"][..],
        &["players", "rename", "Ada", "Ada L"],
        &["players", "remove", "Ben", "--yes"],
        &["pin", "set", "2091"],
        &["cartridge", "install", "mine.cart"],
        &["restore", "saved", "--yes"],
        &["backup", "data folder/here"],
    ] {
        let before = home.everything();
        let mut refusals = 0;
        loop {
            disk.fill(refusals * 12 * 1024);
            let output = home.run(arguments);
            disk.free();
            if output.status.success() {
                break;
            }
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(said.contains("disk is full"), "{arguments:?}: {said}");
            assert_eq!(home.everything(), before, "{arguments:?}: {said}");
            refusals += 1;
        }
        assert!(refusals > 0, "{arguments:?}");
        assert_ne!(home.everything(), before, "{arguments:?}");
        assert_eq!(home.leftovers(), [""; 0]);
    }
}
