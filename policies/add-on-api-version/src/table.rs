//! The add-ons' `api-versions.tsv`.

use daymark_add_ons::AddOn;
use daymark_shim::prelude::*;

pub struct Crd {
    pub add_on: Component,
    pub group: &'static str,
    kind: &'static str,
    plural: &'static str,
    remedy_in_guide: Option<&'static str>,
    /// Most mature first.
    versions: &'static [Served],
}

pub struct Served {
    pub name: &'static str,
    since: Option<Version>,
    /// The first release that does not serve it.
    pub until: Option<Version>,
    stored_since: Option<Version>,
    /// The first release whose CRD does not even list it.
    pub dropped: Option<Version>,
}

static CRDS: &[Crd] = include!(concat!(env!("OUT_DIR"), "/crds.rs"));

pub const WITH_RETIRED_VERSIONS: &[&Kind] = include!(concat!(env!("OUT_DIR"), "/watched.rs"));

impl Served {
    pub fn is_served_by(&self, release: Version) -> bool {
        self.since.is_none_or(|since| since <= release)
            && self.until.is_none_or(|until| release < until)
    }
}

impl Crd {
    pub fn of_kind(group: &str, kind: &str) -> Option<&'static Crd> {
        CRDS.iter().find(|crd| crd.kind == kind && crd.group == group)
    }

    /// By a name such as `nodepools.karpenter.sh`.
    pub fn named(name: &str) -> Option<&'static Crd> {
        let (plural, group) = name.split_once('.')?;
        CRDS.iter().find(|crd| crd.plural == plural && crd.group == group)
    }

    /// The version may come with its group.
    pub fn version(&self, api_version: &str) -> Option<&'static Served> {
        let name = api_version.rsplit('/').next()?;
        self.versions.iter().find(|version| version.name == name)
    }

    /// The version in which this release stores the kind, and the first release that did so.
    pub fn storage_version(&self, release: Version) -> Option<(&'static Served, Version)> {
        let served = self.versions.iter().filter(|version| version.is_served_by(release));
        let stored = served.filter_map(|version| Some((version, version.stored_since?)));
        stored.filter(|&(_, since)| since <= release).max_by_key(|&(_, since)| since)
    }

    /// For a kind that upstream has given up: the version that it served last, and the release that ends it.
    pub fn last_version(&self) -> Option<(&'static Served, Version)> {
        let mut last = None;
        for version in self.versions {
            let until = version.until?;
            if last.is_none_or(|(_, later)| later < until) {
                last = Some((version, until));
            }
        }
        last
    }

    /// What to write in place of a version that ends with the release `until`.
    pub fn remedy(&self, until: Version, report: &Reporter) -> String {
        if let Some(remedy) = self.remedy_in_guide {
            return remedy.into();
        }
        let known = report.add_on(self.add_on);
        let target =
            known.and_then(|known| known.target.releases()).map_or(until, |it| it.from.max(until));
        // A kind may live on in another group of the same add-on, as Traefik's did.
        let namesakes = CRDS.iter().filter(|it| it.add_on == self.add_on && it.kind == self.kind);
        let mut versions =
            namesakes.flat_map(|crd| crd.versions.iter().map(move |it| (crd.group, it)));
        let Some((group, successor)) = versions.find(|(_, it)| it.is_served_by(target)) else {
            return format!("move it to what replaces {} in upstream's migration guide", self.kind);
        };
        let step = format!("write it as {group}/{}, whose fields may differ", successor.name);
        let current = known.and_then(|known| known.current);
        match successor.since.filter(|&since| current.is_some_and(|current| current < since)) {
            Some(since) => {
                format!("once {} {} runs, {step}", AddOn::of(self.add_on).name, since.short())
            }
            None => step,
        }
    }
}
