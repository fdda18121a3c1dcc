use control_plane::{Exit, report_exit};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "pod-security-policy-leftovers",
    summary: "An API server flag or an RBAC rule still names PodSecurityPolicy",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.25"..),
    watches: kinds::all![rbac::ROLES, component_config::WITH_CONTROL_PLANE],
    remedy: "move to Pod Security Admission, and take the plugin out of the list",
    check,
    ..Policy::DEFAULTS
};

const REMOVED: Version = Version::of("1.25");
const PLUGIN: &str = "PodSecurityPolicy";

fn check(object: &Object, report: &mut Reporter) {
    if rbac::ROLES.iter().any(|kind| object.is(kind)) {
        return check_role(object, report);
    }
    for flag in component_config::flags(object) {
        let lists = ["enable-admission-plugins", "disable-admission-plugins", "admission-control"];
        if flag.component == Component::Apiserver
            && lists.iter().any(|name| flag.is(name))
            && flag.items().any(|plugin| plugin == PLUGIN)
        {
            let exit = Exit {
                component: flag.component,
                since: REMOVED,
                cause: "the admission plugin PodSecurityPolicy",
                known_as: "the PodSecurityPolicy plugin",
            };
            report_exit(object, flag.field, exit, report).about(PLUGIN);
        }
    }
}

fn check_role(role: &Object, report: &mut Reporter) {
    if rbac::is_maintained_elsewhere(role) {
        return;
    }
    for rule in rbac::rules(role) {
        let naming = |group| rule.naming(group, "podsecuritypolicies");
        if let Some(entry) = naming("policy").or_else(|| naming("extensions")) {
            let remedy = match report.upgrade().today() < REMOVED {
                true => "delete the entry after the upgrade, since Pods may need it until then",
                false => "delete the entry",
            };
            report
                .at(
                    entry,
                    "podsecuritypolicies are removed in 1.25, so this entry then grants nothing",
                )
                .remedy(remedy)
                .at_most(Severity::Notice);
        }
    }
}
