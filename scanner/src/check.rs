//! Checks objects one at a time, from whichever source, and keeps what a report needs of them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use daymark_bundle::SUITE;
use daymark_shim::engine::Engine;
use daymark_shim::lookups::Lookups;
use daymark_shim::object::{Object, Origin};
use daymark_shim::text::{clip, printable};

use crate::add_ons::{self, Sighting};
use crate::excerpt::Outline;
use crate::findings::{Cause, Finding, Patch, Place, Problem, Site, Source, Undecided};
use crate::helm::Revision;
use crate::lines::Lines;
use crate::manifests::{self, Manifest};
use crate::owners::{self, Mark, Marks, Rank};
use crate::parts::Part;
use crate::{Settings, identity};

/// What came of some objects.
#[derive(Default)]
pub struct Tally {
    pub objects: usize,
    pub waived: usize,
    pub findings: Vec<Finding>,
    /// Findings that stand only if the owner lacks the mark.
    pub echoes: Vec<(Mark, Finding)>,
    /// What these objects have, for those that they own.
    pub marks: Vec<Mark>,
    pub undecided: Vec<Undecided>,
    pub problems: Vec<Problem>,
    pub add_ons: Vec<Sighting>,
    pub revisions: Vec<Revision>,
}

impl Tally {
    pub fn add(&mut self, other: Tally) {
        self.objects += other.objects;
        self.waived += other.waived;
        self.findings.extend(other.findings);
        self.echoes.extend(other.echoes);
        self.marks.extend(other.marks);
        self.undecided.extend(other.undecided);
        self.problems.extend(other.problems);
        self.revisions.extend(other.revisions);
        other.add_ons.into_iter().for_each(|sighting| self.sight(sighting));
    }

    fn sight(&mut self, sighting: Sighting) {
        if !self.add_ons.contains(&sighting) {
            self.add_ons.push(sighting);
        }
    }

    /// Leaves one entry for each reason in each file or cluster.
    pub fn fold_undecided(&mut self) {
        fn key(open: &Undecided) -> impl Ord {
            (&open.place.site.source, open.policy, &open.reason)
        }
        self.undecided.sort_by(|left, right| key(left).cmp(&key(right)));
        self.undecided.dedup_by(|later, first| {
            let same = key(later) == key(first);
            first.count += if same { later.count } else { 0 };
            same
        });
        self.undecided.shrink_to_fit();
    }
}

/// A part, with the text that it was cut from and where that came from.
pub type Piece<'a> = (&'a Source, &'a Lines<'a>, &'a Part);

pub struct Checker<'s> {
    settings: &'s Settings,
    sites: Shared<Site>,
    causes: Shared<Cause>,
}

impl<'s> Checker<'s> {
    pub fn new(settings: &'s Settings) -> Self {
        Checker { settings, sites: Shared::new(), causes: Shared::new() }
    }

    /// Shows each object to `notice`, and checks it. `None` if the part does not stand alone.
    pub fn check_part(
        &self,
        (source, lines, part): Piece,
        lookups: &dyn Lookups,
        notice: &mut dyn FnMut(&Object),
    ) -> Option<Tally> {
        let is_live = source.cluster.is_some() && source.release.is_none();
        let origin = if is_live { Origin::Stored } else { Origin::File };
        let mut tally = Tally::default();
        let errors = manifests::read_part(lines, part, origin, &mut |manifest| {
            let manifest = in_its_namespace(manifest, source);
            notice(&manifest.object);
            self.check(&manifest, source, lookups, &mut tally);
        })?;
        tally.problems.extend(errors.into_iter().map(|error| Problem::unreadable(source, error)));
        tally.fold_undecided();
        tally.findings.shrink_to_fit();
        Some(tally)
    }

    /// Turns the echoes that no owner accounts for into findings, which then name their workload.
    pub fn settle(&self, tally: &mut Tally, marks: &Marks, lookups: &dyn Lookups) {
        let mut climbed = HashMap::new();
        for (mark, mut finding) in std::mem::take(&mut tally.echoes) {
            if !marks.cover(&mark) {
                let top = climbed
                    .entry(finding.place.site)
                    .or_insert_with_key(|site| self.sites.share(owners::climb(site, lookups)));
                finding.place.site = top.clone();
                tally.findings.push(finding);
            }
        }
        tally.findings.shrink_to_fit();
    }

