//! The hash by which a finding is known again. Baselines store its results, so it is the same on
//! every platform and must never change.

/// FNV-1a over the seed and the parts, each of which is closed by a byte that UTF-8 never has.
pub fn mix<'a>(seed: u64, parts: impl IntoIterator<Item = &'a [u8]>) -> u64 {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    let seeded = seed.to_le_bytes().iter().fold(0xcbf2_9ce4_8422_2325, step);
    parts.into_iter().fold(seeded, |hash, part| step(part.iter().fold(hash, step), &0xff))
}

pub fn of_text(text: &str) -> u64 {
    // A file in a ConfigMap can hold many findings, and is not hashed whole for each.
    mix(text.len() as u64, [&text.as_bytes()[..text.len().min(1024)]])
}
