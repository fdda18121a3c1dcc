//! Where queries and scrape settings live: Prometheus Operator objects, and ConfigMaps that hold
//! rule files or Grafana dashboards.

use memchr::memmem;

use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::report::Report;
use crate::view::{Field, Value};

const GROUP: &str = "monitoring.coreos.com";
const V1: &[&str] = &["monitoring.coreos.com/v1"];

pub static PROMETHEUS_RULE: Kind = Kind::custom(GROUP, "PrometheusRule", "prometheusrules", V1);
pub static SERVICE_MONITOR: Kind = Kind::custom(GROUP, "ServiceMonitor", "servicemonitors", V1);
pub static POD_MONITOR: Kind = Kind::custom(GROUP, "PodMonitor", "podmonitors", V1);

/// The kinds that `each_query` reads.
pub const WITH_QUERIES: &[&Kind] = &[&PROMETHEUS_RULE, &kinds::CONFIG_MAP];

/// Calls `check` on each field that holds PromQL. Only text that passes `may_matter`, a cheap test
/// for what the policy is after, is parsed or visited.
pub fn each_query(
    object: &Object,
    report: &mut Report,
    may_matter: &dyn Fn(&str) -> bool,
    check: &dyn Fn(Field, &mut Report),
) {
    if object.is(&PROMETHEUS_RULE) {
        let queries = object.each("spec.groups[].rules[].expr").into_iter();
        return queries
            .filter(|query| may_matter(query.text()))
            .for_each(|query| check(query, report));
    }
    for file in object.get("data").entries() {
        let has = |needle: &str| mentions(file.text(), needle);
        if !(has("expr") || has("\"templating\"")) || !may_matter(file.text()) {
            continue;
        }
        match object.embedded(file) {
            Ok(documents) => documents.iter().for_each(|document| {
                document.root().descend(&mut |field| {
                    if holds_query(field) && may_matter(field.text()) {
                        check(field, report);
                    }
                });
            }),
            Err(_) if has("expr:") || has("\"expr\"") => {
                report.cannot_read(file, "is neither JSON nor YAML")
            }
            Err(_) => {}
        }
    }
}

/// Like `str::contains`, and much quicker on a whole file.
pub fn mentions(text: &str, needle: &str) -> bool {
    text.len() >= needle.len() && memmem::find(text.as_bytes(), needle.as_bytes()).is_some()
}

/// `expr` is the key in rule files and panels; a dashboard's variable has its `query`.
fn holds_query(field: Field) -> bool {
    let variable =
        if field.parent().key() == "query" { field.parent().parent() } else { field.parent() };
    matches!(field.value(), Value::Text(_))
        && (field.key() == "expr"
            || (field.key() == "query"
                && variable.is_map()
                && variable.get("type").value() == Value::Text("query")))
}

/// The scrape endpoints of a ServiceMonitor or PodMonitor.
pub fn endpoints<'a>(monitor: &Object<'a>) -> crate::view::Children<'a> {
    let spec = monitor.get("spec");
    spec.get("endpoints").or(spec.get("podMetricsEndpoints")).items()
}
