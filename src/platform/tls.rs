//! The cryptography behind every TLS connection.

use std::sync::Arc;

use tokio_rustls::rustls::crypto;

/// ring has no post-quantum key exchange, which is why it is deprecated. That is little loss for game
/// scores, and ring builds in a fraction of the other provider's time.
#[allow(deprecated)]
pub fn provider() -> Arc<crypto::CryptoProvider> {
    crypto::ring::default_provider().into()
}
