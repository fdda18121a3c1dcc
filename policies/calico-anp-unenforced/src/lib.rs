use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "calico-anp-unenforced",
    summary: "Calico stops enforcing AdminNetworkPolicy and BaselineAdminNetworkPolicy",
    severity: Severity::Breaking,
    affects: affected!("calico": "3.32"..),
    watches: &[&ADMIN, &BASELINE],
    check,
    ..Policy::DEFAULTS
};

const GROUP: &str = "policy.networking.k8s.io";
const SERVED: &[&str] = &["policy.networking.k8s.io/v1alpha1"];

static ADMIN: Kind = Kind::custom(GROUP, "AdminNetworkPolicy", "adminnetworkpolicies", SERVED);
static BASELINE: Kind =
    Kind::custom(GROUP, "BaselineAdminNetworkPolicy", "baselineadminnetworkpolicies", SERVED);

/// A ClusterNetworkPolicy's limit on rules, peers and ports; the old kinds allow 100.
const LONGEST_LIST: usize = 25;

fn check(policy: &Object, report: &mut Reporter) {
    let tier = if policy.is(&ADMIN) { "Admin" } else { "Baseline" };
    let caveat = obstacle(policy.get("spec")).unwrap_or_default();
    report
        .at(policy.get("kind"), "Calico 3.32 silently stops enforcing this kind")
        .known_as("Calico 3.32 silently stops enforcing this kind")
        .remedy(format!("first create a ClusterNetworkPolicy with tier: {tier}{caveat}"));
}

/// What keeps the policy from being translated field by field.
fn obstacle(spec: Field) -> Option<&'static str> {
    let lists =
        ["ingress", "egress", "ingress[].from", "egress[].to", "ingress[].ports", "egress[].ports"];
    let has = |path| !spec.each(path).is_empty();
    let is_long = |list: Field| list.items().count() > LONGEST_LIST;
    if has("egress[].to[].nodes") {
        Some(", which cannot have `nodes` peers")
    } else if has("ingress[].ports[].namedPort") || has("egress[].ports[].namedPort") {
        Some(", where namedPort no longer means all ports")
    } else if lists.iter().flat_map(|path| spec.each(path)).any(is_long) {
        Some(", split into lists of at most 25")
    } else {
        None
    }
}
