//! Says what a schema refuses that an earlier one allowed.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use crate::schema::{LOWER_LIMITS, Node, Schema, child_path};
use crate::timeline::Earlier;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Narrowing {
    pub path: String,
    /// The table's word for it, such as `dropped` or `maxItems`.
    pub change: &'static str,
    pub detail: String,
}

/// All that earlier schemas demanded at each path.
///
/// An upgrade may start at any earlier release, so a schema is compared with all of them and not only with the last.
#[derive(Default)]
pub struct EarlierSchemas(BTreeMap<String, Earlier<Node>>);

impl EarlierSchemas {
    pub fn add(&mut self, schema: &Schema, date: &str) {
        for (path, node) in &schema.0 {
            self.0.entry(path.clone()).or_default().add(node, date);
        }
    }

    pub fn narrowed_by(&self, schema: &Schema, date: &str) -> BTreeSet<Narrowing> {
        let mut found = BTreeSet::new();
        for (path, new) in &schema.0 {
            let earlier = self.0.get(path).into_iter().flat_map(|earlier| earlier.up_to(date));
            for old in earlier.filter(|old| *old != new) {
                found.extend(narrowed_keys(path, old, new));
                let narrowing = |(change, detail)| Narrowing { path: path.clone(), change, detail };
                found.extend(narrowed_value(old, new).into_iter().map(narrowing));
            }
        }
        found
    }
}

fn narrowed_keys(path: &str, old: &Node, new: &Node) -> Vec<Narrowing> {
    let of_key = |change, key: &String| Narrowing {
        path: child_path(path, key),
        change,
        detail: String::new(),
    };
    let mut found = Vec::new();
    // If the value was no map before, its new type says all that there is to say.
    if old.types.is_empty() || old.types.contains("object") {
        found.extend(new.required.difference(&old.required).map(|key| of_key("required", key)));
    }
    if new.is_closed {
        found.extend(old.keys.difference(&new.keys).map(|key| of_key("dropped", key)));
        if !old.is_closed {
            found.push(Narrowing {
                path: path.to_owned(),
                change: "closed",
                detail: String::new(),
            });
        }
    }
    found
}

/// Gives each change with its detail.
fn narrowed_value(old: &Node, new: &Node) -> Vec<(&'static str, String)> {
    let mut found = Vec::new();
    let is_still_allowed = |name: &String| {
        new.types.contains(name) || (name == "integer" && new.types.contains("number"))
    };
    if !new.types.is_empty() && !old.types.iter().all(is_still_allowed) {
        found.push(("type", alternatives(&new.types)));
    }

    let lost_values = old.allowed.is_empty() || !old.allowed.is_subset(&new.allowed);
    let can_be_listed = new.allowed.iter().all(|value| !value.contains(['|', '\t', '\n']));
    if !new.allowed.is_empty() && lost_values && can_be_listed {
        found.push(("enum", alternatives(&new.allowed)));
    }

    for (&name, &limit) in &new.limits {
        let is_stricter =
            |old: &f64| if LOWER_LIMITS.contains(&name) { limit > *old } else { limit < *old };
        if old.limits.get(name).is_none_or(is_stricter) && is_within_reach(name, limit) {
            found.push((name, limit.to_string()));
        }
    }

    // The policies match patterns with regex-lite, which knows less than Go's engine.
    if let Some(pattern) = &new.pattern
        && old.pattern != new.pattern
        && !pattern.contains(['\t', '\n'])
        && Regex::new(pattern).is_ok()
    {
        found.push(("pattern", pattern.clone()));
    }
    found
}

/// Whether a real object might exceed the limit. Most only mirror the range of an integer or a port, or bound the cost
/// of validation rules.
fn is_within_reach(name: &str, limit: f64) -> bool {
    match name {
        "minimum" => limit > f64::from(i32::MIN),
        "maximum" => limit < 65535.0,
        "maxLength" => limit < 253.0,
        "maxItems" => limit < 100.0,
        _ => limit > 0.0,
    }
}

pub fn alternatives(values: &BTreeSet<String>) -> String {
    values.iter().map(String::as_str).collect::<Vec<_>>().join("|")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::schema::Dialect;

    /// Compares two schemas of the field `a`.
    fn narrowed(old: Value, new: Value) -> Vec<String> {
        let flatten = |field| Schema::flatten(&json!({"properties": {"a": field}}), Dialect::Crd);
        let mut earlier = EarlierSchemas::default();
        earlier.add(&flatten(old), "2024-01-01");
        let found = earlier.narrowed_by(&flatten(new), "2024-02-01");
        found
            .iter()
            .map(|it| format!("{} {} {}", it.path, it.change, it.detail).trim().to_owned())
            .collect()
    }

    #[test]
    fn only_the_topmost_pruned_path_is_dropped() {
        let old = json!({"type": "object", "properties": {"b": {"type": "object", "properties": {"c": {}}}}});
        assert_eq!(narrowed(old.clone(), json!({"type": "object"})), ["a.b dropped"]);
        assert!(
            narrowed(old, json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true}))
                .is_empty()
        );
    }

    #[test]
    fn a_default_or_a_new_parent_excuses_a_required_field() {
        let properties = json!({"b": {}, "c": {"default": 1}, "d": {"required": ["e"]}});
        assert_eq!(
            narrowed(json!({}), json!({"required": ["b", "c"], "properties": properties})),
            ["a.b required"]
        );
    }

    #[test]
    fn widenings_are_not_reported() {
        assert!(
            narrowed(json!({"type": "integer"}), json!({"x-kubernetes-int-or-string": true}))
                .is_empty()
        );
        assert!(narrowed(json!({"type": "integer"}), json!({"type": "number"})).is_empty());
        assert!(narrowed(json!({"enum": ["x"]}), json!({"enum": ["x", "y"]})).is_empty());
        assert!(
            narrowed(json!({"minimum": 2, "maxItems": 4}), json!({"minimum": 1, "maxItems": 8}))
                .is_empty()
        );
    }

    #[test]
    fn narrower_values_come_with_their_detail() {
        assert_eq!(narrowed(json!({"type": "string"}), json!({"type": "array"})), ["a type array"]);
        assert_eq!(
            narrowed(json!({"enum": ["x", "y"]}), json!({"enum": ["z", "x"]})),
            ["a enum x|z"]
        );
        assert_eq!(
            narrowed(json!({}), json!({"maxItems": 8, "maxLength": 4096})),
            ["a maxItems 8"]
        );
        assert_eq!(narrowed(json!({}), json!({"pattern": "^a+$"})), ["a pattern ^a+$"]);
        assert!(narrowed(json!({}), json!({"pattern": r"^\p{L}+$"})).is_empty());
    }
}
