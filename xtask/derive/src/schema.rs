//! Flattens a CRD's or a chart's schema into what it demands at each path.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// References may form a cycle, and no chart's values lie deeper than this.
const MAX_DEPTH: usize = 32;

pub const LOWER_LIMITS: [&str; 3] = ["minimum", "minLength", "minItems"];
pub const UPPER_LIMITS: [&str; 3] = ["maximum", "maxLength", "maxItems"];

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// The API server prunes unknown keys unless the schema preserves them.
    Crd,
    /// Helm accepts unknown keys unless the schema forbids them.
    Chart,
}

/// What a schema demands of the value at one path. The default demands nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The JSON types that are allowed, without `null`. Any type is allowed if there are none.
    pub types: BTreeSet<String>,
    /// The values that are allowed, as text. Any value is allowed if there are none.
    pub allowed: BTreeSet<String>,
    pub limits: BTreeMap<&'static str, f64>,
    pub pattern: Option<String>,
    /// The keys that the schema names.
    pub keys: BTreeSet<String>,
    /// The keys that must be written, because they are required and have no default.
    pub required: BTreeSet<String>,
    /// Whether other keys than `keys` are pruned or refused.
    pub is_closed: bool,
}

/// The nodes by their path, such as `spec.routes[].match`. The root's path is empty.
#[derive(Default)]
pub struct Schema(pub BTreeMap<String, Node>);

impl Schema {
    pub fn flatten(root: &Value, dialect: Dialect) -> Self {
        let mut walk = Walk { root, dialect, schema: Self::default() };
        walk.visit(root, String::new(), 0);
        walk.schema
    }
}

/// The path of `key` in the map at `parent`.
pub fn child_path(parent: &str, key: &str) -> String {
    let is_plain = !key.is_empty() && !key.contains(['.', '[', ']', '*', '"', ' ']);
    match (is_plain, parent) {
        (true, "") => key.to_owned(),
        (true, _) => format!("{parent}.{key}"),
        (false, _) => format!("{parent}[\"{key}\"]"),
    }
}

struct Walk<'a> {
    root: &'a Value,
    dialect: Dialect,
    schema: Schema,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, schema: &'a Value, path: String, depth: usize) {
        if depth > MAX_DEPTH {
            return;
        }
        let schema = self.resolve(schema);
        let node = self.node(schema);
        for key in &node.keys {
            let belongs_to_kubernetes =
                self.dialect == Dialect::Crd && depth == 0 && is_standard_key(key);
            if !belongs_to_kubernetes {
                self.visit(&schema["properties"][key], child_path(&path, key), depth + 1);
            }
        }
        if schema["items"].is_object() {
            self.visit(&schema["items"], format!("{path}[]"), depth + 1);
        }
        // Beside named keys, `*` would match those too, and they need not fit `additionalProperties`.
        if schema["additionalProperties"].is_object() && node.keys.is_empty() && depth > 0 {
            self.visit(&schema["additionalProperties"], format!("{path}.*"), depth + 1);
        }
        self.schema.0.insert(path, node);
    }

    /// Follows local references. What lies behind any other reference is taken to allow everything.
    fn resolve(&self, mut schema: &'a Value) -> &'a Value {
        for _ in 0..MAX_DEPTH {
            let Some(reference) = schema["$ref"].as_str() else { return schema };
            let target = reference.strip_prefix('#').and_then(|pointer| self.root.pointer(pointer));
            schema = target.unwrap_or(&Value::Null);
        }
        &Value::Null
    }

    fn node(&self, schema: &'a Value) -> Node {
        let has_default = |key: &String| !schema["properties"][key]["default"].is_null();
        let limit = |name: &&'static str| Some((*name, schema[name].as_f64()?));
        Node {
            types: self.types(schema),
            allowed: texts(&schema["enum"]),
            limits: LOWER_LIMITS.iter().chain(&UPPER_LIMITS).filter_map(limit).collect(),
            pattern: schema["pattern"].as_str().map(str::to_owned),
            keys: schema["properties"]
                .as_object()
                .into_iter()
                .flatten()
                .map(|(key, _)| key.clone())
                .collect(),
            required: texts(&schema["required"])
                .into_iter()
                .filter(|key| !has_default(key))
                .collect(),
            is_closed: self.is_closed(schema),
        }
    }

    fn types(&self, schema: &'a Value) -> BTreeSet<String> {
        let mut types = texts(&schema["type"]);
        if schema["x-kubernetes-int-or-string"] == true {
            types = BTreeSet::from(["integer".to_owned(), "string".to_owned()]);
        } else if types.is_empty() {
            let alternatives =
                ["anyOf", "oneOf"].iter().filter_map(|name| schema[name].as_array()).flatten();
            let of_each: Vec<_> =
                alternatives.map(|alternative| texts(&self.resolve(alternative)["type"])).collect();
            if of_each.iter().all(|types| !types.is_empty()) {
                types = of_each.into_iter().flatten().collect();
            }
        }
        types.remove("null");
        types
    }

    fn is_closed(&self, schema: &Value) -> bool {
        let others = &schema["additionalProperties"];
        match self.dialect {
            Dialect::Crd => {
                let keeps_others =
                    schema["x-kubernetes-preserve-unknown-fields"] == true || !others.is_null();
                schema["type"] == "object" && !keeps_others
            }
            Dialect::Chart => *others == false && schema["patternProperties"].is_null(),
        }
    }
}

/// Whether this key at the root of an object is one that the API server or a controller looks after.
pub fn is_standard_key(key: &str) -> bool {
    matches!(key, "apiVersion" | "kind" | "metadata" | "status")
}

/// Gives a scalar, or the items of a list, as text. Nulls are left out.
fn texts(value: &Value) -> BTreeSet<String> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let text = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
    items.iter().filter(|item| !item.is_null()).map(text).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn paths_name_items_maps_and_keys_with_dots() {
        let spec =
            json!({"properties": {"a.b": {}, "list": {"items": {"additionalProperties": {}}}}});
        let schema =
            Schema::flatten(&json!({"properties": {"spec": spec, "status": {}}}), Dialect::Crd);
        let paths: Vec<_> = schema.0.keys().collect();
        assert_eq!(
            paths,
            ["", "spec", "spec.list", "spec.list[]", "spec.list[].*", "spec[\"a.b\"]"]
        );
    }

    #[test]
    fn local_references_are_followed_and_others_allow_everything() {
        let root = json!({
            "$defs": {"port": {"anyOf": [{"type": "integer"}, {"type": "null"}]}, "loop": {"$ref": "#/$defs/loop"}},
            "properties": {"a": {"$ref": "#/$defs/port"}, "b": {"$ref": "other.json"}, "c": {"$ref": "#/$defs/loop"}},
        });
        let schema = Schema::flatten(&root, Dialect::Chart);
        assert_eq!(schema.0["a"].types, BTreeSet::from(["integer".to_owned()]));
        assert_eq!(schema.0["b"], Node::default());
        assert_eq!(schema.0["c"], Node::default());
    }
}
