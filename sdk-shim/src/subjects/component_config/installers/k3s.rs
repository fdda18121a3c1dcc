//! The `config.yaml` of k3s and RKE2. It states no type, so the scanner gives it one.

use super::{Kinds, is_any};
use crate::kinds::Kind;
use crate::object::Object;
use crate::subjects::component_config::places::{self, Configs, Form};
use crate::versions::Component::{Apiserver, ControllerManager, KubeProxy, Kubelet, Scheduler};

const WATCHED: &[&Kind] = &[&Kind::file("k3s.io", "K3sConfig")];
pub const KINDS: Kinds = Kinds::for_all(WATCHED);

pub fn recognises(object: &Object) -> bool {
    is_any(object, WATCHED)
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    for entry in object.root().entries() {
        // With a plus sign, a key adds to the same key of an earlier file.
        let (component, form) = match entry.key().trim_end_matches('+') {
            "kube-apiserver-arg" => (Apiserver, Form::Arguments),
            "kube-controller-manager-arg" => (ControllerManager, Form::Arguments),
            "kube-scheduler-arg" => (Scheduler, Form::Arguments),
            "kubelet-arg" => (Kubelet, Form::Arguments),
            "kube-proxy-arg" => (KubeProxy, Form::Arguments),
            "service-cidr" => (Apiserver, Form::ValueOf("service-cluster-ip-range")),
            _ => continue,
        };
        places::read_field(component, entry, form, configs);
    }
}
