//! Which release an add-on will have after the upgrade, and where it must stop on the way.

use daymark_shim::diagnostic::Severity;
use daymark_shim::text::and_list;
use daymark_shim::versions::{Range, Reason, Target, Upgrade, Version};

use crate::AddOn;

/// More stops than this are told as a rule, and not one by one.
const STOPS_TO_NAME: usize = 3;

/// A move that leaves out releases which upstream says to install.
pub struct Skip {
    pub severity: Severity,
    pub message: String,
    pub remedy: String,
}

impl AddOn {
    /// The current release if it will do, and else the lowest minor that does. Of that minor it is
    /// the newest patch, which is what people install, and which has the fewest known bugs.
    pub fn derive_target(&self, current: Version, upgrade: &Upgrade) -> Target {
        let kubernetes = upgrade.target();
        let Some(lowest) = self.lowest_for(kubernetes, current).filter(|&lowest| lowest > current)
        else {
            return Target::Derived(current, Reason::Stays);
        };
        let is_sound = |&release: &Version| {
            Range::minor(lowest).contains(release)
                && self.will_do(release, kubernetes)
                && !self.is_withdrawn(release)
        };
        let newest = self.releases().rfind(is_sound).unwrap_or(lowest);
        Target::Derived(newest, Reason::Needed { by: self.within_reach(kubernetes), lowest })
    }

    /// Each Kubernetes minor of the path that needs a newer release than the step before, with that release.
    pub fn needs_by_step(&self, current: Version, upgrade: &Upgrade) -> Vec<(Version, Version)> {
        let (mut needs, mut running) = (Vec::new(), current);
        for &step in &upgrade.steps {
            if let Some(lowest) = self.lowest_for(step, running).filter(|&it| it > running) {
                needs.push((step.from.minor_start(), lowest));
                running = lowest;
            }
        }
        needs
    }

    /// The releases between two others that upstream says to install on the way.
    pub fn stops_between(&self, current: Version, target: Version) -> Vec<Version> {
        let mut minors: Vec<_> = self.support.iter().map(|row| row.first.minor_start()).collect();
        minors.dedup();
        minors.retain(|&minor| current < minor && minor < target.minor_start());

        let mut stops: Vec<_> = self.fixed_stops_between(current, target).collect();
        let mut minors_crossed = 0;
        for minor in minors {
            minors_crossed += 1;
            if stops.iter().any(|stop| stop.minor_start() == minor) {
                minors_crossed = 0;
            } else if self.minors_at_once == Some(minors_crossed) {
                stops.push(minor);
                minors_crossed = 0;
            }
        }
        stops.sort_unstable();
        stops
    }

    fn fixed_stops_between(
        &self,
        current: Version,
        target: Version,
    ) -> impl Iterator<Item = Version> {
        self.stops
            .iter()
            .copied()
            .filter(move |&stop| current < stop && stop.next_minor() <= target)
    }

    /// Continues "upgrade it to 1.13.0". It is empty if the move can be made at once.
    pub(crate) fn way_in_words(&self, current: Version, target: Version) -> String {
        let stops = self.stops_between(current, target);
        match self.minors_at_once {
            _ if stops.is_empty() => String::new(),
            Some(1) if stops.len() > STOPS_TO_NAME => ", one minor at a time".into(),
            _ => format!(", by way of {}", and_list(stops.into_iter().map(Version::short))),
        }
    }

    /// Someone who states both ends may well mean to stop in between, so a skip that upstream only
    /// advises against is a notice.
    pub fn skip(&self, current: Version, target: Version) -> Option<Skip> {
        let way = self.way_in_words(current, target);
        if way.is_empty() {
            return None;
        }
        let (severity, verdict) = if self.refuses_skips {
            (Severity::Breaking, "refuses an upgrade")
        } else if self.fixed_stops_between(current, target).next().is_some() {
            (Severity::Risk, "has a migration on the way, and cannot go")
        } else {
            (Severity::Notice, "does not support an upgrade")
        };
        let message = format!("{} {verdict} straight from {current} to {target}", self.name);
        Some(Skip { severity, message, remedy: format!("upgrade it to {target}{way}") })
    }
}

#[cfg(test)]
mod tests {
    use daymark_shim::versions::Component;

    use super::*;

    fn add_on(id: &str) -> &'static AddOn {
        AddOn::of(Component::named(id))
    }

    fn upgrade(from: &str, to: &str) -> Upgrade {
        Upgrade::new(Some(from), &[], Some(to)).unwrap()
    }

    #[test]
    fn the_target_is_the_newest_patch_of_the_lowest_minor_that_will_do() {
        let target =
            add_on("karpenter").derive_target(Version::of("1.0.6"), &upgrade("1.31", "1.36"));
        let reason = Reason::Needed { by: Version::of("1.36"), lowest: Version::of("1.13.0") };
        assert_eq!(target, Target::Derived(Version::of("1.13.1"), reason));
    }

    #[test]
    fn a_release_that_will_do_stays() {
        let current = Version::of("1.6.2");
        let target = add_on("karpenter").derive_target(current, &upgrade("1.33", "1.34"));
        assert_eq!(target, Target::Derived(current, Reason::Stays));
    }

    #[test]
    fn each_step_names_its_release_unless_the_last_one_still_does() {
        let needs =
            add_on("karpenter").needs_by_step(Version::of("1.2.3"), &upgrade("1.31", "1.34"));
        let expected = [("1.33", "1.5.0"), ("1.34", "1.6.0")];
        assert_eq!(
            needs,
            expected.map(|(minor, release)| (Version::of(minor), Version::of(release)))
        );
    }

    #[test]
    fn stops_follow_upstreams_rule() {
        let stops = |id, current, target| {
            let stops = add_on(id).stops_between(Version::of(current), Version::of(target));
            and_list(stops.into_iter().map(Version::short))
        };
        assert_eq!(stops("cilium", "1.14.5", "1.17.0"), "1.15 and 1.16");
        assert_eq!(stops("cilium", "1.16.5", "1.17.3"), "");
        assert_eq!(stops("karpenter", "0.37.0", "1.5.0"), "1.0");
        assert_eq!(stops("karpenter", "1.0.6", "1.5.0"), "");
        assert_eq!(stops("cluster-api", "1.4.0", "1.11.0"), "1.7 and 1.10");
    }

    #[test]
    fn no_derived_target_is_withdrawn_or_older() {
        for add_on in crate::ADD_ONS {
            for current in add_on.releases() {
                for to in ["1.28", "1.30", "1.32", "1.33", "1.34", "1.35", "1.36", "1.38"] {
                    let target = add_on.derive_target(current, &upgrade("1.28", to));
                    let target = target.releases().unwrap().from;
                    let is_sound = target > current && !add_on.is_withdrawn(target);
                    assert!(target == current || is_sound, "{} {current} for {to}", add_on.name);
                }
            }
        }
    }
}
