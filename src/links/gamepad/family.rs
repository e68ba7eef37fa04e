//! The families of gamepad whose buttons are known, and which of them a pad belongs to.
//!
//! A wrong guess is worse than none, since a pad with no family is asked for its buttons.
//! `scripts/check-gamepads` holds all of this to SDL's database.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};

use super::capabilities::{Capabilities, Signal};

/// Where a family of pads has its controls. Keys are raw codes, because evdev's names for them (north, west)
/// are wrong for half of these pads.
#[derive(Clone, Copy)]
pub struct Family {
    /// The face buttons: bottom, right, left and top.
    pub face: [u16; 4],
    /// The left and right shoulder buttons.
    pub shoulders: [u16; 2],
    /// Select and Start.
    pub middle: &'static [u16],
    /// The right trigger. A pad that lacks this axis has a key in its place.
    pub trigger: Option<Signal>,
    /// The left stick, pushed right and pushed down.
    pub stick: [Signal; 2],
}

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
const MICROSOFT: u16 = 0x045e;
const EIGHTBITDO: u16 = 0x2dc8;

/// The kernel's own convention, which Sony's and Nintendo's drivers follow.
const STANDARD: Family = Family {
    face: [0x130, 0x131, 0x134, 0x133],
    shoulders: [0x136, 0x137],
    middle: &[0x13a, 0x13b],
    trigger: Some(Signal::High(Axis::ABS_RZ.0)),
    stick: [Signal::High(Axis::ABS_X.0), Signal::High(Axis::ABS_Y.0)],
};
const XPAD: Family = Family { face: [0x130, 0x131, 0x133, 0x134], ..STANDARD };
/// Some firmware sends Select as a keyboard's Back key.
const HID_XBOX_ORDER: Family = Family {
    middle: &[0x13a, 0x13b, KeyCode::KEY_BACK.0],
    trigger: Some(Signal::High(Axis::ABS_GAS.0)),
    ..XPAD
};
const HID_NINTENDO_ORDER: Family = Family { face: [0x131, 0x130, 0x134, 0x133], ..HID_XBOX_ORDER };
const HID_SWAPPED_TRIGGERS: Family =
    Family { trigger: Some(Signal::High(Axis::ABS_BRAKE.0)), ..HID_NINTENDO_ORDER };
const HID_IN_A_ROW: Family = Family {
    face: [0x130, 0x131, 0x132, 0x133],
    shoulders: [0x134, 0x135],
    middle: &[0x136, 0x137],
    ..STANDARD
};
/// A Joy-Con by itself is held sideways, with SL and SR on top. The left one's arrows are then its face.
const LEFT_JOY_CON: Family = Family {
    face: [0x222, 0x221, 0x220, 0x223],
    shoulders: [0x137, 0x139],
    middle: &[0x135, 0x13a],
    trigger: None,
    stick: [Signal::High(Axis::ABS_Y.0), Signal::Low(Axis::ABS_X.0)],
};
const RIGHT_JOY_CON: Family = Family {
    face: [0x131, 0x133, 0x130, 0x134],
    shoulders: [0x136, 0x138],
    middle: &[0x13c, 0x13b],
    trigger: None,
    stick: [Signal::Low(Axis::ABS_RY.0), Signal::High(Axis::ABS_RX.0)],
};

