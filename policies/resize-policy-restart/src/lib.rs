use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "resize-policy-restart",
    summary: "A resize policy is refused if it would restart a container that never restarts",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.33"..),
    watches: WORKLOADS,
    remedy: "use NotRequired, or delete the entry",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    let pod = object.pod_spec();
    for container in object.containers() {
        for entry in container.get("resizePolicy").items() {
            let policy = entry.get("restartPolicy");
            if !policy.is("RestartContainer") {
                continue;
            }
            let is_init = container.parent().key() == "initContainers";
            if pod.get("restartPolicy").is("Never") {
                report.at(policy, "1.33 refuses RestartContainer in a Pod that never restarts");
            } else if is_init && !container.get("restartPolicy").is("Always") {
                report
                    .at(
                        policy,
                        "1.36 refuses RestartContainer in an init container that is not a sidecar",
                    )
                    .since(Component::Apiserver, Version::of("1.36"));
            }
        }
    }
}
