use daymark_shim::prelude::*;
use security_profiles::{Profile, annotated_containers};

pub static POLICY: Policy = Policy {
    id: "apparmor-annotation",
    summary: "An AppArmor profile is set only by the deprecated annotation",
    severity: Severity::Notice,
    affects: affected!(Apiserver: "1.30"..),
    watches: WORKLOADS,
    remedy: "set the container's securityContext.appArmorProfile",
    check,
    ..Policy::DEFAULTS
};

const ANNOTATION_PREFIX: &str = "container.apparmor.security.beta.kubernetes.io/";
const FIELD: &str = "appArmorProfile";

fn check(object: &Object, report: &mut Reporter) {
    for (annotation, container) in annotated_containers(object, ANNOTATION_PREFIX) {
        let (spec, wanted) = (object.pod_spec(), Profile::of_annotation(annotation.text()));
        if spec.at("os.name").is("windows")
            || Profile::of_field(container, FIELD).is_some()
            || (wanted.is_some() && wanted == Profile::of_field(spec, FIELD))
        {
            continue;
        }
        let finding = report
            .at(annotation, "the annotation is deprecated since 1.30")
            .known_as("deprecated since 1.30");
        if let Some(wanted) = wanted {
            finding.remedy(format!("set the container's securityContext.{FIELD}: {wanted}"));
        }
    }
}
