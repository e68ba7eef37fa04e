//! The headsets' packets. Each decoder takes any bytes at all, and adds what it makes of them to a list.

pub mod athena;
pub mod lsl;
pub mod muse;
pub mod osc;
#[cfg(test)]
mod tests;
pub mod thinkgear;

/// Finds the packets missing from a stream whose counter wraps.
#[derive(Default)]
struct Counter {
    expected: Option<u16>,
    /// What would follow the last packet that was out of step.
    rival: Option<u16>,
}

impl Counter {
    /// Returns how many packets were skipped, or `None` for a packet to ignore. Neither Muse has a checksum,
    /// so a jump of over `max_skipped` is believed only when the next number follows it. The timeline then
    /// cuts it down to the time that has passed.
    fn skipped(&mut self, number: u16, mask: u16, max_skipped: u16) -> Option<u16> {
        let ahead = number.wrapping_sub(self.expected.unwrap_or(number)) & mask;
        let next = Some(number.wrapping_add(1) & mask);
        if ahead > max_skipped && std::mem::replace(&mut self.rival, next) != Some(number) {
            return None;
        }
        self.expected = next;
        self.rival = None;
        Some(ahead)
    }
}
