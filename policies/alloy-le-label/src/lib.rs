use std::collections::HashSet;

use daymark_shim::prelude::*;
use promql::{Matcher, Query, Selector};

pub static POLICY: Policy = Policy {
    id: "alloy-le-label",
    summary: "A query asks for le=\"1\", which is stored as 1.0 and no longer matches",
    severity: Severity::Breaking,
    affects: Affects::Either(&affected!("alloy": "1.11"..), &affected!("prometheus": "3.0"..)),
    watches: monitoring::WITH_QUERIES,
    opt_in: OptIn::With(&[Component::named("alloy"), Component::named("prometheus")]),
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    let may_matter =
        |text: &str| ["_bucket", "quantile", "le="].iter().any(|it| mentions(text, it));
    monitoring::each_query(object, report, &may_matter, &|field, query, report| {
        check_query(field, query, report)
    });
}

fn check_query(field: Field, query: &Query, report: &mut Reporter) {
    let matchers = query.selectors.iter().flat_map(|selector| {
        let on_numbers =
            selector.matchers.iter().filter(|it| matches!(it.label, "le" | "quantile"));
        on_numbers.map(move |matcher| (selector, matcher))
    });
    // A whole number is fine where the query also asks the same metric for its float.
    let mut as_floats = HashSet::new();
    for (selector, matcher) in matchers.clone() {
        for number in values(matcher).filter_map(without_fraction) {
            as_floats.insert((selector.metrics.first(), matcher.label, number));
        }
    }
    let mut reported = HashSet::new();
    for (selector, matcher) in matchers {
        let (metric, label) = (selector.metrics.first(), matcher.label);
        let Some(severity) = certainty(selector, label) else { continue };
        let is_stranded =
            |value: &&str| is_whole(value) && !as_floats.contains(&(metric, label, value));
        let Some(value) = values(matcher).find(is_stranded) else { continue };
        if !reported.insert((label, value)) {
            continue;
        }
        let shown = Clipped(value);
        let verb = if severity == Severity::Breaking { "will" } else { "may" };
        let message = format!(
            "the {label} value {shown} {verb} not match once Alloy 1.11 or Prometheus 3 stores it \
             as a float"
        );
        report
            .at(field, message)
            .known_as(format!("{label} {shown} {verb} not match, as it becomes a float"))
            .about(&format!("{label}={value}"))
            .remedy(remedy(matcher, value))
            .at_most(severity);
    }
}

/// The values that a matcher lists. A pattern that is more than a list gives none, as it may take both forms.
fn values<'a>(matcher: &Matcher<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_pattern = matcher.operator.ends_with('~');
    let is_list = |text: &str| text.chars().all(|it| it.is_ascii_digit() || ".|\\-".contains(it));
    let inside = matcher.value.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let list = inside.filter(|_| is_pattern).unwrap_or(matcher.value);
    let is_readable = list.split('|').all(|it| is_list(it) || it.ends_with("+Inf"));
    list.split(move |letter| is_pattern && letter == '|').filter(move |_| is_readable)
}

fn is_whole(value: &str) -> bool {
    let digits = value.strip_prefix('-').unwrap_or(value);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn without_fraction(value: &str) -> Option<&str> {
    Some(value.strip_suffix(".0")?.trim_end_matches('\\'))
}

/// Only scraped histograms and summaries are rewritten. A recording rule's name has a colon.
fn certainty(selector: &Selector, label: &str) -> Option<Severity> {
    let Some(metric) = selector.metrics.first() else { return Some(Severity::Risk) };
    match (label, metric.contains(':')) {
        ("le", false) if metric.ends_with("_bucket") => Some(Severity::Breaking),
        ("le", true) if metric.contains("_bucket") => Some(Severity::Risk),
        ("quantile", false) => Some(Severity::Breaking),
        _ => None,
    }
}

fn remedy(matcher: &Matcher, value: &str) -> String {
    let label = matcher.label;
    match matcher.operator {
        _ if value.trim_start_matches('-').len() > 6 => {
            "match its exponent form too, as in 1e+06".into()
        }
        "=" => format!(r#"use {label}=~"{value}(\\.0)?""#),
        "!=" => format!(r#"use {label}!~"{value}(\\.0)?""#),
        _ => r"add (\\.0)? to each whole number".into(),
    }
}
