//! An environment file or a systemd unit of the kubelet, as the list of its flags' words.

use daymark_shim::subjects::component_config::{kubelet_command_lines, words_of};

use super::conversion::{self, Type, quoted};

pub const TYPE: Type = ("kubelet.config.k8s.io/v1", "KubeletFlags");

pub fn to_manifest(text: &str) -> Option<String> {
    let words = kubelet_command_lines(text).into_iter().flat_map(words_of);
    // Each word is a part of the text, so its address tells where it is written.
    let members: Vec<_> =
        words.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), quoted(word))).collect();
    if members.is_empty() {
        return may_hide_flags(text).then(|| conversion::unreadable(TYPE));
    }
    Some(conversion::manifest(TYPE, (r#""args": ["#, "]"), text, members))
}

/// Whether the file has flags in a form that is not understood, or is encrypted.
fn may_hide_flags(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['#', ';']));
    lines.any(|line| line.contains("--") || !(line.is_empty() || line.contains(['=', '['])))
}
