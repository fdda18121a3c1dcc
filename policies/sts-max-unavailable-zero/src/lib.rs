use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "sts-max-unavailable-zero",
    summary: "A StatefulSet with maxUnavailable: 0 is refused once the field counts",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.35.0".."1.35.4", "1.37"..),
    is_bug: true,
    watches: &[&kinds::STATEFUL_SET],
    remedy: "delete the field to roll one Pod at a time as before",
    check,
    ..Policy::DEFAULTS
};

fn check(set: &Object, report: &mut Reporter) {
    let Some(strategy) = workloads::rolling_strategy(set) else { return };
    let limit = strategy.at("rollingUpdate.maxUnavailable");
    if matches!(limit.int_or_string(), Some(IntOrString::Int(0) | IntOrString::String("0%"))) {
        report.at(
            limit,
            format!("the API server refuses the value {limit} in 1.35.0 to 1.35.3, and from 1.37"),
        );
    }
}
