//! The components' own configuration files, standalone or in a ConfigMap.

use super::Kinds;
use crate::kinds::CONFIG_MAP;
use crate::object::Object;
use crate::subjects::component_config::documents::has_documents;
use crate::subjects::component_config::{ComponentConfig, KUBE_PROXY, KUBELET, of_kind};
use crate::versions::Component;

pub const KINDS: Kinds = Kinds {
    control_plane: &[],
    kubelet: &[&KUBELET, &CONFIG_MAP],
    kube_proxy: &[&KUBE_PROXY, &CONFIG_MAP],
};

pub fn recognises(object: &Object) -> bool {
    has_documents(object)
}

pub fn read<'o>(object: &'o Object, configs: &mut Vec<ComponentConfig<'o>>) {
    for (kind, component) in [(&KUBELET, Component::Kubelet), (&KUBE_PROXY, Component::KubeProxy)] {
        for document in of_kind(object, kind) {
            let file = document.root();
            configs.push(ComponentConfig {
                file,
                ..ComponentConfig::of_flags(component, file, Vec::new())
            });
        }
    }
}
