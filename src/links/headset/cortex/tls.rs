//! Whom to believe. Cortex's certificate comes from Emotiv's private authority, so the user names that, by
//! its file or by a fingerprint. The check cannot be switched off.

use std::sync::Arc;

use mindcade_core::text::{literal, text};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::client::WebPkiServerVerifier;
use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::crypto::{self, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};

use crate::config::{Cortex, Fingerprint};
use crate::links::headset::DisconnectReason;
use crate::platform::text_file;
use crate::platform::tls::provider;

pub fn connector(config: &Cortex) -> Result<TlsConnector, DisconnectReason> {
    let builder = ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()
        .map_err(|error| text("request-failed").with("detail", literal(error)))?;
    let trusting = match (&config.ca_file, config.fingerprint) {
        (_, Some(fingerprint)) => {
            let algorithms = provider().signature_verification_algorithms;
            builder.dangerous().with_custom_certificate_verifier(Arc::new(Pinned { fingerprint, algorithms }))
        }
        (Some(file), None) => {
            let pem = text_file::read(file, 256 * 1024).unwrap_or_default();
            let mut roots = RootCertStore::empty();
            if roots.add_parsable_certificates(CertificateDer::pem_slice_iter(pem.as_bytes()).flatten()).0
                == 0
            {
                return Err(text("cortex-no-certificate").with("file", literal(file.display())));
            }
            builder.with_root_certificates(roots)
        }
        (None, None) => {
            return Err(text("cortex-unchecked"));
        }
    };
    Ok(Arc::new(trusting.with_no_client_auth()).into())
}

/// Believes the certificate with this fingerprint, or one issued by an authority that has it and was
/// sent along. Either way the server must still prove that it holds the key.
#[derive(Debug)]
struct Pinned {
    fingerprint: Fingerprint,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Pinned {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let is_pinned = |certificate: &&CertificateDer| {
            ring::digest::digest(&ring::digest::SHA256, certificate).as_ref() == self.fingerprint.0
        };
        if is_pinned(&own) {
            return Ok(ServerCertVerified::assertion());
        }
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(chain.iter().filter(is_pinned).cloned());
        let verifier = WebPkiServerVerifier::builder_with_provider(roots.into(), provider())
            .build()
            .map_err(|_| CertificateError::UnknownIssuer)?;
        verifier.verify_server_cert(own, chain, name, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
