//! Writes muse-lsl's CSV on a thread of its own, so that a slow card never holds up reception.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Instant, SystemTime};

use mindcade_core::controls::Mind;
use mindcade_eeg::{HeadsetEvent, RATE, Sample};

use crate::links::Storage;
use crate::platform::health::Health;

/// About 100 MB. A recording that somebody forgot must not fill the card.
const MOST_ROWS: usize = 2 * 3600 * RATE;
const LEAST_FREE_BYTES: u64 = 64 << 20;
/// A card that stalls for longer than this leaves a gap.
const MOST_WAITING: usize = 30 * RATE;

#[derive(Clone, Copy)]
pub enum Marker {
    /// A block of a calibration, and whether it is one of attention.
    Block(bool),
    Calibrated,
    Stopped,
    /// A game is in play; the number is the game's own marker.
    Playing(u8),
    Told(Mind),
}

type Row = (f64, Sample, u8);

pub struct Recorder {
    rows: SyncSender<Row>,
    thread: Option<std::thread::JoinHandle<()>>,
    /// The date when it began. Later times count from that, whatever the clock does.
    began: (f64, Instant),
    time: Option<f64>,
    markers: VecDeque<u8>,
    told: u8,
}

impl Marker {
    fn code(self) -> u8 {
        match self {
            Self::Block(is_attention) => 1 + u8::from(is_attention),
            Self::Calibrated => 3,
            Self::Stopped => 10,
            Self::Playing(game) => game,
            Self::Told(Mind::Neutral) => 50,
            Self::Told(Mind::Attention) => 51,
            Self::Told(Mind::Lost(_)) => 52,
        }
    }
}

impl Recorder {
    pub fn start(storage: Arc<dyn Storage>, player: i64, health: Health) -> Self {
        let (rows, queue) = sync_channel(MOST_WAITING);
        health.forget("recording");
        let thread = std::thread::Builder::new().name("recorder".into()).spawn(move || {
            if let Err(error) = storage.create_recording(player).and_then(|file| write(file, &queue)) {
                health.failing(
                    "recording",
                    format_args!("stopped: {error}; free some space, and start it again"),
                );
            }
        });
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        Self {
            rows,
            thread: thread.ok(),
            began: (date, Instant::now()),
            time: None,
            markers: VecDeque::new(),
            told: 0,
        }
    }

    pub fn handle_event(&mut self, event: &HeadsetEvent) {
        let count = match *event {
            HeadsetEvent::Sample(_) => 1,
            HeadsetEvent::Missing(count) => count,
            _ => return,
        };
        let time = self.time.unwrap_or_else(|| self.began.0 + self.began.1.elapsed().as_secs_f64());
        self.time = Some(time + f64::from(count) / RATE as f64);
        if let HeadsetEvent::Sample(sample) = *event {
            let _ = self.rows.try_send((time, sample, self.markers.pop_front().unwrap_or(0)));
        }
    }

    pub fn handle_gap(&mut self) {
        self.time = None;
    }

    pub fn handle_mind(&mut self, mind: Mind) {
        if std::mem::replace(&mut self.told, Marker::Told(mind).code()) != self.told {
            self.mark(Marker::Told(mind));
        }
    }

    /// It goes on the next row that has none. While no rows come, only the last few are kept.
    pub fn mark(&mut self, marker: Marker) {
        self.markers.drain(..self.markers.len().saturating_sub(8));
        self.markers.push_back(marker.code());
    }

    pub fn has_stopped(&self) -> bool {
        self.thread.as_ref().is_none_or(std::thread::JoinHandle::is_finished)
    }
}

fn write(file: File, rows: &Receiver<Row>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    writeln!(out, "timestamps,TP9,AF7,AF8,TP10,Right AUX,Marker0")?;
    for (count, (time, [a, b, c, d], marker)) in rows.iter().take(MOST_ROWS).enumerate() {
        writeln!(out, "{time:.3},{a:.3},{b:.3},{c:.3},{d:.3},0.000,{marker}")?;
        if count % RATE == 0 {
            out.flush()?;
            // Scores need the room more.
            let disk = rustix::fs::fstatvfs(out.get_ref())?;
            if disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_FREE_BYTES {
                return Err(io::Error::other("the disk is nearly full"));
            }
        }
    }
    out.into_inner()?.sync_all()
}
