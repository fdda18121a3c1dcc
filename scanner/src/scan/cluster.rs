//! The scan of one cluster. Each page is checked and dropped before the next is asked for.

use std::collections::{BTreeMap, BTreeSet};

use daymark_shim::kinds::{self, Kind};
use daymark_shim::text::and_list;
use daymark_shim::versions::AddOnSet;

use super::Objects;
use crate::checking::Checker;
use crate::checking::inherited::{OwnersFindings, Rank};
use crate::checking::results::Results;
use crate::lookups::in_cluster::ClusterLookups;
use crate::lookups::kinds::LookedUpKinds;
use crate::reading::chunks::{Chunk, SourcedChunk};
use crate::reading::cluster::{self, Cluster, ListError, Query, Selection};
use crate::reading::helm_releases::{self, Revision};
use crate::reading::lines::Lines;
use crate::report::ClusterSummary;
use crate::report::findings::Problem;
use crate::report::gaps::{Gap, GapKind};
use crate::report::source::Source;
use crate::survey::sightings::Sightings;
use crate::{Input, Report, Settings, parallel};

/// Checks wait for the objects that they look up, so a page is shared among a few threads.
const CHECKS_AT_ONCE: usize = 4;

/// Checks what the cluster holds. The report has one row in `clusters`, which is `summary` filled in.
/// `on_page` is told the kind and the number of the objects in each page.
pub fn scan_cluster(
    cluster: &impl Cluster,
    summary: ClusterSummary,
    settings: &Settings,
    reads_secrets: bool,
    on_page: &dyn Fn(&Kind, usize),
) -> Report {
    let source = Source::Cluster(summary.name.clone());
    let run = |sightings| {
        let looked_up = LookedUpKinds::new(&super::before_survey(settings));
        let mut scan = ClusterScan {
            cluster,
            source: &source,
            lookups: ClusterLookups::new(cluster, looked_up, reads_secrets),
            reads_secrets,
            on_page,
            sightings,
            results: Results::default(),
            owners: OwnersFindings::default(),
            failures: Vec::new(),
        };
        (super::run(&mut scan, settings, &source), scan)
    };
    let (mut checked, mut scan) = run(Sightings::default());
    // A Pod may run a release that no workload shows, as in a rollout that is stuck. That is rare, so
    // scanning again then costs less than listing the Pods twice in every scan.
    let only_in_pods = std::mem::take(&mut checked.results[0].sightings).beyond(&scan.sightings);
    if !only_in_pods.is_empty() {
        (checked, scan) = run(only_in_pods);
    }
    let ClusterScan { mut failures, lookups, .. } = scan;
    failures.extend(lookups.into_failures());

    let mut results = Results::default();
    let mut not_checked: BTreeSet<_> =
        failures.iter().map(|(kind, _)| resource_name(kind)).collect();
    if !reads_secrets {
        not_checked.insert(resource_name(&kinds::SECRET));
        let reason = "no Secret was read, and so no Helm release";
        results.gaps.push(Gap::new(GapKind::Secrets, &source, None, reason));
    }
    results.errors.extend(explain(failures).map(|cause| Problem::new(&source, None, cause)));

    let mut report = checked.into_report(results, &source);
    let (objects, upgrade) = (report.objects, report.upgrade.take());
    let not_checked = not_checked.into_iter().collect();
    report.clusters.push(ClusterSummary { objects, upgrade, not_checked, ..summary });
    report
}

struct ClusterScan<'a, C> {
    cluster: &'a C,
    source: &'a Source,
    lookups: ClusterLookups<'a, C>,
    reads_secrets: bool,
    on_page: &'a dyn Fn(&Kind, usize),
    /// What shows the add-ons, as far as it is known.
    sightings: Sightings,
    results: Results,
    owners: OwnersFindings,
    failures: Vec<(&'static Kind, ListError)>,
}

impl<C: Cluster> Objects for ClusterScan<'_, C> {
    fn find_add_ons(&mut self, checker: &Checker) -> Sightings {
        let mut sightings = std::mem::take(&mut self.sightings);
        for query in cluster::survey_queries() {
            let listed = self.cluster.list(query, &mut (), |(), page| {
                for chunk in &page.chunks(1) {
                    let chunk = SourcedChunk { source: self.source, lines: &page.lines, chunk };
                    look_for_add_ons(chunk, &mut sightings);
                }
            });
            self.failures.extend(listed.err().map(|error| (query.kind, error)));
        }
        if self.reads_secrets {
            self.check_kind(
                Query { kind: &kinds::SECRET, selection: Selection::HelmReleases },
                checker,
            );
        }
        // A release that cannot be unpacked gives its error when it is checked.
        let charts = parallel::map(&self.results.revisions, |revision| revision.unpack_chart());
        for input in charts.iter().flatten() {
            with_whole(input, |chunk| look_for_add_ons(chunk, &mut sightings));
        }
        self.sightings = sightings.clone();
        sightings
    }

    fn check(&mut self, checker: &Checker, _: AddOnSet) -> Vec<Results> {
        for query in cluster::queries(checker.settings) {
            if self.reads_secrets || *query.kind != kinds::SECRET {
                self.check_kind(query, checker);
            }
        }
        self.check_releases(checker);
        checker.drop_inherited(&mut self.results, &self.owners, &self.lookups);
        vec![std::mem::take(&mut self.results)]
    }
}

