//! Tells what a workload needs from what upstream's roles merely grant.
//!
//! A user's own role may be much tighter than upstream's and still work. Each needless permission in a table would be a
//! false alarm for that user.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use globset::{Glob, GlobMatcher};
use semver::Version;

use crate::objects::Permission;
use crate::upstream::Roles;

/// A controller reads what it has every verb on. Which of the other verbs it uses cannot be told from its role.
const VERBS_OF_A_WILDCARD: [&str; 3] = ["get", "list", "watch"];

/// Controllers only write a status. They read it with the rest of the object.
const VERBS_OF_A_STATUS: [&str; 2] = ["patch", "update"];

pub struct Needs {
    ignored: Vec<GlobMatcher>,
    needed_since: Vec<(GlobMatcher, Version)>,
}

impl Needs {
    pub fn new(roles: &Roles) -> Result<Self> {
        let ignored =
            roles.ignored_resources.iter().map(|glob| matcher(glob)).collect::<Result<_>>()?;
        let mut needed_since = Vec::new();
        for (glob, release) in &roles.needed_since {
            needed_since.push((matcher(glob)?, release.clone()));
        }
        Ok(Self { ignored, needed_since })
    }

    /// Gives the part of `granted` that a default install of `release` needs.
    pub fn among(&self, granted: &BTreeSet<Permission>, release: &Version) -> BTreeSet<Permission> {
        let in_use = granted.iter().filter(|permission| self.is_in_use(permission, release));
        in_use.flat_map(with_plain_verbs).filter(is_specific_need).collect()
    }

    fn is_in_use(&self, permission: &Permission, release: &Version) -> bool {
        let name = format!("{}/{}", permission.group, permission.resource);
        let is_ignored = self.ignored.iter().any(|glob| glob.is_match(&name));
        let is_needed_later =
            self.needed_since.iter().any(|(glob, since)| release < since && glob.is_match(&name));
        !is_ignored && !is_needed_later
    }
}

fn matcher(glob: &str) -> Result<GlobMatcher> {
    let glob = Glob::new(glob).with_context(|| format!("{glob} is not a valid glob"))?;
    Ok(glob.compile_matcher())
}

/// Replaces the verb `*`, which a role that names its verbs would always seem to lack.
fn with_plain_verbs(permission: &Permission) -> Vec<Permission> {
    if permission.verb != "*" {
        return vec![permission.clone()];
    }
    let is_subresource = permission.resource.contains('/');
    if is_subresource {
        return Vec::new();
    }
    VERBS_OF_A_WILDCARD
        .map(|verb| Permission { verb: verb.to_owned(), ..permission.clone() })
        .into()
}

fn is_specific_need(permission: &Permission) -> bool {
    let Permission { group, resource, verb } = permission;
    // A wildcard does not say which groups or resources are used, and a user's role may name just those.
    if group == "*" || resource.contains('*') {
        return false;
    }
    match resource.split_once('/') {
        Some((_, "status")) => VERBS_OF_A_STATUS.contains(&verb.as_str()),
        // Only admission plugins that Kubernetes leaves off, or that OpenShift adds, ask for these two.
        Some((_, "finalizers" | "restricted")) => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives what `release` needs of the permissions in `granted`, which are written `group/resource verb`.
    fn needed(settings: &str, release: &str, granted: &[&str]) -> Vec<String> {
        let roles = toml::from_str(&format!("from = {{}}\naccounts = {{}}\n{settings}")).unwrap();
        let parse = |text: &&str| {
            let (name, verb) = text.split_once(' ').unwrap();
            let (group, resource) = name.split_once('/').unwrap();
            Permission { group: group.into(), resource: resource.into(), verb: verb.into() }
        };
        let granted = granted.iter().map(parse).collect();
        let needed = Needs::new(&roles).unwrap().among(&granted, &release.parse().unwrap());
        needed.iter().map(|it| format!("{}/{} {}", it.group, it.resource, it.verb)).collect()
    }

    #[test]
    fn a_wildcard_proves_only_that_a_named_resource_is_read() {
        let granted = ["/pods *", "/pods/log *", "apps/* get", "*/jobs get", "apps/*/scale patch"];
        assert_eq!(needed("", "1.0.0", &granted), ["/pods get", "/pods list", "/pods watch"]);
    }

    #[test]
    fn subresources_keep_only_the_verbs_that_are_asked_for() {
        let granted =
            ["/pods/status list", "/pods/status patch", "/pods/finalizers update", "/pods/log get"];
        assert_eq!(needed("", "1.0.0", &granted), ["/pods/log get", "/pods/status patch"]);
    }

    #[test]
    fn an_optional_feature_counts_once_it_is_on_by_default() {
        let settings = "ignored_resources = ['a.io/*']\nneeded_since = { '/nodes' = '1.2.0' }";
        let granted = ["a.io/widgets/status patch", "/nodes get"];
        assert!(needed(settings, "1.1.0", &granted).is_empty());
        assert_eq!(needed(settings, "1.2.0", &granted), ["/nodes get"]);
    }
}
