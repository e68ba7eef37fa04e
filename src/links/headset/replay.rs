//! Recordings played in real time, round and round, in a headset's place.

use std::convert::Infallible;
use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use mindcade_eeg::recording::Samples;
use mindcade_eeg::{HeadsetEvent, RATE, recording};

use super::{DisconnectReason, TransportChannels, TransportEvent};

const BATCHES_A_SECOND: usize = 8;
/// Of two recordings, each plays for this many seconds, unless a calibration asks for one.
const TURN: usize = 12;

pub async fn stream(files: &[PathBuf], channels: &TransportChannels) -> Result<Infallible, DisconnectReason> {
    let files = files.to_vec();
    let read = |file: &PathBuf| {
        let samples = File::open(file).map_err(Into::into).and_then(recording::read);
        samples.map_err(|error| format!("Cannot replay {}: {error}.", file.display()))
    };
    let loaded =
        tokio::task::spawn_blocking(move || files.iter().map(read).collect::<Result<Vec<Samples>, _>>())
            .await;
    let recordings = loaded.map_err(|error| error.to_string())??;
    let mut recordings: Vec<_> = recordings.iter().map(|samples| samples.iter().cycle()).collect();
    let mut beat = tokio::time::interval(Duration::from_secs(1) / BATCHES_A_SECOND as u32);
    channels.send(TransportEvent::Started).await;
    for batch in 0.. {
        beat.tick().await;
        let asked =
            channels.context_updates.borrow().block.as_ref().map(|block| usize::from(block.is_attention));
        let index = asked.unwrap_or(batch / BATCHES_A_SECOND / TURN) % recordings.len().max(1);
        let samples = recordings.get_mut(index).into_iter().flatten().take(RATE / BATCHES_A_SECOND);
        // A gap is replayed as a flat line, since silence would have the link restarted from the top.
        let events = samples.map(|sample| HeadsetEvent::Sample(sample.unwrap_or([f32::NAN; 4])));
        channels.send(TransportEvent::Data(events.collect())).await;
    }
    Err("The recording has ended.".into())
}
