//! Settings from a text, such as `daymark.yaml` or a JavaScript object as JSON.

use daymark_bundle::SUITE;
use daymark_shim::view::{json, yaml};
use serde_json::Value;

use crate::{Settings, mistakes, parts};

/// Null gives the defaults. The error names the cause.
pub fn from_value(value: &Value) -> Result<Settings, String> {
    let text = value.to_string();
    Settings::read(json::parse(&text).map_err(|error| error.cause)?.root(), &SUITE)
}

/// The one document of a YAML or JSON text, or null.
pub fn one_value(text: &str) -> Result<Value, String> {
    let text = text.trim_start_matches('\u{feff}');
    let documents = match parts::looks_like_json(text).then(|| json::parse(text)) {
        Some(Ok(document)) => vec![document],
        _ => yaml::parse(text).map_err(|error| mistakes::explain(text, error).to_string())?,
    };
    match &documents[..] {
        [] => Ok(Value::Null),
        [document] => serde_json::to_value(document.root()).map_err(|error| error.to_string()),
        _ => Err("it has several documents; remove the `---` lines between them".into()),
    }
}
