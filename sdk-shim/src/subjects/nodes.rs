//! What a Node says of its runtime, kernel and kubelet.

use super::{scheduling, selectors};
use crate::diagnostic::Severity;
use crate::kinds;
use crate::lookups::{Listing, Read};
use crate::object::Object;
use crate::text::Clipped;
use crate::versions::{Range, Version};
use crate::view::Field;

pub static NODES: Read = Read::all(
    &kinds::NODE,
    &[
        "metadata.labels",
        "spec.taints",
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
    Version::leading(info(node, "kernelVersion").str()?).filter(|_| !is_windows(node))
}

pub fn kubelet(node: &Object) -> Option<Version> {
    Version::leading(info(node, "kubeletVersion").str()?)
}

pub fn operating_system<'a>(node: &Object<'a>) -> Field<'a> {
    info(node, "operatingSystem").or(node.label("kubernetes.io/os"))
}

pub fn is_windows(node: &Object) -> bool {
    operating_system(node).is("windows")
}

/// From `containerRuntimeVersion`, such as `containerd://2.1.4-k3s1`.
pub struct Runtime<'a> {
    pub name: &'a str,
    pub version: Version,
}

impl<'a> Runtime<'a> {
    pub fn of(node: &Object<'a>) -> Option<Self> {
        let (name, version) = info(node, "containerRuntimeVersion").str()?.split_once("://")?;
        Some(Runtime { name, version: Version::leading(version)? })
    }

    pub fn is(&self, name: &str, versions: &[Range]) -> bool {
        self.name == name && versions.iter().any(|range| range.contains(self.version))
    }
}

impl std::fmt::Display for Runtime<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", Clipped(self.name), self.version)
    }
}

/// The Nodes that a Pod spec's name, selector, required affinity and tolerations leave it.
pub fn eligible<'n>(
    nodes: impl Iterator<Item = Object<'n>>,
    pod_spec: Field,
) -> impl Iterator<Item = Object<'n>> {
    let (pinned, selector) = (pod_spec.get("nodeName").text(), pod_spec.get("nodeSelector"));
    let terms = scheduling::required_terms(pod_spec);
    nodes.filter(move |node| {
        if !pinned.is_empty() {
            return node.name() == pinned;
        }
        let mut terms = terms.clone().peekable();
        selectors::has_all(selector, node.metadata().get("labels"))
            && (terms.peek().is_none() || terms.any(|term| meets(node, term.field)))
            && !node.at("spec.taints").items().any(|taint| repels(taint, pod_spec))
    })
}

fn meets(node: &Object, term: Field) -> bool {
    let labels = node.metadata().get("labels");
    let has_name = |it: Field| it.get("values").has(node.name()) == it.get("operator").is("In");
    term.get("matchExpressions").items().all(|it| selectors::meets(it, labels))
        && term.get("matchFields").items().all(has_name)
}

/// Kubernetes' own taints, such as a cordon's, come and go.
fn repels(taint: Field, pod_spec: Field) -> bool {
    let [key, value, effect] = ["key", "value", "effect"].map(|name| taint.get(name).text());
    effect != "PreferNoSchedule"
        && !key.starts_with("node.kubernetes.io/")
        && !scheduling::tolerations(pod_spec)
            .any(|it| scheduling::tolerates(it, key, value, effect))
}

/// What a Node lacks for a Pod, in words that follow "Node x".
pub struct Lack {
    pub words: String,
    pub severity: Severity,
}

/// The worst that an [`eligible`] Node lacks, with that Node's name before it. It is at most a risk
/// while the Pod has another place.
pub fn worst_lack(
    nodes: &Listing,
    pod_spec: Field,
    lack_of: impl Fn(&Object) -> Option<Lack>,
) -> Option<Lack> {
    let (mut worst, mut all_fail) = (None::<Lack>, true);
    for node in eligible(nodes.objects(), pod_spec) {
        let lack = lack_of(&node);
        all_fail &= lack.as_ref().is_some_and(|lack| lack.severity == Severity::Breaking);
        if let Some(Lack { words, severity }) = lack
            && worst.as_ref().is_none_or(|worst| worst.severity < severity)
        {
            worst =
                Some(Lack { words: format!("Node {} {words}", Clipped(node.name())), severity });
        }
    }
    let severity = if all_fail { Severity::Breaking } else { Severity::Risk };
    worst.map(|lack| Lack { severity, ..lack })
}
