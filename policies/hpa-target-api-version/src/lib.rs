use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "hpa-target-api-version",
    summary: "A HorizontalPodAutoscaler is refused if its target's apiVersion names no group",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.34"..),
    watches: &[&kinds::HORIZONTAL_POD_AUTOSCALER],
    remedy: "write the apiVersion as group/version",
    check,
    ..Policy::DEFAULTS
};

fn check(autoscaler: &Object, report: &mut Reporter) {
    // The API server lets a stored autoscaler keep what it has.
    let severity = if autoscaler.is_in_cluster() { Severity::Risk } else { Severity::Breaking };
    check_target(autoscaler, severity, report);
    for api_version in autoscaler.each("spec.metrics[].object.describedObject.apiVersion") {
        if group_of(api_version.text()).is_none() {
            report.at(api_version, malformed(api_version)).at_most(severity);
        }
    }
}

fn check_target(autoscaler: &Object, severity: Severity, report: &mut Reporter) {
    let target = autoscaler.at("spec.scaleTargetRef");
    let (api_version, kind) = (target.get("apiVersion"), target.get("kind"));
    let message = match group_of(api_version.text()) {
        None => malformed(api_version),
        // Without a kind this is a patch, and the base has the rest of the reference.
        Some("") if !matches!(kind.text(), "" | "ReplicationController") => {
            format!("the target's apiVersion names no group for {kind}, which 1.34 refuses")
        }
        Some(_) => return,
    };
    let finding = report.at(api_version, message).known_as("target").at_most(severity);
    if matches!(kind.text(), "Deployment" | "ReplicaSet" | "StatefulSet") {
        finding.remedy("use apiVersion: apps/v1");
    }
}

/// The group, which is empty for `v1`. `None` if the text is no apiVersion at all.
fn group_of(api_version: &str) -> Option<&str> {
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    (!version.contains('/')).then_some(group)
}

fn malformed(api_version: Field) -> String {
    format!("{api_version} has more than one slash, which 1.34 refuses")
}
