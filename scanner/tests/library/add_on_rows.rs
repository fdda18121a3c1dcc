//! Every row of the add-ons' `changes.toml` is tried on objects made from the row itself, so that
//! none is dead: one that must fire, one that looks alike, and a release that has passed the change.

use daymark_data::add_ons::{self, AddOn};
use daymark_data::changes::{Change, ShownIn};
use daymark_data::kubernetes::{ApiVersion, OtherKind};
use daymark_data::{Version, read};
use daymark_scanner::{Input, scan, settings};
use serde_json::{Value, json};

/// A name and a value.
type Setting = (String, String);

fn literal(pattern: &str) -> String {
    pattern.replace('*', "x")
}

fn setting(condition: &str) -> Setting {
    let (name, value) = condition.split_once('=').unwrap_or((condition, "x"));
    (name.into(), literal(value))
}

/// The row's own setting comes last. The look-alike has another value, or else another name.
fn settings_for(change: &Change, is_look_alike: bool) -> Vec<Setting> {
    let name = change.name[0].clone();
    let value = match (change.is.first(), change.contains.first()) {
        (Some(pattern), Some(part)) => pattern.replacen('*', part, 1).replace('*', ""),
        (Some(pattern), None) => literal(pattern),
        (None, Some(part)) => format!("x{part}x"),
        (None, None) => "odd-value-1".into(),
    };
    let tests_value = !(change.is.is_empty() && change.contains.is_empty());
    let mut settings: Vec<_> = change.with.iter().map(|other| setting(other)).collect();
    let own = match (change.unset, is_look_alike) {
        (true, true) => {
            settings.extend(change.name.iter().map(|name| (name.clone(), value.clone())));
            None
        }
        (false, false) => Some((name, value)),
        (false, true) if tests_value => Some((name, "odd-value-1".into())),
        (false, true) if name.starts_with('*') => Some((format!("{name}-other"), value)),
        (false, true) => Some((format!("other-{name}"), value)),
        // What stands before the last list or pattern must exist.
        (true, false) => name
            .rfind("[]")
            .or(name.rfind("*."))
            .map(|end| (format!("{}.other", name[..end + 2].trim_end_matches('.')), "x".into())),
    };
    settings.extend(own);
    settings
}

fn set(tree: &mut Value, path: &str, value: &str) {
    let path = path.strip_prefix('.').unwrap_or(path);
    if path.is_empty() {
        if !(tree.is_object() || tree.is_array()) {
            *tree = value.into();
        }
        return;
    }
    if let Some(rest) = path.strip_prefix("[]") {
        if !tree.is_array() {
            *tree = json!([null]);
        }
        return set(&mut tree[0], rest, value);
    }
    let (key, rest) = match path.strip_prefix("[\"") {
        Some(quoted) => quoted.split_once("\"]").unwrap(),
        None => path.split_at(path.find(['.', '[']).unwrap_or(path.len())),
    };
    if !tree.is_object() {
        *tree = json!({});
    }
    set(&mut tree[literal(key)], rest, value);
}

fn tree(settings: &[Setting]) -> Value {
    let mut tree = json!({});
    settings.iter().for_each(|(path, value)| set(&mut tree, path, value));
    tree
}

fn keys(settings: &[Setting]) -> Value {
    settings.iter().map(|(name, value)| (literal(name), json!(value))).collect()
}

fn workload(
    add_on: &AddOn,
    change: &Change,
    mut container: Value,
    plugin: Option<String>,
) -> Value {
    container["image"] =
        format!("mirror.example/{}", change.image.as_ref().unwrap_or(&add_on.about.images[0]))
            .into();
    let plugins = Vec::from_iter(plugin.map(|image| json!({"image": image})));
    json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a"},
           "spec": {"template": {"spec": {"containers": [container], "initContainers": plugins}}}})
}

fn arguments(settings: &[Setting]) -> Value {
    let flags = settings
        .iter()
        .map(|(name, value)| format!("-{}={value}", literal(name).trim_start_matches('-')));
    json!({"args": Vec::from_iter(flags)})
}

struct Kinds {
    built_in: Vec<ApiVersion>,
    others: Vec<OtherKind>,
}

