//! What the real servers can show of the hazards of 1.33 to 1.36, and of lookups.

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

/// Where objects like this one are created.
fn collection(object: &Value) -> String {
    let api_version = object["apiVersion"].as_str().unwrap_or_default();
    let kind = daymark_shim::kinds::BUILT_IN.iter().find(|kind| object["kind"] == kind.name);
    let scope = object["metadata"]["namespace"].as_str().map(|name| format!("/namespaces/{name}"));
    let resource = kind.expect("a built-in kind").resource;
    format!("{}{}/{resource}", prefix(api_version), scope.unwrap_or_default())
}

fn prefix(api_version: &str) -> String {
    format!("/{}/{api_version}", if api_version == "v1" { "api" } else { "apis" })
}
