//! Every policy's fixtures hold through a scan too.

use daymark_harness::fixture::{Case, Fixture, Source};
use daymark_scanner::{Input, scan, settings};
use daymark_shim::diagnostic::Severity;
use daymark_shim::lookups::Scope;
use serde_json::Value;

#[test]
fn a_scan_finds_what_each_fixture_expects() {
    let (mut compared, mut open, mut wrong) = (0, 0, Vec::new());
    for fixture in
        daymark_bundle::POLICIES.iter().flat_map(|policy| Fixture::all_of(policy).unwrap())
    {
        let for_files = |(_, case): &(_, &Case)| {
            matches!(case.source(), Source::Any | Source::File) && case.forbidden.is_empty()
        };
        for (index, case) in fixture.cases.iter().enumerate().filter(for_files) {
            let report = scan(
                inputs(&fixture, case),
                &settings::from_value(&fixture.bundle_settings(case)).unwrap(),
            );
            let is_checked = |file: Option<&str>| file == Some(CHECKED);
            let findings = report
                .findings
                .iter()
                .filter(|finding| is_checked(finding.place.site.source.file()));
            let mut found: Vec<_> =
                findings.map(|finding| (finding.cause.severity, &*finding.cause.path)).collect();
            let mut expected: Vec<_> =
                case.findings.iter().filter_map(|finding| finding.severity_and_path()).collect();
            found.sort();
            expected.sort();
            // A fixture stands for a whole cluster, where a missing object is absent.
            let needs_absence =
                report.undecided.iter().any(|check| is_checked(check.place.site.source.file()));
            // For the same reason, a list that files cannot complete may leave a risk.
            let lists = fixture.policy.reads.iter().any(|read| read.scope != Scope::Named);
            let stays_a_risk = lists
                && expected.is_empty()
                && found.iter().all(|(severity, _)| *severity == Severity::Risk);
            match (found == expected, needs_absence || stays_a_risk) {
                (true, _) => compared += 1,
                (false, true) => open += 1,
                (false, false) => wrong.push(format!(
                    "{}/{} cases[{index}]: {found:?}, not {expected:?}",
                    fixture.policy.id, fixture.name
                )),
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    println!("{compared} cases agree, and {open} need more than files can show");
    assert!(compared > 20 * open && compared > 100);
}

const CHECKED: &str = "first/checked";

/// One file for each object. Of those with one name, a fixture's lookups find the first.
fn inputs(fixture: &Fixture, case: &Case) -> Vec<Input> {
    let identity = |object: &Value| {
        [&object["kind"], &object["metadata"]["namespace"], &object["metadata"]["name"]]
            .map(Value::clone)
    };
    let input = |(position, object): (usize, &Value)| {
        let is_first = !fixture.objects[..position]
            .iter()
            .any(|earlier| identity(earlier) == identity(object));
        let name = format!("{}/{position}", if is_first { "first" } else { "later" });
        Input::new(if position == case.object { CHECKED } else { &name }, object.to_string())
    };
    fixture.objects.iter().enumerate().map(input).collect()
}
