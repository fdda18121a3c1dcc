//! The warnings about a Pod's spec.

use daymark_shim::prelude::*;

use crate::warn;

pub fn check(object: &Object, report: &mut Reporter) {
    check_port_names(object, report);
    check_master_label(object, report);
    for volume in object.volumes() {
        let mut paths = Vec::new();
        collect_paths(volume, &mut paths);
        for source in volume.get("projected").get("sources").items() {
            if source.is_empty() {
                warn(report, source, 32, "this source projects nothing", "delete the source")
                    .known_as("empty source");
            }
            collect_paths(source, &mut paths);
        }
        check_overlaps(paths, report);
    }
}

fn check_port_names(object: &Object, report: &mut Reporter) {
    let ports = object.containers().flat_map(|container| container.get("ports").items());
    let mut names: Vec<_> =
        ports.map(|port| port.get("name")).filter(|it| !it.text().is_empty()).collect();
    // The sort is stable, so the first port of each name stays first, as for the API server.
    names.sort_by_key(|name| name.text());
    for &[earlier, name] in names.array_windows() {
        if earlier.text() == name.text() {
            let mistake = format!("an earlier port is named {name} too, and Services use that one");
            warn(report, name, 33, &mistake, "rename this port");
        }
    }
}

/// The old label by itself is for `master-node-role`, which passes a Pod that names both labels.
fn check_master_label(object: &Object, report: &mut Reporter) {
    let labels = scheduling::required_terms(object.pod_spec()).flat_map(|term| term.labels());
    if labels.clone().any(|label| label.key == "node-role.kubernetes.io/control-plane") {
        for label in labels.filter(|label| label.key == "node-role.kubernetes.io/master") {
            let remedy = "delete it, and keep the control-plane label";
            warn(report, label.field, 38, "the master label is deprecated", remedy);
        }
    }
}

/// The paths that a volume, or one source of a projected volume, writes to.
fn collect_paths<'a>(holder: Field<'a>, paths: &mut Vec<Field<'a>>) {
    for key in ["configMap", "secret", "downwardAPI"] {
        paths.extend(holder.get(key).get("items").items().map(|item| item.get("path")));
    }
    for key in ["serviceAccountToken", "clusterTrustBundle"] {
        paths.extend(Some(holder.get(key).get("path")).filter(|path| path.exists()));
    }
}

fn check_overlaps(mut paths: Vec<Field>, report: &mut Reporter) {
    // Sorted step by step, a path comes directly before those that lie inside it.
    paths.sort_by(|a, b| a.text().split('/').cmp(b.text().split('/')));
    for &[outer, path] in paths.array_windows() {
        let rest = path.text().strip_prefix(outer.text().trim_end_matches('/'));
        if !outer.text().is_empty() && rest.is_some_and(|it| it.is_empty() || it.starts_with('/')) {
            let mistake = format!("another item of the volume is written to {outer}");
            warn(report, path, 32, &mistake, "give each item a path of its own");
        }
    }
}
