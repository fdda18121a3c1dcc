//! Pods, and the kinds that hold a template for them.

use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::view::Field;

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

impl<'a> Object<'a> {
    /// The Pod's `metadata` and `spec`; missing if this is no workload.
    pub fn pod_template(&self) -> Field<'a> {
        match (self.group(), self.kind()) {
            ("", "Pod") => self.root(),
            ("", "PodTemplate") => self.get("template"),
            ("", "ReplicationController")
            | ("apps", "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet")
            | ("batch", "Job") => self.get("spec").get("template"),
            ("batch", "CronJob") => self.at("spec.jobTemplate.spec.template"),
            _ => self.root().missing(),
        }
    }

    pub fn pod_spec(&self) -> Field<'a> {
        self.pod_template().get("spec")
    }

    /// Init, regular and ephemeral containers.
    pub fn containers(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let spec = self.pod_spec();
        let [init, regular, ephemeral] = ["initContainers", "containers", "ephemeralContainers"]
            .map(|key| spec.get(key).items());
        init.chain(regular).chain(ephemeral)
    }

    pub fn volumes(&self) -> crate::view::Children<'a> {
        self.pod_spec().get("volumes").items()
    }
}

/// A StatefulSet's `spec.updateStrategy`, unless it is `OnDelete` or another that does not roll.
pub fn rolling_strategy<'a>(stateful_set: &Object<'a>) -> Option<Field<'a>> {
    let strategy = stateful_set.at("spec.updateStrategy");
    matches!(strategy.get("type").text(), "" | "RollingUpdate").then_some(strategy)
}
