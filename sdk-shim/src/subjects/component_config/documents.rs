//! The configuration files that Kubernetes' own programs read, standalone or in a ConfigMap.
//!
//! A ConfigMap is searched once, however many policies ask.

use memchr::memmem;

use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::object::embedded::{self, File};
use crate::text::mentions;
use crate::view::{Document, Field, Obstacle, Value};

/// How much of one ConfigMap is parsed as configuration. Real documents have a few kilobytes.
const MAX_EMBEDDED_BYTES: usize = 128 << 10;

const KUBEADM_GROUP: &str = "kubeadm.k8s.io";

pub static KUBELET: Kind = Kind::file("kubelet.config.k8s.io", "KubeletConfiguration");
pub static KUBE_PROXY: Kind = Kind::file("kubeproxy.config.k8s.io", "KubeProxyConfiguration");
pub static SCHEDULER: Kind =
    Kind::file("kubescheduler.config.k8s.io", "KubeSchedulerConfiguration");
pub static KUBEADM_CLUSTER: Kind = Kind::file(KUBEADM_GROUP, "ClusterConfiguration");
pub static KUBEADM_INIT: Kind = Kind::file(KUBEADM_GROUP, "InitConfiguration");
pub static KUBEADM_JOIN: Kind = Kind::file(KUBEADM_GROUP, "JoinConfiguration");
pub static AUDIT_POLICY: Kind = Kind::file("audit.k8s.io", "Policy");
/// In a ConfigMap, only one with a credential plugin is found.
pub static KUBECONFIG: Kind = Kind::file("", "Config");

const STANDALONE: &[&Kind] = &[
    &KUBELET,
    &KUBE_PROXY,
    &SCHEDULER,
    &KUBEADM_CLUSTER,
    &KUBEADM_INIT,
    &KUBEADM_JOIN,
    &AUDIT_POLICY,
    &KUBECONFIG,
];

/// What to watch for every document.
pub const WITH_DOCUMENTS: &[&Kind] = kinds::all![STANDALONE, &[&kinds::CONFIG_MAP]];

/// Whether the object is a configuration document, or a ConfigMap that holds one.
pub(super) fn has_documents(object: &Object) -> bool {
    is_document(object) || !files_with_documents(object).is_empty()
}

/// The positions of a ConfigMap's files that hold a document.
fn files_with_documents<'o>(object: &'o Object) -> &'o [usize] {
    if !object.is(&kinds::CONFIG_MAP) {
        return &[];
    }
    object.memo.configuration_files.get_or_init(|| search(object))
}

fn is_document(object: &Object) -> bool {
    STANDALONE.iter().any(|kind| object.is(kind))
}

fn search(config_map: &Object) -> Vec<usize> {
    let mut room = MAX_EMBEDDED_BYTES;
    let fits = |file: &File| match room.checked_sub(file.text().len()) {
        Some(left) => {
            room = left;
            true
        }
        None => {
            file.field.note_unread(Obstacle::PastTheLimit);
            false
        }
    };
    let files = embedded::files(config_map).filter(|file| may_hold_document(file.text()));
    files.filter(fits).filter(is_readable).map(|file| file.position).collect()
}

/// Notes a file that starts a document and does not hold a whole one. A file without the word
/// `kind` is taken for prose that merely names the API.
fn is_readable(file: &File) -> bool {
    let is_damaged = match file.parsed() {
        Ok(document) => {
            let is_bare_text = |root: Field| !root.is_map() && !root.is_list();
            document.roots().any(is_half_a_document) || document.roots().all(is_bare_text)
        }
        Err(obstacle) => obstacle == Obstacle::Malformed,
    };
    if is_damaged && mentions(file.text(), "kind") {
        file.field.note_unread(Obstacle::Malformed);
    }
    file.parsed().is_ok()
}

/// Whether it has lost half of its type, or has run into the next document.
fn is_half_a_document(root: Field) -> bool {
    if !root.is_map() {
        return false;
    }
    let has_half_its_type = match (root.get("apiVersion").value(), root.get("kind").value()) {
        (Value::Text(_), Value::Text(_)) => false,
        (Value::Text(api_version), _) => names_a_group(api_version),
        (_, Value::Text(kind)) => CONFIGURED.iter().any(|it| kind.strip_suffix(SUFFIX) == Some(it)),
        _ => false,
    };
    has_half_its_type || root.start_of_second_object().is_some()
}

/// A quick test before parsing. Either half of a type will do, since the other may be damaged.
fn may_hold_document(text: &str) -> bool {
    names_a_group(text) || names_a_kind(text)
}

fn names_a_group(text: &str) -> bool {
    const GROUPS: [&str; 6] = [
        "kubelet.config",
        "kubeproxy.config",
        "kubescheduler.config",
        "kubeadm",
        "audit",
        "client.authentication",
    ];
    let text = text.as_bytes();
    memmem::find_iter(text, b".k8s.io/v")
        .any(|end| GROUPS.iter().any(|group| text[..end].ends_with(group.as_bytes())))
}

/// Followed by `SUFFIX`, these are the kinds that no other program has.
const CONFIGURED: [&str; 6] = ["Kubelet", "KubeProxy", "KubeScheduler", "Cluster", "Init", "Join"];
const SUFFIX: &str = "Configuration";

fn names_a_kind(text: &str) -> bool {
    memmem::find_iter(text.as_bytes(), SUFFIX).any(|end| {
        let before_kind = CONFIGURED.iter().find_map(|start| text[..end].strip_suffix(start));
        before_kind.is_some_and(|key| key.trim_end_matches([' ', ':', '"', '\'']).ends_with("kind"))
    })
}

/// The object itself if it is a configuration document, or those in a ConfigMap's values. Their
/// fields can be reported.
pub fn documents<'o>(object: &'o Object) -> Vec<Object<'o>> {
    if !has_documents(object) {
        return Vec::new();
    }
    let own = is_document(object).then(|| object.root());
    let positions = files_with_documents(object);
    let files = positions.iter().filter_map(|&position| embedded::parsed(object, position));
    let roots = own.into_iter().chain(files.flat_map(Document::roots));
    roots.filter_map(|root| Object::typed(root, object.origin())).filter(is_document).collect()
}

/// The [`documents`] of one kind.
pub fn of_kind<'o>(object: &'o Object, kind: &'static Kind) -> impl Iterator<Item = Object<'o>> {
    documents(object).into_iter().filter(|document| document.is(kind))
}
