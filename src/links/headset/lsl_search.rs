//! Finding the LSL stream to receive. Where several would do, they are listed under Devices for somebody to choose,
//! since the wrong one may be another person's head.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use mindcade_core::devices::{Device, DeviceKind, DeviceState};
use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::wire::lsl::{self, Datagram, StreamInfo};
use tokio::net::UdpSocket;
use tokio::time::{Instant, timeout_at};

use super::{TransportChannels, TransportEvent};
use crate::eeg_words;
use crate::links::{Links, sharing};
use crate::platform::network;

/// The id of LSL among the headsets. Each stream's id begins with it.
pub const SOURCE_ID: &str = "lsl";
const QUERY: &str = "session_id='default' and type='EEG'";
const SEARCH_EVERY: Duration = Duration::from_secs(2);
/// Once one stream has answered, the others have this long. A laptop that saves power on Wi-Fi takes a third of a
/// second.
const WAIT_FOR_OTHERS: Duration = Duration::from_millis(500);
/// A classroom has fewer streams than this, and a flood of answers must not fill the memory.
const MAX_STREAMS: usize = 64;
/// A message names this many streams, so that it fits the screen.
const MAX_NAMED: usize = 3;
/// A stream's name, host and source id are each cut to this many characters.
const MAX_FIELD_CHARS: usize = 64;

/// The streams that have answered, by their ids.
type Answers = BTreeMap<String, (IpAddr, StreamInfo)>;

pub struct FoundStream {
    pub host: IpAddr,
    pub info: StreamInfo,
    /// The stored choice by which the stream was found.
    pub choice: Option<String>,
}

/// Whether a device's id is that of a stream to choose.
pub fn is_stream_id(id: &str) -> bool {
    id.split_once(':').is_some_and(|(source, _)| source == SOURCE_ID)
}

/// Searches until there is no doubt which stream is wanted.
pub async fn find(
    links: &Links,
    prefix: Option<&str>,
    channels: &TransportChannels,
) -> io::Result<FoundStream> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).await?;
    socket.set_broadcast(true)?;
    let mut stored = links.device_store().subscribe();
    loop {
        let next_search = Instant::now() + SEARCH_EVERY;
        let answers = ask(&socket, next_search).await?;
        let choice = stored.borrow_and_update().lsl_stream.clone();
        let (decision, others) = decide(&answers, prefix, choice.as_deref());
        links.list(|lists| {
            lists.configured.retain(|device| !is_stream_id(&device.id));
            lists.configured.extend(others);
        });
        match decision {
            Ok(id) => {
                let (host, info) = answers[&id].clone();
                return Ok(FoundStream { host, info, choice });
            }
            Err(why) => channels.send(TransportEvent::Waiting(why)).await,
        }
        let _ = timeout_at(next_search, stored.changed()).await;
    }
}

async fn ask(socket: &UdpSocket, mut until: Instant) -> io::Result<Answers> {
    let question = Datagram::Search { query: QUERY, port: socket.local_addr()?.port(), id: "1" }.to_text();
    // Of several outlets on this machine, only one hears a question to the port that they share.
    let here = lsl::PORTS.map(|port| (Ipv4Addr::LOCALHOST, port));
    let everywhere =
        network::broadcast_addresses().into_iter().chain(lsl::GROUPS).map(|to| (to, lsl::SEARCH_PORT));
    for address in here.chain(everywhere) {
        // Not every machine has a route to each address.
        let _ = socket.send_to(question.as_bytes(), address).await;
    }
    let mut answers = Answers::new();
    let mut packet = vec![0; usize::from(u16::MAX)];
    while answers.len() < MAX_STREAMS
        && Instant::now() < until
        && let Ok(received) = timeout_at(until, socket.recv_from(&mut packet)).await
    {
        let (length, from) = received?;
        if let Some(info) = lsl::parse_search_answer(&packet[..length]).filter(|info| !sharing::is_own(info))
        {
            answers.entry(id_of(&info)).or_insert((from.ip(), info));
            until = until.min(Instant::now() + WAIT_FOR_OTHERS);
        }
    }
    Ok(answers)
}

