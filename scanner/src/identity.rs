//! Hashes that stand for objects and findings.

use daymark_shim::digest;

pub fn mix<'a>(seed: u64, words: impl IntoIterator<Item = &'a str>) -> u64 {
    digest::mix(seed, words.into_iter().map(str::as_bytes))
}

/// `kubectl` puts an object without a namespace into `default`, unless it is told otherwise.
pub fn namespace(stated: &str) -> &str {
    if stated == "default" { "" } else { stated }
}

pub fn object(kind: &str, stated_namespace: &str, name: &str) -> u64 {
    mix(0, [kind, namespace(stated_namespace), name])
}
