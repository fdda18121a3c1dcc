use daymark_shim::prelude::*;
use scheduling::{LabelUse, Term};

pub static POLICY: Policy = Policy {
    id: "beta-node-label",
    summary: "A selector relies on a deprecated beta label of nodes",
    severity: Severity::Notice,
    watches: kinds::all![
        WORKLOADS,
        &[
            &kinds::CSI_STORAGE_CAPACITY,
            &kinds::PERSISTENT_VOLUME,
            &kinds::RUNTIME_CLASS,
            &kinds::STORAGE_CLASS,
        ]
    ],
    check,
    ..Policy::DEFAULTS
};

/// The old key, the new one, and since when.
const RENAMED: [(&str, &str, Version); 5] = [
    ("beta.kubernetes.io/arch", "kubernetes.io/arch", Version::of("1.14")),
    ("beta.kubernetes.io/os", "kubernetes.io/os", Version::of("1.14")),
    ("beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type", Version::of("1.17")),
    (
        "failure-domain.beta.kubernetes.io/region",
        "topology.kubernetes.io/region",
        Version::of("1.17"),
    ),
    ("failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone", Version::of("1.17")),
];

fn check(object: &Object, report: &mut Reporter) {
    let spec = object.pod_spec();
    if spec.exists() && !scheduling::may_name_label(spec, "beta.kubernetes.io/") {
        return;
    }
    for (old, new, since) in RENAMED {
        for field in uses(object, old, new) {
            // A PersistentVolume's node affinity cannot be edited.
            let verb =
                if object.is(&kinds::PERSISTENT_VOLUME) { "give new volumes" } else { "use" };
            report
                .at(field, format!("the label is deprecated since {since:#}"))
                .remedy(format!("{verb} {new}"))
                .about(old)
                .since(Component::Kubelet, since);
        }
    }
}

fn uses<'a>(object: &Object<'a>, old: &str, new: &str) -> Vec<Field<'a>> {
    let term = |field| Term { field, required: true };
    let fields = |uses: Vec<LabelUse<'a>>| uses.iter().map(|label| label.field).collect::<Vec<_>>();
    match object.kind() {
        "CSIStorageCapacity" => {
            let selector = object.get("nodeTopology");
            let mut uses =
                fields(scheduling::without_fallback([term(selector)].into_iter(), old, new));
            uses.extend(Some(selector.get("matchLabels").get(old)).filter(|label| label.exists()));
            uses
        }
        "PersistentVolume" => {
            let terms = scheduling::terms(object.at("spec.nodeAffinity.required"));
            fields(scheduling::without_fallback(terms, old, new))
        }
        "RuntimeClass" => fields(scheduling::relying_on(object.get("scheduling"), old, new)),
        "StorageClass" => {
            let terms = object.get("allowedTopologies").items().map(term);
            fields(scheduling::without_fallback(terms, old, new))
        }
        _ => fields(scheduling::relying_on(object.pod_spec(), old, new)),
    }
}
