//! `permissions.tsv`: what the ClusterRoles of each workload's ServiceAccount gain.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::manifests::{self, Manifests};
use crate::needs::Needs;
use crate::objects::{ClusterRole, Permission};
use crate::releases::Series;
use crate::timeline::{Earlier, Range, Timeline};
use crate::tsv::{Source, Table};
use crate::upstream::Upstream;

const COLUMNS: &[&str] = &["image", "group", "resource", "verbs", "release", "until"];

/// The roles that every cluster has and that add-ons bind, with the group, resource and verb of what they grant.
const BUILT_IN_ROLES: &[(&str, [&str; 3])] = &[
    ("cluster-admin", ["*", "*", "*"]),
    ("system:auth-delegator", ["authentication.k8s.io", "tokenreviews", "create"]),
    ("system:auth-delegator", ["authorization.k8s.io", "subjectaccessreviews", "create"]),
];

pub fn table(clones: &Path, upstream: &Upstream) -> Result<Table> {
    let mut table = Table {
        file_name: "permissions.tsv",
        columns: COLUMNS,
        sources: Vec::new(),
        rows: Vec::new(),
    };
    for roles in &upstream.roles {
        let series = match &roles.chart_releases {
            Some(releases) => Series::list_chart(clones, releases, &roles.from.chart)?,
            None => Series::list(clones, &upstream.releases)?,
        };
        let manifests = manifests::read(clones, &series, &roles.from)?;
        table.sources.push(Source::of_locations(&series, std::slice::from_ref(&roles.from))?);
        let needs = Needs::new(roles)?;
        for (image, accounts) in &roles.accounts {
            table.rows.extend(rows(image, &gains(&series, &manifests, accounts, &needs)?));
        }
    }
    Ok(table)
}

/// Gives each permission with the releases that need it although an earlier release's roles lacked it.
///
/// A workload's first release gains nothing, since nobody has roles for it yet.
fn gains(
    series: &Series,
    manifests: &[Manifests],
    accounts: &[String],
    needs: &Needs,
) -> Result<BTreeMap<Permission, Vec<Range>>> {
    let mut earlier = Earlier::<BTreeSet<Permission>>::default();
    let mut timeline = Timeline::new();
    let mut was_ever_bound = false;
    for (snapshot, manifests) in series.snapshots.iter().zip(manifests) {
        let granted = granted(manifests, accounts);
        if granted.is_empty() {
            let names = accounts.join(" or ");
            ensure!(
                !was_ever_bound,
                "{} binds no ClusterRole to {names}; add the account's new name",
                snapshot.name
            );
            continue;
        }
        was_ever_bound = true;
        let was_lacking = |permission: &Permission| {
            earlier.up_to(&snapshot.date).any(|old| !allows(old, permission))
        };
        let mut gained = needs.among(&granted, &snapshot.release);
        gained.retain(was_lacking);
        timeline.record(&snapshot.release, gained);
        earlier.add(&granted, &snapshot.date);
    }
    ensure!(was_ever_bound, "no release binds a ClusterRole to {}", accounts.join(" or "));
    Ok(timeline.ranges())
}

/// All that the ClusterRoleBindings grant to any of `accounts`.
fn granted(manifests: &Manifests, accounts: &[String]) -> BTreeSet<Permission> {
    let roles: Vec<_> = manifests.iter().flat_map(|objects| &objects.roles).collect();
    let bindings = manifests.iter().flat_map(|objects| &objects.bindings);
    let own_bindings = bindings
        .filter(|binding| binding.service_accounts.iter().any(|name| accounts.contains(name)));

    let mut pending: Vec<&str> = own_bindings.map(|binding| binding.role.as_str()).collect();
    let mut visited = BTreeSet::new();
    let mut permissions = BTreeSet::new();
    while let Some(name) = pending.pop() {
        if !visited.insert(name) {
            continue;
        }
        permissions.extend(built_in_permissions(name));
        for role in roles.iter().filter(|role| role.name == name) {
            permissions.extend(role.permissions.iter().cloned());
            let parts = roles.iter().filter(|other| aggregates(role, other));
            pending.extend(parts.map(|part| part.name.as_str()));
        }
    }
    permissions
}

fn built_in_permissions(role: &str) -> impl Iterator<Item = Permission> {
    let rules = BUILT_IN_ROLES.iter().filter(move |(name, _)| *name == role);
    rules.map(|&(_, [group, resource, verb])| Permission {
        group: group.into(),
        resource: resource.into(),
        verb: verb.into(),
    })
}

fn aggregates(role: &ClusterRole, other: &ClusterRole) -> bool {
    role.aggregates
        .iter()
        .any(|selector| selector.iter().all(|(key, value)| other.labels.get(key) == Some(value)))
}

fn allows(granted: &BTreeSet<Permission>, wanted: &Permission) -> bool {
    let matches = |granted: &str, wanted: &str| granted == "*" || granted == wanted;
    let any_parent =
        wanted.resource.split_once('/').map(|(_, subresource)| format!("*/{subresource}"));
    let covers = |permission: &Permission| {
        matches(&permission.group, &wanted.group)
            && matches(&permission.verb, &wanted.verb)
            && (matches(&permission.resource, &wanted.resource)
                || any_parent.as_ref() == Some(&permission.resource))
    };
    granted.contains(wanted) || granted.iter().any(covers)
}

/// Gives one row for the verbs that a resource gains over the same range.
fn rows(image: &str, gains: &BTreeMap<Permission, Vec<Range>>) -> Vec<Vec<String>> {
    let mut verbs_by_row: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for (Permission { group, resource, verb }, ranges) in gains {
        for range in ranges {
            verbs_by_row.entry((group, resource, range)).or_default().push(verb);
        }
    }
    let mut rows = Vec::new();
    for ((group, resource, range), verbs) in verbs_by_row {
        let [release, until] = range.cells();
        rows.push(
            [image, group, resource, &verbs.join(","), &release, &until].map(str::to_owned).into(),
        );
    }
    rows
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::objects::Objects;

    fn permission(group: &str, resource: &str, verb: &str) -> Permission {
        Permission { group: group.into(), resource: resource.into(), verb: verb.into() }
    }

    #[test]
    fn wildcards_cover_only_their_own_place() {
        let granted =
            BTreeSet::from([permission("apps", "*", "get"), permission("*", "*/scale", "*")]);
        assert!(allows(&granted, &permission("apps", "deployments", "get")));
        assert!(allows(&granted, &permission("apps", "deployments/scale", "patch")));
        assert!(!allows(&granted, &permission("apps", "deployments", "list")));
        assert!(!allows(&granted, &permission("apps", "*", "*")));
    }

    #[test]
    fn aggregated_roles_count_for_the_bound_account_only() {
        let yaml = "kind: ClusterRoleBinding\nroleRef: {name: all}\nsubjects: [{kind: ServiceAccount, name: a}]\n---\n\
                    kind: ClusterRole\nmetadata: {name: all}\n\
                    aggregationRule: {clusterRoleSelectors: [{matchLabels: {part: a}}]}\n---\n\
                    kind: ClusterRole\nmetadata: {name: part, labels: {part: a}}\n\
                    rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]\n";
        let manifests = vec![Arc::new(Objects::parse(yaml).unwrap())];
        assert_eq!(
            granted(&manifests, &["a".into()]),
            BTreeSet::from([permission("", "pods", "get")])
        );
        assert!(granted(&manifests, &["b".into()]).is_empty());
    }
}
