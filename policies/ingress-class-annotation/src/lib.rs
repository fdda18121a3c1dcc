use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "ingress-class-annotation",
    summary: "An Ingress names its class by the deprecated annotation",
    severity: Severity::Notice,
    affects: affected!(Apiserver: "1.18"..),
    watches: &[&kinds::INGRESS],
    remedy: "delete the annotation",
    check,
    ..Policy::DEFAULTS
};

fn check(ingress: &Object, report: &mut Reporter) {
    let annotation = ingress.annotation("kubernetes.io/ingress.class");
    if !annotation.exists() {
        return;
    }
    let class = ingress.at("spec.ingressClassName");
    // GKE's controller reads only the annotation.
    let is_needed = matches!(annotation.text(), "gce" | "gce-internal");
    if !class.exists() {
        if !is_needed {
            report.at(annotation, "the annotation is deprecated since 1.18").remedy(format!(
                "replace it with spec.ingressClassName, naming the IngressClass for {annotation}"
            ));
        }
        return;
    }
    let finding = if class.value() != annotation.value() {
        report.at(
            annotation,
            "the annotation differs from spec.ingressClassName, so creating the Ingress fails",
        )
    } else {
        report
            .at(
                annotation,
                "before 1.27 an Ingress cannot be created with both this annotation and \
                 spec.ingressClassName",
            )
            .during(Affects::AtTarget(&const { affected!(Apiserver: "1.18".."1.27") }))
    };
    if is_needed {
        finding.remedy("delete spec.ingressClassName, since GKE reads only the annotation");
    }
}
