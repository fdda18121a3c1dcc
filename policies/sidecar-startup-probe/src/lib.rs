use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "sidecar-startup-probe",
    summary: "Crashed containers are never restarted after a kubelet restart",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.35.0".."1.35.4"),
    is_bug: true,
    watches: WORKLOADS,
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    let pod = object.pod_spec();
    let sidecars =
        pod.get("initContainers").items().filter(|it| it.get("restartPolicy").is("Always"));
    let mut probed = sidecars.filter(|it| it.get("startupProbe").exists()).peekable();
    if probed.peek().is_none() || !restarts_containers(pod) {
        return;
    }
    for sidecar in probed {
        let name = sidecar.get("name");
        report
            .at(
                sidecar.get("startupProbe"),
                format!(
                    "sidecar {name} has a startupProbe, so after a kubelet restart crashed \
                     containers stay down"
                ),
            )
            .about(name.text());
    }
}

fn restarts_containers(pod: Field) -> bool {
    !pod.get("restartPolicy").is("Never")
        || pod.get("containers").items().any(|container| {
            matches!(container.get("restartPolicy").text(), "Always" | "OnFailure")
                || !container.get("restartPolicyRules").is_empty()
        })
}
