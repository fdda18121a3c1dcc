//! `data/gated-fields.tsv` as trees of keys, and the kinds to watch.

use daymark_shim::prelude::*;
use daymark_shim::versions::releases::OLDEST;
use daymark_shim::view::Value;

/// A key on the way to gated fields.
pub struct Step {
    pub key: &'static str,
    pub is_list: bool,
    /// From this version on, nothing here or below is gated.
    pub until: Version,
    /// The rows for this field, latest gate first.
    pub gated: &'static [Gated],
    pub next: &'static [Step],
}

#[derive(Clone, Copy)]
pub struct Gated {
    pub gate: &'static str,
    /// The values that need the gate. If there are none, the field itself needs it.
    pub values: &'static [&'static str],
    /// The values that do not use the feature, beside `false` and empty ones. With `None`, every
    /// value uses it.
    pub idle: Option<&'static [&'static str]>,
    pub since: Version,
    pub default_on: Version,
}

impl Gated {
    pub fn is_asked_for(&self, field: Field) -> bool {
        match self.values {
            [] => field.exists() && self.idle.is_none_or(|idle| !is_idle(field, idle)),
            values => {
                let takes_a_number = || values.iter().any(|value| value.parse::<i64>().is_ok());
                match field.value() {
                    Value::Null | Value::Bool(_) => {}
                    Value::Integer(_) if takes_a_number() => {}
                    // Reading it as text notes a placeholder or a wrong type for the engine.
                    _ => _ = field.text(),
                }
                is_one_of(field, values)
            }
        }
    }
}

fn is_idle(field: Field, idle: &[&str]) -> bool {
    match field.value() {
        Value::List => field.items().all(|item| is_idle(item, idle)),
        Value::Map => field.entries().all(|entry| is_idle(entry, idle)),
        Value::Bool(false) => true,
        _ => field.is_empty() || is_one_of(field, idle),
    }
}

fn is_one_of(field: Field, values: &[&str]) -> bool {
    values.iter().any(|value| match field.value() {
        Value::Text(text) => text == *value,
        Value::Bool(flag) => value.parse() == Ok(flag),
        Value::Integer(number) => value.parse() == Ok(number),
        _ => false,
    })
}

include!(concat!(env!("OUT_DIR"), "/gated-fields.rs"));

/// The kinds with gated fields, and those that have gained an API version within the data.
pub const KINDS: &[&Kind] = &watched::<{ watched::<0>().1 }>().0;

/// The first `N` of them, and how many there are.
const fn watched<const N: usize>() -> ([&'static Kind; N], usize) {
    let (mut watched, mut count, mut rest) = ([&kinds::POD; N], 0, kinds::BUILT_IN);
    while let [kind, after @ ..] = rest {
        if has_gated_fields(kind.name) || has_recent_version(kind) {
            if count < N {
                watched[count] = kind;
            }
            count += 1;
        }
        rest = after;
    }
    (watched, count)
}

const fn has_recent_version(kind: &Kind) -> bool {
    let mut history = kind.history;
    while let [version, older @ ..] = history {
        if matches!(version.introduced, Some(since) if since.minor > OLDEST.minor) {
            return true;
        }
        history = older;
    }
    false
}

const fn has_gated_fields(name: &str) -> bool {
    let mut workloads = WORKLOADS;
    while let [kind, rest @ ..] = workloads {
        if kind.name.eq_ignore_ascii_case(name) {
            return true;
        }
        workloads = rest;
    }
    name.eq_ignore_ascii_case("PersistentVolumeClaim") || !of_kind(name).is_empty()
}
