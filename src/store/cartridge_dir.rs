//! The cartridge files in the data folder, beside the built-in ones.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use mindcade_core::games::{Catalog, CatalogEntry, LuaEntry, quick};
use mindcade_core::text::{Text, literal, text};

use super::StoreError;
use super::cartridge_kind::Kind;
use super::cartridge_picture;
use crate::platform::files::write_whole;

/// For each kind of cartridge.
pub const MAX_FILES: usize = 200;
const MAX_NAME_CHARACTERS: usize = 64;
/// A file's name has 255 bytes, of which `.cart` takes five. That is two characters too few for emoji.
const MAX_NAME_BYTES: usize = 250;

pub struct CartridgeDir {
    /// With no folder, there are only the built-in cartridges.
    folder: Option<PathBuf>,
    /// Each file's size and time when the folder was last read.
    seen: Vec<(PathBuf, Option<(u64, SystemTime)>)>,
}

/// Whether what was typed is the path of a file, and not the name of a cartridge.
pub fn is_path(wanted: &str) -> bool {
    wanted.contains('/') || Path::new(wanted).is_file()
}

/// A file's name without its extensions.
pub fn name_of(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
    without_extensions(&name).into()
}

pub fn without_extensions(mut name: &str) -> &str {
    let kind = Kind::of(name);
    if cartridge_picture::is_picture(name.as_ref()) {
        name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    }
    while let Some((stem, _)) =
        name.rsplit_once('.').filter(|&(stem, extension)| !stem.is_empty() && kind.is_extension(extension))
    {
        name = stem;
    }
    name
}

fn of_cartridge(name: &str, problem: Text) -> Text {
    text("labelled").with("label", literal(name)).with("value", problem)
}

fn built_in_names(kind: Kind) -> BTreeSet<String> {
    kind.built_in().iter().map(|&(name, _)| name.into()).collect()
}

impl CartridgeDir {
    pub fn new(data: Option<&Path>) -> Self {
        Self { folder: data.map(|data| data.join("cartridges")), seen: Vec::new() }
    }

    pub fn catalog(&self) -> Catalog {
        let texts =
            |kind: Kind| self.files(kind).into_iter().map(move |(name, file)| (name, kind.read(&file)));
        let brain = texts(Kind::Brain).map(|(name, text)| CatalogEntry::new(&name, text));
        let lua = texts(Kind::Lua).map(|(name, text)| LuaEntry::new(&name, text));
        let stock = Catalog::default();
        Catalog {
            brain: stock.brain.iter().cloned().chain(brain).collect(),
            lua: stock.lua.iter().cloned().chain(lua).collect(),
        }
    }

    /// Returns a new catalog if the files have changed. The check is cheap enough for every press in the
    /// menus.
    pub fn catalog_if_changed(&mut self) -> Option<Catalog> {
        let stamp = |file: &Path| {
            fs::metadata(file).and_then(|metadata| Ok((metadata.len(), metadata.modified()?))).ok()
        };
        let files = Kind::ALL.into_iter().flat_map(|kind| self.files(kind));
        let now: Vec<_> = files.map(|(_, file)| (file.clone(), stamp(&file))).collect();
        (std::mem::replace(&mut self.seen, now) != self.seen).then(|| self.catalog())
    }

    /// The kind of the cartridge that a path, a name or a title means. A name that both kinds have is Brain's.
    pub fn kind_of(&self, wanted: &str) -> Kind {
        let is_there = |&kind: &Kind| {
            !is_path(wanted)
                && (self.locate(wanted, kind).is_ok() || kind == Kind::Lua && quick::find(wanted).is_some())
        };
        Kind::ALL.into_iter().find(is_there).unwrap_or(Kind::of(wanted))
    }

    /// The name and text of a cartridge, given its name, its title or the path of any file.
    pub fn fetch(&self, wanted: &str, kind: Kind) -> Result<(String, String), Text> {
        let path = Path::new(wanted);
        if is_path(wanted) {
            let source = kind.read(path).map_err(|error| of_cartridge(wanted, error))?;
            return Ok((unique_name(path, &built_in_names(kind)), source));
        }
        self.fetch_by_name(wanted, kind)
    }

    pub fn fetch_by_name(&self, wanted: &str, kind: Kind) -> Result<(String, String), Text> {
        let quick_game = quick::SOURCES
            .into_iter()
            .find(|&(name, _)| kind == Kind::Lua && name == without_extensions(wanted));
        let (name, file) = match (self.locate(wanted, kind), quick_game) {
            // The quick games are in no catalog, so an author's own cartridge may have one of their names.
            (Err(_), Some((name, source))) => return Ok((name.into(), source.into())),
            (located, _) => located?,
        };
        let built_in = || {
            kind.built_in()
                .iter()
                .find(|&&(known, _)| known == name)
                .map(|&(_, text)| text.into())
                .ok_or(Text::EMPTY)
        };
        let source = file
            .map_or_else(built_in, |file| kind.read(&file))
            .map_err(|error| of_cartridge(&name, error))?;
        Ok((name, source))
    }

