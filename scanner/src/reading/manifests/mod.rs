//! From text to objects: YAML documents, JSON values, and the items of Lists, one at a time.

mod nested;

use daymark_shim::object::{Object, Origin};
use daymark_shim::view::{self, Field, Location, ReadError, Value, json, yaml};
use nested::{Host, Nesting};

use super::{cluster_definitions, helm_output, mistakes};
use crate::reading::chunks::{self, CHUNK_BYTES, Chunk, ListType};
use crate::reading::lines::Lines;
use crate::rendering::{embedded, templates, unread_sources};
use crate::report::gaps::GapKind;

pub struct Manifest<'a> {
    pub object: Object<'a>,
    pub(crate) lines: &'a Lines<'a>,
    /// Where the text that the object was parsed from starts in the file.
    pub(crate) start: usize,
    pub(crate) host: Option<Host>,
}

impl Manifest<'_> {
    pub fn line(&self, location: Location) -> usize {
        let line = self.lines.of(self.start, location);
        self.host.map_or(line, |host| host.line_in_file(line))
    }
}

/// What a chunk holds beside its objects.
#[derive(Default)]
pub(crate) struct Leftovers {
    pub errors: Vec<ReadError>,
    /// Each with its line and its reason.
    pub gaps: Vec<(GapKind, ReadError)>,
}

/// What sort of text is read.
#[derive(Clone, Copy)]
pub(crate) enum Reading {
    /// A user's file, which may be a template, or hold manifests inside other objects.
    Source,
    /// Objects as they were applied.
    Stored(Origin<'static>),
}

/// Calls `on_object` for each object. A document that cannot be read, or is a template, gives an
/// error, and the others are still read; one that is no Kubernetes object is passed over.
pub fn read(text: &str, on_object: &mut dyn FnMut(Manifest)) -> Vec<ReadError> {
    let whole = Chunk::Documents(0..text.len());
    let Leftovers { errors, gaps } =
        read_chunk(&Lines::new(text), &whole, Reading::Stored(Origin::File), on_object)
            .unwrap_or_default();
    let templates = gaps.into_iter().filter(|(kind, _)| *kind == GapKind::Template);
    errors.into_iter().chain(templates.map(|(_, error)| error)).collect()
}

/// Like `read`. Gives `None`, and no object, for YAML items that do not stand alone.
pub(crate) fn read_chunk(
    lines: &Lines,
    chunk: &Chunk,
    reading: Reading,
    on_object: &mut dyn FnMut(Manifest),
) -> Option<Leftovers> {
    let mut reader = Reader::new(lines, reading, on_object);
    reader.chunk(chunk)?;
    Some(reader.leftovers)
}

/// The `apiVersion` and `kind` that a typed List, such as a PodList, gives its items.
type ItemType<'a> = Option<(&'a str, &'a str)>;

fn item_type<'a>((api_version, kind): (Option<&'a str>, Option<&'a str>)) -> ItemType<'a> {
    api_version.zip(kind?.strip_suffix("List"))
}

fn items_of(list: &ListType) -> ItemType<'_> {
    item_type((Some(&list.0), Some(&list.1)))
}

fn stated_type(value: Field<'_>) -> (Option<&str>, Option<&str>) {
    let text = |key| match value.get(key).value() {
        Value::Text(text) if !text.is_empty() => Some(text),
        _ => None,
    };
    (text("apiVersion"), text("kind"))
}

struct Reader<'t, 'f> {
    lines: &'t Lines<'t>,
    origin: Origin<'static>,
    on_object: &'f mut dyn FnMut(Manifest),
    leftovers: Leftovers,
    has_other_document: bool,
    reading: Reading,
    nesting: Nesting,
    objects: usize,
}

