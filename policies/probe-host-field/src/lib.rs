use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "probe-host-field",
    summary: "Pod Security refuses a Pod whose probe or hook names a host",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.34"..),
    watches: WORKLOADS,
    reads: &[&selectors::NAMESPACE_LABELS],
    remedy: "delete host, and listen on the Pod's IP",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for entry in object.containers().flat_map(Field::entries) {
        match entry.key() {
            "livenessProbe" | "readinessProbe" | "startupProbe" => {
                check_handler(object, entry, report)
            }
            "lifecycle" => {
                check_handler(object, entry.get("postStart"), report);
                check_handler(object, entry.get("preStop"), report);
            }
            _ => {}
        }
    }
}

fn check_handler(object: &Object, handler: Field, report: &mut Reporter) {
    let host = handler.get("httpGet").or(handler.get("tcpSocket")).get("host");
    // The levels that refuse a host have always refused the host's network.
    if host.is_empty() || object.pod_spec().get("hostNetwork").is_true() {
        return;
    }
    let (severity, message) = enforcement(object, report);
    report.at(host, message).at_most(severity);
}

fn enforcement(object: &Object, report: &mut Reporter) -> (Severity, &'static str) {
    let unknown = (
        Severity::Risk,
        "from 1.34 Pod Security refuses a host here at the baseline and restricted levels",
    );
    let Answer::Found(namespace) =
        report.get_in(&selectors::NAMESPACE_LABELS, "", object.namespace())
    else {
        return unknown;
    };
    let namespace = namespace.object();
    let pinned =
        Version::parse(namespace.label("pod-security.kubernetes.io/enforce-version").text());
    let is_pinned_before = pinned.is_some_and(|pinned| pinned < Version::of("1.34"));
    match namespace.label("pod-security.kubernetes.io/enforce").text() {
        "baseline" | "restricted" if !is_pinned_before => {
            (Severity::Breaking, "the namespace's Pod Security level refuses a host here from 1.34")
        }
        // The API server's configuration may give a default level.
        "" if !is_pinned_before => unknown,
        _ => (
            Severity::Notice,
            "Pod Security's baseline level refuses a host here from 1.34, but this namespace does \
             not enforce that",
        ),
    }
}
