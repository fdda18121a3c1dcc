//! From an admission request to a decision. None of it needs wasm, so tests also run it natively.

mod decision;
mod exemptions;
pub mod host_lookups;
mod request;
mod updates;
#[cfg(feature = "wapc")]
pub mod wapc;
mod warnings;

pub use decision::{Decision, check_settings, review};
pub use warnings::{MAX_WARNING, MAX_WARNINGS_IN_ALL};

pub use crate::object::Write;
