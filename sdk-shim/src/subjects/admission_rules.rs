//! The rules by which webhook configurations and admission policies choose requests.
//!
//! The API server never sends writes of these kinds to a webhook, so only a scan or an audit
//! shows them to a policy.

use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::view::Field;

pub const WEBHOOK_CONFIGURATIONS: &[&Kind] =
    &[&kinds::MUTATING_WEBHOOK_CONFIGURATION, &kinds::VALIDATING_WEBHOOK_CONFIGURATION];

pub const ADMISSION_POLICIES: &[&Kind] =
    &[&kinds::MUTATING_ADMISSION_POLICY, &kinds::VALIDATING_ADMISSION_POLICY];

#[derive(Clone, Copy)]
pub struct Rule<'a>(pub Field<'a>);

/// The rules of all of a configuration's webhooks, or of a policy's `matchConstraints`.
pub fn rules<'a>(object: &Object<'a>) -> impl Iterator<Item = Rule<'a>> + Clone + use<'a> {
    let of_webhooks = object.get("webhooks").items().flat_map(|it| it.get("rules").items());
    of_webhooks.chain(object.at("spec.matchConstraints.resourceRules").items()).map(Rule)
}

impl<'a> Rule<'a> {
    pub fn has_group(self, group: &str) -> bool {
        self.0.get("apiGroups").items().any(|named| named.is(group) || named.is("*"))
    }

    /// The entry that spells out the resource, or a subresource of it.
    pub fn naming(self, group: &str, resource: &str) -> Option<Field<'a>> {
        let names_it = |entry: &Field| {
            let rest = entry.text().strip_prefix(resource);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        self.0.get("resources").items().find(names_it).filter(|_| self.has_group(group))
    }

    /// Whether requests for the resource itself match, by name or by a wildcard.
    pub fn covers(self, group: &str, resource: &str) -> bool {
        self.has_group(group)
            && self.0.get("resources").items().any(|entry| {
                let named = entry.text().strip_suffix("/*").unwrap_or(entry.text());
                named == resource || named == "*"
            })
    }
}
