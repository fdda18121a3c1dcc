use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kubeadm-etcd-learner",
    summary: "Joining a control-plane node fails when kubeadm talks to the etcd learner",
    severity: Severity::Risk,
    affects: affected!(Kubeadm: "1.29".."1.33.10", "1.34.0".."1.34.6", "1.35.0".."1.35.3"),
    is_bug: true,
    watches: &[&component_config::KUBEADM_CLUSTER, &kinds::CONFIG_MAP],
    remedy: "reset a node that fails and join it again",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for config in component_config::of_kind(object, &component_config::KUBEADM_CLUSTER) {
        let endpoint = config.get("controlPlaneEndpoint");
        if !endpoint.is_empty() && !config.at("etcd.external").exists() {
            report
                .at(
                    endpoint,
                    "joining a control-plane node can fail while its etcd member is still a \
                     learner",
                )
                .known_as(
                    "if you join control-plane nodes, a join can fail on the new etcd learner",
                );
        }
    }
}
