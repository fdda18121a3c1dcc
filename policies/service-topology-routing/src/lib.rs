use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "service-topology-routing",
    summary: "A Service asks for nearby endpoints in a removed or deprecated way",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.22"..),
    watches: &[&kinds::SERVICE],
    remedy: "use spec.trafficDistribution (from 1.31), or spec.internalTrafficPolicy to stay on the node",
    check,
    ..Policy::DEFAULTS
};

fn check(service: &Object, report: &mut Reporter) {
    let keys = service.at("spec.topologyKeys");
    if !keys.is_empty() {
        report.at(keys, "the field is gone from 1.22, so traffic goes to any endpoint");
    }
    let distribution = service.at("spec.trafficDistribution");
    if distribution.is("PreferClose") {
        let remedy =
            "use PreferSameZone, which means the same, once every kube-proxy is 1.34 or later";
        deprecated(distribution, Version::of("1.35"), remedy, report);
    }

    let hints = service.annotation("service.kubernetes.io/topology-aware-hints");
    let mode = service.annotation("service.kubernetes.io/topology-mode");
    let (renamed, replaced) = (Version::of("1.27"), Version::of("1.33"));
    if hints.exists() && mode.exists() && hints.value() != mode.value() {
        report
            .at(hints, "it differs from the topology-mode annotation, which is refused from 1.27")
            .remedy("keep only service.kubernetes.io/topology-mode")
            .since(Component::Apiserver, renamed);
    } else if hints.or(mode).exists() {
        let remedy = if hints.or(mode).text().eq_ignore_ascii_case("disabled") {
            "delete the annotation"
        } else if report.target() >= replaced {
            "use spec.trafficDistribution, which does not weigh zones by their size"
        } else if mode.exists() {
            "keep only service.kubernetes.io/topology-mode"
        } else {
            "give its value to service.kubernetes.io/topology-mode"
        };
        deprecated(hints.or(mode), if hints.exists() { renamed } else { replaced }, remedy, report);
    }
}

fn deprecated(field: Field, since: Version, remedy: &'static str, report: &mut Reporter) {
    report
        .at(field, format!("deprecated since {since:#}"))
        .remedy(remedy)
        .at_most(Severity::Notice)
        .since(Component::Apiserver, since);
}
