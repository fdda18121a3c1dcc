//! The harness's own guards must be able to fail.

use daymark_harness::cluster::Cluster;
use daymark_harness::fixture::{Case, Expected, Fixture};
use daymark_harness::host::Module;
use daymark_harness::{coverage, yaml};

fn coverage_without(dropped: impl Fn(&Fixture, &Case) -> bool) -> String {
    let policy = daymark_bundle::find("sts-parallel-stuck").unwrap();
    let mut fixtures = Fixture::all_of(policy).unwrap();
    for fixture in &mut fixtures {
        let cases = std::mem::take(&mut fixture.cases);
        fixture.cases = cases.into_iter().filter(|case| !dropped(fixture, case)).collect();
    }
    coverage::check(policy, &fixtures).map_or_else(|error| error.to_string(), |()| "covered".into())
}

#[test]
fn gaps_in_the_fixtures_are_found() {
    assert_eq!(coverage_without(|_, _| false), "covered");
    assert!(coverage_without(|_, case| !case.findings.is_empty()).contains("no fixture fires"));
    assert!(coverage_without(|fixture, _| fixture.name != "example").contains("no near miss"));
    for (to, boundary) in
        [("1.34.11", "1.35.0"), ("1.35.0", "1.35.0"), ("1.35.3", "1.35.4"), ("1.35.4", "1.35.4")]
    {
        let message = coverage_without(|fixture, case| {
            fixture.name == "example" && case.settings["to"] == to
        });
        assert!(
            message.contains(&format!("just before kube-controller-manager {boundary}")),
            "{to}: {message}"
        );
    }
}

#[test]
fn an_expected_finding_has_one_severity() {
    let is_valid = |text| {
        serde_json::from_value::<Expected>(yaml(text)).unwrap().severity_and_path().is_some()
    };
    assert_eq!(
        ["{risk: a}", "{says: a}", "{breaking: a, risk: b}"].map(is_valid),
        [true, false, false]
    );
}

#[test]
fn a_module_that_never_returns_is_stopped() {
    let endless = r#"(module (memory (export "memory") 1)
        (func (export "__guest_call") (param i32 i32) (result i32) (loop (br 0)) (i32.const 1)))"#;
    let module = Module::from_wasm(&wat::parse_str(endless).unwrap()).unwrap();
    let error = module.call("validate", b"{}", &Cluster::default()).unwrap_err();
    assert!(error.to_string().contains("deadline exceeded"), "{error}");
}
