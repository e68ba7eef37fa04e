//! A stream's description, which travels as XML.

use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::Event;

use crate::label::{Kind, Label};
use crate::montage::{Montage, MontageError, microvolts_in};

const MAX_CHANNELS: usize = 1024;
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StreamInfo {
    pub name: String,
    pub kind: String,
    pub channel_count: usize,
    pub format: Format,
    /// The samples a second, or zero for a stream that is irregular.
    pub rate: f64,
    /// An id that outlasts a restart of the source, by which inlets find it again. `uid` does not.
    pub source_id: String,
    pub uid: String,
    pub hostname: String,
    pub created_at: f64,
    pub data_port: u16,
    pub service_port: u16,
    /// The stream's channels. The list is empty if the stream does not describe them.
    pub channels: Vec<Channel>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Channel {
    pub label: String,
    pub unit: String,
    pub kind: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    Float32,
    Double64,
    Int32,
    Int16,
    String,
    #[default]
    Other,
}

#[derive(Debug, PartialEq)]
pub enum StreamError {
    Montage(MontageError),
    Format,
    /// The other side does not speak LSL 1.10.
    Protocol,
}

impl From<MontageError> for StreamError {
    fn from(error: MontageError) -> Self {
        Self::Montage(error)
    }
}

impl Format {
    const NAMES: [(Self, &str); 5] = [
        (Self::Float32, "float32"),
        (Self::Double64, "double64"),
        (Self::Int32, "int32"),
        (Self::Int16, "int16"),
        (Self::String, "string"),
    ];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|named| named.0 == self).map_or("undefined", |named| named.1)
    }
}

impl StreamInfo {
    pub fn parse(xml: &str) -> Option<Self> {
        let mut reader = Reader::from_str(xml);
        let mut info = Self::default();
        // Each open element's name, and where its contents begin.
        let mut open: Vec<(String, usize)> = Vec::new();
        loop {
            let before = reader.buffer_position() as usize;
            match reader.read_event().ok()? {
                Event::Start(tag) if open.len() < MAX_DEPTH => {
                    let name: &str = tag.name().0;
                    open.push((name.into(), reader.buffer_position() as usize));
                }
                Event::Start(_) => return None,
                Event::End(_) => {
                    let contents = xml.get(open.last()?.1..before)?;
                    info.set(&open.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(), contents)?;
                    open.pop();
                }
                Event::Eof => break,
                _ => {}
            }
        }
        info.channels.truncate(info.channel_count);
        (!info.uid.is_empty() && (1..=MAX_CHANNELS).contains(&info.channel_count)).then_some(info)
    }

    /// The elements that a search can ask about.
    pub(super) fn fields(&self) -> [(&'static str, String); 17] {
        [
            ("name", self.name.clone()),
            ("type", self.kind.clone()),
            ("channel_count", self.channel_count.to_string()),
            ("channel_format", self.format.name().into()),
            ("source_id", self.source_id.clone()),
            ("nominal_srate", self.rate.to_string()),
            // liblsl multiplies this by a hundred, and cuts off the rest.
            ("version", "1.100000000000000".into()),
            ("created_at", self.created_at.to_string()),
            ("uid", self.uid.clone()),
            ("session_id", "default".into()),
            ("hostname", self.hostname.clone()),
            ("v4address", String::new()),
            ("v4data_port", self.data_port.to_string()),
            ("v4service_port", self.service_port.to_string()),
            ("v6address", String::new()),
            ("v6data_port", "0".into()),
            ("v6service_port", "0".into()),
        ]
    }

    pub fn to_xml(&self) -> String {
        let element = |name: &str, text: &str| format!("<{name}>{}</{name}>", escape(text));
        let fields: String = self.fields().iter().map(|(name, text)| element(name, text)).collect();
        let channel = |Channel { label, unit, kind }: &Channel| {
            format!(
                "<channel>{}{}{}</channel>",
                element("label", label),
                element("unit", unit),
                element("type", kind)
            )
        };
        let channels: String = self.channels.iter().map(channel).collect();
        format!(
            "<?xml version=\"1.0\"?>\n<info>{fields}<desc><channels>{channels}</channels></desc></info>\n"
        )
    }

    /// The montage of the stream's EEG, with each EEG channel's place in a sample and the microvolts in its
    /// unit.
    pub(super) fn eeg(&self) -> Result<(Montage, Vec<(usize, f64)>), StreamError> {
        let unknown = Channel::default();
        let all = (0..self.channel_count).map(|place| (place, self.channels.get(place).unwrap_or(&unknown)));
        let is_eeg = |(_, Channel { label, kind, .. }): &(usize, &Channel)| {
            Label::parse(label).kind != Kind::Auxiliary
                && (kind.is_empty() || kind.eq_ignore_ascii_case("eeg"))
        };
        let (names, places): (Vec<_>, _) = all
            .filter(is_eeg)
            .map(|(place, channel)| {
                (Label::parse(&channel.label).name, (place, microvolts_in(&channel.unit).unwrap_or(1.0)))
            })
            .unzip();
        Ok((Montage::new(&names, self.rate.round() as usize)?, places))
    }

    /// Stores the contents of the element at `path`, which has just ended. Returns `None` if they are
    /// malformed.
    fn set(&mut self, path: &[&str], contents: &str) -> Option<()> {
        let text = || Some(unescape(contents).ok()?.trim().to_owned());
        match *path {
            ["info", "name"] => self.name = text()?,
            ["info", "type"] => self.kind = text()?,
            ["info", "channel_count"] => self.channel_count = text()?.parse().ok()?,
            ["info", "nominal_srate"] => self.rate = text()?.parse().ok()?,
            ["info", "channel_format"] => {
                let named = Format::NAMES.iter().find(|named| named.1 == contents);
                self.format = named.map_or(Format::Other, |named| named.0);
            }
            ["info", "source_id"] => self.source_id = text()?,
            ["info", "uid"] => self.uid = text()?,
            ["info", "hostname"] => self.hostname = text()?,
            ["info", "v4data_port"] => self.data_port = text()?.parse().ok()?,
            ["info", "v4service_port"] => self.service_port = text()?.parse().ok()?,
            ["info", "desc", "channels", "channel"] => self.channels.push(channel(contents)),
            _ => {}
        }
        Some(())
    }
}

fn channel(contents: &str) -> Channel {
    let field = |name: &str| {
        let (_, rest) = contents.split_once(&format!("<{name}>"))?;
        Some(unescape(rest.split('<').next()?).ok()?.trim().to_owned())
    };
    let [label, unit, kind] = ["label", "unit", "type"].map(|name| field(name).unwrap_or_default());
    Channel { label, unit, kind }
}
