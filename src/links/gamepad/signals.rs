//! From a gamepad's raw values to signals going on and off, and to sticks with a dead zone.

use std::collections::{BTreeMap, BTreeSet};

use evdev::AbsoluteAxisCode as Axis;
use mindcade_core::controls::{Key, Pad, Sticks};

use super::capabilities::{AxisRange, Capabilities, Signal};
use super::layout::{Layout, turning_axis};

/// The dead zone, as a share of full travel. A worn stick rests up to about a sixth off centre.
const DEAD_ZONE: f64 = 0.2;
/// An axis comes on beyond `ON_BEYOND` and goes off within `OFF_WITHIN`, so that it cannot chatter.
const ON_BEYOND: f64 = 0.6;
const OFF_WITHIN: f64 = 0.4;
/// A stick's travel is rounded to this many steps each way. A resting thumb trembles by less than one.
const STEPS: f64 = 32.0;

pub struct Signals {
    ranges: Vec<AxisRange>,
    turning_axis: Option<Axis>,
    /// Each axis's position, from -1 to 1.
    leans: BTreeMap<u16, f64>,
    on: BTreeSet<Signal>,
}

impl Signals {
    pub fn new(capabilities: &Capabilities) -> Self {
        Self {
            ranges: capabilities.axes.clone(),
            turning_axis: turning_axis(capabilities),
            leans: BTreeMap::new(),
            on: BTreeSet::new(),
        }
    }

    pub fn on(&self) -> &BTreeSet<Signal> {
        &self.on
    }

    /// Returns each signal that changed, and whether it is now on.
    pub fn handle_key(&mut self, code: u16, value: i32) -> Vec<(Signal, bool)> {
        self.set(Signal::Key(code), value != 0).into_iter().collect()
    }

    pub fn handle_axis(&mut self, code: u16, value: i32) -> Vec<(Signal, bool)> {
        let Some(range) = self.ranges.iter().find(|range| range.code == code && range.max > range.min) else {
            return Vec::new();
        };
        let min = f64::from(range.min);
        let max = f64::from(range.max);
        let lean = (2.0 * (f64::from(value) - min) / (max - min) - 1.0).clamp(-1.0, 1.0);
        self.leans.insert(code, lean);
        let ends = [(Signal::Low(code), -lean), (Signal::High(code), lean)].map(|(signal, lean)| {
            self.set(signal, lean > if self.on.contains(&signal) { OFF_WITHIN } else { ON_BEYOND })
        });
        let mut changes: Vec<_> = ends.into_iter().flatten().collect();
        changes.sort_by_key(|&(_, is_on)| is_on);
        changes
    }

    /// The sticks' positions; with one stick, sideways is turning.
    /// An axis that was taught as a button steers nothing.
    pub fn sticks(&self, layout: &Layout) -> Sticks {
        let lean = |Axis(code): Axis| match layout.key(Signal::High(code)) {
            None | Some(Key::Lean(_)) => self.leans.get(&code).copied().unwrap_or(0.0),
            Some(_) => 0.0,
        };
        let towards = |pad| match layout.signal(Key::Lean(pad)) {
            Some(Signal::High(code)) => lean(Axis(code)),
            Some(Signal::Low(code)) => -lean(Axis(code)),
            _ => 0.0,
        };
        let (x, y) = outside_dead_zone(towards(Pad::Red), towards(Pad::Blue));
        match self.turning_axis {
            Some(axis) => Sticks { forward: -y, rightward: x, turn: outside_dead_zone(lean(axis), 0.0).0 },
            None => Sticks { forward: -y, rightward: 0.0, turn: x },
        }
    }

    fn set(&mut self, signal: Signal, is_on: bool) -> Option<(Signal, bool)> {
        let changed = if is_on { self.on.insert(signal) } else { self.on.remove(&signal) };
        changed.then_some((signal, is_on))
    }
}

/// Removes the dead zone from a stick's position. The zone is round, and the travel beyond it is stretched to
/// start from nothing.
fn outside_dead_zone(x: f64, y: f64) -> (f64, f64) {
    let length = x.hypot(y).max(DEAD_ZONE);
    let gain = (length.min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE) / length;
    ((x * gain * STEPS).round() / STEPS, (y * gain * STEPS).round() / STEPS)
}
