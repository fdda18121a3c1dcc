use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kubeadm-init-load-balancer",
    summary: "kubeadm init times out behind a load balancer that comes up late",
    severity: Severity::Risk,
    affects: Affects::AtTarget(&affected!(
        Kubeadm: "1.33.6".."1.33.12", "1.34.2".."1.34.8", "1.35.0".."1.35.5", "1.36.0".."1.36.1"
    )),
    is_bug: true,
    watches: &[&component_config::KUBEADM_CLUSTER, &kinds::CONFIG_MAP],
    remedy: "start the load balancer first",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for config in component_config::of_kind(object, &component_config::KUBEADM_CLUSTER) {
        // A cluster that is being upgraded has its init behind it.
        let is_initialised = object.name() == "kubeadm-config" && report.upgrade().from.is_some();
        let endpoint = config.get("controlPlaneEndpoint");
        if !endpoint.is_empty() && !is_initialised {
            report
                .at(
                    endpoint,
                    "kubeadm init times out if this endpoint answers only after the API server is \
                     up",
                )
                .known_as(
                    "a new cluster's init times out if this answers only once the API server is up",
                );
        }
    }
}
