//! Lookups among the scanned files.
//!
//! The first pass only records which chunk makes which lookups, and which chunk could answer them.
//! In a large scan an object's fields are kept once a check really asks, by reading its chunk again.
//! So a List that nothing looks up costs no memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use daymark_shim::lookups::{Listing, Lookups, Read, Scope, Stored, Unanswered};
use daymark_shim::object::Object;

use super::kinds::{KindPosition, LookedUpKinds, is_bulky};
use crate::checking::identity;
use crate::parallel::Memo;
use crate::reading::chunks::SourcedChunk;
use crate::report::source::Source;

/// A hash of what a lookup asks for: the kind, and the namespace and name as far as its scope has them.
pub type LookupKey = u64;

/// A position among the chunks of a scan.
type ChunkIndex = usize;

type ObjectsByKey = HashMap<LookupKey, Vec<Stored>>;

fn lookup_key(
    kinds: &LookedUpKinds,
    kind: KindPosition,
    scope: Scope,
    namespace: &str,
    name: &str,
) -> LookupKey {
    let namespace = identity::namespace(kinds[kind].kind.group, kinds[kind].kind.name, namespace);
    let (namespace, name) = match scope {
        Scope::Named => (namespace, name),
        Scope::Namespace => (namespace, ""),
        Scope::Cluster => ("", ""),
    };
    let kind_and_scope = (kind as u64) << 2 | scope as u64;
    identity::mix(kind_and_scope, [namespace, name])
}

/// The lookups that would find this object.
fn keys_of(
    kinds: &LookedUpKinds,
    kind: KindPosition,
    object: &Object,
) -> impl Iterator<Item = LookupKey> {
    let scopes = kinds[kind].scopes.iter();
    scopes.map(move |&scope| lookup_key(kinds, kind, scope, object.namespace(), object.name()))
}

fn keep(objects: &mut ObjectsByKey, kinds: &LookedUpKinds, kind: KindPosition, object: &Object) {
    let stored = kinds[kind].keep(object);
    for key in keys_of(kinds, kind, object) {
        objects.entry(key).or_default().push(stored.clone());
    }
}

/// What one chunk holds that a lookup could find.
#[derive(Default)]
pub struct ChunkContents {
    pub keys: Vec<LookupKey>,
    /// The objects that were kept in the first pass already.
    kept: HashMap<KindPosition, ObjectsByKey>,
}

impl ChunkContents {
    pub fn add(&mut self, kinds: &LookedUpKinds, object: &Object, is_small_scan: bool) {
        for kind in kinds.indices_for(object) {
            self.keys.extend(keys_of(kinds, kind, object));
            if is_small_scan && !kinds[kind].is_for_owners && !is_bulky(kinds[kind].kind) {
                keep(self.kept.entry(kind).or_default(), kinds, kind, object);
            }
        }
    }
}

/// For the first pass: answers nothing, and records what was asked.
pub struct RecordingLookups<'a> {
    kinds: &'a LookedUpKinds,
    keys: RefCell<Vec<LookupKey>>,
}

impl<'a> RecordingLookups<'a> {
    pub fn new(kinds: &'a LookedUpKinds) -> Self {
        RecordingLookups { kinds, keys: RefCell::default() }
    }

    pub fn into_keys(self) -> Vec<LookupKey> {
        self.keys.into_inner()
    }

    fn record<T>(
        &self,
        read: &Read,
        scope: Scope,
        namespace: &str,
        name: &str,
    ) -> Result<T, Unanswered> {
        let key = lookup_key(self.kinds, self.kinds.index_of(read)?, scope, namespace, name);
        self.keys.borrow_mut().push(key);
        Err(Unanswered::NotInFiles)
    }
}

impl Lookups for RecordingLookups<'_> {
    fn get(
        &self,
        read: &'static Read,
        namespace: &str,
        name: &str,
    ) -> Result<Option<Stored>, Unanswered> {
        self.record(read, Scope::Named, namespace, name)
    }

    fn list(&self, read: &'static Read, namespace: &str) -> Result<Listing, Unanswered> {
        self.record(read, read.scope, namespace, "")
    }
}

