//! The flags that kubeadm's configuration adds to the components' command lines.

use super::Kinds;
use crate::kinds::CONFIG_MAP;
use crate::object::Object;
use crate::subjects::component_config::documents::has_documents;
use crate::subjects::component_config::{
    ComponentConfig, Flag, KUBEADM_CLUSTER, KUBEADM_INIT, KUBEADM_JOIN, documents,
};
use crate::versions::Component;
use crate::view::{Field, Obstacle, Value};

pub const KINDS: Kinds = Kinds {
    control_plane: &[&KUBEADM_CLUSTER, &CONFIG_MAP],
    kubelet: &[&KUBEADM_INIT, &KUBEADM_JOIN, &CONFIG_MAP],
    kube_proxy: &[],
};

const CONTROL_PLANE: [(Component, &str); 3] = [
    (Component::Apiserver, "apiServer.extraArgs"),
    (Component::ControllerManager, "controllerManager.extraArgs"),
    (Component::Scheduler, "scheduler.extraArgs"),
];

pub fn recognises(object: &Object) -> bool {
    has_documents(object)
}

pub fn read<'o>(object: &'o Object, configs: &mut Vec<ComponentConfig<'o>>) {
    for document in documents(object) {
        if document.is(&KUBEADM_CLUSTER) {
            configs.extend(service_subnet(document.at("networking.serviceSubnet")));
            for (component, path) in CONTROL_PLANE {
                configs.extend(extra_arguments(component, document.at(path)));
            }
        } else if document.is(&KUBEADM_INIT) || document.is(&KUBEADM_JOIN) {
            let arguments = document.at("nodeRegistration.kubeletExtraArgs");
            configs.extend(extra_arguments(Component::Kubelet, arguments));
        }
    }
}

/// kubeadm hands this field to the API server as a flag.
fn service_subnet(subnet: Field) -> Option<ComponentConfig> {
    if !subnet.exists() {
        return None;
    }
    let value = match subnet.value() {
        Value::Text(text) => Some(text),
        _ => None,
    };
    let component = Component::Apiserver;
    let flag = Flag { component, name: "service-cluster-ip-range", value, field: subnet };
    Some(ComponentConfig::of_flags(component, subnet, vec![flag]))
}

/// They are a map up to `v1beta3`, and a list of names and values from `v1beta4`.
fn extra_arguments(component: Component, arguments: Field) -> Option<ComponentConfig> {
    if !arguments.exists() {
        return None;
    }
    let mut flags = Vec::new();
    if arguments.is_list() {
        for item in arguments.items() {
            flags.push(flag(component, item, item.get("name").text(), item.get("value")));
        }
    } else {
        for entry in arguments.entries() {
            flags.push(flag(component, entry, entry.key(), entry));
        }
    }
    Some(ComponentConfig::of_flags(component, arguments, flags))
}

fn flag<'a>(component: Component, field: Field<'a>, name: &'a str, value: Field<'a>) -> Flag<'a> {
    let value = match value.value() {
        Value::Bool(true) => Some("true"),
        Value::Bool(false) => Some("false"),
        // kubeadm refuses a number that is not in quotes.
        Value::Integer(_) | Value::Float(_) => None,
        Value::Text(text) => Some(text),
        _ => Some(value.text()),
    };
    if name.is_empty() {
        field.note_unread(Obstacle::WrongType);
    }
    Flag { component, name, value, field }
}

#[cfg(test)]
mod tests {
    use crate::subjects::component_config::with_configs;
    use crate::versions::Component;

    #[test]
    fn both_shapes_of_extra_arguments_are_flags() {
        for arguments in ["{v: '2'}", "[{name: v, value: '2'}]"] {
            let manifest = format!(
                "{{apiVersion: kubeadm.k8s.io/v1beta4, kind: JoinConfiguration, \
                 nodeRegistration: {{kubeletExtraArgs: {arguments}}}}}"
            );
            with_configs(&manifest, |configs| {
                assert_eq!(configs[0].component, Component::Kubelet);
                assert_eq!(configs[0].flag("v").unwrap().value(), "2");
            });
        }
    }

    #[test]
    fn the_service_subnet_is_a_flag_of_the_api_server() {
        let manifest = "{apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration, \
                        networking: {serviceSubnet: 10.96.0.0/12}}";
        with_configs(manifest, |configs| {
            assert_eq!(configs[0].component, Component::Apiserver);
            assert_eq!(
                configs[0].flag("service-cluster-ip-range").unwrap().value(),
                "10.96.0.0/12"
            );
        });
    }
}
