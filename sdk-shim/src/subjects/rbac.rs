//! RBAC rules, matched as the API server matches them.

use crate::kinds::{self, Kind};
use crate::lookups::{Answer, Read, Stored};
use crate::object::Object;
use crate::reporter::Reporter;
use crate::view::Field;

pub const ROLES: &[&Kind] = &[&kinds::CLUSTER_ROLE, &kinds::ROLE];

pub static ROLE: Read = Read::named(&kinds::ROLE, &["rules"]);
pub static CLUSTER_ROLE: Read = Read::named(&kinds::CLUSTER_ROLE, &["rules"]);
pub static ROLE_BINDINGS: Read = Read::all(&kinds::ROLE_BINDING, &["roleRef", "subjects"]);
pub static CLUSTER_ROLE_BINDINGS: Read =
    Read::all(&kinds::CLUSTER_ROLE_BINDING, &["roleRef", "subjects"]);

#[derive(Clone, Copy, PartialEq)]
pub enum Subject<'a> {
    User(&'a str),
    ServiceAccount { namespace: &'a str, name: &'a str },
}

impl<'a> Subject<'a> {
    pub fn of_user(user: &'a str) -> Self {
        match user.strip_prefix("system:serviceaccount:").and_then(|it| it.split_once(':')) {
            Some((namespace, name)) => Subject::ServiceAccount { namespace, name },
            None => Subject::User(user),
        }
    }
}

/// Whether a binding names the subject, or a group that Kubernetes puts it in.
pub fn binds(binding: &Object, subject: Subject) -> bool {
    binding.get("subjects").items().any(|entry| {
        let named = entry.get("name").text();
        match (entry.get("kind").text(), subject) {
            ("Group", _) if named == "system:authenticated" => true,
            ("User", _) => Subject::of_user(named) == subject,
            ("ServiceAccount", Subject::ServiceAccount { namespace, name }) => {
                let stated = entry.get("namespace").str().filter(|stated| !stated.is_empty());
                named == name && stated.unwrap_or(binding.namespace()) == namespace
            }
            ("Group", Subject::ServiceAccount { namespace, .. }) => {
                named == "system:serviceaccounts"
                    || named.strip_prefix("system:serviceaccounts:") == Some(namespace)
            }
            _ => false,
        }
    })
}

/// The role that a binding refers to. Declare `CLUSTER_ROLE`, and for a RoleBinding `ROLE` too.
pub fn bound_role(binding: &Object, report: &mut Reporter) -> Answer<Stored> {
    let name = binding.at("roleRef.name").text();
    match binding.at("roleRef.kind").text() {
        "Role" if binding.is(&kinds::ROLE_BINDING) => {
            report.get_in(&ROLE, binding.namespace(), name)
        }
        "ClusterRole" => report.get_in(&CLUSTER_ROLE, "", name),
        _ => Answer::Absent,
    }
}

/// Whether any of the role's rules allows it, for some name at least.
pub fn grants(role: &Object, group: &str, resource: &str, verb: &str) -> bool {
    rules(role).any(|rule| rule.allows(group, resource, verb))
}

#[derive(Clone, Copy)]
pub struct Rule<'a>(pub Field<'a>);

pub fn rules<'a>(role: &Object<'a>) -> impl Iterator<Item = Rule<'a>> + Clone + use<'a> {
    role.get("rules").items().map(Rule)
}

/// Kubernetes keeps its own roles up to date, and an aggregated role only repeats other roles.
pub fn is_maintained_elsewhere(role: &Object) -> bool {
    role.name().starts_with("system:")
        || role.label("kubernetes.io/bootstrapping").is("rbac-defaults")
        || role.get("aggregationRule").exists()
}

impl<'a> Rule<'a> {
    pub fn allows(self, group: &str, resource: &str, verb: &str) -> bool {
        self.covers(group, resource) && self.has_verb(verb)
    }

    /// `*` and `*/status` are wildcards; `pods/*` is a plain string.
    pub fn covers(self, group: &str, resource: &str) -> bool {
        let subresource = resource.split_once('/').map(|(_, subresource)| subresource);
        self.has_group(group)
            && self.0.get("resources").items().map(Field::text).any(|named| {
                named == resource
                    || named == "*"
                    || (subresource.is_some() && named.strip_prefix("*/") == subresource)
            })
    }

    /// The entry of `resources` that spells the resource out.
    pub fn naming(self, group: &str, resource: &str) -> Option<Field<'a>> {
        self.0
            .get("resources")
            .items()
            .find(|named| named.is(resource))
            .filter(|_| self.has_group(group))
    }

    pub fn has_group(self, group: &str) -> bool {
        self.lists("apiGroups", group)
    }

    pub fn has_verb(self, verb: &str) -> bool {
        self.lists("verbs", verb)
    }

    pub fn is_limited_to_names(self) -> bool {
        !self.0.get("resourceNames").is_empty()
    }

    pub fn applies_to_name(self, name: &str) -> bool {
        !self.is_limited_to_names() || self.0.get("resourceNames").has(name)
    }

    fn lists(self, key: &str, value: &str) -> bool {
        self.0.get(key).items().any(|item| item.is(value) || item.is("*"))
    }
}