fn look_for_add_ons(chunk: SourcedChunk, sightings: &mut Sightings) {
    chunk.read(&mut |manifest| sightings.look_at(&manifest, chunk.source));
}

/// Hands over all of an input's text as one chunk.
fn with_whole<T>(input: &Input, read: impl FnOnce(SourcedChunk) -> T) -> T {
    let (lines, chunk) = (&Lines::new(&input.text), &Chunk::Documents(0..input.text.len()));
    read(SourcedChunk { source: &input.source, lines, chunk })
}

impl<C: Cluster> ClusterScan<'_, C> {
    fn check_kind(&mut self, query: Query, checker: &Checker) {
        let (source, lookups, owners) = (self.source, &self.lookups, &self.owners);
        // Owners come first, so a Pod's inherited findings need never be kept.
        let owners_are_checked = Rank::of_kind(query.kind.name) < Rank::Owned;
        let mut of_kind = Results::default();
        let listed = self.cluster.list(query, &mut of_kind, |of_kind, page| {
            let of_chunks = parallel::map_waiting(&page.chunks(CHECKS_AT_ONCE), |chunk| {
                let chunk = SourcedChunk { source, lines: &page.lines, chunk };
                let mut results =
                    checker.check_chunk(chunk, lookups, &mut |_| {}).unwrap_or_default();
                if owners_are_checked {
                    checker.drop_inherited(&mut results, owners, lookups);
                }
                results
            });
            (self.on_page)(query.kind, of_chunks.iter().map(|results| results.objects).sum());
            of_chunks.into_iter().for_each(|results| of_kind.add(results));
            of_kind.merge_alike();
        });
        self.failures.extend(listed.err().map(|error| (query.kind, error)));
        self.owners.add(std::mem::take(&mut of_kind.signatures));
        self.results.add(of_kind);
    }

    /// The deployed revisions were listed for the survey. The rest are ten times as many, so only
    /// their metadata is listed, and only a release that has no deployed revision is fetched.
    fn check_releases(&mut self, checker: &Checker) {
        let mut revisions = std::mem::take(&mut self.results.revisions);
        if self.reads_secrets && !self.failures.iter().any(|(kind, _)| **kind == kinds::SECRET) {
            revisions.extend(self.list_revisions(Selection::HelmHistory, checker.settings));
        }
        for revision in helm_releases::current(revisions) {
            if revision.has_data() {
                self.check_release(&revision, checker);
                continue;
            }
            let named =
                Selection::Named { namespace: revision.namespace(), name: &revision.stored_as };
            for whole in self.list_revisions(named, checker.settings) {
                self.check_release(&whole, checker);
            }
        }
    }

    fn list_revisions(&mut self, selection: Selection, settings: &Settings) -> Vec<Revision> {
        let listed = self.cluster.collect(Query { kind: &kinds::SECRET, selection }, |secret| {
            Revision::of(secret, self.source).filter(|_| !settings.exempts(&secret.object))
        });
        listed.unwrap_or_else(|error| {
            self.failures.push((&kinds::SECRET, error));
            Vec::new()
        })
    }

    fn check_release(&mut self, revision: &Revision, checker: &Checker) {
        let inputs = match revision.unpack() {
            Ok(inputs) => inputs,
            Err(error) => return self.results.errors.push(error),
        };
        for input in &inputs {
            let results =
                with_whole(input, |chunk| checker.check_chunk(chunk, &self.lookups, &mut |_| {}));
            self.results.add(results.unwrap_or_default());
        }
    }
}

/// `deployments.apps`, as `kubectl` and RBAC errors name it.
fn resource_name(kind: &Kind) -> String {
    match kind.group {
        "" => kind.resource.into(),
        group => format!("{}.{group}", kind.resource),
    }
}

/// One message for each cause, with all the resources that it kept from being read.
fn explain(failures: Vec<(&'static Kind, ListError)>) -> impl Iterator<Item = String> {
    let mut causes: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (kind, error) in failures {
        causes.entry(error).or_default().insert(resource_name(kind));
    }
    causes.into_iter().map(|(error, resources)| {
        let advice = match error {
            ListError::Forbidden if resources.iter().eq(["secrets"]) => {
                "; bind the role that `daymark cluster-role --secrets` prints, or give --no-secrets"
            }
            ListError::Forbidden => "; bind the role that `daymark cluster-role` prints",
            ListError::Other(_) => "",
        };
        format!("{error}, so {} could not be read{advice}", and_list(resources))
    })
}
