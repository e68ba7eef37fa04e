//! Every command that changes data, killed before each of its system calls that change a file.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitStatus, waitpid};
use nix::unistd::Pid;

use crate::support::{Home, post};

/// Those that are named alike on every processor, and the older names that x86 also has.
fn is_step(call: i64) -> bool {
    use libc::*;
    #[cfg(target_arch = "x86_64")]
    if [SYS_rename, SYS_renameat, SYS_unlink, SYS_mkdir, SYS_rmdir].contains(&call) {
        return true;
    }
    #[cfg(target_arch = "aarch64")]
    if call == 38 {
        // renameat, which the libc crate leaves out.
        return true;
    }
    [
        SYS_renameat2,
        SYS_unlinkat,
        SYS_mkdirat,
        SYS_linkat,
        SYS_fsync,
        SYS_fdatasync,
        SYS_syncfs,
        SYS_ftruncate,
    ]
    .map(i64::from)
    .contains(&call)
}

#[derive(PartialEq)]
enum Ending {
    Killed,
    Finished,
}

/// Kills it as it enters the step of this number. A seeded sample of its writes count as steps too.
fn run_until(home: &Home, arguments: &[&str], step: usize) -> Ending {
    let command = home.command(arguments);
    // The shell waits to be traced before it becomes the command.
    let mut child = Command::new("sh")
        .args(["-c", r#"read _ && exec "$@""#, "sh"])
        .arg(command.get_program())
        .args(command.get_args())
        .current_dir(&home.0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let pid = Pid::from_raw(child.id() as i32);
    let options = Options::PTRACE_O_TRACESYSGOOD | Options::PTRACE_O_EXITKILL | Options::PTRACE_O_TRACEEXEC;
    ptrace::seize(pid, options).expect("this system must allow ptrace");
    ptrace::interrupt(pid).unwrap();
    writeln!(child.stdin.take().unwrap()).unwrap();
    let mut random = fastrand::Rng::with_seed(15);
    let mut steps = 0;
    let mut is_inside = false;
    loop {
        match waitpid(pid, None).unwrap() {
            WaitStatus::Exited(_, status) => {
                child.wait().expect_err("it has been waited for");
                assert_eq!(status, 0, "{arguments:?}");
                return Ending::Finished;
            }
            WaitStatus::PtraceSyscall(_) => {
                is_inside = !is_inside;
                let call = fs::read_to_string(format!("/proc/{pid}/syscall")).unwrap();
                let call: i64 = call.split(' ').next().unwrap().trim().parse().unwrap();
                let is_write = [libc::SYS_write, libc::SYS_pwrite64].map(i64::from).contains(&call);
                if is_inside && (is_step(call) || is_write && random.u8(..16) == 0) {
                    if steps == step {
                        kill(pid, Signal::SIGKILL).unwrap();
                        child.wait().unwrap();
                        return Ending::Killed;
                    }
                    steps += 1;
                }
            }
            _ => {}
        }
        ptrace::syscall(pid, None).unwrap();
    }
}

/// Two players with files, and in `saved` a backup of a console that differs in every part.
fn furnished() -> Home {
    let other = Home::new();
    other.play(&["Cy", "Ada"]);
    other.put("cartridges/theirs.cart", "-");
    other.put("eeg/1/muse.model", "Cy's");
    other.configure("[console]\ndim_after = 7");
    let home = Home::new();
    other.ok(&["backup", home.0.path().join("saved").to_str().unwrap()]);
    home.play(&["Ada", "Ben"]);
    home.put("cartridges/mine.cart", "+");
    home.put("cartridges/.git/HEAD", "main");
    home.put("eeg/2/muse.model", "Ben's");
    home.put("eeg/2/recording-0001.csv", "waves");
    fs::write(home.0.path().join("mine.cart"), "++").unwrap();
    fs::write(home.0.path().join("class.csv"), "Dee\nEve\n").unwrap();
    home
}

fn check(arguments: &[&str]) {
    let start = furnished();
    let before = start.everything();
    let finished = start.duplicate();
    finished.ok(arguments);
    let after = finished.everything();
    assert_ne!(before, after);
    let mut has_happened = false;
    for step in 0.. {
        let home = start.duplicate();
        if run_until(&home, arguments, step) == Ending::Finished {
            break;
        }
        let left = home.everything();
        assert!(
            left == after || left == before && !has_happened,
            "step {step} left {left:#?}\nnot {after:#?}"
        );
        has_happened = left == after;
        if !has_happened {
            home.ok(arguments);
        }
        assert_eq!(home.leftovers(), [""; 0], "step {step}");
    }
    assert!(has_happened, "no kill came after the change");
}

#[test]
#[ignore = "needs ptrace"]
fn adding_and_importing_are_all_or_nothing() {
    check(&["players", "add", "Cy", "Dee"]);
    check(&["players", "import", "class.csv", "--yes"]);
}

#[test]
#[ignore = "needs ptrace"]
fn renaming_and_setting_the_pin_are_all_or_nothing() {
    check(&["players", "rename", "Ben", "Benjamin"]);
    check(&["pin", "set", "2091"]);
}

#[test]
#[ignore = "needs ptrace"]
fn removing_players_is_all_or_nothing() {
    check(&["players", "remove", "Ada", "Ben", "--yes"]);
}

#[test]
#[ignore = "needs ptrace"]
fn merging_players_is_all_or_nothing() {
    check(&["players", "merge", "Ben", "Ada", "--yes"]);
}

#[test]
#[ignore = "needs ptrace"]
fn restoring_is_all_or_nothing() {
    check(&["restore", "saved", "--yes"]);
}

#[test]
#[ignore = "needs ptrace"]
fn backing_up_and_installing_are_all_or_nothing() {
    check(&["backup", "new backup"]);
    check(&["cartridge", "install", "mine.cart", "--yes"]);
}

#[test]
#[ignore = "needs ptrace"]
fn a_removed_player_is_not_left_in_the_copy() {
    let start = furnished();
    for step in 0.. {
        let home = start.duplicate();
        if run_until(&home, &["players", "remove", "Ben", "--yes"], step) == Ending::Finished {
            assert!(step > 0, "the command was never killed");
            return;
        }
        let players = home.ok(&["players", "list"]);
        fs::remove_file(home.data("mindcade.db")).unwrap();
        assert_eq!(home.ok(&["players", "list"]), players, "step {step}");
    }
}

#[test]
#[ignore = "needs ptrace"]
fn what_a_daemon_accepts_after_a_killed_restore_is_kept() {
    let start = furnished();
    // Every fifth, since each starts a daemon.
    for step in (0..).step_by(5) {
        let home = start.duplicate();
        let (_daemon, address) = home.daemon();
        let add = |name| post(&address, "/api/players", serde_json::json!({ "name": name }));
        assert_eq!(add("Early"), 204);
        if run_until(&home, &["restore", "saved", "--yes"], step) == Ending::Finished {
            assert!(step > 0, "the command was never killed");
            return;
        }
        assert_eq!(add("Late"), 204);
        let is_restored = home.data("cartridges/theirs.cart").exists();
        let expected = if is_restored { "Ada\nCy\nLate\n" } else { "Ada\nBen\nEarly\nLate\n" };
        assert_eq!(home.ok(&["players", "list"]), expected, "step {step}");
    }
}
