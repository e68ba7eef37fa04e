//! Holds the layouts to SDL's `gamecontrollerdb.txt`. Run by `scripts/check-gamepads`.
//!
//! A line numbers a pad's keys and axes in the order of their evdev codes, but does not give the codes.
//! So each line is tried with the codes of every driver that could have been behind it.

use std::collections::BTreeMap;

use mindcade_core::controls::{Button, Key, Pad};

use super::capabilities::{AxisRange, Capabilities, Signal};
use super::layout::{Layout, turning_axis};

const HAT_X: u16 = 0x10;
const HAT_Y: u16 = 0x11;
const DPAD: [u16; 4] = [0x220, 0x221, 0x222, 0x223];

/// Pads that must need no assigning, so that knowing none is not a way to pass.
const POPULAR: [(u16, u16); 12] = [
    (0x045e, 0x028e),
    (0x045e, 0x02e0),
    (0x045e, 0x0b12),
    (0x045e, 0x0b13),
    (0x046d, 0xc21d),
    (0x054c, 0x09cc),
    (0x054c, 0x0ce6),
    (0x057e, 0x2006),
    (0x057e, 0x2007),
    (0x057e, 0x2009),
    (0x2dc8, 0x3012),
    (0x2dc8, 0x6101),
];

#[test]
#[ignore = "needs the database, in the folder that REFERENCE names"]
fn every_pad_is_mapped_as_the_database_says_or_left_to_be_assigned() {
    let file = format!("{}/field/gamecontrollerdb.txt", std::env::var("REFERENCE").unwrap());
    let text = std::fs::read_to_string(file).unwrap();
    let entries: Vec<_> = text.lines().filter_map(SdlMapping::parse).collect();
    let mut mapped = Vec::new();
    let mut wrong = Vec::new();
    for entry in &entries {
        let mut is_mapped = false;
        let mut mistakes = Vec::new();
        for (driver, capabilities) in entry.drivers() {
            let Some(layout) = Layout::of(&capabilities).filter(|_| capabilities.is_gamepad()) else {
                continue;
            };
            is_mapped = true;
            let controls = entry.mistakes(&capabilities, &layout);
            if !controls.is_empty() {
                mistakes.push(format!("under {driver}: {}", controls.join(" ")));
            }
        }
        let SdlMapping { vendor, product, version, name, .. } = entry;
        if !mistakes.is_empty() {
            wrong.push(format!("{vendor:04x}:{product:04x}:{version:04x} {name}, {}", mistakes.join("; ")));
        } else if is_mapped {
            mapped.push((*vendor, *product));
        }
    }
    let assigned = entries.len() - mapped.len() - wrong.len();
    println!(
        "{} lines: {} mapped, {assigned} to be assigned, {} wrong",
        entries.len(),
        mapped.len(),
        wrong.len()
    );
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    for pad in POPULAR {
        assert!(mapped.contains(&pad), "{pad:04x?} is not mapped");
    }
}

struct SdlMapping<'a> {
    name: &'a str,
    is_bluetooth: bool,
    vendor: u16,
    product: u16,
    version: u16,
    /// Each control, and where it is: `b3`, `-a1` or `h0.4`.
    places: BTreeMap<&'a str, &'a str>,
}

impl<'a> SdlMapping<'a> {
    /// Parses a line. Returns `None` for a comment, and for the line that stands for any XInput pad.
    fn parse(line: &'a str) -> Option<Self> {
        let mut fields = line.split(',');
        let guid = fields.next()?;
        let word = |at: usize| Some(u16::from_str_radix(guid.get(at..at + 4)?, 16).ok()?.swap_bytes());
        Some(Self {
            is_bluetooth: word(0)? == 5,
            vendor: word(8)?,
            product: word(16)?,
            version: word(24)?,
            name: fields.next()?,
            places: fields.filter_map(|field| field.split_once(':')).collect(),
        })
    }

    fn is_at(&self, control: &str, place: &str) -> bool {
        self.places.get(control).is_some_and(|found| found.trim_start_matches('+') == place)
    }

    fn has_any(&self, start: &str) -> bool {
        self.places.values().any(|place| place.starts_with(start))
    }

    /// Each driver that could be behind this line, and what the pad would say of itself under it.
    fn drivers(&self) -> Vec<(&'static str, Capabilities)> {
        let mut drivers = vec![("hid-generic", self.under_hid_generic())];
        let has_xpad_triggers = self.is_at("lefttrigger", "a2") && self.is_at("righttrigger", "a5");
        // Sony's and Nintendo's drivers set this bit. The other products only ever appear through one.
        let has_own_driver = matches!(self.vendor, 0x054c | 0x057e)
            && (self.version & 0x8000 != 0 || self.product == 0x0330 || self.name.contains("Combined"));
        if has_own_driver {
            drivers.push(("its maker's driver", self.under_own_driver()));
        } else if has_xpad_triggers && self.is_at("rightstick", "b10") {
            // Under xpad, the click of the right stick is always the eleventh key.
            drivers.push(("xpad", self.under_xpad()));
        } else if has_xpad_triggers && !self.is_bluetooth && !self.places.contains_key("rightstick") {
            let keys_fit = self.is_at("leftshoulder", "b4") && self.is_at("rightshoulder", "b5");
            drivers.extend(keys_fit.then(|| ("xpad", self.under_xpad())));
        }
        drivers
    }

