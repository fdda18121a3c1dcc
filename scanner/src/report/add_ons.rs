//! The report's table of add-ons, and its advisories.

use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::{AddOnUpgrade, Reason, Target, Upgrade, Version};
use serde::Serialize;

use crate::displayed;
use crate::survey::Installation;

/// An add-on that was seen, is stated, or comes with the distribution.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AddOnRow {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster: Option<String>,
    pub component: &'static str,
    pub name: &'static str,
    /// The releases that were seen, oldest first.
    pub versions: Vec<String>,
    /// The settings name it.
    pub stated: bool,
    /// The stated one, or else the oldest that was seen.
    pub current: Option<String>,
    /// The highest Kubernetes minor that upstream names for the current release, if it names one.
    pub supported_up_to: Option<String>,
    /// The lowest release that will do for the last step, or the one that the distribution brings.
    pub needed: Option<String>,
    /// No release is known to support the last step, so `needed` is only the best that there is.
    pub falls_short: bool,
    /// The release that the add-on's hazards were checked for.
    pub target: Option<String>,
    /// `stated`, `derived`, or the name of the distribution.
    pub target_from: Option<String>,
    /// The releases between `current` and `target` that upstream says to install.
    pub stops: Vec<String>,
    /// Each step of the path that needs a newer release than the step before.
    pub steps: Vec<Need>,
    /// Of the current release: a date, or `ended` where upstream names none.
    pub end_of_life: Option<&'static str>,
    /// The date of the data on this add-on.
    pub read_up_to: &'static str,
}

#[derive(Clone, Debug, Serialize)]
pub struct Need {
    pub kubernetes: String,
    pub release: String,
}

/// A hazard of an add-on's move that no object shows.
#[derive(Clone, Debug, Serialize)]
pub struct Advisory {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster: Option<String>,
    pub id: &'static str,
    /// A risk or a notice.
    #[serde(serialize_with = "displayed")]
    pub severity: Severity,
    pub component: &'static str,
    pub message: String,
    /// How to find out whether it applies, or what to do.
    pub check: String,
    pub sources: &'static [&'static str],
}

impl AddOnRow {
    /// `None` for one that the settings call absent, unless it was seen all the same.
    pub(crate) fn new(
        installation: &Installation,
        planned: AddOnUpgrade,
        upgrade: &Upgrade,
        cluster: Option<&str>,
    ) -> Option<Self> {
        if planned.target == Target::NotInstalled && installation.seen.is_empty() {
            return None;
        }
        let (add_on, current) = (installation.add_on, planned.current);
        let support = current.and_then(|current| add_on.support_of(current));
        let target = planned.target.releases();
        // A distribution tests what it bundles, and takes it from one release to the next itself.
        let self_managed =
            current.filter(|_| installation.bundled_by.is_none() && support.is_some());
        let needed = match installation.bundled_by {
            Some(distribution) => add_on.bundled_with(distribution, upgrade.target()),
            None => self_managed.and_then(|current| add_on.lowest_for(upgrade.target(), current)),
        };
        let highest = add_on.highest_supported().filter(|_| self_managed.is_some());
        let stops =
            self_managed.zip(target).map(|(current, it)| add_on.stops_between(current, it.from));
        let steps = self_managed.map(|current| add_on.needs_by_step(current, upgrade));
        let need = |(minor, release): (Version, Version)| Need {
            kubernetes: format!("{minor:#}"),
            release: release.to_string(),
        };
        Some(AddOnRow {
            cluster: cluster.map(String::from),
            component: add_on.component.name(),
            name: add_on.name,
            versions: installation.releases_seen.iter().map(Version::to_string).collect(),
            stated: installation.stated.is_some(),
            current: current.map(|release| release.to_string()),
            supported_up_to: support.and_then(|row| row.kubernetes_max).map(|it| format!("{it:#}")),
            needed: needed.map(|release| release.to_string()),
            falls_short: highest
                .is_some_and(|highest| highest < upgrade.target().from.minor_start()),
            target: target.map(|releases| releases.to_string()),
            target_from: origin_of(planned.target),
            stops: stops.into_iter().flatten().map(Version::short).collect(),
            steps: steps.into_iter().flatten().map(need).collect(),
            end_of_life: support.map(|row| row.end_of_life).filter(|date| !date.is_empty()),
            read_up_to: add_on.read_up_to,
        })
    }
}

fn origin_of(target: Target) -> Option<String> {
    match target {
        Target::NotInstalled | Target::Unknown => None,
        Target::Stated(_) => Some("stated".into()),
        Target::Derived(_, Reason::Bundled { by, .. }) => Some(by.to_string()),
        Target::Derived(..) => Some("derived".into()),
    }
}
