use daymark_shim::prelude::*;
use daymark_shim::view::Value;

pub static POLICY: Policy = Policy {
    id: "legacy-annotation-or-field",
    summary: "An old annotation or field is ignored or deprecated",
    severity: Severity::Risk,
    watches: kinds::all![
        storage::CLAIM_HOLDERS,
        &[&kinds::PERSISTENT_VOLUME, &kinds::SERVICE, &kinds::SERVICE_ACCOUNT]
    ],
    check,
    ..Policy::DEFAULTS
};

struct Legacy {
    kind: &'static str,
    annotation: &'static str,
    deprecated: Option<Version>,
    ignored: Option<Version>,
    /// Its replacement below `spec`; empty if there is none.
    field: &'static str,
    remedy: &'static str,
}

static ANNOTATIONS: &[Legacy] = include!(concat!(env!("OUT_DIR"), "/legacy-annotations.rs"));

fn check(object: &Object, report: &mut Reporter) {
    check_annotations(object.pod_template(), "Pod", report);
    for claim in storage::claims(object) {
        check_annotations(claim, "PersistentVolumeClaim", report);
    }
    match object.kind() {
        "PersistentVolume" => check_reclaim_policy(object, report),
        "Service" => check_load_balancer_ip(object, report),
        "ServiceAccount" => {}
        _ => return,
    }
    check_annotations(object.root(), object.kind(), report);
}

fn check_annotations(holder: Field, kind: &str, report: &mut Reporter) {
    for annotation in holder.get("metadata").get("annotations").entries() {
        let is_it = |row: &&Legacy| row.annotation == annotation.key() && row.kind == kind;
        let Some(row) = ANNOTATIONS.iter().find(is_it) else { continue };
        let replacement = holder.get("spec").at(row.field);
        let is_replaced = !replacement.is_empty() && replacement.value() != Value::Bool(false);
        if annotation.is("false") || is_replaced {
            continue;
        }
        let reached =
            |since: &Version| report.reaches(&Affects::since(Component::Kubernetes, *since));
        let finding = match (row.ignored.filter(reached), row.deprecated) {
            (Some(since), _) => report
                .at(annotation, format!("the annotation is ignored from {since:#}"))
                .known_as(format!("ignored from {since:#}"))
                .since(Component::Kubernetes, since),
            (None, Some(since)) => report
                .at(annotation, format!("the annotation is deprecated since {since:#}"))
                .known_as(format!("deprecated since {since:#}"))
                .at_most(Severity::Notice)
                .since(Component::Kubernetes, since),
            (None, None) => continue,
        };
        finding.remedy(row.remedy);
    }
}

fn check_reclaim_policy(volume: &Object, report: &mut Reporter) {
    let policy = volume.at("spec.persistentVolumeReclaimPolicy");
    if policy.is("Recycle") {
        report
            .at(policy, "the reclaim policy Recycle is deprecated")
            .remedy("use Retain, or provision volumes dynamically")
            .at_most(Severity::Notice);
    }
}

fn check_load_balancer_ip(service: &Object, report: &mut Reporter) {
    let address = service.at("spec.loadBalancerIP");
    // Each provider has an annotation of its own, so it is known by its value.
    let holds_it = |it: Field| it.text().split(',').any(|part| part.trim() == address.text());
    if !address.is_empty() && !service.metadata().get("annotations").entries().any(holds_it) {
        report
            .at(address, "loadBalancerIP is deprecated since 1.24")
            .remedy("use your load balancer's annotation, if it has one")
            .at_most(Severity::Notice)
            .since(Component::Kubernetes, Version::of("1.24"));
    }
}
