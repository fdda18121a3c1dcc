use daymark_add_ons::changes::{self, Change, Context};
use daymark_add_ons::recognition::{self, Sighting};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "add-on-withdrawn",
    summary: "Upstream withdrew the add-on's release, or warns against it",
    severity: Severity::Breaking,
    watches: recognition::KINDS,
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for sighting in recognition::installations(object) {
        for withdrawal in sighting.add_on.withdrawn {
            if sighting.speaks_for_the_add_on(report) {
                check_release(sighting, withdrawal, report);
            }
        }
    }
}

fn check_release(sighting: Sighting, withdrawal: &Change, report: &mut Reporter) {
    let is_withdrawn = |release| withdrawal.releases.iter().any(|range| range.contains(release));
    let planned = changes::move_of(withdrawal.add_on, sighting.release, report);
    let draft = if planned.is_some_and(|planned| planned.enters(withdrawal.releases)) {
        let context = Context { highest_severity: sighting.highest_severity(), ..Context::PLAIN };
        let target = planned.and_then(|planned| planned.target.releases());
        let unsound = target.and_then(|target| sighting.add_on.withdrawn_run(withdrawal, target));
        let draft = withdrawal.report(sighting.field, context, report);
        draft.during(Affects::Within(withdrawal.add_on, unsound.unwrap_or(Range::ALL)))
    } else if let Some(release) = sighting.release.filter(|&release| is_withdrawn(release))
        && !planned.is_some_and(|planned| planned.moves())
    {
        // It runs already, so this is not the upgrade's doing.
        let message = withdrawal.message(Some(Range::patch(release)));
        let draft = report.at(sighting.field, message).remedy(withdrawal.remedy);
        draft.about(&withdrawal.id()).known_as(withdrawal.id()).at_most(Severity::Notice)
    } else {
        return;
    };
    if !sighting.is_main {
        draft.as_fallback();
    }
}
