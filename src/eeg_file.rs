//! Opening a recording on the disk, which Mind Monitor may have zipped.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use mindcade_eeg::recording::{OtherKind, Recording, RecordingError, Selection};
use zip::ZipArchive;

const ENDINGS: [&str; 4] = [".csv", ".txt", ".edf", ".bdf"];

/// Opens a recording and hands it to `consume`. A zipped one is unpacked as it is read, and so can only be
/// lent.
pub fn read<T, E: From<RecordingError>>(
    path: &Path,
    selection: &Selection,
    consume: impl FnOnce(Recording) -> Result<T, E>,
) -> Result<T, E> {
    let open = || File::open(path).map(BufReader::new).map_err(RecordingError::from);
    match Recording::open(open()?, selection) {
        Err(RecordingError::Zip) => {
            let damaged = |_| RecordingError::BadZip;
            let mut archive = ZipArchive::new(open()?).map_err(damaged)?;
            let place = only_recording(&archive)?;
            consume(Recording::open(archive.by_index(place).map_err(damaged)?, selection)?)
        }
        opened => consume(opened?),
    }
}

fn only_recording(archive: &ZipArchive<BufReader<File>>) -> Result<usize, RecordingError> {
    let names: Vec<_> =
        (0..archive.len()).map(|place| name_at(archive, place).to_ascii_lowercase()).collect();
    // A Mac adds a hidden twin of each file.
    let is_recording =
        |name: &String| !name.starts_with("__macosx") && ENDINGS.iter().any(|end| name.ends_with(end));
    let places: Vec<_> = (0..names.len()).filter(|&place| is_recording(&names[place])).collect();
    Err(RecordingError::OtherKind(match places[..] {
        [place] => return Ok(place),
        [] if names.iter().any(|name| ["xl/workbook.xml", "content.xml"].contains(&&name[..])) => {
            OtherKind::Workbook
        }
        [] => OtherKind::EmptyZip,
        _ => OtherKind::ZipOfSeveral,
    }))
}

fn name_at(archive: &ZipArchive<BufReader<File>>, place: usize) -> String {
    archive.name_for_index(place).and_then(Result::ok).unwrap_or_default().into()
}
