//! Reading a text file however an editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use mindcade_core::text::{Text, literal, text};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum TextFileError {
    Missing,
    NotAFile,
    TooLarge(usize),
    NotText,
    Unreadable(io::Error),
}

impl TextFileError {
    pub fn text(&self) -> Text {
        match self {
            Self::Missing => text("file-missing"),
            Self::NotAFile => text("file-not-ordinary"),
            Self::TooLarge(max_bytes) => text("file-too-large").with("most", literal(max_bytes / 1024)),
            Self::NotText => text("file-not-text"),
            Self::Unreadable(error) => text("file-unreadable").with("detail", literal(error)),
        }
    }
}

/// The text, with no byte-order mark and with every line ending in a line feed.
pub fn read(path: &Path, max_bytes: usize) -> Result<String, TextFileError> {
    let text = decode(&read_bytes(path, max_bytes)?);
    if text.contains('\0') { Err(TextFileError::NotText) } else { Ok(text) }
}

/// Like [`read`], but a NUL ends the text, as in C, provided that what comes before it is text.
pub fn read_to_nul(path: &Path, max_bytes: usize) -> Result<String, TextFileError> {
    let text = decode(&read_bytes(path, max_bytes)?);
    match text.split_once('\0') {
        Some((before, _))
            if before.is_empty()
                || before.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) =>
        {
            Err(TextFileError::NotText)
        }
        Some((before, _)) => Ok(before.into()),
        None => Ok(text),
    }
}

pub fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, TextFileError> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => TextFileError::Missing,
        _ => TextFileError::Unreadable(error),
    };
    // Without the flag, opening a named pipe would wait for ever.
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.is_dir() {
        return Err(TextFileError::NotAFile);
    }
    rustix::fs::fcntl_setfl(&file, rustix::fs::OFlags::empty()).map_err(|error| failed(error.into()))?;
    let mut bytes = Vec::new();
    file.take(max_bytes as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() > max_bytes {
        return Err(TextFileError::TooLarge(max_bytes));
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes, guess_encoding(bytes)).0
}

pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// Decodes the bytes. It also returns the encoding that was used, since a byte-order mark overrides the one
/// given.
pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> (String, &'static Encoding) {
    let (text, used, _) = encoding.decode(bytes);
    (tidy(&text), used)
}

/// Old Windows tools end a file with Ctrl-Z, and web pages hand out no-break spaces.
fn tidy(text: &str) -> String {
    text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_editors_file_reads_alike() {
        let text = "Zoë’s café\nb";
        let windows = "\u{feff}Zoë’s café\r\nb";
        for bytes in [
            text.into(),
            windows.into(),
            b"Zo\xeb\x92s caf\xe9\rb\x1a".to_vec(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }
}
