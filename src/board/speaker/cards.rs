//! Which sound card to play on.

use std::path::Path;

use crate::board::System;

/// The codes of `BTN_TRIGGER` and `BTN_SOUTH`, as an input device's `modalias` writes them.
const GAMEPAD_BUTTONS: [&str; 2] = ["120", "130"];
/// A gamepad's sound card appears before its buttons do, by up to this long.
const SETTLING_MS: u64 = 3000;

/// The cards that may be played on, best first. `tv_port` is the socket that the picture goes out by, from 0.
pub fn ranked(system: &System, chosen: Option<&str>, tv_port: Option<usize>) -> Vec<String> {
    let devices = system.class("sound");
    let numbers = devices.iter().filter_map(|name| name.strip_prefix("pcmC")?.strip_suffix("D0p"));
    let mut added = Vec::new();
    let mut hdmi = Vec::new();
    for number in numbers {
        let folder = system.path(format!("sys/class/sound/card{number}"));
        let name = system.read(folder.join("id"));
        match chosen {
            Some(chosen) if name == chosen => return vec![name],
            Some(_) => {}
            // The analogue jack is driven by the PWM that the buzzer needs.
            None if name == "Headphones" => {}
            None if name.contains("hdmi") => hdmi.push(name),
            None if may_be_gamepad(system, &folder) => {}
            None => added.push(name),
        }
    }
    // A Pi has one card for each socket, and their names sort as the sockets do.
    hdmi.sort();
    // Whoever has added a speaker means it to be used, so the TV comes last.
    added.extend(tv_port.and_then(|port| hdmi.into_iter().nth(port)));
    added
}

/// Whether the card is, or may yet prove to be, the headphone socket of a gamepad on a cable. That usually has
/// nothing in it.
fn may_be_gamepad(system: &System, folder: &Path) -> bool {
    let Ok(interface) = folder.join("device").canonicalize() else { return false };
    let Some(usb_device) = interface.parent().filter(|parent| parent.join("idVendor").exists()) else {
        return false;
    };
    let connected_ms = system.read(usb_device.join("power/connected_duration")).parse::<u64>();
    if connected_ms.is_ok_and(|connected_ms| connected_ms < SETTLING_MS) {
        return true;
    }
    system.class("input").into_iter().any(|input| {
        let input = system.path(format!("sys/class/input/{input}"));
        let is_same_device = input.canonicalize().is_ok_and(|path| path.starts_with(usb_device));
        is_same_device && has_gamepad_button(&system.read(input.join("modalias")))
    })
}

/// A `modalias` lists the keys' codes between a `k` and an `r`.
fn has_gamepad_button(modalias: &str) -> bool {
    let keys = modalias.split(['k', 'r']).nth(1).unwrap_or_default();
    keys.split(',').any(|key| GAMEPAD_BUTTONS.contains(&key))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::*;

    /// Each card is its name and, if it is on USB, the keys of that device. A Pi 4's own cards come last.
    fn check(cards: &[(&str, Option<&str>)], chosen: Option<&str>, tv_port: Option<usize>) -> String {
        let root = tempfile::tempdir().unwrap();
        let write = |path: String, text: &str| {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        let link = |to: String, path: String| symlink(root.path().join(to), root.path().join(path)).unwrap();
        fs::create_dir_all(root.path().join("sys/class/input")).unwrap();
        let own = [("Headphones", None), ("vc4hdmi1", None), ("vc4hdmi0", None)];
        for (number, (name, keys)) in cards.iter().chain(&own).enumerate() {
            write(format!("sys/class/sound/pcmC{number}D0p"), "");
            write(format!("sys/class/sound/card{number}/id"), name);
            let Some(keys) = keys else { continue };
            let device = format!("sys/devices/usb1/1-{number}");
            let modalias = format!("input:b0003v1234p0130e0111-e0,1,3,k{keys},ra0,1,m4,lsfw");
            write(format!("{device}/idVendor"), "1234");
            write(format!("{device}/power/connected_duration"), if *name == "New" { "200" } else { "9000" });
            write(format!("{device}/1.0/bInterfaceClass"), "01");
            write(format!("{device}/1.3/input/modalias"), &modalias);
            link(format!("{device}/1.0"), format!("sys/class/sound/card{number}/device"));
            link(format!("{device}/1.3/input"), format!("sys/class/input/input{number}"));
        }
        ranked(&System::new(root.path(), &Default::default()), chosen, tv_port).join(" ")
    }

    #[test]
    fn the_tv_is_played_on_by_the_socket_that_it_is_in() {
        assert_eq!(check(&[], None, Some(0)), "vc4hdmi0");
        assert_eq!(check(&[], None, Some(1)), "vc4hdmi1");
        assert_eq!(check(&[], None, None), "");
    }

    #[test]
    fn a_speaker_comes_before_the_tv_and_a_gamepad_is_passed_over_unless_it_is_named() {
        let cards = [("New", Some("")), ("Pad", Some("130,131")), ("Speaker", Some("71,72,73"))];
        assert_eq!(check(&cards, None, Some(1)), "Speaker vc4hdmi1");
        assert_eq!(check(&cards, Some("Pad"), Some(1)), "Pad");
        assert_eq!(check(&cards, Some("Absent"), Some(1)), "");
    }
}
