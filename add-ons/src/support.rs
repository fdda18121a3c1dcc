//! Which Kubernetes versions a release of an add-on suits.

use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::{Range, Upgrade, Version};

use crate::AddOn;
use crate::changes::Change;

/// What upstream means by a release's range of Kubernetes minors.
#[derive(Clone, Copy, PartialEq)]
pub enum Promise {
    Supported,
    Tested,
    Minimum,
    Unstated,
}

/// The patches of one minor that share a range.
pub struct Support {
    pub first: Version,
    pub latest: Version,
    pub kubernetes_min: Option<Version>,
    pub kubernetes_max: Option<Version>,
    /// A date, `ended`, or empty.
    pub end_of_life: &'static str,
}

/// A pair that is known to fail, whatever the table says.
pub struct Failure {
    pub releases: Range,
    pub kubernetes: Range,
    pub why: &'static str,
}

/// What is wrong with running one release on an upgrade's path.
pub struct Misfit {
    pub severity: Severity,
    /// The Kubernetes versions that the release does not suit.
    pub kubernetes: Range,
    pub message: String,
    pub remedy: String,
}

impl AddOn {
    /// `None` for a release that is newer than the table. An older one than the table has gets the
    /// first row, since it supports no more than that.
    pub fn support_of(&self, release: Version) -> Option<&'static Support> {
        let row = self.support.iter().rfind(|row| row.first <= release).or(self.support.first());
        row.filter(|_| !self.is_newer_than_data(release))
    }

    pub fn newest_release(&self) -> Option<Version> {
        self.support.last().map(|row| row.latest)
    }

    /// A later patch of a known minor does not count, since it keeps that minor's support and changes.
    pub fn is_newer_than_data(&self, release: Version) -> bool {
        self.newest_release().is_some_and(|newest| release >= newest.next_minor())
    }

    /// Whether the table has the release's minor.
    pub(crate) fn has_minor_of(&self, release: Version) -> bool {
        self.support.iter().any(|row| row.first.minor_start() == release.minor_start())
    }

    /// Every release that the table lists, oldest first.
    pub(crate) fn releases(&self) -> impl DoubleEndedIterator<Item = Version> + Clone {
        self.support.iter().flat_map(|row| {
            (row.first.patch..=row.latest.patch).map(|patch| Version { patch, ..row.first })
        })
    }

    /// The release to expect of someone who names a whole minor: its newest patch.
    pub fn newest_in(&self, releases: Range) -> Version {
        self.releases().rfind(|&release| releases.contains(release)).unwrap_or(releases.from)
    }

    pub(crate) fn is_withdrawn(&self, release: Version) -> bool {
        let mut ranges = self.withdrawn.iter().flat_map(|change| change.releases);
        ranges.any(|range| range.contains(release))
    }

    /// The withdrawn range that the target is in, with the withdrawn releases that follow it
    /// directly, so that it ends at one that is safe to take.
    pub fn withdrawn_run(&self, withdrawal: &Change, target: Range) -> Option<Range> {
        let mut run = *withdrawal.releases.iter().find(|range| range.overlaps(target))?;
        let all = || self.withdrawn.iter().flat_map(|change| change.releases);
        while let Some(next) = all().find(|range| range.contains(run.until)) {
            run.until = next.until;
        }
        Some(run)
    }

    /// The highest minor that upstream names for any release. `None` if it sets no upper bound.
    pub fn highest_supported(&self) -> Option<Version> {
        self.support.last()?.kubernetes_max?;
        self.support.iter().filter_map(|row| row.kubernetes_max).max()
    }

    /// Whether the release works on this version, as far as any release is known to.
    pub(crate) fn will_do(&self, release: Version, kubernetes: Range) -> bool {
        let wanted = self.within_reach(kubernetes);
        let bound = self.support_of(release).and_then(|row| row.kubernetes_max);
        let mut failures = self.failures.iter();
        bound.is_none_or(|highest| highest >= wanted)
            && !failures
                .any(|it| it.releases.contains(release) && it.kubernetes.overlaps(kubernetes))
    }

    /// The minor itself, or the highest one below it that some release supports.
    pub(crate) fn within_reach(&self, kubernetes: Range) -> Version {
        kubernetes.from.minor_start().min(self.highest_supported().unwrap_or(Version::MAX))
    }

    /// The lowest release from `current` on that will do. It is never one that upstream withdrew.
    pub fn lowest_for(&self, kubernetes: Range, current: Version) -> Option<Version> {
        if self.will_do(current, kubernetes) {
            return Some(current);
        }
        let mut later = self.releases().filter(|&release| release > current);
        later.find(|&release| self.will_do(release, kubernetes) && !self.is_withdrawn(release))
    }

    pub fn misfit(&self, release: Version, upgrade: &Upgrade) -> Option<Misfit> {
        self.known_failure(release, upgrade)
            .or_else(|| self.too_old(release, upgrade))
            .or_else(|| self.too_new(release, upgrade))
    }

    fn known_failure(&self, release: Version, upgrade: &Upgrade) -> Option<Misfit> {
        let mut failures = self.failures.iter().filter(|it| it.releases.contains(release));
        failures.find_map(|&Failure { kubernetes, why, .. }| {
            // A release that needs a newer cluster can wait until the last step.
            let is_too_new = kubernetes.from == Version::MIN;
            let steps = if is_too_new { &[upgrade.target()][..] } else { &upgrade.steps };
            let step = steps.iter().find(|step| kubernetes.overlaps(**step))?.from;
            let remedy = match is_too_new {
                true => advice_for_too_new(kubernetes.until),
                false => self.advice_for_too_old(release, upgrade),
            };
            let message = format!("{} {release} fails on Kubernetes {step:#}: {why}", self.name);
            Some(Misfit { severity: Severity::Breaking, kubernetes, message, remedy })
        })
    }

    fn too_old(&self, release: Version, upgrade: &Upgrade) -> Option<Misfit> {
        let row = self.support_of(release)?;
        let highest = row.kubernetes_max?;
        // Of a minor that came out after the table was read, upstream has said nothing yet.
        let judged = upgrade.target().from.minor_start().min(self.newest_kubernetes);
        let at_most = if release < row.first { " at most" } else { "" };
        (highest < judged).then(|| Misfit {
            severity: Severity::Risk,
            kubernetes: Range { from: highest.next_minor(), until: Version::MAX },
            message: format!("{} up to Kubernetes {highest:#}{at_most}", self.claim(release)),
            remedy: self.advice_for_too_old(release, upgrade),
        })
    }

    fn too_new(&self, release: Version, upgrade: &Upgrade) -> Option<Misfit> {
        let lowest = self.support_of(release).filter(|row| row.first <= release)?.kubernetes_min?;
        (upgrade.target().from < lowest).then(|| Misfit {
            severity: Severity::Risk,
            kubernetes: Range { from: Version::MIN, until: lowest },
            message: format!("{} from Kubernetes {lowest:#} on", self.claim(release)),
            remedy: advice_for_too_new(lowest),
        })
    }

    fn claim(&self, release: Version) -> String {
        let verb = if self.promise == Promise::Tested { "tests" } else { "supports" };
        format!("upstream {verb} {} {release} only", self.name)
    }

    fn advice_for_too_old(&self, release: Version, upgrade: &Upgrade) -> String {
        let (target, date) = (upgrade.target(), self.read_up_to);
        let minor = target.from.minor_start();
        let Some(lowest) = self.lowest_for(target, release).filter(|&lowest| lowest > release)
        else {
            return format!("look for a release that names {minor:#}; there was none on {date}");
        };
        let (way, reached) = (self.way_in_words(release, lowest), self.within_reach(target));
        if reached < minor {
            format!(
                "upgrade it to {lowest} for {reached:#}{way}; no release named {minor:#} on {date}"
            )
        } else {
            format!("upgrade it to {lowest} or later for {minor:#}{way}")
        }
    }
}

fn advice_for_too_new(lowest: Version) -> String {
    format!("run an older release until the cluster is on {lowest:#}")
}
