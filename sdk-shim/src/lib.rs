//! All that Daymark's policies share. A policy needs only `use daymark_shim::prelude::*`;
//! `docs/architecture.md` shows how the rest fits together.

pub mod admission;
pub mod diagnostic;
pub mod digest;
mod draft;
pub mod engine;
mod identity;
pub mod kind_index;
pub mod kinds;
pub mod lists;
pub mod lookups;
pub mod object;
pub mod options;
pub mod policy;
pub mod reporter;
pub mod settings;
pub mod subjects;
pub mod text;
pub mod versions;
pub mod view;

pub mod prelude {
    pub use crate::diagnostic::Severity;
    pub use crate::kinds::{self, Kind};
    pub use crate::lookups::{Answer, Read};
    pub use crate::object::{Object, Origin, embedded};
    pub use crate::options::PolicyOption;
    pub use crate::policy::{OptIn, Policy};
    pub use crate::reporter::Reporter;
    pub use crate::subjects::workloads::WORKLOADS;
    pub use crate::subjects::*;
    pub use crate::text::{Clipped, and_list, mentions, or_list};
    pub use crate::versions::{Affects, Component, Range, Version};
    pub use crate::view::{Field, IntOrString, Obstacle};
    pub use crate::{affected, ranges};
}
