//! Time zones, from the system's own files.

use std::path::{Path, PathBuf};
use std::{env, fs};

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime};

pub const ZONES: &str = "/usr/share/zoneinfo";
/// The zone that Debian and the SD image have until somebody chooses one. Whoever chooses UTC gets `UTC`.
const UNCHOSEN: &str = "Etc/UTC";
/// The SD image has two links between `/etc/localtime` and the zone.
const MAX_LINKS: usize = 8;

pub struct TimeZone {
    rules: tz::TimeZone,
    /// The listed name, which a copied file or a rule in `TZ` does not have.
    name: Option<String>,
}

impl TimeZone {
    pub fn utc() -> Self {
        Self { rules: tz::TimeZone::utc(), name: Some("UTC".into()) }
    }

    /// The zone of this name, such as `America/Chicago`, if the system lists it.
    pub fn named(name: &str) -> Option<Self> {
        let name = find_zone(Path::new(ZONES), name)?;
        Self::read(&Path::new(ZONES).join(&name), Some(name))
    }

    /// The zone that the system's owner has chosen, by `TZ` or by `/etc/localtime`.
    pub fn of_system() -> Option<Self> {
        match env::var("TZ") {
            Ok(name) if name.trim_start_matches(':') == UNCHOSEN => None,
            Ok(name) => Self::named(name.trim_start_matches(':'))
                .or_else(|| Some(Self { rules: tz::TimeZone::from_posix_tz(&name).ok()?, name: None })),
            Err(_) => Self::chosen_by(Path::new("/etc/localtime")),
        }
    }

    /// What a browser calls the zone. One with no name goes by its offset at that moment, as in `-08:00`.
    pub fn name_at(&self, unix_seconds: i64) -> Option<String> {
        self.name.clone().or_else(|| Some(FixedOffset::east_opt(self.offset(unix_seconds))?.to_string()))
    }

    /// What the zone's clocks showed at a moment. It is `None` for a moment beyond the calendar.
    pub fn local(&self, unix_seconds: i64) -> Option<NaiveDateTime> {
        let offset = self.offset(unix_seconds);
        Some(DateTime::from_timestamp(unix_seconds.checked_add(offset.into())?, 0)?.naive_utc())
    }

    pub fn day(&self, unix_seconds: i64) -> Option<NaiveDate> {
        self.local(unix_seconds).map(|time| time.date())
    }

    fn offset(&self, unix_seconds: i64) -> i32 {
        self.rules.find_local_time_type(unix_seconds).map_or(0, |kind| kind.ut_offset())
    }

    fn chosen_by(localtime: &Path) -> Option<Self> {
        let links = std::iter::successors(Some(localtime.to_owned()), |link| {
            Some(link.parent()?.join(link.read_link().ok()?))
        });
        let named = links.take(MAX_LINKS).find(|file| file.iter().any(|folder| folder == "zoneinfo"));
        let is_unchosen = match &named {
            Some(file) => file.ends_with(UNCHOSEN),
            None => fs::read(localtime).ok() == fs::read(Path::new(ZONES).join(UNCHOSEN)).ok(),
        };
        let name = named.and_then(|file| Some(file.to_str()?.rsplit_once("zoneinfo/")?.1.into()));
        if is_unchosen { None } else { Self::read(localtime, name) }
    }

    fn read(file: &Path, name: Option<String>) -> Option<Self> {
        Some(Self { rules: tz::TimeZone::from_tz_data(&fs::read(file).ok()?).ok()?, name })
    }
}

/// The zone's name in its true case. Only names that are listed are followed, so `..` leads nowhere.
pub fn find_zone(zones: &Path, typed: &str) -> Option<String> {
    let step = |folder: PathBuf, part: &str| {
        let mut entries = folder.read_dir().ok()?.flatten();
        entries.find(|entry| entry.file_name().eq_ignore_ascii_case(part)).map(|entry| entry.path())
    };
    let file = typed.split('/').try_fold(zones.to_owned(), step)?;
    fs::read(&file).ok()?.starts_with(b"TZif").then_some(file.strip_prefix(zones).ok()?.to_str()?.into())
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_zone_follows_its_summer_time() {
        let chicago = TimeZone::named("America/Chicago").unwrap();
        assert_eq!(chicago.local(1_798_761_600).unwrap().to_string(), "2026-12-31 18:00:00");
        assert_eq!(chicago.local(1_814_400_000).unwrap().to_string(), "2027-06-30 19:00:00");
        assert_eq!(chicago.local(i64::MAX), None);
        assert_eq!(TimeZone { name: None, ..chicago }.name_at(1_814_400_000).unwrap(), "-05:00");
    }

    #[test]
    fn only_the_zone_that_a_system_starts_with_counts_as_none() {
        for (name, is_chosen) in [("Etc/UTC", false), ("UTC", true), ("Europe/London", true), ("Mars", false)]
        {
            let folder = tempfile::tempdir().unwrap();
            symlink(Path::new(ZONES).join(name), folder.path().join("run")).unwrap();
            symlink("run", folder.path().join("etc")).unwrap();
            let chosen = TimeZone::chosen_by(&folder.path().join("etc"));
            assert_eq!(chosen.and_then(|zone| zone.name_at(0)).as_deref(), is_chosen.then_some(name));
        }
    }
}
