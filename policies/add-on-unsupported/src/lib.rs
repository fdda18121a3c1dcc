use daymark_add_ons::moves::Skip;
use daymark_add_ons::recognition::{self, Sighting};
use daymark_add_ons::support::Misfit;
use daymark_shim::prelude::*;
use daymark_shim::reporter::Draft;
use daymark_shim::versions::Target;

pub static POLICY: Policy = Policy {
    id: "add-on-unsupported",
    summary: "The add-on's release does not support the Kubernetes version, or is known to fail on it",
    severity: Severity::Breaking,
    watches: recognition::KINDS,
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for sighting in recognition::installations(object) {
        if sighting.speaks_for_the_add_on(report) {
            check_release(sighting, report);
        }
    }
}

fn check_release(sighting: Sighting, report: &mut Reporter) {
    let add_on = sighting.add_on;
    let known = report.add_on(add_on.component);
    let current = sighting.release.or(known.and_then(|known| known.current));
    let stated_target = match known.map(|known| known.target) {
        Some(Target::Stated(releases)) => Some(add_on.newest_in(releases)),
        _ => None,
    };

    // An installation that is ahead of the stated target will not go back to it.
    let Some(will_run) = stated_target.max(current) else { return };
    if let Some(misfit) = add_on.misfit(will_run, report.upgrade()) {
        let Misfit { severity, kubernetes, message, remedy } = misfit;
        add_finding(sighting, format!("{will_run:#}"), message, report)
            .remedy(remedy)
            .at_most(severity)
            .during(Affects::Within(Component::Kubernetes, kubernetes));
    }
    if let Some((current, target)) = current.zip(stated_target)
        && let Some(Skip { severity, message, remedy }) = add_on.skip(current, target)
    {
        add_finding(sighting, format!("skip from {current:#}"), message, report)
            .remedy(remedy)
            .at_most(severity);
    }
}

/// A scan tells the findings that have one `cause` only once, at the add-on's main workload.
fn add_finding<'r>(
    sighting: Sighting,
    cause: String,
    message: String,
    report: &'r mut Reporter,
) -> &'r mut Draft {
    let cause = format!("{} {cause}", sighting.add_on.component);
    let draft = report.at(sighting.field, message);
    draft.about(&cause).known_as(cause).at_most(sighting.highest_severity());
    if sighting.is_main { draft } else { draft.as_fallback() }
}
