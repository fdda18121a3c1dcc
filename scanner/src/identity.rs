//! Hashes that stand for objects and findings. Baselines store some, so they never change.

/// FNV-1a over the seed and the words.
pub fn mix<'a>(seed: u64, words: impl IntoIterator<Item = &'a str>) -> u64 {
    let text = words.into_iter().flat_map(|word| word.bytes().chain([0xff]));
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    seed.to_le_bytes().into_iter().chain(text).fold(0xcbf2_9ce4_8422_2325, step)
}

/// `kubectl` puts an object without a namespace into `default`, unless it is told otherwise.
pub fn namespace(stated: &str) -> &str {
    if stated == "default" { "" } else { stated }
}

pub fn object(kind: &str, stated_namespace: &str, name: &str) -> u64 {
    mix(0, [kind, namespace(stated_namespace), name])
}
