//! Seeded properties over every fixture, with every policy switched on. `DAYMARK_SEED` picks other
//! inputs.

mod damage;
mod never_go;
mod spelling;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use daymark_bundle::SUITE;
use daymark_harness::cluster::Cluster;
use daymark_harness::fixture::{Case, Fixture};
use daymark_harness::host::Module;
use daymark_harness::pointers;
use daymark_harness::request::Request;
use daymark_shim::diagnostic::Diagnostic;
use daymark_shim::object::Origin;
use daymark_shim::versions::releases::{NEWEST, OLDEST};
use daymark_shim::view::{Field, json, yaml};
use fastrand::Rng;
use serde_json::Value;

static FIXTURES: LazyLock<Vec<Fixture>> = LazyLock::new(|| Fixture::all().unwrap());

static BUNDLE: LazyLock<Module> = LazyLock::new(|| Module::named("bundle").unwrap());

fn rng() -> Rng {
    Rng::with_seed(std::env::var("DAYMARK_SEED").map_or(1, |seed| seed.parse().unwrap()))
}

fn cases() -> impl Iterator<Item = (&'static Fixture, &'static Case)> {
    FIXTURES.iter().flat_map(|fixture| fixture.cases.iter().map(move |case| (fixture, case)))
}

fn place(fixture: &Fixture, case: &Case) -> String {
    format!("{}/{}, object {}", fixture.policy.id, fixture.name, case.object)
}

fn strictest(case: &Case) -> Value {
    let mut settings = Value::from(case.settings.clone());
    settings["enable"] = SUITE.known_ids.into();
    settings["lookups"] = SUITE.known_lookups.into();
    settings["denyOn"] = "notice".into();
    settings
}

fn findings(root: Field, settings: &Value, cluster: &Cluster) -> Vec<Diagnostic> {
    cluster.check_parsed(root, Origin::File, settings).unwrap().findings
}

#[test]
fn no_value_at_any_path_traps_or_leaks_a_secret() {
    let mut rng = rng();
    for fixture in FIXTURES.iter() {
        let marked: Vec<Value> =
            fixture.objects.iter().map(|object| damage::with_marked_secrets(object, 0)).collect();
        for (position, object) in marked.iter().enumerate() {
            // An object that no case checks is there to be looked up.
            let own: Vec<_> = fixture.cases.iter().filter(|case| case.object == position).collect();
            let cases = if own.is_empty() { fixture.cases.iter().collect() } else { own };
            let firing: Vec<_> =
                cases.iter().copied().filter(|case| case.worst().is_some()).collect();
            for pointer in pointers(object) {
                let case = *rng.choice(if firing.is_empty() { &cases } else { &firing }).unwrap();
                let mut objects = marked.clone();
                let value = objects[position].pointer_mut(&pointer).unwrap();
                *value = damage::replacement(&mut rng, value);
                let change =
                    format!("{}: object {position} has {value} at {pointer}", place(fixture, case));
                let request = Request::update(
                    &marked[case.previous.unwrap_or(case.object)],
                    &objects[case.object],
                );
                let verdict =
                    BUNDLE.validate(&request.payload(&strictest(case)), &Cluster::of(objects));
                let verdict =
                    format!("{:?}", verdict.unwrap_or_else(|error| panic!("{change}: {error}")));
                assert!(!damage::leaks(&verdict), "{change}: {verdict}");
            }
        }
    }
}

/// Reports and baselines hold a hash of each finding, from which a short secret could be guessed.
#[test]
fn no_finding_is_a_hash_of_a_secret() {
    for (fixture, case) in cases().filter(|(_, case)| case.worst().is_some()) {
        let [first, second] = [1, 2].map(|serial| {
            let objects: Vec<_> =
                fixture.objects.iter().map(|it| damage::with_marked_secrets(it, serial)).collect();
            let text = objects[case.object].to_string();
            let all = findings(
                json::parse(&text).unwrap().root(),
                &strictest(case),
                &Cluster::of(objects),
            );
            all.into_iter().map(|found| (found.policy, found.value)).collect::<Vec<_>>()
        });
        assert_eq!(first, second, "{}", place(fixture, case));
    }
}

#[test]
fn an_unchanged_update_is_never_rejected() {
    let mut rng = rng();
    for (fixture, case) in cases() {
        let original = &fixture.objects[case.object];
        let mut damaged = original.clone();
        if let Some(pointer) = rng.choice(pointers(original)) {
            let value = damaged.pointer_mut(&pointer).unwrap();
            *value = damage::replacement(&mut rng, value);
        }
        for object in [original, &damaged] {
            let payload = Request::update(object, object).payload(&strictest(case));
            let verdict = BUNDLE.validate(&payload, &fixture.cluster(case)).unwrap();
            assert_eq!(verdict.rejection, None, "{}: {object}", place(fixture, case));
        }
    }
}

#[test]
fn key_order_and_format_never_change_the_findings() {
    let mut rng = rng();
    for (fixture, case) in cases().filter(|(_, case)| case.worst().is_some()) {
        let (object, settings, cluster) =
            (&fixture.objects[case.object], strictest(case), fixture.cluster(case));
        let described = |root: Field| {
            let describe = |found: Diagnostic| {
                (
                    found.policy,
                    found.severity,
                    found.path(),
                    found.message,
                    found.remedy,
                    found.value,
                )
            };
            let mut all: Vec<_> =
                findings(root, &settings, &cluster).into_iter().map(describe).collect();
            all.sort();
            all
        };
        let expected = described(json::parse(&object.to_string()).unwrap().root());
        let (as_json, as_yaml) = (
            spelling::shuffled_json(&mut rng, object),
            spelling::shuffled_yaml(&mut rng, object, 0),
        );
        assert_eq!(
            described(json::parse(&as_json).unwrap().root()),
            expected,
            "{}: {as_json}",
            place(fixture, case)
        );
        assert_eq!(
            described(yaml::parse(&as_yaml).unwrap()[0].root()),
            expected,
            "{}: {as_yaml}",
            place(fixture, case)
        );
    }
}

#[test]
fn with_the_same_target_a_longer_path_never_finds_less() {
    let mut rng = rng();
    for (fixture, case) in cases() {
        let text = fixture.objects[case.object].to_string();
        let (document, cluster) = (json::parse(&text).unwrap(), fixture.cluster(case));
        let target = rng.u16(OLDEST.minor + 8..=NEWEST.minor);
        let mut settings = strictest(case);
        settings["via"] = Value::Null;
        settings["to"] = format!("1.{target}{}", ["", ".0", ".2", ".9"][rng.usize(..4)]).into();
        let mut shorter = BTreeMap::new();
        for from in [target - 1, target - rng.u16(2..5), OLDEST.minor] {
            settings["from"] = format!("1.{from}.1").into();
            let mut longer = BTreeMap::new();
            for found in findings(document.root(), &settings, &cluster) {
                let worst = longer.entry((found.policy, found.path())).or_insert(found.severity);
                *worst = found.severity.max(*worst);
            }
            for (key, severity) in &shorter {
                let (from, to) = (&settings["from"], &settings["to"]);
                assert!(
                    longer.get(key) >= Some(severity),
                    "{}: from {from} to {to} loses {key:?}",
                    place(fixture, case)
                );
            }
            shorter = longer;
        }
    }
}
