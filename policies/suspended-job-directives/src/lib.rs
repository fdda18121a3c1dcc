use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "suspended-job-directives",
    summary: "A new suspended Job cannot be told where to run",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.36.0".."1.36.2"),
    is_bug: true,
    watches: &[&kinds::JOB],
    remedy: "wait for the Suspended condition",
    check,
    ..Policy::DEFAULTS
};

/// What a suspended Job's template may change.
const DIRECTIVES: [&str; 6] = [
    "spec.nodeSelector",
    "spec.tolerations",
    "spec.affinity.nodeAffinity",
    "spec.schedulingGates",
    "metadata.labels",
    "metadata.annotations",
];

fn check(job: &Object, report: &mut Reporter) {
    // An update keeps the stored status, so this holds for the old Job too.
    if job.at("status.startTime").exists() || job.at("status.conditions").items().any(is_suspended)
    {
        return;
    }
    let manager = job.at("spec.managedBy");
    if let Some(changed) = changed_directive(job) {
        report
            .at(changed, "this change is refused while the Job has no Suspended condition")
            .known_as("changed directive");
    } else if job.at("spec.suspend").is_true()
        && !matches!(manager.text(), "" | "kubernetes.io/job-controller")
    {
        report
            .at(
                manager,
                format!(
                    "{manager} cannot change where this Job runs until the Job has a Suspended \
                     condition"
                ),
            )
            .remedy("check that the manager sets the condition first");
    }
}

fn is_suspended(condition: Field) -> bool {
    condition.get("type").is("Suspended") && condition.get("status").is("True")
}

fn changed_directive<'a>(job: &Object<'a>) -> Option<Field<'a>> {
    let previous = job.previous()?;
    let old_spec = previous.root().get("spec");
    if !old_spec.get("suspend").is_true() {
        return None;
    }
    DIRECTIVES.into_iter().find_map(|path| {
        let (old, new) = (old_spec.get("template").at(path), job.pod_template().at(path));
        let is_same = (old.is_empty() && new.is_empty()) || old.digest() == new.digest();
        (!is_same).then_some(new)
    })
}