    /// Buttons are numbered in a row. A pad with two sticks has any triggers on the brake and the gas.
    fn under_hid_generic(&self) -> Capabilities {
        let axes: &[u16] = match self.places.get("rightx") {
            Some(&"a3") => &[0, 1, 2, 3, 4, 5],
            Some(_) if self.has_any("a6") => &[0, 1, 2, 5, 8, 9, 10],
            Some(_) if self.has_any("a4") || self.has_any("a5") => &[0, 1, 2, 5, 9, 10],
            Some(_) => &[0, 1, 2, 5],
            None => &[0, 1],
        };
        self.capabilities((0x130..=0x13e).collect(), axes)
    }

    fn under_xpad(&self) -> Capabilities {
        let mut keys = vec![0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
        if !self.has_any("h0") {
            keys.extend(0x2c0..=0x2c3);
        }
        self.capabilities(keys, &[0, 1, 2, 3, 4, 5])
    }

    fn under_own_driver(&self) -> Capabilities {
        let face = [0x130, 0x131, 0x133, 0x134];
        let shoulders = [0x136, 0x137, 0x138, 0x139];
        let middle = [0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
        let capture = [0x135];
        let (mut keys, axes): (Vec<u16>, &[u16]) = match (self.vendor, self.product) {
            (0x054c, _) => ([&face[..], &shoulders, &middle].concat(), &[0, 1, 2, 3, 4, 5]),
            (_, 0x0330) => ([&face[..], &shoulders, &middle].concat(), &[0, 1, 3, 4]),
            // The left Joy-Con's line dates from when it was given every key of a Pro Controller.
            (_, 0x2006) if !self.places.contains_key("rightx") => {
                ([&face[..], &capture, &shoulders, &middle].concat(), &[0, 1])
            }
            (_, 0x2007) => ([&face[..], &shoulders, &[0x13b, 0x13c, 0x13e]].concat(), &[3, 4]),
            (_, 0x2017) => ([&face[..], &shoulders, &middle[..2]].concat(), &[]),
            // The N64 and Mega Drive pads have no diamond of four.
            (_, 0x2019 | 0x201e) => ([&face[..2], &shoulders, &middle[1..3]].concat(), &[0, 1]),
            _ => ([&face[..], &capture, &shoulders, &middle].concat(), &[0, 1, 3, 4]),
        };
        if !self.has_any("h0") && self.product != 0x2007 {
            keys.extend(DPAD);
        }
        self.capabilities(keys, axes)
    }

    fn capabilities(&self, keys: Vec<u16>, axes: &[u16]) -> Capabilities {
        let hat: &[u16] = if self.has_any("h0") { &[HAT_X, HAT_Y] } else { &[] };
        let axes = axes.iter().chain(hat).map(|&code| AxisRange { code, min: -1, max: 1 }).collect();
        Capabilities { vendor: self.vendor, product: self.product, version: self.version, keys, axes }
    }

    /// The controls that the layout has wrong, or lacks and cannot be played without.
    fn mistakes(&self, capabilities: &Capabilities, layout: &Layout) -> Vec<&'a str> {
        let mut mistakes = Vec::new();
        for (&control, place) in &self.places {
            let signal = signal(place, capabilities);
            let key = signal.and_then(|signal| layout.key(signal));
            let is = |button| key == Some(Key::Plain(button));
            let points = |pad: Pad| is(pad.button()) || key == Some(Key::Lean(pad));
            let is_right = match control {
                "a" => key == Some(Key::Face(Pad::Blue)),
                "b" => key == Some(Key::Face(Pad::Red)),
                "x" => key == Some(Key::Face(Pad::Yellow)),
                "y" => key == Some(Key::Face(Pad::Green)),
                "dpup" => points(Pad::Green),
                "dpright" | "leftx" => points(Pad::Red),
                "dpleft" => points(Pad::Yellow),
                "dpdown" | "lefty" => points(Pad::Blue),
                "start" => is(Button::Menu),
                "leftshoulder" => is(Button::B),
                "rightshoulder" => is(Button::A),
                "rightx" => turning_axis(capabilities).map(|axis| Signal::High(axis.0)) == signal,
                // These only repeat other controls, so they may be left out.
                "back" | "guide" => key.is_none() || is(Button::Menu),
                "righttrigger" => key.is_none() || is(Button::A),
                _ => key.is_none(),
            };
            if !is_right {
                mistakes.push(control);
            }
        }
        mistakes
    }
}

/// The signal at a place in the database; for a whole axis, its right or lower end. Returns `None` for a key
/// or an axis that the driver does not have.
fn signal(place: &str, capabilities: &Capabilities) -> Option<Signal> {
    let is_low = place.starts_with('-') != place.ends_with('~');
    let (kind, number) = place.trim_matches(['+', '-', '~']).split_at_checked(1)?;
    match (kind, number) {
        ("h", "0.1") => Some(Signal::Low(HAT_Y)),
        ("h", "0.2") => Some(Signal::High(HAT_X)),
        ("h", "0.4") => Some(Signal::High(HAT_Y)),
        ("h", "0.8") => Some(Signal::Low(HAT_X)),
        ("b", _) => capabilities.keys.get(number.parse::<usize>().ok()?).map(|&code| Signal::Key(code)),
        ("a", _) => {
            let code =
                capabilities.axes.iter().filter(|axis| axis.code < HAT_X).nth(number.parse().ok()?)?.code;
            Some(if is_low { Signal::Low(code) } else { Signal::High(code) })
        }
        _ => None,
    }
}
