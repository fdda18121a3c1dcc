//! Collects the add-on's own CRDs in each release.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use semver::Version;

use crate::manifests::{self, Manifests};
use crate::objects::CrdVersion;
use crate::releases::{Series, Snapshot};
use crate::tsv::Source;
use crate::upstream::{Crds, Upstream};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupKindVersion<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    pub version: &'a str,
}

/// The definitions of each version that a release serves. There are several if upstream has several channels.
pub type Served<'a> = BTreeMap<GroupKindVersion<'a>, Vec<&'a CrdVersion>>;

pub struct CrdsByRelease<'a> {
    settings: &'a Crds,
    releases: Vec<(Snapshot, Manifests)>,
    pub sources: Vec<Source>,
}

pub fn read<'a>(clones: &Path, upstream: &'a Upstream) -> Result<CrdsByRelease<'a>> {
    let settings = &upstream.crds;
    if settings.from.is_empty() {
        return Ok(CrdsByRelease { settings, releases: Vec::new(), sources: Vec::new() });
    }
    let series = Series::list(clones, &upstream.releases)?;
    let mut of_each_release = vec![Manifests::new(); series.snapshots.len()];
    for location in &settings.from {
        let at_location = manifests::read(clones, &series, location)?;
        for (all, more) in of_each_release.iter_mut().zip(at_location) {
            all.extend(more);
        }
    }
    let sources = vec![Source::of_locations(&series, &settings.from)?];
    Ok(CrdsByRelease {
        settings,
        releases: series.snapshots.into_iter().zip(of_each_release).collect(),
        sources,
    })
}

impl CrdsByRelease<'_> {
    /// Gives what each release serves, from the baseline on.
    pub fn served(&self) -> Vec<(&Snapshot, Served<'_>)> {
        self.releases
            .iter()
            .map(|(snapshot, manifests)| (snapshot, self.own_versions(snapshot, manifests)))
            .collect()
    }

    /// The first release from `until` on whose CRD does not even list the version.
    pub fn first_without(&self, key: GroupKindVersion, until: &Version) -> Option<&Version> {
        let lists_it = |manifests: &Manifests| {
            let mut unserved = manifests.iter().flat_map(|objects| &objects.unserved_versions);
            unserved.any(|it| {
                (&*it.group, &*it.kind, &*it.version) == (key.group, key.kind, key.version)
            })
        };
        let mut later = self.releases.iter().filter(|(snapshot, _)| snapshot.release >= *until);
        later.find(|(_, manifests)| !lists_it(manifests)).map(|(snapshot, _)| &snapshot.release)
    }

    fn own_versions<'a>(&self, snapshot: &Snapshot, manifests: &'a Manifests) -> Served<'a> {
        let mut served = Served::new();
        for crd in manifests.iter().flat_map(|objects| &objects.crd_versions) {
            let is_own = self.settings.groups.contains(&crd.group)
                && !self.settings.ignored_kinds.contains(&crd.kind);
            let is_installed = self
                .settings
                .installed_since
                .get(&crd.kind)
                .is_none_or(|since| snapshot.release >= *since);
            if is_own && is_installed {
                let key =
                    GroupKindVersion { group: &crd.group, kind: &crd.kind, version: &crd.version };
                served.entry(key).or_default().push(crd);
            }
        }
        served
    }
}
