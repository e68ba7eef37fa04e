//! One file of the boot partition: what it gives, whether that is news, and how it is to be wiped.

use mindcade_core::text::{literal, text};

use super::card::Card;
use super::forms::{FORMS, Form};
use super::reading::{Attachment, ParsedSettings, WIPED, password_places};
use super::record::{Record, Wipe, checksum};
use super::{MAX_BYTES, login_files, own_file, supplicant};
use crate::platform::text_file;

/// How a file begins that TextEdit or WordPad has saved in its own way, whatever it is called.
const RICH_TEXT: &str = r"{\rtf";

pub struct Source<'a> {
    /// The usual name of this kind of file.
    pub form: &'static str,
    pub reading: ParsedSettings<'a>,
    /// Whether the file is to be applied at this boot.
    pub is_new: bool,
    pub wipe: Option<Wipe>,
}

/// Reads every file, in the order in which they overrule each other.
pub fn read_all<'a>(card: &'a Card<'a>, record: &Record) -> Vec<Source<'a>> {
    let mut sources = Vec::new();
    for form in &FORMS {
        let mut files: Vec<_> = card.boot.iter().filter(|(name, _)| form.is_called(name)).collect();
        files.sort_by_key(|(name, _)| !name.eq_ignore_ascii_case(form.file));
        for (name, bytes) in files {
            sources.push(Source::read(form, ParsedSettings::new(card, name), bytes, record));
        }
    }
    sources
}

impl<'a> Source<'a> {
    /// Whether this is `mindcade.txt`, which is applied at every boot. The others are applied once.
    pub fn is_own(&self) -> bool {
        self.form == own_file::NAME
    }

    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.reading.networks.iter().flat_map(|networks| &networks.attachments)
    }

    fn read(form: &Form, mut reading: ParsedSettings<'a>, bytes: &[u8], record: &Record) -> Self {
        let content = text_file::decode(bytes);
        let is_text = bytes.len() <= MAX_BYTES && !content.contains('\0');
        if is_text && !content.starts_with(RICH_TEXT) {
            (form.read)(&content, &mut reading);
            reading.finish();
        } else if form.file == login_files::USER {
            (form.read)("", &mut reading);
        } else if is_text {
            refuse_rich_text(&content, &mut reading);
        } else {
            reading.report(text("set-up-not-text").with("most", literal(MAX_BYTES / 1024)));
            reading.has_unread = true;
        }

        let mut source = Self { form: form.file, reading, is_new: true, wipe: None };
        if !source.is_own() && source.was_applied(&content, record) {
            source.is_new = false;
            source.reading = source.reading.without_settings();
        }
        let then_remove = source.reading.is_spent;
        let wiped = if then_remove { Some(String::new()) } else { source.reading.wiped(&content) };
        source.wipe =
            wiped.map(|text| Wipe { before: bytes.into(), after: encode_over(&text, bytes), then_remove });
        source
    }

    fn was_applied(&self, content: &str, record: &Record) -> bool {
        let is_recorded = |name: &str| {
            record.applied.get(name) == self.reading.card.boot.get(name).map(|bytes| checksum(bytes)).as_ref()
        };
        if self.form != supplicant::NAME {
            return is_recorded(self.reading.file);
        }
        let is_settled = if self.reading.has_unread {
            // A refusal is repeated, unless the file is only what is left of an earlier release's network.
            password_places(content).is_empty() && !self.reading.card.has_taken_networks
        } else {
            // An earlier release, which took only one network, has left the others' passwords.
            self.reading.wiped(content).is_none()
        };
        let mut on_boot = self.attachments().filter_map(|attachment| attachment.on_boot.as_deref());
        is_settled && is_recorded(self.reading.file) && on_boot.all(is_recorded)
    }
}

/// Saving it again as plain text makes a second file, so this one would keep its passwords for good.
fn refuse_rich_text(content: &str, reading: &mut ParsedSettings) {
    reading.report(text("set-up-rich-text"));
    reading.has_unread = true;
    for place in password_places(content) {
        reading.mark_unused_secret(place, WIPED);
    }
}

/// The text with the old file's line endings, and padded so that it covers all of the old file.
fn encode_over(text: &str, old: &[u8]) -> Vec<u8> {
    let line_ending = if old.contains(&b'\r') { "\r\n" } else { "\n" };
    // Any spaces at the end are the padding from an earlier wipe.
    let mut bytes = text.trim_end_matches(' ').replace('\n', line_ending).into_bytes();
    bytes.resize(bytes.len().max(old.len()), b' ');
    bytes
}
