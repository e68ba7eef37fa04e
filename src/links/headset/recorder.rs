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
/// While no rows come, this many markers are kept, which is over ten minutes of n-back.
const MAX_MARKERS_WAITING: usize = 2048;
/// A sample waits this many seconds for a marker that is on its way, such as a press from a browser.
const MARKER_DELAY: f64 = 0.5;
/// The file is brought up to date this often, since it may be downloaded while it grows.
const FLUSHES_A_SECOND: usize = 4;

struct Row {
    time: f64,
    /// The values, or `None` for a row in a gap that only holds a marker.
    sample: Option<Sample>,
    marker: Option<Marker>,
}

/// One recording in progress. The times that it is given are in seconds, on the console's clock.
pub struct Recorder {
    rows: SyncSender<Row>,
    thread: Option<std::thread::JoinHandle<()>>,
    /// When the player agreed to be recorded. Samples that were held back from before then are left out.
    began: f64,
    period: f64,
    samples: VecDeque<(f64, Sample)>,
    /// The markers that have no row yet, in the order of their times.
    markers: VecDeque<(f64, Marker)>,
    /// The time of the last row that was written.
    last_row: Option<f64>,
}

impl Recorder {
    pub fn start(storage: Arc<dyn Storage>, player: i64, montage: Montage, health: Health) -> Self {
        let (rows, queue) = sync_channel::<Row>(MAX_SECONDS_WAITING * montage.rate());
        let period = 1.0 / montage.rate() as f64;
        let began = clock::now_in_seconds();
        // The date is fixed at the start, whatever the clock does later.
        let date_offset = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() - began;
        health.forget("recording");
        let thread = std::thread::Builder::new().name("recorder".into()).spawn(move || {
            let mut rows = queue.iter().peekable();
            let Some(first) = rows.peek() else { return };
            let age = clock::now() - clock::from_seconds(first.time);
            let created = storage.create_recording(player, &time_cell(first.time + date_offset), age);
            if let Err(error) = created.and_then(|file| write(file, &montage, date_offset, rows)) {
                health.failing(
                    "recording",
                    text("part-recording-stopped")
                        .with("cause", error.downcast::<Text>().unwrap_or_else(literal)),
                );
            }
        });
        Self {
            rows,
            thread: thread.ok(),
            began,
            period,
            samples: VecDeque::new(),
            markers: VecDeque::new(),
            last_row: None,
        }
    }

    pub fn add(&mut self, time: f64, sample: Sample) {
        if time >= self.began {
            self.samples.push_back((time, sample));
        }
        self.write_samples_before(time - MARKER_DELAY);
    }

    /// Puts a marker on the row of its time, or else on the next row that has no marker.
    pub fn mark(&mut self, time: f64, marker: Marker) {
        if self.markers.len() == MAX_MARKERS_WAITING {
            self.markers.pop_front();
        }
        let place = self.markers.partition_point(|&(earlier, _)| earlier <= time);
        self.markers.insert(place, (time, marker));
    }

    pub fn has_stopped(&self) -> bool {
        self.thread.as_ref().is_none_or(std::thread::JoinHandle::is_finished)
    }

    fn write_samples_before(&mut self, end: f64) {
        while let Some((time, sample)) = self.samples.pop_front_if(|(time, _)| *time < end) {
            self.write_markers_in_gap(time);
            let marker = self.markers.pop_front_if(|(at, _)| *at <= time + self.period / 2.0);
            self.write_row(Row { time, sample: Some(sample), marker: marker.map(|(_, marker)| marker) });
        }
    }

    /// Gives a row of its own to each marker that falls where samples are missing, before the one at `end`.
    fn write_markers_in_gap(&mut self, end: f64) {
        while let Some(&(at, marker)) = self.markers.front() {
            let time = self.last_row.map_or(at, |last| at.max(last + self.period));
            if time > end - self.period {
                return;
            }
            self.markers.pop_front();
            self.write_row(Row { time, sample: None, marker: Some(marker) });
        }
    }

    fn write_row(&mut self, row: Row) {
        self.last_row = Some(row.time);
        let _ = self.rows.try_send(row);
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.write_samples_before(f64::INFINITY);
        // A recording with no sample at all makes no file.
        if self.last_row.is_some() {
            self.write_markers_in_gap(f64::INFINITY);
        }
    }
}

fn time_cell(unix_seconds: f64) -> String {
    format!("{unix_seconds:.4}")
}

/// `date_offset` is the seconds to add to a console time to get a Unix time.
fn write(file: File, montage: &Montage, date_offset: f64, rows: impl Iterator<Item = Row>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    // Programs that read a Muse's files count on this column.
    let (spare_heading, spare) =
        if montage.has_muse_channels() { (",Right AUX", ",0.000") } else { ("", "") };
    writeln!(out, "timestamps,{}{spare_heading},Marker0", montage.channels().join(","))?;
    for (count, Row { time, sample, marker }) in rows.take(MAX_SECONDS * montage.rate()).enumerate() {
        write!(out, "{}", time_cell(time + date_offset))?;
        for value in sample.unwrap_or_else(|| vec![f32::NAN; montage.channels().len()]) {
            write!(out, ",{value:.3}")?;
        }
        writeln!(out, "{spare},{}", marker.map_or(0, |marker| marker.0))?;
        if count % (montage.rate() / FLUSHES_A_SECOND) == 0 {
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
