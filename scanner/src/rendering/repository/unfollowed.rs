//! A release or an Application that no render stands for: one that a chart or Terraform gives, or that
//! is written in a template or inside another object. Each is a gap.

use std::collections::BTreeSet;

use daymark_shim::text::mentions;

use super::Context;
use super::declarations::title_of;
use crate::reading::chunks::{self, Chunk};
use crate::reading::lines::Lines;
use crate::reading::manifests::{self, Manifest, Reading};
use crate::rendering::unread_sources;
use crate::report::gaps::{Gap, GapKind};
use crate::{Input, parallel};

/// `followed` holds the titles of those that were rendered, or that have a gap already.
pub fn gaps(inputs: &[Input], followed: &BTreeSet<String>, context: &Context) -> Vec<Gap> {
    let may_name_one = |text: &str| unread_sources::followed_groups().any(|it| mentions(text, it));
    let in_input = |input: &Input| {
        let (mut gaps, lines) = (Vec::new(), Lines::new(&input.text));
        let mut on_object = |manifest: Manifest| {
            let object = &manifest.object;
            if let Some((kind @ (GapKind::Chart | GapKind::GitOpsSource), reason)) =
                unread_sources::behind_object(object)
                && !followed.contains(&title_of(object.kind(), object.name()))
                && !context.settings.exempts(object)
            {
                let line = manifest.line(object.root().location());
                gaps.push(Gap::new(kind, &input.source, Some(line), reason));
            }
        };
        for document in chunks::documents(&input.text) {
            if may_name_one(document) && !mentions(document, "\nkind: CustomResourceDefinition") {
                let start = lines.start_of(document);
                let chunk = Chunk::Documents(start..start + document.len());
                manifests::read_chunk(&lines, &chunk, Reading::Source, &mut on_object);
            }
        }
        gaps
    };
    let per_input =
        parallel::map(inputs, |input| may_name_one(&input.text).then(|| in_input(input)));
    per_input.into_iter().flatten().flatten().collect()
}
