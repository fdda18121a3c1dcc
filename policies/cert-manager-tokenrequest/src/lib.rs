use add_ons::cert_manager::{self, ACCOUNT, NAMESPACE, Permission};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cert-manager-tokenrequest",
    summary: "An issuer logs in as cert-manager's own ServiceAccount, which the chart stops allowing",
    severity: Severity::Breaking,
    affects: affected!("cert-manager": "1.21"..),
    watches: cert_manager::ISSUERS,
    reads: cert_manager::GRANT_READS,
    options: &[&ACCOUNT, &NAMESPACE, &CLUSTER_RESOURCES],
    remedy: "grant the token by RBAC, or change the account",
    check,
    ..Policy::DEFAULTS
};

static CLUSTER_RESOURCES: PolicyOption = PolicyOption::text(
    "clusterResourceNamespace",
    "",
    "The controller's `--cluster-resource-namespace`; empty for its own namespace, as in the chart",
)
.of("a namespace's name", |text| text.is_empty() || names::is_namespace(text));

const REFERENCES: [&str; 3] = [
    "spec.vault.auth.kubernetes.serviceAccountRef.name",
    "spec.vault.auth.aws.serviceAccountRef.name",
    "spec.acme.solvers[].dns01.route53.auth.kubernetes.serviceAccountRef.name",
];

fn check(issuer: &Object, report: &mut Reporter) {
    let mut references: Vec<_> = REFERENCES.iter().flat_map(|path| issuer.each(path)).collect();
    references.retain(|reference| reference.is(report.text(&ACCOUNT)));
    if references.is_empty() {
        return;
    }
    let (name, namespace) = (report.text(&ACCOUNT), report.text(&NAMESPACE));
    let is_cluster_wide = issuer.is(&cert_manager::CLUSTER_ISSUER);
    let resolves_in =
        if is_cluster_wide { report.text(&CLUSTER_RESOURCES) } else { issuer.namespace() };
    if !["", namespace].contains(&resolves_in) {
        return;
    }
    let permission = Permission {
        subject: rbac::Subject::ServiceAccount { namespace, name },
        namespace,
        is_in: &|rule| {
            rule.allows("", "serviceaccounts/token", "create") && rule.applies_to_name(name)
        },
        is_withdrawn: &|binding| is_the_charts(binding, name),
    };
    // The reference is the hazard, and only a grant that is seen clears it.
    if permission.is_granted(report) == Some(true) {
        return;
    }
    let (message, severity) = match !is_cluster_wide && resolves_in.is_empty() {
        true => {
            ("in cert-manager's own namespace, this login loses its token in 1.21", Severity::Risk)
        }
        false => ("from 1.21 this login gets no token", Severity::Breaking),
    };
    for reference in references {
        report.at(reference, message).at_most(severity);
    }
}

/// The chart names it after the release, as it does the ServiceAccount unless told otherwise.
fn is_the_charts(binding: &Object, account: &str) -> bool {
    binding.at("roleRef.name").text().strip_suffix("-tokenrequest").is_some_and(|release| {
        release == account || binding.label("app.kubernetes.io/component").is("controller")
    })
}
