use daymark_shim::prelude::*;
use security_profiles::{Profile, annotated_containers};

pub static POLICY: Policy = Policy {
    id: "seccomp-annotation",
    summary: "A seccomp annotation is ignored, so the profile is silently not applied",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.27"..),
    runs_in_all_versions: true,
    watches: WORKLOADS,
    remedy: "set securityContext.seccompProfile instead",
    check,
    ..Policy::DEFAULTS
};

const FIELD: &str = "seccompProfile";

fn check(object: &Object, report: &mut Reporter) {
    let annotations = object.pod_template().get("metadata").get("annotations");
    if annotations.is_empty() {
        return;
    }
    let ignored = match scheduling::is_static_pod(object) {
        true => (Component::Kubelet, const { Version::of("1.25") }),
        false => (Component::Apiserver, const { Version::of("1.27") }),
    };
    let of_pod = Profile::of_field(object.pod_spec(), FIELD);
    let annotation = annotations.get("seccomp.security.alpha.kubernetes.io/pod");
    if annotation.exists() {
        let mut own = object.containers().map(|it| Profile::of_field(it, FIELD)).peekable();
        let is_outranked = own.peek().is_some() && own.all(|profile| profile.is_some());
        if is_outranked && of_pod.is_none() {
            report
                .at(
                    annotation,
                    "the annotation applies to no container, as each has its own seccompProfile",
                )
                .remedy("delete the annotation")
                .at_most(Severity::Notice)
                .since(ignored.0, Version::of("1.19"));
        } else {
            compare(ignored, annotation, of_pod, None, report);
        }
    }
    for (annotation, container) in
        annotated_containers(object, "container.seccomp.security.alpha.kubernetes.io/")
    {
        compare(ignored, annotation, Profile::of_field(container, FIELD), of_pod, report);
    }
}

/// `own` is the field at the annotation's level, and `inherited` what applies without it.
fn compare(
    (component, since): (Component, Version),
    annotation: Field,
    own: Option<Profile>,
    inherited: Option<Profile>,
    report: &mut Reporter,
) {
    let wanted = match annotation.text() {
        "docker/default" => Some(Profile::RuntimeDefault),
        value => Profile::of_annotation(value),
    };
    if wanted.is_some() && wanted == own.or(inherited) {
        return;
    }
    if own.is_some() {
        report
            .at(
                annotation,
                "the API server refuses this annotation, because it contradicts seccompProfile",
            )
            .known_as("it contradicts seccompProfile, which the API server refuses")
            .remedy("delete the annotation")
            .during(Affects::Always);
        return;
    }
    let is_ignored = report.reaches(&Affects::since(component, since));
    let finding = report
        .at(annotation, format!("the annotation is ignored from {since:#}"))
        .known_as(format!("ignored from {since:#}"));
    if let Some(wanted) = wanted {
        let level = if annotation.key().starts_with("container.") { "container" } else { "Pod" };
        finding.remedy(format!("set the {level}'s securityContext.{FIELD}: {wanted}"));
    }
    // A container with no profile is unconfined anyway.
    if is_ignored && wanted.is_some_and(|it| it != inherited.unwrap_or(Profile::Unconfined)) {
        finding.since(component, since);
    } else {
        finding.at_most(Severity::Notice).since(component, Version::of("1.19"));
    }
}
