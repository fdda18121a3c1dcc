//! Runs the policies on each object, from whichever source, and keeps what a report needs of it.

mod excerpt;
mod findings;
pub mod identity;
pub mod inherited;
mod interner;
mod open_checks;
pub mod owners;
pub mod results;
pub mod told_once;

use std::collections::HashMap;
use std::sync::Arc;

use daymark_add_ons::charts::STORED_RELEASE;
use daymark_bundle::SUITE;
use daymark_shim::engine::Engine;
use daymark_shim::lookups::Lookups;
use daymark_shim::object::Object;
use daymark_shim::text::{clip, printable};
use daymark_shim::view::Location;
use inherited::{OwnedFinding, OwnersFindings};
use interner::Interner;
use results::Results;

use crate::Settings;
use crate::reading::chunks::SourcedChunk;
use crate::reading::helm_releases::Revision;
use crate::reading::manifests::Manifest;
use crate::rendering::unread_sources;
use crate::report::findings::{Cause, Place, Problem, Site};
use crate::report::gaps::Gap;
use crate::report::source::Source;
use crate::survey::sightings::is_serving_pod;

pub struct Checker<'s> {
    pub settings: &'s Settings,
    sites: Interner<Site>,
    causes: Interner<Cause>,
}

/// An object about which there is something to report.
struct Subject<'a> {
    manifest: &'a Manifest<'a>,
    site: Arc<Site>,
    name: String,
}

impl Subject<'_> {
    fn place(&self, location: Location) -> Place {
        let line = self.site.source.line(|| Some(self.manifest.line(location)));
        Place { site: self.site.clone(), name: self.name.as_str().into(), line }
    }
}

impl<'s> Checker<'s> {
    pub fn new(settings: &'s Settings) -> Self {
        Checker { settings, sites: Interner::new(), causes: Interner::new() }
    }

    /// Shows each object to `on_object`, and checks it. `None` if the chunk does not parse by itself.
    pub fn check_chunk(
        &self,
        chunk: SourcedChunk,
        lookups: &dyn Lookups,
        on_object: &mut dyn FnMut(&Object),
    ) -> Option<Results> {
        let mut results = Results::default();
        let leftovers = chunk.read(&mut |manifest| {
            on_object(&manifest.object);
            self.check(&manifest, chunk.source, lookups, &mut results);
        })?;
        for error in leftovers.errors {
            results.errors.push(Problem::unreadable(chunk.source, error));
        }
        for (kind, place) in leftovers.gaps {
            results.gaps.push(Gap::new(kind, chunk.source, Some(place.line), place.cause));
        }
        results.merge_alike();
        results.findings.shrink_to_fit();
        Some(results)
    }

    /// Keeps the owned objects' findings that their owners lack. Each then names its topmost workload.
    pub fn drop_inherited(
        &self,
        results: &mut Results,
        owners: &OwnersFindings,
        lookups: &dyn Lookups,
    ) {
        let mut with_topmost_owner = HashMap::new();
        for OwnedFinding { mut finding, in_owner } in std::mem::take(&mut results.owned_findings) {
            if owners.contain(&in_owner) {
                continue;
            }
            let site = with_topmost_owner
                .entry(finding.place.site)
                .or_insert_with_key(|site| self.sites.intern(owners::climb(site, lookups)));
            finding.place.site = site.clone();
            results.findings.push(finding);
        }
        results.findings.shrink_to_fit();
    }

    fn check(
        &self,
        manifest: &Manifest,
        source: &Source,
        lookups: &dyn Lookups,
        results: &mut Results,
    ) {
        let object = &manifest.object;
        let mut outcome = Engine { suite: &SUITE, settings: self.settings }.check(object, lookups);
        // These only say where objects come from, and must not pass for them.
        if !(unread_sources::is_kustomization(object) || object.is(&STORED_RELEASE)) {
            results.objects += 1;
        }
        results.add_ons_asked = results.add_ons_asked.union(outcome.add_ons_asked);
        // Files are surveyed as they are checked. A cluster's survey leaves out only the Pods.
        let is_surveyed_here = match source {
            Source::Cluster(_) => is_serving_pod(object),
            _ => source.cluster().is_none(),
        };
        if is_surveyed_here {
            results.sightings.look_at(manifest, source);
        }
        if self.settings.exempts(object) {
            return;
        }
        if source.release().is_none() {
            results.revisions.extend(Revision::of(manifest, source));
        }
        // In a cluster, what an object stands for is there to be read too.
        if let Source::File(_) | Source::Rendered { .. } = source {
            if let Some((kind, reason)) = unread_sources::behind_object(object) {
                let line = manifest.line(object.root().location());
                results.gaps.push(Gap::new(kind, source, Some(line), reason));
            }
            outcome.undecided.extend(open_checks::unreadable_name(object));
        }
        if outcome.is_empty() {
            return;
        }

        let subject = self.subject(manifest, source);
        open_checks::add_waivers(outcome.waived, &outcome.unknown_waivers, &subject, results);
        open_checks::add_undecided(outcome.undecided, &subject, results);
        if !outcome.findings.is_empty() {
            findings::add(outcome.findings, &subject, &self.causes, results);
        }
    }

    fn subject<'a>(&self, manifest: &'a Manifest<'a>, source: &Source) -> Subject<'a> {
        let object = &manifest.object;
        let site = self.sites.intern(Site {
            source: source.clone(),
            api_version: shown(object.api_version()),
            kind: shown(object.kind()),
            namespace: shown(object.namespace()),
            workload: owners::controller(object),
            managed_by: owners::manager(object),
            rendered_in: Vec::new(),
        });
        let name = match object.name() {
            "" => object.metadata().get("generateName").text(),
            name => name,
        };
        Subject { manifest, site, name: shown(name) }
    }
}

fn shown(name: &str) -> String {
    const LONGEST_VALID_NAME: usize = 253;
    printable(clip(name, LONGEST_VALID_NAME).into())
}
