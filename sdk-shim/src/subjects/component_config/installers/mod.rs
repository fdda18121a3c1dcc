//! One adapter for each way in which components get their configuration. An adapter has:
//!
//! - `KINDS`, the kinds in which it finds each component;
//! - `recognises(object)`, a quick test that is run once for each object;
//! - `read(object, configs)`, which adds what an object that it recognises says.

pub use eksctl::CLUSTER_CONFIG as EKSCTL_CLUSTER;
pub use karpenter::EC2_NODE_CLASS;

use super::ComponentConfig;
use crate::kinds::Kind;
use crate::object::Object;

/// The calls are written out, because a fresh wasm instance pays for each call through a pointer.
macro_rules! installers {
    (in_any_object: $($name:ident),+; in_cluster_definitions: $($definition:ident),+;) => {
        $(mod $name;)+
        $(mod $definition;)+

        pub(super) fn any_recognises(object: &Object) -> bool {
            // Most requests are for workloads, which thus never pay for another adapter.
            let is_workload = object.pod_spec().exists();
            $($name::recognises(object))||+ || (!is_workload && ($($definition::recognises(object))||+))
        }

        pub(super) fn read_all<'o>(object: &'o Object, configs: &mut Vec<ComponentConfig<'o>>) {
            $(if $name::recognises(object) {
                $name::read(object, configs);
            })+
            $(if $definition::recognises(object) {
                $definition::read(object, configs);
            })+
        }

        /// What to watch for the API server, the controller manager and the scheduler.
        pub const WITH_CONTROL_PLANE: &[&Kind] =
            union![$($name::KINDS.control_plane),+, $($definition::KINDS.control_plane),+];
        /// What to watch for the kubelet.
        pub const WITH_KUBELET: &[&Kind] =
            union![$($name::KINDS.kubelet),+, $($definition::KINDS.kubelet),+];
        /// What to watch for kube-proxy.
        pub const WITH_KUBE_PROXY: &[&Kind] =
            union![$($name::KINDS.kube_proxy),+, $($definition::KINDS.kube_proxy),+];
    };
}

/// The kinds of several lists, each once.
macro_rules! union {
    ($($list:expr),+) => {{
        const LISTS: &[&[&Kind]] = &[$($list),+];
        &distinct::<{ distinct::<0>(LISTS).1 }>(LISTS).0
    }};
}

installers! {
    in_any_object: config_files, containers, kubeadm;
    in_cluster_definitions:
        cluster_api, eksctl, k3s, karpenter, kops, kubelet_flags, kubespray, talos;
}

/// What to watch for every component. The list is searched in order, so workloads come early.
pub const WITH_ANY_COMPONENT: &[&Kind] = union![WITH_CONTROL_PLANE, WITH_KUBELET, WITH_KUBE_PROXY];

/// Where an installer configures each component. A policy on the kubelet need not see every Pod.
struct Kinds {
    control_plane: &'static [&'static Kind],
    kubelet: &'static [&'static Kind],
    kube_proxy: &'static [&'static Kind],
}

impl Kinds {
    /// For an installer whose kinds can each configure any component.
    const fn for_all(kinds: &'static [&'static Kind]) -> Self {
        Kinds { control_plane: kinds, kubelet: kinds, kube_proxy: kinds }
    }

    const fn for_kubelet(kinds: &'static [&'static Kind]) -> Self {
        Kinds { control_plane: &[], kubelet: kinds, kube_proxy: &[] }
    }
}

fn is_any(object: &Object, kinds: &[&Kind]) -> bool {
    kinds.iter().any(|kind| object.is(kind))
}

/// The first `N` distinct kinds of the lists, and how many there are in all.
const fn distinct<const N: usize>(lists: &[&[&'static Kind]]) -> ([&'static Kind; N], usize) {
    let (mut kinds, mut count) = ([&crate::kinds::POD; N], 0);
    let mut position = 0;
    while let Some(kind) = nth(lists, position) {
        if first_position(lists, kind) == position {
            if count < N {
                kinds[count] = kind;
            }
            count += 1;
        }
        position += 1;
    }
    (kinds, count)
}

/// Counts through the lists as if they were one.
const fn nth(lists: &[&[&'static Kind]], position: usize) -> Option<&'static Kind> {
    match lists {
        [] => None,
        [first, ..] if position < first.len() => Some(first[position]),
        [first, rest @ ..] => nth(rest, position - first.len()),
    }
}

const fn first_position(lists: &[&[&'static Kind]], kind: &Kind) -> usize {
    let mut position = 0;
    while let Some(other) = nth(lists, position) {
        // `==` on text is not available at compile time.
        if other.name.eq_ignore_ascii_case(kind.name)
            && other.group.eq_ignore_ascii_case(kind.group)
        {
            break;
        }
        position += 1;
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::{CONFIG_MAP, NODE, POD};

    #[test]
    fn a_union_has_each_kind_once() {
        let kinds: &[&Kind] = union![&[&POD, &NODE], &[], &[&NODE, &CONFIG_MAP, &POD]];
        let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
        assert_eq!(names, ["Pod", "Node", "ConfigMap"]);
    }

    #[test]
    fn a_policy_on_the_kubelet_is_not_asked_about_pods() {
        assert!(!WITH_KUBELET.contains(&&POD));
    }
}
