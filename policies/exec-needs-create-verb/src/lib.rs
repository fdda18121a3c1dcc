use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "exec-needs-create-verb",
    summary: "exec, attach and port-forward over WebSocket now need the create verb",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.35"..),
    watches: rbac::ROLES,
    remedy: "add create if that access is meant and no other role grants it",
    check,
    ..Policy::DEFAULTS
};

fn check(role: &Object, report: &mut Reporter) {
    if rbac::is_maintained_elsewhere(role) {
        return;
    }
    for resource in ["pods/exec", "pods/attach", "pods/portforward"] {
        let named = rbac::rules(role)
            .find_map(|rule| rule.naming("", resource).filter(|_| rule.has_verb("get")));
        if let Some(entry) = named
            && !rbac::grants(role, "", resource, "create")
        {
            report.at(
                entry,
                format!(
                    "from 1.35 {resource} needs the verb create, and this role grants only get"
                ),
            );
        }
    }
}
