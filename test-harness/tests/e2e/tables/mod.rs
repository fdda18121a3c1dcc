//! Daymark's facts against real Kubernetes binaries.

mod binaries;
mod warnings;
