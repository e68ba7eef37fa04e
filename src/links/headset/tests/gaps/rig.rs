//! A real session on an attentive head, over a link that is described as data, in simulated time.

use std::f64::consts::TAU;
use std::fs;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use mindcade_core::console::{Activity, Input};
use mindcade_core::controls::{Mind, Reading};
use mindcade_core::devices::DeviceCommand;
use mindcade_core::marker::Marker;
use mindcade_core::text::text;
use mindcade_core::time::Moment;
use mindcade_eeg::{BlockSampler, Montage, Sample, SignalKind, train_on_waves};

use super::wires::{self, Decoded, Packet, Wire};
use crate::daemon::LinkStorage;
use crate::links::Links;
use crate::links::commands::Worker;
use crate::links::headset::SILENCE;
use crate::links::headset::session::HeadsetSession;
use crate::platform::clock;
use crate::platform::files::write_whole;
use crate::store::PlayerFiles;

/// The length of a run. The recorder's queue holds more than this, so it loses nothing to simulated time.
pub const SECONDS: f64 = 28.0;
/// A packet takes this long to arrive at best.
const LATENCY: f64 = 0.02;
const THRESHOLD_MODEL: &str = r#"{"format":2,"accuracy":0.9,"rule":{"threshold":40.0}}"#;

static WAVES_MODEL: LazyLock<String> = LazyLock::new(|| {
    let (montage, mut random) = (Montage::muse(), fastrand::Rng::with_seed(0));
    let states = [false, true].map(|is_attentive| {
        let mut sampler = BlockSampler::new(&montage);
        let samples = (0..20 * 256).map(|at| Some(head(f64::from(at) / 256.0, is_attentive, &mut random)));
        sampler.add("", &montage, samples);
        sampler.finish()
    });
    train_on_waves(&montage, &states).unwrap().to_text()
});

/// What happens to a signal on its way. Times are in seconds from the start of the run.
#[derive(Debug, Default)]
pub struct Link {
    pub seed: u64,
    /// The share by which the headset's clock is fast.
    pub drift: f64,
    /// The most by which a delivery is later than the best.
    pub jitter: f64,
    /// The link saves its packets up for this long, and sends them together.
    pub burst: f64,
    /// The packets of these times come together at the end of each.
    pub stalls: Vec<Range<f64>>,
    /// The packets of these times never come.
    pub gaps: Vec<Range<f64>>,
    /// When the console marks a result. The first has the id 0, and so on.
    pub markers: Vec<f64>,
}

/// What came of a run.
pub struct Run {
    began: Moment,
    readings: Vec<(Moment, Reading)>,
    /// Each packet loss that was shown, in percent.
    pub losses: Vec<u8>,
    /// What `status` says of the headset at the end.
    pub health: String,
    /// The recording, for a headset that gives raw EEG.
    pub csv: Option<String>,
}

enum Step {
    Packet(Packet),
    Decoded(Decoded),
    Marker(Marker),
}

impl Run {
    /// The reading that a game would act on at this time, unless it has gone stale.
    pub fn reading_at(&self, seconds: f64) -> Option<Reading> {
        let at = self.began + Duration::from_secs_f64(seconds);
        let &(_, reading) = self.readings[..self.readings.partition_point(|&(sent, _)| sent <= at)].last()?;
        let is_usable =
            reading.stale_at.is_some_and(|stale_at| at < stale_at) && !matches!(reading.mind, Mind::Lost(_));
        is_usable.then_some(reading)
    }
}