    fn check(
        &self,
        manifest: &Manifest,
        source: &Source,
        lookups: &dyn Lookups,
        tally: &mut Tally,
    ) {
        let object = &manifest.object;
        let outcome = Engine { suite: &SUITE, settings: self.settings }.check(object, lookups);
        // A kustomization only says where objects are, and must not pass for them.
        tally.objects += usize::from(object.group() != "kustomize.config.k8s.io");
        tally.waived += outcome.waived.len();
        add_ons::sightings(object).for_each(|sighting| tally.sight(sighting));
        if source.release.is_none()
            && !self.settings.exempt_namespaces.iter().any(|exempt| exempt == object.namespace())
        {
            tally.revisions.extend(Revision::of(manifest, source));
        }
        if outcome.findings.is_empty() && outcome.undecided.is_empty() {
            return;
        }

        let site = self.site(object, source);
        let name = [object.name(), object.metadata().get("generateName").text()];
        let name = shown(name.into_iter().find(|name| !name.is_empty()).unwrap_or_default());
        let place = |location| Place {
            site: site.clone(),
            name: name.as_str().into(),
            line: source.line(|| Some(manifest.line(location))),
        };
        tally.undecided.extend(outcome.undecided.into_iter().map(|open| Undecided {
            policy: open.policy,
            reason: open.reason.into(),
            count: 1,
            place: place(object.root().location()),
        }));
        if outcome.findings.is_empty() {
            return;
        }

        let identify = |kind, name| identity::object(kind, object.namespace(), name);
        let itself = identify(object.kind(), object.name());
        let (rank, owner) = match source.release {
            Some(_) => (Rank::Stored, Some(itself)),
            None => (
                Rank::of(object),
                site.workload.as_ref().map(|owner| identify(&owner.kind, &owner.name)),
            ),
        };
        let can_be_echoed = rank > Rank::Stored && owners::can_be_echoed(object);
        let has_lines = source.file.is_some() && source.release.is_none();
        let (outline, mut seen) = (Outline::new(manifest), BTreeMap::new());
        for found in outcome.findings {
            let field = outline.field(found.location);
            let within =
                identity::mix(0, outline.names_around(field).into_iter().chain([found.policy]));
            let by_message = identity::mix(within, [&*found.message]);
            // Two equal findings in a Pod need two in its owner.
            let traits = [within ^ found.value, by_message].map(|key| {
                key.wrapping_add(*seen.entry(key).and_modify(|count| *count += 1).or_insert(0))
            });
            let mark = |object| Mark::new(object, traits, found.severity, rank);
            tally.marks.extend(can_be_echoed.then(|| mark(itself)));
            let patches = (found.safe_patches.iter())
                .map(|&(component, version)| Patch { component: component.name(), version });
            let cause = self.causes.share(Cause {
                policy: found.policy,
                severity: found.severity,
                affects: found.affects.to_string(),
                safe_patches: patches.collect(),
                excerpt: has_lines.then(|| outline.excerpt(found.location)).flatten(),
                // A weak password could be guessed from its hash.
                evidence: if outline.is_confidential(field) {
                    by_message
                } else {
                    within ^ found.value
                },
                path: found.path,
                message: found.message,
                remedy: found.remedy,
            });
            let finding = Finding { cause, place: place(found.location) };
            match owner {
                Some(owner) => tally.echoes.push((mark(owner), finding)),
                None => tally.findings.push(finding),
            }
        }
    }

    fn site(&self, object: &Object, source: &Source) -> Arc<Site> {
        self.sites.share(Site {
            source: source.clone(),
            api_version: shown(object.api_version()),
            kind: shown(object.kind()),
            namespace: shown(object.namespace()),
            workload: owners::controller(object),
            managed_by: owners::manager(object),
        })
    }
}

/// No valid name is longer.
fn shown(name: &str) -> String {
    printable(clip(name, 253).into())
}

/// Helm installs an object that names no namespace into its release's.
pub(crate) fn in_its_namespace<'a>(manifest: Manifest<'a>, source: &'a Source) -> Manifest<'a> {
    match &source.release {
        Some(release) if !identity::is_cluster_scoped(manifest.object.kind()) => {
            Manifest { object: manifest.object.or_in_namespace(&release.namespace), ..manifest }
        }
        _ => manifest,
    }
}

/// Keeps one copy of equal values.
struct Shared<T>(Mutex<HashSet<Arc<T>>>);

impl<T: Eq + Hash> Shared<T> {
    fn new() -> Self {
        Shared(Mutex::default())
    }

    fn share(&self, value: T) -> Arc<T> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(shared) = known.get(&value) {
            return shared.clone();
        }
        // What no finding refers to any more makes room before the set grows.
        if known.len() == known.capacity() {
            known.retain(|shared| Arc::strong_count(shared) > 1);
            let kept = known.len();
            known.reserve(kept);
        }
        let shared = Arc::new(value);
        known.insert(shared.clone());
        shared
    }
}
