//! An update is rejected only for a hazard that it adds, so that an object which has one can still
//! be scaled, relabelled and mended in steps.

use std::collections::{HashMap, HashSet};

use super::request::Request;
use crate::diagnostic::Diagnostic;
use crate::digest;
use crate::engine::Engine;
use crate::lookups::Lookups;
use crate::object::Object;
use crate::view::{Field, Step};

/// Whether this is an update that changes labels, annotations, finalizers or the like, and no more.
pub(super) fn changes_only_metadata(object: &Object) -> bool {
    fn content(root: Field) -> u64 {
        let members = root.entries().filter(|member| member.key() != "metadata");
        members.map(Field::digest).fold(0, u64::wrapping_add)
    }
    object.previous().is_some_and(|old| content(old.root()) == content(object.root()))
}

/// Drops the findings that the old object had too. Where it cannot be told, they are taken as old.
pub(super) fn keep_new_findings(
    findings: &mut Vec<&Diagnostic>,
    request: &Request,
    object: &Object,
    engine: Engine,
    lookups: &dyn Lookups,
) {
    let previous = object.previous();
    let Some(old_object) =
        previous.as_ref().and_then(|previous| request.old_object(previous.root()))
    else {
        return findings.clear();
    };
    let old = engine.check_with(&old_object, lookups, |policy| {
        findings.iter().any(|finding| finding.policy == policy.id)
    });
    findings.retain(|finding| !old.undecided.iter().any(|open| open.policy == finding.policy));

    let old_findings = || old.findings.iter().chain(&old.waived);
    let old_values: HashSet<u64> = old_findings().map(by_value).collect();
    let new_values: HashSet<u64> = findings.iter().copied().map(by_value).collect();
    findings.retain(|finding| !old_values.contains(&by_value(finding)));

    // Each old finding whose value is gone accounts for one new finding in the same sort of field:
    // a gitRepo volume with another revision is the same hazard, and a second volume is not.
    let mut edited: HashMap<u64, usize> = HashMap::new();
    for gone in old_findings().filter(|old| !new_values.contains(&by_value(old))) {
        *edited.entry(by_field(gone)).or_default() += 1;
    }
    findings.retain(|finding| match edited.get_mut(&by_field(finding)) {
        Some(unmatched @ 1..) if !finding.names_its_value => {
            *unmatched -= 1;
            false
        }
        _ => true,
    });
}

fn by_value(finding: &Diagnostic) -> u64 {
    digest::mix(finding.value, [finding.policy.as_bytes()])
}

/// Stands for the policy and the path, without the positions in lists.
fn by_field(finding: &Diagnostic) -> u64 {
    let keys = finding.route.steps().filter_map(|step| match step {
        Step::Key(key) => Some(key),
        Step::Item(_) => None,
    });
    digest::mix(0, keys.chain([finding.policy]).map(str::as_bytes))
}
