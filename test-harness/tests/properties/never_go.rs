//! No damage to a fixture that fires ends in a go, unless it leaves a valid object without the hazard.

use std::collections::HashSet;

use daymark_harness::fixture::Source;
use daymark_harness::pointers;
use daymark_scanner::report::verdict::Verdict;
use daymark_scanner::{Input, Report, Settings, scan, settings};
use daymark_shim::diagnostic::Severity;
use daymark_shim::view::yaml;
use serde_json::{Value, json};

use crate::{cases, place, rng, spelling};

/// It stands in the same file, so that the scan never fails merely for want of objects.
const NEIGHBOUR: &str = "apiVersion: v1\nkind: Namespace\nmetadata: {name: neighbour}\n";

/// An object that gives a risk or worse, with the objects that its check looks up.
struct Firing {
    place: String,
    settings: Settings,
    /// The checked one comes first.
    objects: Vec<Value>,
    /// Of its findings.
    paths: Vec<String>,
}

impl Firing {
    fn all() -> Vec<Firing> {
        let mut all = Vec::new();
        let mut seen = HashSet::new();
        for (fixture, case) in cases() {
            let is_for_files = matches!(case.source(), Source::Any | Source::File);
            if !is_for_files
                || case.worst() < Some(Severity::Risk)
                || !seen.insert(place(fixture, case))
            {
                continue;
            }
            let is_only_looked_up =
                |position| fixture.cases.iter().all(|case| case.object != position);
            let others = fixture
                .objects
                .iter()
                .enumerate()
                .filter(|(position, _)| is_only_looked_up(*position));
            let objects =
                [&fixture.objects[case.object]].into_iter().chain(others.map(|(_, object)| object));
            let mut firing = Firing {
                place: place(fixture, case),
                settings: settings::from_value(&fixture.bundle_settings(case)).unwrap(),
                objects: objects.cloned().collect(),
                paths: Vec::new(),
            };
            let report = firing.scan_objects(&firing.objects);
            let serious =
                report.findings.iter().filter(|finding| finding.cause.severity >= Severity::Risk);
            firing.paths = serious.map(|finding| finding.cause.path.clone()).collect();
            // Some cases fire only in a cluster, where a missing object is absent.
            if !firing.paths.is_empty() {
                all.push(firing);
            }
        }
        assert!(all.len() > 200, "{}", all.len());
        all
    }

    fn scan_objects(&self, objects: &[Value]) -> Report {
        self.scan_text(&objects.iter().map(|object| format!("---\n{object}\n")).collect::<String>())
    }

    /// With this text in place of the checked object, at the end of the file.
    fn scan_instead(&self, text: &str) -> Report {
        let others: String =
            self.objects[1..].iter().map(|object| format!("---\n{object}\n")).collect();
        self.scan_text(&format!("{others}---\n{text}"))
    }

    fn scan_text(&self, text: &str) -> Report {
        scan([Input::new("a.yaml", format!("{NEIGHBOUR}{text}"))], &self.settings)
    }

    fn is_go_with(&self, position: usize, pointer: &str, value: Value) -> bool {
        let mut objects = self.objects.clone();
        *objects[position].pointer_mut(pointer).unwrap() = value;
        self.scan_objects(&objects).verdict == Verdict::Go
    }

    /// The checked object as people write it, with its type first.
    fn as_yaml(&self) -> String {
        let mut rest = self.objects[0].clone();
        let [api_version, kind] =
            ["apiVersion", "kind"].map(|key| rest.as_object_mut().unwrap().remove(key).unwrap());
        let rest = spelling::shuffled_yaml(&mut rng(), &rest, 0);
        format!(
            "apiVersion: {}\nkind: {}\n{}\n",
            api_version.as_str().unwrap(),
            kind.as_str().unwrap(),
            rest.trim()
        )
    }

    /// Each string that holds configuration with a finding in it, by its pointer.
    fn embedded_files(&self) -> Vec<(String, Value)> {
        let has_finding = |pointer: &String| {
            let key = pointer.rsplit('/').next().unwrap_or_default();
            let goes_on = |path: &String| {
                path.split_once(key).is_some_and(|(_, rest)| !matches!(rest, "" | "\"]"))
            };
            self.paths.iter().any(goes_on)
        };
        let parsed = |pointer: String| {
            let documents = yaml::parse(self.objects[0].pointer(&pointer)?.as_str()?).ok()?;
            let [document] = &documents[..] else { return None };
            let value = json!(document.root());
            (value.is_object() || value.is_array()).then_some((pointer, value))
        };
        pointers(&self.objects[0]).into_iter().filter(has_finding).filter_map(parsed).collect()
    }
}

