use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "proc-mount-unmasked",
    summary: "A container with procMount: Unmasked is refused unless its Pod has a user namespace",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.33"..),
    watches: WORKLOADS,
    remedy: "delete procMount, which older servers ignored, or set hostUsers: false",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for container in object.containers() {
        let proc_mount = container.get("securityContext").get("procMount");
        if proc_mount.is("Unmasked") && !object.pod_spec().get("hostUsers").is_false() {
            report.at(proc_mount, "1.33 refuses Unmasked in a Pod without hostUsers: false");
        }
    }
}
