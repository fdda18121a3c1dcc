//! A person's edit of a Node that Cluster API manages.

use std::collections::HashSet;

use daymark_shim::prelude::*;

use crate::is_declared;

pub fn check(node: &Object, report: &mut Reporter) {
    // k3s and others call their administrator `system:admin`.
    let is_person = |user: &str| !user.starts_with("system:") || user == "system:admin";
    if !node.writer().is_some_and(is_person)
        || !node.annotation("cluster.x-k8s.io/machine").exists()
    {
        return;
    }
    let Some(previous) = node.previous() else { return };
    let places = [
        ("label", "cluster.x-k8s.io/labels-from-machine", labels as fn(Field) -> Keys),
        ("taint", "cluster.x-k8s.io/taints-from-machine", taints),
    ];
    for (what, synced, keys) in places {
        let synced = node.annotation(synced).text().split(',');
        let mut known: HashSet<_> = synced.filter_map(|entry| entry.split(':').next()).collect();
        known.extend(keys(previous.root()).into_iter().map(|(key, _)| key));
        for (key, field) in keys(node.root()) {
            if known.insert(key) && !is_declared(key, report) {
                report
                    .at(field, format!("this {what} is lost when the node is replaced"))
                    .remedy("declare it for the whole node group");
            }
        }
    }
}

type Keys<'a> = Vec<(&'a str, Field<'a>)>;

fn labels(node: Field) -> Keys {
    node.at("metadata.labels").entries().map(|label| (label.key(), label)).collect()
}

/// Kubernetes' own, such as that of a cordon, are not meant to last.
fn taints(node: Field) -> Keys {
    let taints = node.at("spec.taints").items().map(|taint| (taint.get("key").text(), taint));
    taints.filter(|(key, _)| !key.starts_with("node.kubernetes.io/")).collect()
}
