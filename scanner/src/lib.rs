//! Reads manifests as `kubectl` does, for Daymark's policies to check.

pub mod files;
pub mod lines;
pub mod manifests;
