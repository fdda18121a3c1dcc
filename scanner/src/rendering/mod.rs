//! Sources that some tool has to render before there are manifests.
//!
//! Templates and embedded manifests are read in place, in a browser too. Kustomizations, charts and
//! Terraform need a file system, and `repository` renders those.

pub mod embedded;
pub mod envsubst;
#[cfg(not(target_family = "wasm"))]
pub mod repository;
pub mod templates;
pub mod unread_sources;
