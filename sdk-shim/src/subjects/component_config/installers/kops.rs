//! kops's Cluster and InstanceGroup. kops has a field for each flag, and the tables name those
//! that some policy reads.

use super::{Kinds, is_any};
use crate::object::Object;
use crate::subjects::add_ons::kops::WITH_KUBELETS;
use crate::subjects::component_config::places::{self, Configs, Form, Place};
use crate::versions::Component::{Apiserver, ControllerManager, KubeProxy, Kubelet, Scheduler};

pub const KINDS: Kinds = Kinds::for_all(WITH_KUBELETS);

const KUBELET: &[Place] = &[
    (Kubelet, "featureGates", Form::Gates),
    (Kubelet, "cgroupDriver", Form::ValueOf("cgroup-driver")),
    (Kubelet, "cloudProvider", Form::ValueOf("cloud-provider")),
    (Kubelet, "eventQPS", Form::ValueOf("event-qps")),
    (Kubelet, "imagePullProgressDeadline", Form::ValueOf("image-pull-progress-deadline")),
    (Kubelet, "networkPluginMTU", Form::ValueOf("network-plugin-mtu")),
    (Kubelet, "networkPluginName", Form::ValueOf("network-plugin")),
    (Kubelet, "nonMasqueradeCIDR", Form::ValueOf("non-masquerade-cidr")),
    (Kubelet, "seccompProfileRoot", Form::ValueOf("seccomp-profile-root")),
];

const API_SERVER: &[Place] = &[
    (Apiserver, "featureGates", Form::Gates),
    (Apiserver, "admissionControl", Form::ValueOf("admission-control")),
    (Apiserver, "appendAdmissionPlugins", Form::ValueOf("enable-admission-plugins")),
    (Apiserver, "enableAdmissionPlugins", Form::ValueOf("enable-admission-plugins")),
    (Apiserver, "disableAdmissionPlugins", Form::ValueOf("disable-admission-plugins")),
    (Apiserver, "auditPolicyFile", Form::ValueOf("audit-policy-file")),
    (Apiserver, "cloudProvider", Form::ValueOf("cloud-provider")),
    (Apiserver, "insecureBindAddress", Form::ValueOf("insecure-bind-address")),
    (Apiserver, "insecurePort", Form::ValueOf("insecure-port")),
    (Apiserver, "serviceClusterIPRange", Form::ValueOf("service-cluster-ip-range")),
];

const PROXY: &[Place] = &[
    (KubeProxy, "featureGates", Form::Gates),
    (KubeProxy, "proxyMode", Form::ValueOf("proxy-mode")),
];

const IN_SPEC: &[Place] = &[
    (Apiserver, "serviceClusterIPRange", Form::ValueOf("service-cluster-ip-range")),
    (ControllerManager, "kubeControllerManager.featureGates", Form::Gates),
    (ControllerManager, "kubeControllerManager.cloudProvider", Form::ValueOf("cloud-provider")),
    (Scheduler, "kubeScheduler.featureGates", Form::Gates),
];

pub fn recognises(object: &Object) -> bool {
    is_any(object, WITH_KUBELETS)
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    let spec = object.get("spec");
    places::read(spec.get("kubeAPIServer"), API_SERVER, configs);
    places::read(spec, IN_SPEC, configs);
    for key in ["kubelet", "masterKubelet", "controlPlaneKubelet"] {
        places::read(spec.get(key), KUBELET, configs);
    }
    if !spec.at("kubeProxy.enabled").is_false() {
        places::read(spec.get("kubeProxy"), PROXY, configs);
    }
}
