//! Karpenter's EC2NodeClass, and the NodeConfig of EKS that its user data may hold.

use super::{Kinds, is_any};
use crate::kinds::Kind;
use crate::object::Object;
use crate::subjects::component_config::node_files::{NODE_CONFIG, read_user_data};
use crate::subjects::component_config::places::{self, Configs, Form, Place};
use crate::versions::Component::Kubelet;

pub static EC2_NODE_CLASS: Kind = Kind::custom(
    "karpenter.k8s.aws",
    "EC2NodeClass",
    "ec2nodeclasses",
    &["karpenter.k8s.aws/v1", "karpenter.k8s.aws/v1beta1"],
);

const WATCHED: &[&Kind] = &[&EC2_NODE_CLASS, &Kind::file("node.eks.aws", "NodeConfig")];
pub const KINDS: Kinds = Kinds::for_kubelet(WATCHED);

const IN_NODE_CLASS: &[Place] = &[(Kubelet, "spec.kubelet", Form::File)];

pub fn recognises(object: &Object) -> bool {
    is_any(object, WATCHED)
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    let places = if object.is(&EC2_NODE_CLASS) { IN_NODE_CLASS } else { NODE_CONFIG };
    places::read(object.root(), places, configs);
    read_user_data(object, &object.each("spec.userData"), configs);
}
