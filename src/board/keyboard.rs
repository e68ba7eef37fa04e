//! USB keyboards through evdev, as they come and go.

use std::collections::BTreeSet;
use std::io::PipeReader;
use std::os::fd::AsRawFd;
use std::time::Duration;

use evdev::{BusType, Device, EventSummary, KeyCode};
use mindcade_core::controls::{Button, Control, Origin, Source};
use mindcade_core::text::literal;
use mindcade_core::time::Moment;

use super::{BoardEvent, PartContext, PartError, tv};
use crate::platform::input_nodes::Nodes;
use crate::platform::{clock, input_nodes};

const SCAN_EVERY: Duration = Duration::from_secs(1);

/// The button that a key stands for. The keys are the same as in the browser.
fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::KEY_UP => Button::Up,
        KeyCode::KEY_RIGHT => Button::Right,
        KeyCode::KEY_LEFT => Button::Left,
        KeyCode::KEY_DOWN => Button::Down,
        KeyCode::KEY_A | KeyCode::KEY_ENTER | KeyCode::KEY_KPENTER | KeyCode::KEY_SPACE => Button::A,
        KeyCode::KEY_L | KeyCode::KEY_B | KeyCode::KEY_BACKSPACE => Button::B,
        KeyCode::KEY_ESC | KeyCode::KEY_M => Button::Menu,
        _ => return None,
    })
}

/// What a key types, for names and the PIN. The kernel gives only its place, so the layout is the US one.
fn letter(key: KeyCode) -> Option<char> {
    let rows = [
        (KeyCode::KEY_1, "1234567890-"),
        (KeyCode::KEY_Q, "qwertyuiop"),
        (KeyCode::KEY_A, "asdfghjkl;'"),
        (KeyCode::KEY_Z, "zxcvbnm,."),
        (KeyCode::KEY_SPACE, " "),
    ];
    rows.into_iter().find_map(|(first, letters)| letters.chars().nth(key.0.checked_sub(first.0)?.into()))
}

/// The keyboards' thread. It ends when `stop` is closed.
pub fn run(stop: &PipeReader, context: &PartContext, tv: &tv::State) {
    let mut nodes = Nodes::new();
    let mut next_scan = Moment::ZERO;
    while nodes.read(stop, next_scan - clock::now(), |keyboard: &mut Keyboard, at, event| {
        keyboard.handle_event(at, event, tv)
    }) {
        if clock::now() >= next_scan {
            scan(&mut nodes, context);
            next_scan = clock::now() + SCAN_EVERY;
        }
        for (device, keyboard) in nodes.each() {
            keyboard.set_exclusive(device, tv.is_showing());
        }
    }
}

fn scan(nodes: &mut Nodes<Keyboard>, context: &PartContext) {
    let refusal = nodes.scan(|device, _| Keyboard::adopt(device, context));
    let names: Vec<_> = nodes.each().map(|(device, _)| device.name().unwrap_or("unnamed")).collect();
    match refusal {
        _ if !names.is_empty() => context.health.working("keyboard", names.join(", ")),
        Some((node, error)) => {
            PartError::io(literal(node.display()), &error).report("keyboard", &context.health)
        }
        None => PartError::Unplugged("none is plugged in").report("keyboard", &context.health),
    }
}

/// One keyboard that is plugged in. Dropping it releases its buttons.
struct Keyboard {
    context: PartContext,
    origin: Origin,
    held: BTreeSet<KeyCode>,
}

impl Keyboard {
    fn adopt(device: &Device, context: &PartContext) -> Option<Self> {
        let has = |key| device.supported_keys().is_some_and(|keys| keys.contains(key));
        let source = Source::Keyboard(input_nodes::reach(device));
        // No two keyboards that are open have the same descriptor.
        let origin = Origin { number: device.as_raw_fd().unsigned_abs().into(), source };
        // Some gamepads claim every key, and grabbing one would take it from the gamepads' thread.
        let is_gamepad = has(KeyCode::BTN_SOUTH);
        // Each HDMI socket has an input device for a TV's remote, whether or not there is one.
        let is_remote = device.input_id().bus_type() == BusType::BUS_CEC;
        (has(KeyCode::KEY_ENTER) && has(KeyCode::KEY_UP) && !is_gamepad && !is_remote).then(|| Self {
            context: context.clone(),
            origin,
            held: BTreeSet::new(),
        })
    }

    /// While the TV hides the login prompt, keys must not be typed into it. Changing over with a
    /// key down would leave Linux waiting for its release for ever.
    fn set_exclusive(&self, device: &mut Device, exclusive: bool) {
        if exclusive != device.is_grabbed() && self.held.is_empty() {
            let _ = if exclusive { device.grab() } else { device.ungrab() };
        }
    }

    fn handle_event(&mut self, at: Moment, event: EventSummary, tv: &tv::State) {
        match event {
            EventSummary::Key(_, key, 0) if self.held.remove(&key) => {
                self.report(at, button(key).map(Control::release))
            }
            EventSummary::Key(_, key, 1) => {
                self.held.insert(key);
                if [KeyCode::KEY_LEFTCTRL, KeyCode::KEY_LEFTALT, KeyCode::KEY_T]
                    .iter()
                    .all(|key| self.held.contains(key))
                {
                    tv.toggle_terminal();
                } else if !tv.is_terminal() {
                    self.report(at, self.press(key));
                }
            }
            _ => {}
        }
    }

    fn press(&self, key: KeyCode) -> Option<Control> {
        let is_shifted =
            [KeyCode::KEY_LEFTSHIFT, KeyCode::KEY_RIGHTSHIFT].iter().any(|key| self.held.contains(key));
        match letter(key) {
            Some(letter) if is_shifted => Some(Control::Letter(letter.to_ascii_uppercase(), button(key))),
            Some(letter) => Some(Control::Letter(letter, button(key))),
            None => button(key).map(Control::press),
        }
    }

    fn report(&self, at: Moment, control: Option<Control>) {
        if let Some(control) = control {
            (self.context.send_event)(BoardEvent::Control(at, self.origin, control));
        }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        for &key in &self.held {
            self.report(clock::now(), button(key).map(Control::release));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_letter_and_digit_is_on_the_key_that_linux_names_after_it() {
        for typed in ('a'..='z').chain('0'..='9') {
            let key = format!("KEY_{}", typed.to_ascii_uppercase()).parse().unwrap();
            assert_eq!(letter(key), Some(typed));
        }
        assert_eq!([KeyCode::KEY_ENTER, KeyCode::KEY_BACKSPACE, KeyCode::KEY_UP].map(letter), [None; 3]);
    }
}
