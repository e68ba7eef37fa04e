//! Writes muse-lsl's CSV on a thread of its own, so that a slow card never holds up reception.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::SystemTime;

use mindcade_core::marker::Marker;
use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::{Montage, Sample};

use crate::links::Storage;
use crate::platform::clock;
use crate::platform::health::Health;

/// The longest recording, which from a Muse is about 100 MB. A recording that somebody forgot must not fill
/// the card.
const MAX_SECONDS: usize = 2 * 3600;
const MIN_FREE_BYTES: u64 = 64 << 20;
/// A card that stalls for longer than this leaves a gap.
const MAX_SECONDS_WAITING: usize = 30;
/// While no rows come, only the last few markers are kept.
const MAX_MARKERS_WAITING: usize = 32;

type Row = (f64, Sample, u8);

/// One recording in progress. The times that it is given are in seconds, on the console's clock.
pub struct Recorder {
    rows: SyncSender<Row>,
    thread: Option<std::thread::JoinHandle<()>>,
    /// The seconds to add to a console time to get a Unix time. It is fixed at the start, whatever the date
    /// does later.
    date_offset: f64,
    half_period: f64,
    markers: VecDeque<(f64, Marker)>,
}

impl Recorder {
    pub fn start(storage: Arc<dyn Storage>, player: i64, montage: Montage, health: Health) -> Self {
        let (rows, queue) = sync_channel(MAX_SECONDS_WAITING * montage.rate());
        let half_period = 0.5 / montage.rate() as f64;
        health.forget("recording");
        let thread = std::thread::Builder::new().name("recorder".into()).spawn(move || {
            let mut rows = queue.iter().peekable();
            if rows.peek().is_some()
                && let Err(error) =
                    storage.create_recording(player).and_then(|file| write(file, &montage, rows))
            {
                health.failing(
                    "recording",
                    text("part-recording-stopped")
                        .with("cause", error.downcast::<Text>().unwrap_or_else(literal)),
                );
            }
        });
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        let date_offset = date - clock::now_in_seconds();
        Self { rows, thread: thread.ok(), date_offset, half_period, markers: VecDeque::new() }
    }

    pub fn add(&mut self, time: f64, sample: Sample) {
        let due = self.markers.pop_front_if(|(at, _)| *at <= time + self.half_period);
        let _ = self.rows.try_send((time + self.date_offset, sample, due.map_or(0, |(_, marker)| marker.0)));
    }

    /// Puts a marker on the sample taken at `time`, which arrives a little later, or else on the next sample
    /// that has no marker.
    pub fn mark(&mut self, time: f64, marker: Marker) {
        self.markers.drain(..self.markers.len().saturating_sub(MAX_MARKERS_WAITING));
        self.markers.push_back((time, marker));
    }

    pub fn has_stopped(&self) -> bool {
        self.thread.as_ref().is_none_or(std::thread::JoinHandle::is_finished)
    }
}

fn write(file: File, montage: &Montage, rows: impl Iterator<Item = Row>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    // Programs that read a Muse's files count on this column.
    let (spare_heading, spare) =
        if montage.has_muse_channels() { (",Right AUX", ",0.000") } else { ("", "") };
    writeln!(out, "timestamps,{}{spare_heading},Marker0", montage.channels().join(","))?;
    for (count, (time, sample, marker)) in rows.take(MAX_SECONDS * montage.rate()).enumerate() {
        write!(out, "{time:.4}")?;
        for value in sample {
            write!(out, ",{value:.3}")?;
        }
        writeln!(out, "{spare},{marker}")?;
        if count % montage.rate() == 0 {
            out.flush()?;
            // Scores need the room more.
            let disk = rustix::fs::fstatvfs(out.get_ref())?;
            if disk.f_bavail.saturating_mul(disk.f_frsize) < MIN_FREE_BYTES {
                return Err(io::Error::other(text("part-disk-nearly-full")));
            }
        }
    }
    out.into_inner()?.sync_all()
}