/// The id of the stream to receive, or why there is none; and the other streams that could be chosen.
fn decide(
    answers: &Answers,
    prefix: Option<&str>,
    choice: Option<&str>,
) -> (Result<String, Text>, Vec<Device>) {
    let prefix = prefix.unwrap_or_default();
    let begins = |name: &str| name.to_lowercase().starts_with(&prefix.to_lowercase());
    let mut suitable: Vec<_> = answers.iter().map(|(id, (_, info))| (id, info)).collect();
    suitable.retain(|(_, info)| begins(&info.name));
    // A choice that the config has since ruled out is void.
    let choice = choice.filter(|id| id.split_once(':').is_some_and(|(_, name)| begins(name)));
    // A whole name means that stream, though another's name may begin with it.
    let is_named = |info: &StreamInfo| info.name.eq_ignore_ascii_case(prefix);
    if choice.is_none() && suitable.iter().any(|(_, info)| is_named(info)) {
        suitable.retain(|(_, info)| is_named(info));
    }
    // While the chosen stream is away, no other takes its place unasked.
    let decision = match (choice, &suitable[..]) {
        (_, []) if answers.is_empty() => Err(text("lsl-none")),
        (_, []) => {
            let names: Vec<_> = answers.values().take(MAX_NAMED).map(|(_, info)| &info.name).collect();
            Err(text("lsl-other-names")
                .with("name", literal(prefix))
                .with("streams", eeg_words::listed(&names)))
        }
        (Some(chosen), _) if suitable.iter().any(|(id, _)| *id == chosen) => Ok(chosen.to_owned()),
        (None, [(id, _)]) => Ok((*id).clone()),
        (Some(_), _) => Err(text("lsl-chosen-away")),
        (None, _) => {
            let names: Vec<_> = suitable.iter().take(MAX_NAMED).map(|(_, info)| &info.name).collect();
            Err(text("lsl-several").with("streams", eeg_words::listed(&names)))
        }
    };
    let device = |&(id, info): &(&String, &StreamInfo)| Device {
        id: id.clone(),
        name: distinct_name(info, suitable.iter().map(|&(_, other)| other)),
        kind: DeviceKind::Headset,
        state: DeviceState::Away,
        battery: None,
        bluetooth: false,
    };
    let others = suitable.iter().filter(|(id, _)| decision.as_ref() != Ok(*id)).map(device).collect();
    (decision, others)
}

/// The id outlasts a restart of the stream's program.
fn id_of(info: &StreamInfo) -> String {
    format!("{SOURCE_ID}:{}@{}/{}", cut(&info.name), cut(&info.hostname), cut(&info.source_id))
}

/// muse-lsl calls every stream `Muse`, so namesakes are told apart by their computers, or else by their sources.
fn distinct_name<'a>(info: &StreamInfo, all: impl Iterator<Item = &'a StreamInfo>) -> String {
    let namesakes: Vec<_> = all.filter(|other| other.name == info.name).collect();
    let shares_host = namesakes.iter().filter(|other| other.hostname == info.hostname).count() > 1;
    if namesakes.len() == 1 {
        cut(&info.name)
    } else {
        format!("{} ({})", cut(&info.name), cut(if shares_host { &info.source_id } else { &info.hostname }))
    }
}

fn cut(field: &str) -> String {
    field.chars().filter(|letter| !letter.is_control()).take(MAX_FIELD_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLUE_MUSE: &str = "Muse-41D2 (00:55:da:b0:41:d2) EEG";

    fn stream(name_at_host: &str) -> StreamInfo {
        let (name, hostname) = name_at_host.split_once('@').unwrap_or((name_at_host, "laptop"));
        StreamInfo { name: name.into(), hostname: hostname.into(), ..StreamInfo::default() }
    }

    /// `expected` is the stream that is taken, or part of what is said. `listed` has the names under Devices.
    fn check(streams: &[&str], prefix: Option<&str>, choice: Option<&str>, expected: &str, listed: &[&str]) {
        let answer = |name: &&str| (id_of(&stream(name)), (Ipv4Addr::LOCALHOST.into(), stream(name)));
        let choice = choice.map(|name| id_of(&stream(name)));
        let (decision, others) = decide(&streams.iter().map(answer).collect(), prefix, choice.as_deref());
        match decision {
            Ok(id) => assert_eq!(id, id_of(&stream(expected))),
            Err(why) => assert!(why.in_english().contains(expected), "{why}"),
        }
        assert_eq!(others.iter().map(|device| &device.name).collect::<Vec<_>>(), listed);
    }

    #[test]
    fn a_name_matches_by_its_start_and_what_was_heard_instead_is_listed() {
        check(&[BLUE_MUSE, "obci_eeg1"], Some("muse"), None, BLUE_MUSE, &[]);
        check(&[BLUE_MUSE, "Muse"], Some("muse"), None, "Muse", &[]);
        check(&["obci_eeg1", "obci_eeg2"], Some("Muse"), None, "only obci_eeg1, obci_eeg2.", &[]);
        check(&[], Some("Muse"), None, "No EEG stream answers", &[]);
    }

    #[test]
    fn among_several_streams_only_the_chosen_one_is_taken() {
        let both = ["Muse@ada", "Muse@ben"];
        check(&both[..1], None, None, "Muse@ada", &[]);
        check(&both, None, None, "Choose one under Devices", &["Muse (ada)", "Muse (ben)"]);
        check(&both, None, Some("Muse@ben"), "Muse@ben", &["Muse (ada)"]);
        check(&both[..1], None, Some("Muse@ben"), "chosen stream does not answer", &["Muse"]);
        check(&["obci_eeg1"], Some("obci"), Some("Muse@ben"), "obci_eeg1", &[]);
    }
}
