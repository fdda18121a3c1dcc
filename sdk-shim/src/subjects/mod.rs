//! The walks that several policies need, one module for each subject.

pub mod add_ons;
pub mod admission_rules;
pub mod component_config;
pub mod dra;
pub mod images;
pub mod monitoring;
pub mod nodes;
pub mod promql;
pub mod rbac;
pub mod scheduling;
pub mod selectors;
pub mod storage;
pub mod workloads;
