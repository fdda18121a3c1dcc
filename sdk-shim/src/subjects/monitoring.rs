//! Where queries and scrape settings live: Prometheus Operator objects, and ConfigMaps that hold
//! rule files or Grafana dashboards.

use super::config_maps;
use crate::kinds::{self, Kind};
use crate::object::Object;
use crate::report::Report;
use crate::text::mentions;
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
    for file in config_maps::files(object) {
        let has = |needle: &str| mentions(file.text(), needle);
        if !(has("expr") || has("\"templating\"")) || !may_matter(file.text()) {
            continue;
        }
        match file.parsed() {
            Some(document) => document.roots().for_each(|root| {
                root.descend(&mut |field| {
                    if holds_query(field) && may_matter(field.text()) {
                        check(field, report);
                    }
                });
            }),
            None if has("expr:") || has("\"expr\"") => {
                report.cannot_read(file.field, "is neither JSON nor YAML")
            }
            None => {}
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
    (field.key() == "expr" || (field.key() == "query" && is_in_variable()))
        && matches!(field.value(), Value::Text(_))
}

/// The scrape endpoints of a ServiceMonitor or PodMonitor.
pub fn endpoints<'a>(monitor: &Object<'a>) -> crate::view::Children<'a> {
    let spec = monitor.get("spec");
    spec.get("endpoints").or(spec.get("podMetricsEndpoints")).items()
}
