use add_ons::{cert_manager, ingress_nginx};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cert-manager-http01-exact-path",
    summary: "ingress-nginx refuses the Ingress that cert-manager makes for an HTTP-01 challenge",
    severity: Severity::Risk,
    affects: Affects::Both(
        &EXACT_PATHS,
        &affected!("ingress-nginx": "1.12.0".."1.12.6", "1.13.0".."1.13.2"),
    ),
    runs_in_all_versions: true,
    watches: cert_manager::ISSUERS,
    reads: &[&ingress_nginx::CLASS, &ingress_nginx::CLASSES],
    options: &[
        &STRICT,
        &GATE,
        &ingress_nginx::CONTROLLER_CLASSES,
        &ingress_nginx::INGRESS_CLASSES,
        &ingress_nginx::WITHOUT_CLASS,
    ],
    opt_in: OptIn::With(&[Component::named("ingress-nginx")]),
    remedy: "turn strict-validate-path-type off",
    check,
    ..Policy::DEFAULTS
};

const EXACT_PATHS: Affects = affected!("cert-manager": "1.18"..);

/// Before 1.12 the validation has to be switched on.
const WHEN_SWITCHED_ON: Affects =
    Affects::Both(&EXACT_PATHS, &affected!("ingress-nginx": "1.8".."1.12.6", "1.13.0".."1.13.2"));

static STRICT: PolicyOption = PolicyOption::text(
    "strictValidatePathType",
    "default",
    "ingress-nginx's `strict-validate-path-type`: `enabled`, `disabled`, or its version's \
     `default`",
)
.of("enabled, disabled or default", |text| matches!(text, "enabled" | "disabled" | "default"));

static GATE: PolicyOption = PolicyOption::flag(
    "pathTypeExact",
    true,
    "cert-manager's feature gate `ACMEHTTP01IngressPathTypeExact`",
);

fn check(issuer: &Object, report: &mut Reporter) {
    let solvers = cert_manager::ingress_solvers(issuer);
    if solvers.is_empty() || !report.flag(&GATE) {
        return;
    }
    let affects = match report.text(&STRICT) {
        "enabled" => WHEN_SWITCHED_ON,
        "default" => POLICY.affects,
        _ => return,
    };
    if !report.reaches(&affects) {
        return;
    }
    for solver in solvers {
        let choice = ingress_nginx::Choice::of_solver(solver);
        // The Ingress that a solver edits in place could have any class.
        if !solver.get("name").is_empty() || choice.evidence(report).is_some() {
            report
                .at(
                    solver,
                    "ingress-nginx refuses cert-manager 1.18's challenge path, so no certificate \
                     is issued",
                )
                .about("exact")
                .during(affects);
        }
    }
}
