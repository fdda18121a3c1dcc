//! Manifests in, report out. Outside [`files`] nothing here needs a file system or a network, so the
//! same code runs in a browser.
//!
//! | Stage | Does |
//! |---|---|
//! | `reading` | Turns files, pipes, clusters and Helm's records into objects. |
//! | `rendering` | Renders kustomizations and charts, and reads templates, Terraform and embedded manifests. |
//! | `survey` | Finds the add-ons, and works out each one's move. |
//! | `lookups` | Answers a check's questions about other objects. |
//! | `checking` | Runs the policies on each object, and gives each finding its place. |
//! | [`report`] | Holds the findings and gaps, and decides the verdict. |
//! | [`plan`] | Chooses a patch for each step, from the settings alone. |
//!
//! [`scan`] and [`scan_cluster`] drive the first six. All results serialise to the command's JSON.

pub mod catalogue;
mod checking;
mod lookups;
mod parallel;
pub mod plan;
mod reading;
mod rendering;
pub mod report;
mod scan;
pub mod settings;
mod survey;

pub use daymark_shim::settings::Settings;
#[cfg(not(target_family = "wasm"))]
pub use reading::files;
pub use reading::input::Input;
pub use reading::{cluster, manifests};
pub use report::Report;
pub use scan::cluster::scan_cluster;
pub use scan::files::scan;

/// Of the JSON that this library writes. It changes only if a member changes its meaning or goes.
pub const SCHEMA: u32 = 1;

/// Serialises a value as the text that it displays.
fn displayed<S: serde::Serializer>(
    value: &impl std::fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
