//! cert-manager's kinds, its controller's identity, and the grants that outlast its chart's.

use crate::kinds::{self, Kind};
use crate::lookups::{Answer, Read};
use crate::object::Object;
use crate::options::PolicyOption;
use crate::reporter::Reporter;
use crate::subjects::names;
use crate::subjects::rbac;
use crate::view::Field;

const GROUP: &str = "cert-manager.io";
const V1: &[&str] = &["cert-manager.io/v1"];

pub static CERTIFICATE: Kind = Kind::custom(GROUP, "Certificate", "certificates", V1);
static ISSUER: Kind = Kind::custom(GROUP, "Issuer", "issuers", V1);
pub static CLUSTER_ISSUER: Kind = Kind::custom(GROUP, "ClusterIssuer", "clusterissuers", V1);

pub const ISSUERS: &[&Kind] = &[&ISSUER, &CLUSTER_ISSUER];

pub static ACCOUNT: PolicyOption =
    PolicyOption::text("serviceAccount", "cert-manager", "The controller's ServiceAccount")
        .of("a ServiceAccount's name", names::is_object_name);

pub static NAMESPACE: PolicyOption =
    PolicyOption::text("namespace", "cert-manager", "The controller's namespace")
        .of("a namespace's name", names::is_namespace);

/// The `http01.ingress` of each of an issuer's solvers.
pub fn ingress_solvers<'a>(issuer: &Object<'a>) -> Vec<Field<'a>> {
    issuer.each("spec.acme.solvers[].http01.ingress")
}

/// The kind of Ingress or Gateway that a Certificate is generated from. Edits belong there.
pub fn generator<'a>(certificate: &Object<'a>) -> Option<&'a str> {
    let kind = certificate.controller().get("kind").text();
    matches!(kind, "Ingress" | "Gateway").then_some(kind)
}

static ROLE_BINDINGS: Read =
    Read::all(&kinds::ROLE_BINDING, &["metadata.labels", "roleRef", "subjects"]);

/// What [`Permission::is_granted`] looks up.
pub const GRANT_READS: &[&Read] =
    &[&ROLE_BINDINGS, &rbac::CLUSTER_ROLE_BINDINGS, &rbac::ROLE, &rbac::CLUSTER_ROLE];

/// A permission that the chart stops giving.
pub struct Permission<'p> {
    pub subject: rbac::Subject<'p>,
    pub namespace: &'p str,
    pub is_in: &'p dyn Fn(rbac::Rule) -> bool,
    /// The bindings through which the chart gives it today, and which do not count.
    pub is_withdrawn: &'p dyn Fn(&Object) -> bool,
}

impl Permission<'_> {
    /// Whether another binding gives it; `None` if that cannot be told.
    pub fn is_granted(&self, report: &mut Reporter) -> Option<bool> {
        let mut saw_all = true;
        for read in [&ROLE_BINDINGS, &rbac::CLUSTER_ROLE_BINDINGS] {
            let listing = report.list(read);
            saw_all &= listing.as_ref().is_some_and(|listing| listing.complete);
            for binding in listing.iter().flat_map(|listing| listing.objects()) {
                if !["", self.namespace].contains(&binding.namespace())
                    || !rbac::binds(&binding, self.subject)
                    || (self.is_withdrawn)(&binding)
                {
                    continue;
                }
                match rbac::bound_role(&binding, report) {
                    Answer::Found(role) if rbac::rules(&role.object()).any(self.is_in) => {
                        report.settle();
                        return Some(true);
                    }
                    Answer::CannotTell => saw_all = false,
                    _ => {}
                }
            }
        }
        saw_all.then_some(false)
    }
}
