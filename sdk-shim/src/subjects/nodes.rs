//! What a Node says of its runtime, kernel and kubelet.

use crate::kinds;
use crate::lookups::Read;
use crate::object::Object;
use crate::versions::{Range, Version};
use crate::view::Field;

pub static NODES: Read = Read::all(
    &kinds::NODE,
    &[
        "metadata.labels",
        "status.nodeInfo.containerRuntimeVersion",
        "status.nodeInfo.kernelVersion",
        "status.nodeInfo.operatingSystem",
        "status.runtimeHandlers",
    ],
);

pub fn info<'a>(node: &Object<'a>, key: &str) -> Field<'a> {
    node.get("status").get("nodeInfo").get(key)
}

/// Such as 5.10.238 for `5.10.238-234.956.amzn2.x86_64`. `None` on Windows, which gives its build.
pub fn kernel(node: &Object) -> Option<Version> {
    leading_version(info(node, "kernelVersion").str()?).filter(|_| !is_windows(node))
}

pub fn kubelet(node: &Object) -> Option<Version> {
    leading_version(info(node, "kubeletVersion").str()?)
}

pub fn is_windows(node: &Object) -> bool {
    info(node, "operatingSystem").or(node.label("kubernetes.io/os")).is("windows")
}

/// From `containerRuntimeVersion`, such as `containerd://2.1.4-k3s1`.
pub struct Runtime<'a> {
    pub name: &'a str,
    pub version: Version,
}

impl<'a> Runtime<'a> {
    pub fn of(node: &Object<'a>) -> Option<Self> {
        let (name, version) = info(node, "containerRuntimeVersion").str()?.split_once("://")?;
        Some(Runtime { name, version: leading_version(version)? })
    }

    pub fn is(&self, name: &str, versions: &[Range]) -> bool {
        self.name == name && versions.iter().any(|range| range.contains(self.version))
    }
}

impl std::fmt::Display for Runtime<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", crate::text::Clipped(self.name), self.version)
    }
}

/// Up to three numbers, whatever a vendor put after them: `5.15.167.4-microsoft`, `1.6.20~ds1`.
pub fn leading_version(text: &str) -> Option<Version> {
    let text = text.strip_prefix('v').unwrap_or(text);
    let mut dots = 0;
    let end = text.find(|letter: char| {
        dots += usize::from(letter == '.');
        dots > 2 || !(letter.is_ascii_digit() || letter == '.')
    });
    Version::parse(text[..end.unwrap_or(text.len())].trim_end_matches('.'))
}

/// The Nodes that a Pod spec's `nodeName` and `nodeSelector` leave it.
pub fn eligible<'n>(
    nodes: impl Iterator<Item = Object<'n>>,
    pod_spec: Field,
) -> impl Iterator<Item = Object<'n>> {
    let (pinned, selector) = (pod_spec.get("nodeName").text(), pod_spec.get("nodeSelector"));
    nodes.filter(move |node| match pinned {
        "" => super::selectors::has_all(selector, node.metadata().get("labels")),
        name => node.name() == name,
    })
}
