use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "dra-shared-counters",
    summary: "The scheduler hands out device partitions that exclude each other",
    severity: Severity::Breaking,
    affects: affected!(Scheduler: "1.36.0".."1.36.2"),
    is_bug: true,
    watches: &[&kinds::RESOURCE_SLICE],
    runs_in_all_versions: true,
    remedy: "have the driver stop sharing partitions",
    check,
    ..Policy::DEFAULTS
};

const WITH_ALPHA_GATES: Affects = affected!(Scheduler: "1.34".."1.36");

fn check(slice: &Object, report: &mut Reporter) {
    let partitions = dra::devices(slice).filter(|device| dra::consumes_counters(*device));
    let Some(shared) =
        partitions.map(|it| it.get("allowMultipleAllocations")).find(|it| it.is_true())
    else {
        return;
    };
    let harm = "the scheduler forgets the counters of a shared device, and allocates partitions \
                that overlap";
    if report.reaches(&POLICY.affects) {
        report.at(shared, harm);
    } else {
        report
            .at(shared, format!("with both alpha gates on, {harm}"))
            .at_most(Severity::Risk)
            .during(WITH_ALPHA_GATES);
    }
}
