//! The kinds and walks of add-ons that more than one policy checks.

pub mod cert_manager;
pub mod ingress_nginx;
pub mod kops;
