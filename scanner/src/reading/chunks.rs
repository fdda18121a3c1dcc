//! Cuts a text into chunks that can be read apart: on different cores, and again later.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use daymark_shim::kinds;
use daymark_shim::object::Origin;
use daymark_shim::view::{self, yaml};
use memchr::{memchr_iter, memmem};
use serde_json::value::RawValue;

use super::lines::Lines;
use super::manifests::{self, Leftovers, Manifest, Reading};
use crate::report::source::Source;

/// A chunk ends with the first document or item that takes it past this size.
pub const CHUNK_BYTES: usize = 64 * 1024;

/// The `apiVersion` and `kind` of a List.
pub type ListType = Arc<(String, String)>;

#[derive(Clone)]
pub enum Chunk {
    /// Whole documents, YAML or JSON.
    Documents(Range<usize>),
    /// Some items of a List in block style. The cuts go by the look of lines, so the chunk may turn
    /// out not to stand alone, as with an alias; `document` must then be read whole.
    YamlItems { range: Range<usize>, list: ListType, document: Range<usize> },
    /// JSON values, which may be the items of a List.
    Json { values: Vec<Range<usize>>, list: Option<ListType> },
}

/// A chunk, with the text that it was cut from and where that came from.
#[derive(Clone, Copy)]
pub struct SourcedChunk<'a> {
    pub source: &'a Source,
    pub lines: &'a Lines<'a>,
    pub chunk: &'a Chunk,
}

impl SourcedChunk<'_> {
    /// Calls `on_object` for each object. `None`, and no object, if the chunk does not parse by itself.
    pub(crate) fn read(self, on_object: &mut dyn FnMut(Manifest)) -> Option<Leftovers> {
        let reading = match self.source {
            Source::Cluster(_) => Reading::Stored(Origin::Stored),
            Source::Release { .. } => Reading::Stored(Origin::File),
            Source::File(_) | Source::Rendered { .. } | Source::Nowhere => Reading::Source,
        };
        manifests::read_chunk(self.lines, self.chunk, reading, &mut |manifest| {
            // Helm installs an object that names no namespace into its release's.
            if let Some(release) = self.source.release()
                && !kinds::is_cluster_scoped(manifest.object.group(), manifest.object.kind())
            {
                let object = manifest.object.or_in_namespace(&release.namespace);
                return on_object(Manifest { object, ..manifest });
            }
            on_object(manifest);
        })
    }
}

pub fn cut(text: &str) -> Vec<Chunk> {
    let mut chunks = Vec::new();
    let mut run: Option<Range<usize>> = None;
    for document in documents(text) {
        let range = range_in(text, document);
        if document.len() < CHUNK_BYTES {
            run = Some(run.map_or(range.start, |run| run.start)..range.end);
            chunks.extend(run.take_if(|run| run.len() >= CHUNK_BYTES).map(Chunk::Documents));
            continue;
        }
        chunks.extend(run.take().map(Chunk::Documents));
        let chunks_of_it = match view::looks_like_json(document) {
            true => json(text, document).ok(),
            false => yaml_list(text, document),
        };
        chunks.extend(chunks_of_it.unwrap_or(vec![Chunk::Documents(range)]));
    }
    chunks.extend(run.map(Chunk::Documents));
    chunks
}

