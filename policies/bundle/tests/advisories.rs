use std::collections::BTreeSet;

use daymark_bundle::{ADVISORIES, POLICIES};

#[test]
fn an_id_names_one_policy_or_advisory() {
    let ids = POLICIES.iter().map(|it| it.id).chain(ADVISORIES.iter().map(|it| it.id));
    let mut seen = BTreeSet::new();
    for id in ids {
        assert!(seen.insert(id), "{id} is used twice");
    }
}

#[test]
fn every_advisory_has_a_source_and_ordered_ranges() {
    for advisory in ADVISORIES {
        assert!(!advisory.sources.is_empty(), "{}", advisory.id);
        for (_, ranges) in advisory.affects.parts() {
            assert!(ranges.iter().all(|range| range.from < range.until), "{}", advisory.id);
            assert!(ranges.is_sorted_by(|a, b| a.until < b.from), "{}", advisory.id);
        }
    }
}

#[test]
fn the_coverage_page_links_only_to_what_exists() {
    let page = include_str!("../../../docs/coverage.md");
    let ids_after =
        |prefix| page.split(prefix).skip(1).filter_map(|it| it.split(['/', ')']).next());
    for id in ids_after("(../policies/") {
        assert!(POLICIES.iter().any(|policy| policy.id == id), "no policy {id}");
    }
    for id in ids_after("(advisories.md#") {
        assert!(ADVISORIES.iter().any(|advisory| advisory.id == id), "no advisory {id}");
    }
}
