//! Accounts for every input, so that none vanishes: it gives objects, a gap or an error, or it is
//! listed as skipped.

use std::path::Path;

use daymark_shim::text::mentions;

use super::first_pass::{ChunkOfText, ChunkResults};
use crate::checking::results::Results;
use crate::reading::file_kinds::{self, Charts, Treatment};
use crate::rendering::templates;
use crate::report::findings::{LeftOut, Problem};
use crate::report::gaps::{Gap, GapKind};
use crate::{Input, Report};

pub struct Ledger<'a> {
    inputs: &'a [Input],
    /// By the input's position.
    gave_something: Vec<bool>,
    /// The positions of the inputs that may hold manifests.
    pub to_parse: Vec<usize>,
    /// The gaps and errors that are about a file as a whole.
    results: Results,
}

impl<'a> Ledger<'a> {
    /// Settles the inputs whose name or first bytes say enough.
    pub fn open(inputs: &'a [Input]) -> Self {
        let charts = Charts::among(inputs);
        let (mut to_parse, mut gave_something, mut results) =
            (Vec::new(), Vec::new(), Results::default());
        for (position, input) in inputs.iter().enumerate() {
            let treatment = file_kinds::treatment(input, &charts);
            if matches!(treatment, Treatment::Parse | Treatment::ParseAndNote(_)) {
                to_parse.push(position);
            }
            gave_something.push(!matches!(treatment, Treatment::Parse | Treatment::Skip));
            match treatment {
                Treatment::Note(gap) | Treatment::ParseAndNote(gap) => results.gaps.push(gap),
                Treatment::Refuse(error) => results.errors.push(error),
                Treatment::Parse | Treatment::LeaveToItsChart | Treatment::Skip => {}
            }
        }
        Ledger { inputs, gave_something, to_parse, results }
    }

    /// Takes back what the first pass held against files that turn out to be no manifests. Gives the
    /// results about whole files, and the inputs that were skipped.
    pub fn close(mut self, checked: &mut [(ChunkOfText, ChunkResults)]) -> (Results, Vec<LeftOut>) {
        let mut has_objects = vec![false; self.inputs.len()];
        for (chunk, ChunkResults { results, .. }) in checked.iter() {
            has_objects[chunk.text] |= results.objects > 0;
        }
        let mut is_foreign = vec![None; self.inputs.len()];
        for (ChunkOfText { text, .. }, ChunkResults { results, .. }) in checked {
            if !has_objects[*text] {
                results.gaps.retain(|gap| gap.kind != GapKind::OtherDocument);
            }
            let input = &self.inputs[*text];
            if file_kinds::is_text_template(Path::new(input.name())) {
                // Its syntax may be one that Daymark does not know, so that nothing is really broken.
                let is_unread = !has_objects[*text] && results.gaps.is_empty();
                if !std::mem::take(&mut results.errors).is_empty() || is_unread {
                    results.gaps.push(Gap::new(
                        GapKind::Template,
                        &input.source,
                        None,
                        templates::REASON,
                    ));
                }
            }
            let has_complaints = !(results.errors.is_empty() && results.gaps.is_empty());
            if has_complaints
                && *is_foreign[*text].get_or_insert_with(|| is_another_dialect(&self.inputs[*text]))
            {
                results.errors.clear();
                results.gaps.retain(|gap| gap.kind != GapKind::Template);
            }
            self.gave_something[*text] |=
                results.objects + results.errors.len() + results.gaps.len() > 0;
        }

        let mut skipped = Vec::new();
        for (input, gave_something) in self.inputs.iter().zip(self.gave_something) {
            if gave_something {
                continue;
            }
            skipped.push(LeftOut::new(input.name(), "it holds no Kubernetes objects"));
            if !input.incidental {
                self.results.errors.push(Problem::new(&input.source, None, Report::NO_OBJECTS));
            }
        }
        (self.results, skipped)
    }
}

/// A file that the user did not name, and that does not even mention a manifest's keys, need not
/// parse. It may be JSON with comments, or a workflow with `${{ … }}`.
fn is_another_dialect(input: &Input) -> bool {
    let has = |key| mentions(&input.text, key);
    let has_at_top = |key: &str| input.text.lines().any(|line| line.starts_with(key));
    // Talos's configuration states no type, and starts with `machine`.
    let names_a_type =
        has("apiVersion") || has("apiversion") || has_at_top("kind:") || has_at_top("machine:");
    input.incidental && !(names_a_type || (has("kind") && has("metadata")))
}
