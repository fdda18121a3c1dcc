use std::collections::BTreeSet;

use daymark_shim::lookups::Listing;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "dra-allocate-all",
    summary: "The scheduler panics on a claim for all devices of a partitioned pool",
    severity: Severity::Risk,
    affects: affected!(Scheduler: "1.36.0".."1.36.2"),
    is_bug: true,
    watches: dra::CLAIMS,
    runs_in_all_versions: true,
    reads: &[&dra::DEVICE_CLASS, &dra::SLICES],
    remedy: "set allocationMode: ExactCount",
    check,
    ..Policy::DEFAULTS
};

const WITH_ALPHA_GATE: Affects = affected!(Scheduler: "1.35.0".."1.35.6");
const EVER: Affects = affected!(Scheduler: "1.35.0".."1.35.6", "1.36.0".."1.36.2");

fn check(claim: &Object, report: &mut Reporter) {
    let mut for_all =
        dra::requests(claim).filter(|it| it.get("allocationMode").is("All")).peekable();
    // A claim that was made from a template is left to the template.
    if for_all.peek().is_none()
        || claim.annotation("resource.kubernetes.io/pod-claim-name").exists()
        || !report.reaches(&EVER)
    {
        return;
    }
    let Some(slices) = report.list(&dra::SLICES) else { return };
    let partitioning = drivers_with_partitions(&slices);
    if partitioning.is_empty() {
        return;
    }
    let (versions, condition) = match report.reaches(&POLICY.affects) {
        true => (EVER, ""),
        false => (WITH_ALPHA_GATE, ", with the alpha gate on"),
    };
    for request in for_all {
        let drivers = dra::Drivers::of(request, report);
        if let Some(driver) = partitioning.iter().find(|driver| drivers.include(driver)) {
            let driver = Clipped(driver);
            let message =
                format!("the scheduler panics if this selects a partition of {driver}{condition}");
            report.at(request.get("allocationMode"), message).during(versions);
        }
    }
}

fn drivers_with_partitions(slices: &Listing) -> BTreeSet<&str> {
    let counting = slices.objects().filter(|slice| !slice.at("spec.sharedCounters").is_empty());
    let with_counters: BTreeSet<_> = counting.map(|slice| pool(&slice)).collect();
    slices
        .objects()
        .filter(|slice| dra::devices(slice).any(dra::consumes_counters))
        .filter(|slice| !slices.complete || with_counters.contains(&pool(slice)))
        .map(|slice| dra::driver(&slice))
        .collect()
}

fn pool<'a>(slice: &Object<'a>) -> (&'a str, &'a str) {
    (dra::driver(slice), slice.at("spec.pool.name").text())
}
