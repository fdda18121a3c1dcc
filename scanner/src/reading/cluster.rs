//! What a scan asks of a live cluster. The caller brings the connection, as a [`Cluster`].

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use daymark_add_ons::recognition;
use daymark_bundle::{POLICIES, SUITE};
use daymark_shim::kinds::{self, Kind, Watch};
use daymark_shim::object::Origin;
use daymark_shim::policy::Policy;

use super::chunks::Chunk;
use super::helm_releases;
use super::lines::Lines;
use super::manifests::{self, Manifest, Reading};
use crate::Settings;
use crate::checking::inherited::Rank;
use crate::checking::owners;
use crate::lookups::kinds::is_bulky;

pub trait Cluster: Sync {
    /// Adds each page to `result`, which keeps what was read if a later page fails, and is emptied
    /// if the list must start again. A kind that is not served has no objects.
    fn list<T: Default>(
        &self,
        query: Query,
        result: &mut T,
        add: impl FnMut(&mut T, &Page),
    ) -> Result<(), ListError>;

    /// What `keep` makes of each object, or an error unless all of them were read.
    fn collect<T>(
        &self,
        query: Query,
        keep: impl Fn(&Manifest) -> Option<T>,
    ) -> Result<Vec<T>, ListError> {
        let (mut kept, mut is_whole) = (Vec::new(), true);
        self.list(query, &mut kept, |kept, page| {
            for chunk in page.chunks(1) {
                let mut on_object = |manifest: Manifest| kept.extend(keep(&manifest));
                let leftovers = manifests::read_chunk(
                    &page.lines,
                    &chunk,
                    Reading::Stored(Origin::Stored),
                    &mut on_object,
                );
                is_whole &= leftovers.is_some_and(|leftovers| leftovers.errors.is_empty());
            }
        })?;
        if is_whole { Ok(kept) } else { Err(ListError::Other("an object is unreadable".into())) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ListError {
    Forbidden,
    Other(String),
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ListError::Forbidden => f.write_str("access is forbidden"),
            ListError::Other(cause) => f.write_str(cause),
        }
    }
}

/// Some of the objects of one kind.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub kind: &'static Kind,
    pub selection: Selection<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Selection<'a> {
    All,
    /// All of them, without anything but their metadata.
    Metadata,
    Named {
        namespace: &'a str,
        name: &'a str,
    },
    /// The Secrets of the Helm revisions that are deployed.
    HelmReleases,
    /// The Secrets of the other revisions, without their data.
    HelmHistory,
    /// The Secrets of one type, without their data.
    SecretsOfType(&'static str),
}

impl Query<'_> {
    pub fn page_size(self) -> usize {
        if is_bulky(self.kind) { 100 } else { 250 }
    }

    /// The `type` that the Secrets must have.
    pub fn secret_type(self) -> Option<&'static str> {
        match self.selection {
            Selection::SecretsOfType(name) => Some(name),
            Selection::HelmReleases | Selection::HelmHistory => Some(helm_releases::SECRET_TYPE),
            Selection::All | Selection::Metadata | Selection::Named { .. } => None,
        }
    }

    pub fn wants_only_metadata(self) -> bool {
        matches!(
            self.selection,
            Selection::Metadata | Selection::SecretsOfType(_) | Selection::HelmHistory
        )
    }
}

/// One page of a list.
pub struct Page<'t> {
    pub(crate) lines: Lines<'t>,
    items: Vec<Range<usize>>,
}

impl<'t> Page<'t> {
    /// Each range of the text is one object in JSON, with its `apiVersion` and `kind`.
    pub fn new(text: &'t str, items: Vec<Range<usize>>) -> Self {
        Page { lines: Lines::new(text), items }
    }

    /// Its objects, in at most so many chunks.
    pub(crate) fn chunks(&self, count: usize) -> Vec<Chunk> {
        let items_in_each = self.items.len().div_ceil(count).max(1);
        let chunk = |values: &[_]| Chunk::Json { values: values.to_vec(), list: None };
        self.items.chunks(items_in_each).map(chunk).collect()
    }
}

/// For each policy that watches Secrets, the one type that it is about. Listing them all would
/// fetch every credential in the cluster.
const SECRET_TYPES: [(&str, &str); 1] =
    [("legacy-service-account-token", "kubernetes.io/service-account-token")];

fn watched_in_clusters(policy: &Policy) -> impl Iterator<Item = &'static Kind> {
    policy.watches.iter().copied().filter(|kind| kind.watch != Watch::FilesOnly)
}

/// What shows the add-ons. Pods are left out: they are the bulk of a cluster, and seldom differ from their workloads.
pub(crate) fn survey_queries() -> impl Iterator<Item = Query<'static>> {
    let kinds = recognition::KINDS
        .iter()
        .filter(|kind| kind.watch != Watch::FilesOnly && ***kind != kinds::POD);
    kinds.map(|&kind| Query {
        kind,
        selection: if is_bulky(kind) { Selection::Metadata } else { Selection::All },
    })
}

/// What the running policies watch, with owners before what they own.
pub(crate) fn queries(settings: &Settings) -> Vec<Query<'static>> {
    let mut queries = Vec::<Query>::new();
    let is_of_interest =
        |kind: &&Kind| kind.watch.add_on().is_none_or(|it| settings.upgrade.knows_target_of(it));
    for policy in POLICIES.iter().filter(|policy| settings.runs(policy, &SUITE)) {
        let secret_type = SECRET_TYPES.iter().find(|(id, _)| *id == policy.id);
        for kind in watched_in_clusters(policy).filter(is_of_interest) {
            let selection = match secret_type {
                _ if *kind != kinds::SECRET => Selection::All,
                Some((_, name)) => Selection::SecretsOfType(name),
                None => continue,
            };
            if !queries.iter().any(|query| query.kind == kind && query.selection == selection) {
                queries.push(Query { kind, selection });
            }
        }
    }
    queries.sort_by_key(|query| Reverse(Rank::of_kind(query.kind.name)));
    queries
}

/// Every kind that a scan may list, with any policies switched on. Some come several times.
pub fn readable_kinds() -> impl Iterator<Item = &'static Kind> {
    let watched = POLICIES.iter().flat_map(|policy| watched_in_clusters(policy));
    let reads =
        POLICIES.iter().flat_map(|policy| policy.reads.iter().copied()).chain(&owners::READS);
    watched.chain(reads.map(|read| read.kind)).chain([&kinds::SECRET])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Otherwise the policy would pass in every cluster.
    #[test]
    fn each_policy_that_watches_secrets_names_their_type() {
        let watching = POLICIES
            .iter()
            .filter(|policy| watched_in_clusters(policy).any(|kind| *kind == kinds::SECRET));
        assert_eq!(
            watching.map(|policy| policy.id).collect::<Vec<_>>(),
            SECRET_TYPES.map(|(id, _)| id)
        );
    }
}
