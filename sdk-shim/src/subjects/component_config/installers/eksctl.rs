//! The node groups of eksctl's ClusterConfig. EKS takes no flags for its control plane.

use super::Kinds;
use crate::kinds::Kind;
use crate::object::Object;
use crate::subjects::component_config::node_files::read_user_data;
use crate::subjects::component_config::places::{self, Configs, Form, Place};
use crate::versions::Component::Kubelet;

pub static CLUSTER_CONFIG: Kind = Kind::file("eksctl.io", "ClusterConfig");

const WATCHED: &[&Kind] = &[&CLUSTER_CONFIG];
pub const KINDS: Kinds = Kinds::for_kubelet(WATCHED);

const IN_NODE_GROUP: &[Place] = &[(Kubelet, "kubeletExtraConfig", Form::File)];

pub fn recognises(object: &Object) -> bool {
    object.is(&CLUSTER_CONFIG)
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    let mut user_data = Vec::new();
    for group in object.get("nodeGroups").items().chain(object.get("managedNodeGroups").items()) {
        places::read(group, IN_NODE_GROUP, configs);
        user_data.extend(group.each("preBootstrapCommands[]"));
        user_data.extend(group.each("overrideBootstrapCommand"));
    }
    read_user_data(object, &user_data, configs);
}
