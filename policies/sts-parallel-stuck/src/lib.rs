use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "sts-parallel-stuck",
    summary: "A corrected template never replaces the crash-looping Pods of a Parallel StatefulSet",
    severity: Severity::Risk,
    affects: affected!(ControllerManager: "1.35.0".."1.35.4"),
    is_bug: true,
    watches: &[&kinds::STATEFUL_SET],
    remedy: "delete those Pods by hand",
    check,
    ..Policy::DEFAULTS
};

fn check(set: &Object, report: &mut Reporter) {
    let management = set.at("spec.podManagementPolicy");
    if management.is("Parallel") && workloads::rolling_strategy(set).is_some() {
        report.at(
            management,
            "with Parallel, a rollout cannot replace Pods that are already unavailable",
        );
    }
}
