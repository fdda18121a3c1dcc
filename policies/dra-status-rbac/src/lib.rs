use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "dra-status-rbac",
    summary: "Writing a ResourceClaim's status needs permissions that the role does not grant",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.36"..),
    watches: rbac::ROLES,
    check,
    ..Policy::DEFAULTS
};

const GROUP: &str = "resource.k8s.io";

fn check(role: &Object, report: &mut Reporter) {
    let status_rules: Vec<_> = rbac::rules(role).filter(|rule| is_about_status(*rule)).collect();
    if status_rules.is_empty() || rbac::is_maintained_elsewhere(role) {
        return;
    }
    let writing = |verb| status_rules.iter().find(|rule| rule.has_verb(verb));
    let lacking: Vec<_> = ["update", "patch"]
        .into_iter()
        .filter(|verb| writing(verb).is_some() && !has_extra(role, verb))
        .collect();
    let Some(rule) = lacking.first().and_then(|verb| writing(verb)) else { return };
    let driver_verbs = and_list(lacking.iter().map(|verb| format!("associated-node:{verb}")));
    let verbs = and_list(lacking);
    report
        .at(rule.0, "from 1.36 the role cannot write all of a claim's status")
        .about(&verbs)
        .remedy(format!(
            "give a node driver {driver_verbs} on resourceclaims/driver, or an allocator {verbs} \
             on resourceclaims/binding cluster-wide"
        ));
}

/// A rule for everything in every group says nothing about who writes claims.
fn is_about_status(rule: rbac::Rule) -> bool {
    rule.covers(GROUP, "resourceclaims/status") && rule.naming("*", "*").is_none()
}

fn has_extra(role: &Object, verb: &str) -> bool {
    let driver_verbs = ["associated-node", "arbitrary-node"].map(|scope| format!("{scope}:{verb}"));
    rbac::rules(role).any(|rule| {
        // `binding` is checked with no namespace and no name.
        let binds = role.is(&kinds::CLUSTER_ROLE) && !rule.is_limited_to_names();
        (binds && rule.allows(GROUP, "resourceclaims/binding", verb))
            || driver_verbs.iter().any(|verb| rule.allows(GROUP, "resourceclaims/driver", verb))
    })
}
