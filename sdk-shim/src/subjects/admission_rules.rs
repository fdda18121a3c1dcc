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

    /// The entries of `resources`, each with its resource: `pods` for `pods/exec` too.
    pub fn resources(self) -> impl Iterator<Item = (Field<'a>, &'a str)> {
        let entries = self.0.get("resources").items();
        entries.map(|entry| (entry, entry.text().split('/').next().unwrap_or_default()))
    }

    /// The entry that spells out the resource, or a subresource of it.
    pub fn naming(self, group: &str, resource: &str) -> Option<Field<'a>> {
        let entry = self.resources().find(|&(_, named)| named == resource);
        entry.filter(|_| self.has_group(group)).map(|(entry, _)| entry)
    }

    /// Whether requests for the resource itself match, by name or by a wildcard.
    pub fn covers(self, group: &str, resource: &str) -> bool {
        self.has_group(group)
            && self.resources().any(|(entry, named)| {
                (named == resource || named == "*")
                    && matches!(entry.text().split_once('/'), None | Some((_, "*")))
            })
    }
}
