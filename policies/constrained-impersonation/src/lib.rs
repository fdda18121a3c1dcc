use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "constrained-impersonation",
    summary: "A constrained impersonation grant does nothing, or constrains nothing",
    severity: Severity::Risk,
    watches: rbac::ROLES,
    check,
    ..Policy::DEFAULTS
};

const MODES: [&str; 4] = ["user-info", "serviceaccount", "arbitrary-node", "associated-node"];
const GROUP: &str = "authentication.k8s.io";
const UNSUPPORTED: Affects = Affects::AtTarget(&affected!(Apiserver: .."1.36"));
const SUPPORTED: Affects = Affects::AtTarget(&affected!(Apiserver: "1.36"..));

fn check(role: &Object, report: &mut Report) {
    let verbs =
        rbac::rules(role).flat_map(|rule| rule.0.get("verbs").items().map(move |it| (rule, it)));
    let constrained = verbs.filter_map(|(rule, verb)| Some((rule, verb, mode(verb.text())?)));
    let Some((_, first, _)) = constrained.clone().next() else { return };
    if rbac::is_maintained_elsewhere(role) {
        return;
    }
    report
        .at(first, format!("{first} grants nothing before 1.36"))
        .remedy("rely on it only once every API server runs 1.36")
        .during(UNSUPPORTED);

    for (rule, verb, mode) in constrained {
        if !MODES.contains(&mode) {
            report
                .at(verb, format!("{verb} names no mode, so it grants nothing"))
                .remedy(format!("use {}", or_list(MODES)))
                .during(SUPPORTED);
        } else if verb.text().starts_with("impersonate:") && !rule.has_group(GROUP) {
            report
                .at(verb, format!("{verb} grants nothing in this API group"))
                .remedy(format!("use apiGroups: [{GROUP}]"))
                .during(SUPPORTED);
        }
    }
    let is_unconstrained = |rule: &rbac::Rule| {
        ["users", "serviceaccounts"].iter().any(|identity| rule.allows("", identity, "impersonate"))
    };
    if let Some(rule) = rbac::rules(role).find(is_unconstrained) {
        report
            .at(
                rule.0.get("verbs"),
                "allows plain impersonation, which voids the role's constraints",
            )
            .remedy("take impersonate out of this rule")
            .during(SUPPORTED);
    }
}

/// Of `impersonate:<mode>` or `impersonate-on:<mode>:<verb>`; empty if the latter has no verb.
fn mode(verb: &str) -> Option<&str> {
    match verb.strip_prefix("impersonate")?.split_once(':')? {
        ("", mode) => Some(mode),
        ("-on", rest) => Some(rest.split_once(':').map_or("", |(mode, _)| mode)),
        _ => None,
    }
}
