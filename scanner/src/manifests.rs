//! From text to objects: YAML documents, JSON values, and the items of Lists, one at a time.

use std::collections::BTreeMap;

use daymark_shim::object::{Object, Origin};
use daymark_shim::view::{Document, Field, Location, ReadError, json, yaml};
use memchr::memmem;
use serde_json::value::RawValue;

use crate::lines::Lines;

pub struct Manifest<'a> {
    pub object: Object<'a>,
    lines: &'a Lines<'a>,
    /// Where the text that the object was parsed from starts in the file.
    start: usize,
}

impl Manifest<'_> {
    pub fn line(&self, location: Location) -> usize {
        self.lines.of(self.start, location)
    }
}

/// Calls `on_object` for each object. A document that cannot be read gives an error, and the
/// others are still read; one that is no Kubernetes object is passed over.
pub fn read(text: &str, on_object: &mut dyn FnMut(Manifest)) -> Vec<ReadError> {
    let lines = Lines::new(text);
    let mut reader = Reader { text, lines: &lines, on_object, errors: Vec::new() };
    for document in split(text) {
        if let Err(error) = reader.document(document) {
            reader.fail(document, error);
        }
    }
    reader.errors
}

/// Cuts before each `---` line, as `kubectl` does, so that one broken document spoils no other.
fn split(text: &str) -> Vec<&str> {
    let (mut documents, mut start) = (Vec::new(), 0);
    for marker in memmem::find_iter(text.as_bytes(), "\n---").map(|newline| newline + 1) {
        let ends_there = text.as_bytes().get(marker + 3).is_none_or(u8::is_ascii_whitespace);
        let after_directive =
            text[start..marker].lines().next_back().is_some_and(|line| line.starts_with('%'));
        if ends_there && !after_directive {
            documents.push(&text[start..marker]);
            start = marker;
        }
    }
    documents.push(&text[start..]);
    documents
}

/// The `apiVersion` and `kind` that a typed List, such as a PodList, gives its items.
type ItemType<'a> = Option<(&'a str, &'a str)>;

fn item_type<'a>(api_version: Option<&'a str>, kind: Option<&'a str>) -> ItemType<'a> {
    api_version.zip(kind?.strip_suffix("List"))
}

fn stated_type(value: Field<'_>) -> (Option<&str>, Option<&str>) {
    let text = |key| {
        value.is_map().then(|| value.get(key).str()).flatten().filter(|text| !text.is_empty())
    };
    (text("apiVersion"), text("kind"))
}

struct Reader<'t, 'f> {
    text: &'t str,
    lines: &'t Lines<'t>,
    on_object: &'f mut dyn FnMut(Manifest),
    errors: Vec<ReadError>,
}

impl<'t> Reader<'t, '_> {
    fn start_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn fail(&mut self, part: &str, error: ReadError) {
        let first_line = self.lines.at(self.start_of(part));
        let is_template = |line: &str| {
            line.split(['#', '"', '\'']).next().is_some_and(|code| code.contains("{{"))
        };
        self.errors
            .push(match part.lines().position(is_template).filter(|&index| index < error.line) {
            Some(index) => ReadError {
                line: first_line + index,
                cause:
                    "this is an unrendered template; check the output of `helm template` instead"
                        .into(),
            },
            None => ReadError { line: first_line + error.line.saturating_sub(1), ..error },
        });
    }

    fn document(&mut self, text: &'t str) -> Result<(), ReadError> {
        if !text.trim_start().starts_with('{') {
            return self.yaml(text);
        }
        // YAML's flow style looks like JSON too.
        match json_values(text) {
            Ok(values) => {
                values.iter().for_each(|value| self.json(value));
                Ok(())
            }
            Err(error) => self.yaml(text).map_err(|_| error.into()),
        }
    }

    fn json(&mut self, JsonValue { text, members }: &JsonValue<'t>) {
        let member = |key| members.get(key).map_or("null", |raw| raw.get());
        let string = |key| serde_json::from_str::<&str>(member(key)).ok();
        let item_type = item_type(string("apiVersion"), string("kind"));
        let items =
            item_type.and_then(|_| serde_json::from_str::<Vec<&RawValue>>(member("items")).ok());
        let (parts, item_type) = match items {
            Some(items) => (items.into_iter().map(RawValue::get).collect(), item_type),
            None => (vec![*text], None),
        };
        for part in parts {
            match json::parse(part) {
                Ok(document) => self.value(part, document.root(), item_type),
                Err(error) => self.fail(part, error),
            }
        }
    }

    fn yaml(&mut self, text: &'t str) -> Result<(), ReadError> {
        let is_typed = |item: &Document| matches!(stated_type(item.root()), (Some(_), Some(_)));
        let mut untyped_items = false;
        let documents = yaml::parse_streaming(text, &mut |item| match is_typed(&item) {
            true => self.value(text, item.root(), None),
            false => untyped_items = true,
        })?;
        for document in &documents {
            self.value(text, document.root(), None);
            // `kind` sorts after `items`, so a typed List's items take a second pass.
            let (api_version, kind) = stated_type(document.root());
            if let Some(item_type) = item_type(api_version, kind).filter(|_| untyped_items) {
                yaml::parse_streaming(text, &mut |item| {
                    if !is_typed(&item) {
                        self.value(text, item.root(), Some(item_type));
                    }
                })?;
            }
        }
        Ok(())
    }

    fn value(&mut self, part: &str, value: Field, inherited: ItemType) {
        if value.is_list() {
            return value.items().for_each(|item| self.value(part, item, inherited));
        }
        if !value.is_map() {
            return;
        }
        let start = self.start_of(part);
        let (api_version, kind) = stated_type(value);
        let item_type = item_type(api_version, kind);
        let items = value.get("items");
        if items.is_list() {
            self.value(part, items, item_type);
        }
        if item_type.is_some()
            && (items.is_list() || value.entries().any(|entry| entry.key() == "items"))
        {
            return;
        }
        let given = inherited.filter(|(_, kind)| !kind.is_empty()).unzip();
        match (api_version.or(given.0), kind.or(given.1)) {
            (Some(api_version), Some(kind)) => {
                let object = Object::new(value, api_version, kind, Origin::File);
                (self.on_object)(Manifest { object, lines: self.lines, start });
            }
            (api_version, kind) => {
                let half_typed =
                    (api_version.is_some() || kind.is_some()) && value.get("metadata").is_map();
                if half_typed || inherited.is_some() {
                    let missing = if kind.is_none() { "kind" } else { "apiVersion" };
                    let line = self.lines.of(start, value.location());
                    self.errors
                        .push(ReadError { line, cause: format!("the object has no {missing}") });
                }
            }
        }
    }
}

/// A top-level JSON object whose members are not parsed yet.
struct JsonValue<'t> {
    text: &'t str,
    members: BTreeMap<String, &'t RawValue>,
}

/// `kubectl` takes several objects in a row, as `jq` prints them.
fn json_values(text: &str) -> serde_json::Result<Vec<JsonValue<'_>>> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    let (mut values, mut start) = (Vec::new(), 0);
    while let Some(members) = stream.next() {
        values.push(JsonValue { members: members?, text: &text[start..stream.byte_offset()] });
        start = stream.byte_offset();
    }
    Ok(values)
}
