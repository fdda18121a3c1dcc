use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "calico-anp-references",
    summary: "A role, guard or policy names what Calico replaces with ClusterNetworkPolicy",
    severity: Severity::Risk,
    affects: affected!("calico": "3.32"..),
    watches: kinds::all![
        &[&kinds::CLUSTER_ROLE],
        admission_rules::WEBHOOK_CONFIGURATIONS,
        admission_rules::ADMISSION_POLICIES,
        TIERED
    ],
    check,
    ..Policy::DEFAULTS
};

const TIERED: &[&Kind] = &[
    &v3("NetworkPolicy", "networkpolicies"),
    &v3("GlobalNetworkPolicy", "globalnetworkpolicies"),
    &v3("StagedNetworkPolicy", "stagednetworkpolicies"),
    &v3("StagedGlobalNetworkPolicy", "stagedglobalnetworkpolicies"),
    &crd("NetworkPolicy", "networkpolicies"),
    &crd("GlobalNetworkPolicy", "globalnetworkpolicies"),
    &crd("StagedNetworkPolicy", "stagednetworkpolicies"),
    &crd("StagedGlobalNetworkPolicy", "stagedglobalnetworkpolicies"),
];

const fn v3(name: &'static str, resource: &'static str) -> Kind {
    Kind::custom("projectcalico.org", name, resource, &["projectcalico.org/v3"])
}

const fn crd(name: &'static str, resource: &'static str) -> Kind {
    Kind::custom("crd.projectcalico.org", name, resource, &["crd.projectcalico.org/v1"])
}

const GROUP: &str = "policy.networking.k8s.io";
const NEW: &str = "clusternetworkpolicies";
const OLD: [&str; 4] = [
    "adminnetworkpolicies",
    "baselineadminnetworkpolicies",
    "adminnetworkpolicies/status",
    "baselineadminnetworkpolicies/status",
];
const TIERS: [(&str, &str); 2] =
    [("adminnetworkpolicy", "kube-admin"), ("baselineadminnetworkpolicy", "kube-baseline")];

/// Calico's upgrade replaces its own roles, so they are not reported.
const CALICO_ROLES: [&str; 9] = [
    "calico",
    "calico-apiserver",
    "calico-cni-plugin",
    "calico-crds",
    "calico-kube-controllers",
    "calico-node",
    "calico-typha",
    "canal",
    "tigera-operator",
];

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::CLUSTER_ROLE) {
        check_role(object, report);
    } else if object.group().ends_with("projectcalico.org") {
        let tier = object.at("spec.tier");
        if let Some((_, new)) = TIERS.iter().find(|(old, _)| tier.is(old)) {
            report
                .at(tier, format!("Calico 3.32 no longer provides the tier {tier}"))
                .remedy(format!("move the policy to your own tier ({new} replaces the old one)"));
        }
    } else {
        let mut rules = admission_rules::rules(object);
        let old = rules.clone().find_map(|rule| OLD.iter().find_map(|old| rule.naming(GROUP, old)));
        if let Some(old) = old.filter(|_| !rules.any(|rule| rule.covers(GROUP, NEW))) {
            report
                .at(old, "this rule will miss Calico 3.32's ClusterNetworkPolicies")
                .remedy(format!("add {NEW} to the rule"));
        }
    }
}

fn check_role(role: &Object, report: &mut Reporter) {
    if CALICO_ROLES.contains(&role.name()) || role.get("aggregationRule").exists() {
        return;
    }
    let rules = rbac::rules(role);
    let in_group = rules.clone().filter(|rule| rule.has_group(GROUP));
    let old = in_group.clone().find_map(|rule| OLD.iter().find_map(|old| rule.naming(GROUP, old)));
    let covers_new = |rule: rbac::Rule| {
        rule.covers(GROUP, NEW) || rule.naming(GROUP, "clusternetworkpolicies/status").is_some()
    };
    if let Some(old) = old.filter(|_| !in_group.clone().any(covers_new)) {
        report
            .at(old, "Calico 3.32 moves to ClusterNetworkPolicy, which the role does not cover")
            .remedy(format!("add {NEW} if the role's users need it"));
    }

    let on_tiers = rules.filter(|rule| {
        let covers_tiers = |group| rule.covers(group, "tiers");
        rule.is_limited_to_names()
            && (covers_tiers("projectcalico.org") || covers_tiers("crd.projectcalico.org"))
    });
    let names = on_tiers.flat_map(|rule| rule.0.get("resourceNames").items());
    for (old, new) in TIERS {
        if let Some(name) = names.clone().find(|name| name.is(old))
            && !names.clone().any(|name| name.is(new))
        {
            report
                .at(name, format!("Calico 3.32 replaces the tier {old}"))
                .remedy(format!("add {new} if the role's users need it"));
        }
    }
}
