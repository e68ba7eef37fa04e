//! evdev events in, gestures out. `tests/qemu` does the same through a real kernel.

use std::path::Path;
use std::sync::mpsc;

use evdev::InputEvent;
use mindcade_core::console::Input;
use mindcade_core::controls;
use mindcade_core::controls::{Button, Control, Key, Sticks};
use mindcade_core::time::millis;

use super::*;
use crate::daemon::LinkStorage;
use crate::platform::health::Health;

const KEY: u16 = 1;
const AXIS: u16 = 3;
const HAT_X: u16 = 16;

// The keys that each driver gives a pad.
const XPAD: [u16; 8] = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b];
const DRIVEN: [u16; 10] = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b];
const PLAIN: [u16; 12] = [0x130, 0x131, 0x132, 0x133, 0x134, 0x135, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b];
const LEFT_JOY_CON: [u16; 11] = [0x135, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13d, 0x220, 0x221, 0x222, 0x223];
const RIGHT_JOY_CON: [u16; 11] =
    [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x138, 0x139, 0x13b, 0x13c, 0x13e];

struct Rig {
    pad: Gamepad,
    links: Links,
    controls: mpsc::Receiver<Control>,
}

impl Rig {
    /// Sticks run from 0 to 255 and rest in the middle; triggers rest at 0.
    fn new(
        folder: &Path,
        (vendor, product): (u16, u16),
        keys: &[u16],
        sticks: &[u16],
        triggers: &[u16],
    ) -> Self {
        let (sender, controls) = mpsc::channel();
        let links = Links::new(LinkStorage::direct(folder), Health::default(), move |_, input| {
            if let Input::Control(_, control) = input {
                let _ = sender.send(control);
            }
        });
        let bytes = sticks.iter().chain(triggers).map(|&code| AxisRange { code, min: 0, max: 255 });
        // Nintendo's pads stand for those that have keys in place of a hat.
        let hat = if vendor == 0x057e { &[][..] } else { &[HAT_X, HAT_X + 1] };
        let axes = bytes.chain(hat.iter().map(|&code| AxisRange { code, min: -1, max: 1 })).collect();
        let resting: Vec<_> =
            sticks.iter().map(|&code| (code, 128)).chain(triggers.iter().map(|&code| (code, 0))).collect();
        let identity =
            Identity { id: "port".into(), name: "Pad".into(), model: "model".into(), reach: Reach::Wired };
        let capabilities = Capabilities { vendor, product, version: 0, keys: keys.into(), axes };
        assert!(capabilities.is_gamepad());
        let pad = Gamepad::new(identity, &capabilities, &resting, links.clone());
        Self { pad, links, controls }
    }

    fn send(&mut self, events: &[(u16, u16, i32)]) -> Vec<Control> {
        for &(kind, code, value) in events.iter().chain(&[(0, 0, 0)]) {
            self.pad.handle_event(Moment::ZERO, InputEvent::new(kind, code, value).destructure());
        }
        self.controls.try_iter().collect()
    }

    fn tap(&mut self, code: u16) -> Option<Key> {
        match self.send(&[(KEY, code, 1), (KEY, code, 0)])[..] {
            [Control::Down(down), Control::Up(up)] if down == up => Some(down),
            _ => None,
        }
    }

    fn question(&self) -> Option<String> {
        Some(self.links.devices().borrow().assigning.clone()?.wanted.in_english())
    }
}

#[test]
fn face_buttons_are_known_by_position_in_every_family() {
    let folder = tempfile::tempdir().unwrap();
    let driven = DRIVEN;
    let xpad = XPAD;
    let plain = PLAIN;
    for (family, keys, bottom_right_left_top_start) in [
        ((0x054c, 0x09cc), &driven[..], [0x130, 0x131, 0x134, 0x133, 0x13b]),
        ((0x057e, 0x2009), &driven, [0x130, 0x131, 0x134, 0x133, 0x13b]),
        ((0x045e, 0x028e), &xpad, [0x130, 0x131, 0x133, 0x134, 0x13b]),
        ((0x045e, 0x0b13), &plain, [0x130, 0x131, 0x133, 0x134, 0x13b]),
        ((0x045e, 0x02e0), &plain, [0x130, 0x131, 0x132, 0x133, 0x137]),
        ((0x2dc8, 0x6101), &plain, [0x131, 0x130, 0x134, 0x133, 0x13b]),
        ((0x2dc8, 0x3012), &plain, [0x130, 0x131, 0x133, 0x134, 0x13b]),
        ((0x046d, 0xc21d), &xpad, [0x130, 0x131, 0x133, 0x134, 0x13b]),
    ] {
        let mut rig = Rig::new(folder.path(), family, keys, &[0, 1, 3, 4], &[2, 5]);
        let [top, right, left, bottom] = controls::Pad::ALL.map(Key::Face);
        let expected = [bottom, right, left, top, Key::Plain(Button::Menu)].map(Some);
        assert_eq!(bottom_right_left_top_start.map(|code| rig.tap(code)), expected, "{family:x?}");
    }
}

