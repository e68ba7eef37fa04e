//! The cartridge files in the data folder, beside the built-in ones.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, anyhow, bail, ensure};
use mindcade_core::cartridge;
use mindcade_core::cartridge::Cartridge;
use mindcade_core::games::{BUILT_IN, Catalog, CatalogEntry};

use crate::platform::files::write_whole;
use crate::platform::text_file;

/// Notepad adds the last by itself.
const EXTENSIONS: [&str; 3] = ["cart", "brain", "txt"];
const MOST_FILES: usize = 200;
const LONGEST_NAME: usize = 64;

pub struct CartridgeDir {
    /// `None` has only the built-in cartridges.
    folder: Option<PathBuf>,
    /// Each file's size and time when the folder was last read.
    seen: Vec<(PathBuf, Option<(u64, SystemTime)>)>,
}

/// A cartridge's text, with lines ending in line feeds.
pub fn read(file: &Path) -> Result<String, String> {
    text_file::read_to_nul(file, cartridge::MOST_BYTES).map_err(|error| error.to_string())
}

/// A file's name without its extensions.
pub fn name_of(file: &Path) -> String {
    let mut name = file.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
    while let Some((stem, _)) =
        name.rsplit_once('.').filter(|&(stem, extension)| !stem.is_empty() && is_ours(extension))
    {
        name = stem.into();
    }
    name
}

fn is_ours(extension: &str) -> bool {
    EXTENSIONS.iter().any(|ours| ours.eq_ignore_ascii_case(extension))
}

impl CartridgeDir {
    pub fn new(data: Option<&Path>) -> Self {
        Self { folder: data.map(|data| data.join("cartridges")), seen: Vec::new() }
    }

    pub fn catalog(&self) -> Catalog {
        let installed = self.files().into_iter().map(|(name, file)| CatalogEntry::new(&name, read(&file)));
        Catalog(Catalog::default().0.iter().cloned().chain(installed).collect())
    }

    /// Cheap enough to ask at every press in the menus.
    pub fn catalog_if_changed(&mut self) -> Option<Catalog> {
        let stamp = |file: &Path| {
            fs::metadata(file).and_then(|metadata| Ok((metadata.len(), metadata.modified()?))).ok()
        };
        let now: Vec<_> = self.files().into_iter().map(|(_, file)| (file.clone(), stamp(&file))).collect();
        (std::mem::replace(&mut self.seen, now) != self.seen).then(|| self.catalog())
    }

    /// The name and text of a cartridge, given its name, its title or the path of any file.
    pub fn fetch(&self, wanted: &str) -> Result<(String, String)> {
        let path = Path::new(wanted);
        if wanted.contains('/') || path.is_file() {
            return Ok((
                unique_name(path, &BUILT_IN.map(|(name, _)| name.to_owned()).into()),
                read(path).map_err(|error| anyhow!("{wanted}: {error}"))?,
            ));
        }
        self.fetch_by_name(wanted)
    }

    pub fn fetch_by_name(&self, wanted: &str) -> Result<(String, String)> {
        let (name, file) = self.locate(wanted)?;
        let built_in = || {
            BUILT_IN
                .iter()
                .find(|&&(known, _)| known == name)
                .map(|&(_, text)| text.into())
                .ok_or_else(String::new)
        };
        let text =
            file.map_or_else(built_in, |file| read(&file)).map_err(|error| anyhow!("{name}: {error}"))?;
        Ok((name, text))
    }

    /// Its name in the catalog, and its file unless it is built in.
    pub fn locate(&self, wanted: &str) -> Result<(String, Option<PathBuf>)> {
        let catalog = self.catalog();
        let files = self.files();
        let by_file_name = files.iter().find(|(_, file)| file.ends_with(wanted)).map(|(name, _)| name);
        let Some(name) = catalog.find(wanted).map(|entry| &entry.name).or(by_file_name) else {
            bail!(
                "there is no cartridge or file called {wanted:?}; `mindcade cartridge list` shows the cartridges"
            );
        };
        Ok((name.clone(), files.iter().find(|(known, _)| known == name).map(|(_, file)| file.clone())))
    }

    /// Returns the name that it has in the catalog. `may_replace` is asked only if text would be lost.
    pub fn install(
        &self,
        name: &str,
        text: &str,
        may_replace: impl FnOnce() -> Result<()>,
    ) -> Result<String> {
        Cartridge::parse(text)?;
        let is_plain = !name.is_empty()
            && !name.starts_with('.')
            && !name.contains(|letter: char| letter == '/' || letter.is_control());
        ensure!(
            is_plain && name.len() <= LONGEST_NAME,
            "a name is 1 to {LONGEST_NAME} bytes, with no / or leading dot; choose another"
        );
        let folder =
            self.folder.as_ref().ok_or_else(|| anyhow!("there is no data folder; give --data-dir"))?;
        let files = self.files();
        let existing = files
            .iter()
            .map(|(_, file)| file)
            .find(|file| name_of(file).to_lowercase() == name.to_lowercase());
        match existing {
            Some(file) if read(file).as_deref() != Ok(text) => may_replace()?,
            Some(_) => {}
            None => ensure!(
                files.len() < MOST_FILES,
                "there are {MOST_FILES} cartridges already; remove one first"
            ),
        }
        let file = existing.cloned().unwrap_or_else(|| folder.join(format!("{name}.cart")));
        write_whole(&file, text.as_bytes()).map_err(|error| {
            anyhow!("cannot write {}: {error}; check the disk, or use sudo", file.display())
        })?;
        Ok(self.files().into_iter().find(|(_, known)| *known == file).map_or(name.into(), |(name, _)| name))
    }

    /// Sorted, each with a name that no other has.
    fn files(&self) -> Vec<(String, PathBuf)> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let is_cartridge = |file: &PathBuf| {
            file.extension().is_some_and(|extension| is_ours(&extension.to_string_lossy()))
                && !name_of(file).starts_with('.')
                && file.is_file()
        };
        let files: BTreeSet<_> = entries.map(|entry| entry.path()).filter(is_cartridge).collect();
        let mut taken = BUILT_IN.map(|(name, _)| name.to_owned()).into();
        let named = files.into_iter().take(MOST_FILES).map(|file| {
            let name = unique_name(&file, &taken);
            taken.insert(name.to_lowercase());
            (name, file)
        });
        named.collect()
    }
}

/// A file named like another cartridge goes by its whole name, so that their scores stay apart.
fn unique_name(file: &Path, taken: &BTreeSet<String>) -> String {
    let whole = || file.file_name().unwrap_or_default().to_string_lossy().into();
    Some(name_of(file)).filter(|name| !taken.contains(&name.to_lowercase())).unwrap_or_else(whole)
}
