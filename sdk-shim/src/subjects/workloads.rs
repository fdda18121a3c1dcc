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
