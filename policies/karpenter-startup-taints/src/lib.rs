use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "karpenter-startup-taints",
    summary: "Karpenter does not know that a new node's taint is temporary",
    severity: Severity::Risk,
    affects: affected!("karpenter": ..),
    watches: &[
        &Kind::custom("karpenter.sh", "NodePool", "nodepools", &["karpenter.sh/v1"]),
        &Kind::custom("karpenter.sh", "Provisioner", "provisioners", &["karpenter.sh/v1alpha5"]),
        &Kind::custom(
            "infrastructure.cluster.x-k8s.io",
            "KarpenterMachinePool",
            "karpentermachinepools",
            &["infrastructure.cluster.x-k8s.io/v1alpha1"],
        ),
    ],
    reads: &[&NODES],
    options: &[&STARTUP_TAINTS],
    check,
    ..Policy::DEFAULTS
};

static NODES: Read = Read::all(&kinds::NODE, &["metadata.labels", "spec.taints"]).routine();

static STARTUP_TAINTS: PolicyOption = PolicyOption::list(
    "startupTaints",
    &[],
    "The taints that new nodes start with, as `key:Effect`; if empty, those seen on the pool's \
     Nodes",
)
.of("a taint such as example.com/starting:NoSchedule", |text| {
    text.split_once(':').is_some_and(|(key, effect)| {
        names::is_key(key) && matches!(effect, "NoSchedule" | "PreferNoSchedule" | "NoExecute")
    })
});

/// Taints that an agent removes once the node is ready for it.
const TEMPORARY: [&str; 3] = [
    "node.cluster.x-k8s.io/uninitialized",
    "node.cilium.io/agent-not-ready",
    "ebs.csi.aws.com/agent-not-ready",
];

/// Karpenter expects these by itself.
const BUILT_IN: [&str; 4] = [
    "node.kubernetes.io/not-ready",
    "node.kubernetes.io/unreachable",
    "node.cloudprovider.kubernetes.io/uninitialized",
    "karpenter.sh/unregistered",
];

fn check(pool: &Object, report: &mut Reporter) {
    let (spec, pool_label) = match pool.kind() {
        "NodePool" => (pool.at("spec.template.spec"), Some("karpenter.sh/nodepool")),
        "Provisioner" => (pool.get("spec"), Some("karpenter.sh/provisioner-name")),
        // It lives in the management cluster, away from its Nodes.
        _ => (pool.at("spec.nodePool.template.spec"), None),
    };
    let stated = report.texts(&STARTUP_TAINTS);
    let mut real: Vec<_> = stated.iter().filter_map(|taint| taint.split_once(':')).collect();
    let nodes = if pool_label.is_some() && stated.is_empty() { report.list(&NODES) } else { None };
    if let (Some(nodes), Some(pool_label)) = (&nodes, pool_label) {
        for node in nodes.objects().filter(|node| node.label(pool_label).is(pool.name())) {
            let taints = node.at("spec.taints").items().map(key_and_effect);
            real.extend(taints.filter(|(key, _)| TEMPORARY.contains(key)));
        }
    }
    real.retain(|(key, _)| !BUILT_IN.contains(key));
    real.sort_unstable();
    real.dedup();

    let (lasting, declared) = (spec.get("taints").items(), spec.get("startupTaints"));
    for key in lasting.clone().map(|taint| taint.get("key")) {
        if TEMPORARY.contains(&key.text()) || real.iter().any(|(real, _)| key.is(real)) {
            report
                .at(
                    key,
                    format!(
                        "Karpenter takes {key} for permanent, and launches nodes only for Pods \
                         that tolerate it"
                    ),
                )
                .remedy("move it to startupTaints (this replaces the pool's nodes)");
        }
    }
    for (key, effect) in real {
        let has_key = |taint: &Field| taint.get("key").is(key);
        if declared.items().any(|taint| key_and_effect(taint) == (key, effect))
            || lasting.clone().any(|taint| has_key(&taint))
        {
            continue;
        }
        let field = declared.items().find(has_key).map_or(declared, |taint| taint.get("effect"));
        let taint = format!("{}:{}", Clipped(key), Clipped(effect));
        report
            .at(field, format!("nodes start with {taint}, so Karpenter launches extra nodes"))
            .about(&taint)
            .remedy("add the taint to startupTaints (this replaces the pool's nodes)");
    }
}

fn key_and_effect(taint: Field<'_>) -> (&str, &str) {
    (taint.get("key").text(), taint.get("effect").text())
}
