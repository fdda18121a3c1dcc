//! Where a scan saw each add-on, and which releases that makes it.

use daymark_add_ons::recognition::{self, Evidence};
use daymark_shim::kinds;
use daymark_shim::object::Object;
use daymark_shim::versions::{Component, Version};

use crate::reading::manifests::Manifest;
use crate::report::source::Source;

/// A sighting that outlives its object.
#[derive(Clone)]
pub struct Seen {
    pub add_on: Component,
    pub release: Option<Version>,
    pub evidence: Evidence,
    pub is_bundled: bool,
    may_be_newer: bool,
    pub source: Source,
    pub line: usize,
}

/// Of sightings that say the same, it keeps the first.
#[derive(Clone, Default)]
pub struct Sightings(Vec<Seen>);

impl Sightings {
    pub fn look_at(&mut self, manifest: &Manifest, source: &Source) {
        for sighting in recognition::sightings(&manifest.object) {
            self.add(Seen {
                add_on: sighting.add_on.component,
                release: sighting.release,
                evidence: sighting.evidence,
                is_bundled: sighting.is_bundled,
                may_be_newer: sighting.may_be_newer,
                source: source.clone(),
                line: manifest.line(sighting.field.location()),
            });
        }
    }

    pub fn extend(&mut self, other: Sightings) {
        other.0.into_iter().for_each(|seen| self.add(seen));
    }

    /// Those that show a release which `known` does not.
    pub fn beyond(mut self, known: &Sightings) -> Sightings {
        let is_known = |seen: &Seen| {
            let release = |it: &Seen| (it.add_on, it.release, it.evidence);
            known.0.iter().any(|it| release(it) == release(seen))
        };
        self.0.retain(|seen| seen.release.is_some() && !is_known(seen));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn add(&mut self, seen: Seen) {
        let content = |it: &Seen| (it.add_on, it.release, it.evidence, it.is_bundled);
        if !self.0.iter().any(|known| content(known) == content(&seen)) {
            self.0.push(seen);
        }
    }

    /// The sightings of one add-on that decide its release.
    ///
    /// A cluster runs what its workloads show, whatever a chart's version says. Files may describe
    /// several clusters, so there a chart counts as much as an image.
    pub fn best_of(&self, add_on: Component, is_one_cluster: bool) -> Vec<&Seen> {
        let weakness = |seen: &Seen| match seen.evidence {
            Evidence::Chart if !is_one_cluster => (seen.release.is_none(), Evidence::Running),
            evidence => (seen.release.is_none(), evidence),
        };
        let all = || self.0.iter().filter(|seen| seen.add_on == add_on);
        let best = all().map(weakness).min();
        all().filter(|seen| Some(weakness(seen)) == best).collect()
    }
}

/// A Pod that has ended, or that does a Job's chore, may have an image that the add-on left long ago.
pub fn is_serving_pod(object: &Object) -> bool {
    object.is(&kinds::POD)
        && !object.controller().get("kind").is("Job")
        && !matches!(object.at("status.phase").text(), "Succeeded" | "Failed")
}

/// Oldest first. Flux's controllers each give the first patch that shipped them, and the last of
/// those patches is the one that runs.
pub fn releases_in(sightings: &[&Seen]) -> Vec<Version> {
    let is_overtaken = |seen: &Seen| {
        let minor = seen.release.map(Version::minor_start);
        let is_later_patch = |other: &&Seen| {
            other.release > seen.release && other.release.map(Version::minor_start) == minor
        };
        seen.may_be_newer && sightings.iter().any(is_later_patch)
    };
    let mut releases: Vec<_> = sightings
        .iter()
        .filter(|seen| !is_overtaken(seen))
        .filter_map(|seen| seen.release)
        .collect();
    releases.sort_unstable();
    releases.dedup();
    releases
}
