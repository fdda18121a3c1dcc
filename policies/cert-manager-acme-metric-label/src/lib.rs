use daymark_shim::prelude::*;
use promql::{Query, Selector};

pub static POLICY: Policy = Policy {
    id: "cert-manager-acme-metric-label",
    summary: "A query uses the label path, which cert-manager's ACME metrics no longer have",
    severity: Severity::Breaking,
    affects: affected!(CertManager: "1.19"..),
    watches: monitoring::WITH_QUERIES,
    remedy: "use the label action, whose values differ",
    check,
    ..Policy::DEFAULTS
};

/// As cert-manager exposes the two metrics, and as its release notes spell them.
const PREFIXES: [&str; 2] =
    ["certmanager_http_acme_client_request_", "certmanager_acme_client_request_"];

fn check(object: &Object, report: &mut Reporter) {
    let may_matter = |text: &str| mentions(text, "_acme_client_request_");
    monitoring::each_query(object, report, &may_matter, &|field, query, report| {
        let Some(usage) = use_of("path", query) else { return };
        // A query with both labels was written for the change.
        if use_of("action", query).is_none() {
            let (verb, name, severity) = match usage {
                Use::Filter => {
                    ("filters by", "filters by path, which 1.19 drops", Severity::Breaking)
                }
                Use::Group => ("groups by", "groups by path, which 1.19 drops", Severity::Breaking),
                Use::Other => ("may rely on", "may rely on path, which 1.19 drops", Severity::Risk),
            };
            let message = format!("the query {verb} the label path, which cert-manager 1.19 drops");
            report.at(field, message).known_as(name).about("path").at_most(severity);
        }
    });
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    /// In `without`, or in the matching of an operator.
    Other,
    Group,
    Filter,
}

/// The firmest way in which the query applies the label to the ACME metrics.
fn use_of(label: &str, query: &Query) -> Option<Use> {
    let positions = 0..query.selectors.len();
    let acme: Vec<_> = positions.filter(|&at| is_acme(&query.selectors[at])).collect();
    let mut matchers = acme.iter().flat_map(|&at| &query.selectors[at].matchers);
    if matchers.any(|it| it.label == label && (it.operator, it.value) != ("=~", ".*")) {
        return Some(Use::Filter);
    }
    let groupings = query.groupings.iter().filter(|grouping| grouping.labels.contains(&label));
    let uses = groupings.filter_map(|grouping| {
        let before_grouping = acme.partition_point(|&at| at < grouping.selectors.start);
        let first = acme.get(before_grouping)?;
        match grouping.keyword {
            "by" | "without" if !grouping.selectors.contains(first) => None,
            "by" => Some(Use::Group),
            _ => Some(Use::Other),
        }
    });
    uses.max()
}

fn is_acme(selector: &Selector) -> bool {
    selector.metrics.iter().any(|metric| {
        matches!(
            PREFIXES.iter().find_map(|prefix| metric.strip_prefix(prefix)),
            Some("count" | "duration_seconds" | "duration_seconds_sum" | "duration_seconds_count")
        )
    })
}
