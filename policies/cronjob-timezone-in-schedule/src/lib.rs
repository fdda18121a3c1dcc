use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cronjob-timezone-in-schedule",
    summary: "A CronJob with TZ in its schedule can no longer be created",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.29"..),
    runs_in_all_versions: true,
    watches: &[&kinds::CRON_JOB],
    remedy: "take the zone out of the schedule, and name it in spec.timeZone",
    check,
    ..Policy::DEFAULTS
};

fn check(job: &Object, report: &mut Reporter) {
    let schedule = job.at("spec.schedule");
    if !schedule.text().contains("TZ") {
        return;
    }
    // An older API server drops `timeZone`, and the job would run at another hour.
    let when = if report.upgrade().today() < Version::of("1.25") { "once on 1.25, " } else { "" };
    let finding = if !report.reaches(&POLICY.affects) {
        report
            .at(schedule, "a time zone in the schedule is unsupported, and refused from 1.29")
            .at_most(Severity::Notice)
            .during(Affects::Always)
    } else if exists_already(job) {
        report
            .at(
                schedule,
                "the CronJob keeps running, but from 1.29 its TZ prefix stops a restore or a \
                 reinstall",
            )
            .at_most(Severity::Risk)
    } else {
        report.at(schedule, "a time zone in the schedule is refused from 1.29")
    };
    finding.about("TZ");
    if let Some((zone, rest)) = split(schedule.text())
        && !job.at("spec.timeZone").exists()
    {
        finding.remedy(format!(
            "{when}use timeZone: {} and schedule: \"{}\"",
            Clipped(zone),
            Clipped(rest)
        ));
    } else {
        finding.remedy(format!("{when}{}", POLICY.remedy));
    }
}

/// The API server lets a CronJob keep a zone that it has.
fn exists_already(job: &Object) -> bool {
    match job.origin() {
        Origin::File => job.is_export(),
        Origin::Stored => true,
        Origin::Write(_) => {
            job.previous().is_some_and(|old| old.root().at("spec.schedule").text().contains("TZ"))
        }
    }
}

/// The zone and the rest of the schedule. `Local` gives `None`, as `timeZone` does not take it.
fn split(schedule: &str) -> Option<(&str, &str)> {
    let rest = schedule.strip_prefix("CRON_").unwrap_or(schedule).strip_prefix("TZ=")?;
    let (zone, rest) = rest.split_once(' ')?;
    (!zone.is_empty() && !zone.eq_ignore_ascii_case("Local")).then_some((zone, rest.trim()))
}
