//! From files, pipes, clusters and Helm's records to objects.

pub mod chunks;
pub mod cluster;
pub mod cluster_definitions;
pub mod file_kinds;
#[cfg(not(target_family = "wasm"))]
pub mod files;
mod helm_output;
pub mod helm_releases;
pub mod input;
pub mod lines;
pub mod manifests;
pub mod mistakes;
