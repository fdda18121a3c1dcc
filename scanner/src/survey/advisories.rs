//! What an add-on's move brings, and no object in the scan shows.

use daymark_add_ons::AddOn;
use daymark_bundle::advisories;
use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::{AddOnUpgrade, Reason, Target, Upgrade};

use crate::Settings;
use crate::report::add_ons::Advisory;

/// Those of the upgrade guides whose releases the add-ons cross.
pub fn crossed(upgrade: &Upgrade) -> impl Iterator<Item = Advisory> {
    advisories::all().filter_map(|advisory| {
        let planned = advisory.crossed_by(upgrade)?;
        let why = planned.why().map(|why| format!(" ({why})")).unwrap_or_default();
        let only_with = advisory.only_with.map(|tool| format!("with {tool}, ")).unwrap_or_default();
        Some(Advisory {
            cluster: None,
            id: advisory.id,
            severity: advisory.severity,
            component: planned.add_on.name(),
            message: format!("{}: {only_with}{}{why}", advisory.affects, advisory.summary),
            check: advisory.check.into(),
            sources: advisory.sources,
        })
    })
}

/// What `add-on-unsupported` and `add-on-withdrawn` would say, had the scan seen the add-on's workload.
pub fn for_unseen(add_on: &AddOn, planned: AddOnUpgrade, settings: &Settings) -> Vec<Advisory> {
    let will_run = match planned.target {
        Target::Stated(releases) => Some(add_on.newest_in(releases)),
        Target::Derived(_, Reason::Bundled { .. }) => None,
        Target::Derived(..) if settings.upgrade.add_on(planned.add_on).is_some() => planned.current,
        Target::Derived(..) | Target::Unknown | Target::NotInstalled => None,
    };
    let Some(will_run) = will_run else { return Vec::new() };
    let mut advisories = Vec::new();
    let mut advise = |id, severity: Severity, message, remedy: &str| {
        advisories.push(Advisory {
            cluster: None,
            id,
            severity: severity.min(Severity::Risk),
            component: add_on.component.name(),
            message,
            check: as_sentence(remedy),
            sources: &[],
        });
    };

    // Without `from` and `to`, the user has asked about the add-on alone.
    if let Some(misfit) =
        add_on.misfit(will_run, &settings.upgrade).filter(|_| !settings.upgrade.assumed)
    {
        advise("add-on-unsupported", misfit.severity, misfit.message, &misfit.remedy);
    }
    if let Some(skip) = planned.current.and_then(|current| add_on.skip(current, will_run)) {
        advise("add-on-unsupported", skip.severity, skip.message, &skip.remedy);
    }
    for withdrawal in add_on.withdrawn.iter().filter(|it| planned.enters(it.releases)) {
        let message = withdrawal.message(planned.target.releases());
        advise("add-on-withdrawn", withdrawal.severity, message, withdrawal.remedy);
    }
    advisories.retain(|advisory| !settings.disable.contains(&advisory.id));
    advisories
}

fn as_sentence(remedy: &str) -> String {
    let (first_letter, rest) = remedy.split_at(1);
    format!("{}{rest}.", first_letter.to_uppercase())
}
