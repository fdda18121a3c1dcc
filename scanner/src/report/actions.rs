//! What to do about a report's findings: which objects to edit, and which patches to choose.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::{Component, Version};

use crate::report::findings::Finding;

/// One policy's findings of one severity.
pub struct Group<'r> {
    pub policy: &'static str,
    pub severity: Severity,
    pub findings: Vec<&'r Finding>,
}

impl Group<'_> {
    pub fn summary(&self) -> &'static str {
        daymark_bundle::find(self.policy).map_or("", |policy| policy.summary)
    }

    pub fn objects(&self) -> usize {
        let places = self.findings.iter().map(|finding| &finding.place);
        // An object's findings share their site.
        places.map(|place| (Arc::as_ptr(&place.site), &place.name)).collect::<BTreeSet<_>>().len()
    }
}

/// Worst first.
pub fn groups<'r>(findings: impl IntoIterator<Item = &'r Finding>) -> Vec<Group<'r>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for finding in findings {
        groups
            .entry((Reverse(finding.cause.severity), finding.cause.policy))
            .or_default()
            .push(finding);
    }
    let group = |((Reverse(severity), policy), findings)| Group { policy, severity, findings };
    groups.into_iter().map(group).collect()
}

/// The lowest patch of one minor that avoids every finding that a patch can avoid.
pub struct PatchChoice {
    /// `Kubernetes`, or an add-on.
    pub product: &'static str,
    pub version: Version,
    pub avoids: BTreeSet<&'static str>,
}

pub struct Actions<'r> {
    /// No patch helps with these.
    pub edits: Vec<Group<'r>>,
    pub patches: Vec<PatchChoice>,
}

impl<'r> Actions<'r> {
    pub fn of(findings: &'r [Finding]) -> Self {
        let mut patches = BTreeMap::new();
        for cause in findings.iter().map(|finding| &finding.cause) {
            for patch in &cause.safe_patches {
                let is_add_on = Component::add_on(patch.component).is_some();
                let product =
                    if is_add_on { patch.component } else { Component::Kubernetes.name() };
                let choice =
                    patches.entry((product, patch.version.minor_start())).or_insert(PatchChoice {
                        product,
                        version: patch.version,
                        avoids: BTreeSet::new(),
                    });
                choice.version = choice.version.max(patch.version);
                choice.avoids.insert(cause.policy);
            }
        }
        Actions {
            edits: groups(findings.iter().filter(|finding| finding.cause.safe_patches.is_empty())),
            patches: patches.into_values().collect(),
        }
    }
}
