//! Served API versions, from the discovery of an API server that has everything switched on.

use std::collections::BTreeMap;

use anyhow::Result;
use daymark_data::Table;
use daymark_data::kubernetes::{ApiVersion, Scope};

use super::{Comparison, Release};
use crate::real::kubernetes::{ApiServer, api_root};
use crate::{items, text};

/// Payloads of webhooks and discovery, and what an add-on serves.
const NOT_IN_DISCOVERY: [&str; 6] = [
    "AdmissionReview",
    "APIGroupDiscovery",
    "ConversionReview",
    "ImageReview",
    "NodeMetrics",
    "PodMetrics",
];

pub fn compare(rows: &[ApiVersion], release: &Release, server: &ApiServer) -> Result<Comparison> {
    let mut served = served(server)?;
    let mut comparison = Comparison::of(ApiVersion::NAME);
    let state = |is_served| if is_served { "served" } else { "not served" };
    for row in rows.iter().filter(|row| !NOT_IN_DISCOVERY.contains(&&*row.kind)) {
        let name = name(&row.group, &row.version, &row.kind);
        // Discovery names one version of a subresource, though both were taken for a while.
        if name == "policy/v1beta1 Eviction" && release.version.minor >= 22 {
            continue;
        }
        let has_begun = row.introduced.is_none() || release.has_reached(row.introduced);
        let expected = has_begun && !release.has_reached(row.removed);
        let scope = served.remove(&name);
        comparison.compare(&name, state(expected), state(scope.is_some()));
        if let Some(scope) = scope {
            let [in_table, in_release] = [row.scope, scope].map(|scope| format!("{scope:?}"));
            comparison.compare(&format!("the scope of {name}"), &in_table, &in_release);
        }
    }
    served.keys().for_each(|name| comparison.compare(name, "missing", "served"));
    Ok(comparison)
}

fn name(group: &str, version: &str, kind: &str) -> String {
    format!("{group}/{version} {kind}").trim_start_matches('/').into()
}

fn served(server: &ApiServer) -> Result<BTreeMap<String, Scope>> {
    let groups = server.get("/apis")?.success()?;
    let versions = items(&groups["groups"]).iter().flat_map(|group| items(&group["versions"]));
    let api_versions = versions.map(|version| text(&version["groupVersion"]));
    let mut served = BTreeMap::new();
    for api_version in api_versions.chain(["v1"]) {
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        let list = server.get(&api_root(api_version))?.success()?;
        for resource in items(&list["resources"]) {
            // A subresource may have a kind of another group, such as Scale.
            let member = |key, own| resource[key].as_str().unwrap_or(own);
            let kind = member("kind", "");
            if !kind.ends_with("Options") {
                let is_namespaced = resource["namespaced"] == true;
                let scope = if is_namespaced { Scope::Namespaced } else { Scope::Cluster };
                let name = name(member("group", group), member("version", version), kind);
                served.insert(name, scope);
            }
        }
    }
    Ok(served)
}
