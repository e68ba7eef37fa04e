//! The certificates and keys that a config names. They lie beside it, and are copied to the state folder,
//! because the boot partition does not stay mounted.

use base64::prelude::{BASE64_STANDARD, Engine};
use mindcade_core::text::{Text, literal, text};
use ring::digest::{SHA256, digest};

use super::{MAX_NETWORKS, lines};
use crate::platform::text_file;
use crate::set_up::MAX_BYTES;
use crate::set_up::card::Card;
use crate::set_up::reading::Attachment;
use crate::set_up::values::to_hex;

/// The keys whose value is a file.
pub const KEYS: [&str; 6] =
    ["ca_cert", "client_cert", "private_key", "ca_cert2", "client_cert2", "private_key2"];
/// How the name of each copy in the state folder begins.
pub const STORED_PREFIX: &str = "wifi-file-";

/// The first byte of any certificate or key, which is ASN.1's tag for a sequence.
const SEQUENCE: u8 = 0x30;
/// So much of a public key tells it from any other, and no certificate has to be parsed to find it.
const KEY_ENDING_BYTES: usize = 32;
const PEM_BEGINNING: &str = "-----BEGIN ";

impl Attachment {
    pub fn find(key: &str, path: &str, card: &Card) -> Result<Self, Text> {
        let name = file_name(path);
        let prefix = format!("{STORED_PREFIX}{}-", short_checksum(name.to_lowercase().as_bytes()));
        let is_copy = |stored: &str| stored.starts_with(&prefix) && card.stored_networks.contains(stored);
        let (on_boot, bytes) = match card.boot.iter().find(|(found, _)| is_named(found, name)) {
            Some((found, bytes)) => (Some(found.clone()), bytes),
            None => match card.state.iter().find(|(stored, _)| is_copy(stored)) {
                Some((_, bytes)) => (None, bytes),
                None => return Err(text("set-up-no-file")),
            },
        };
        let is_too_large = bytes.len() > MAX_BYTES;
        // OpenSSL reads neither UTF-16 nor an old Mac's line endings.
        let as_text = text_file::decode(bytes);
        let bytes = if as_text.contains(PEM_BEGINNING) { as_text.into_bytes() } else { bytes.clone() };
        let is_secret = key.starts_with("private_key");
        // An encrypted key is noise, with headings before it.
        let is_key = is_secret && String::from_utf8_lossy(&bytes).contains("PRIVATE KEY-----");
        if is_too_large || (!is_key && in_binary(&bytes).is_empty()) {
            return Err(text("set-up-not-certificate").with("most", literal(MAX_BYTES / 1024)));
        }
        Ok(Self { on_boot, stored_as: prefix + &short_checksum(&bytes), bytes, is_secret })
    }

    /// Whether the file holds the key of an authority that browsers trust.
    pub fn has_public_root(&self) -> bool {
        let keys = webpki_roots::TLS_SERVER_ROOTS.iter().map(|root| &root.subject_public_key_info[..]);
        let mut endings: Vec<_> = keys.filter_map(|key| key.last_chunk::<KEY_ENDING_BYTES>()).collect();
        endings.sort();
        let certificates = in_binary(&self.bytes).concat();
        let mut windows = certificates.windows(KEY_ENDING_BYTES);
        windows.any(|window| endings.binary_search_by(|ending| ending[..].cmp(window)).is_ok())
    }
}

/// The names of the files that a config may need.
pub fn named_files(content: &str) -> Vec<String> {
    let lines = lines::split(content, 0..content.len());
    let paths = lines.iter().filter(|line| !line.is_comment && KEYS.contains(&line.key.as_str()));
    paths.take(MAX_NETWORKS * KEYS.len()).map(|line| file_name(line.unquoted()).into()).collect()
}

/// Whether a file that was `found` is the one with this `name`. Notepad may have added to it.
pub fn is_named(found: &str, name: &str) -> bool {
    found.to_lowercase().trim_end_matches(".txt") == name.to_lowercase().trim_end_matches(".txt")
}

/// The folder is passed over, since it is wherever the file was on some other computer.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// Each whole certificate or key of a file, whether that is PEM or binary.
fn in_binary(bytes: &[u8]) -> Vec<Vec<u8>> {
    let decode = |block: &str| {
        let (body, _) = block.split_once("-----")?.1.split_once("-----END ")?;
        BASE64_STANDARD.decode(body.split_whitespace().collect::<String>()).ok()
    };
    let as_text = String::from_utf8_lossy(bytes);
    let mut items: Vec<_> = as_text.split(PEM_BEGINNING).skip(1).filter_map(decode).collect();
    items.push(bytes.into());
    items.retain(|item| item.first() == Some(&SEQUENCE));
    items
}

/// Eight bytes are plenty to tell a handful of files apart.
fn short_checksum(bytes: &[u8]) -> String {
    to_hex(&digest(&SHA256, bytes).as_ref()[..8])
}
