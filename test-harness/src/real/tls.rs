use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// A throw-away, self-signed certificate for 127.0.0.1.
pub struct Identity {
    pub certificate: PathBuf,
    pub key: PathBuf,
    pub public_key: PathBuf,
    pub pem: String,
}

impl Identity {
    pub fn create(folder: &Path) -> Result<Self> {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()])?;
        let [certificate, key, public_key] =
            ["tls.crt", "tls.key", "tls.pub"].map(|name| folder.join(name));
        fs::write(&certificate, made.cert.pem())?;
        fs::write(&key, made.signing_key.serialize_pem())?;
        fs::write(&public_key, made.signing_key.public_key_pem())?;
        Ok(Identity { certificate, key, public_key, pem: made.cert.pem() })
    }

    /// Trusts this certificate alone, and hands back every status as an answer.
    pub fn client(&self) -> Result<ureq::Agent> {
        let roots = RootCerts::from([Certificate::from_pem(self.pem.as_bytes())?]);
        #[allow(deprecated, reason = "the other provider needs a C library that is slow to build")]
        let provider = rustls::crypto::ring::default_provider().into();
        let tls =
            TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(provider);
        let config = ureq::Agent::config_builder()
            .tls_config(tls.build())
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(60)));
        Ok(config.build().into())
    }
}
