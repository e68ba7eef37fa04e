//! Recordings played in real time, round and round, in a headset's place.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::time::Duration;

use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::recording::{RecordingError, Selection};
use mindcade_eeg::{HeadsetEvent, Montage, Sample};
use tokio::sync::mpsc;

use super::{DisconnectReason, TransportChannels, TransportEvent};
use crate::eeg_file;
use crate::eeg_words;

/// A batch is a whole number of samples, so each rate has its own pace, near this.
const BATCHES_A_SECOND: usize = 8;
/// Of two recordings, each plays for this many seconds, unless a calibration asks for one.
const TURN_SECONDS: usize = 12;

type Batch = Result<Vec<HeadsetEvent>, DisconnectReason>;

pub async fn stream(
    files: &[PathBuf],
    selection: &Selection,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    const ENDED: Text = text("eeg-file-ended");
    let first = files.first().ok_or(ENDED)?.clone();
    let (board, selection) = (selection.board, selection.clone());
    let inspect = move || {
        let contents = eeg_file::read(&first, &selection, |recording| Ok(recording.contents().clone()))
            .map_err(|error| refusal(&first, &error))?;
        for note in eeg_words::assumed_board(&first, &contents)
            .into_iter()
            .chain(eeg_words::left_out(&first, &contents))
        {
            log::info!("{note}");
        }
        Ok::<_, DisconnectReason>(contents.montage)
    };
    let montage = tokio::task::spawn_blocking(inspect).await.map_err(|_| ENDED)??;
    let selection = Selection::new(montage.channels(), board);
    let reader = |file: &PathBuf| spawn_reader(file.clone(), selection.clone(), montage.clone());
    let mut readers: Vec<_> = files.iter().map(reader).collect();
    // A file that cannot be used is refused before the headset counts as connected.
    let mut next_batches = Vec::new();
    for reader in &mut readers {
        next_batches.push(reader.recv().await.ok_or(ENDED)??);
    }
    let mut beat =
        tokio::time::interval(Duration::from_secs(batch_length(&montage) as u64) / montage.rate() as u32);
    channels.send(TransportEvent::Started).await;
    channels.send(TransportEvent::Data(vec![HeadsetEvent::Montage(montage)])).await;
    for batch in 0.. {
        beat.tick().await;
        let asked =
            channels.context_updates.borrow().block.as_ref().map(|block| usize::from(block.is_attention));
        let index = asked.unwrap_or(batch / BATCHES_A_SECOND / TURN_SECONDS) % readers.len().max(1);
        let following = readers.get_mut(index).ok_or(ENDED)?.recv().await.ok_or(ENDED)??;
        channels.send(TransportEvent::Data(std::mem::replace(&mut next_batches[index], following))).await;
    }
    Err(ENDED)
}

/// A gap is replayed as samples with no values, since silence would have the link restarted from the top.
pub(super) fn event_of(sample: Option<Sample>, places: &[usize]) -> HeadsetEvent {
    let value = |&place: &usize| sample.as_ref().map_or(f32::NAN, |sample| sample[place]);
    HeadsetEvent::Sample(places.iter().map(value).collect())
}

fn batch_length(montage: &Montage) -> usize {
    montage.rate() / BATCHES_A_SECOND
}

fn refusal(file: &Path, error: &RecordingError) -> DisconnectReason {
    text("eeg-file-unusable")
        .with("file", literal(file.display()))
        .with("cause", eeg_words::recording_error(error))
}

/// The thread stays a few seconds ahead, and ends with its receiver.
fn spawn_reader(file: PathBuf, selection: Selection, montage: Montage) -> mpsc::Receiver<Batch> {
    let (sender, batches) = mpsc::channel(4 * BATCHES_A_SECOND);
    tokio::task::spawn_blocking(move || {
        if let Err(error) = read_round_and_round(&file, &selection, &montage, &sender) {
            let _ = sender.blocking_send(Err(refusal(&file, &error)));
        }
    });
    batches
}

fn read_round_and_round(
    file: &Path,
    selection: &Selection,
    montage: &Montage,
    sender: &mpsc::Sender<Batch>,
) -> Result<(), RecordingError> {
    let mut batch = Vec::new();
    while !sender.is_closed() {
        eeg_file::read(file, selection, |recording| {
            let places = montage.places_in(recording.montage())?;
            for sample in recording.take_while(|_| !sender.is_closed()) {
                batch.push(event_of(sample?, &places));
                if batch.len() == batch_length(montage) {
                    let _ = sender.blocking_send(Ok(std::mem::take(&mut batch)));
                }
            }
            Ok::<_, RecordingError>(())
        })?;
    }
    Ok(())
}