fn range_in(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// Cuts at each `---` line, as `kubectl` does, so that one broken document spoils no other.
pub fn documents(text: &str) -> impl Iterator<Item = &str> {
    let markers = memmem::find_iter(text.as_bytes(), "\n---").map(|newline| newline + 1);
    let markers = markers.filter(|&marker| {
        let next = text.as_bytes().get(marker + 3);
        let ends_there = next.is_none_or(|byte| byte.is_ascii_whitespace() || *byte == b'#');
        let after_directive =
            || text[..marker].lines().next_back().is_some_and(|line| line.starts_with('%'));
        ends_there && !after_directive()
    });
    let mut start = 0;
    markers.chain([text.len()]).map(move |end| body(&text[std::mem::replace(&mut start, end)..end]))
}

/// Without its `---` line, and the byte order mark that joining files leaves after it.
fn body(document: &str) -> &str {
    let document = document.trim_start_matches('\u{feff}');
    let after_marker = document
        .strip_prefix("---")
        .map(|rest| rest.split_once('\n').unwrap_or((rest, &rest[rest.len()..])));
    let plain =
        after_marker.filter(|(rest, _)| matches!(rest.trim().chars().next(), None | Some('#')));
    plain.map_or(document, |(_, body)| body.trim_start_matches('\u{feff}'))
}

/// The values of a document in `text`. `kubectl` takes several in a row, as `jq` prints them.
pub fn json(text: &str, document: &str) -> serde_json::Result<Vec<Chunk>> {
    let mut chunks = Vec::new();
    let mut add = |value: &RawValue, list: &Option<ListType>| {
        let value = range_in(text, value.get());
        match chunks.last_mut() {
            Some(Chunk::Json { values, list: open })
                if open == list && value.start - values[0].start < CHUNK_BYTES =>
            {
                values.push(value);
            }
            _ => chunks.push(Chunk::Json { values: vec![value], list: list.clone() }),
        }
    };
    for value in serde_json::Deserializer::from_str(document).into_iter::<&RawValue>() {
        let value = value?;
        match Some(value.get()).filter(|value| value.len() >= CHUNK_BYTES).and_then(json_items) {
            Some((items, list)) => items.into_iter().for_each(|item| add(item, &list)),
            None => add(value, &None),
        }
    }
    Ok(chunks)
}

/// The items of an array or a List.
fn json_items(value: &str) -> Option<(Vec<&RawValue>, Option<ListType>)> {
    if value.starts_with('[') {
        return Some((serde_json::from_str(value).ok()?, None));
    }
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value).ok()?;
    let string = |key| serde_json::from_str::<String>(members.get(key)?.get()).ok();
    let list = list_type(&string("apiVersion")?, &string("kind")?)?;
    Some((serde_json::from_str(members.get("items")?.get()).ok()?, Some(list)))
}

fn list_type(api_version: &str, kind: &str) -> Option<ListType> {
    (!api_version.is_empty() && kind.ends_with("List"))
        .then(|| Arc::new((api_version.into(), kind.into())))
}

/// A List as `kubectl` and YAML libraries write it: `items:` at the margin, then `- ` lines.
fn yaml_list(text: &str, document: &str) -> Option<Vec<Chunk>> {
    let bytes = document.as_bytes();
    let mut keys = memmem::find_iter(bytes, "items:");
    let key = keys.find(|&key| key == 0 || bytes[key - 1] == b'\n')?;
    let (mut cuts, mut indent, mut end) = (Vec::new(), None, document.len());
    for start in memchr_iter(b'\n', &bytes[key..]).map(|newline| key + newline + 1) {
        let spaces = bytes[start..].iter().take_while(|&&byte| byte == b' ').count();
        match &bytes[start + spaces..] {
            [] | [b'#' | b'\r' | b'\n', ..] => {}
            [b'-', b' ' | b'\r' | b'\n', ..] if *indent.get_or_insert(spaces) == spaces => {
                if cuts.last().is_none_or(|last| start - last >= CHUNK_BYTES) {
                    cuts.push(start);
                }
            }
            _ if spaces > indent? => {}
            _ if spaces > 0 => return None,
            _ => {
                end = start;
                break;
            }
        }
    }

    // What is left must be a List whose one `items` key has just lost its value.
    let head = &document[..*cuts.first()?];
    yaml::parse(head).ok()?;
    let placeholder = "- cut\n";
    let envelope = [head, placeholder, &document[end..]].concat();
    let [envelope] = &yaml::parse(&envelope).ok()?[..] else { return None };
    let root = envelope.root();
    if root.start_of_second_object().is_some() {
        return None;
    }
    if root.get("items").items().next()?.location().offset as usize != head.len() + "- ".len() {
        return None;
    }
    let list = list_type(root.get("apiVersion").text(), root.get("kind").text())?;

    cuts.push(end);
    let chunk = |cut: &[usize]| Chunk::YamlItems {
        range: range_in(text, &document[cut[0]..cut[1]]),
        list: list.clone(),
        document: range_in(text, document),
    };
    Some(cuts.windows(2).map(chunk).collect())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn every_shape_of_many_objects_is_cut() {
        let object = json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "a"}});
        let objects = Value::from(vec![object.clone(); 5000]);
        let items = |indent| {
            format!("{indent}- kind: Service\n{indent}  metadata: {{name: a}}\n").repeat(5000)
        };
        let yaml_list = |indent| format!("apiVersion: v1\nitems:\n{}kind: List\n", items(indent));
        for text in [
            yaml_list(""),
            yaml_list("  ").replace('\n', "\r\n"),
            format!("---\n{}---\n", yaml_list("")),
            format!("{:#}", json!({"apiVersion": "v1", "kind": "List", "items": objects})),
            format!("{objects:#}"),
            format!("{object}\n").repeat(5000),
            format!("---\n{object}\n").repeat(5000),
        ] {
            assert!(cut(&text).len() > 2, "{}", &text[..80]);
        }
    }
}
