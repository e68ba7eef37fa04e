//! The Lab Streaming Layer, protocol 1.10, as liblsl speaks it. Streams are found by UDP, clocks are
//! compared by UDP, and descriptions and samples go by TCP.

pub mod feed;
mod info;
mod query;
mod rate_check;
#[cfg(test)]
mod tests;

use std::net::Ipv4Addr;
use std::ops::Range;

pub use info::{Channel, Format, StreamError, StreamInfo};
pub use rate_check::{RateCheck, RateVerdict};

/// Every outlet listens here for searches, which are sent to these addresses.
pub const SEARCH_PORT: u16 = 16571;
pub const GROUPS: [Ipv4Addr; 2] = [Ipv4Addr::new(224, 0, 0, 183), Ipv4Addr::new(239, 255, 172, 215)];
/// An outlet's own ports, which are what a firewall is told to let through.
pub const PORTS: Range<u16> = 16572..16604;
pub const FULL_INFO: &str = "LSL:fullinfo\r\n";

/// What an outlet is asked by UDP.
#[derive(Debug, PartialEq)]
pub enum Datagram<'a> {
    Search {
        query: &'a str,
        port: u16,
        id: &'a str,
    },
    /// The asker's number for the probe, and its time.
    Clock(i32, f64),
}

impl<'a> Datagram<'a> {
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut lines = std::str::from_utf8(bytes).ok()?.lines();
        match lines.next()? {
            "LSL:shortinfo" => {
                let query = lines.next()?;
                let (port, id) = lines.next()?.split_once(' ')?;
                Some(Self::Search { query, port: port.parse().ok()?, id: id.trim() })
            }
            "LSL:timedata" => {
                let (wave, sent) = lines.next()?.trim().split_once(' ')?;
                Some(Self::Clock(wave.parse().ok()?, sent.parse().ok()?))
            }
            _ => None,
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Search { query, port, id } => format!("LSL:shortinfo\r\n{query}\r\n{port} {id}\r\n"),
            Self::Clock(wave, sent) => format!("LSL:timedata\r\n{wave} {sent}\r\n"),
        }
    }
}

pub fn search_answer(id: &str, info: &StreamInfo) -> String {
    format!("{id}\r\n{}", StreamInfo { channels: Vec::new(), ..info.clone() }.to_xml())
}

pub fn parse_search_answer(bytes: &[u8]) -> Option<StreamInfo> {
    StreamInfo::parse(String::from_utf8_lossy(bytes).split_once('\n')?.1)
}

pub fn clock_answer(wave: i32, sent: f64, now: f64) -> String {
    format!(" {wave} {sent} {now} {now}")
}

/// One comparison of two clocks, in seconds. It is wrong by at most half its round trip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockProbe {
    pub round_trip: f64,
    /// What to add to the other clock's times to get ours.
    pub offset: f64,
}

impl ClockProbe {
    /// A newer liblsl adds more after the four numbers.
    pub fn parse(answer: &[u8], now: f64) -> Option<Self> {
        let numbers =
            std::str::from_utf8(answer).ok()?.split_whitespace().take(4).map(|word| word.parse::<f64>().ok());
        let [_, sent, received, answered] = numbers.collect::<Option<Vec<_>>>()?[..] else { return None };
        let probe = Self {
            round_trip: now - sent - (answered - received),
            offset: (sent - received + now - answered) / 2.0,
        };
        (probe.offset.is_finite() && probe.round_trip >= 0.0).then_some(probe)
    }
}
