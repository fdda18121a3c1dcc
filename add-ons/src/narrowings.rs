//! What a newer schema refuses and an older one took, as `fields.tsv` and `values.tsv` have it.

use daymark_shim::prelude::*;
use daymark_shim::view::{Value, placeholders};
use regex_lite::Regex;

use crate::paths::{self, Types};
use crate::settings::{Settings, scalar_text};

/// Of the strings that one row matches against its pattern in one object. It bounds the time of a
/// request, and is far more than real names, durations and addresses add up to.
const MAX_MATCHED_BYTES: usize = 16 << 10;

pub struct Narrowing {
    pub path: &'static str,
    pub limit: Limit,
    pub releases: Range,
}

/// Alternatives stand in one text, with `|` between them.
#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Dropped,
    Required,
    /// The map takes only these keys.
    Closed(&'static str),
    Enum(&'static str),
    Type(&'static str),
    Pattern(&'static str),
    Minimum(i32),
    Maximum(i32),
    MinLength(i32),
    MaxLength(i32),
    MinItems(i32),
    MaxItems(i32),
}

impl Narrowing {
    /// The fields that the narrower schema refuses.
    pub fn refused<'a>(&self, settings: &Settings<'a>) -> Vec<Field<'a>> {
        let (root, types) = (settings.tree(), settings.types.unwrap_or(Types::Varying));
        let mut refused = Vec::new();
        match self.limit {
            Limit::Required => {
                let (parent, key) = paths::split_last(self.path);
                paths::each(root, parent, types, &mut |map| {
                    refused.extend(map.is_map().then(|| map.get(key)).filter(|it| !it.exists()));
                });
            }
            Limit::Closed(keys) => paths::each(root, self.path, types, &mut |map| {
                let entries = map.is_map().then(|| map.entries()).into_iter().flatten();
                refused.extend(entries.filter(|it| it.exists() && !is_among(it.key(), keys)));
            }),
            _ => paths::each(root, self.path, types, &mut |field| refused.push(field)),
        }
        if types == Types::Fixed {
            let mistyped = refused.iter().filter(|field| self.limit.cannot_judge(**field));
            mistyped.for_each(|field| field.note_unread(Obstacle::WrongType));
        }
        self.keep_offending(&mut refused);
        let parameters = settings.all_named().iter().filter(|it| self.refuses_parameter(&it.name));
        refused.extend(parameters.map(|parameter| parameter.field));
        refused
    }

    /// For `helm --set a.b=1`, of which only the name is judged.
    fn refuses_parameter(&self, name: &str) -> bool {
        let Some(rest) = name.strip_prefix(self.path) else { return false };
        let below = if self.path.is_empty() { Some(rest) } else { rest.strip_prefix('.') };
        match (self.limit, below.and_then(|below| below.split(['.', '[']).next())) {
            (Limit::Dropped, key) => rest.is_empty() || key.is_some(),
            (Limit::Closed(keys), Some(key)) => !is_among(key, keys),
            _ => false,
        }
    }

    fn keep_offending(&self, fields: &mut Vec<Field>) {
        if matches!(self.limit, Limit::Dropped | Limit::Required | Limit::Closed(_)) {
            return;
        }
        fields.retain(|field| {
            let is_placeholder = placeholders::is_in(paths::text_or_nothing(*field));
            if is_placeholder && self.needs_the_whole_value() {
                field.note_unread(Obstacle::Placeholder);
            }
            !is_placeholder
        });
        match self.limit {
            Limit::Pattern(pattern) if !fields.is_empty() => keep_mismatches(pattern, fields),
            limit => fields.retain(|field| limit.is_passed_by(*field)),
        }
    }

    /// Whatever fills a placeholder is hardly empty, or longer than a limit that was just put on it.
    fn needs_the_whole_value(&self) -> bool {
        !matches!(self.limit, Limit::MinLength(_) | Limit::MaxLength(_))
    }

    /// Continues "from cert-manager 1.16, ". It never shows the value, which may be a secret.
    pub fn complaint(&self, schema: &str) -> String {
        let one_of = |choices: &str| {
            let choices = choices.split('|').map(|it| if it.is_empty() { "\"\"" } else { it });
            Clipped(&or_list(choices)).to_string()
        };
        let demand = match self.limit {
            Limit::Dropped | Limit::Closed(_) => return format!("{schema} does not know this key"),
            Limit::Required => {
                return format!("{schema} requires {} here", paths::split_last(self.path).1);
            }
            Limit::Enum(values) => one_of(values),
            Limit::Type(types) => format!("a value of the type {}", one_of(types)),
            Limit::Pattern(pattern) => format!("what matches {}", Clipped(pattern)),
            Limit::Minimum(number) => format!("{number} or more"),
            Limit::Maximum(number) => format!("{number} or less"),
            Limit::MinLength(1) | Limit::MinItems(1) => "a value that is not empty".into(),
            Limit::MinLength(length) => format!("at least {length} characters"),
            Limit::MaxLength(length) => format!("at most {length} characters"),
            Limit::MinItems(items) => format!("at least {items} items"),
            Limit::MaxItems(items) => format!("at most {items} items"),
        };
        format!("{schema} takes only {demand} here")
    }

    pub fn remedy(&self) -> &'static str {
        match self.limit {
            Limit::Dropped | Limit::Closed(_) => {
                "remove it, or move it to the key that upstream's release notes name"
            }
            Limit::Required => "set it",
            Limit::MinLength(1) | Limit::MinItems(1) => "give it a value, or leave it out",
            _ => "change the value to one that the schema takes",
        }
    }
}

