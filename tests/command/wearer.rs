//! Somebody in a headset, whose time runs fast, and what they do at the console.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::support::Tab;

/// How long the headsets' second really takes. The pipeline counts data, and never looks at a clock.
pub const SECOND: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct Wearer {
    pub is_attentive: AtomicBool,
    pub is_out_of_range: AtomicBool,
}

impl Wearer {
    /// From boot, with the one player Ada, to the fit screen of the one headset.
    pub fn fit(&self, tab: &mut Tab) {
        tab.until(r#""text":["Simon""#).unwrap();
        open_headset(tab);
        tab.until("Calibrate (2 minutes)").unwrap();
        tab.tap("right");
        tab.until(r#""text":["Ada""#).unwrap();
    }

    /// Follows the screen, and returns the accuracy that it reports.
    pub fn calibrate(&self, tab: &mut Tab) -> u64 {
        tab.tap("a");
        for block in 1..=12 {
            let scene = tab.until(&format!("Block {block} of 12")).unwrap();
            self.is_attentive.store(scene["scene"]["text"][0] == "Count down", Relaxed);
        }
        tab.until(r#""done":"#).unwrap()["devices"]["headset"]["accuracy"].as_u64().unwrap()
    }

    /// Attends and lets go by turns until `wait` returns, for a listener that may have missed the first change.
    pub fn waver_until<T>(&self, wait: impl FnOnce() -> T) -> T {
        /// The classifier needs a few seconds to follow a change.
        const SECONDS_EACH: u32 = 10;
        std::thread::scope(|scope| {
            // A panic drops the sender too, so a failing test still ends.
            let (_waiting, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                while done.recv_timeout(SECOND * SECONDS_EACH) == Err(RecvTimeoutError::Timeout) {
                    self.is_attentive.fetch_not(Relaxed);
                }
            });
            wait()
        })
    }

    pub fn play_drop_out_and_return(&self, tab: &mut Tab) {
        self.is_attentive.store(false, Relaxed);
        go_home(tab);
        tab.go_to("MindZone").tap("a down a a");
        tab.until("Damage 10").unwrap();
        self.is_attentive.store(true, Relaxed);
        tab.until("Damage 50").unwrap();
        self.is_out_of_range.store(true, Relaxed);
        tab.until("Headset lost").unwrap();
        tab.until("It is sending nothing").unwrap();
        self.is_out_of_range.store(false, Relaxed);
        tab.until("Damage 50").unwrap();
    }
}

/// From the home page to the fit screen. The one headset, whatever its name, comes after "Add a device".
pub fn open_headset(tab: &mut Tab) {
    tab.go_to("Devices").tap("a down a a");
}

/// From any of the headset's pages.
pub fn go_home(tab: &mut Tab) {
    tab.tap("menu");
    tab.until(r#""text":["Devices","#).unwrap();
}
