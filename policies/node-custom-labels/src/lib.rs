mod by_hand;

use std::collections::HashSet;

use daymark_shim::prelude::*;
use daymark_shim::reporter::MAX_FINDINGS;
use scheduling::LabelUse;

pub static POLICY: Policy = Policy {
    id: "node-custom-labels",
    summary: "Labels and taints that were set by hand are lost when Cluster API replaces the node",
    severity: Severity::Risk,
    affects: affected!("cluster-api": ..),
    watches: kinds::all![WORKLOADS, &[&kinds::NODE]],
    reads: &[&NODE_GROUPS],
    options: &[&ALLOW],
    opt_in: OptIn::With(&[Component::named("cluster-api")]),
    remedy: "select on a label that the Machine provides, or list this one in the allow option",
    check,
    ..Policy::DEFAULTS
};

static ALLOW: PolicyOption = PolicyOption::list(
    "allow",
    &[],
    "More keys of labels and taints that a new node gets by itself; `*` stands for any text",
)
.of("a label's key or a pattern of one", |text| names::is_key(&text.replace('*', "x")));

/// Elastx's controller puts the labels and taints of these on new nodes.
static NODE_GROUPS: Read = Read::all(
    &Kind::custom("k8s.elx.cloud", "NodeGroup", "nodegroups", &["k8s.elx.cloud/v1alpha2"]),
    &["spec.labels", "spec.taints"],
);

const HOSTNAME: &str = "kubernetes.io/hostname";

/// Set by the kubelet, a cloud controller or an agent, or copied from the Machine.
const RETURNING: [&str; 17] = [
    "kubernetes.io/os",
    "kubernetes.io/arch",
    HOSTNAME,
    "topology.kubernetes.io/*",
    "node.kubernetes.io/*",
    "beta.kubernetes.io/*",
    "failure-domain.beta.kubernetes.io/*",
    "topology.*.csi.*/*",
    "node-role.kubernetes.io/*",
    "karpenter.sh/*",
    "karpenter.k8s.aws/*",
    "feature.node.kubernetes.io/*",
    "nvidia.com/*",
    "node-restriction.kubernetes.io/*",
    "*.node-restriction.kubernetes.io/*",
    "node.cluster.x-k8s.io/*",
    "*.node.cluster.x-k8s.io/*",
];

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::NODE) {
        return by_hand::check(object, report);
    }
    let spec = object.pod_spec();
    let pinned = spec.get("nodeName");
    if !pinned.is_empty() && !object.is(&kinds::POD) {
        report.at(pinned, PINNED).remedy(UNPIN);
    }

    let mut needed: Vec<_> = scheduling::node_selector(spec)
        .filter(|it| is_fragile(*it, report))
        .take(MAX_FINDINGS + 1)
        .collect();
    // Terms are alternatives, so a single one without such a label is enough to schedule.
    let terms = scheduling::required_terms(spec);
    let in_each: Option<Vec<_>> =
        terms.map(|term| term.labels().find(|it| is_fragile(*it, report))).collect();
    if let Some(labels) = in_each {
        needed.extend(labels.first());
    }
    needed.extend(scheduling::topology_keys(spec).filter(|it| is_fragile(*it, report)));

    let mut seen = HashSet::new();
    for label in needed.into_iter().filter(|label| seen.insert(label.key)) {
        if label.key == HOSTNAME {
            report.at(label.field, PINNED).known_as(PINNED_NAME).remedy(UNPIN);
        } else {
            let key = Clipped(label.key);
            report
                .at(label.field, format!("Pods stay Pending if new nodes lack {key}"))
                .known_as(format!("check that new nodes get {key}"))
                .about(label.key)
                .remedy("set it on the node group, then list it in the allow option");
        }
    }
}

const PINNED: &str = "the Pod is tied to a node by name, and the upgrade replaces every node";
/// What baselines know that finding by. It must never change.
const PINNED_NAME: &str = "names a node, and the upgrade replaces every node";
const UNPIN: &str = "select a node group by its label";

/// Whether the Pod needs a label that a new node may lack.
fn is_fragile(label: LabelUse, report: &mut Reporter) -> bool {
    let is_pin = label.key == HOSTNAME && label.operator == "In";
    label.needs_label() && (is_pin || !(is_standard(label.key) || is_declared(label.key, report)))
}

fn is_standard(key: &str) -> bool {
    // Cluster API takes a key without a slash for a domain, as in `nodegroup.node.cluster.x-k8s.io`.
    let domain = key.split('/').next().unwrap_or_default();
    RETURNING.iter().any(|pattern| match pattern.strip_suffix("/*") {
        Some(domains) => glob::matches(domains, domain),
        None => *pattern == key,
    })
}

/// Whether the user or a NodeGroup says that new nodes get the key.
fn is_declared(key: &str, report: &mut Reporter) -> bool {
    let names_it = |group: &Object| {
        group.at("spec.labels").get(key).exists()
            || group.at("spec.taints").items().any(|taint| taint.get("key").is(key))
    };
    report.texts(&ALLOW).iter().any(|pattern| glob::matches(pattern, key))
        || report.find(&NODE_GROUPS, names_it).found().is_some()
}