impl<'t, 'f> Reader<'t, 'f> {
    fn new(lines: &'t Lines<'t>, reading: Reading, on_object: &'f mut dyn FnMut(Manifest)) -> Self {
        let origin = match reading {
            Reading::Source => Origin::File,
            Reading::Stored(origin) => origin,
        };
        let (leftovers, nesting) = (Leftovers::default(), Nesting::default());
        Reader {
            lines,
            origin,
            on_object,
            leftovers,
            has_other_document: false,
            reading,
            nesting,
            objects: 0,
        }
    }

    fn chunk(&mut self, chunk: &Chunk) -> Option<()> {
        let text = self.lines.text();
        match chunk {
            Chunk::Documents(range) => {
                for document in chunks::documents(&text[range.clone()]) {
                    if let Err(error) = self.document(document) {
                        self.fail(document, error);
                    }
                }
            }
            Chunk::YamlItems { range, list, .. } => {
                let slice = &text[range.clone()];
                for items in yaml::parse(slice).ok()? {
                    self.value(slice, items.root(), items_of(list));
                }
            }
            Chunk::Json { values, list } => {
                for value in values {
                    let slice = &text[value.clone()];
                    match json::parse(slice) {
                        Ok(value) => {
                            self.value(slice, value.root(), list.as_ref().and_then(items_of))
                        }
                        Err(error) => self.fail(slice, error),
                    }
                }
            }
        }
        Some(())
    }

    fn fail(&mut self, slice: &str, error: ReadError) {
        let first_line = self.lines.at(self.lines.start_of(slice));
        // The parser notices an unclosed quote or bracket on the line after the last.
        let line = error.line.clamp(1, slice.lines().count().max(1));
        if let Some(index) = templates::first_action(slice).filter(|&index| index < line) {
            return self.template(slice, first_line + index);
        }
        let error = mistakes::explain(slice, ReadError { line, ..error });
        self.leftovers.errors.push(ReadError { line: first_line + error.line - 1, ..error });
    }

    fn document(&mut self, text: &'t str) -> Result<(), ReadError> {
        if self.with_placeholders_filled(text) {
            return Ok(());
        }
        if !view::looks_like_json(text) {
            return self.yaml(text);
        }
        match chunks::json(self.lines.text(), text) {
            Ok(chunks) => {
                chunks.iter().for_each(|chunk| _ = self.chunk(chunk));
                Ok(())
            }
            // JSON quotes its first key; a text that does not is more likely flow style.
            Err(error) => self.yaml(text).map_err(|as_yaml| {
                let first =
                    text.trim_start_matches(|c: char| "{[".contains(c) || c.is_whitespace());
                if first.starts_with('"') { error.into() } else { as_yaml }
            }),
        }
    }

    fn yaml(&mut self, text: &'t str) -> Result<(), ReadError> {
        let mut streamed = false;
        let documents = match text.len() < CHUNK_BYTES {
            true => yaml::parse(text)?,
            false => yaml::parse_streaming(text, &mut |_, _| streamed = true)?,
        };
        for document in &documents {
            let root = document.root();
            self.value(text, root, None);
            // `kind` sorts after `items`, and a later `items` wins, so the items take a second pass.
            if streamed && root.is_map() && root.get("items").is_list() {
                let number = root.get("items").items().next().and_then(Field::integer);
                yaml::parse_streaming(text, &mut |list, item| {
                    if number == Some(list as i64) {
                        self.value(text, item.root(), item_type(stated_type(root)));
                    }
                })?;
            }
        }
        Ok(())
    }

