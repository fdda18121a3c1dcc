//! Recognises a template that has not been rendered. What it renders to is unknown, so it is
//! never clean.

use daymark_shim::kinds::{self, BUILT_IN};
use daymark_shim::object::Object;
use daymark_shim::view::{Field, Value};

pub const ADVICE: &str =
    "this is an unrendered template; scan the output of `helm template` instead";

/// For a document that is no YAML: the first line, from 0, with an action outside quotes.
pub fn first_action(document: &str) -> Option<usize> {
    let code =
        |line: &str| line.split(['#', '"', '\'']).next().is_some_and(|code| code.contains("{{"));
    document.lines().position(code)
}

/// For an object that happens to be valid YAML. Many hold templates as data, such as an alert's
/// text or a sidecar injector's ConfigMap, so only its type and Helm's own words count.
pub fn unrendered_field<'a>(object: &Object<'a>) -> Option<Field<'a>> {
    let is_helm = |field: &Field| {
        let words = [".Values.", ".Release.", ".Chart.", "include \"", "template \""];
        action(*field).is_some_and(|action| words.iter().any(|word| action.contains(word)))
    };
    let in_type = ["apiVersion", "kind"]
        .map(|key| object.get(key))
        .into_iter()
        .find(|field| action(*field).is_some());
    let mut found = in_type
        .or(["name", "namespace"].map(|key| object.metadata().get(key)).into_iter().find(is_helm));
    let holds_data = [&kinds::CONFIG_MAP, &kinds::SECRET, &kinds::CUSTOM_RESOURCE_DEFINITION];
    let is_searched = |kind| object.is(kind) && !holds_data.contains(&kind);
    if !object.is_export() && BUILT_IN.iter().copied().any(is_searched) {
        object.root().descend(&mut |field| {
            if is_helm(&field) && field.parent().key() != "annotations" {
                found.get_or_insert(field);
            }
        });
    }
    found
}

/// What stands between the first `{{` and its `}}`, in a string of one line.
fn action(field: Field<'_>) -> Option<&str> {
    let Value::Text(text) = field.value() else { return None };
    Some(text.split_once("{{")?.1.split_once("}}")?.0).filter(|_| !text.contains('\n'))
}
