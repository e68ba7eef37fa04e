//! Where `export --firestore` uploads to.

use std::net::IpAddr;
use std::path::PathBuf;

use serde::Deserialize;
use ureq::http::Uri;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [firestore] section")]
pub struct Firestore {
    pub credentials: Option<PathBuf>,
    pub database: String,
    pub endpoint: Url,
}

impl Default for Firestore {
    fn default() -> Self {
        Self {
            credentials: None,
            database: "(default)".into(),
            endpoint: Url("https://firestore.googleapis.com".into()),
        }
    }
}

/// An address that a secret may be sent to: encrypted, or on this machine.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Url(pub String);

impl Url {
    pub fn is_loopback(&self) -> bool {
        let is_own = |host: &str| {
            host == "localhost"
                || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
        };
        self.0.parse::<Uri>().is_ok_and(|uri| uri.host().is_some_and(is_own))
    }
}

impl TryFrom<String> for Url {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url = Self(text);
        match url.0.parse::<Uri>().as_ref().map(Uri::scheme_str) {
            Ok(Some("https")) => Ok(url),
            Ok(Some("http")) if url.is_loopback() => Ok(url),
            _ => Err("write an address that starts with https://, or http:// if it is on this machine"),
        }
    }
}
