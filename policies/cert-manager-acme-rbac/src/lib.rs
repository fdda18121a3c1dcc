use add_ons::cert_manager::{self, ACCOUNT, NAMESPACE, Permission};
use daymark_shim::prelude::*;
use rbac::Subject;

pub static POLICY: Policy = Policy {
    id: "cert-manager-acme-rbac",
    summary: "The edit and admin roles can no longer write ACME Orders or create Challenges",
    severity: Severity::Risk,
    affects: affected!("cert-manager": "1.19.6".."1.20", "1.20.3"..),
    watches: &[&ORDER, &CHALLENGE],
    reads: cert_manager::GRANT_READS,
    options: &[&ACCOUNT, &NAMESPACE],
    remedy: "create a Certificate instead",
    check,
    ..Policy::DEFAULTS
};

const GROUP: &str = "acme.cert-manager.io";
const V1: &[&str] = &["acme.cert-manager.io/v1"];

static ORDER: Kind = Kind::custom(GROUP, "Order", "orders", V1);
static CHALLENGE: Kind = Kind::custom(GROUP, "Challenge", "challenges", V1);

fn check(object: &Object, report: &mut Reporter) {
    let (kind, owners): (_, &[_]) = match object.is(&ORDER) {
        true => (&ORDER, &["CertificateRequest", "CertificateSigningRequest"]),
        false => (&CHALLENGE, &["Order"]),
    };
    let mut references = object.metadata().get("ownerReferences").items();
    let is_owned = references.any(|owner| owners.contains(&owner.get("kind").text()));
    let verb = match object.origin() {
        Origin::Write(write) => {
            let verb = if write.old_object.is_some() { "update" } else { "create" };
            let is_kept = verb == "update" && kind == &CHALLENGE;
            if is_kept || keeps_access(write.user, object, kind, verb, is_owned, report) {
                return;
            }
            verb
        }
        _ if is_owned => return,
        _ => "create",
    };
    let resource = kind.resource;
    report
        .at(
            object.get("kind"),
            format!("after the upgrade the roles edit and admin cannot {verb} {resource}"),
        )
        .known_as(format!("the roles edit and admin can no longer {verb} {resource}"));
}

fn keeps_access(
    user: &str,
    object: &Object,
    kind: &Kind,
    verb: &str,
    is_owned: bool,
    report: &mut Reporter,
) -> bool {
    let subject = Subject::of_user(user);
    let is_exempt = match subject {
        Subject::User(name) => name == "system:kube-controller-manager",
        Subject::ServiceAccount {
            namespace: "kube-system",
            name: "generic-garbage-collector" | "namespace-controller",
        } => true,
        Subject::ServiceAccount { namespace, name } => {
            (namespace, name) == (report.text(&NAMESPACE), report.text(&ACCOUNT))
                // A controller that was installed under another name must not be flagged at each renewal.
                || (is_owned && name.contains("cert-manager"))
        }
    };
    if is_exempt {
        return true;
    }
    let permission = Permission {
        subject,
        namespace: object.namespace(),
        // Admission cannot tell a patch from an update.
        is_in: &|rule| {
            rule.covers(GROUP, kind.resource)
                && (rule.has_verb(verb) || (verb == "update" && rule.has_verb("patch")))
        },
        is_withdrawn: &|binding| {
            let role = binding.at("roleRef.name").text();
            binding.at("roleRef.kind").is("ClusterRole")
                && (matches!(role, "edit" | "admin") || role.ends_with("cert-manager-edit"))
        },
    };
    permission.is_granted(report) == Some(true)
}
