use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "workload-ref",
    summary: "A Pod's workloadRef is gone, so its gang is scheduled one Pod at a time",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.36"..),
    watches: WORKLOADS,
    remedy: "create a PodGroup and name it in schedulingGroup.podGroupName",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    let reference = object.pod_spec().get("workloadRef");
    if reference.exists() {
        report.at(
            reference,
            "1.36 removes workloadRef, so the Pods are no longer scheduled as a gang",
        );
    }
}
