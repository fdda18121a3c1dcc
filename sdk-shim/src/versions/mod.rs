//! Versions, the ranges that a hazard affects, and what an upgrade meets of them.

mod affects;
mod component;
mod exposure;
mod upgrade;
mod version;

pub use affects::{Affects, Range};
pub use component::Component;
pub use exposure::Exposure;
pub use upgrade::{Stated, Upgrade};
pub use version::Version;

/// The Kubernetes minors that the data covers. Those after `NEWEST_SETTLED` are only announced.
pub mod releases {
    use super::Version;

    include!(concat!(env!("OUT_DIR"), "/releases.rs"));

    /// Where the path starts when the settings give none.
    pub const FIRST_DEFAULT_STEP: Version = Version::new(1, 33, 0);
}
