use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "nodes-proxy",
    summary: "nodes/proxy grants far more than reading from the kubelet",
    severity: Severity::Notice,
    affects: affected!(Kubelet: "1.33"..),
    watches: &[&kinds::CLUSTER_ROLE],
    opt_in: OptIn::ByName,
    remedy: "if the role only reads from kubelets, use nodes/pods, nodes/healthz, nodes/configz, \
             nodes/metrics or nodes/stats",
    check,
    ..Policy::DEFAULTS
};

fn check(role: &Object, report: &mut Reporter) {
    let mut rules = rbac::rules(role);
    if let Some(entry) =
        rules.find_map(|it| it.naming("", "nodes/proxy").or(it.naming("", "*/proxy")))
        && !rbac::is_maintained_elsewhere(role)
    {
        report.at(entry, format!("{entry} also allows exec in every container"));
    }
}