    /// Finds a cartridge's name in the catalog, and its file unless it is built in.
    pub fn locate(&self, wanted: &str, kind: Kind) -> Result<(String, Option<PathBuf>), Text> {
        let catalog = self.catalog();
        let files = self.files(kind);
        let by_file_name = files.iter().find(|(_, file)| file.ends_with(wanted)).map(|(name, _)| name);
        let by_stem = || kind.find(&catalog, without_extensions(wanted)).filter(|_| kind == Kind::Lua);
        let Some(name) = kind.find(&catalog, wanted).or(by_file_name).or_else(by_stem) else {
            return Err(text("cartridge-unknown").with("name", literal(format_args!("{wanted:?}"))));
        };
        Ok((name.clone(), files.iter().find(|(known, _)| known == name).map(|(_, file)| file.clone())))
    }

    /// How many files are beyond the limit, and so in no list.
    pub fn left_out(&self) -> usize {
        Kind::ALL.into_iter().map(|kind| self.all_files(kind).len().saturating_sub(MAX_FILES)).sum()
    }

    /// Returns the cartridge's name in the catalog, or `None` if it would replace other text and may not.
    /// `game.lua` is the Lua cartridge `game`, and `game.cart` or `game` is the Brain one.
    pub fn install(&self, name: &str, source: &str, may_replace: bool) -> Result<Option<String>, Text> {
        let kind = Kind::of(name);
        let name = without_extensions(name);
        kind.check(source)?;
        let is_plain = !name.is_empty()
            && !name.starts_with('.')
            && !name.contains(|letter: char| letter == '/' || letter.is_control());
        let widest = name.chars().map(char::len_utf8).max().unwrap_or(1);
        let most = MAX_NAME_CHARACTERS.min(MAX_NAME_BYTES / widest);
        if !is_plain || name.chars().count() > most {
            return Err(text("cartridge-bad-name").with("most", most));
        }
        let folder = self.folder.as_ref().ok_or(text("cartridge-no-folder"))?;
        let files = self.all_files(kind);
        let existing = files.iter().find(|file| name_of(file).to_lowercase() == name.to_lowercase());
        match existing {
            Some(file) if !may_replace && kind.read(file).as_deref() != Ok(source) => return Ok(None),
            None if files.len() >= MAX_FILES => {
                return Err(text("cartridge-too-many").with("most", MAX_FILES));
            }
            _ => {}
        }
        let file =
            existing.cloned().unwrap_or_else(|| folder.join(format!("{name}.{}", kind.extensions()[0])));
        write_whole(&file, source.as_bytes()).map_err(|error| {
            text("cartridge-cannot-write")
                .with("file", literal(file.display()))
                .with("cause", StoreError::from(error).text())
        })?;
        let listed = self.files(kind).into_iter().find(|(_, known)| *known == file);
        Ok(Some(listed.map_or(name.into(), |(name, _)| name)))
    }

    /// The cartridge files, sorted, each with a name that no other has.
    fn files(&self, kind: Kind) -> Vec<(String, PathBuf)> {
        let mut taken = built_in_names(kind);
        let named = self.all_files(kind).into_iter().take(MAX_FILES).map(|file| {
            let name = unique_name(&file, &taken);
            taken.insert(name.to_lowercase());
            (name, file)
        });
        named.collect()
    }

    fn all_files(&self, kind: Kind) -> BTreeSet<PathBuf> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let is_cartridge = |file: &PathBuf| {
            file.extension().is_some_and(|extension| kind.is_extension(&extension.to_string_lossy()))
                && Kind::of(file) == kind
                && !name_of(file).starts_with('.')
                && file.is_file()
        };
        entries.map(|entry| entry.path()).filter(is_cartridge).collect()
    }
}

/// A file named like another cartridge goes by its whole name, so that their scores stay apart.
fn unique_name(file: &Path, taken: &BTreeSet<String>) -> String {
    let name = name_of(file);
    if !taken.contains(&name.to_lowercase()) {
        return name;
    }
    let whole = file.file_name().unwrap_or_default();
    // Two names that are not UTF-8 may look alike, so their bytes are spelt out.
    whole.to_str().map_or_else(|| whole.as_encoded_bytes().escape_ascii().to_string(), String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_measured_in_characters_and_a_refusal_gives_the_true_limit() {
        let data = tempfile::tempdir().unwrap();
        let cartridges = CartridgeDir::new(Some(data.path()));
        for (letter, most) in [("a", 64), ("é", 64), ("語", 64), ("🎲", 62)] {
            assert!(cartridges.install(&letter.repeat(most), "+", false).is_ok(), "{letter}");
            let refusal = cartridges.install(&letter.repeat(most + 1), "+", false).unwrap_err().in_english();
            assert!(refusal.contains(&format!("{most} characters")), "{refusal}");
        }
    }
}
