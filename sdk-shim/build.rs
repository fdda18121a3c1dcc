use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use daymark_data::add_ons::{self, AddOn};
use daymark_data::kubernetes::{
    self, ApiVersion, MigratedPlugin, Minor, OtherKind, Scope, plural, screaming_snake,
};
use daymark_data::{Source, ToSource, Version, compile, literal, read};

/// Kinds that every cluster from this minor on serves get a concrete webhook rule.
const BASELINE: Version = Version::new(1, 22, 0);

fn main() {
    let (api_versions, add_ons) = (read::<ApiVersion>(), add_ons::read());
    compile("releases", releases(&read()));
    compile("api-lifecycle", kinds(&api_versions));
    compile("cluster-scoped", cluster_scoped(&api_versions, &add_ons));
    compile("volume-plugins-migrated", Vec::from_iter(read().iter().map(migration)));
    assert!(add_ons.len() <= 256, "Component::AddOn holds a position in one byte");
    compile("add-on-ids", Vec::from_iter(add_ons.iter().map(|add_on| &add_on.id)));
}

fn migration(row: &MigratedPlugin) -> Source {
    literal!(Migration {
        source: row.source,
        provisioner: row.provisioner,
        driver: row.driver,
        since: row.since,
        locked: row.locked,
    })
}

fn releases(rows: &[Minor]) -> Source {
    let minors = || rows.iter().map(|row| row.minor);
    let settled = rows.iter().filter(|row| row.patch_status != "provisional");
    let bounds = [
        ("OLDEST", minors().min()),
        ("NEWEST", minors().max()),
        ("NEWEST_SETTLED", settled.map(|row| row.minor).max()),
    ];
    let constants = bounds.map(|(name, minor)| {
        format!("pub const {name}: Version = {};\n", minor.expect("a release").to_source())
    });
    Source(constants.concat())
}

/// The group and name of each kind that has no namespace.
fn cluster_scoped(built_in: &[ApiVersion], add_ons: &[AddOn]) -> Vec<Source> {
    let others = read::<OtherKind>();
    let of_add_ons = add_ons.iter().flat_map(|add_on| &add_on.api_versions);
    let all = (built_in.iter().map(|row| (home_group(row), &*row.kind, row.scope)))
        .chain(of_add_ons.map(|row| (&*row.group, &*row.kind, row.scope)))
        .chain(others.iter().map(|row| (&*row.group, &*row.kind, row.scope)));
    let without_namespace: BTreeSet<_> = all
        .filter(|(.., scope)| *scope == Scope::Cluster)
        .map(|(group, kind, _)| (group, kind))
        .collect();
    let tag = |(group, kind)| Source(format!("full_tag({group:?}, {kind:?})"));
    without_namespace.into_iter().map(tag).collect()
}

fn kinds(rows: &[ApiVersion]) -> Source {
    let mut kinds: BTreeMap<(&str, &str), Vec<&ApiVersion>> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.kind != "Scale") {
        kinds.entry((home_group(row), &row.kind)).or_default().push(row);
    }

    let (mut items, mut all, mut retiring) = (String::new(), Vec::new(), Vec::new());
    for ((group, name), mut versions) in kinds {
        versions.sort_by_key(|row| Reverse(maturity(row)));
        let mut constant = screaming_snake(name);
        if all.contains(&constant) {
            let prefix = group.split('.').next().unwrap_or_default().to_uppercase();
            constant = format!("{prefix}_{constant}");
        }
        items += &format!("pub static {constant}: Kind = {};\n", kind(group, name, &versions));
        if versions.iter().any(|row| row.removed.is_some()) {
            retiring.push(constant.clone());
        }
        all.push(constant);
    }
    for (name, members) in [("BUILT_IN", all), ("WITH_RETIRING_VERSIONS", retiring)] {
        items += &format!("pub const {name}: &[&Kind] = &[&{}];\n", members.join(", &"));
    }
    Source(items)
}

/// The versions come most mature first.
fn kind(group: &str, name: &str, versions: &[&ApiVersion]) -> Source {
    let watch = watch(group, name, versions);
    let to_read_through: Vec<_> = match watch {
        "Concrete" => versions.iter().filter(|row| is_always_served(row)).take(1).collect(),
        _ => versions.iter().filter(|row| !row.version.contains("alpha")).collect(),
    };
    literal!(Kind {
        group: group,
        name: name,
        resource: plural(name),
        api_versions: Vec::from_iter(to_read_through.iter().map(|row| row.api_version())),
        watch: Source(format!("Watch::{watch}")),
        history: Vec::from_iter(versions.iter().map(|row| lifecycle(row))),
        tag: Source(format!("tag({name:?})")),
    })
}

/// The group that took over a kind of `extensions`. `Object::new` maps objects the same way.
fn home_group(row: &ApiVersion) -> &str {
    match (&*row.group, &*row.kind, row.replacement.split_once('/')) {
        ("extensions", "PodSecurityPolicy", _) => "policy",
        ("extensions", _, Some((group, _))) => group,
        (group, ..) => group,
    }
}

fn maturity(row: &ApiVersion) -> impl Ord + use<'_> {
    let (is_stable, is_beta, version) = kubernetes::maturity(&row.version);
    (is_stable, is_beta, row.group != "extensions", version)
}

fn is_always_served(row: &ApiVersion) -> bool {
    let (is_stable, ..) = kubernetes::maturity(&row.version);
    is_stable && row.introduced.is_none_or(|first| first <= BASELINE)
}

fn watch(group: &str, name: &str, versions: &[&ApiVersion]) -> &'static str {
    let never_stored = name.ends_with("Review")
        || group == "metrics.k8s.io"
        || ["APIGroupDiscovery", "Binding", "ComponentStatus", "TokenRequest"].contains(&name)
        || (group, name) == ("policy", "Eviction");
    let routine_traffic = ["Event", "Lease", "LeaseCandidate"].contains(&name);
    let long_gone = |row: &&ApiVersion| row.removed.is_some_and(|minor| minor <= BASELINE);
    if never_stored || routine_traffic || versions.iter().all(long_gone) {
        "FilesOnly"
    } else if versions.iter().any(|row| is_always_served(row)) {
        "Concrete"
    } else {
        "AnyVersion"
    }
}

fn lifecycle(row: &ApiVersion) -> Source {
    literal!(ApiVersion {
        name: row.api_version(),
        introduced: row.introduced,
        deprecated: row.deprecated,
        removed: row.removed,
        scheduled: row.basis == "scheduled",
    })
}
