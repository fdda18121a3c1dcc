mod pods;
mod schemas;

use daymark_shim::prelude::*;
use daymark_shim::reporter::Draft;

pub static POLICY: Policy = Policy {
    id: "new-api-warning",
    summary: "The API server starts to warn about a mistake that it took in silence",
    severity: Severity::Notice,
    affects: affected!(Apiserver: "1.32"..),
    watches: kinds::all![
        WORKLOADS,
        &[&kinds::SERVICE, &kinds::CSI_DRIVER, &kinds::CUSTOM_RESOURCE_DEFINITION],
    ],
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    match object.kind() {
        "CSIDriver" => check_token_delivery(object, report),
        "CustomResourceDefinition" => schemas::check(object, report),
        "Service" => check_headless_service(object, report),
        "StatefulSet" => {
            check_history_limit(object, report);
            pods::check(object, report);
        }
        _ => pods::check(object, report),
    }
}

/// Reports a mistake that the API server warns about from this minor of Kubernetes 1 on.
fn warn<'r>(
    report: &'r mut Reporter,
    field: Field,
    minor: u16,
    mistake: &str,
    remedy: &'static str,
) -> &'r mut Draft {
    report
        .at(field, format!("1.{minor} warns that {mistake}"))
        .remedy(remedy)
        .since(Component::Apiserver, Version::new(1, minor, 0))
}

fn check_history_limit(set: &Object, report: &mut Reporter) {
    let limit = set.at("spec.revisionHistoryLimit");
    if limit.integer().is_some_and(|limit| limit < 0) {
        warn(report, limit, 33, "a negative limit keeps every revision", "use 0 or more");
    }
}

fn check_headless_service(service: &Object, report: &mut Reporter) {
    let spec = service.get("spec");
    if !spec.get("clusterIP").is("None") {
        return;
    }
    for field in ["externalIPs", "loadBalancerIP", "sessionAffinity"].map(|key| spec.get(key)) {
        let is_default = field.key() == "sessionAffinity" && field.is("None");
        if !field.is_empty() && !is_default {
            warn(report, field, 34, "a headless Service ignores this field", "delete the field");
        }
    }
}

fn check_token_delivery(driver: &Object, report: &mut Reporter) {
    let in_secrets = driver.at("spec.serviceAccountTokenInSecrets");
    if !driver.at("spec.tokenRequests").is_empty() && !in_secrets.exists() {
        let mistake =
            "the driver's tokens may be logged while serviceAccountTokenInSecrets is unset";
        let remedy = "once on 1.35, set it to true if the driver supports that";
        warn(report, in_secrets, 35, mistake, remedy).known_as("tokens in the volume context");
    }
}
