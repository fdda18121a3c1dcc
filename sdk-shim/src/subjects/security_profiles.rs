//! Seccomp and AppArmor profiles, which were annotations before they became fields.

use std::collections::BTreeMap;
use std::fmt;

use crate::object::Object;
use crate::text::Clipped;
use crate::view::Field;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile<'a> {
    RuntimeDefault,
    Unconfined,
    Localhost(&'a str),
}

impl<'a> Profile<'a> {
    pub fn of_annotation(value: &'a str) -> Option<Self> {
        match value {
            "runtime/default" => Some(Profile::RuntimeDefault),
            "unconfined" => Some(Profile::Unconfined),
            _ => value.strip_prefix("localhost/").map(Profile::Localhost),
        }
    }

    /// `key` is the field's name in the `securityContext` of a Pod's spec or a container.
    pub fn of_field(holder: Field<'a>, key: &str) -> Option<Self> {
        let field = holder.get("securityContext").get(key);
        match field.get("type").text() {
            "RuntimeDefault" => Some(Profile::RuntimeDefault),
            "Unconfined" => Some(Profile::Unconfined),
            "Localhost" => Some(Profile::Localhost(field.get("localhostProfile").text())),
            _ => None,
        }
    }
}

/// The field's value, in YAML.
impl fmt::Display for Profile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Profile::RuntimeDefault => f.write_str("{type: RuntimeDefault}"),
            Profile::Unconfined => f.write_str("{type: Unconfined}"),
            Profile::Localhost(name) => {
                write!(f, "{{type: Localhost, localhostProfile: {}}}", Clipped(name))
            }
        }
    }
}

/// Each annotation of the Pod whose key is the prefix and a container's name, with that container.
pub fn annotated_containers<'a>(object: &Object<'a>, prefix: &str) -> Vec<(Field<'a>, Field<'a>)> {
    let annotations = object.pod_template().get("metadata").get("annotations").entries();
    let named = annotations.filter_map(|it| Some((it.key().strip_prefix(prefix)?, it)));
    let mut by_name: BTreeMap<_, _> = named.collect();
    if by_name.is_empty() {
        return Vec::new();
    }
    let annotated =
        |container: Field<'a>| Some((by_name.remove(container.get("name").text())?, container));
    object.containers().filter_map(annotated).collect()
}
