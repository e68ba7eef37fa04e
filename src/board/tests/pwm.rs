//! A PWM channel, refusing what the kernel's sysfs interface refuses.

use std::io;
use std::time::Duration;

use super::Shared;
use crate::board::Oscillator;

#[derive(Clone, Copy, Default)]
pub struct Channel {
    period: Duration,
    high: Duration,
    is_running: bool,
}

impl Channel {
    pub fn hertz(&self) -> u16 {
        assert!(!self.is_running || self.high.is_zero() || self.high == self.period / 2, "not a square wave");
        if self.is_running && !self.high.is_zero() {
            self.period.as_secs_f64().recip().round() as u16
        } else {
            0
        }
    }
}

impl Shared<Channel> {
    fn apply(&self, change: impl FnOnce(&mut Channel)) -> io::Result<()> {
        let mut channel = self.operate()?;
        let mut wanted = *channel;
        change(&mut wanted);
        if wanted.period.is_zero() || wanted.high > wanted.period {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        *channel = wanted;
        Ok(())
    }
}

impl Oscillator for Shared<Channel> {
    fn set_period(&mut self, period: Duration) -> io::Result<()> {
        self.apply(|channel| channel.period = period)
    }

    fn set_high_time(&mut self, high: Duration) -> io::Result<()> {
        self.apply(|channel| channel.high = high)
    }

    fn set_running(&mut self, running: bool) -> io::Result<()> {
        self.apply(|channel| channel.is_running = running)
    }
}
