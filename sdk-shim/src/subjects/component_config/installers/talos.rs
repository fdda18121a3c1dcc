//! Talos's machine configuration and its patches, to which the scanner gives a type, and the
//! documents that Talos 1.14 has for each component.

use super::{Kinds, is_any};
use crate::kinds::Kind;
use crate::object::Object;
use crate::subjects::component_config::node_files::read_files;
use crate::subjects::component_config::places::{self, Configs, Form, Place};
use crate::versions::Component::{Apiserver, ControllerManager, KubeProxy, Kubelet, Scheduler};

static MACHINE: Kind = Kind::file("talos.dev", "MachineConfig");
static API_SERVER: Kind = Kind::file("", "KubeAPIServerConfig");
static CONTROLLER_MANAGER: Kind = Kind::file("", "KubeControllerManagerConfig");
static SCHEDULER: Kind = Kind::file("", "KubeSchedulerConfig");
static NETWORK: Kind = Kind::file("", "KubeNetworkConfig");
static KUBELET: Kind = Kind::file("", "KubeletConfig");
static PROXY: Kind = Kind::file("", "KubeProxyConfig");

pub const KINDS: Kinds = Kinds {
    control_plane: &[&MACHINE, &API_SERVER, &CONTROLLER_MANAGER, &SCHEDULER, &NETWORK],
    kubelet: &[&MACHINE, &KUBELET],
    kube_proxy: &[&MACHINE, &PROXY],
};

const SERVICE_RANGE: Form = Form::ValueOf("service-cluster-ip-range");

const IN_MACHINE: &[Place] = &[
    (Kubelet, "machine.kubelet.extraConfig", Form::File),
    (Kubelet, "machine.kubelet.extraArgs", Form::Arguments),
    (Apiserver, "cluster.apiServer.extraArgs", Form::Arguments),
    (Apiserver, "cluster.network.serviceSubnets", SERVICE_RANGE),
    (ControllerManager, "cluster.controllerManager.extraArgs", Form::Arguments),
    (Scheduler, "cluster.scheduler.extraArgs", Form::Arguments),
];

const PROXY_IN_MACHINE: &[Place] = &[
    (KubeProxy, "cluster.proxy.extraArgs", Form::Arguments),
    (KubeProxy, "cluster.proxy.mode", Form::ValueOf("proxy-mode")),
];

static IN_DOCUMENTS: [(&Kind, Place); 9] = [
    (&API_SERVER, (Apiserver, "extraArgs", Form::Arguments)),
    (&CONTROLLER_MANAGER, (ControllerManager, "extraArgs", Form::Arguments)),
    (&SCHEDULER, (Scheduler, "extraArgs", Form::Arguments)),
    (&NETWORK, (Apiserver, "serviceSubnets", SERVICE_RANGE)),
    (&KUBELET, (Kubelet, "extraArgs", Form::Arguments)),
    (&KUBELET, (Kubelet, "config", Form::File)),
    (&PROXY, (KubeProxy, "extraArgs", Form::Arguments)),
    (&PROXY, (KubeProxy, "config", Form::File)),
    (&PROXY, (KubeProxy, "mode", Form::ValueOf("proxy-mode"))),
];

pub fn recognises(object: &Object) -> bool {
    is_any(object, KINDS.control_plane) || is_any(object, &[&KUBELET, &PROXY])
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    let root = object.root();
    if !object.is(&MACHINE) {
        for &(kind, place) in &IN_DOCUMENTS {
            if object.is(kind) && !root.get("enabled").is_false() {
                places::read(root, &[place], configs);
            }
        }
    } else if root.get("op").exists() {
        let pointer = root.get("path").text().trim_start_matches('/');
        places::read_patch(root, pointer, IN_MACHINE, configs);
        places::read_patch(root, pointer, PROXY_IN_MACHINE, configs);
    } else {
        places::read(root, IN_MACHINE, configs);
        if !root.at("cluster.proxy.disabled").is_true() {
            places::read(root, PROXY_IN_MACHINE, configs);
        }
        read_files(object, &root.each("machine.files[]"), configs);
    }
}
