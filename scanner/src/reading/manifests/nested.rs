//! Texts that the reader makes from a document, or finds inside one: what is literal in a template,
//! a document with its defaults filled in, and embedded manifests.

use daymark_shim::object::Object;
use daymark_shim::view::{Location, ReadError};

use super::{Leftovers, Reader, Reading};
use crate::reading::chunks::Chunk;
use crate::reading::lines::Lines;
use crate::reading::mistakes;
use crate::rendering::embedded::Embedded;
use crate::rendering::envsubst;
use crate::rendering::templates::{self, literal};
use crate::report::gaps::GapKind;

/// Values may hold a ConfigMap that holds a template. Nobody nests further on purpose.
const MAX_DEPTH: usize = 6;

/// Where a nested text stands in its file.
#[derive(Clone, Copy)]
pub(crate) struct Host {
    first_line: usize,
    /// False for a quoted string, whose lines are not lines of the file.
    has_own_lines: bool,
}

impl Host {
    pub fn line_in_file(self, line: usize) -> usize {
        if self.has_own_lines { self.first_line + line - 1 } else { self.first_line }
    }

    /// For a text inside the text that this host places.
    fn around(self, inner: Host) -> Host {
        let first_line = self.line_in_file(inner.first_line);
        Host { first_line, has_own_lines: self.has_own_lines && inner.has_own_lines }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Nesting {
    pub host: Option<Host>,
    /// The text is a string inside an object, and need not hold manifests at all.
    pub is_embedded: bool,
    /// Its placeholders have been dealt with.
    is_rewritten: bool,
    depth: usize,
}

impl Reader<'_, '_> {
    fn may_rewrite(&self) -> bool {
        matches!(self.reading, Reading::Source) && !self.nesting.is_rewritten
    }

    /// Reads the document with its placeholders filled in, if it has any that need that.
    pub(super) fn with_placeholders_filled(&mut self, document: &str) -> bool {
        if !self.may_rewrite() {
            return false;
        }
        if templates::has_templated_configuration(document) {
            self.template(document, self.lines.at(self.lines.start_of(document)));
            return true;
        }
        // A template's own defaults are filled in with the rest of it.
        let filled =
            envsubst::with_defaults(document).filter(|it| templates::first_action(it).is_none());
        let Some(filled) = filled else { return false };
        let (_, errors) = self.rewritten(document, &filled);
        self.leftovers.errors.extend(errors);
        true
    }

    /// Checks what is literal in a template, whose first action is on `line`. The rest is a gap.
    pub(super) fn template(&mut self, document: &str, line: usize) {
        let mut reason = Some(templates::REASON);
        if self.may_rewrite() {
            let literal = literal::of(document);
            let (objects, errors) = self.rewritten(document, &literal.text);
            // An `if` around a whole file often stands before the first `---`, as a document of its own.
            let is_blank = literal.text.lines().all(|line| matches!(line.trim(), "" | "---"));
            if (objects > 0 || is_blank) && errors.is_empty() {
                reason = (!literal.is_whole).then_some(templates::PARTLY_READ);
            }
        }
        let gap =
            reason.map(|reason| (GapKind::Template, ReadError { line, cause: reason.into() }));
        self.leftovers.gaps.extend(gap);
    }

    /// `text` has the same lines as the document. Gives the number of its objects, and its errors.
    fn rewritten(&mut self, document: &str, text: &str) -> (usize, Vec<ReadError>) {
        let host =
            Host { first_line: self.lines.at(self.lines.start_of(document)), has_own_lines: true };
        let (objects, leftovers) =
            self.nested(text, host, Nesting { is_rewritten: true, ..self.nesting });
        // Whoever asked for this says what became of the template as a whole.
        let gaps = leftovers.gaps.into_iter().filter(|(kind, _)| *kind != GapKind::Template);
        self.leftovers.gaps.extend(gaps);
        (objects, leftovers.errors)
    }

    pub(super) fn embedded(&mut self, slice: &str, found: Vec<Embedded>) {
        for embedded in found {
            match embedded {
                Embedded::Object(root) => {
                    // What only looks like a manifest, such as a chart's own value `kind`, is no error.
                    let object = Object::typed(root, self.origin)
                        .filter(|it| mistakes::in_type(it).is_none());
                    object.into_iter().for_each(|object| self.object(slice, object));
                }
                Embedded::Text(field, text) if self.nesting.depth < MAX_DEPTH => {
                    let (start, offset) = (self.lines.start_of(slice), field.location().offset);
                    let line_of =
                        |inner_line| self.lines.of(start, Location { offset, inner_line });
                    let first_line = line_of(Some(0));
                    let host = Host { first_line, has_own_lines: first_line != line_of(None) };
                    // The text may be anything, such as a script or a manual, so its errors say nothing.
                    let nesting =
                        Nesting { is_embedded: true, is_rewritten: false, ..self.nesting };
                    self.nested(text, host, nesting);
                }
                Embedded::Text(..) => {}
            }
        }
    }

    /// The lines of the leftovers are those of this reader's text.
    fn nested(&mut self, text: &str, host: Host, nesting: Nesting) -> (usize, Leftovers) {
        let lines = Lines::new(text);
        let in_file = self.nesting.host.map_or(host, |outer| outer.around(host));
        let mut reader = Reader::new(&lines, self.reading, &mut *self.on_object);
        reader.nesting = Nesting { host: Some(in_file), depth: nesting.depth + 1, ..nesting };
        reader.chunk(&Chunk::Documents(0..text.len()));

        let Reader { objects, mut leftovers, .. } = reader;
        let gaps = leftovers.gaps.iter_mut().map(|(_, place)| place);
        for place in leftovers.errors.iter_mut().chain(gaps) {
            place.line = host.line_in_file(place.line);
        }
        self.objects += objects;
        (objects, leftovers)
    }
}
