use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "sts-max-unavailable",
    summary: "A StatefulSet's maxUnavailable is ignored, so its Pods roll one at a time",
    severity: Severity::Risk,
    affects: Affects::In(Component::ControllerManager, IGNORED),
    runs_in_all_versions: true,
    watches: &[&kinds::STATEFUL_SET],
    remedy: "allow for a slower rollout, and remove the field unless you want it honoured from \
             1.37",
    check,
    ..Policy::DEFAULTS
};

const IGNORED: &[Range] = ranges!(.."1.35.0", "1.35.4".."1.37");
const HONOURED: Affects = affected!(ControllerManager: "1.35.0".."1.35.4", "1.37"..);

fn check(set: &Object, report: &mut Reporter) {
    let Some(strategy) = workloads::rolling_strategy(set) else { return };
    let limit = strategy.at("rollingUpdate.maxUnavailable");
    match limit.int_or_string() {
        Some(IntOrString::Int(2..)) => {}
        Some(IntOrString::String(share)) if share.ends_with('%') => {}
        Some(IntOrString::String(_)) => return limit.note_unread(Obstacle::WrongType),
        _ => return,
    }
    let today = report.upgrade().from.map(|step| step.from);
    if report.reaches(&POLICY.affects) {
        report.at(
            limit,
            format!("the limit {limit} is ignored before 1.37, except in 1.35.0 to 1.35.3"),
        );
    } else if today.is_some_and(|today| IGNORED.iter().any(|range| range.contains(today))) {
        report
            .at(
                limit,
                format!(
                    "the limit {limit} is ignored today, but after the upgrade that many Pods go \
                     down at once"
                ),
            )
            .remedy("remove the field unless the application can bear that")
            .during(HONOURED);
    }
}