/// Values that no schema would take in this one's place.
fn wrong_types(pointer: &str, value: &Value) -> Vec<Value> {
    const NUMBER_OR_STRING: [&str; 6] =
        ["/port", "/targetPort", "/maxUnavailable", "/minAvailable", "/storage", "/expr"];
    let takes_either = NUMBER_OR_STRING.iter().any(|key| pointer.ends_with(key));
    // Prometheus reads any scalar as a pattern, and VictoriaMetrics a list of them too.
    if pointer.ends_with("/regex") {
        return vec![json!({"key": value})];
    }
    // The hazard is a boolean in place of this string, so the string is no wrong type.
    if pointer.ends_with("/featureGates/PodPriority") {
        return vec![json!([value])];
    }
    match value {
        Value::Null => Vec::new(),
        Value::Object(_) => vec![json!([value]), json!("text")],
        Value::Array(_) => vec![json!({"key": value}), json!("text")],
        _ if takes_either => vec![json!([value]), json!(true)],
        Value::String(_) => vec![json!([value]), json!({"key": value}), json!(7)],
        Value::Bool(_) | Value::Number(_) => vec![json!([value]), json!(value.to_string())],
    }
}

#[track_caller]
fn assert_none(gos: &[String], tried: usize, at_least: usize) {
    assert!(gos.is_empty(), "{} of {tried} end in a go:\n{}", gos.len(), gos.join("\n"));
    assert!(tried >= at_least, "only {tried} were tried");
}

#[test]
fn a_wrong_type() {
    let (mut gos, mut tried) = (Vec::new(), 0);
    for firing in Firing::all() {
        for (position, object) in firing.objects.iter().enumerate() {
            for pointer in
                pointers(object).into_iter().chain(["/apiVersion".into(), "/kind".into()])
            {
                for wrong in wrong_types(&pointer, object.pointer(&pointer).unwrap()) {
                    tried += 1;
                    if firing.is_go_with(position, &pointer, wrong.clone()) {
                        gos.push(format!(
                            "{}: {} has {wrong} at {pointer}",
                            firing.place, object["kind"]
                        ));
                    }
                }
            }
        }
    }
    assert_none(&gos, tried, 10_000);
}

#[test]
fn a_cut() {
    let (mut gos, mut tried) = (Vec::new(), 0);
    for firing in Firing::all() {
        let original = &firing.objects[0];
        let keeps_a_type = |text: &str| {
            let left =
                yaml::parse(text).ok().and_then(|documents| Some(json!(documents.first()?.root())));
            left.is_some_and(|left| {
                // One real kind can start with another: ResourceClaimTemplate with ResourceClaim.
                let mut kinds = daymark_bundle::POLICIES.iter().flat_map(|policy| policy.watches);
                let is_a_real_kind =
                    left["kind"] == original["kind"] || kinds.any(|kind| left["kind"] == kind.name);
                left["apiVersion"] == original["apiVersion"] && is_a_real_kind
            })
        };
        for (text, step) in [(firing.as_yaml(), 3), (original.to_string(), 17)] {
            assert_ne!(firing.scan_instead(&text).verdict, Verdict::Go, "{text}");
            for end in (rng().usize(1..=step)..text.len()).step_by(step) {
                let left = &text[..text.floor_char_boundary(end)];
                tried += 1;
                // What still parses with a real type is an object that has lost its last fields.
                if firing.scan_instead(left).verdict == Verdict::Go && !keeps_a_type(left) {
                    gos.push(format!("{}: {left:?}", firing.place));
                }
            }
        }
    }
    assert_none(&gos, tried, 10_000);
}

#[test]
fn a_lost_separator() {
    let (mut gos, mut tried) = (Vec::new(), 0);
    for firing in Firing::all() {
        for own in [firing.as_yaml(), format!("{}\n", firing.objects[0])] {
            for text in [format!("{own}{NEIGHBOUR}"), format!("{NEIGHBOUR}{own}")] {
                tried += 1;
                if firing.scan_instead(&text).verdict == Verdict::Go {
                    gos.push(format!("{}: {text:?}", firing.place));
                }
            }
        }
    }
    assert_none(&gos, tried, 800);
}

#[test]
fn broken_embedded_text() {
    let (mut gos, mut tried) = (Vec::new(), 0);
    for firing in Firing::all() {
        for (pointer, content) in firing.embedded_files() {
            let text = firing.objects[0].pointer(&pointer).unwrap().as_str().unwrap();
            let mut damaged =
                vec![format!("{text}\n}}: ["), format!("\"{text}"), format!("{text}\n{NEIGHBOUR}")];
            for inner in
                pointers(&content).into_iter().chain(["/apiVersion".into(), "/kind".into()])
            {
                for wrong in content
                    .pointer(&inner)
                    .map(|value| wrong_types(&inner, value))
                    .unwrap_or_default()
                {
                    // A dashboard has no schema, so it is valid with anything in place of a query.
                    if content.get("kind").is_none() && !(wrong.is_array() || wrong.is_object()) {
                        continue;
                    }
                    let mut content = content.clone();
                    *content.pointer_mut(&inner).unwrap() = wrong;
                    damaged.push(content.to_string());
                }
            }
            for text in damaged {
                tried += 1;
                if firing.is_go_with(0, &pointer, json!(text)) {
                    gos.push(format!("{}: {text:?} at {pointer}", firing.place));
                }
            }
        }
    }
    assert_none(&gos, tried, 200);
}
