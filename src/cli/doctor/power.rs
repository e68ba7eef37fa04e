//! Whether a Pi is well powered, and whether it would restart after a hang.

use std::io::ErrorKind;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::CheckResult;
use crate::board::{System, vchiq};

const QUESTION: &str = "get_throttled";
/// The firmware answers within milliseconds, if it is going to.
const PATIENCE: Duration = Duration::from_secs(3);
/// The bits of the firmware's answer that mean less than 4.63 V.
const LOW_NOW: u32 = 1;
const LOW_SINCE_BOOT: u32 = 1 << 16;

pub fn watchdog(system: &System) -> CheckResult {
    let attribute = |name: &str| system.read(format!("sys/class/watchdog/watchdog0/{name}"));
    match attribute("state").as_str() {
        "active" => CheckResult::Good(format!("armed; a hang restarts the Pi within {} s", attribute("timeout"))),
        "" => CheckResult::Note("none found, so a hang needs the plug pulled; load bcm2835_wdt".into()),
        _ => CheckResult::Note(
            "not armed, so a hang needs the plug pulled; set RuntimeWatchdogSec=14 in /etc/systemd/system.conf"
                .into(),
        ),
    }
}

pub fn supply(system: &System) -> CheckResult {
    match ask_firmware(system) {
        Ok(answer) => judge_supply(&answer),
        Err(cause) => CheckResult::Note(format!("unknown, since {cause}")),
    }
}

fn ask_firmware(system: &System) -> Result<String, String> {
    // Raspberry Pi OS has `vcgencmd`, and on a Pi 5 nothing else would do.
    let vcgencmd = system.path("usr/bin/vcgencmd");
    let device = system.path("dev/vchiq");
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        let answer = if vcgencmd.exists() {
            let output = Command::new(vcgencmd).arg(QUESTION).output();
            output.map(|output| String::from_utf8_lossy(&output.stdout).into())
        } else {
            vchiq::ask(&device, QUESTION)
        };
        let _ = sender.send(answer);
    });
    match answers.recv_timeout(PATIENCE) {
        Ok(Ok(answer)) => Ok(answer),
        Ok(Err(error)) if error.kind() == ErrorKind::PermissionDenied => Err("asking needs sudo".into()),
        Ok(Err(error)) => Err(format!("the firmware cannot be asked: {error}")),
        Err(_) => Err("the firmware does not answer".into()),
    }
}

fn judge_supply(answer: &str) -> CheckResult {
    const REMEDY: &str = "use the Pi's official supply and a short cable, and give many LEDs their own";
    let digits = answer.trim().strip_prefix("throttled=0x");
    match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
        Some(flags) if flags & LOW_NOW != 0 => CheckResult::Problem(format!("too low now; {REMEDY}")),
        Some(flags) if flags & LOW_SINCE_BOOT != 0 => {
            CheckResult::Problem(format!("it has sagged since power-on; {REMEDY}"))
        }
        Some(_) => CheckResult::Good("it has not sagged since power-on".into()),
        None => CheckResult::Note(format!("unknown, since the firmware said {:?}", answer.trim())),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn check(result: CheckResult, expected: &str) {
        let shown = format!("{result:?}");
        assert!(shown.starts_with(expected), "{shown}");
    }

    #[test]
    fn only_low_voltage_is_the_supplys_fault() {
        check(judge_supply("throttled=0x0\n"), "Good");
        check(judge_supply("throttled=0xe0008"), "Good");
        check(judge_supply("throttled=0x50000"), "Problem(\"it has sagged");
        check(judge_supply("throttled=0x50005"), "Problem(\"too low now");
        check(judge_supply("error=1 error_msg=\"Command not registered\""), "Note(\"unknown");
    }

    #[test]
    fn what_cannot_be_known_is_not_called_good() {
        let root = tempfile::tempdir().unwrap();
        let system = System::new(root.path(), &Default::default());
        check(supply(&system), "Note(\"unknown, since the firmware cannot be asked");
        check(watchdog(&system), "Note(\"none found");
    }

    #[test]
    fn the_watchdog_is_armed_only_while_it_is_active() {
        let root = tempfile::tempdir().unwrap();
        let system = System::new(root.path(), &Default::default());
        let folder = system.path("sys/class/watchdog/watchdog0");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("timeout"), "14\n").unwrap();
        fs::write(folder.join("state"), "inactive\n").unwrap();
        check(watchdog(&system), "Note(\"not armed");
        fs::write(folder.join("state"), "active\n").unwrap();
        check(watchdog(&system), "Good(\"armed; a hang restarts the Pi within 14 s");
    }
}