    fn value(&mut self, slice: &str, value: Field, inherited: ItemType) {
        if self.nesting.is_embedded {
            return self.embedded(slice, embedded::in_value(value));
        }
        if value.is_list() {
            return value.items().for_each(|item| self.value(slice, item, inherited));
        }
        if !value.is_map() {
            return self.untyped(slice, value);
        }
        // Each item of a cluster's list gets its type appended, and a custom resource has one already.
        let is_from_file = matches!(self.origin, Origin::File);
        if let Some(second) = value.start_of_second_object().filter(|_| is_from_file) {
            let cause = "a second object starts here; put a line with --- before it";
            return self.refuse(slice, second, cause.into());
        }
        let (api_version, kind) = stated_type(value);
        if unread_sources::is_encrypted(value) {
            self.note(
                slice,
                value,
                GapKind::Encrypted,
                "this document is encrypted with SOPS".into(),
            );
            // Its other values may be ciphertext too, which no check could make sense of.
            if kind.is_none_or(|kind| kind.starts_with("ENC[")) {
                return;
            }
        }
        let item_type = item_type((api_version, kind));
        let items = value.get("items");
        if items.is_list() {
            self.value(slice, items, item_type);
        }
        if item_type.is_some() && value.entries().any(|entry| entry.key() == "items") {
            if items.exists() && !items.is_list() {
                self.refuse(slice, items, "the items of a List must be a list".into());
            }
            return;
        }
        let of_definition =
            || kind.is_none().then(|| cluster_definitions::type_of(value)).flatten();
        let given = inherited.filter(|(_, kind)| !kind.is_empty()).or_else(of_definition).unzip();
        match (api_version.or(given.0), kind.or(given.1)) {
            (Some(api_version), Some(kind)) => {
                self.object(slice, Object::new(value, api_version, kind, self.origin));
            }
            _ if inherited.is_some() => {
                let missing = if kind.is_none() { "kind" } else { "apiVersion" };
                self.refuse(slice, value, format!("the object has no {missing}"));
            }
            _ if items.is_list() => {}
            _ => self.untyped(slice, value),
        }
    }

    fn untyped(&mut self, slice: &str, value: Field) {
        let behind = value.is_map().then(|| unread_sources::behind_untyped(value)).flatten();
        let is_from_helm =
            || slice.lines().all(|line| line.is_empty() || helm_output::is_progress(line));
        if let Some(cause) = mistakes::in_untyped(value) {
            self.refuse(slice, value, cause);
        } else if let Some((kind, reason)) = behind {
            self.note(slice, value, kind, reason.into());
        } else if value.exists() && !self.has_other_document && !is_from_helm() {
            // One says enough, and a file of data may have millions.
            self.has_other_document = true;
            let reason = "this document is no Kubernetes object, so kubectl refuses the file";
            self.note(slice, value, GapKind::OtherDocument, reason.into());
        }
    }

    fn object(&mut self, slice: &str, object: Object) {
        if matches!(self.origin, Origin::File) {
            if let Some(field) = templates::placeholder_in_type(&object) {
                return self.note(slice, field, GapKind::Template, templates::REASON.into());
            }
            if let Some((key, cause)) = mistakes::in_type(&object) {
                return self.refuse(slice, object.get(key), cause);
            }
            if let Some((key, reason)) = mistakes::unknown_type(&object) {
                self.note(slice, object.get(key), GapKind::UnknownType, reason);
            }
            object.root().expect_placeholders(!object.is_export());
        }
        let (lines, start) = (self.lines, self.lines.start_of(slice));
        let is_source = matches!(self.reading, Reading::Source);
        let inside = if is_source { embedded::in_object(&object) } else { Vec::new() };
        self.objects += 1;
        (self.on_object)(Manifest { object, lines, start, host: self.nesting.host });
        self.embedded(slice, inside);
    }

    fn refuse(&mut self, slice: &str, field: Field, cause: String) {
        let error = self.at(slice, field, cause);
        self.leftovers.errors.push(error);
    }

    fn note(&mut self, slice: &str, field: Field, kind: GapKind, reason: String) {
        let place = self.at(slice, field, reason);
        self.leftovers.gaps.push((kind, place));
    }

    fn at(&self, slice: &str, field: Field, cause: String) -> ReadError {
        ReadError { line: self.lines.of(self.lines.start_of(slice), field.location()), cause }
    }
}