impl Limit {
    /// Whether the value has a type that such a limit is never put on.
    fn cannot_judge(self, field: Field) -> bool {
        use Limit::*;
        match (self, field.value()) {
            (Dropped | Required | Closed(_) | Type(_), _) => false,
            (_, Value::Text(text)) if placeholders::is_in(text) => false,
            (Minimum(_) | Maximum(_), value) => {
                !matches!(value, Value::Integer(_) | Value::Float(_))
            }
            (MinItems(_) | MaxItems(_), value) => value != Value::List,
            (_, value) => matches!(value, Value::List | Value::Map),
        }
    }

    /// Whether the value lies outside the limit.
    fn is_passed_by(self, field: Field) -> bool {
        let length = |text: &str| text.chars().count() as i64;
        match (self, field.value()) {
            (Limit::Enum(values), _) => scalar_text(field).is_some_and(|it| !is_among(&it, values)),
            (Limit::Type(types), value) => {
                !names_of_type(value).iter().any(|it| is_among(it, types))
            }
            (Limit::Minimum(least), Value::Integer(number)) => number < least.into(),
            (Limit::Maximum(most), Value::Integer(number)) => number > most.into(),
            (Limit::MinLength(least), Value::Text(text)) => length(text) < least.into(),
            (Limit::MaxLength(most), Value::Text(text)) => length(text) > most.into(),
            (Limit::MinItems(least), Value::List) => (field.items().count() as i64) < least.into(),
            (Limit::MaxItems(most), Value::List) => field.items().count() as i64 > most.into(),
            _ => false,
        }
    }
}

fn names_of_type(value: Value) -> &'static [&'static str] {
    match value {
        Value::Null => &["null"],
        Value::Bool(_) => &["boolean"],
        Value::Integer(_) => &["integer", "number"],
        Value::Float(_) => &["number"],
        Value::Text(_) => &["string"],
        Value::List => &["array"],
        Value::Map => &["object"],
    }
}

fn is_among(text: &str, alternatives: &str) -> bool {
    alternatives.split('|').any(|alternative| alternative == text)
}

/// `cargo xtask derive` keeps only the patterns that this library compiles.
fn keep_mismatches(pattern: &str, fields: &mut Vec<Field>) {
    let Ok(pattern) = Regex::new(pattern) else { return fields.clear() };
    let mut bytes_matched = 0;
    fields.retain(|field| {
        let Value::Text(text) = field.value() else {
            // A quantity or a port may be a number, which no pattern applies to.
            if !pattern.is_match("1") {
                field.note_unread(Obstacle::WrongType);
            }
            return false;
        };
        bytes_matched += text.len() + 1;
        if bytes_matched > MAX_MATCHED_BYTES {
            field.note_unread(Obstacle::PastTheLimit);
            return false;
        }
        !pattern.is_match(text)
    });
}