pub async fn run(wire: Wire, link: &Link) -> Run {
    let data = tempfile::tempdir().unwrap();
    let readings = Arc::new(Mutex::new(Vec::new()));
    let heard = readings.clone();
    let links = Links::new(LinkStorage::direct(data.path()), Default::default(), move |at, input| {
        if let Input::Mind(reading) = input {
            heard.lock().unwrap().push((at, reading));
        }
    });
    links.set_activity(Activity { wearer: Some(1), ..Activity::default() });
    let source = wire.source();
    let has_waves = source.signal_kind() == SignalKind::Waves;
    let model = if has_waves { &WAVES_MODEL[..] } else { THRESHOLD_MODEL };
    write_whole(&links.storage().model_file(1, &source.id), model.as_bytes()).unwrap();
    let mut session = HeadsetSession::new(links.clone(), &source);
    let mut commands = links.take_commands(Worker::Headset);
    let recording = links.send(DeviceCommand::Record(true));
    session.handle_request(commands.next().await);
    assert_eq!(recording.wait().await.is_ok(), has_waves);

    let began = clock::now() + Duration::from_secs(1);
    let mut losses = Vec::new();
    let mut connection = None;
    let mut drops_at = None;
    for (seconds, step) in steps(wire, link, clock::in_seconds(began)) {
        let now = began + Duration::from_secs_f64(seconds);
        while let Some(due) = Moment::earliest([session.poll_deadline(), drops_at]).filter(|&due| due <= now)
        {
            if drops_at.take_if(|at| *at == due).is_some() {
                session.handle_disconnect(due, text("headset-silent"));
                connection = None;
            } else {
                session.handle_deadline(due);
            }
        }
        let (events, stamps) = match step {
            Step::Packet(packet) => connection.get_or_insert_with(|| wire.connect())(&packet),
            Step::Decoded(decoded) => decoded,
            Step::Marker(marker) => {
                session.handle_marker(now, marker);
                continue;
            }
        };
        if session.handle_events(now, events, stamps) {
            drops_at = Some(now + SILENCE);
        }
        session.publish();
        losses.extend(links.devices().borrow().headset.as_ref().map(|headset| headset.loss));
    }
    session.handle_marker(began + Duration::from_secs_f64(SECONDS + 1.0), Marker::STOPPED);
    drop(session);
    let csv = has_waves.then(|| finished_recording(&PlayerFiles::new(data.path(), 1)));
    let health = links.health().conditions()["headset"].detail.clone();
    Run { began, readings: std::mem::take(&mut readings.lock().unwrap()), losses, health, csv }
}

/// Alpha waves that attention suppresses, on noise.
fn head(time: f64, is_attentive: bool, random: &mut fastrand::Rng) -> Sample {
    let (alpha, beta) = if is_attentive { (2.0, 4.0) } else { (8.0, 1.0) };
    let channel = |channel: u8| {
        let wave = |hertz: f64| (TAU * (hertz + 0.37 * f64::from(channel)) * time).sin();
        (alpha * wave(9.5) + beta * wave(22.0) + 12.0 * (random.f64() - 0.5)) as f32
    };
    (0..4).map(channel).collect()
}

/// Everything that reaches the session, in order. `origin` is the start of the run on the console's clock.
fn steps(wire: Wire, link: &Link, origin: f64) -> Vec<(f64, Step)> {
    let mut random = fastrand::Rng::with_seed(link.seed);
    let (rate, length) = (wire.rate() as f64 * (1.0 + link.drift), wire.samples_in_packet());
    let mut sent = Vec::new();
    for number in 0..(SECONDS * rate) as usize / length {
        let times = (number * length..(number + 1) * length).map(|sample| sample as f64 / rate);
        let samples: Vec<_> = times.map(|time| (origin + time, head(time, true, &mut random))).collect();
        let ready = samples[length - 1].0 - origin;
        if !link.gaps.iter().any(|gap| gap.contains(&ready)) {
            sent.push((ready, Packet { number, samples }));
        }
    }
    let mut steps = Vec::new();
    if wire == Wire::Replay {
        let events = wires::replayed(sent.iter().map(|(_, packet)| packet));
        for (number, batch) in (1..).zip(events.chunks(length)) {
            steps.push(((number * length) as f64 / rate, Step::Decoded((batch.into(), Vec::new()))));
        }
    } else {
        steps.extend(sent.into_iter().map(|(ready, packet)| (ready, Step::Packet(packet))));
    }
    let (mut last_departure, mut last_arrival) = (f64::MIN, 0.0_f64);
    for (time, _) in &mut steps {
        let departure = if link.burst > 0.0 {
            (*time / link.burst).floor().mul_add(link.burst, link.burst)
        } else {
            *time
        };
        let departure =
            link.stalls.iter().find(|stall| stall.contains(&departure)).map_or(departure, |stall| stall.end);
        if departure > last_departure {
            last_departure = departure;
            last_arrival = last_arrival.max(departure + LATENCY + link.jitter * random.f64());
        }
        *time = last_arrival;
    }
    steps.extend(
        (0..).zip(&link.markers).map(|(id, &time)| (time, Step::Marker(Marker::result(id).unwrap()))),
    );
    steps.sort_by(|a, b| a.0.total_cmp(&b.0));
    steps
}

/// Waits for the recorder's thread to write the last marker.
fn finished_recording(files: &PlayerFiles) -> String {
    let give_up_at = Instant::now() + Duration::from_secs(30);
    loop {
        let csv =
            files.recordings().first().and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
        if csv.ends_with(&format!(",{}\n", Marker::STOPPED.0)) {
            return csv;
        }
        assert!(Instant::now() < give_up_at, "the recording was never finished");
        std::thread::sleep(Duration::from_millis(2));
    }
}
