//! From text to objects: YAML documents, JSON values, and the items of Lists, one at a time.

use daymark_shim::object::{Object, Origin};
use daymark_shim::view::{self, Field, Location, ReadError, json, yaml};
use memchr::memmem;

use crate::lines::Lines;
use crate::parts::{self, ListType, PART_BYTES, Part};
use crate::{mistakes, templates};

pub struct Manifest<'a> {
    pub object: Object<'a>,
    pub(crate) lines: &'a Lines<'a>,
    /// Where the text that the object was parsed from starts in the file.
    pub(crate) start: usize,
}

impl Manifest<'_> {
    pub fn line(&self, location: Location) -> usize {
        self.lines.of(self.start, location)
    }
}

/// Calls `on_object` for each object. A document that cannot be read gives an error, and the
/// others are still read; one that is no Kubernetes object is passed over.
pub fn read(text: &str, on_object: &mut dyn FnMut(Manifest)) -> Vec<ReadError> {
    let whole = Part::Documents(0..text.len());
    read_part(&Lines::new(text), &whole, Origin::File, on_object).unwrap_or_default()
}

/// Like `read`. Gives `None`, and no object, for YAML items that do not stand alone.
pub fn read_part(
    lines: &Lines,
    part: &Part,
    origin: Origin<'static>,
    on_object: &mut dyn FnMut(Manifest),
) -> Option<Vec<ReadError>> {
    let mut reader = Reader { lines, origin, on_object, errors: Vec::new(), has_braces: false };
    reader.part(part)?;
    Some(reader.errors)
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
    let text = |key| {
        value.is_map().then(|| value.get(key).str()).flatten().filter(|text| !text.is_empty())
    };
    (text("apiVersion"), text("kind"))
}

struct Reader<'t, 'f> {
    lines: &'t Lines<'t>,
    origin: Origin<'static>,
    on_object: &'f mut dyn FnMut(Manifest),
    errors: Vec<ReadError>,
    /// The text in hand has a `{{`.
    has_braces: bool,
}

impl<'t> Reader<'t, '_> {
    fn part(&mut self, part: &Part) -> Option<()> {
        let text = self.lines.text();
        match part {
            Part::Documents(range) => {
                for document in parts::documents(&text[range.clone()]) {
                    if let Err(error) = self.document(document) {
                        self.fail(document, error);
                    }
                }
            }
            Part::YamlItems { range, list, .. } => {
                let piece = self.take_up(&text[range.clone()]);
                for items in yaml::parse(piece).ok()? {
                    self.value(piece, items.root(), items_of(list));
                }
            }
            Part::Json { values, list } => {
                for value in values {
                    let piece = self.take_up(&text[value.clone()]);
                    match json::parse(piece) {
                        Ok(value) => {
                            self.value(piece, value.root(), list.as_ref().and_then(items_of))
                        }
                        Err(error) => self.fail(piece, error),
                    }
                }
            }
        }
        Some(())
    }

    fn take_up(&mut self, piece: &'t str) -> &'t str {
        self.has_braces = memmem::find(piece.as_bytes(), b"{{").is_some();
        piece
    }

    fn fail(&mut self, piece: &str, error: ReadError) {
        let first_line = self.lines.at(self.lines.start_of(piece));
        // The parser notices an unclosed quote or bracket on the line after the last.
        let line = error.line.clamp(1, piece.lines().count().max(1));
        self.errors.push(match templates::first_action(piece).filter(|&index| index < line) {
            Some(index) => ReadError { line: first_line + index, cause: templates::ADVICE.into() },
            None => {
                let error = mistakes::explain(piece, ReadError { line, ..error });
                ReadError { line: first_line + error.line - 1, ..error }
            }
        });
    }

    fn document(&mut self, text: &'t str) -> Result<(), ReadError> {
        if !view::looks_like_json(text) {
            return self.yaml(text);
        }
        match parts::json(self.lines.text(), text) {
            Ok(parts) => {
                parts.iter().for_each(|part| _ = self.part(part));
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
        self.take_up(text);
        let mut streamed = false;
        let documents = match text.len() < PART_BYTES {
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

    fn value(&mut self, piece: &str, value: Field, inherited: ItemType) {
        if value.is_list() {
            return value.items().for_each(|item| self.value(piece, item, inherited));
        }
        if !value.is_map() {
            return;
        }
        let (api_version, kind) = stated_type(value);
        let item_type = item_type((api_version, kind));
        let items = value.get("items");
        if items.is_list() {
            self.value(piece, items, item_type);
        }
        if item_type.is_some() && value.entries().any(|entry| entry.key() == "items") {
            if items.exists() && !items.is_list() {
                self.refuse(piece, items, "the items of a List must be a list".into());
            }
            return;
        }
        let given = inherited.filter(|(_, kind)| !kind.is_empty()).unzip();
        match (api_version.or(given.0), kind.or(given.1)) {
            (Some(api_version), Some(kind)) => {
                // The items of a List share a document, and so its note of what was misread.
                value.take_misread();
                self.object(piece, Object::new(value, api_version, kind, self.origin));
            }
            (api_version, kind) => {
                let half_typed =
                    (api_version.is_some() || kind.is_some()) && value.get("metadata").is_map();
                if half_typed || inherited.is_some() {
                    let missing = if kind.is_none() { "kind" } else { "apiVersion" };
                    self.refuse(piece, value, format!("the object has no {missing}"));
                }
            }
        }
    }

    fn object(&mut self, piece: &str, object: Object) {
        let is_written = matches!(self.origin, Origin::File);
        let may_be_template = is_written && self.has_braces;
        if let Some(field) = may_be_template.then(|| templates::unrendered_field(&object)).flatten()
        {
            return self.refuse(piece, field, templates::ADVICE.into());
        }
        if let Some((key, cause)) = is_written.then(|| mistakes::in_type(&object)).flatten() {
            return self.refuse(piece, object.get(key), cause);
        }
        let (lines, start) = (self.lines, self.lines.start_of(piece));
        (self.on_object)(Manifest { object, lines, start });
    }

    fn refuse(&mut self, piece: &str, field: Field, cause: String) {
        let line = self.lines.of(self.lines.start_of(piece), field.location());
        self.errors.push(ReadError { line, cause });
    }
}
