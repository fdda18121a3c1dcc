use daymark_shim::prelude::*;
use promql::{LabelUse, Selector};

pub static POLICY: Policy = Policy {
    id: "cert-manager-acme-metric-label",
    summary: "A query uses the label path, which cert-manager's ACME metrics no longer have",
    severity: Severity::Breaking,
    affects: affected!("cert-manager": "1.19"..),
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
        let Some(usage) = query.use_of("path", &is_acme) else { return };
        // A query with both labels was written for the change.
        if query.use_of("action", &is_acme).is_none() {
            let (verb, name, severity) = match usage {
                LabelUse::Filter => {
                    ("filters by", "filters by path, which 1.19 drops", Severity::Breaking)
                }
                LabelUse::Group => {
                    ("groups by", "groups by path, which 1.19 drops", Severity::Breaking)
                }
                LabelUse::Other => {
                    ("may rely on", "may rely on path, which 1.19 drops", Severity::Risk)
                }
            };
            let message = format!("the query {verb} the label path, which cert-manager 1.19 drops");
            report.at(field, message).known_as(name).about("path").at_most(severity);
        }
    });
}

fn is_acme(selector: &Selector) -> bool {
    selector.metrics.iter().any(|metric| {
        matches!(
            PREFIXES.iter().find_map(|prefix| metric.strip_prefix(prefix)),
            Some("count" | "duration_seconds" | "duration_seconds_sum" | "duration_seconds_count")
        )
    })
}
