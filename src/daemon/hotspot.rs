//! The SD image's hotspot. Its script, which is root, takes a wish from one file and answers in another.

use std::fs;

use mindcade_core::scene::view::Hotspot;

const WISH: &str = "/run/mindcade-hotspot/wish";
/// `off`, or `on` with the network's name, its password and the console's address on it.
const STATE: &str = "/run/mindcade-hotspot/state";

pub fn is_offered() -> bool {
    fs::exists(WISH).unwrap_or(false)
}

pub fn switch(is_on: bool) {
    if let Err(error) = fs::write(WISH, if is_on { "on\n" } else { "off\n" }) {
        log::warn!("the hotspot cannot be switched: {error}");
    }
}

/// The hotspot's state, and the console's address on its network. Returns `None` where there is no such
/// script, or no radio.
pub fn state() -> Option<(Hotspot, Option<String>)> {
    match fs::read_to_string(STATE).ok()?.split_whitespace().collect::<Vec<_>>()[..] {
        ["on", name, password, address] => {
            Some((Hotspot::On { name: name.into(), password: password.into() }, Some(address.into())))
        }
        _ => Some((Hotspot::Off, None)),
    }
}
