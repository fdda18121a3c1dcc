//! Which findings an upgrade meets, with made-up policies for each shape of range.

use daymark_shim::engine::Engine;
use daymark_shim::kind_index::KindIndex;
use daymark_shim::lookups::NoLookups;
use daymark_shim::policy::Suite;
use daymark_shim::prelude::*;
use daymark_shim::settings::Settings;
use daymark_shim::view::yaml;

/// `severity: remedy` of the one finding, or `clean`.
fn result(affects: Affects, opt_in: OptIn, alone: bool, settings: &str) -> String {
    let policy: &Policy = Box::leak(Box::new(Policy {
        id: "test",
        severity: Severity::Breaking,
        affects,
        opt_in,
        watches: WORKLOADS,
        remedy: "edit",
        ..Policy::DEFAULTS
    }));
    let suite = Suite {
        policies: vec![policy].leak(),
        run_check: |_, object, report| _ = report.at(object.get("kind"), "wrong"),
        by_kind: KindIndex::OnePolicy,
        alone,
        known_ids: &["test"],
        known_lookups: &[],
    };
    let text = format!("{{{settings}}}\n---\n{{apiVersion: v1, kind: Pod}}");
    let documents = yaml::parse(&text).unwrap();
    let settings = Settings::read(documents[0].root(), &suite).unwrap();
    let object = Object::typed(documents[1].root(), Origin::File).unwrap();
    let outcome = Engine { suite: &suite, settings: &settings }.check(&object, &NoLookups);
    outcome
        .findings
        .first()
        .map_or("clean".into(), |found| format!("{}: {}", found.severity, found.remedy))
}

#[track_caller]
fn expect(affects: Affects, cases: &[(&str, &str)]) {
    for (settings, expected) in cases {
        assert_eq!(result(affects, OptIn::No, false, settings), *expected, "{settings}");
    }
}

#[test]
fn a_fix_that_skips_a_minor() {
    let partly = "(fixed in 1.33.10+, but not in every minor on the way)";
    expect(
        affected!(Kubelet: "1.30".."1.33.10", "1.34".."1.35"),
        &[
            ("to: '1.33.9'", "breaking: use kubelet 1.33.10+, or edit"),
            ("to: '1.33'", "risk: use kubelet 1.33.10+, or edit"),
            ("to: '1.33.10'", "clean"),
            ("to: '1.34.99'", "breaking: edit"),
            ("from: '1.33.10', to: '1.35.6'", "breaking: edit"),
            ("from: '1.32.1', to: '1.35.6'", &format!("breaking: edit {partly}")),
            ("from: '1.34.3', to: '1.35.0'", "clean"),
            ("from: '1.33.10', to: '1.33'", "clean"),
            ("from: '1.34.3'", "clean"),
            ("", &format!("risk: edit {partly}")),
        ],
    );
}

#[test]
fn a_change_by_design() {
    let cases =
        [("to: '1.35'", "clean"), ("from: '1.20'", "breaking: edit"), ("", "breaking: edit")];
    expect(affected!(Apiserver: "1.36"..), &cases);
    expect(Affects::Always, &[("to: '1.16'", "breaking: edit"), ("", "breaking: edit")]);
}

#[test]
fn only_the_target() {
    expect(
        Affects::AtTarget(&affected!(Apiserver: .."1.36")),
        &[
            ("from: '1.33', to: '1.36'", "clean"),
            ("from: '1.33', to: '1.35'", "breaking: edit"),
            ("", "risk: edit"),
        ],
    );
}

#[test]
fn an_add_on_is_one_step() {
    let unstated = "risk: edit (affects calico 3.32 and later; state your calico version)";
    expect(
        affected!("calico": "3.32"..),
        &[
            ("components: {calico: '3.32.0'}", "breaking: edit"),
            ("components: {calico: '3.31.9'}", "clean"),
            ("components: {calico: '3'}", "risk: edit"),
            ("components: {calico: none}", "clean"),
            ("components: {calico: any}", unstated),
            ("to: '1.20'", unstated),
        ],
    );
}

#[test]
fn two_components() {
    const ALLOY: Affects = affected!("alloy": "1.11"..);
    const PROMETHEUS: Affects = affected!("prometheus": "3.0"..);
    let (one, both) = (
        "components: {alloy: '1.11', prometheus: '2.55'}",
        "components: {alloy: '1.11', prometheus: '3.1'}",
    );
    expect(Affects::Both(&ALLOY, &PROMETHEUS), &[(one, "clean"), (both, "breaking: edit")]);
    expect(
        Affects::Either(&ALLOY, &PROMETHEUS),
        &[(one, "breaking: edit"), ("components: {alloy: '1.10'}", "clean")],
    );
}

#[test]
fn an_opt_in_policy_waits_for_its_switch() {
    let with_selinux = OptIn::With(const { &[Component::named("selinux")] });
    let cases = [
        (with_selinux, false, "", false),
        (with_selinux, false, "components: {selinux: none}", false),
        (with_selinux, false, "components: {selinux: any}", true),
        (with_selinux, false, "enable: [test]", true),
        (OptIn::ByName, false, "components: {selinux: any}", false),
        (OptIn::ByName, true, "", true),
        (OptIn::No, true, "disable: [test]", false),
    ];
    for (opt_in, alone, settings, runs) in cases {
        assert_eq!(result(Affects::Always, opt_in, alone, settings) != "clean", runs, "{settings}");
    }
}

#[test]
fn ranges_read_as_people_say_them() {
    let ranges = ranges!(
        .."1.22",
        "1.25".."1.26",
        "1.27".."1.30",
        "1.33.12".."1.34",
        "1.35".."1.35.4",
        "1.36".."1.36.1",
        "1.37.2"..
    );
    let expected = [
        "before 1.22",
        "1.25",
        "1.27 to 1.29",
        "1.33.12 and later patches",
        "1.35.0 to 1.35.3",
        "1.36.0",
        "1.37.2 and later",
    ];
    assert_eq!(ranges.map(|range| range.to_string()), expected);
}
