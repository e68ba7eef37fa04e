//! Writing files so that neither a power cut nor `sudo` leaves a mess.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Leaves the old file or the new one, whenever the power goes.
pub fn write_whole(file: &Path, contents: &[u8]) -> io::Result<()> {
    create_folder(folder_of(file))?;
    write_whole_with(file, |out| out.write_all(contents))
}

pub fn write_whole_with<T, E: From<io::Error>>(
    file: &Path,
    write: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    replace_from(folder_of(file), file, |new| write(new.as_file_mut()))
}

/// Has `write` fill a new file in `staging`, and once that is on the disk, puts it in place of `file`.
/// Both must be on one file system.
pub fn replace_from<T, E: From<io::Error>>(
    staging: &Path,
    file: &Path,
    write: impl FnOnce(&mut NamedTempFile) -> Result<T, E>,
) -> Result<T, E> {
    let usual = Permissions::from_mode(0o666);
    let mut new = tempfile::Builder::new().permissions(usual).tempfile_in(staging)?;
    let written = write(&mut new)?;
    new.as_file().sync_all()?;
    give_to_folder_owner(new.path());
    new.persist(file).map_err(io::Error::from)?;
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

pub fn create_folder(folder: &Path) -> io::Result<()> {
    if !folder.is_dir() {
        fs::create_dir_all(folder)?;
        give_to_folder_owner(folder);
    }
    Ok(())
}

/// Sorted, and empty if there is no such folder.
pub fn listing(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
    files.sort();
    files
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