impl Kinds {
    fn empty_object(&self, add_ons: &[AddOn], change: &Change) -> Value {
        let (api_version, kind) = match change.kinds[0].split_once('/') {
            None => {
                let mut rows = self.built_in.iter().filter(|row| row.removed.is_none());
                (
                    rows.find(|row| row.kind == change.kinds[0]).unwrap().api_version(),
                    &*change.kinds[0],
                )
            }
            Some((group, kind)) => {
                let derived = add_ons.iter().flat_map(|add_on| &add_on.api_versions);
                let derived =
                    derived.filter(|it| it.group == group && it.kind == kind).map(|it| &it.version);
                let others =
                    self.others.iter().filter(|it| it.group == group).map(|it| &it.version);
                let version = change.versions.iter().chain(derived).chain(others).next().unwrap();
                (format!("{group}/{version}"), kind)
            }
        };
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "a"}})
    }
}

/// `None` for a row that no object shows.
fn objects(
    add_on: &AddOn,
    change: &Change,
    empty: impl Fn() -> Value,
    is_look_alike: bool,
) -> Option<Value> {
    use ShownIn::*;
    if matches!(change.shown_in, Advisory | Policy | Nothing) {
        return None;
    }
    let name = change.name.first().map(|name| literal(name)).unwrap_or_default();
    let other_name = if is_look_alike { format!("other{name}") } else { name.clone() };
    let settings = if name.is_empty() { Vec::new() } else { settings_for(change, is_look_alike) };
    Some(match change.shown_in {
        Flag => workload(add_on, change, arguments(&settings), None),
        Gate => {
            let gates: Vec<_> =
                settings.iter().map(|(name, value)| format!("{name}={value}")).collect();
            workload(
                add_on,
                change,
                json!({"args": [format!("--feature-gates={}", gates.join(","))]}),
                None,
            )
        }
        Env => {
            let env =
                settings.iter().map(|(name, value)| json!({"name": literal(name), "value": value}));
            workload(add_on, change, json!({"env": Vec::from_iter(env)}), None)
        }
        Container => {
            let tag = change.tags.map_or(Version::MIN, |tags| tags.from);
            workload(add_on, change, json!({}), Some(format!("{other_name}:v{tag}")))
        }
        Release => {
            let mut object = workload_or_other_sighting(add_on, change);
            if is_look_alike {
                object["apiVersion"] = "example.com/v1".into();
            }
            object
        }
        Config => {
            let known = add_on
                .about
                .config_map
                .iter()
                .find(|it| Some(&it.id) == change.config_map.as_ref())?;
            let data = match &change.file {
                Some(file) => json!({file: tree(&settings).to_string()}),
                None => keys(&settings),
            };
            json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": literal(&known.names[0])}, "data": data})
        }
        Values => {
            let chart = change.chart.as_ref().unwrap_or(&add_on.about.charts[0]);
            json!({"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease", "metadata": {"name": "a"},
                   "spec": {"chart": {"spec": {"chart": chart}}, "values": tree(&settings)}})
        }
        Field => {
            let mut object = empty();
            let is_about_the_kind = matches!(&*name, "kind" | "apiVersion");
            let settings = &settings[..settings.len() - usize::from(is_about_the_kind)];
            settings.iter().for_each(|(path, value)| set(&mut object, path, value));
            if is_look_alike && (is_about_the_kind || name == "metadata.name") {
                object["apiVersion"] = "example.com/v1".into();
            }
            object
        }
        Annotation | Label => {
            let mut object = empty();
            object["metadata"][if change.shown_in == Label { "labels" } else { "annotations" }] =
                keys(&settings);
            object
        }
        Metric => {
            let query =
                format!("{other_name}{{{}=\"x\"}}", change.label.as_deref().unwrap_or("job"));
            json!({"apiVersion": "monitoring.coreos.com/v1", "kind": "PrometheusRule", "metadata": {"name": "a"},
                   "spec": {"groups": [{"rules": [{"expr": query}]}]}})
        }
        Permission => {
            let flags: Vec<_> = change.with.iter().map(|flag| setting(flag)).collect();
            let verbs = if is_look_alike { &change.verbs[..] } else { &[] };
            let rbac = "rbac.authorization.k8s.io/v1";
            json!([
                workload(add_on, change, arguments(&flags), None),
                {"apiVersion": rbac, "kind": "ClusterRole", "metadata": {"name": "a"},
                 "rules": [{"apiGroups": ["*"], "resources": ["*"], "verbs": verbs}]},
                {"apiVersion": rbac, "kind": "ClusterRoleBinding", "metadata": {"name": "a"},
                 "roleRef": {"kind": "ClusterRole", "name": "a"},
                 "subjects": [{"kind": "ServiceAccount", "name": "default"}]},
            ])
        }
        Crd => {
            let versions = [json!({"name": change.needs, "served": is_look_alike})];
            json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
                   "metadata": {"name": name}, "spec": {"versions": versions}})
        }
        Advisory | Policy | Nothing => unreachable!(),
    })
}

