//! Runs Daymark's modules as Kubewarden does, and the real programs for the end-to-end tests.

pub mod cluster;
pub mod coverage;
pub mod fixture;
pub mod host;
pub mod real;
pub mod request;
pub mod samples;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde_json::Value;

/// The repository's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the harness lies in the repository")
}

/// A folder of test data that is not the project's own, from the variable that names it.
pub fn outside_data(variable: &str) -> Option<PathBuf> {
    let path = std::env::var_os(variable).map(PathBuf::from);
    if path.is_none() {
        skip(&format!("{variable} is not set"));
    }
    path
}

/// Says so past the test runner's capture of output.
pub fn skip(reason: &str) {
    use std::io::Write;
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(std::io::stderr(), "\n*** SKIPPED {test}: {reason} ***");
}

/// A manifest as JSON, with the type that a typed List may have given it.
pub fn to_json(object: &daymark_shim::object::Object) -> Value {
    let mut json = serde_json::json!(object.root());
    json["apiVersion"] = object.api_version().into();
    json["kind"] = object.kind().into();
    json
}

/// The objects in a text that must be readable.
pub fn objects_in(text: &str) -> Result<Vec<Value>> {
    let mut objects = Vec::new();
    let errors = daymark_scanner::manifests::read(text, &mut |manifest| {
        objects.push(to_json(&manifest.object))
    });
    match errors.into_iter().next() {
        Some(error) => bail!(error),
        None => Ok(objects),
    }
}

/// YAML as JSON, for short literals in tests.
pub fn yaml(text: &str) -> Value {
    let documents = daymark_shim::view::yaml::parse(text).expect("valid YAML");
    documents.first().map_or(Value::Null, |document| serde_json::json!(document.root()))
}

/// A JSON pointer to every value in an object but its type, without which no request is made.
pub fn pointers(object: &Value) -> Vec<String> {
    fn below(value: &Value, pointer: &str, all: &mut Vec<String>) {
        let children: Vec<_> = match value {
            Value::Object(map) => map
                .iter()
                .map(|(key, child)| (key.replace('~', "~0").replace('/', "~1"), child))
                .collect(),
            Value::Array(items) => {
                items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect()
            }
            _ => Vec::new(),
        };
        for (step, child) in children {
            all.push(format!("{pointer}/{step}"));
            below(child, &format!("{pointer}/{step}"), all);
        }
    }
    let mut all = Vec::new();
    below(object, "", &mut all);
    all.retain(|pointer| pointer != "/kind" && pointer != "/apiVersion");
    all
}
