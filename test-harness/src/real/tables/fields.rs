//! Gated fields, from the OpenAPI document of an API server and the defaults of its gates.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use daymark_data::Table;
use daymark_data::kubernetes::GatedField;
use daymark_shim::kinds;
use daymark_shim::versions::Version;
use serde_json::Value;

use super::Comparison;
use super::gates::Gate;
use crate::real::kubernetes::ApiServer;
use crate::real::release::Release;
use crate::{items, text};

/// Types that the table describes once, wherever they are embedded.
const EMBEDDED: [(&str, &str); 3] = [
    ("PodSpec", "io.k8s.api.core.v1.PodSpec"),
    ("JobSpec", "io.k8s.api.batch.v1.JobSpec"),
    ("PersistentVolumeClaim", "io.k8s.api.core.v1.PersistentVolumeClaim"),
];

/// Parts that have no rows of their own. Ephemeral containers are added to a running Pod and are
/// in no manifest, and the claim of an ephemeral volume is read with the rows of any claim.
const NOT_DESCRIBED: [&str; 3] = ["metadata", "ephemeralContainers", "volumeClaimTemplate"];

/// Fields that came or went, and that a policy of their own reports.
const WITH_OWN_POLICY: [&str; 2] =
    ["PodSpec workloadRef", "StatefulSet spec.updateStrategy.rollingUpdate.maxUnavailable"];

/// The table's rows, without those for the claims of dynamic resource allocation. Their fields moved
/// between API versions, so one path cannot be compared across releases.
pub fn comparable_rows() -> Vec<GatedField> {
    let rows = daymark_data::read::<GatedField>().into_iter();
    rows.filter(|row| !row.kind.starts_with("ResourceClaim")).collect()
}

/// Each field that a release knows, written like `PodSpec containers.resizePolicy`.
pub struct Known {
    version: Version,
    names: BTreeSet<String>,
}

impl Known {
    /// The fields of the kinds that the table has rows for.
    pub fn read(server: &ApiServer, version: Version, rows: &[GatedField]) -> Result<Self> {
        let document = server.get("/openapi/v2")?.success()?;
        let definitions = &document["definitions"];
        let mut names = BTreeSet::new();
        for kind in rows.iter().map(|row| &*row.kind).collect::<BTreeSet<_>>() {
            let schema = schema_of(definitions, kind, version);
            let schema = schema.with_context(|| format!("{version} has no schema for {kind}"))?;
            collect(definitions, schema, &format!("{kind} "), &mut names);
        }
        Ok(Known { version, names })
    }

    /// The fields that `other` lacks, without those inside such a field.
    fn beyond<'k>(&'k self, other: &'k Known) -> impl Iterator<Item = &'k str> {
        let is_outermost = |name: &&str| match name.rsplit_once('.') {
            Some((parent, _)) => other.names.contains(parent),
            None => true,
        };
        let names = self.names.difference(&other.names).map(String::as_str);
        names.filter(is_outermost).filter(|name| !WITH_OWN_POLICY.contains(name))
    }
}

pub fn compare(
    rows: &[GatedField],
    release: &Release,
    gates: &BTreeMap<String, Gate>,
    known: &Known,
    earlier: Option<&Known>,
) -> Comparison {
    let mut comparison = Comparison::of(GatedField::NAME);
    for row in rows {
        let has_begun = release.has_reached(row.since);
        let state = |is_known| if is_known { "known" } else { "unknown" };
        for name in names_in(row) {
            // A field may be older than one of its values, or than its use in a regular container.
            let may_be_older = !row.value.is_empty() || name == "PodSpec containers.restartPolicy";
            if has_begun || !may_be_older {
                comparison.compare(&name, state(has_begun), state(known.names.contains(&name)));
            }
        }
        if let Some(gate) = gates.get(&*row.gate).filter(|_| has_begun) {
            let state = |is_on| if is_on { "on" } else { "off" };
            let subject = format!("the gate of {} {}", &*row.kind, &*row.path);
            let is_on = release.has_reached(row.default_on);
            comparison.compare(&subject, state(is_on), state(gate.default));
        }
    }

    let Some(earlier) = earlier else { return comparison };
    let in_table: BTreeSet<_> = rows.iter().flat_map(names_in).collect();
    for name in known.beyond(earlier).filter(|&name| !in_table.contains(name)) {
        comparison.compare(name, "missing", &format!("new since {}", earlier.version));
    }
    for name in earlier.beyond(known) {
        comparison.compare(&format!("{name}, which {} has,", earlier.version), "kept", "gone");
    }
    comparison
}

/// The fields of a row, written as in [`Known`].
fn names_in(row: &GatedField) -> Vec<String> {
    let paths = row.paths().into_iter();
    paths.map(|path| format!("{} {}", &*row.kind, path.replace("[]", ""))).collect()
}

/// The schema of an embedded type, or of a kind in the most mature version that the release serves.
fn schema_of<'d>(definitions: &'d Value, kind: &str, version: Version) -> Option<&'d Value> {
    if let Some((_, name)) = EMBEDDED.iter().find(|(embedded, _)| *embedded == kind) {
        return definitions.get(name);
    }
    let history = kinds::BUILT_IN.iter().filter(|it| it.name == kind).flat_map(|it| it.history);
    // The first version of the autoscaler is stable, but has only a few of the fields.
    let history = history.filter(|it| it.name != "autoscaling/v1");
    let served: Vec<_> = history.filter(|it| it.is_served_by(version)).collect();
    served.into_iter().find_map(|api_version| {
        let (group, version) = api_version.name.split_once('/').unwrap_or(("", api_version.name));
        let is_it =
            |it: &Value| it["group"] == group && it["version"] == version && it["kind"] == kind;
        let mut schemas = definitions.as_object()?.values();
        schemas.find(|schema| items(&schema["x-kubernetes-group-version-kind"]).iter().any(is_it))
    })
}

fn collect(definitions: &Value, schema: &Value, prefix: &str, names: &mut BTreeSet<String>) {
    for (key, property) in schema["properties"].as_object().into_iter().flatten() {
        // A manifest has no status.
        if key == "status" {
            continue;
        }
        names.insert(format!("{prefix}{key}"));
        let element = property.get("items").unwrap_or(property);
        let type_name = text(&element["$ref"]).trim_start_matches("#/definitions/");
        let is_embedded = EMBEDDED.iter().any(|(_, name)| *name == type_name);
        if !is_embedded && !NOT_DESCRIBED.contains(&key.as_str()) {
            collect(definitions, &definitions[type_name], &format!("{prefix}{key}."), names);
        }
    }
}
