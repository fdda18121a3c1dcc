//! What a cluster definition writes to its nodes: files with a path, and an EC2 instance's user data.
//!
//! An adapter calls one of the two `read_` functions, and only once, because an object has room
//! for one list of parsed files.

use super::places::{self, Configs, Form, Place, scalar_text};
use crate::object::{Object, embedded};
use crate::text::mentions;
use crate::versions::Component::{KubeProxy, Kubelet};
use crate::view::{Field, Obstacle, placeholders};

/// The NodeConfig of EKS's nodeadm.
pub(super) const NODE_CONFIG: &[Place] = &[
    (Kubelet, "spec.kubelet.config", Form::File),
    (Kubelet, "spec.kubelet.flags", Form::CommandLine),
];

/// Each file is a map with a `path` and its `content`.
pub(super) fn read_files<'o>(object: &'o Object, files: &[Field<'o>], configs: &mut Configs<'o>) {
    let mut to_parse = Vec::new();
    for &file in files {
        let (path, content) = (placeholders::literal(file.get("path")), file.get("content"));
        // A patch of kubeadm's is known by its file's name, and need not state its kind.
        let is_kubelet_patch = mentions(path, "/kubeletconfiguration");
        let is_for_kubelet = is_kubelet_patch
            || path.ends_with("/kubelet")
            || mentions(path, "/kubelet.service")
            || mentions(path, "/kubelet.conf.d/");
        let hidden = file.get("contentFrom").or(file.get("encoding"));
        if hidden.exists() && is_for_kubelet {
            hidden.note_unread(Obstacle::Elsewhere);
        } else if is_kubelet_patch || names_a_configuration(scalar_text(content)) {
            to_parse.push(content);
        } else {
            places::read_field(Kubelet, content, Form::Script, configs);
        }
    }
    for root in parse_once(object, &to_parse, str::to_owned) {
        if root.is_list() {
            for operation in root.items() {
                let pointer = operation.get("path").text().trim_start_matches('/');
                places::read_patch(operation, pointer, &[(Kubelet, "", Form::File)], configs);
            }
            continue;
        }
        match root.get("kind").text() {
            "KubeletConfiguration" | "" => places::read_field(Kubelet, root, Form::File, configs),
            "KubeProxyConfiguration" => places::read_field(KubeProxy, root, Form::File, configs),
            _ if root.get("apiVersion").text().starts_with("kubeadm.k8s.io/") => {}
            // The file is about a component, and its settings are not where they should be.
            _ => root.note_unread(Obstacle::Malformed),
        }
    }
}

pub(super) fn names_a_configuration(text: &str) -> bool {
    mentions(text, "KubeletConfiguration") || mentions(text, "KubeProxyConfiguration")
}

/// Each text is a shell script, a NodeConfig, or a MIME archive of both.
pub(super) fn read_user_data<'o>(
    object: &'o Object,
    texts: &[Field<'o>],
    configs: &mut Configs<'o>,
) {
    let mut to_parse = Vec::new();
    for &text in texts {
        places::read_field(Kubelet, text, Form::Script, configs);
        if is_node_config(scalar_text(text)) {
            to_parse.push(text);
        }
    }
    for root in parse_once(object, &to_parse, only_node_configs) {
        places::read(root, NODE_CONFIG, configs);
    }
}

fn is_node_config(text: &str) -> bool {
    mentions(text, "node.eks.aws/v")
}

/// Blanks the other parts of a MIME archive, so that each NodeConfig stays on its lines. The
/// headers of its own part read as YAML keys.
fn only_node_configs(user_data: &str) -> String {
    let mut yaml = String::new();
    let mut part = String::new();
    // A last boundary closes a text that is no archive.
    for line in user_data.lines().chain(["--"]) {
        if !line.starts_with("--") {
            part.extend([line, "\n"]);
            continue;
        }
        if is_node_config(&part) {
            yaml += &part;
        } else {
            yaml.extend(part.lines().map(|_| "\n"));
        }
        yaml += "---\n";
        part.clear();
    }
    yaml
}

/// The documents in these strings. They are parsed for the first policy that asks.
fn parse_once<'o>(
    object: &'o Object,
    texts: &[Field<'o>],
    to_yaml: fn(&str) -> String,
) -> Vec<Field<'o>> {
    let parse = |&text: &Field| {
        Ok(embedded::parse_text(object, text, &to_yaml(scalar_text(text)))?.into_owned())
    };
    let parsed = object.memo.node_files.get_or_init(|| texts.iter().map(parse).collect());
    let mut roots = Vec::new();
    for (text, document) in texts.iter().zip(parsed) {
        match document {
            Ok(document) => roots.extend(document.roots()),
            Err(obstacle) => text.note_unread(*obstacle),
        }
    }
    roots
}
