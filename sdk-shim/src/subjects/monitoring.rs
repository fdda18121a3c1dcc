//! Where queries and scrape settings live: Prometheus Operator objects, and ConfigMaps that hold
//! rule files or Grafana dashboards.

use super::promql::Query;
use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::object::embedded;
use crate::reporter::Reporter;
use crate::text::mentions;
use crate::view::{Field, IntOrString, Obstacle, Value};

const GROUP: &str = "monitoring.coreos.com";
const V1: &[&str] = &["monitoring.coreos.com/v1"];

static PROMETHEUS_RULE: Kind = Kind::custom(GROUP, "PrometheusRule", "prometheusrules", V1);
pub static SERVICE_MONITOR: Kind = Kind::custom(GROUP, "ServiceMonitor", "servicemonitors", V1);
pub static POD_MONITOR: Kind = Kind::custom(GROUP, "PodMonitor", "podmonitors", V1);

/// The kinds that `each_query` reads.
pub const WITH_QUERIES: &[&Kind] = &[&PROMETHEUS_RULE, &kinds::CONFIG_MAP];

/// Of the queries that one policy parses in one object. It bounds the time of a request, and is more
/// than real rules of the largest size that a cluster stores have.
pub const MAX_TOKENS: usize = 400_000;

/// Calls `check` on each field that holds PromQL. Only text that passes `may_matter`, a cheap test
/// for what the policy is after, is parsed.
pub fn each_query(
    object: &Object,
    report: &mut Reporter,
    may_matter: &dyn Fn(&str) -> bool,
    check: &dyn Fn(Field, &Query, &mut Reporter),
) {
    let mut tokens_left = MAX_TOKENS;
    let mut visit = |field: Field, report: &mut Reporter| {
        // An alert that always fires may be written as `expr: 1`.
        let Some(IntOrString::String(text)) = field.int_or_string() else { return };
        if report.is_full() || !may_matter(text) {
            return;
        }
        match Query::parse_within(text, &mut tokens_left) {
            Some(query) => check(field, &query, report),
            None => field.note_unread(Obstacle::PastTheLimit),
        }
    };
    if object.is(&PROMETHEUS_RULE) {
        let queries = object.each("spec.groups[].rules[].expr");
        return queries.into_iter().for_each(|query| visit(query, report));
    }
    for file in embedded::files(object) {
        let has = |needle: &str| mentions(file.text(), needle);
        if !(has("expr") || has("\"templating\"")) || !may_matter(file.text()) {
            continue;
        }
        match file.parsed() {
            Ok(document) => document.roots().for_each(|root| {
                root.descend(&mut |field| {
                    if holds_query(field) {
                        visit(field, report);
                    }
                });
            }),
            Err(Obstacle::Malformed) if has("expr:") || has("\"expr\"") => {
                file.field.note_unread(Obstacle::Malformed)
            }
            Err(Obstacle::PastTheLimit) => return,
            Err(_) => {}
        }
    }
}

/// `expr` is the key in rule files and panels; a dashboard's variable has its `query`.
fn holds_query(field: Field) -> bool {
    let is_in_variable = || {
        let parent = field.parent();
        let variable = if parent.key() == "query" { parent.parent() } else { parent };
        variable.is_map() && variable.get("type").value() == Value::Text("query")
    };
    // A variable's `query` may also be a map around the real one.
    field.key() == "expr" || (field.key() == "query" && !field.is_map() && is_in_variable())
}

/// The scrape endpoints of a ServiceMonitor or PodMonitor.
pub fn endpoints<'a>(monitor: &Object<'a>) -> crate::view::Children<'a> {
    let spec = monitor.get("spec");
    spec.get("endpoints").or(spec.get("podMetricsEndpoints")).items()
}
