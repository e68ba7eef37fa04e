//! Writing files so that neither a power cut nor `sudo` leaves a mess.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// Leaves the old file or the new one, whenever the power goes.
pub fn write_whole(file: &Path, contents: &[u8]) -> io::Result<()> {
    create_folder(folder_of(file))?;
    write_whole_with(file, |out| out.write_all(contents))
}

pub fn write_whole_with<T, E: From<io::Error>>(
    file: &Path,
    write: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    let usual = Permissions::from_mode(0o666);
    let mut scratch = tempfile::Builder::new().permissions(usual).tempfile_in(folder_of(file))?;
    let written = write(scratch.as_file_mut())?;
    scratch.as_file().sync_all()?;
    give_to_folder_owner(scratch.path());
    scratch.persist(file).map_err(io::Error::from)?;
    File::open(folder_of(file))?.sync_all()?;
    Ok(written)
}

/// After `sudo mindcade …`, the service must still own what is in its folder.
pub fn give_to_folder_owner(file: &Path) {
    if let Some(Ok(folder)) = file.parent().map(fs::metadata).filter(|_| rustix::process::geteuid().is_root())
    {
        let _ = std::os::unix::fs::lchown(file, Some(folder.uid()), Some(folder.gid()));
    }
}

pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    if !folder.is_dir() {
        fs::create_dir_all(folder)?;
        give_to_folder_owner(folder);
    }
    Ok(())
}

/// Sorted, and empty if there is no such folder.
pub(super) fn listing(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
    files.sort();
    files
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A folder for work in progress. It is locked while in use, so one that is not was abandoned.
pub(super) struct Scratch {
    place: TempDir,
    _lock: File,
}

impl Scratch {
    const PREFIX: &str = ".mindcade-scratch-";

    pub fn within(folder: &Path) -> io::Result<Self> {
        let place = tempfile::Builder::new().prefix(Self::PREFIX).tempdir_in(folder)?;
        let lock = File::open(place.path())?;
        lock.lock()?;
        give_to_folder_owner(place.path());
        Ok(Self { place, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        self.place.path()
    }

    /// An abandoned one may hold a whole database. An empty one may be about to be locked.
    pub fn sweep(folder: &Path) {
        for place in listing(folder) {
            let is_ours =
                place.file_name().is_some_and(|name| name.to_string_lossy().starts_with(Self::PREFIX));
            if is_ours
                && !listing(&place).is_empty()
                && File::open(&place).is_ok_and(|lock| lock.try_lock().is_ok())
            {
                let _ = fs::remove_dir_all(place);
            }
        }
    }
}
