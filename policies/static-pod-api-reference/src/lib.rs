use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "static-pod-api-reference",
    summary: "The kubelet refuses a static Pod that refers to API objects",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.34"..),
    watches: &[&kinds::POD],
    options: &[&PODS],
    remedy: "mount files from a hostPath, or run the Pod as a DaemonSet",
    check,
    ..Policy::DEFAULTS
};

static PODS: PolicyOption =
    PolicyOption::list("pods", &[], "The names of further Pods whose manifests are static.");

fn check(pod: &Object, report: &mut Reporter) {
    if !(scheduling::is_static_pod(pod) || report.texts(&PODS).contains(&pod.name())) {
        return;
    }
    let mut flag = |field: Field, kind: &str| {
        report
            .at(
                field,
                format!(
                    "from 1.34 the kubelet does not start a static Pod that refers to a {kind}"
                ),
            )
            .known_as(format!("from 1.34 a static Pod that refers to a {kind} is not started"));
    };
    let spec = pod.pod_spec();
    let account = ["serviceAccountName", "serviceAccount"].map(|key| spec.get(key));
    if let Some(account) = account.into_iter().find(|account| !account.is_empty()) {
        flag(account, "ServiceAccount");
    }
    spec.get("resourceClaims").items().for_each(|claim| flag(claim, "ResourceClaim"));
    references::all(pod).iter().for_each(|reference| flag(reference.name, reference.kind));
    for source in storage::sources(pod) {
        match source.key() {
            "csi" => flag(source, "CSIDriver"),
            "ephemeral" | "persistentVolumeClaim" => flag(source, "PersistentVolumeClaim"),
            "glusterfs" => flag(source, "list of Endpoints"),
            "projected" => {
                for part in source.get("sources").items().flat_map(Field::entries) {
                    match part.key() {
                        "clusterTrustBundle" => flag(part, "ClusterTrustBundle"),
                        "podCertificate" => flag(part, "PodCertificateRequest"),
                        "serviceAccountToken" => flag(part, "ServiceAccount"),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}