/// Knows which chunks answer each lookup, and loads their objects when they are first wanted.
pub struct FileIndex<'a> {
    kinds: &'a LookedUpKinds,
    chunks: &'a [SourcedChunk<'a>],
    /// Sorted, with an entry for each chunk that answers a key.
    entries: Vec<(LookupKey, ChunkIndex)>,
    loaded: Memo<(ChunkIndex, KindPosition), Arc<ObjectsByKey>>,
    /// By key and, where a list stays inside one render, that render.
    listings: Memo<(LookupKey, Option<&'a Source>), Arc<[Stored]>>,
    /// By key and the file that asks.
    nearest: Memo<(LookupKey, &'a Source), Option<ChunkIndex>>,
}

impl<'a> FileIndex<'a> {
    /// The contents are in the order of the chunks.
    pub fn new(
        kinds: &'a LookedUpKinds,
        chunks: &'a [SourcedChunk<'a>],
        contents: impl Iterator<Item = ChunkContents>,
    ) -> Self {
        let (mut entries, loaded) = (Vec::new(), Memo::default());
        for (chunk, ChunkContents { keys, kept }) in contents.enumerate() {
            entries.extend(keys.into_iter().map(|key| (key, chunk)));
            for (kind, objects) in kept {
                loaded.get((chunk, kind), || Arc::new(objects));
            }
        }
        entries.sort_unstable();
        FileIndex {
            kinds,
            chunks,
            entries,
            loaded,
            listings: Memo::default(),
            nearest: Memo::default(),
        }
    }

    pub fn can_answer(&self, key: LookupKey) -> bool {
        self.chunks_with(key).len() > 0
    }

    /// The lookups of the objects in one file.
    pub fn seen_from(&self, asker: &'a Source) -> FileLookups<'_, 'a> {
        FileLookups { index: self, asker }
    }

    fn chunks_with(&self, key: LookupKey) -> impl ExactSizeIterator<Item = ChunkIndex> {
        let start = self.entries.partition_point(|&(other, _)| other < key);
        let end = self.entries.partition_point(|&(other, _)| other <= key);
        self.entries[start..end].iter().map(|&(_, chunk)| chunk)
    }

    fn load(&self, chunk: ChunkIndex, kind: KindPosition) -> Arc<ObjectsByKey> {
        self.loaded.get((chunk, kind), || {
            let mut objects = ObjectsByKey::new();
            self.chunks[chunk].read(&mut |manifest| {
                if manifest.object.is(self.kinds[kind].kind) {
                    keep(&mut objects, self.kinds, kind, &manifest.object);
                }
            });
            objects.into()
        })
    }

    /// Overlays for several environments define one name several times. The definition in the
    /// asker's own file or the nearest folder is meant, and of those the last, as when applying.
    fn nearest(&self, key: LookupKey, asker: &'a Source) -> Option<ChunkIndex> {
        let folders = |source: &'a Source| source.file().unwrap_or_default().split(['/', '\\']);
        let nearness = |&chunk: &ChunkIndex| {
            let source = self.chunks[chunk].source;
            let pairs = folders(source).zip(folders(asker));
            let shared_folders = pairs.take_while(|(left, right)| left == right).count();
            (source == asker, shared_folders, source.release().is_none())
        };
        let mut candidates = self.chunks_with(key);
        if candidates.len() <= 1 {
            return candidates.next();
        }
        self.nearest.get((key, asker), || candidates.max_by_key(nearness))
    }
}

pub struct FileLookups<'i, 'a> {
    index: &'i FileIndex<'a>,
    asker: &'a Source,
}

impl Lookups for FileLookups<'_, '_> {
    fn get(
        &self,
        read: &'static Read,
        namespace: &str,
        name: &str,
    ) -> Result<Option<Stored>, Unanswered> {
        let index = self.index;
        let kind = index.kinds.index_of(read)?;
        let key = lookup_key(index.kinds, kind, Scope::Named, namespace, name);
        let chunk = index.nearest(key, self.asker).ok_or(Unanswered::NotInFiles)?;
        Ok(index.load(chunk, kind).get(&key).and_then(|found| found.last()).cloned())
    }

    fn list(&self, read: &'static Read, namespace: &str) -> Result<Listing, Unanswered> {
        let index = self.index;
        let kind = index.kinds.index_of(read)?;
        let key = lookup_key(index.kinds, kind, read.scope, namespace, "");
        if !index.can_answer(key) {
            return Err(Unanswered::NotInFiles);
        }
        // Each overlay or release has its own copy of what they share, so its own objects are meant.
        let is_own = |&chunk: &ChunkIndex| index.chunks[chunk].source == self.asker;
        let is_rendered = matches!(self.asker, Source::Rendered { .. });
        let scope = (is_rendered && index.chunks_with(key).any(|chunk| is_own(&chunk)))
            .then_some(self.asker);
        let items = index.listings.get((key, scope), || {
            let in_scope = index.chunks_with(key).filter(|chunk| scope.is_none() || is_own(chunk));
            in_scope
                .filter_map(|chunk| index.load(chunk, kind).get(&key).cloned())
                .flatten()
                .collect()
        });
        Ok(Listing { items, complete: false })
    }
}
