//! Why a part is not working, with what to do about it.

use std::io;
use std::time::Duration;

use super::Bus;
use crate::config::board::GpioPin;
use crate::platform::health::Health;

#[derive(Debug, thiserror::Error)]
pub enum PartError {
    /// An optional part is absent, which is no problem: nobody has to plug in a TV.
    #[error("{0}")]
    Unplugged(&'static str),
    #[error(
        "the header's {0} is not there; run sudo mindcade-enable-header and reboot, or see mindcade doctor"
    )]
    NoBus(Bus),
    #[error(
        "no permission to use {0}; install the package, whose service is in the right groups, or use sudo"
    )]
    Forbidden(String),
    #[error("another program or driver is using {0}; stop it, or change the config")]
    Busy(String),
    #[error(
        "no display answers; check SDA on {} and SCL on {}, or set enabled = false under [oled]",
        GpioPin::SDA,
        GpioPin::SCL
    )]
    NoDisplay,
    #[error("no TM1637 answers; check CLK on {clk} and DIO on {dio}, or set enabled = false under [digits]")]
    NoDigits { clk: GpioPin, dio: GpioPin },
    #[error(
        "a frame for this many LEDs is {0} bytes, more than spidev takes; add spidev.bufsiz=65536 to cmdline.txt"
    )]
    ChainTooLong(usize),
    #[error("aplay is not installed; install alsa-utils for sound")]
    NoPlayer,
    #[error("{device} failed: {cause}; see mindcade doctor")]
    Failed { device: String, cause: String },
}

impl PartError {
    pub fn io(device: impl ToString, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied => Self::Forbidden(device.to_string()),
            io::ErrorKind::ResourceBusy => Self::Busy(device.to_string()),
            _ => Self::failed(device, error),
        }
    }

    pub fn failed(device: impl ToString, cause: impl ToString) -> Self {
        Self::Failed { device: device.to_string(), cause: cause.to_string() }
    }

    pub(super) fn report(&self, part: &str, health: &Health) {
        if matches!(self, Self::Unplugged(_)) {
            health.working(part, self)
        } else {
            health.failing(part, self)
        }
    }
}

/// How long to leave a failed part: a glitch is over at once, and an absent part costs little.
#[derive(Default)]
pub struct BackOff {
    failures: u32,
}

impl BackOff {
    pub fn next(&mut self) -> Duration {
        const FIRST: Duration = Duration::from_millis(50);
        const DOUBLINGS: u32 = 6;
        self.failures = (self.failures + 1).min(DOUBLINGS + 1);
        FIRST * 2_u32.pow(self.failures - 1)
    }
}
