use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "legacy-image-registry",
    summary: "An image comes from k8s.gcr.io, which is frozen and redirected",
    severity: Severity::Notice,
    watches: kinds::all![WORKLOADS, &[&component_config::KUBEADM_CLUSTER, &kinds::CONFIG_MAP]],
    remedy: "change the host to registry.k8s.io",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for container in object.containers() {
        check_host(container.get("image"), report);
    }
    for volume in object.volumes() {
        check_host(volume.get("image").get("reference"), report);
    }
    for cluster in component_config::of_kind(object, &component_config::KUBEADM_CLUSTER) {
        for path in ["imageRepository", "dns.imageRepository", "etcd.local.imageRepository"] {
            check_host(cluster.at(path), report);
        }
    }
}

fn check_host(image: Field, report: &mut Reporter) {
    let Some(rest) = image.text().strip_prefix("k8s.gcr.io") else { return };
    if rest.is_empty() || rest.starts_with('/') {
        let finding = report
            .at(image, "k8s.gcr.io has had no new images since April 2023")
            .known_as("k8s.gcr.io has had no new images since April 2023");
        // A digest would not fit into a warning.
        if rest.len() <= 64 {
            finding.remedy(format!("use registry.k8s.io{rest}"));
        }
    }
}
