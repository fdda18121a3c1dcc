use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kubeadm-kubelet-client-rbac",
    summary: "kubectl logs and exec are forbidden once kubeadm renews a certificate",
    severity: Severity::Risk,
    affects: affected!(Kubeadm: "1.33.12".."1.34", "1.34.8".."1.35", "1.35.5".."1.36", "1.36.1"..),
    watches: &[&component_config::KUBEADM_CLUSTER, &kinds::CONFIG_MAP],
    reads: &[&rbac::CLUSTER_ROLE_BINDINGS, &rbac::CLUSTER_ROLE],
    remedy: "bind User kube-apiserver-kubelet-client to ClusterRole system:kubelet-api-admin",
    check,
    ..Policy::DEFAULTS
};

/// Only kubeadm writes this binding, so files that hold it are an export of the cluster's bindings.
const BOOTSTRAP_BINDING: &str = "kubeadm:kubelet-bootstrap";

const CLIENT: rbac::Subject = rbac::Subject::User("kube-apiserver-kubelet-client");

fn check(object: &Object, report: &mut Reporter) {
    let mut configs = component_config::of_kind(object, &component_config::KUBEADM_CLUSTER);
    let Some(config) = configs.next() else { return };
    let Some(bindings) = report.list(&rbac::CLUSTER_ROLE_BINDINGS) else { return };
    if bindings.objects().any(|binding| may_grant(&binding, report)) {
        report.settle();
    } else if bindings.complete || bindings.objects().any(|it| it.name() == BOOTSTRAP_BINDING) {
        report
            .at(
                config.get("kind"),
                "kubectl logs and exec fail through new control-plane nodes until kubeadm upgrade \
                 apply runs",
            )
            .known_as(
                "logs and exec fail on new control-plane nodes unless kubeadm upgrade apply runs",
            );
    }
}

fn may_grant(binding: &Object, report: &mut Reporter) -> bool {
    if !rbac::binds(binding, CLIENT) {
        return false;
    }
    if matches!(binding.at("roleRef.name").text(), "system:kubelet-api-admin" | "cluster-admin") {
        return true;
    }
    match rbac::bound_role(binding, report) {
        Answer::Found(role) => ["get", "create"].into_iter().all(|verb| {
            let mut rules = rbac::rules(&role.object());
            rules.any(|rule| rule.allows("", "nodes/proxy", verb) && !rule.is_limited_to_names())
        }),
        Answer::Absent => false,
        Answer::CannotTell => true,
    }
}
