//! Versions, the ranges that a hazard affects, and what an upgrade meets of them.

mod add_on_upgrade;
mod affects;
mod component;
mod exposure;
mod upgrade;
mod version;

pub use add_on_upgrade::{AddOnUpgrade, Distribution, Reason, Target};
pub use affects::{Affects, Range};
pub use component::{AddOnSet, Component};
pub use exposure::Exposure;
pub use upgrade::Upgrade;
pub use version::Version;

/// The Kubernetes minors that the data covers. Those after `NEWEST_SETTLED` are only announced.
pub mod releases {
    use super::Version;

    include!(concat!(env!("OUT_DIR"), "/releases.rs"));

    /// Where the path starts when the settings give none.
    pub const FIRST_DEFAULT_STEP: Version = Version::new(1, 33, 0);
}