fn workload_or_other_sighting(add_on: &AddOn, change: &Change) -> Value {
    let (about, old) = (&add_on.about, before(change.releases()[0].from));
    if let Some(runtime) = &about.runtime {
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"},
               "status": {"nodeInfo": {"containerRuntimeVersion": format!("{runtime}://{old}")}}})
    } else if about.images.is_empty() {
        json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
               "metadata": {"name": format!("a.{}", about.groups[0]), "labels": {&about.crd_version_keys[0]: old.to_string()}}})
    } else {
        workload(add_on, change, json!({}), None)
    }
}

fn before(release: Version) -> Version {
    match release {
        Version { minor: 0, patch: 0, major } => Version::new(major.saturating_sub(1), 99, 0),
        Version { patch: 0, major, minor } => Version::new(major, minor - 1, 99),
        _ => Version { patch: release.patch - 1, ..release },
    }
}

/// Whether the row's own words come up, with only its policy on. `None` if that cannot be told.
fn fires(add_on: &AddOn, change: &Change, objects: &Value, current: Version) -> Option<bool> {
    let range = change.releases()[0];
    let target = if range.from == Version::MIN { before(range.until) } else { range.from };
    let others = daymark_bundle::SUITE.known_ids.iter().filter(|id| Some(**id) != change.policy());
    let settings = json!({
        "to": change.kubernetes.map_or("1.28".into(), |range| range.from.max(Version::new(1, 28, 0)).to_string()),
        "components": {&add_on.id: format!("{}..{target}", current.min(target))},
        "disable": Vec::from_iter(others),
    });
    let report = scan(
        [Input::new("a.json", objects.to_string())],
        &settings::from_value(&settings).unwrap(),
    );
    assert_eq!(report.errors, [], "{objects}");
    let severity = format!("{:?}", change.severity.unwrap()).to_lowercase();
    let mut causes = report.findings.iter().map(|finding| &finding.cause);
    if causes.clone().any(|it| it.message.ends_with(&change.what) && it.severity.name() == severity)
    {
        Some(true)
    } else {
        // A notice gives way to a worse finding on its field.
        let may_be_hidden = severity == "notice" && causes.any(|it| it.severity.name() != "notice");
        (!may_be_hidden).then_some(false)
    }
}

#[test]
fn each_row_fires_on_its_setting_and_on_no_look_alike() {
    let (add_ons, kinds) = (add_ons::read(), Kinds { built_in: read(), others: read() });
    let (mut tried, mut faults) = (0, Vec::new());
    for add_on in &add_ons {
        for change in &add_on.changes {
            let make = |is_look_alike| {
                objects(add_on, change, || kinds.empty_object(&add_ons, change), is_look_alike)
            };
            let (Some(hazard), Some(look_alike)) = (make(false), make(true)) else { continue };
            let first = change.releases()[0].from;
            // No release lies before such a bug, so nobody can move into it.
            if first == Version::MIN {
                continue;
            }
            tried += 1;
            let mut check = |holds: bool, fault: &str, objects: &Value| {
                if !holds {
                    faults.push(format!(
                        "{} {first} {:?} {fault}: {objects}",
                        add_on.id, change.name
                    ));
                }
            };
            check(
                fires(add_on, change, &hazard, before(first)) != Some(false),
                "does not fire",
                &hazard,
            );
            // A row that is about a whole list is set as soon as a condition on its items holds.
            let is_set_by_with =
                change.with.iter().any(|other| other.starts_with(&format!("{}[]", change.name[0])));
            check(
                is_set_by_with || fires(add_on, change, &look_alike, before(first)) != Some(true),
                "fires on a look-alike",
                &look_alike,
            );
            if change.kubernetes.is_none() && change.shown_in != ShownIn::Release {
                check(
                    fires(add_on, change, &hazard, first) != Some(true),
                    "fires though it is passed",
                    &hazard,
                );
            }
        }
    }
    assert!(tried > 1000 && faults.is_empty(), "of {tried} rows:\n{}", faults.join("\n"));
}
