//! The kubelet's flags in `kubeadm-flags.env`, `/etc/default/kubelet` or a systemd unit. The scanner
//! turns such a file into an object that lists its words.

use super::{Kinds, is_any};
use crate::kinds::Kind;
use crate::object::Object;
use crate::subjects::component_config::places::{self, Configs, Form};
use crate::versions::Component::Kubelet;

const WATCHED: &[&Kind] = &[&Kind::file("kubelet.config.k8s.io", "KubeletFlags")];
pub const KINDS: Kinds = Kinds::for_kubelet(WATCHED);

pub fn recognises(object: &Object) -> bool {
    is_any(object, WATCHED)
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    places::read_field(Kubelet, object.get("args"), Form::CommandLine, configs);
}
