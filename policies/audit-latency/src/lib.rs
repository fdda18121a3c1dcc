use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "audit-latency",
    summary: "Audit events of slow requests lack their latency annotations",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.34.0".."1.34.7", "1.35.0".."1.35.4"),
    is_bug: true,
    watches: component_config::WITH_CONTROL_PLANE,
    remedy: "check that nothing reads those annotations",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for server in component_config::of(object, Component::Apiserver) {
        if let Some(flag) = server.flag("audit-policy-file")
            && !flag.value().is_empty()
        {
            report
                .at(flag.field, "audit events lose their apiserver.latency.k8s.io annotations")
                .known_as("audit events lose their apiserver.latency.k8s.io annotations");
        }
    }
}
