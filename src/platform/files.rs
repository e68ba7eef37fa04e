//! Writing files so that neither a power cut nor `sudo` leaves a mess.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::temporary;

/// Writes a file so that a power cut at any moment leaves either the old file or the new one.
pub fn write_whole(file: &Path, contents: &[u8]) -> io::Result<()> {
    create_folder(folder_of(file))?;
    write_whole_with(file, |out| out.write_all(contents))
}

pub fn write_whole_with<T, E: From<io::Error>>(
    file: &Path,
    write: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    let mut new = temporary::file_within(folder_of(file))?;
    let written = write(new.as_file_mut())?;
    put_in_place(new.path(), file)?;
    Ok(written)
}

/// Renames `new` once it is on the disk, and returns once its name is too.
pub fn put_in_place(new: &Path, file: &Path) -> io::Result<()> {
    File::open(new)?.sync_all()?;
    give_to_folder_owner(new);
    fs::rename(new, file)?;
    sync_folder(folder_of(file))
}

pub fn sync_folder(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}

/// After `sudo mindcade …`, the service must still own what is in its folder.
pub fn give_to_folder_owner(file: &Path) {
    if rustix::process::geteuid().is_root()
        && let Some(Ok(folder)) = file.parent().map(fs::metadata)
    {
        let _ = std::os::unix::fs::lchown(file, Some(folder.uid()), Some(folder.gid()));
    }
}

pub fn create_folder(folder: &Path) -> io::Result<()> {
    if !folder.is_dir() {
        if let Some(parent) = folder.parent().filter(|parent| !parent.as_os_str().is_empty()) {
            create_folder(parent)?;
        }
        fs::create_dir_all(folder)?;
        give_to_folder_owner(folder);
    }
    Ok(())
}

/// The paths in a folder, sorted. The list is empty if there is no such folder.
pub fn listing(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
    files.sort();
    files
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
