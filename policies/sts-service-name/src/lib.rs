use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "sts-service-name",
    summary: "A StatefulSet is refused if its serviceName is no DNS label",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.33"..),
    watches: &[&kinds::STATEFUL_SET],
    remedy: "use the bare name of the headless Service",
    check,
    ..Policy::DEFAULTS
};

fn check(set: &Object, report: &mut Reporter) {
    let name = set.at("spec.serviceName");
    if name.text().is_empty() || names::is_dns_label(name.text()) {
        return;
    }
    // The field cannot be changed, so the API server lets a stored StatefulSet keep it.
    let severity = if set.is_in_cluster() { Severity::Risk } else { Severity::Breaking };
    report
        .at(name, format!("1.33 refuses {name}, because it is not a DNS label"))
        .at_most(severity);
}
