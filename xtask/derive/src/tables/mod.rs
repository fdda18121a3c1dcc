//! One module for each derived table, and `crds`, which reads what two of them need.

pub mod api_versions;
pub mod crds;
pub mod fields;
pub mod permissions;
pub mod values;
