//! Imager's `firstrun.sh`. It is written for Raspberry Pi OS, so it is read and never run.
//!
//! Up to 1.7.2 it edits the system's files. Later it calls a helper for each setting, and has those
//! same edits in an `else` branch, for a system without the helper.

use std::collections::HashMap;

use mindcade_core::text::{literal, text};

use super::shell::{self, Command};
use super::{BY_KEY_ONLY, NO_CONNECT, set};
use crate::set_up::reading::ParsedSettings;
use crate::set_up::supplicant;
use crate::set_up::values::Setting;

const HELPER: &str = "/usr/lib/raspberrypi-sys-mods/imager_custom";
const USER_HELPER: &str = "/usr/lib/userconf-pi/userconf";
const SUPPLICANT_CONFIG: &str = "/etc/wpa_supplicant/wpa_supplicant.conf";

/// A part of each command that holds the user's password.
const USER_PASSWORD_PARTS: [&str; 3] = ["/userconf-pi/userconf ", "| chpasswd", "IMAGER_PASS="];

/// How each of Imager's commands that carries no setting begins.
const BOILERPLATE: [&str; 26] = [
    "set +e",
    "exit 0",
    "if [",
    "if grep -q \"^autologin-user=",
    "for filename in /var/lib/systemd/rfkill/",
    "CURRENT_HOSTNAME=",
    "FIRSTUSER",
    "IMAGER_",
    "sed -i \"s/127.0.1.1",
    "sed -i \"s/^$FIRSTUSER ",
    "sed -i 's| systemd.run",
    "sed /etc/lightdm/",
    "sed /etc/systemd/system/getty@",
    "install -o \"$FIRSTUSER\" -m 700 -d",
    "chown \"$FIRSTUSER:",
    "chmod 600 ",
    "echo 'PasswordAuthentication no'",
    "echo \"$FIRSTUSER:",
    "echo 0 > $filename",
    "usermod -m -d ",
    "groupmod -n ",
    "rfkill unblock wifi",
    "dpkg-reconfigure -f noninteractive ",
    "cat >/etc/default/keyboard ",
    "rm -f /etc/",
    "rm -f /boot/",
];

pub fn read(script: &str, reading: &mut ParsedSettings) {
    let commands = shell::commands(script);
    let mut reader =
        ScriptReader { script, reading, variables: HashMap::new(), enables_ssh: false, has_config: false };
    let mut first_unread = None;
    // The edits repeat the helper's settings, with quoting that loses some names.
    let has_wifi_helper =
        commands.iter().any(|command| command.source.starts_with(&format!("{HELPER} set_wlan ")));
    let has_key_helper =
        commands.iter().any(|command| command.source.starts_with(&format!("{HELPER} enable_ssh -k")));
    for command in &commands {
        let is_read = if has_wifi_helper && writes_supplicant_config(command) {
            reader.reading.mark_secret(command.place.clone(), ":");
            true
        } else if has_key_helper && command.source.contains("/.ssh/authorized_keys") {
            true
        } else {
            reader.read_command(command)
        };
        if holds_user_password(command) {
            reader.reading.mark_unused_secret(command.place.clone(), ":");
        }
        if !is_read {
            first_unread = first_unread.or(Some(command.line));
        }
    }
    if reader.enables_ssh && reading.ssh_keys.is_empty() && !script.contains("/.ssh/authorized_keys") {
        reading.mistakes.push(BY_KEY_ONLY);
    }
    // The script goes once it is all read, or the previous release would apply it again.
    reading.is_spent = first_unread.is_none() && !reading.has_unread;
    if let Some(line) = first_unread {
        reading.has_unread = true;
        reading.mistakes.push(if script.contains("rpi-connect") {
            NO_CONNECT
        } else {
            text("imager-commands").with("file", literal(reading.file)).with("line", literal(line))
        });
    }
}

fn holds_user_password(command: &Command) -> bool {
    // A stray quote makes one command of many lines, which are not all to be wiped.
    let is_plain = !command.source.starts_with("if ") && !command.source.contains('\n');
    is_plain && USER_PASSWORD_PARTS.iter().any(|part| command.source.contains(part))
}

