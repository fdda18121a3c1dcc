//! The way from an object's root to one of its fields. It is worked out only for the few fields that
//! are reported, and becomes text or a place in a file only where that is wanted.

use std::fmt::{self, Write};

use super::document::{Location, NONE};
use super::field::Field;
use crate::digest;
use crate::text::Clipped;

/// A missing field has the route of its nearest ancestor. A field of an embedded document continues
/// the route of the string that holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// All keys, one after the other, so that a route of any length takes two allocations.
    keys: String,
    steps: Vec<PackedStep>,
    /// The last node on the way that lies in the object's own document.
    node: u32,
    /// For text inside a string: the line there, counted from 0.
    inner_line: Option<u32>,
    field_exists: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PackedStep {
    Key { length: usize },
    Item(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    /// Clipped as in a message.
    Key(&'a str),
    Item(u32),
}

impl Route {
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        let mut keys_left = &*self.keys;
        self.steps.iter().map(move |step| match *step {
            PackedStep::Item(position) => Step::Item(position),
            PackedStep::Key { length } => {
                let (key, rest) = keys_left.split_at_checked(length).unwrap_or_default();
                keys_left = rest;
                Step::Key(key)
            }
        })
    }

    /// Where the field is written. `root` is the object that the route was made from.
    pub fn location(&self, root: Field) -> Location {
        let offset = Field::new(root.document, self.node).node().offset;
        Location { offset, inner_line: self.inner_line }
    }

    /// Equal for two routes of one object that end at the same field.
    pub(crate) fn id(&self) -> u64 {
        self.ids_on_the_way().last().unwrap_or_default()
    }

    /// The id of the route to each field on the way, and last its own.
    pub(crate) fn ids_on_the_way(&self) -> impl Iterator<Item = u64> {
        self.steps().scan(0, |id, step| {
            *id = match step {
                Step::Key(key) => digest::mix(*id, [key.as_bytes()]),
                Step::Item(position) => digest::mix(*id, [&position.to_le_bytes()[..]]),
            };
            Some(*id)
        })
    }

    /// False if the field is missing, so that the route ends at an ancestor.
    pub(crate) fn ends_at_its_field(&self) -> bool {
        self.field_exists
    }

    /// Narrows a route that ends at a string to one of that string's lines.
    pub(crate) fn narrow_to_line(&mut self, line: u32) {
        self.inner_line.get_or_insert(line);
    }

    /// Adds the steps that lead from the node `top` down to the field.
    fn extend(&mut self, top: u32, field: Field) {
        if field.index() == top || field.node().parent == NONE {
            return;
        }
        self.extend(top, field.parent());
        if field.parent().is_list() {
            self.steps.push(PackedStep::Item(field.node().key.start));
        } else {
            let key = Clipped(field.key()).text();
            self.keys.push_str(&key);
            self.steps.push(PackedStep::Key { length: key.len() });
        }
    }
}

/// Such as `spec.volumes[0].gitRepo` or `metadata.labels["a.b/c"]`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        for (position, step) in self.steps().enumerate() {
            match step {
                Step::Item(item) => write!(f, "[{item}]")?,
                Step::Key(key) if !key.is_empty() && key.bytes().all(is_plain) => {
                    if position > 0 {
                        f.write_char('.')?;
                    }
                    f.write_str(key)?;
                }
                Step::Key(key) => write!(f, "[\"{key}\"]")?,
            }
        }
        Ok(())
    }
}

impl Field<'_> {
    pub fn route_from(self, root: Field) -> Route {
        let present = Field::new(self.document, self.index());
        let is_in_the_object = std::ptr::addr_eq(self.document, root.document);
        let mut route = match &self.document.host {
            Some(host) => Route { inner_line: self.location().inner_line, ..host.route.clone() },
            None => Route {
                keys: String::with_capacity(48),
                steps: Vec::with_capacity(8),
                node: if is_in_the_object { self.index() } else { root.index() },
                ..Route::default()
            },
        };
        route.extend(if is_in_the_object { root.index() } else { 0 }, present);
        route.field_exists = self.exists();
        route
    }

    pub fn location(self) -> Location {
        let offset = self.node().offset;
        let Some(host) = &self.document.host else {
            return Location { offset, inner_line: None };
        };
        let line_ends = host.line_ends.get_or_init(|| {
            let source = self.document.source.as_bytes();
            memchr::memchr_iter(b'\n', source).map(|end| end as u32).collect()
        });
        let line = line_ends.partition_point(|&end| end < offset) as u32;
        Location { offset: host.offset, inner_line: Some(line) }
    }
}

#[cfg(test)]
mod tests {
    use super::Step;
    use crate::view::{json, parse};

    #[test]
    fn a_route_has_steps_text_and_a_place() {
        let text = r#"{"spec": {"a.b": [0, {"c": 1}]}}"#;
        let document = json::parse(text).unwrap();
        let root = document.root();
        let item = root.get("spec").get("a.b").items().nth(1).unwrap();
        let route = item.get("c").route_from(root);
        let steps = [Step::Key("spec"), Step::Key("a.b"), Step::Item(1), Step::Key("c")];
        assert_eq!(Vec::from_iter(route.steps()), steps);
        assert_eq!(route.to_string(), r#"spec["a.b"][1].c"#);
        assert_eq!(route.location(root), item.get("c").location());
        assert_eq!(item.at("missing.too").route_from(root).to_string(), r#"spec["a.b"][1]"#);
    }

    #[test]
    fn it_continues_inside_a_string() {
        let document = json::parse(r#"{"data": {"file": "a: 1\nb: [x]"}}"#).unwrap();
        let (root, file) = (document.root(), document.root().at("data.file"));
        let mut embedded = parse(file.text(), &mut 100).unwrap();
        embedded.embed_in(root, file);
        let route = embedded.root().get("b").route_from(root);
        assert_eq!(route.to_string(), "data.file.b");
        let location = route.location(root);
        assert_eq!((location.offset, location.inner_line), (file.location().offset, Some(1)));
    }
}
