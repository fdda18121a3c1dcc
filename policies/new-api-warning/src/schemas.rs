//! The warnings about the schemas of a CustomResourceDefinition.

use daymark_shim::prelude::*;

use crate::warn;

/// The formats of strings that the API server validates. It ignores hyphens in their names.
const STRING_FORMATS: &str = "bsonobjectid uri email hostname ipv4 ipv6 cidr mac uuid uuid3 uuid4 \
                              uuid5 isbn isbn10 isbn13 creditcard ssn hexcolor rgbcolor byte \
                              password date duration datetime k8sshortname k8slongname";

/// Generated schemas repeat a mistake hundreds of times, so each is reported once. This bounds the
/// list that remembers them.
const MAX_FORMATS: usize = 20;

#[derive(Default)]
struct Mistakes<'a> {
    formats: Vec<Field<'a>>,
    set: Option<Field<'a>>,
}

pub fn check(definition: &Object, report: &mut Reporter) {
    let mut mistakes = Mistakes::default();
    for schema in definition.each("spec.versions[].schema.openAPIV3Schema") {
        mistakes.find_in(schema);
    }
    for format in mistakes.formats {
        let mistake = format!("the format {format} is not validated for this type");
        warn(report, format, 34, &mistake, "delete the format").known_as(format.to_string());
    }
    if let Some(list_type) = mistakes.set {
        let mistake = "server-side apply does not support a set of objects or lists";
        warn(report, list_type, 37, mistake, "use the list type atomic or map").known_as("set");
    }
}

impl<'a> Mistakes<'a> {
    fn find_in(&mut self, schema: Field<'a>) {
        // `additionalProperties` may also be a boolean.
        if !schema.is_map() {
            return;
        }
        let format = schema.get("format");
        if !is_validated(format.text(), schema.get("type").text())
            && self.formats.len() < MAX_FORMATS
            && !self.formats.iter().any(|known| known.text() == format.text())
        {
            self.formats.push(format);
        }
        let list_type = schema.get("x-kubernetes-list-type");
        if list_type.is("set") && matches!(schema.at("items.type").text(), "object" | "array") {
            self.set.get_or_insert(list_type);
        }

        // In order of name, so that the order of the keys in a file does not choose the finding.
        let mut properties: Vec<_> = schema.get("properties").entries().collect();
        properties.sort_by_key(|property| property.key());
        properties.into_iter().for_each(|property| self.find_in(property));
        for key in ["items", "additionalProperties", "not"] {
            self.find_in(schema.get(key));
        }
        for key in ["allOf", "anyOf", "oneOf"] {
            schema.get(key).items().for_each(|alternative| self.find_in(alternative));
        }
    }
}

fn is_validated(format: &str, type_name: &str) -> bool {
    match type_name {
        _ if format.is_empty() => true,
        "" | "string" => {
            let name = format.replace('-', "");
            STRING_FORMATS.split(' ').any(|known| known == name)
        }
        "integer" => matches!(format, "int32" | "int64"),
        "number" => matches!(format, "float" | "double"),
        _ => false,
    }
}
