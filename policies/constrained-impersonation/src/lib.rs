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

fn check(role: &Object, report: &mut Reporter) {
    let Some((first, _)) = rbac::rules(role).flat_map(constrained_verbs).next() else { return };
    if rbac::is_maintained_elsewhere(role) {
        return;
    }
    report
        .at(first, format!("{first} grants nothing before 1.36"))
        .remedy("rely on it only once every API server runs 1.36")
        .during(UNSUPPORTED);

    rbac::rules(role).for_each(|rule| check_rule(rule, report));
    let is_unconstrained = |rule: &rbac::Rule| {
        ["users", "serviceaccounts"].iter().any(|identity| rule.allows("", identity, "impersonate"))
    };
    if let Some(rule) = rbac::rules(role).find(is_unconstrained) {
        report
            .at(
                rule.0.get("verbs"),
                "this rule allows plain impersonation, which bypasses the role's constraints",
            )
            .remedy("take impersonate out of this rule")
            .during(SUPPORTED);
    }
}

fn check_rule(rule: rbac::Rule, report: &mut Reporter) {
    let may_name_identities = rule.has_group(GROUP);
    for (verb, mode) in constrained_verbs(rule) {
        if report.is_full() {
            return;
        } else if !MODES.contains(&mode) {
            report
                .at(verb, format!("{verb} names no known mode, so it grants nothing"))
                .remedy(format!("use the mode {}", or_list(MODES)))
                .during(SUPPORTED);
        } else if verb.text().starts_with("impersonate:") && !may_name_identities {
            report
                .at(verb, format!("{verb} grants nothing in this API group"))
                .remedy(format!("use apiGroups: [{GROUP}]"))
                .during(SUPPORTED);
        }
    }
}

/// The rule's verbs of constrained impersonation, each with its mode.
fn constrained_verbs<'a>(rule: rbac::Rule<'a>) -> impl Iterator<Item = (Field<'a>, &'a str)> {
    rule.0.get("verbs").items().filter_map(|verb| Some((verb, mode(verb.text())?)))
}

/// The mode in `impersonate:<mode>` or `impersonate-on:<mode>:<verb>`. It is empty if the second
/// form lacks its verb.
fn mode(verb: &str) -> Option<&str> {
    match verb.strip_prefix("impersonate")?.split_once(':')? {
        ("", mode) => Some(mode),
        ("-on", rest) => Some(rest.split_once(':').map_or("", |(mode, _)| mode)),
        _ => None,
    }
}
