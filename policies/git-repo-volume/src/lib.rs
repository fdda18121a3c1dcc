use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "git-repo-volume",
    summary: "A gitRepo volume no longer mounts, so the Pod never starts",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.33"..),
    runs_in_all_versions: true,
    watches: WORKLOADS,
    remedy: "clone into an emptyDir from an init container",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for source in
        object.volumes().map(|volume| volume.get("gitRepo")).filter(|source| source.exists())
    {
        if report.reaches(&POLICY.affects) {
            report.at(source, "the kubelet does not mount gitRepo volumes from 1.33");
        } else {
            report
                .at(source, "gitRepo volumes are deprecated, and stop mounting in 1.33")
                .at_most(Severity::Notice)
                .during(Affects::Always);
        }
    }
}
