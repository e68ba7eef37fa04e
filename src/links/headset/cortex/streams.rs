//! Cortex's samples. Their layout differs between versions, so each value is found by its column's name.

use mindcade_eeg::{Contact, ContactProblem, Electrode, ElectrodeName, HeadsetEvent, SignalKind, Stamp};
use serde_json::Value;

use super::codes;
use crate::links::headset::DisconnectReason;

/// Cortex has no command called attention, so this one stands for it.
pub const ATTENTION: &str = "push";
pub const STREAMS: [&str; 3] = ["sys", "com", "dev"];

pub struct Streams {
    com: Vec<Value>,
    dev: Vec<Value>,
}

impl Streams {
    /// Takes the columns from the answer to `subscribe`, in which a stream can fail though the call has not.
    pub fn new(answer: &Value) -> Result<Self, DisconnectReason> {
        if let Some(failure) = answer["failure"].get(0) {
            return Err(codes::error("subscribe", failure["code"].as_i64().unwrap_or(0)));
        }
        let columns = |name: &str| {
            let stream = answer["success"].as_array()?.iter().find(|stream| stream["streamName"] == name)?;
            stream["cols"].as_array().cloned()
        };
        Ok(Self { com: columns("com").unwrap_or_default(), dev: columns("dev").unwrap_or_default() })
    }

    pub fn decode(&self, message: &Value) -> Vec<HeadsetEvent> {
        if let Some(sample) = message.get("com") {
            let power =
                by_name(&self.com, sample, "pow").as_f64().map(|power| 100.0 * power.clamp(0.0, 1.0) as f32);
            let value =
                power.map(|power| if by_name(&self.com, sample, "act") == ATTENTION { power } else { 0.0 });
            return vec![HeadsetEvent::Score { value, seconds: 1.0 / SignalKind::COMMAND_RATE as f32 }];
        }
        let Some(sample) = message.get("dev") else { return Vec::new() };
        let level = |name, full: f64| {
            Some((100.0 * by_name(&self.dev, sample, name).as_f64()? / full).min(100.0) as u8)
        };
        let battery = level("BatteryPercent", 100.0).or(level("Battery", 4.0)).map(HeadsetEvent::Battery);
        let nested = self
            .dev
            .iter()
            .enumerate()
            .find_map(|(place, names)| Some(names.as_array()?.iter().zip(sample[place].as_array()?)));
        let electrodes = nested.into_iter().flatten().filter(|(name, _)| *name != "OVERALL").take(32).map(
            |(name, quality)| Electrode {
                name: ElectrodeName::Label(
                    name.as_str()
                        .unwrap_or_default()
                        .chars()
                        .filter(char::is_ascii_alphanumeric)
                        .take(6)
                        .collect(),
                ),
                contact: match quality.as_f64().unwrap_or(0.0) as u8 {
                    3.. => Contact::Good,
                    2 => Contact::Fair,
                    _ => Contact::Bad(ContactProblem::Loose),
                },
            },
        );
        battery.into_iter().chain([HeadsetEvent::Electrodes(electrodes.collect())]).collect()
    }
}

/// The time that Cortex gives a message, if it has one.
pub fn stamps(message: &Value) -> Vec<Stamp> {
    Vec::from_iter(message["time"].as_f64().map(|time| Stamp { time, offset: None }))
}

fn by_name<'a>(columns: &[Value], sample: &'a Value, name: &str) -> &'a Value {
    columns.iter().position(|column| column == name).map_or(&Value::Null, |place| &sample[place])
}
