//! A scan of texts. Each chunk is parsed once, and again only if another chunk turns out to matter to
//! it: by showing an add-on, by answering a lookup, or by lacking a finding that it expected of an owner.

use std::sync::OnceLock;

use daymark_shim::versions::AddOnSet;

use super::Objects;
use super::first_pass::{self, ChunkOfText, ChunkResults, Text};
use super::other_files::Ledger;
use crate::checking::Checker;
use crate::checking::inherited::OwnersFindings;
use crate::checking::results::Results;
use crate::lookups::in_files::FileIndex;
use crate::lookups::kinds::LookedUpKinds;
use crate::reading::chunks::SourcedChunk;
use crate::reading::helm_releases;
use crate::report::findings::{LeftOut, Problem};
use crate::report::source::Source;
use crate::survey::sightings::Sightings;
use crate::{Input, Report, Settings, parallel};

/// Of the manifests in all Helm releases of one scan, which are in memory together.
const MAX_UNPACKED_BYTES: usize = 1 << 30;

/// Checks the objects in the inputs, which also answer each other's lookups.
/// Inputs that are handed over are freed before the report is put together.
pub fn scan(inputs: impl AsRef<[Input]>, settings: &Settings) -> Report {
    scan_beside(inputs, Results::default(), settings)
}

/// `total` has what came of the paths that gave no input.
pub(crate) fn scan_beside(
    inputs: impl AsRef<[Input]>,
    total: Results,
    settings: &Settings,
) -> Report {
    let releases = OnceLock::new();
    let mut scan = FileScan {
        inputs: inputs.as_ref(),
        releases: &releases,
        kinds: LookedUpKinds::new(&super::before_survey(settings)),
        texts: Vec::new(),
        checked: Vec::new(),
        of_whole_files: Results::default(),
        skipped: Vec::new(),
    };
    let checked = super::run(&mut scan, settings, &Source::Nowhere);
    let skipped = std::mem::take(&mut scan.skipped);
    let files = inputs.as_ref().len() - skipped.len();
    drop(scan);
    drop((inputs, releases));

    let mut report =
        Report { files, skipped: skipped.len(), ..checked.into_report(total, &Source::Nowhere) };
    report.set_aside.skipped = skipped;
    report.conclude();
    report
}

struct FileScan<'a> {
    inputs: &'a [Input],
    /// The manifests in the Helm releases among the inputs.
    releases: &'a OnceLock<Vec<Input>>,
    kinds: LookedUpKinds,
    /// Of the inputs, and then of the releases.
    texts: Vec<Text<'a>>,
    checked: Vec<(ChunkOfText, ChunkResults)>,
    of_whole_files: Results,
    /// The inputs that are no manifests.
    skipped: Vec<LeftOut>,
}

impl Objects for FileScan<'_> {
    /// Parsing is most of the cost, so this pass checks the objects too.
    fn find_add_ons(&mut self, checker: &Checker) -> Sightings {
        let ledger = Ledger::open(self.inputs);
        self.texts = self.inputs.iter().map(Text::new).collect();
        self.checked = first_pass::run(checker, &self.kinds, &self.texts, &ledger.to_parse);
        (self.of_whole_files, self.skipped) = ledger.close(&mut self.checked);

        let releases = unpack_releases(&mut self.checked, &mut self.of_whole_files.errors);
        self.texts.extend(self.releases.get_or_init(|| releases).iter().map(Text::new));
        let of_releases: Vec<usize> = (self.inputs.len()..self.texts.len()).collect();
        self.checked.extend(first_pass::run(checker, &self.kinds, &self.texts, &of_releases));

        let mut sightings = Sightings::default();
        for (_, chunk) in &mut self.checked {
            sightings.extend(std::mem::take(&mut chunk.results.sightings));
        }
        sightings
    }

    fn check(&mut self, checker: &Checker, completed: AddOnSet) -> Vec<Results> {
        let (chunks, mut of_chunks): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.checked).into_iter().unzip();
        let chunks: Vec<SourcedChunk> = chunks.iter().map(|it| it.in_texts(&self.texts)).collect();
        join(checker, &self.kinds, completed, &chunks, &mut of_chunks);
        let of_whole_files = std::mem::take(&mut self.of_whole_files);
        of_chunks.into_iter().map(|chunk| chunk.results).chain([of_whole_files]).collect()
    }
}

/// Checks again the chunks that other chunks matter to.
fn join(
    checker: &Checker,
    kinds: &LookedUpKinds,
    completed: AddOnSet,
    chunks: &[SourcedChunk],
    of_chunks: &mut [ChunkResults],
) {
    let contents = of_chunks.iter_mut().map(|chunk| std::mem::take(&mut chunk.contents));
    let index = FileIndex::new(kinds, chunks, contents);
    let check = |position: usize| {
        let chunk = chunks[position];
        checker.check_chunk(chunk, &index.seen_from(chunk.source), &mut |_| {}).unwrap_or_default()
    };

    let gets_an_answer = |chunk: &ChunkResults| {
        let mistakes = chunk.guess.as_ref().map(|guess| guess.mistakes(&checker.settings.upgrade));
        chunk.results.add_ons_asked.overlaps(mistakes.unwrap_or(completed))
            || chunk.lookups_made.iter().any(|&key| index.can_answer(key))
    };
    check_again(of_chunks, gets_an_answer, check);

    let mut owners = OwnersFindings::default();
    for chunk in of_chunks.iter_mut() {
        owners.add(std::mem::take(&mut chunk.results.signatures));
    }
    let has_own_findings =
        |chunk: &ChunkResults| !chunk.expected_of_owners.iter().all(|it| owners.contain(it));
    check_again(of_chunks, has_own_findings, |position| {
        let mut results = Results { signatures: Vec::new(), ..check(position) };
        checker.drop_inherited(&mut results, &owners, &index.seen_from(chunks[position].source));
        results
    });
}

fn check_again(
    of_chunks: &mut [ChunkResults],
    is_due: impl Fn(&ChunkResults) -> bool,
    check: impl Fn(usize) -> Results + Sync,
) {
    let due: Vec<usize> =
        (0..of_chunks.len()).filter(|&position| is_due(&of_chunks[position])).collect();
    // The old results go first, so that a chunk's findings are never in memory twice.
    for &position in &due {
        of_chunks[position] = ChunkResults::default();
    }
    let checked = parallel::map(&due, |&position| ChunkResults::new(check(position)));
    for (position, results) in due.into_iter().zip(checked) {
        of_chunks[position] = results;
    }
}

fn unpack_releases(
    checked: &mut [(ChunkOfText, ChunkResults)],
    errors: &mut Vec<Problem>,
) -> Vec<Input> {
    let revisions =
        checked.iter_mut().flat_map(|(_, chunk)| std::mem::take(&mut chunk.results.revisions));
    let (mut releases, mut bytes) = (Vec::new(), 0);
    for revision in helm_releases::current(revisions.collect()) {
        match revision.unpack() {
            Ok(inputs) => {
                bytes += inputs.iter().map(|input| input.text.len()).sum::<usize>();
                if bytes > MAX_UNPACKED_BYTES {
                    let limit = MAX_UNPACKED_BYTES >> 30;
                    let cause =
                        format!("from here on, releases pass the limit of {limit} GiB in all");
                    errors.push(Problem::new(&inputs[0].source, None, cause));
                    break;
                }
                releases.extend(inputs);
            }
            Err(error) => errors.push(error),
        }
    }
    releases
}
