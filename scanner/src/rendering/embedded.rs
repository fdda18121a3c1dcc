//! Manifests inside other things: Helm values, and the files of a ConfigMap.

use daymark_add_ons::charts::WITH_VALUES;
use daymark_shim::kinds;
use daymark_shim::object::Object;
use daymark_shim::text::mentions;
use daymark_shim::view::{Field, Value};

/// What stands under these keys is only part of an object, or says which objects are meant.
const NOT_WHOLE_OBJECTS: [&str; 6] =
    ["patches", "patch", "patchesStrategicMerge", "postRenderers", "ignoreDifferences", "status"];

pub enum Embedded<'a> {
    Object(Field<'a>),
    /// A string that may hold manifests, or values with some.
    Text(Field<'a>, &'a str),
}

pub fn in_object<'a>(object: &Object<'a>) -> Vec<Embedded<'a>> {
    let mut found = Vec::new();
    if object.is(&kinds::CONFIG_MAP) {
        search(object.get("data"), &mut found);
    } else if WITH_VALUES.iter().any(|kind| object.is(kind)) {
        let members = object.root().entries().filter(|member| member.key() != "metadata");
        members.for_each(|member| search(member, &mut found));
    }
    found
}

/// The value itself if it is an object, and else those below it.
pub fn in_value(value: Field<'_>) -> Vec<Embedded<'_>> {
    let mut found = Vec::new();
    search(value, &mut found);
    found
}

fn search<'a>(field: Field<'a>, found: &mut Vec<Embedded<'a>>) {
    match field.value() {
        _ if NOT_WHOLE_OBJECTS.contains(&field.key()) => {}
        Value::Map if is_object(field) => found.push(Embedded::Object(field)),
        Value::Map => field.entries().for_each(|entry| search(entry, found)),
        Value::List => field.items().for_each(|item| search(item, found)),
        Value::Text(text) if mentions(text, "apiVersion") && mentions(text, "metadata") => {
            found.push(Embedded::Text(field, text));
        }
        _ => {}
    }
}

/// The policies read a component's configuration inside its ConfigMap already.
fn is_object(map: Field) -> bool {
    let (Value::Text(api_version), Value::Text(_)) =
        (map.get("apiVersion").value(), map.get("kind").value())
    else {
        return false;
    };
    let is_configuration =
        api_version.contains(".config.k8s.io/") || api_version.starts_with("kubeadm.k8s.io/");
    map.get("metadata").is_map() && !is_configuration
}
