//! What the Helm chart's templates need to know of the policies.

mod schema;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use daymark_shim::admission::host_lookups::may_list;
use daymark_shim::kinds::{self, Kind, Watch};
use daymark_shim::lookups::{Read, Scope};
use daymark_shim::settings::keys;
use daymark_shim::versions::releases::OLDEST;
use serde_json::{Value, json};

use crate::files::Generated;
use crate::metadata::{self, Module};
use crate::publishing::{Publishing, VERSION};

pub fn generate(generated: &mut Generated) -> Result<()> {
    let modules = Module::all();
    let bundle = &modules[0];
    let chart = json!({
        "apiVersion": "v2",
        "name": "daymark",
        "description": bundle.description(),
        "version": VERSION,
        "appVersion": VERSION,
        "home": Publishing::read()?.home_page,
    });
    generated.add_yaml("chart/Chart.yaml", &chart)?;
    generated.add("chart/values.schema.json", format!("{:#}\n", schema::of_values(bundle)));

    generated.own("chart/generated");
    generated.add_yaml("chart/generated/kubernetes.yaml", &json!({"oldestMinor": OLDEST.minor}))?;
    let settings: Vec<_> = keys::of_modules().map(|key| key.name).collect();
    generated.add_yaml("chart/generated/settings.yaml", &json!({"keys": settings}))?;
    // Of several declarations of a kind the last one stays, so a policy's own comes last.
    let mut watched: Vec<_> = modules.iter().flat_map(Module::watches).collect();
    watched.sort_by_key(|kind| kind.watch.add_on().is_none());
    let watched: BTreeMap<_, _> = watched.iter().map(|kind| (key(kind), watch(kind))).collect();
    generated.add_yaml("chart/generated/watched.yaml", &json!(watched))?;
    let modules: BTreeMap<_, _> =
        modules.iter().map(|module| (module.name, describe(module))).collect();
    generated.add_yaml("chart/generated/modules.yaml", &json!(modules))
}

fn key(kind: &Kind) -> String {
    format!("{}.{}", kind.resource, kind.group).trim_end_matches('.').into()
}

fn watch(kind: &Kind) -> Value {
    let mut watch = json!({
        "group": kind.group,
        "kind": kind.name,
        "resource": kind.resource,
        "version": metadata::rule_version(kind),
        "builtIn": is_built_in(kind),
        "ifServed": versions_to_audit(kind),
    });
    if let Some(successor) = metadata::successor(kind) {
        watch["successor"] = successor.into();
    }
    watch
}

fn is_built_in(kind: &Kind) -> bool {
    !kind.history.is_empty()
}

/// For a kind that not every cluster has: the chart audits it through the first of these versions
/// that the cluster serves. The newer built-in kinds share one audit policy, so their alpha and
/// beta versions are left out: the very upgrade that Daymark prepares would remove them.
fn versions_to_audit(kind: &Kind) -> Vec<&'static str> {
    if kind.watch == Watch::Concrete {
        return Vec::new();
    }
    let api_versions = kind.api_versions.iter();
    let lasting = api_versions.filter(|name| !is_built_in(kind) || kinds::is_stable(name));
    lasting.filter_map(|name| name.rsplit('/').next()).collect()
}

fn describe(module: &Module) -> Value {
    let (mut watches, mut with_add_on) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for kind in module.watches() {
        match kind.watch.add_on() {
            Some(add_on) => with_add_on.entry(add_on.name()).or_default().insert(key(kind)),
            None => watches.insert(key(kind)),
        };
    }
    json!({
        "description": module.description(),
        "category": metadata::CATEGORY,
        "severity": module.severity(),
        "watches": watches,
        "watchesWithAddOn": with_add_on,
        "reads": grants(module),
    })
}

/// The least that the policy server needs, for each kind that the module reads.
fn grants(module: &Module) -> Vec<Value> {
    let mut by_kind: BTreeMap<String, Vec<&Read>> = BTreeMap::new();
    module.reads().for_each(|read| by_kind.entry(key(read.kind)).or_default().push(read));
    let grants = by_kind.into_values().map(|reads| {
        let kind = reads[0].kind;
        let listed = reads.iter().any(|read| read.scope != Scope::Named) && may_list(kind);
        let versions: BTreeSet<_> = reads.iter().flat_map(|read| read.kind.api_versions).collect();
        json!({
            "kind": kind.name,
            "group": kind.group,
            "resource": kind.resource,
            "apiVersions": versions,
            "verbs": if listed { &["get", "list", "watch"][..] } else { &["get"] },
        })
    });
    grants.collect()
}
