mod effort;

use add_ons::cert_manager;
use add_ons::ingress_nginx::{self, Choice, Evidence};
use daymark_shim::prelude::*;
use daymark_shim::text::clip;
use effort::{Annotation, Effort};

pub static POLICY: Policy = Policy {
    id: "ingress-nginx-retired",
    summary: "The Ingress depends on ingress-nginx, which gets no more security fixes",
    severity: Severity::Risk,
    affects: affected!("ingress-nginx": ..),
    watches: kinds::all![&[&kinds::INGRESS], cert_manager::ISSUERS],
    reads: &[&ingress_nginx::CLASS, &ingress_nginx::CLASSES],
    options: &[
        &ingress_nginx::CONTROLLER_CLASSES,
        &ingress_nginx::INGRESS_CLASSES,
        &ingress_nginx::WITHOUT_CLASS,
    ],
    remedy: "move the solver to another class, or to gatewayHTTPRoute",
    check,
    ..Policy::DEFAULTS
};

/// Longer names of annotations are clipped in a message.
const LONGEST_NAME: usize = 32;

fn check(object: &Object, report: &mut Reporter) {
    if !object.is(&kinds::INGRESS) {
        for solver in cert_manager::ingress_solvers(object) {
            let choice = Choice::of_solver(solver);
            if let Some((message, severity)) = verdict(&choice, report) {
                report.at(choice.field(), message).about(POLICY.id).at_most(severity);
            }
        }
        return;
    }
    // A renewal waits for this Ingress. Its issuer is reported instead.
    if object.label("acme.cert-manager.io/http01-solver").is("true") {
        return;
    }
    let choice = Choice::of_ingress(object);
    let Some((message, severity)) = verdict(&choice, report) else { return };
    let annotations = effort::annotations(object);
    let message = match guards(&annotations) {
        Some(guards) => format!("{message}; losing {guards} exposes the backend"),
        None => message.into(),
    };
    // The finding is about the same thing after every edit, so that no update is rejected:
    // cert-manager may solve a challenge inside this Ingress.
    report
        .at(choice.field(), message)
        .about(POLICY.id)
        .remedy(remedy(&annotations))
        .at_most(severity);
}

fn verdict(choice: &Choice, report: &mut Reporter) -> Option<(&'static str, Severity)> {
    Some(match choice.evidence(report)? {
        Evidence::Certain => ("the retired ingress-nginx serves this", Severity::Risk),
        Evidence::Good => ("the retired ingress-nginx likely serves this", Severity::Risk),
        Evidence::Weak => {
            ("the retired ingress-nginx serves this, unless the class is F5's", Severity::Notice)
        }
    })
}

/// Says what to do about the annotation that is hardest to move.
fn remedy(annotations: &[Annotation]) -> String {
    let effort = annotations.iter().map(|it| it.effort).max().unwrap_or(Effort::Converts);
    let mut equally_hard = annotations.iter().filter(|it| it.effort == effort);
    let name = equally_hard.next().map_or("".into(), |it| clip(it.name, LONGEST_NAME));
    let hardest = match equally_hard.next() {
        Some(_) => format!("annotations like {name}"),
        None => format!("the annotation {name}"),
    };
    match effort {
        Effort::Converts => "convert it to Gateway API with ingress2gateway".into(),
        Effort::ConvertsToPolicy => {
            format!("run ingress2gateway, which converts {hardest} only for some gateways")
        }
        Effort::ByHand => format!("move to Gateway API, and convert {hardest} by hand"),
        Effort::Review => format!("move to Gateway API, and review {hardest}"),
        Effort::PolicyByHand => format!("pick a gateway that replaces {hardest}"),
        Effort::NoEquivalent => format!("redesign {hardest}, which Gateway API cannot express"),
    }
}

/// Names only the first two annotations that guard the backend, so that a warning has room left.
fn guards(annotations: &[Annotation]) -> Option<String> {
    let mut guards = annotations.iter().filter(|it| it.guards_backend);
    let mut names: Vec<_> = guards.by_ref().take(2).map(|it| clip(it.name, LONGEST_NAME)).collect();
    let others = guards.count();
    if others > 0 {
        names.push(format!("{others} more").into());
    }
    (!names.is_empty()).then(|| and_list(names))
}
