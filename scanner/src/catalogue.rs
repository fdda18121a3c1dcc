//! Every policy, with its README and an example that it fires on.

use daymark_bundle::POLICIES;
use daymark_shim::diagnostic::Severity;
use daymark_shim::policy::{OptIn, Policy};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{displayed, settings};

/// The id, the README and `fixtures/example.yaml`.
const PAGES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub id: &'static str,
    pub summary: &'static str,
    /// The highest that it reports.
    #[serde(serialize_with = "displayed")]
    pub severity: Severity,
    pub affects: String,
    /// It runs only if `enable` names it, or one of `enabled_by` is stated.
    pub opt_in: bool,
    pub enabled_by: Vec<&'static str>,
    pub kinds: Vec<&'static str>,
    /// Markdown.
    pub readme: &'static str,
    pub example: Example,
}

#[derive(Serialize)]
pub struct Example {
    pub settings: Value,
    pub manifests: &'static str,
}

pub fn policies() -> Vec<Entry> {
    POLICIES.iter().map(|policy| entry(policy)).collect()
}

pub fn entry(policy: &Policy) -> Entry {
    let page = PAGES.iter().find(|(id, ..)| *id == policy.id);
    let (_, readme, fixture) = page.copied().unwrap_or_default();
    let (cases, manifests) = fixture.split_once("\n---\n").unwrap_or_default();
    let cases = settings::one_value(cases).unwrap_or_default();
    let mut settings = Some(&cases["cases"][0]["settings"])
        .filter(|given| given.is_object())
        .cloned()
        .unwrap_or(json!({}));
    let opt_in = policy.opt_in != OptIn::No;
    if opt_in {
        settings["enable"] = json!([policy.id]);
    }
    let mut kinds: Vec<_> = policy.watches.iter().map(|kind| kind.name).collect();
    kinds.sort_unstable();
    kinds.dedup();
    Entry {
        id: policy.id,
        summary: policy.summary,
        severity: policy.severity,
        affects: policy.affects.to_string(),
        opt_in,
        enabled_by: policy.opt_in.add_ons().iter().map(|add_on| add_on.name()).collect(),
        kinds,
        readme,
        example: Example { settings, manifests },
    }
}
