use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "service-topology-routing",
    summary: "A Service asks for nearby endpoints in a removed or deprecated way",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.22"..),
    watches: &[&kinds::SERVICE],
    remedy: "use spec.trafficDistribution (from 1.31), or spec.internalTrafficPolicy to stay on \
             the node",
    check,
    ..Policy::DEFAULTS
};

fn check(service: &Object, report: &mut Reporter) {
    let keys = service.at("spec.topologyKeys");
    if !keys.is_empty() {
        report.at(keys, "topologyKeys is removed in 1.22, so traffic goes to any endpoint");
    }
    let distribution = service.at("spec.trafficDistribution");
    if distribution.is("PreferClose") {
        let remedy =
            "use PreferSameZone, which means the same, once every kube-proxy is 1.34 or later";
        deprecated(distribution, "PreferClose", Version::of("1.35"), remedy, report);
    }

    let hints = service.annotation("service.kubernetes.io/topology-aware-hints");
    let mode = service.annotation("service.kubernetes.io/topology-mode");
    let (renamed, replaced) = (Version::of("1.27"), Version::of("1.33"));
    if hints.exists() && mode.exists() && hints.value() != mode.value() {
        report
            .at(
                hints,
                "from 1.27 the Service is refused, because this annotation differs from \
                 topology-mode",
            )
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
            "rename it to service.kubernetes.io/topology-mode"
        };
        let since = if hints.exists() { renamed } else { replaced };
        deprecated(hints.or(mode), "the annotation", since, remedy, report);
    }
}

fn deprecated(
    field: Field,
    what: &str,
    since: Version,
    remedy: &'static str,
    report: &mut Reporter,
) {
    report
        .at(field, format!("{what} is deprecated since {since:#}"))
        .remedy(remedy)
        .at_most(Severity::Notice)
        .since(Component::Apiserver, since);
}
