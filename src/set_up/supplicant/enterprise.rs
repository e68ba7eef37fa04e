//! The one rule for a network with a login: the password goes only to a server that has proved who it is.
//!
//! wpa_supplicant checks no certificate unless it is given a root, and a name then proves nothing. A public
//! root vouches for anybody who asks, so it needs a name too. The school's own root is enough alone.

use mindcade_core::text::text;

use super::Mistake;
use super::attachments;
use super::network::{NO_SECRET, Network};
use crate::set_up::card::Card;
use crate::set_up::reading::Attachment;

/// Debian's bundle of the public roots.
const PUBLIC_ROOTS: &str = "/etc/ssl/certs/ca-certificates.crt";
/// What that bundle is called, in the guides for one Linux or another.
const BUNDLES: [&str; 2] = ["ca-certificates.crt", "ca-bundle.crt"];
/// The methods that check the server first. Left to choose, an impostor would ask for GTC, which sends the
/// password as it is.
const METHODS: [&str; 3] = ["PEAP", "TTLS", "TLS"];
/// A Pi has no clock, and learns the date only once it has joined. A renewed certificate would seem to be
/// from the future, and lock it out for good.
const IGNORE_DATES: &str = "tls_disable_time_checks=1";

/// Whether wpa_supplicant could log in with this block. With no `key_mgmt`, it allows a login.
pub fn is_implied(network: &Network) -> bool {
    match network.get("key_mgmt") {
        Some(line) => ["EAP", "8021X", "FILS", "OSEN"].iter().any(|kind| line.value.contains(kind)),
        None => ["eap", "identity", "anonymous_identity", "password", "private_key", "ca_cert", "phase2"]
            .iter()
            .any(|key| network.has(key)),
    }
}

pub fn secure(network: &mut Network, card: &Card, attachments: &mut Vec<Attachment>) -> Result<(), Mistake> {
    let is_safe = |method| METHODS.contains(&method);
    if network.get("eap").is_some_and(|line| !line.value.split_whitespace().all(is_safe)) {
        return Err(network.mistake("eap", text("set-up-eap")));
    }
    if !network.has("identity") || !(network.has("password") || network.has("private_key")) {
        return Err(network.mistake("identity", NO_SECRET));
    }
    network.set_default("eap", if network.has("password") { "PEAP TTLS" } else { "TLS" });

    // Both of these are the public roots. They are put back below, if the server has a name.
    network.lines.retain(|line| {
        let is_bundle = line.key == "ca_cert" && BUNDLES.contains(&attachments::file_name(line.unquoted()));
        !is_bundle && line.key != "ca_path"
    });
    let has_name = names_server(network);
    if !has_name && !network.has("ca_cert") {
        return Err(network.mistake("ca_cert", text("set-up-no-server")));
    }
    for key in attachments::KEYS {
        let Some(path) = network.get(key).map(|line| line.unquoted()) else { continue };
        // This is the checksum of the server's own certificate.
        if key == "ca_cert" && path.starts_with("hash://server/sha256/") {
            continue;
        }
        let attachment = Attachment::find(key, path, card).map_err(|cause| network.mistake(key, cause))?;
        if key == "ca_cert" && !has_name && attachment.has_public_root() {
            return Err(network.mistake(key, text("set-up-public-root")));
        }
        network.set(key, format!("\"{}\"", card.state_folder.join(&attachment.stored_as).display()));
        attachments.push(attachment);
    }
    network.set_default("ca_cert", &format!("\"{PUBLIC_ROOTS}\""));

    let options = network.get("phase1").map_or("", |line| line.unquoted());
    if !options.contains(IGNORE_DATES) {
        network.set("phase1", format!("\"{}\"", format!("{options} {IGNORE_DATES}").trim_start()));
    }
    Ok(())
}

/// `subject_match` does not count, since it accepts any name that has the given one somewhere in it.
/// Neither does a name with no dot, such as `org`.
fn names_server(network: &Network) -> bool {
    let is_whole = |name: &str| name.trim_matches('.').contains('.');
    ["domain_match", "domain_suffix_match", "altsubject_match"]
        .iter()
        .filter_map(|key| network.get(key)?.between_quotes())
        .any(|names| names.split(';').all(is_whole))
}
