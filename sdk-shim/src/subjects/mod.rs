//! The walks that several policies need, one module for each subject.

pub mod add_ons;
pub mod admission_rules;
pub mod claims;
pub mod component_config;
pub mod control_plane;
pub mod dra;
pub mod glob;
pub mod images;
pub mod monitoring;
pub mod names;
pub mod nodes;
pub mod promql;
pub mod rbac;
pub mod references;
pub mod scheduling;
pub mod security_profiles;
pub mod selectors;
pub mod storage;
pub mod workloads;
