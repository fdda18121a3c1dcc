use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "sts-max-unavailable",
    summary: "A StatefulSet's maxUnavailable is ignored, so its Pods roll one at a time",
    severity: Severity::Risk,
    affects: affected!(ControllerManager: .."1.35.0", "1.35.4".."1.37"),
    watches: &[&kinds::STATEFUL_SET],
    remedy: "allow for a slower rollout, and remove the field unless you want it honoured from 1.37",
    check,
    ..Policy::DEFAULTS
};

fn check(set: &Object, report: &mut Report) {
    let Some(strategy) = workloads::rolling_strategy(set) else { return };
    let limit = strategy.at("rollingUpdate.maxUnavailable");
    if limit.integer().is_some_and(|pods| pods > 1) || limit.text().ends_with('%') {
        report.at(limit, format!("{limit} is ignored before 1.37, except in 1.35.0 to 1.35.3"));
    }
}
