//! The Secrets and ConfigMaps that a Pod mounts or otherwise names.

use crate::object::Object;
use crate::view::Field;

#[derive(Clone, Copy)]
pub struct Reference<'a> {
    /// `Secret` or `ConfigMap`.
    pub kind: &'static str,
    pub name: Field<'a>,
}

pub fn all<'a>(object: &Object<'a>) -> Vec<Reference<'a>> {
    let mut found = Found(Vec::new());
    for secret in object.pod_spec().get("imagePullSecrets").items() {
        found.add("Secret", secret.get("name"));
    }
    for container in object.containers() {
        for variable in container.get("env").items() {
            found.add_sources_in(variable.get("valueFrom"));
        }
        for holder in container.get("envFrom").items() {
            found.add_sources_in(holder);
        }
    }
    for source in super::storage::sources(object) {
        match source.key() {
            "projected" => source.get("sources").items().for_each(|it| found.add_sources_in(it)),
            _ => found.add_source(source),
        }
    }
    found.0
}

struct Found<'a>(Vec<Reference<'a>>);

impl<'a> Found<'a> {
    fn add_sources_in(&mut self, holder: Field<'a>) {
        holder.entries().for_each(|source| self.add_source(source));
    }

    fn add_source(&mut self, source: Field<'a>) {
        match source.key() {
            "configMap" | "configMapKeyRef" | "configMapRef" => {
                self.add("ConfigMap", source.get("name"))
            }
            "secret" | "secretKeyRef" | "secretRef" | "azureFile" => {
                self.add("Secret", source.get("secretName").or(source.get("name")))
            }
            _ if source.is_map() => self.add("Secret", source.get("secretRef").get("name")),
            _ => {}
        }
    }

    fn add(&mut self, kind: &'static str, name: Field<'a>) {
        if !name.is_empty() {
            self.0.push(Reference { kind, name });
        }
    }
}
