//! The cluster definitions that no policy reads, or reads only in part.

use daymark_shim::object::Object;
use daymark_shim::text::Clipped;
use daymark_shim::view::Field;

use super::conversion::{Type, UNREADABLE};
use super::{containerd, kubelet_flags, untyped};

/// By group and kind.
const NOT_READ: &[(&str, &str)] = &[
    ("anywhere.eks.amazonaws.com", "Cluster"),
    ("k0s.k0sproject.io", "ClusterConfig"),
    ("k0sctl.k0sproject.io", "Cluster"),
    ("k3d.io", "Simple"),
    ("kind.x-k8s.io", "Cluster"),
    ("kubeone.k8c.io", "KubeOneCluster"),
    ("provisioning.cattle.io", "Cluster"),
];

/// The reason for a gap, if the object defines a cluster in a way that no policy reads.
pub fn gap_behind(object: &Object) -> Option<String> {
    let is = |of: Type| (object.api_version(), object.kind()) == of;
    let is_unreadable = |of: Type| is(of) && object.get(UNREADABLE).exists();
    let subject = || format!("{} {}", object.kind(), Clipped(object.name())).trim_end().to_owned();
    let group_and_kind = (object.group(), object.kind());

    if NOT_READ.contains(&group_and_kind) || is_of_another_provider(object.group(), object.kind()) {
        Some(format!("the components' flags and gates in {} were not read", subject()))
    } else if group_and_kind == ("cluster.x-k8s.io", "Cluster") {
        let reason = || format!("the class and the variables of {} were not applied", subject());
        object.at("spec.topology").exists().then(reason)
    } else if group_and_kind == ("cluster.x-k8s.io", "ClusterClass") {
        let reason = || format!("some patches of {} were not read", subject());
        object.each("spec.patches[]").into_iter().any(is_unread_patch).then(reason)
    } else if is(untyped::TALHELPER) {
        Some("the patches inside this talhelper configuration were not read".into())
    } else if is(untyped::RKE1) {
        Some("the flags and gates in this RKE configuration were not read".into())
    } else if is_unreadable(kubelet_flags::TYPE) {
        Some("these kubelet flags were not read".into())
    } else if is_unreadable(containerd::TYPE) {
        Some("this containerd configuration was not read, because it is not valid TOML".into())
    } else {
        None
    }
}

/// Every kind of these groups of Cluster API holds components' flags. Only kubeadm's are read.
fn is_of_another_provider(group: &str, kind: &str) -> bool {
    matches!(group, "controlplane.cluster.x-k8s.io" | "bootstrap.cluster.x-k8s.io")
        && !kind.starts_with("Kubeadm")
}

/// An extension server computes the patch, or it changes another provider's template.
fn is_unread_patch(patch: Field) -> bool {
    let is_for_another_provider = |selector: Field| {
        let group = selector.get("apiVersion").text().split('/').next().unwrap_or_default();
        is_of_another_provider(group, selector.get("kind").text())
    };
    patch.get("external").exists()
        || patch.each("definitions[].selector").into_iter().any(is_for_another_provider)
}
