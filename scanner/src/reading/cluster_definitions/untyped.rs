//! Cluster definitions in YAML that state no type, and are known by their keys.

use daymark_shim::view::{Field, Value};

use super::conversion::Type;

const TALOS: Type = ("talos.dev/v1alpha1", "MachineConfig");
const K3S: Type = ("k3s.io/v1", "K3sConfig");
const KUBESPRAY: Type = ("kubespray.io/v1", "KubesprayVariables");
/// No policy reads these two. They get a type so that they become gaps.
pub const TALHELPER: Type = ("talhelper.dev/v1", "TalhelperConfig");
pub const RKE1: Type = ("rke.cattle.io/v1", "RkeConfig");

/// The `apiVersion` and `kind` under which the policies read a YAML map that states none.
pub fn type_of(document: Field) -> Option<Type> {
    let has_key = |test: fn(&str) -> bool| document.entries().any(|entry| test(entry.key()));
    if document.get("apiVersion").exists() {
        None
    } else if document.get("talosVersion").exists() {
        Some(TALHELPER)
    } else if is_talos(document) || is_talos_patch(document) {
        Some(TALOS)
    } else if has_key(is_key_of_k3s) {
        Some(K3S)
    } else if has_key(is_variable_of_kubespray) {
        Some(KUBESPRAY)
    } else {
        let is_rke1 = document.get("nodes").is_list()
            && has_any(document.get("services"), &["kube-api", "kube-controller", "kubelet"]);
        is_rke1.then_some(RKE1)
    }
}

fn has_any(section: Field, keys: &[&str]) -> bool {
    section.is_map() && keys.iter().any(|key| section.get(key).exists())
}

fn is_talos(document: Field) -> bool {
    let cluster = document.get("cluster");
    let of_machine = ["kubelet", "install", "token", "certSANs", "files", "ca"];
    let is_only_section = |entry: Field| entry.key() == "machine" && entry.is_map();
    let is_patch_of_machine =
        document.get("machine").exists() && document.entries().all(is_only_section);
    is_patch_of_machine
        || has_any(document.get("machine"), &of_machine)
        || has_any(cluster, &["apiServer", "controllerManager", "controlPlane"])
        || has_any(cluster.get("scheduler"), &["extraArgs"])
        || has_any(cluster.get("proxy"), &["extraArgs", "mode"])
        || has_any(cluster.get("network"), &["serviceSubnets"])
}

/// One operation of a JSON patch. No Kubernetes object has these keys at its top.
fn is_talos_patch(operation: Field) -> bool {
    let Value::Text(path) = operation.get("path").value() else { return false };
    operation.get("op").exists() && (path.starts_with("/machine/") || path.starts_with("/cluster/"))
}

fn is_key_of_k3s(key: &str) -> bool {
    let component = key.trim_end_matches('+').strip_suffix("-arg").unwrap_or_default();
    matches!(
        component,
        "kubelet" | "kube-apiserver" | "kube-controller-manager" | "kube-scheduler" | "kube-proxy"
    ) || key == "service-cidr"
}

fn is_variable_of_kubespray(key: &str) -> bool {
    const ENDINGS: [&str; 8] = [
        "_admission_plugins",
        "_custom_flags",
        "_event_record_qps",
        "_extra_args",
        "_fail_cgroup_v1",
        "_feature_gates",
        "_proxy_mode",
        "_service_addresses_ipv6",
    ];
    (key.starts_with("kube_") || key.starts_with("kubelet_"))
        && ENDINGS.iter().any(|ending| key.ends_with(ending))
}
