use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "node-affinity-label-value",
    summary: "Required node affinity is refused if it names a value that no label can have",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.33"..),
    watches: kinds::all![WORKLOADS, &[&kinds::PERSISTENT_VOLUME]],
    remedy: "correct the value, or delete the term",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::PERSISTENT_VOLUME) {
        // A stored volume keeps working, whereas a stored workload has to create Pods.
        let severity = if object.is_in_cluster() { Severity::Risk } else { Severity::Breaking };
        let values = object
            .each("spec.nodeAffinity.required.nodeSelectorTerms[].matchExpressions[].values[]");
        return report_invalid(values, "refuses", severity, report);
    }

    let affinity = object.pod_spec().get("affinity").get("nodeAffinity");
    let required = affinity.get("requiredDuringSchedulingIgnoredDuringExecution");
    let values = required.each("nodeSelectorTerms[].matchExpressions[].values[]");
    report_invalid(values, "refuses", Severity::Breaking, report);

    for preferred in affinity.get("preferredDuringSchedulingIgnoredDuringExecution").items() {
        let values = preferred.each("preference.matchExpressions[].values[]");
        report_invalid(values, "warns about", Severity::Notice, report);
    }
}

fn report_invalid(values: Vec<Field>, reaction: &str, severity: Severity, report: &mut Reporter) {
    for value in values.into_iter().filter(|value| !names::is_label_value(value.text())) {
        report.at(value, format!("1.33 {reaction} {value} as a label value")).at_most(severity);
    }
}
