//! The Secrets and ConfigMaps that a Pod mounts or otherwise names.

use crate::object::Object;
use crate::view::Field;

#[derive(Clone, Copy)]
pub struct Reference<'a> {
    /// `Secret` or `ConfigMap`.
    pub kind: &'static str,
    pub name: Field<'a>,
}

pub fn for_each<'a>(object: &Object<'a>, visit: &mut impl FnMut(Reference<'a>)) {
    let mut found = |kind, name: Field<'a>| {
        if !name.is_empty() {
            visit(Reference { kind, name });
        }
    };
    for secret in object.pod_spec().get("imagePullSecrets").items() {
        found("Secret", secret.get("name"));
    }
    let mut in_source = |source: Field<'a>| match source.key() {
        "configMap" | "configMapKeyRef" | "configMapRef" => found("ConfigMap", source.get("name")),
        "secret" | "secretKeyRef" | "secretRef" | "azureFile" => {
            found("Secret", source.get("secretName").or(source.get("name")))
        }
        _ if source.is_map() => found("Secret", source.get("secretRef").get("name")),
        _ => {}
    };
    for container in object.containers() {
        let env = container.get("env").items().map(|variable| variable.get("valueFrom"));
        env.chain(container.get("envFrom").items())
            .flat_map(Field::entries)
            .for_each(&mut in_source);
    }
    for source in super::storage::sources(object) {
        match source.key() {
            "projected" => {
                source.get("sources").items().flat_map(Field::entries).for_each(&mut in_source)
            }
            _ => in_source(source),
        }
    }
}
