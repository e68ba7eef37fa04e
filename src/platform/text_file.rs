//! Reading a text file however an editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum TextFileError {
    #[error("there is no such file; check the path")]
    Missing,
    #[error("this is not an ordinary file; give the path of one")]
    NotAFile,
    #[error("the file is over the limit of {} KiB; check that it is the right one", .0 / 1024)]
    TooLarge(usize),
    #[error("this is not a text file; save it as plain text")]
    NotText,
    #[error("{0}; check the path and its permissions")]
    Unreadable(io::Error),
}

/// The text, with no byte-order mark and with every line ending in a line feed.
pub fn read(path: &Path, most_bytes: usize) -> Result<String, TextFileError> {
    Some(read_any(path, most_bytes)?).filter(|text| !text.contains('\0')).ok_or(TextFileError::NotText)
}

/// Like [`read`], but a NUL ends the text, as in C, provided that what comes before it is text.
pub fn read_to_nul(path: &Path, most_bytes: usize) -> Result<String, TextFileError> {
    let text = read_any(path, most_bytes)?;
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

fn read_any(path: &Path, most_bytes: usize) -> Result<String, TextFileError> {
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
    file.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() > most_bytes {
        return Err(TextFileError::TooLarge(most_bytes));
    }
    Ok(decode(&bytes))
}

pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(windows_1252).collect(), String::from),
    };
    // Old Windows tools end a file with Ctrl-Z, and web pages hand out no-break spaces.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

fn windows_1252(byte: u8) -> char {
    const UNLIKE_LATIN_1: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    byte.checked_sub(0x80).and_then(|place| UNLIKE_LATIN_1.chars().nth(place.into())).unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_editors_file_reads_alike() {
        let saved: [&[u8]; 5] = [
            "é’\nb".as_bytes(),
            "\u{feff}é’\r\nb".as_bytes(),
            b"\xe9\x92\rb\x1a",
            b"\xff\xfe\xe9\0\x19\x20\r\0\n\0b\0",
            b"\xfe\xff\0\xe9\x20\x19\0\n\0b",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes), "é’\nb");
        }
    }
}
