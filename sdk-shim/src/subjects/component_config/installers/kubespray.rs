//! kubespray's variables, as an inventory's `group_vars` have them. The scanner gives them a type.

use super::{Kinds, is_any};
use crate::kinds::Kind;
use crate::object::Object;
use crate::subjects::component_config::places::{self, Configs, Form, Place};
use crate::versions::Component::{
    self, Apiserver, ControllerManager, KubeProxy, Kubelet, Scheduler,
};

const WATCHED: &[&Kind] = &[&Kind::file("kubespray.io", "KubesprayVariables")];
pub const KINDS: Kinds = Kinds::for_all(WATCHED);

const GATES: Form = Form::ValueOf("feature-gates");

const OWN_GATES: [(Component, &str); 5] = [
    (Apiserver, "kube_apiserver_feature_gates"),
    (Kubelet, "kubelet_feature_gates"),
    (ControllerManager, "kube_controller_feature_gates"),
    (Scheduler, "kube_scheduler_feature_gates"),
    (KubeProxy, "kube_proxy_feature_gates"),
];

const VARIABLES: &[Place] = &[
    (Apiserver, "kube_kubeadm_apiserver_extra_args", Form::Arguments),
    (
        Apiserver,
        "kube_apiserver_enable_admission_plugins",
        Form::ValueOf("enable-admission-plugins"),
    ),
    (
        Apiserver,
        "kube_apiserver_disable_admission_plugins",
        Form::ValueOf("disable-admission-plugins"),
    ),
    (Apiserver, "kube_service_addresses_ipv6", Form::ValueOf("service-cluster-ip-range")),
    (ControllerManager, "kube_kubeadm_controller_extra_args", Form::Arguments),
    (Scheduler, "kube_kubeadm_scheduler_extra_args", Form::Arguments),
    (Kubelet, "kubelet_custom_flags", Form::CommandLine),
    (Kubelet, "kubelet_node_custom_flags", Form::CommandLine),
    (Kubelet, "kubelet_config_extra_args", Form::File),
    (Kubelet, "kubelet_node_config_extra_args", Form::File),
    (Kubelet, "kubelet_event_record_qps", Form::ValueOf("event-qps")),
    (Kubelet, "kubelet_fail_cgroup_v1", Form::ValueOf("fail-cgroupv1")),
    (KubeProxy, "kube_proxy_mode", Form::ValueOf("proxy-mode")),
];

pub fn recognises(object: &Object) -> bool {
    is_any(object, WATCHED)
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    places::read(object.root(), VARIABLES, configs);
    for (component, variable) in OWN_GATES {
        places::read_field(component, object.get(variable), GATES, configs);
    }
    // The common gates go to each component that has none of its own. One of those stands for all,
    // so that a line gives one finding and not five.
    let without_own = OWN_GATES.iter().find(|(_, variable)| object.get(variable).is_empty());
    if let Some(&(component, _)) = without_own {
        places::read_field(component, object.get("kube_feature_gates"), GATES, configs);
    }
}
