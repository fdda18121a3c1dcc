//! The kinds and walks of add-ons that more than one policy checks.

pub mod cert_manager;
pub mod claims;
pub mod glob;
pub mod ingress_nginx;
pub mod kops;
pub mod names;
