//! What makes two objects the same one, and the hashes that stand for objects and findings.

use daymark_shim::digest;
use daymark_shim::kinds::is_cluster_scoped;

pub fn mix<'a>(seed: u64, words: impl IntoIterator<Item = &'a str>) -> u64 {
    digest::mix(seed, words.into_iter().map(str::as_bytes))
}

/// `kubectl` puts an object without a namespace into `default`, unless it is told otherwise. Charts
/// often give a cluster-scoped object a namespace, which the API server ignores.
pub fn namespace<'a>(group: &str, kind: &str, stated: &'a str) -> &'a str {
    if stated == "default" || is_cluster_scoped(group, kind) { "" } else { stated }
}

pub fn object(group: &str, kind: &str, stated_namespace: &str, name: &str) -> u64 {
    mix(0, [kind, namespace(group, kind, stated_namespace), name])
}
