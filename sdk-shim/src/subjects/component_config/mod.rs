//! The flags, feature gates and configuration files of Kubernetes' own components.
//!
//! A policy watches one of the `WITH_` lists and asks for [`all`] configurations, or those [`of`]
//! one component. Where they are written is known only to the adapters in `installers/`.
//! [`documents`] is for hazards in a file itself, such as its `apiVersion`.

mod command_lines;
mod config;
mod documents;
mod flag;
mod installers;
mod node_files;
mod places;

pub use command_lines::{kubelet_command_lines, words_of};
pub use config::{ComponentConfig, Gate, Setting, SettingName};
pub use documents::{
    AUDIT_POLICY, KUBE_PROXY, KUBEADM_CLUSTER, KUBEADM_INIT, KUBEADM_JOIN, KUBECONFIG, KUBELET,
    SCHEDULER, WITH_DOCUMENTS, documents, of_kind,
};
pub use flag::{Flag, means_false};
pub use installers::{
    EC2_NODE_CLASS, EKSCTL_CLUSTER, WITH_ANY_COMPONENT, WITH_CONTROL_PLANE, WITH_KUBE_PROXY,
    WITH_KUBELET,
};

use crate::object::Object;
use crate::versions::Component;

/// What the object says about each component that it configures. Nearly always it is none.
pub fn all<'o>(object: &'o Object) -> Vec<ComponentConfig<'o>> {
    let mut configs = Vec::new();
    if *object.memo.configures_component.get_or_init(|| installers::any_recognises(object)) {
        installers::read_all(object, &mut configs);
    }
    configs
}

/// What the object says about one component.
pub fn of<'o>(
    object: &'o Object,
    component: Component,
) -> impl Iterator<Item = ComponentConfig<'o>> {
    all(object).into_iter().filter(move |config| config.component == component)
}

/// Every flag that the object gives to any component.
pub fn flags<'o>(object: &'o Object) -> impl Iterator<Item = Flag<'o>> {
    all(object).into_iter().flat_map(|config| config.flags)
}

/// Gives a test the configurations of one manifest.
#[cfg(test)]
fn with_configs(manifest: &str, test: impl FnOnce(&[ComponentConfig])) {
    let documents = crate::view::yaml::parse(manifest).unwrap();
    let object = Object::typed(documents[0].root(), crate::object::Origin::File).unwrap();
    test(&all(&object));
}
