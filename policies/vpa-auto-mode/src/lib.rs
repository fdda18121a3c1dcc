use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "vpa-auto-mode",
    summary: "The Vertical Pod Autoscaler's update mode Auto is deprecated",
    severity: Severity::Notice,
    affects: affected!("vpa": "1.5"..),
    watches: &[&Kind::custom(
        "autoscaling.k8s.io",
        "VerticalPodAutoscaler",
        "verticalpodautoscalers",
        &["autoscaling.k8s.io/v1"],
    )],
    remedy: "use Recreate, which does the same",
    check,
    ..Policy::DEFAULTS
};

fn check(autoscaler: &Object, report: &mut Reporter) {
    let mode = autoscaler.at("spec.updatePolicy.updateMode");
    if mode.is("Auto") {
        report.at(mode, "the update mode Auto is deprecated from VPA 1.5");
    }
}
