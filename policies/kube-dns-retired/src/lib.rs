use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kube-dns-retired",
    summary: "The cluster's DNS is kube-dns, which upstream has retired",
    severity: Severity::Notice,
    affects: affected!(Kubernetes: "1.37"..),
    watches: WORKLOADS,
    remedy: "move to CoreDNS",
    check,
    ..Policy::DEFAULTS
};

const NAME: &str = "k8s-dns-kube-dns";

fn check(object: &Object, report: &mut Reporter) {
    for field in object.containers().map(|container| container.get("image")) {
        let image = images::Image::parse(field.text());
        // A vendor's build has a suffix, such as `-gke.3`, and that vendor's support.
        if image.program() == NAME && !image.tag.contains('-') {
            report
                .at(
                    field,
                    "kube-dns is deprecated from 1.37, and is to get no new builds after 1.40",
                )
                .about(NAME);
        }
    }
}
