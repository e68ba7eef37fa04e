//! What the date is, and how far it is trusted. Nothing else decides that.
//!
//! The service may not set the system's clock. It keeps the date of each boot instead, and whatever happens
//! while the date is in doubt keeps its time since the boot, so that it can be dated or corrected later.

mod boot_date;
#[cfg(test)]
mod tests;
mod zone;

use chrono::NaiveDate;
use rusqlite::Connection;

use self::boot_date::BootDate;
pub use self::boot_date::DateSource;
use super::key_values::{self, BOOT_DATE_PREFIX, Key};
use super::wall_clock::{BootMoment, Timestamp, YEAR_2026};
use super::{Result, Store};

const YEAR_2100: i64 = 4_102_444_800;
/// A device that is set to the wrong zone is less than a day out, and its date is worth keeping.
const MAX_SECONDS_AHEAD: i64 = 24 * 3600;
/// Only this many of the latest results are checked against a new date, since saving waits meanwhile.
const MAX_RESULTS_CHECKED: i64 = 5000;

/// What a browser's clock says.
pub struct DateOffer {
    pub unix_seconds: i64,
    /// The name of the browser's time zone, which has not been checked.
    pub time_zone: Option<String>,
    pub source: DateSource,
    pub device: u64,
}

impl Store {
    /// A moment's time in Unix seconds, by the most trusted date that its boot has had. It is `None` if that
    /// boot has had no date.
    pub fn date_of(&self, moment: &BootMoment) -> Result<Option<i64>> {
        self.date_as_of(moment, Timestamp::now())
    }

    pub(super) fn date_as_of(&self, moment: &BootMoment, now: Timestamp) -> Result<Option<i64>> {
        let began = if now.clock_set && moment.boot == now.boot {
            Some(now.boot_began(now.unix_seconds))
        } else {
            boot_date(&self.connection, &moment.boot)?.map(|date| date.began)
        };
        Ok(began.and_then(|began| began.checked_add(moment.uptime)))
    }

    /// The time in Unix seconds, if it is known.
    pub(super) fn believed_time(&self, now: Timestamp) -> Result<Option<i64>> {
        self.date_as_of(&now.moment(), now)
    }

    /// The day in the console's time zone, if it is known.
    pub(super) fn today(&self, now: Timestamp) -> Result<Option<NaiveDate>> {
        let zone = self.time_zone()?;
        Ok(self.believed_time(now)?.and_then(|time| zone.day(time)))
    }

    /// Whether any of this boot's results would be dated, or dated anew, if the clock were set.
    pub fn has_results_in_doubt(&self, now: Timestamp) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM results WHERE boot = ?1 AND ?1 != '')";
        Ok(self.connection.query_row(query, [now.boot], |row| row.get(0))?)
    }

    /// Dates this boot by the system's clock, if that has been set. Returns whether that was news.
    pub fn follow_clock(&mut self, now: Timestamp) -> Result<bool> {
        let Some(date) = news_from_clock(&self.connection, now)? else { return Ok(false) };
        self.write(|db| adopt(db, &date, now))?;
        Ok(true)
    }

    /// Weighs a browser's time and zone against what is known. Returns whether either has changed.
    pub(super) fn offer_date(&mut self, offer: &DateOffer, now: Timestamp) -> Result<bool> {
        let is_stranger = offer.source == DateSource::Browser && self.pin_lock()?.has_pin();
        if is_stranger || !(YEAR_2026..YEAR_2100).contains(&offer.unix_seconds) {
            return Ok(false);
        }
        let began = now.boot_began(offer.unix_seconds);
        let known = boot_date(&self.connection, now.boot)?;
        let date = if now.clock_set || now.boot.is_empty() {
            None
        } else {
            BootDate::after_offer(known.as_ref(), offer.source, offer.device, began, now)
        };
        let is_new_date =
            date.as_ref().is_some_and(|date| known.as_ref().is_none_or(|known| !known.is_same_as(date)));
        let is_correction =
            is_new_date && known.is_some() && date.as_ref().is_some_and(|date| date.agrees_with(began));
        let zone = zone::after_offer(&self.connection, offer, is_correction)?;
        if date.is_none() && zone.is_none() {
            return Ok(false);
        }
        self.write(|db| {
            match &date {
                Some(date) if is_new_date => adopt(db, date, now)?,
                Some(date) => key_values::set_json(db, Key::BootDate, date)?,
                None => {}
            }
            zone.as_ref().map_or(Ok(()), |zone| key_values::set_json(db, Key::TimeZone, zone))
        })?;
        Ok(is_new_date || zone.is_some())
    }

    /// The dates and the zone outlast a restore, and date whichever of the backup's results they can.
    pub(super) fn carry_dates_to(&self, restored: &mut Self, now: Timestamp) -> Result<()> {
        let query = "SELECT value FROM preferences WHERE key GLOB ? || '*'";
        let dates: Vec<String> = self.rows(query, [BOOT_DATE_PREFIX], |row| row.get(0))?;
        let current = boot_date(&self.connection, now.boot)?;
        let zone = key_values::get(&self.connection, Key::TimeZone)?;
        restored.write(|db| {
            // The backup's latest date may since have been corrected.
            db.execute("DELETE FROM preferences WHERE key = ?", [Key::BootDate.name()])?;
            for date in dates.iter().filter_map(|json| serde_json::from_str(json).ok()) {
                date_boot(db, &date)?;
            }
            if let Some(date) = &current {
                adopt(db, date, now)?;
            }
            zone.map_or(Ok(()), |zone| key_values::set(db, Key::TimeZone, &zone))
        })
    }
}

