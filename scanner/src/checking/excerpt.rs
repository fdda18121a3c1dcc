//! Finds a finding's field again, and its source line if that is safe to show.
//!
//! A line can hold more than one field: flow style, one-line JSON, an anchor, a shadowed key,
//! another object. No list of what looks secret is ever complete, so a line is shown only if each
//! word on it is a key of this object or a value that is known to be harmless. Its comment is cut off.

use daymark_shim::kinds;
use daymark_shim::text::printable;
use daymark_shim::view::{Field, Location, Value};

use crate::reading::manifests::Manifest;
use crate::report::findings::Excerpt;

/// Keys whose values, or whose lists' items, name or select something and never let anyone in.
const HARMLESS_KEYS: &[&str] = &[
    "apiGroups",
    "apiVersion",
    "cidr",
    "clusterIP",
    "clusterIPs",
    "driver",
    "effect",
    "except",
    "externalIPs",
    "fsType",
    "ingressClassName",
    "kind",
    "maxUnavailable",
    "minAvailable",
    "name",
    "namespace",
    "operator",
    "provisioner",
    "replicas",
    "resources",
    "restartPolicy",
    "schedule",
    "storageClassName",
    "type",
    "verbs",
];

/// Maps whose keys the user or a driver chooses, so that no key in them tells what its value is.
const FREE_FORM_MAPS: &[&str] =
    &["annotations", "options", "parameters", "values", "valuesObject", "volumeAttributes"];

/// An object's fields, by their place in the source.
pub struct Outline<'a> {
    manifest: &'a Manifest<'a>,
    fields: Vec<(u32, Field<'a>)>,
}

impl<'a> Outline<'a> {
    pub fn new(manifest: &'a Manifest<'a>) -> Self {
        let mut fields = Vec::new();
        manifest.object.root().descend(&mut |field| fields.push((field.location().offset, field)));
        fields.sort_by_key(|(offset, _)| *offset);
        Outline { manifest, fields }
    }

    fn between(&self, start: usize, end: usize) -> impl Iterator<Item = Field<'a>> + Clone {
        let before = |limit| self.fields.partition_point(|(offset, _)| (*offset as usize) < limit);
        self.fields[before(start)..before(end)].iter().map(|(_, field)| *field)
    }

    /// A list's item and its first key start at one place; this is the item.
    pub fn field(&self, location: Location) -> Field<'a> {
        let offset = location.offset as usize;
        self.between(offset, offset + 1).next().unwrap_or(self.manifest.object.root())
    }

    /// The field, and those that contain it below the object's root.
    fn lineage(&self, field: Field<'a>) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let to_top = |field| {
            std::iter::successors(Some(field), |field: &Field<'a>| {
                Some(field.parent()).filter(|parent| parent.exists())
            })
        };
        let below_root = to_top(field).count() - to_top(self.manifest.object.root()).count();
        to_top(field).take(below_root)
    }

    /// The names of the containers, volumes and the like that the field lies in.
    pub fn names_around(&self, field: Field<'a>) -> Vec<&'a str> {
        let items = self.lineage(field).filter(|field| field.is_map() && field.parent().is_list());
        items.filter_map(|item| text(item.get("name"))).collect()
    }

    /// Whether the field is, or lies in, what may be a Secret's value or an environment variable's.
    pub fn is_confidential(&self, field: Field<'a>) -> bool {
        let mut referring = field.key() == "name" && field.parent().parent().is_list();
        self.lineage(field).any(|outer| {
            let key = outer.key().to_ascii_lowercase();
            referring |= key == "valuefrom";
            let is_environment = key.starts_with("env") && key != "envfrom"
                || ["env", "envs", "envvars", "environment"].iter().any(|end| key.ends_with(end));
            (is_environment && !referring)
                || matches!(&*key, "data" | "stringdata" | "binarydata" | "literals")
                || (self.manifest.object.is(&kinds::SECRET)
                    && outer.parent().key() == "annotations")
        })
    }

    fn is_harmless(&self, field: Field<'a>, message: &str) -> bool {
        let value = match field.value() {
            Value::Null | Value::Bool(_) | Value::List | Value::Map => return true,
            Value::Text(text) => text.to_owned(),
            Value::Integer(_) | Value::Float(_) => field.to_string(),
        };
        let key = if field.parent().is_list() { field.parent().key() } else { field.key() };
        let is_known = HARMLESS_KEYS.contains(&key)
            && !self.lineage(field).any(|outer| FREE_FORM_MAPS.contains(&outer.key()));
        !self.is_confidential(field) && (is_known || message.contains(&value))
    }

    /// The message is what the report says of the finding anyway.
    pub fn excerpt(&self, location: Location, message: &str) -> Option<Excerpt> {
        // The lines of a template or an embedded manifest are not the file's own.
        let Manifest { lines, start, host: None, .. } = self.manifest else { return None };
        let offset = start + location.offset as usize;
        let line = lines.short_line(offset)?;
        let on_line = self.between(line.start.saturating_sub(*start), line.end - start);
        let in_embedded_file = self.manifest.line(location) != lines.at(offset);
        if in_embedded_file || !on_line.clone().all(|other| self.is_harmless(other, message)) {
            return None;
        }

        let shown = lines.text()[line.clone()].split(" #").next()?.trim_end();
        let mut known = String::from("true false null | >");
        for field in on_line {
            known.extend([
                " ",
                field.key(),
                " ",
                &text(field).map_or_else(|| field.to_string(), String::from),
            ]);
        }
        let known: Vec<&str> = words(&known).collect();
        words(shown)
            .all(|word| known.contains(&word))
            .then(|| marked(shown, offset - line.start))?
    }
}

fn text(field: Field<'_>) -> Option<&str> {
    if let Value::Text(text) = field.value() { Some(text) } else { None }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || "{}[],:\"'-\u{feff}".contains(c);
    text.split(separates).filter(|word| !word.is_empty())
}

/// Marks from `start` to where the field ends on the line.
fn marked(line: &str, start: usize) -> Option<Excerpt> {
    let line = line.replace('\t', " ");
    if line.len() > 200 || printable(line.clone()) != line {
        return None;
    }
    // JSON's offsets point past the opening quote.
    let start = start - usize::from(line.get(..start)?.ends_with('"'));
    let in_flow = line[..start].contains(['{', '[']) || line.ends_with(',');
    let mut depth = 0;
    let end = line[start..].find(|c: char| {
        depth += i32::from("{[".contains(c)) - i32::from("}]".contains(c));
        in_flow && (depth < 0 || (depth == 0 && c == ','))
    });
    let marked = start..end.map_or(line.len(), |end| start + end);
    Some(Excerpt { text: line, marked })
}
