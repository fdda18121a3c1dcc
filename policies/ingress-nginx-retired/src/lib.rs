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
    affects: affected!(IngressNginx: ..),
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
    let message = match listed(annotations.iter().filter(|it| it.guards_backend), 2) {
        Some(guards) => format!("{message}; losing {guards} exposes the backend"),
        None => message.into(),
    };
    // The same for every edit, since cert-manager may solve a challenge inside this Ingress.
    report
        .at(choice.field(), message)
        .about(POLICY.id)
        .remedy(remedy(&annotations))
        .at_most(severity);
}

fn verdict(choice: &Choice, report: &mut Reporter) -> Option<(&'static str, Severity)> {
    Some(match choice.evidence(report)? {
        Evidence::Certain => ("served by the retired ingress-nginx", Severity::Risk),
        Evidence::Good => ("likely on the retired ingress-nginx", Severity::Risk),
        Evidence::Weak => {
            ("the retired ingress-nginx, unless this class is F5's", Severity::Notice)
        }
    })
}

/// Names the annotations that are hardest to move.
fn remedy(annotations: &[Annotation]) -> String {
    let hardest = annotations.iter().map(|it| it.effort).max().unwrap_or(Effort::Converts);
    let names = listed(annotations.iter().filter(|it| it.effort == hardest), 1).unwrap_or_default();
    match hardest {
        Effort::Converts => "ingress2gateway can convert it to Gateway API".into(),
        Effort::ConvertsToPolicy => format!("ingress2gateway makes a gateway's policy of {names}"),
        Effort::ByHand => format!("move to Gateway API, {names} by hand"),
        Effort::Review => format!("move to Gateway API, and review {names}"),
        Effort::PolicyByHand => format!("write a gateway's own policy for {names}"),
        Effort::NoEquivalent => format!("Gateway API has no equivalent of {names}"),
    }
}

/// Names the first few, so that a warning can hold two such lists.
fn listed<'a>(
    mut annotations: impl Iterator<Item = &'a Annotation<'a>>,
    most: usize,
) -> Option<String> {
    let mut names: Vec<_> = annotations.by_ref().take(most).map(|it| clip(it.name, 32)).collect();
    if let more @ 1.. = annotations.count() {
        names.push(format!("{more} more").into());
    }
    (!names.is_empty()).then(|| and_list(names))
}
