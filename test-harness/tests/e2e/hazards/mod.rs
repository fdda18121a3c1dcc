//! What the real servers can show of the hazards of 1.33 to 1.36, and of lookups.

mod addresses;
mod availability;
mod lookups;
mod open_schema;

use anyhow::Result;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::request::Request;
use serde_json::Value;

/// Whether the module has a finding. It must have been able to decide.
fn fires(module: &Module, object: &Value, settings: &Value, cluster: &Cluster) -> Result<bool> {
    let warnings = module.validate(&Request::create(object).payload(settings), cluster)?.warnings;
    assert!(!warnings.iter().any(|warning| warning.contains("not checked")), "{warnings:?}");
    Ok(!warnings.is_empty())
}
