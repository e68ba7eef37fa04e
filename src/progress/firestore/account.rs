//! A Google service account, and the signed assertion that it trades for a token (RFC 7523).

use std::path::Path;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::rand::SystemRandom;
use ring::signature::{RSA_PKCS1_SHA256, RsaKeyPair};
use serde_json::json;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;

use crate::config::Url;
use crate::platform::text_file;

const SCOPE: &str = "https://www.googleapis.com/auth/datastore";
/// An assertion lasts for the longest time that Google accepts.
const LIFE_SECONDS: i64 = 3600;

/// The key file that Google's console downloads.
#[derive(serde::Deserialize)]
pub struct Account {
    pub project_id: String,
    pub token_uri: Url,
    client_email: String,
    private_key: String,
    private_key_id: Option<String>,
}

impl Account {
    /// Reads a key file. No error quotes its contents, which are secret.
    pub fn read(file: &Path) -> Result<Self> {
        let text =
            text_file::read(file, 64 * 1024).map_err(|error| anyhow!("{}: {error}", file.display()))?;
        let is_usable = |account: &Self| account.key().is_some() && is_plain(&account.project_id);
        serde_json::from_str(&text).ok().filter(is_usable).ok_or_else(|| {
            anyhow!(
                "{} is not a service account's key; download one as JSON from Google Cloud's console",
                file.display()
            )
        })
    }

    pub fn assertion(&self, unix_seconds: i64) -> Result<String> {
        let header = json!({ "alg": "RS256", "typ": "JWT", "kid": self.private_key_id });
        let claims = json!({
            "iss": self.client_email,
            "scope": SCOPE,
            "aud": self.token_uri.0,
            "iat": unix_seconds,
            "exp": unix_seconds + LIFE_SECONDS,
        });
        let message = [header, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature = self.key().and_then(|key| {
            let mut signature = vec![0; key.public().modulus_len()];
            key.sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), message.as_bytes(), &mut signature).ok()?;
            Some(signature)
        });
        let signature =
            signature.ok_or_else(|| anyhow!("the service account's key cannot sign; download another"))?;
        Ok(format!("{message}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature)))
    }

    fn key(&self) -> Option<RsaKeyPair> {
        RsaKeyPair::from_pkcs8(
            PrivatePkcs8KeyDer::from_pem_slice(self.private_key.as_bytes()).ok()?.secret_pkcs8_der(),
        )
        .ok()
    }
}

/// Whether a name is fit to be part of a URL's path.
pub fn is_plain(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.:()".contains(letter))
}
