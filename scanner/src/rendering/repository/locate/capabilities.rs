//! Outside a cluster, Helm says yes to every API version that its own library knows, removed ones too.
//! So a chart that asks for a removed version first gets it here, and would not in the cluster.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use daymark_shim::text::mentions;
use flate2::read::GzDecoder;

use super::in_chart::{source_of, template_file};
use super::{Locator, Provenance};
use crate::reading::file_kinds;
use crate::rendering::repository::paths;

/// Helm itself refuses a chart that unpacks to more.
const MAX_UNPACKED_BYTES: u64 = 100 << 20;

impl Locator<'_> {
    /// Whether the template behind a line of a render, or a helper beside it, asks for `api_version`.
    pub(super) fn is_chosen_by_capabilities(
        &mut self,
        position: usize,
        line: usize,
        api_version: &str,
    ) -> bool {
        let Provenance::Helm { chart, .. } = &self.rendering.provenances[position] else {
            return false;
        };
        let document = self.wanted(position, line, None).document;
        let file = template_file(chart, document);
        let texts = match file_kinds::is_archive(&file) {
            true => texts_in_archive(&file, source_of(document)),
            false => texts_in_folder(&file),
        };
        let question = format!("APIVersions.Has \"{api_version}\"");
        texts.unwrap_or_default().iter().any(|text| mentions(text, &question))
    }
}

fn is_helper(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "tpl")
}

fn texts_in_folder(template: &Path) -> io::Result<Vec<String>> {
    let neighbours = template.parent().unwrap_or(template).read_dir()?.flatten();
    let files = neighbours.map(|entry| entry.path()).filter(|it| it == template || is_helper(it));
    Ok(files.map(|file| paths::text_of(&file)).collect())
}

/// The archive of a dependency holds only the end of the path that Helm gives for its template.
fn texts_in_archive(archive: &Path, template: &Path) -> io::Result<Vec<String>> {
    let unpacked = GzDecoder::new(File::open(archive)?).take(MAX_UNPACKED_BYTES);
    let folder = template.parent().unwrap_or(template);
    let mut texts = Vec::new();
    for entry in tar::Archive::new(unpacked).entries()? {
        let entry = entry?;
        let file = entry.path()?.into_owned();
        let is_beside_it = file.parent().is_some_and(|parent| folder.ends_with(parent));
        if template.ends_with(&file) || (is_beside_it && is_helper(&file)) {
            texts.push(io::read_to_string(entry)?);
        }
    }
    Ok(texts)
}
