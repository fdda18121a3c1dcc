//! Reads the facts in this folder into typed rows. Build scripts turn those into statics, so nothing
//! is parsed when a module starts. A malformed file stops the build, with its name and the cause.

pub mod add_ons;
pub mod advisories;
pub mod changes;
mod files;
pub mod kubernetes;
pub mod narrowings;
mod source;
mod version;
pub mod watched_kinds;

pub use files::{Table, read};
pub use source::{Source, ToSource, compile};
pub use version::{Range, Version};
