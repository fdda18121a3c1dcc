//! From the add-ons that a scan saw, and those that the settings state, to each one's move.

mod advisories;
pub mod sightings;

use daymark_add_ons::{ADD_ONS, AddOn};
use daymark_shim::versions::{
    AddOnSet, AddOnUpgrade, Distribution, Range, Reason, Target, Upgrade, Version,
};
use sightings::{Seen, Sightings};

use crate::Settings;
use crate::report::add_ons::{AddOnRow, Advisory};
use crate::report::gaps::{Gap, GapKind};
use crate::report::source::Source;

pub struct Survey {
    /// With every add-on's current release and target, as far as they can be told.
    pub settings: Settings,
    /// The add-ons of which it knows more than the user stated.
    pub completed: AddOnSet,
    pub rows: Vec<AddOnRow>,
    pub gaps: Vec<Gap>,
    pub advisories: Vec<Advisory>,
}

/// All that is known of one add-on.
pub(crate) struct Installation<'a> {
    pub add_on: &'static AddOn,
    pub stated: Option<AddOnUpgrade>,
    pub seen: Vec<&'a Seen>,
    /// Oldest first.
    pub releases_seen: Vec<Version>,
    /// The distribution that upgrades it along with itself.
    pub bundled_by: Option<Distribution>,
}

impl Survey {
    /// `whole` is the cluster that was scanned, or nowhere for files.
    pub fn new(sightings: &Sightings, stated: &Settings, whole: &Source) -> Self {
        let mut survey = Survey {
            settings: stated.clone(),
            completed: AddOnSet::default(),
            rows: Vec::new(),
            gaps: Vec::new(),
            advisories: Vec::new(),
        };
        survey.settings.upgrade.add_ons.clear();
        let upgrade = &stated.upgrade;
        for add_on in ADD_ONS {
            let Some(installation) = Installation::find(add_on, sightings, upgrade, whole) else {
                continue;
            };
            let planned = installation.plan(upgrade);
            if Some(planned) != installation.stated {
                survey.completed = survey.completed.union(AddOnSet::of(add_on.component));
            }
            survey.settings.upgrade.add_ons.push(planned);
            survey.rows.extend(AddOnRow::new(&installation, planned, upgrade, whole.cluster()));
            survey.gaps.extend(installation.gap(planned, upgrade, whole));
            if installation.seen.is_empty() {
                survey.advisories.extend(advisories::for_unseen(add_on, planned, stated));
            }
        }
        survey.advisories.extend(advisories::crossed(&survey.settings.upgrade));
        for advisory in &mut survey.advisories {
            advisory.cluster = whole.cluster().map(String::from);
        }
        survey
    }
}

impl<'a> Installation<'a> {
    fn find(
        add_on: &'static AddOn,
        sightings: &'a Sightings,
        upgrade: &Upgrade,
        whole: &Source,
    ) -> Option<Self> {
        let is_one_cluster = whole.cluster().is_some();
        let seen = sightings.best_of(add_on.component, is_one_cluster);
        let bundled_by = upgrade.distribution.filter(|&distribution| match seen.is_empty() {
            // Files seldom hold what the distribution installs. In a cluster, what is not seen is off.
            true => !is_one_cluster && add_on.is_default_in(distribution),
            false => seen.iter().all(|seen| seen.is_bundled) && add_on.is_ever_in(distribution),
        });
        let stated = upgrade.add_on(add_on.component).copied();
        let is_there = stated.is_some() || bundled_by.is_some() || !seen.is_empty();
        let releases_seen = sightings::releases_in(&seen);
        is_there.then_some(Installation { add_on, stated, seen, releases_seen, bundled_by })
    }

    fn plan(&self, upgrade: &Upgrade) -> AddOnUpgrade {
        let stated_current = self.stated.and_then(|stated| stated.current);
        let current =
            stated_current.or(self.releases_seen.first().copied()).or(self.bundled_today(upgrade));
        let target = match self.stated.map(|stated| stated.target) {
            // `1.0.6..` leaves the target to Daymark, and `any` says that it is open.
            None => self.derive_target(current, upgrade),
            Some(Target::Unknown) if stated_current.is_some() => {
                self.derive_target(current, upgrade)
            }
            Some(stated) => stated,
        };
        AddOnUpgrade { add_on: self.add_on.component, current, target }
    }

    /// Where `from` names no patch, the minor's first one has the most to cross.
    fn bundled_today(&self, upgrade: &Upgrade) -> Option<Version> {
        let (distribution, from) = self.bundled_by.zip(upgrade.from)?;
        let bundled = |kubernetes| self.add_on.bundled_with(distribution, kubernetes);
        bundled(Range::patch(from.from)).or_else(|| bundled(from))
    }

    fn derive_target(&self, current: Option<Version>, upgrade: &Upgrade) -> Target {
        if let Some(by) = self.bundled_by {
            let with = upgrade.target().from.minor_start();
            return match self.add_on.bundled_with(by, upgrade.target()) {
                Some(release) if Some(release) > current => {
                    Target::Derived(release, Reason::Bundled { by, with })
                }
                Some(release) => Target::Derived(current.unwrap_or(release), Reason::Stays),
                None => Target::Unknown,
            };
        }
        current.map_or(Target::Unknown, |current| self.add_on.derive_target(current, upgrade))
    }

    fn gap(&self, planned: AddOnUpgrade, upgrade: &Upgrade, whole: &Source) -> Option<Gap> {
        if !self.add_on.has_tables || planned.target == Target::NotInstalled {
            return None;
        }
        let (kind, reason) = self.what_is_unknown(planned, upgrade)?;
        Some(match self.seen.first() {
            Some(seen) => Gap::new(kind, &seen.source, Some(seen.line), reason),
            None => Gap::new(kind, whole, None, reason),
        })
    }

    fn what_is_unknown(
        &self,
        planned: AddOnUpgrade,
        upgrade: &Upgrade,
    ) -> Option<(GapKind, String)> {
        let AddOn { name, read_up_to, .. } = self.add_on;
        let minor = upgrade.target().from.minor_start();
        let target = planned.target.releases().map(|releases| releases.from);
        let newest = target.max(self.releases_seen.last().copied());
        let past_the_data = |what: String| {
            Some((
                GapKind::AddOnData,
                format!("{what}, as Daymark's data on it ends on {read_up_to}"),
            ))
        };

        if let Some(release) = newest.filter(|&release| self.add_on.is_newer_than_data(release)) {
            return past_the_data(format!("nothing is known of {name} {release}"));
        }
        match (target, self.bundled_by) {
            (None, Some(by)) => {
                past_the_data(format!("it is not known which {name} comes with {by} {minor:#}"))
            }
            (None, None) if planned.current.is_none() && !self.seen.is_empty() => {
                Some((GapKind::AddOnRelease, format!("the release of {name} cannot be told")))
            }
            (Some(_), None) if self.is_silent_on(minor, upgrade) => {
                past_the_data(format!("it is not known which {name} supports Kubernetes {minor:#}"))
            }
            _ => None,
        }
    }

    /// An add-on that sets no upper bound has nothing new to say about a new minor.
    fn is_silent_on(&self, minor: Version, upgrade: &Upgrade) -> bool {
        let asks_only_about_the_add_on = upgrade.assumed && self.seen.is_empty();
        minor > self.add_on.newest_kubernetes
            && self.add_on.highest_supported().is_some()
            && !asks_only_about_the_add_on
    }
}
