use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "audit-latency",
    summary: "Audit events of slow requests lack their latency annotations",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.34.0".."1.34.7", "1.35.0".."1.35.4"),
    watches: component_config::WITH_FLAGS,
    remedy: "check that nothing relies on them",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for program in component_config::programs(object) {
        if program.component == Component::Apiserver
            && let Some(flag) =
                program.flag("audit-policy-file").filter(|it| !it.value().is_empty())
        {
            report.at(flag.field, "audit events lose their apiserver.latency.k8s.io annotations");
        }
    }
}
