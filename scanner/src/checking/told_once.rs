//! An add-on's release is one cause, however many workloads, charts and CRDs show it.

use std::collections::HashMap;
use std::path::Path;

use daymark_shim::diagnostic::Diagnostic;

use crate::report::findings::Finding;

/// The policies that report the add-on as a whole.
const POLICIES: [&str; 2] = ["add-on-unsupported", "add-on-withdrawn"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ToldOnce {
    /// Equal for findings that say the same of the same add-on.
    cause: u64,
    is_at_main_part: bool,
}

impl ToldOnce {
    pub fn of(diagnostic: &Diagnostic) -> Option<Self> {
        let told_once =
            ToldOnce { cause: diagnostic.value, is_at_main_part: !diagnostic.is_fallback };
        POLICIES.contains(&diagnostic.policy).then_some(told_once)
    }
}

/// Leaves one finding of each cause in each cluster or folder. Of equally good places the first stays.
pub fn drop_repeats(findings: &mut Vec<Finding>) {
    let mut best_places = HashMap::new();
    for (position, Finding { cause, place }) in findings.iter().enumerate() {
        let Some(told_once) = &cause.told_once else { continue };
        let source = &place.site.source;
        let folder = source.file().and_then(|file| Path::new(file).parent());
        let is_workload = matches!(&*place.site.kind, "Deployment" | "DaemonSet" | "StatefulSet");
        let merit =
            (cause.severity, source.release().is_none(), told_once.is_at_main_part, is_workload);

        let installation = (source.cluster(), folder, cause.policy, told_once.cause);
        let best = best_places.entry(installation).or_insert((merit, position));
        if merit > best.0 {
            *best = (merit, position);
        }
    }
    let mut kept: Vec<usize> = best_places.into_values().map(|(_, position)| position).collect();
    kept.sort_unstable();
    let mut positions = 0..;
    findings.retain(|finding| {
        let position = positions.next().unwrap_or_default();
        finding.cause.told_once.is_none() || kept.binary_search(&position).is_ok()
    });
}