#[test]
fn a_pad_that_only_resembles_a_family_is_asked_for_its_buttons() {
    let folder = tempfile::tempdir().unwrap();
    for (name, id, keys) in [
        ("an 8BitDo yet to be made", (0x2dc8, 0x7777), &PLAIN[..]),
        ("a SideWinder", (0x045e, 0x0027), &PLAIN),
        ("a NES pad", (0x057e, 0x2007), &[0x130, 0x131, 0x136, 0x137, 0x13a, 0x13b]),
        ("a left Joy-Con in its grip", (0x057e, 0x200e), &LEFT_JOY_CON),
        ("an Atari", (0x3250, 0x1002), &XPAD),
    ] {
        let mut rig = Rig::new(folder.path(), id, keys, &[0, 1, 3, 4], &[2, 5]);
        rig.tap(keys[0]);
        assert_eq!(rig.question(), Some("D-pad up".into()), "{name}");
    }
}

#[test]
fn a_joy_con_is_held_sideways() {
    let folder = tempfile::tempdir().unwrap();
    for (product, keys, [x, y], face, [forward, right]) in [
        (0x2006, LEFT_JOY_CON, [0, 1], [0x223, 0x221, 0x220, 0x222], [255, 255]),
        (0x2007, RIGHT_JOY_CON, [3, 4], [0x134, 0x133, 0x130, 0x131], [0, 0]),
    ] {
        let mut rig = Rig::new(folder.path(), (0x057e, product), &keys, &[x, y], &[]);
        assert_eq!(face.map(|code| rig.tap(code)), controls::Pad::ALL.map(|pad| Some(Key::Face(pad))));

        let walking = Control::Sticks(Sticks { forward: 1.0, rightward: 0.0, turn: 0.0 });
        assert_eq!(
            rig.send(&[(AXIS, x, forward)]),
            [Control::Down(Key::Lean(controls::Pad::Green)), walking]
        );
        rig.send(&[(AXIS, x, 128)]);
        let turning = Control::Sticks(Sticks { forward: 0.0, rightward: 0.0, turn: 1.0 });
        assert_eq!(rig.send(&[(AXIS, y, right)]), [Control::Down(Key::Lean(controls::Pad::Red)), turning]);
    }
}

#[test]
fn hats_buttons_and_sticks_all_point() {
    let folder = tempfile::tempdir().unwrap();
    let left = Key::Plain(Button::Left);
    let right = Key::Plain(Button::Right);
    let mut rig = Rig::new(folder.path(), (0x057e, 0x2009), &DRIVEN, &[0, 1, 3, 4], &[]);
    assert_eq!(rig.tap(0x222), Some(left));

    let mut rig = Rig::new(folder.path(), (0x054c, 1), &DRIVEN, &[0, 1, 3, 4], &[2, 5]);
    assert_eq!(rig.tap(0x222), None, "the hat reports the same press");
    assert_eq!(
        rig.send(&[(AXIS, HAT_X, 1), (AXIS, HAT_X, -1)]),
        [Control::Down(right), Control::Up(right), Control::Down(left)]
    );
    assert_eq!(rig.send(&[(AXIS, 0, 143), (AXIS, 1, 112), (AXIS, 3, 150)]), [], "a worn stick at rest");

    let pushed = Control::Sticks(Sticks { forward: 1.0, rightward: 0.0, turn: 1.0 });
    let up = Key::Lean(controls::Pad::Green);
    assert_eq!(rig.send(&[(AXIS, 0, 128), (AXIS, 1, 0), (AXIS, 3, 255)]), [Control::Down(up), pushed]);
    assert!(
        !rig.send(&[(AXIS, 1, 60), (AXIS, 1, 45), (AXIS, 1, 60)]).contains(&Control::Up(up)),
        "no chatter"
    );
    assert_eq!(
        rig.send(&[(AXIS, 1, 128), (AXIS, 3, 128)]),
        [Control::Up(up), Control::Sticks(Sticks::default())]
    );
    assert_eq!(rig.send(&[(AXIS, 5, 255), (AXIS, 60, i32::MIN)]), [Control::Down(Key::Plain(Button::A))]);
}

#[test]
fn an_unknown_pad_is_taught_once() {
    let folder = tempfile::tempdir().unwrap();
    let plug = || Rig::new(folder.path(), (0x0079, 0x0011), &[0x120], &[0, 1], &[2]);
    let mut rig = plug();
    assert_eq!(rig.tap(0x120), None);
    assert_eq!(rig.question(), Some("D-pad up".into()));
    rig.pad.advance(Moment::ZERO + millis(15_000));
    assert_eq!(rig.question(), None, "left alone, the wizard ends");

    rig.tap(0x120);
    for (axis, value) in [(1, 0), (1, 0), (0, 255), (1, 255), (0, 0)] {
        assert_eq!(rig.send(&[(AXIS, axis, value), (AXIS, axis, 128)]), []);
    }
    // A trigger that is a key and an axis at once answers one question.
    rig.send(&[(KEY, 0x122, 1), (AXIS, 2, 255), (KEY, 0x122, 0), (AXIS, 2, 0)]);
    assert_eq!(rig.question(), Some("right button".into()));
    assert_eq!([0x121, 0x123, 0x120, 0x129].map(|code| rig.tap(code)), [None; 4]);
    assert_eq!(rig.question(), None);

    let mut rig = plug();
    assert_eq!(rig.tap(0x123), Some(Key::Face(controls::Pad::Yellow)));
    assert_eq!(rig.send(&[(AXIS, 0, 255)]), [Control::Down(Key::Plain(Button::Right))]);
    drop(rig.pad);
    assert_eq!(rig.controls.try_recv(), Ok(Control::Gone));
}
