//! The Pod inside a workload, which is found once for all policies.

use super::Object;
use crate::view::{Children, Field};

pub(super) fn find_template<'a>(root: Field<'a>, group: &str, kind: &str) -> Field<'a> {
    let path: &[&str] = match (group, kind) {
        ("", "Pod") => &[],
        ("", "PodTemplate") => &["template"],
        ("", "ReplicationController")
        | ("apps", "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet")
        | ("batch", "Job") => &["spec", "template"],
        ("batch", "CronJob") => &["spec", "jobTemplate", "spec", "template"],
        _ => return root.missing(),
    };
    path.iter().fold(root, |field, key| step(field, key))
}

/// Stays at a field of the wrong type, so that each policy that goes on from there reports it.
pub(super) fn step<'a>(field: Field<'a>, key: &str) -> Field<'a> {
    if field.exists() && !field.is_map() { field } else { field.get(key) }
}

impl<'a> Object<'a> {
    /// The Pod's `metadata` and `spec`; missing if this is no workload.
    pub fn pod_template(&self) -> Field<'a> {
        self.pod_template
    }

    pub fn pod_spec(&self) -> Field<'a> {
        self.pod_spec
    }

    /// Init, regular and ephemeral containers.
    pub fn containers(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let spec = self.pod_spec();
        let lists =
            [spec.get("initContainers"), spec.get("containers"), spec.get("ephemeralContainers")];
        Containers(lists.map(Field::items))
    }

    pub fn volumes(&self) -> Children<'a> {
        self.pod_spec().get("volumes").items()
    }
}

struct Containers<'a>([Children<'a>; 3]);

impl<'a> Iterator for Containers<'a> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        self.0.iter_mut().find_map(Iterator::next)
    }
}
