use std::collections::BTreeMap;
use std::fmt::Write;

use daymark_data::Row;

/// Kinds that every cluster from this minor on serves get a concrete webhook rule.
const BASELINE: u16 = 22;

fn main() {
    daymark_data::compile("releases", releases);
    daymark_data::compile("api-lifecycle", kinds);
    daymark_data::compile("volume-plugins-migrated", |rows| {
        daymark_data::slice_source(rows, migration)
    });
}

fn migration(row: &Row) -> String {
    let [source, provisioner, driver] = ["source", "provisioner", "driver"].map(|it| row.get(it));
    let [since, locked] = ["since", "locked"].map(|it| row.required_version_source(it));
    format!(
        "Migration {{ source: {source:?}, provisioner: {provisioner:?}, driver: {driver:?}, \
         since: {since}, locked: {locked} }}"
    )
}

fn releases(rows: &[Row]) -> String {
    let minors = || rows.iter().filter_map(|row| row.minor("minor"));
    let settled = rows.iter().filter(|row| row.get("patch_status") != "provisional");
    [
        ("OLDEST", minors().min()),
        ("NEWEST", minors().max()),
        ("NEWEST_SETTLED", settled.filter_map(|row| row.minor("minor")).max()),
    ]
    .map(|(name, minor)| {
        format!("pub const {name}: Version = Version::new(1, {}, 0);\n", minor.expect("a release"))
    })
    .concat()
}

fn kinds(rows: &[Row]) -> String {
    let mut kinds: BTreeMap<(&str, &str), Vec<&Row>> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.get("kind") != "Scale") {
        kinds.entry((home_group(row), row.get("kind"))).or_default().push(row);
    }

    let (mut source, mut all, mut retiring) = (String::new(), Vec::new(), Vec::new());
    for ((group, name), mut versions) in kinds {
        versions.sort_by_key(|row| std::cmp::Reverse(maturity(row)));
        let mut constant = screaming_snake(name);
        if all.contains(&constant) {
            let prefix = group.split('.').next().unwrap_or_default().to_uppercase();
            constant = format!("{prefix}_{constant}");
        }
        let watch = watch(group, name, &versions);
        let served: Vec<String> = match watch {
            "Concrete" => versions.iter().filter(|row| always_served(row)).take(1).collect(),
            _ => versions
                .iter()
                .filter(|row| !row.get("version").contains("alpha"))
                .collect::<Vec<_>>(),
        }
        .into_iter()
        .map(|row| api_version(row))
        .collect();
        let history: String = versions.iter().map(|row| lifecycle(row)).collect();
        writeln!(
            source,
            "pub static {constant}: Kind = Kind {{ group: {group:?}, name: {name:?}, \
             resource: {:?}, api_versions: &{served:?}, watch: Watch::{watch}, \
             history: &[{history}], tag: tag({name:?}) }};",
            plural(name),
        )
        .expect("to write to a string");
        if versions.iter().any(|row| row.minor("removed").is_some()) {
            retiring.push(constant.clone());
        }
        all.push(constant);
    }
    for (name, members) in [("BUILT_IN", all), ("WITH_RETIRING_VERSIONS", retiring)] {
        source += &format!("pub const {name}: &[&Kind] = &[&{}];\n", members.join(", &"));
    }
    source
}

/// The group that took over a kind of `extensions`. `Object::new` maps objects the same way.
fn home_group(row: &Row) -> &str {
    match (row.get("group"), row.get("kind"), row.get("replacement").split_once('/')) {
        ("extensions", "PodSecurityPolicy", _) => "policy",
        ("extensions", _, Some((group, _))) => group,
        (group, ..) => group,
    }
}

fn api_version(row: &Row) -> String {
    match row.get("group") {
        "" => row.get("version").into(),
        group => format!("{group}/{}", row.get("version")),
    }
}

fn maturity(row: &Row) -> (bool, bool, bool, &str) {
    let version = row.get("version");
    let stable = !version.contains("alpha") && !version.contains("beta");
    (stable, version.contains("beta"), row.get("group") != "extensions", version)
}

fn always_served(row: &Row) -> bool {
    maturity(row).0 && row.minor("introduced").unwrap_or(0) <= BASELINE
}

fn watch(group: &str, name: &str, versions: &[&Row]) -> &'static str {
    let never_stored = name.ends_with("Review")
        || group == "metrics.k8s.io"
        || ["APIGroupDiscovery", "Binding", "ComponentStatus", "TokenRequest"].contains(&name)
        || (group, name) == ("policy", "Eviction");
    let routine_traffic = ["Event", "Lease", "LeaseCandidate"].contains(&name);
    let long_gone = |row: &&Row| row.minor("removed").is_some_and(|minor| minor <= BASELINE);
    if never_stored || routine_traffic || versions.iter().all(long_gone) {
        "FilesOnly"
    } else if versions.iter().any(|row| always_served(row)) {
        "Concrete"
    } else {
        "AnyVersion"
    }
}

fn lifecycle(row: &Row) -> String {
    format!(
        "ApiVersion {{ name: {:?}, introduced: {}, deprecated: {}, removed: {}, scheduled: {} }},",
        api_version(row),
        row.version_source("introduced"),
        row.version_source("deprecated"),
        row.version_source("removed"),
        row.get("basis") == "scheduled",
    )
}

fn plural(kind: &str) -> String {
    let lower = kind.to_lowercase();
    match lower.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if lower.ends_with("ss") || lower.ends_with("us") => format!("{lower}es"),
        None if lower.ends_with('s') => lower,
        None => format!("{lower}s"),
    }
}

/// `CSIDriver` becomes `CSI_DRIVER`.
fn screaming_snake(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let lower = |index: usize| letters.get(index).is_some_and(char::is_ascii_lowercase);
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && letter.is_ascii_uppercase() && (lower(index - 1) || lower(index + 1)) {
            snake.push('_');
        }
        snake.push(letter.to_ascii_uppercase());
    }
    snake
}
