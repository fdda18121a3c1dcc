//! The versions that a form can offer.

use daymark_bundle::{ADVISORIES, POLICIES};
use daymark_scanner::plan::kubernetes_ranges;
use daymark_shim::versions::{Component, Range, Version};
use serde::Serialize;

/// The last patch of each minor in the table, newest first.
const LATEST: &[Version] = include!(concat!(env!("OUT_DIR"), "/releases.rs"));

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    /// Newest first, each minor before its patches.
    kubernetes: Vec<String>,
    add_ons: Vec<&'static str>,
}

pub fn choices() -> Choices {
    let of_minor = |&latest: &Version| {
        let patches = patches(latest).rev().map(|patch| patch.to_string());
        [format!("{latest:#}")].into_iter().chain(patches)
    };
    Choices {
        kubernetes: LATEST.iter().flat_map(of_minor).collect(),
        add_ons: Component::ADD_ON_IDS.to_vec(),
    }
}

/// The known patches of a version's minor. A hazard's fix may be newer than the table.
pub fn patches(version: Version) -> impl DoubleEndedIterator<Item = Version> {
    let policies = POLICIES.iter().map(|policy| &policy.affects);
    let fixes = (policies.chain(ADVISORIES.iter().map(|advisory| &advisory.affects)))
        .flat_map(kubernetes_ranges)
        .map(|range| range.until);
    let known = fixes.chain(LATEST.iter().copied());
    let last = known.filter(|&patch| Range::minor(version).contains(patch)).max();
    (0..=last.map_or(0, |last| last.patch)).map(move |patch| Version { patch, ..version })
}