/// Call in the transaction that records results with this stamp, after their rows are in.
pub(super) fn date_new_results(db: &Connection, play: i64, stamp: Timestamp) -> Result<()> {
    if stamp.clock_set {
        return news_from_clock(db, stamp)?.map_or(Ok(()), |date| adopt(db, &date, stamp));
    }
    db.execute("UPDATE results SET boot = ?, uptime = ? WHERE id >= ?", (stamp.boot, stamp.uptime, play))?;
    boot_date(db, stamp.boot)?.map_or(Ok(()), |date| date_results(db, &date, play))
}

/// This boot's date by the system's clock, if that is set and the date is not the one that is stored.
fn news_from_clock(db: &Connection, now: Timestamp) -> Result<Option<BootDate>> {
    if !now.clock_set || now.boot.is_empty() {
        return Ok(None);
    }
    let date = BootDate::new(now.boot, now.boot_began(now.unix_seconds), DateSource::Clock);
    let is_known = boot_date(db, now.boot)?.is_some_and(|known| known.is_same_as(&date));
    Ok(if is_known { None } else { Some(date) })
}

/// Makes a date this boot's.
fn adopt(db: &Connection, date: &BootDate, now: Timestamp) -> Result<()> {
    key_values::set_json(db, Key::BootDate, date)?;
    date_boot(db, date)?;
    doubt_the_future(db, date, now)
}

fn date_boot(db: &Connection, date: &BootDate) -> Result<()> {
    key_values::set_json(
        db,
        Key::DateOfBoot(&date.boot),
        &BootDate::new(&date.boot, date.began, date.source),
    )?;
    date_results(db, date, 0)
}

/// Dates a boot's results, from the id `first` on. The clock leaves no doubt, so the results that it dates
/// forget their boot.
fn date_results(db: &Connection, date: &BootDate, first: i64) -> Result<()> {
    db.execute(
        "UPDATE results SET finished_at = ?1 + uptime, clock_set = 1, date_source = ?2, boot = iif(?3, NULL, boot)
         WHERE boot = ?4 AND id >= ?5",
        (date.began, date.source.name(), date.source == DateSource::Clock, &date.boot, first),
    )?;
    Ok(())
}

/// A result that an earlier boot dated in the future has no true date. It keeps the date that it was given,
/// and is believed again if it is this boot's date that turns out to be wrong.
fn doubt_the_future(db: &Connection, date: &BootDate, now: Timestamp) -> Result<()> {
    db.execute(
        "UPDATE results SET clock_set = finished_at <= ?1
         WHERE id > (SELECT max(id) FROM results) - ?2 AND boot != ?3 AND clock_set != (finished_at <= ?1)
         AND (date_source = 'browser' OR date_source = 'teacher' AND ?4)",
        (
            date.began + now.uptime + MAX_SECONDS_AHEAD,
            MAX_RESULTS_CHECKED,
            &date.boot,
            date.source >= DateSource::Teacher,
        ),
    )?;
    Ok(())
}

fn boot_date(db: &Connection, boot: &str) -> Result<Option<BootDate>> {
    match key_values::get_json::<BootDate>(db, Key::BootDate)? {
        Some(latest) if latest.boot == boot => Ok(Some(latest)),
        _ => key_values::get_json(db, Key::DateOfBoot(boot)),
    }
}
