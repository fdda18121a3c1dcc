//! Files that say how a cluster's components are started, and are no Kubernetes manifests.
//!
//! This module only gives them the shape of an object. The shim's installers read the objects.

mod containerd;
mod conversion;
mod gaps;
mod kubelet_flags;
mod untyped;

use std::path::Path;

pub use gaps::gap_behind;
pub use untyped::type_of;

enum Format {
    KubeletFlags,
    /// A KubeletConfiguration in YAML or JSON, whose name must end in `.conf`.
    KubeletDropIn,
    Containerd,
}

fn format_of(path: &Path) -> Option<Format> {
    let name = path.file_name()?.to_str()?;
    let is_in = |folder| path.parent().is_some_and(|parent| parent.ends_with(folder));
    match name {
        "kubeadm-flags.env" | "kubelet.env" | "kubelet.service" => Some(Format::KubeletFlags),
        "kubelet" if is_in("default") || is_in("sysconfig") => Some(Format::KubeletFlags),
        "config.toml" => Some(Format::Containerd),
        _ if name.ends_with(".toml") => {
            (name.starts_with("containerd") || is_in("containerd") || is_in("containerd/conf.d"))
                .then_some(Format::Containerd)
        }
        _ if !name.ends_with(".conf") => None,
        _ if name.ends_with("-kubeadm.conf") || is_in("kubelet.service.d") => {
            Some(Format::KubeletFlags)
        }
        _ => is_in("kubelet.conf.d").then_some(Format::KubeletDropIn),
    }
}

/// Whether a file of this name is no YAML, and may hold components' settings. It needs no more than the name.
pub fn may_need_conversion(path: &Path) -> bool {
    format_of(path).is_some()
}

/// The file as a manifest, with each setting on the line where the file has it. `None` if it holds none.
pub fn to_manifest(path: &Path, text: &str) -> Option<String> {
    match format_of(path)? {
        Format::KubeletFlags => kubelet_flags::to_manifest(text),
        Format::KubeletDropIn => Some(text.to_owned()),
        Format::Containerd => containerd::to_manifest(text),
    }
}
