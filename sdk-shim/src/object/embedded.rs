//! YAML and JSON inside an object's strings, such as the files of a ConfigMap.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Object;
use crate::view::{self, Document, Field, Obstacle};

/// In all strings of one object, with what aliases add. It bounds the time of a request; a full
/// ConfigMap of dashboards has at most two thirds as many.
pub const MAX_VALUES: usize = 100_000;
/// Starting a parser costs as much as this many values.
const VALUES_FOR_A_START: usize = 10;

type Parsed = Result<Box<Document<'static>>, Obstacle>;

#[derive(Default)]
pub(super) struct State {
    values: AtomicUsize,
    /// By position in `data`.
    files: OnceLock<Box<[OnceLock<Parsed>]>>,
}

/// Parses one of the object's strings. The fields of its `roots` can be reported.
pub fn parse<'f>(object: &Object, field: Field<'f>) -> Result<Document<'f>, Obstacle> {
    parse_text(object, field, field.text())
}

/// Like [`parse`], for a text that was made from the field's and has kept its lines.
pub(crate) fn parse_text<'t>(
    object: &Object,
    field: Field,
    text: &'t str,
) -> Result<Document<'t>, Obstacle> {
    let used = &object.embedded.values;
    let mut left = MAX_VALUES.saturating_sub(used.load(Relaxed) + VALUES_FOR_A_START);
    let document = (left > 0).then(|| view::parse(text, &mut left));
    used.store(MAX_VALUES - left, Relaxed);
    match document {
        Some(Ok(mut document)) => {
            document.embed_in(object.root(), field);
            Ok(document)
        }
        _ if left > 0 => Err(Obstacle::Malformed),
        _ => Err(Obstacle::PastTheLimit),
    }
}

/// An entry of a ConfigMap's `data`. It is parsed once, however many policies read it.
#[derive(Clone, Copy)]
pub struct File<'o> {
    pub field: Field<'o>,
    config_map: &'o Object<'o>,
    pub(crate) position: usize,
}

pub fn files<'o>(config_map: &'o Object) -> impl Iterator<Item = File<'o>> {
    let entries = config_map.get("data").entries().enumerate();
    entries.map(move |(position, field)| File { field, config_map, position })
}

impl<'o> File<'o> {
    pub fn text(self) -> &'o str {
        self.field.text()
    }

    /// Parsing is slow, so first test the `text`. The engine reports a file past the limit.
    pub fn parsed(self) -> Result<&'o Document<'o>, Obstacle> {
        let File { field, config_map, position } = self;
        let unparsed = || files(config_map).map(|_| OnceLock::new()).collect();
        let all = config_map.embedded.files.get_or_init(unparsed);
        let parsed =
            all[position].get_or_init(|| Ok(parse(config_map, field)?.into_owned().into()));
        if let Err(Obstacle::PastTheLimit) = parsed {
            field.note_unread(Obstacle::PastTheLimit);
        }
        parsed.as_deref().map_err(|obstacle| *obstacle)
    }
}

/// The file at that position, if it has been parsed.
pub(crate) fn parsed<'o>(config_map: &'o Object, position: usize) -> Option<&'o Document<'o>> {
    config_map.embedded.files.get()?.get(position)?.get()?.as_deref().ok()
}
