//! Pods, and the kinds that hold a template for them.

use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::view::{Children, Field};

pub const WORKLOADS: &[&Kind] = &[
    &kinds::POD,
    &kinds::DEPLOYMENT,
    &kinds::REPLICA_SET,
    &kinds::STATEFUL_SET,
    &kinds::DAEMON_SET,
    &kinds::JOB,
    &kinds::CRON_JOB,
    &kinds::REPLICATION_CONTROLLER,
    &kinds::POD_TEMPLATE,
];

pub(crate) fn find_template<'a>(root: Field<'a>, group: &str, kind: &str) -> Field<'a> {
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
pub(crate) fn step<'a>(field: Field<'a>, key: &str) -> Field<'a> {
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

/// The values of a container's variables, its command and its arguments: what the kubelet expands.
pub fn expanded_texts(container: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    let values = container.get("env").items().map(|variable| variable.get("value"));
    values.chain(container.get("command").items()).chain(container.get("args").items())
}

/// A StatefulSet's `spec.updateStrategy`, unless it is `OnDelete` or another that does not roll.
pub fn rolling_strategy<'a>(stateful_set: &Object<'a>) -> Option<Field<'a>> {
    let strategy = stateful_set.at("spec.updateStrategy");
    matches!(strategy.get("type").text(), "" | "RollingUpdate").then_some(strategy)
}
