//! Counts the Pods of a budget from the workloads that it selects.

use std::fmt;

use daymark_shim::prelude::*;

const FIELDS: &[&str] = &["spec.replicas", "spec.template.metadata.labels"];

pub static DEPLOYMENTS: Read = Read::in_namespace(&kinds::DEPLOYMENT, FIELDS);
pub static STATEFUL_SETS: Read = Read::in_namespace(&kinds::STATEFUL_SET, FIELDS);
pub static AUTOSCALERS: Read = Read::in_namespace(
    &kinds::HORIZONTAL_POD_AUTOSCALER,
    &["spec.minReplicas", "spec.scaleTargetRef"],
);

#[derive(Default)]
pub struct Count {
    pub pods: i64,
    /// A workload states no `replicas`, and no autoscaler for it was found.
    pub is_assumed: bool,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.pods {
            1 => f.write_str("the only Pod")?,
            pods => write!(f, "all {pods} Pods")?,
        }
        f.write_str(if self.is_assumed { " (unless something sets replicas)" } else { "" })
    }
}

pub fn selects(budget: &Object, workload: &Object) -> bool {
    selectors::selects(budget.at("spec.selector"), workload.at("spec.template.metadata.labels"))
}

/// The first answer that `visit` gives for a selected workload that has Pods.
pub fn find<T>(
    budget: &Object,
    report: &mut Reporter,
    mut visit: impl FnMut(&Object, &mut Reporter) -> Option<T>,
) -> Option<T> {
    [&DEPLOYMENTS, &STATEFUL_SETS].into_iter().find_map(|read| {
        let all = report.list(read)?;
        all.objects()
            .filter(|it| selects(budget, it) && it.at("spec.replicas").integer() != Some(0))
            .find_map(|workload| visit(&workload, report))
    })
}

/// Counts the budget's Pods, and stops as soon as they are `enough`.
pub fn count(budget: &Object, report: &mut Reporter, enough: impl Fn(i64) -> bool) -> Count {
    let mut count = Count::default();
    let has_enough = find(budget, report, |workload, report| {
        let stated = workload.at("spec.replicas").integer();
        let replicas = match stated {
            Some(stated) if enough(count.pods.saturating_add(stated)) => Some(stated),
            // An autoscaler raises a lower `replicas` to its minimum.
            _ => autoscaled_minimum(workload, report).max(stated),
        };
        count.is_assumed |= replicas.is_none();
        count.pods = count.pods.saturating_add(replicas.unwrap_or(1).max(0));
        enough(count.pods).then_some(())
    });
    if has_enough.is_some() {
        report.settle();
    }
    count
}

fn autoscaled_minimum(workload: &Object, report: &mut Reporter) -> Option<i64> {
    let all = report.list(&AUTOSCALERS)?;
    let autoscaler = all.objects().find(|autoscaler| {
        let target = autoscaler.at("spec.scaleTargetRef");
        target.get("kind").is(workload.kind()) && target.get("name").is(workload.name())
    })?;
    Some(autoscaler.at("spec.minReplicas").integer().unwrap_or(1).max(1))
}
