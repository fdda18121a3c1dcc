//! From a line of some render's output to the line that the user edits.

mod capabilities;
mod in_chart;
mod in_kustomization;
mod report;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::helm::Values;
use super::paths::{self, Names};
use super::{At, Rendering};
use crate::Input;
use crate::reading::chunks;
use crate::reading::lines::Lines;
use crate::report::source::Source;

/// Where an output came from.
pub enum Provenance {
    Kustomize {
        /// Kustomize names each object's file from here.
        wrapper: PathBuf,
        /// Under this folder the files were copied, each with its whole path.
        copy: Option<PathBuf>,
        at: At,
        /// The files that may hold patches, the one that has the last word first.
        patches: Vec<PathBuf>,
        files: Vec<PathBuf>,
    },
    Helm {
        /// A folder, or a packed chart.
        chart: PathBuf,
        /// A chart that was fetched is in the cache, where the user edits nothing.
        is_fetched: bool,
        at: At,
        value_files: Vec<PathBuf>,
        values: Vec<Values>,
    },
    /// The output has the lines of a file, from this one on.
    SameLines { file: PathBuf, first_line: usize },
}

/// A place that the user can edit.
#[derive(Clone)]
struct Located {
    source: Source,
    line: Option<usize>,
    /// The object's namespace and name as its own file has them, before an overlay changed them.
    written_as: Option<(String, String)>,
}

/// One document of an output, and the line in it that is looked for.
struct Wanted<'t> {
    document: &'t str,
    /// Counted from 1, within the document.
    line: usize,
    /// Of the field, if a finding names it.
    path: Option<&'t str>,
}

struct Locator<'a> {
    rendering: &'a Rendering,
    /// By the position of the render.
    outputs: HashMap<usize, Output<'a>>,
    files: Files,
}

struct Output<'a> {
    text: &'a str,
    /// The first line of each document, and its text. They are found when a place is first asked for.
    documents: Option<Vec<(usize, &'a str)>>,
}

/// Reads each source file once.
#[derive(Default)]
struct Files {
    texts: HashMap<PathBuf, Rc<str>>,
}

impl Files {
    fn text(&mut self, file: &Path) -> Rc<str> {
        self.texts.entry(file.into()).or_insert_with(|| paths::text_of(file).into()).clone()
    }
}

impl<'a> Locator<'a> {
    fn new(rendering: &'a Rendering, inputs: &'a [Input]) -> Self {
        let outputs = inputs.iter().filter_map(|input| match input.source {
            Source::Rendered { position, .. } => {
                Some((position, Output { text: &input.text, documents: None }))
            }
            _ => None,
        });
        Locator { rendering, outputs: outputs.collect(), files: Files::default() }
    }

    fn in_file(&self, file: &Path, line: Option<usize>) -> Located {
        Located { source: self.rendering.names.source(file), line, written_as: None }
    }

    /// A place that is in a file already stays as it is.
    fn locate(&mut self, source: &Source, line: Option<usize>, path: Option<&str>) -> Located {
        let &Source::Rendered { position, .. } = source else {
            return Located { source: source.clone(), line, written_as: None };
        };
        let (rendering, line) = (self.rendering, line.unwrap_or(1));
        let wanted = self.wanted(position, line, path);
        match &rendering.provenances[position] {
            Provenance::SameLines { file, first_line } => {
                self.in_file(file, Some(first_line + line - 1))
            }
            provenance @ Provenance::Kustomize { at, .. } => {
                self.in_kustomization(provenance, &wanted).unwrap_or_else(|| self.locate_at(at))
            }
            provenance @ Provenance::Helm { at, .. } => {
                self.in_chart(provenance, &wanted).unwrap_or_else(|| self.locate_at(at))
            }
        }
    }

    /// For the place of the object that declares a render, whose name is not the rendered object's.
    fn locate_at(&mut self, at: &At) -> Located {
        Located { written_as: None, ..self.locate(&at.source, at.line, None) }
    }

    fn wanted<'p>(&mut self, position: usize, line: usize, path: Option<&'p str>) -> Wanted<'p>
    where
        'a: 'p,
    {
        let documents = self.documents(position);
        let before = documents.partition_point(|&(first_line, _)| first_line <= line);
        let (first_line, document) =
            documents.get(before.saturating_sub(1)).copied().unwrap_or((1, ""));
        Wanted { document, line: (line + 1).saturating_sub(first_line).max(1), path }
    }

    fn documents(&mut self, position: usize) -> &[(usize, &'a str)] {
        let Some(Output { text, documents }) = self.outputs.get_mut(&position) else { return &[] };
        let text: &'a str = text;
        documents.get_or_insert_with(|| {
            let lines = Lines::new(text);
            chunks::documents(text).map(|it| (lines.at(lines.start_of(it)), it)).collect()
        })
    }
}

impl Rendering {
    /// A file in the repository that a text came from, from which that repository's top can be found.
    pub(super) fn file_behind(&self, source: &Source, names: &Names) -> PathBuf {
        let &Source::Rendered { position, .. } = source else {
            return names.absolute(source.file().unwrap_or_default());
        };
        match &self.provenances[position] {
            Provenance::SameLines { file, .. } => file.clone(),
            Provenance::Kustomize { at, .. } | Provenance::Helm { at, .. } => {
                self.file_behind(&at.source, names)
            }
        }
    }
}
