//! RBAC rules, matched as the API server matches them.

use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::view::Field;

pub const ROLES: &[&Kind] = &[&kinds::CLUSTER_ROLE, &kinds::ROLE];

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

    fn lists(self, key: &str, value: &str) -> bool {
        self.0.get(key).items().any(|item| item.is(value) || item.is("*"))
    }
}
