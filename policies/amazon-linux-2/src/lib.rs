use component_config::{EC2_NODE_CLASS, EKSCTL_CLUSTER};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "amazon-linux-2",
    summary: "EKS publishes no Amazon Linux 2 node image for Kubernetes 1.33 or later",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.33"..),
    watches: &[&EKSCTL_CLUSTER, &EC2_NODE_CLASS],
    remedy: "move to Amazon Linux 2023 or Bottlerocket, and adapt the user data",
    check,
    ..Policy::DEFAULTS
};

const NO_IMAGE: &str = "EKS publishes no Amazon Linux 2 image for Kubernetes 1.33 or later";

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&EC2_NODE_CLASS) {
        return check_node_class(object.get("spec"), report);
    }
    for group in object.get("nodeGroups").items().chain(object.get("managedNodeGroups").items()) {
        check_node_group(group, report);
    }
}

fn check_node_class(spec: Field, report: &mut Reporter) {
    let message = || format!("{NO_IMAGE}, so this class launches no node");
    for alias in spec.each("amiSelectorTerms[].alias") {
        if alias.text().starts_with("al2@") {
            report.at(alias, message());
        }
    }
    // Beside selector terms, the family only says how the user data is written.
    if spec.get("amiSelectorTerms").is_empty() && spec.get("amiFamily").is("AL2") {
        report.at(spec.get("amiFamily"), message());
    }
}

fn check_node_group(group: Field, report: &mut Reporter) {
    let family = group.get("amiFamily");
    if !family.text().eq_ignore_ascii_case("AmazonLinux2") {
        return;
    }
    if group.get("ami").text().starts_with("ami-") {
        report
            .at(
                family,
                "eksctl may refuse the family AmazonLinux2 from 1.33, even with your own image",
            )
            .at_most(Severity::Risk);
    } else {
        report.at(family, format!("{NO_IMAGE}, so this group cannot be upgraded"));
    }
}
