//! What every policy's declaration and fixtures must show.

use anyhow::{Result, ensure};
use daymark_shim::policy::Policy;
use daymark_shim::versions::{Component, Range, Version, releases};
use serde_json::Value;

use crate::fixture::{Case, Fixture};

pub fn check(policy: &Policy, fixtures: &[Fixture]) -> Result<()> {
    let cases = || {
        fixtures.iter().flat_map(|fixture| fixture.cases.iter().map(move |case| (fixture, case)))
    };
    let example = fixtures.iter().find(|fixture| fixture.name == "example");
    ensure!(
        example.is_some_and(|example| example.cases[0].worst().is_some()),
        "no fixture fires: the first case of fixtures/example.yaml must"
    );
    let worst = cases().filter_map(|(_, case)| case.worst()).max();
    ensure!(worst == Some(policy.severity), "no fixture reaches the severity {}", policy.severity);

    // Silence proves something only for a watched kind, under settings with which another object fires.
    let is_near_miss = |(fixture, case): (&Fixture, &Case)| {
        let kind = &fixture.objects[case.object]["kind"];
        case.findings.is_empty()
            && policy.watches.iter().any(|watched| kind == watched.name)
            && cases().any(|(_, other)| other.worst().is_some() && other.settings == case.settings)
    };
    ensure!(
        cases().any(is_near_miss),
        "no near miss: a watched object that passes under settings where another fires"
    );

    for (component, ranges) in policy.affects.parts() {
        ensure!(
            ranges.iter().all(|range| range.from < range.until)
                && ranges.is_sorted_by(|a, b| a.until < b.from),
            "the ranges of {component} must be in order, with gaps between them"
        );
        let boundaries = ranges.iter().flat_map(|range| [(range.from, true), (range.until, false)]);
        for (boundary, starts) in
            boundaries.filter(|&(boundary, _)| can_be_crossed(component, boundary))
        {
            let crosses = |fixture: &Fixture| {
                let pairs =
                    fixture.cases.iter().flat_map(|a| fixture.cases.iter().map(move |b| (a, b)));
                pairs.filter(|(before, after)| before.object == after.object).any(
                    |(before, after)| {
                        let (inside, outside) =
                            if starts { (after, before) } else { (before, after) };
                        pinned(before, component)
                            .is_some_and(|version| is_just_before(version, boundary))
                            && pinned(after, component)
                                .is_some_and(|version| version.from == boundary)
                            && outside.worst() < inside.worst()
                    },
                )
            };
            ensure!(
                fixtures.iter().any(crosses),
                "no fixture checks one object just before {component} {boundary} and at it"
            );
        }
    }
    Ok(())
}

fn can_be_crossed(component: Component, boundary: Version) -> bool {
    match component.is_add_on() {
        true => boundary != Version::MIN && boundary != Version::MAX,
        false => releases::OLDEST < boundary && boundary < releases::NEWEST.next_minor(),
    }
}

/// The one version of a component that a case is about.
fn pinned(case: &Case, component: Component) -> Option<Range> {
    let setting = match component.is_add_on() {
        true => case.settings.get("components")?.get(component.name()),
        false => case.settings.get("to").filter(|_| !case.settings.contains_key("from")),
    };
    Range::parse(setting.and_then(Value::as_str)?)
}

fn is_just_before(version: Range, boundary: Version) -> bool {
    match boundary {
        Version { minor: 0, patch: 0, major } => version.from.major + 1 == major,
        Version { patch: 0, .. } => version.from.next_minor() == boundary,
        _ => version.until == boundary,
    }
}
