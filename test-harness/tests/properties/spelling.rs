//! Other ways to write the same object.

use fastrand::Rng;
use serde_json::{Map, Value, json};

fn shuffled<'m>(rng: &mut Rng, map: &'m Map<String, Value>) -> Vec<(Value, &'m Value)> {
    let mut entries: Vec<_> = map.iter().map(|(key, value)| (json!(key), value)).collect();
    rng.shuffle(&mut entries);
    entries
}

pub fn shuffled_json(rng: &mut Rng, value: &Value) -> String {
    match value {
        Value::Object(map) => {
            let entries = shuffled(rng, map)
                .into_iter()
                .map(|(key, value)| format!("{key}: {}", shuffled_json(rng, value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(",\n"))
        }
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(|item| shuffled_json(rng, item)).collect::<Vec<_>>().join(",")
        ),
        scalar => scalar.to_string(),
    }
}

/// Block style, with comments and CRLF.
pub fn shuffled_yaml(rng: &mut Rng, value: &Value, depth: usize) -> String {
    let line = format!(" # note\r\n{}", "  ".repeat(depth));
    match value {
        Value::Object(map) if !map.is_empty() => {
            let entries = shuffled(rng, map).into_iter();
            entries
                .map(|(key, value)| format!("{line}{key}:{}", shuffled_yaml(rng, value, depth + 1)))
                .collect()
        }
        Value::Array(items) if !items.is_empty() => items
            .iter()
            .map(|item| format!("{line}-{}", shuffled_yaml(rng, item, depth + 1)))
            .collect(),
        other => format!(" {other}"),
    }
}
