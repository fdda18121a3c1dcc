//! The first pass over texts, in which no lookup is answered yet.

use std::collections::HashSet;
use std::sync::Arc;

use super::guess::{self, Guess};
use crate::checking::Checker;
use crate::checking::inherited::Signature;
use crate::checking::results::Results;
use crate::lookups::in_files::{ChunkContents, LookupKey, RecordingLookups};
use crate::lookups::kinds::LookedUpKinds;
use crate::reading::chunks::{self, Chunk, SourcedChunk};
use crate::reading::lines::Lines;
use crate::survey::sightings::Sightings;
use crate::{Input, parallel};

/// Below this, keeping what might be looked up costs little memory, and saves parsing it again.
const SMALL_SCAN_BYTES: usize = 16 << 20;

/// An input, with the index that turns its offsets into lines.
pub struct Text<'a> {
    pub input: &'a Input,
    lines: Lines<'a>,
}

impl<'a> Text<'a> {
    pub fn new(input: &'a Input) -> Self {
        Text { input, lines: Lines::new(&input.text) }
    }
}

pub struct ChunkOfText {
    /// The position of the text.
    pub text: usize,
    chunk: Chunk,
}

impl ChunkOfText {
    pub fn in_texts<'a>(&'a self, texts: &'a [Text<'a>]) -> SourcedChunk<'a> {
        let Text { input, lines } = &texts[self.text];
        SourcedChunk { source: &input.source, lines, chunk: &self.chunk }
    }

    fn start(&self) -> usize {
        match &self.chunk {
            Chunk::Documents(range) | Chunk::YamlItems { range, .. } => range.start,
            Chunk::Json { values, .. } => values.first().map_or(0, |value| value.start),
        }
    }

    /// For some items of a List: the text's position, and where the whole List starts and ends.
    fn whole_list(&self) -> Option<(usize, usize, usize)> {
        match &self.chunk {
            Chunk::YamlItems { document, .. } => Some((self.text, document.start, document.end)),
            _ => None,
        }
    }
}

/// What came of one chunk, and what would make it worth checking again.
#[derive(Default)]
pub struct ChunkResults {
    pub results: Results,
    /// All that is kept of its owned objects' findings. Replicas share a few, so this stays small.
    pub expected_of_owners: Vec<Signature>,
    pub lookups_made: Vec<LookupKey>,
    pub contents: ChunkContents,
    /// What it was checked with, if not with the add-ons that the user stated.
    pub guess: Option<Arc<Guess>>,
}

impl ChunkResults {
    pub fn new(mut results: Results) -> Self {
        let owned_findings = std::mem::take(&mut results.owned_findings);
        let expected_of_owners = distinct(owned_findings.iter().map(|it| it.in_owner).collect());
        ChunkResults { results, expected_of_owners, ..ChunkResults::default() }
    }
}

fn distinct<T: Ord + Copy>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    // A fresh vector leaves no holes in the heap, as shrinking would.
    items.as_slice().to_vec()
}

/// Checks the texts at these positions.
pub fn run(
    checker: &Checker,
    kinds: &LookedUpKinds,
    texts: &[Text],
    positions: &[usize],
) -> Vec<(ChunkOfText, ChunkResults)> {
    let is_small_scan =
        texts.iter().map(|text| text.input.text.len()).sum::<usize>() < SMALL_SCAN_BYTES;
    let check = |checker: &Checker, chunk: &ChunkOfText| {
        let (lookups, mut contents) = (RecordingLookups::new(kinds), ChunkContents::default());
        let results = checker.check_chunk(chunk.in_texts(texts), &lookups, &mut |object| {
            contents.add(kinds, object, is_small_scan);
        })?;
        contents.keys = distinct(contents.keys);
        Some(ChunkResults {
            lookups_made: distinct(lookups.into_keys()),
            contents,
            ..ChunkResults::new(results)
        })
    };
    let check_all = |checker: &Checker, chunks: Vec<ChunkOfText>| -> Vec<_> {
        let results = parallel::map(&chunks, |chunk| check(checker, chunk));
        chunks.into_iter().zip(results).collect()
    };
    let cut = |&text: &usize| -> Vec<_> {
        let chunks = chunks::cut(&texts[text].input.text);
        chunks.into_iter().map(|chunk| ChunkOfText { text, chunk }).collect()
    };
    let chunks = parallel::map(positions, cut).into_iter().flatten();
    let (late, early) = chunks.partition(|chunk| guess::can_wait(chunk.in_texts(texts)));
    let mut checked = check_all(checker, early);

    let mut sightings = Sightings::default();
    for chunk in checked.iter().filter_map(|(_, results)| results.as_ref()) {
        sightings.extend(chunk.results.sightings.clone());
    }
    let guess = Guess::new(&sightings, checker.settings).map(Arc::new);
    let with_guess = guess.as_ref().map(|guess| Checker::new(&guess.settings));
    for (chunk, results) in check_all(with_guess.as_ref().unwrap_or(checker), late) {
        checked.push((chunk, results.map(|it| ChunkResults { guess: guess.clone(), ..it })));
    }
    // Of objects that say the same, a report names the first in the files.
    checked.sort_by_key(|(chunk, _)| (chunk.text, chunk.start()));

    // A List with one chunk that does not parse by itself, as with an alias, is read whole instead.
    let failed = checked.iter().filter(|(_, results)| results.is_none());
    let mut lists: Vec<_> = failed.filter_map(|(chunk, _)| chunk.whole_list()).collect();
    lists.dedup();
    let is_read_again: HashSet<_> = lists.iter().copied().collect();
    checked
        .retain(|(chunk, _)| chunk.whole_list().is_none_or(|list| !is_read_again.contains(&list)));
    let whole = |(text, start, end)| ChunkOfText { text, chunk: Chunk::Documents(start..end) };
    checked.extend(check_all(checker, lists.into_iter().map(whole).collect()));

    checked.into_iter().map(|(chunk, results)| (chunk, results.unwrap_or_default())).collect()
}
