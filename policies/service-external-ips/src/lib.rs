use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "service-external-ips",
    summary: "A Service's externalIPs are deprecated, and kube-proxy will stop routing them",
    severity: Severity::Notice,
    affects: affected!(Apiserver: "1.36"..),
    watches: &[&kinds::SERVICE],
    remedy: "use a LoadBalancer Service, a Gateway or an Ingress",
    check,
    ..Policy::DEFAULTS
};

fn check(service: &Object, report: &mut Reporter) {
    let spec = service.get("spec");
    let headless = spec.get("clusterIP").is("None") || spec.get("clusterIPs").has("None");
    let addresses = spec.get("externalIPs");
    if addresses.items().next().is_some() && !headless && !spec.get("type").is("ExternalName") {
        report.at(
            addresses,
            "externalIPs is deprecated from 1.36, and planned to stop working in 1.40",
        );
    }
}
