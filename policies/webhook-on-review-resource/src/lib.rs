use admission_rules::Rule;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "webhook-on-review-resource",
    summary: "Admission webhooks are no longer called for token and access reviews",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.37"..),
    watches: kinds::all![admission_rules::WEBHOOK_CONFIGURATIONS, &[&KUBEWARDEN, &KYVERNO]],
    remedy: "move the check to an authorizer or an audit policy",
    check,
    ..Policy::DEFAULTS
};

// In a cluster these show in the webhooks that they generate.
static KUBEWARDEN: Kind = Kind::file("policies.kubewarden.io", "ClusterAdmissionPolicy");
static KYVERNO: Kind = Kind::file("kyverno.io", "ClusterPolicy");

static REVIEWS: [&Kind; 6] = [
    &kinds::LOCAL_SUBJECT_ACCESS_REVIEW,
    &kinds::SELF_SUBJECT_ACCESS_REVIEW,
    &kinds::SELF_SUBJECT_REVIEW,
    &kinds::SELF_SUBJECT_RULES_REVIEW,
    &kinds::SUBJECT_ACCESS_REVIEW,
    &kinds::TOKEN_REVIEW,
];

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&KYVERNO) {
        return check_kyverno(object, report);
    }
    for rule in admission_rules::rules(object).chain(object.at("spec.rules").items().map(Rule)) {
        for review in REVIEWS {
            if let Some(entry) = rule.naming(review.group, review.resource) {
                report.at(entry, format!("no webhook is called for {entry} from 1.37"));
            }
        }
    }
}

/// Kyverno's own resource filters may already leave these out.
fn check_kyverno(policy: &Object, report: &mut Reporter) {
    for matcher in policy.at("spec.rules").items().map(|rule| rule.get("match")) {
        let choices = matcher.get("any").items().chain(matcher.get("all").items());
        for entry in choices.chain([matcher]).flat_map(|it| it.at("resources.kinds").items()) {
            let name = entry.text().rsplit('/').next();
            if REVIEWS.iter().any(|review| name == Some(review.name)) {
                report
                    .at(entry, format!("Kyverno's webhook is not called for {entry} from 1.37"))
                    .at_most(Severity::Risk);
            }
        }
    }
}