fn writes_supplicant_config(command: &Command) -> bool {
    command.source.starts_with("cat ")
        && command.source.contains(SUPPLICANT_CONFIG)
        && !command.document.is_empty()
}

struct ScriptReader<'a, 'zones> {
    script: &'a str,
    reading: &'a mut ParsedSettings<'zones>,
    /// Imager 2 passes the hostname and the user in variables.
    variables: HashMap<String, String>,
    enables_ssh: bool,
    /// Whether the script has written a `wpa_supplicant.conf`. Imager writes only one.
    has_config: bool,
}

impl ScriptReader<'_, '_> {
    /// Returns whether the command was understood.
    fn read_command(&mut self, command: &Command) -> bool {
        if let [word] = &command.words[..]
            && let Some((name @ ("IMAGER_HOSTNAME" | "IMAGER_USER"), value)) = word.split_once('=')
        {
            self.variables.insert(format!("${name}"), value.into());
        }
        let words: Vec<&str> =
            command.words.iter().map(|word| self.variables.get(word).unwrap_or(word).as_str()).collect();
        let document = &self.script[command.document.clone()];
        let reading = &mut *self.reading;
        let is_variable =
            |word: &&str| word.starts_with('$') && command.source.contains(&format!("\"{word}\""));
        match words[..] {
            [HELPER, ref arguments @ ..] if arguments.iter().any(is_variable) => return false,
            [HELPER, "set_hostname", name] | ["echo", name, ">/etc/hostname"] => {
                set(reading, Setting::Hostname, name)
            }
            [HELPER, "set_timezone", zone] | ["echo", zone, ">/etc/timezone"] => {
                set(reading, Setting::TimeZone, zone)
            }
            [USER_HELPER, user, ..] | ["usermod", "-l", user, _] => set(reading, Setting::User, user),
            [HELPER, "set_wlan_country", country] => set(reading, Setting::WifiCountry, country),
            [HELPER, "set_wlan", ref arguments @ ..] => return read_network(arguments, command, reading),
            [HELPER, "enable_ssh", "-k", ref keys @ ..] => set_keys(&keys.join("\n"), reading),
            [HELPER, "enable_ssh", ..] | ["systemctl", "enable", "ssh"] => self.enables_ssh = true,
            ["install", .., "<(printf", keys, file] if file.ends_with("/.ssh/authorized_keys") => {
                set_keys(&keys.trim_end_matches(')').replace(r"\n", "\n"), reading);
            }
            ["cat", ..] if command.source.contains("/.ssh/authorized_keys") => set_keys(document, reading),
            ["cat", ..] if writes_supplicant_config(command) && !self.has_config => {
                self.has_config = true;
                supplicant::read_part(self.script, command.document.clone(), reading);
            }
            [HELPER, "set_keymap", _] | ["else" | "fi" | "done"] => {}
            ["echo" | "chmod", .., file] if file.contains("/etc/sudoers.d/010_") => {}
            _ => return BOILERPLATE.iter().any(|start| command.source.starts_with(start)),
        }
        true
    }
}

/// Returns whether the arguments were understood.
fn read_network(arguments: &[&str], command: &Command, reading: &mut ParsedSettings) -> bool {
    // These say that the network is hidden, and that the password is not yet a key. Neither matters here.
    // They are looked for in the source, where a network called `-h` is in quotes.
    let is_option = |word: &&str| ["-h", "--hidden", "-p", "--plain"].contains(word);
    let options = command.source.split_whitespace().skip(2).take_while(is_option).count();
    let arguments = arguments.get(options..).unwrap_or_default();
    if !(1..=3).contains(&arguments.len()) {
        return false;
    }
    for (setting, value) in
        [Setting::WifiName, Setting::WifiPassword, Setting::WifiCountry].into_iter().zip(arguments)
    {
        set(reading, setting, value);
    }
    // The whole call goes. After a rollback, the previous release would take it for an open network.
    reading.mark_secret(command.place.clone(), ":");
    true
}

fn set_keys(keys: &str, reading: &mut ParsedSettings) {
    for key in keys.lines() {
        set(reading, Setting::SshKey, key.trim());
    }
}
