//! Lookups in a live cluster, where what is missing is absent. Nothing is fetched or kept before a
//! check asks for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use daymark_shim::kinds::{self, Kind};
use daymark_shim::lookups::{Listing, Lookups, Read, Scope, Stored, Unanswered};

use super::kinds::{KindPosition, LookedUpKinds, is_bulky};
use crate::parallel::Memo;
use crate::reading::cluster::{Cluster, ListError, Query, Selection};

/// All objects of a kind, in the order of their names.
struct WholeKind {
    all: Arc<[Stored]>,
    by_namespace: HashMap<String, Arc<[Stored]>>,
}

type NamespaceAndName = (String, String);

pub struct ClusterLookups<'a, C> {
    cluster: &'a C,
    kinds: LookedUpKinds,
    reads_secrets: bool,
    whole_kinds: Memo<KindPosition, Result<Arc<WholeKind>, Unanswered>>,
    single_objects: Memo<(KindPosition, NamespaceAndName), Result<Option<Stored>, Unanswered>>,
    failures: Mutex<Vec<(&'static Kind, ListError)>>,
}

impl<'a, C: Cluster> ClusterLookups<'a, C> {
    pub fn new(cluster: &'a C, kinds: LookedUpKinds, reads_secrets: bool) -> Self {
        let (whole_kinds, single_objects, failures) = Default::default();
        ClusterLookups { cluster, kinds, reads_secrets, whole_kinds, single_objects, failures }
    }

    pub fn into_failures(self) -> Vec<(&'static Kind, ListError)> {
        self.failures.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn fetch(&self, kind: KindPosition, selection: Selection) -> Result<Vec<Stored>, Unanswered> {
        let entry = &self.kinds[kind];
        if *entry.kind == kinds::SECRET && !self.reads_secrets {
            return Err(Unanswered::Failed("--no-secrets is given"));
        }
        let query = Query { kind: entry.kind, selection };
        let fetched = self.cluster.collect(query, |manifest| Some(entry.keep(&manifest.object)));
        fetched.map_err(|error| {
            let cause = match error {
                ListError::Forbidden => "that is forbidden",
                ListError::Other(_) => "reading it failed",
            };
            // Without its owner's name a finding is still complete.
            if !entry.is_for_owners {
                let mut failures = self.failures.lock().unwrap_or_else(PoisonError::into_inner);
                failures.push((entry.kind, error));
            }
            Unanswered::Failed(cause)
        })
    }

    fn whole_kind(&self, kind: KindPosition) -> Result<Arc<WholeKind>, Unanswered> {
        self.whole_kinds.get(kind, || {
            let mut all = self.fetch(kind, Selection::All)?;
            all.sort_by_cached_key(|stored| stored.object().name().to_owned());
            let mut by_namespace: HashMap<String, Vec<_>> = HashMap::new();
            for stored in &all {
                let namespace = stored.object().namespace().to_owned();
                by_namespace.entry(namespace).or_default().push(stored.clone());
            }
            let by_namespace =
                by_namespace.into_iter().map(|(name, items)| (name, items.into())).collect();
            Ok(Arc::new(WholeKind { all: all.into(), by_namespace }))
        })
    }
}

impl<C: Cluster> Lookups for ClusterLookups<'_, C> {
    fn get(
        &self,
        read: &'static Read,
        namespace: &str,
        name: &str,
    ) -> Result<Option<Stored>, Unanswered> {
        let kind = self.kinds.index_of(read)?;
        if is_bulky(read.kind) || self.kinds[kind].is_for_owners {
            let fetch = || Ok(self.fetch(kind, Selection::Named { namespace, name })?.pop());
            return self.single_objects.get((kind, (namespace.into(), name.into())), fetch);
        }
        let whole = self.whole_kind(kind)?;
        let of_cluster_scoped_kind = whole.by_namespace.get("");
        let Some(items) = whole.by_namespace.get(namespace).or(of_cluster_scoped_kind) else {
            return Ok(None);
        };
        let position = items.binary_search_by(|stored| stored.object().name().cmp(name));
        Ok(position.ok().map(|position| items[position].clone()))
    }

    fn list(&self, read: &'static Read, namespace: &str) -> Result<Listing, Unanswered> {
        let whole = self.whole_kind(self.kinds.index_of(read)?)?;
        let items = match read.scope {
            Scope::Namespace => whole.by_namespace.get(namespace).cloned().unwrap_or_default(),
            Scope::Named | Scope::Cluster => whole.all.clone(),
        };
        Ok(Listing { items, complete: true })
    }
}
