//! Findings about Kubernetes' own components, which may not all move with the cluster.

use crate::diagnostic::Severity;
use crate::kinds;
use crate::object::Object;
use crate::reporter::{Draft, Reporter};
use crate::subjects::{component_config, nodes};
use crate::versions::{Component, Version};
use crate::view::Field;

/// A second scheduler or a hosted control plane runs as a workload, with an image of its own.
fn is_upgraded_apart(object: &Object, component: Component) -> bool {
    let in_config_map = object.is(&kinds::CONFIG_MAP);
    if component == Component::KubeProxy || (in_config_map && component != Component::Scheduler) {
        return false;
    }
    // The answer is kept, because one object may have thousands of findings.
    *object.memo.is_upgraded_apart.get_or_init(|| {
        if in_config_map {
            // A static Pod cannot mount a ConfigMap.
            return component_config::of_kind(object, &component_config::SCHEDULER)
                .next()
                .is_some();
        }
        let owner = object.controller();
        let may_be_static =
            object.is(&kinds::POD) && (!owner.exists() || owner.get("kind").is("Node"));
        object.pod_spec().exists() && !may_be_static
    })
}

/// A setting with which a component does not start from some minor on.
pub struct Exit<'a> {
    pub component: Component,
    pub since: Version,
    /// It continues "kubelet will not start with …".
    pub cause: &'a str,
    /// The cause as baselines know it, which must never change; see [`Draft::known_as`].
    pub known_as: &'a str,
}

pub fn report_exit<'d>(
    object: &Object,
    field: Field,
    exit: Exit,
    report: &'d mut Reporter,
) -> &'d mut Draft {
    let Exit { component, since, cause, known_as } = exit;
    let is_apart = is_upgraded_apart(object, component);
    let message = match is_apart {
        true => format!("once its own image is {since:#}, {component} will not start with {cause}"),
        false => format!("from {since:#} {component} will not start with {cause}"),
    };
    let timing = if is_apart { "once its own image is" } else { "from" };
    report
        .at(field, message)
        .known_as(format!("{component} exits on {known_as} {timing} {since:#}"))
        .at_most(if is_apart { Severity::Risk } else { Severity::Breaking })
        .since(component, since)
}

/// Whether a Node reaches Docker through cri-dockerd, and so keeps it when dockershim goes.
pub fn runs_cri_dockerd(node: &Object) -> bool {
    let socket = node.annotation("kubeadm.alpha.kubernetes.io/cri-socket").text();
    nodes::Runtime::of(node).is_some_and(|runtime| runtime.name == "docker")
        && (nodes::kubelet(node) >= Some(Version::of("1.24")) || socket.contains("cri-dockerd"))
}