/// Without a driver, the order of a pad's buttons is its maker's whim, and so is known only by product.
const PLAIN_HID: [(u16, &[u16], Family); 5] = [
    // The Xbox One S pad's first Bluetooth firmware, which 8BitDo pads imitate in their X mode.
    (MICROSOFT, &[0x02e0], HID_IN_A_ROW),
    (MICROSOFT, &[0x02fd, 0x0b05, 0x0b13, 0x0b20, 0x0b22], HID_XBOX_ORDER),
    (
        EIGHTBITDO,
        &[
            0x2101, 0x2869, 0x3011, 0x3012, 0x3013, 0x3015, 0x3016, 0x3017, 0x3019, 0x301b, 0x301d, 0x3100,
            0x5006, 0x5107, 0x5108, 0x6012, 0x9025,
        ],
        HID_XBOX_ORDER,
    ),
    (
        EIGHTBITDO,
        &[
            0x2830, 0x2862, 0x2865, 0x3010, 0x3101, 0x3102, 0x3103, 0x3104, 0x3230, 0x3810, 0x3820, 0x5103,
            0x5104, 0x5109, 0x5111, 0x5112, 0x6000, 0x6001, 0x6002, 0x6006, 0x6007, 0x6009, 0x6100, 0x6101,
            0x6102, 0x9012, 0x9015, 0x9018, 0x9020, 0xab21,
        ],
        HID_NINTENDO_ORDER,
    ),
    (EIGHTBITDO, &[0x9000, 0x9001], HID_SWAPPED_TRIGGERS),
];

impl Family {
    pub fn of(capabilities: &Capabilities) -> Option<Self> {
        // Without a driver, a pad's buttons are numbered in a row, and so include `BTN_C`.
        let family = if capabilities.has_key(KeyCode::BTN_C) {
            by_product(capabilities)
        } else {
            by_driver(capabilities)
        }?;
        // The NES and N64 pads, and a Joy-Con in its charging grip, share a driver but not these keys.
        let is_complete =
            family.face.iter().chain(&family.shoulders).all(|code| capabilities.keys.contains(code));
        (is_complete && !is_exception(capabilities)).then_some(family)
    }

    /// Pads with no driver of their own put the right stick where the others put the left trigger.
    pub fn turning_axis(&self, capabilities: &Capabilities) -> Option<Axis> {
        if self.stick != STANDARD.stick {
            None
        } else if capabilities.has_axis(Axis::ABS_RX) {
            Some(Axis::ABS_RX)
        } else if capabilities.has_axis(Axis::ABS_Z) && capabilities.has_axis(Axis::ABS_RZ) {
            Some(Axis::ABS_Z)
        } else {
            None
        }
    }
}

fn by_product(capabilities: &Capabilities) -> Option<Family> {
    // xpadneo gives its pads this version, and puts their buttons in an order of its own.
    if capabilities.vendor == MICROSOFT && capabilities.version == 0x1130 {
        return None;
    }
    let listed = PLAIN_HID.iter().find(|(vendor, products, _)| {
        *vendor == capabilities.vendor && products.contains(&capabilities.product)
    });
    listed.map(|&(.., family)| family)
}

fn by_driver(capabilities: &Capabilities) -> Option<Family> {
    // Every pad that xpad drives has two sticks, and triggers that are only axes.
    let is_xpad = !capabilities.has_key(KeyCode::BTN_TL2)
        && [Axis::ABS_Z, Axis::ABS_RX, Axis::ABS_RZ].into_iter().all(|axis| capabilities.has_axis(axis));
    match (capabilities.vendor, capabilities.product) {
        // A pair that joycond has joined may have the left one's number, but has both sticks.
        (NINTENDO, 0x2006) if !capabilities.has_axis(Axis::ABS_RX) => Some(LEFT_JOY_CON),
        (NINTENDO, 0x2007) => Some(RIGHT_JOY_CON),
        (SONY | NINTENDO, _) => Some(STANDARD),
        _ if is_xpad => Some(XPAD),
        _ => None,
    }
}

/// Pads that look like one of a family, but have some of its controls in other places.
fn is_exception(capabilities: &Capabilities) -> bool {
    matches!(
        (capabilities.vendor, capabilities.product, capabilities.version),
        // Copies of the Xbox 360 pad that have its number, and another D-pad.
        (MICROSOFT, 0x028e, 0x0001 | 0x0210)
            // PDP Black Camo.
            | (0x0e6f, 0x02d7, _)
            // Hori Fighting Stick Mini.
            | (0x0f0d, 0x0137, _)
            // PowerA's wired Xbox One pad.
            | (0x20d6, 0x2002, _)
            // Atari VCS Modern.
            | (0x3250, 0x1002, _)
            // LeadJoy Xeno Plus.
            | (0x4131, 0x3519, _)
    )
}
