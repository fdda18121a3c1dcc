mod table;

use daymark_shim::prelude::*;
use table::Metric;

pub static POLICY: Policy = Policy {
    id: "removed-metric",
    summary: "An alert or dashboard queries a metric that Kubernetes no longer exposes",
    severity: Severity::Breaking,
    watches: kinds::all![
        monitoring::WITH_QUERIES,
        &[&monitoring::SERVICE_MONITOR, &monitoring::POD_MONITOR]
    ],
    options: &[&OUT_OF_TREE],
    check,
    ..Policy::DEFAULTS
};

static OUT_OF_TREE: PolicyOption = PolicyOption::flag(
    "cloudProviderMetrics",
    false,
    "Also report the in-tree cloud providers' metrics, which an external cloud controller may \
     still expose",
);

/// Other exporters use this name too.
const AMBIGUOUS: &str = "scrape_error";

fn check(object: &Object, report: &mut Reporter) {
    if !monitoring::WITH_QUERIES.iter().any(|kind| object.is(kind)) {
        let relabelings = monitoring::endpoints(object)
            .flat_map(|endpoint| endpoint.get("metricRelabelings").items());
        return relabelings.for_each(|relabeling| check_relabeling(relabeling, report));
    }
    let names_one =
        |text: &str| promql::compound_words(text).any(|word| table::find(word).is_some());
    monitoring::each_query(object, report, &names_one, &|field, query, report| {
        let usage = if query.functions.iter().any(|name| name.starts_with("absent")) {
            Use::Absent
        } else {
            Use::Query
        };
        check_series(field, &query.metrics().collect::<Vec<_>>(), usage, report);
    });
}

fn check_relabeling(relabeling: Field, report: &mut Reporter) {
    if relabeling.get("sourceLabels").has("__name__")
        && !relabeling.get("action").text().eq_ignore_ascii_case("drop")
    {
        let regex = relabeling.get("regex");
        check_series(
            regex,
            &promql::words(regex.text()).collect::<Vec<_>>(),
            Use::Relabeling,
            report,
        );
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Query,
    Absent,
    Relabeling,
}

fn check_series(field: Field, all: &[&str], usage: Use, report: &mut Reporter) {
    let mut seen: Vec<&Metric> = Vec::new();
    for &series in all {
        let Some((metric, suffix)) = table::find(series) else { continue };
        if seen.iter().any(|&other| std::ptr::eq(other, metric)) {
            continue;
        }
        seen.push(metric);
        let uses_successor = metric
            .chain()
            .any(|link| all.iter().any(|word| table::is_series_of(word, link.successor)));
        if uses_successor || (metric.out_of_tree && !report.flag(&OUT_OF_TREE)) {
            continue;
        }
        let (since, is_gone) = match (metric.gone, metric.deprecated) {
            (Some(gone), _) if is_reached(gone, report) => (gone, true),
            (_, Some(deprecated)) => (deprecated, false),
            _ => continue,
        };
        let limit = match usage {
            // A relabeling does harm only by filtering out a successor, and there is none.
            Use::Relabeling if metric.successor.is_empty() => Severity::Notice,
            _ if series == AMBIGUOUS || metric.out_of_tree => Severity::Risk,
            _ => Severity::Breaking,
        };
        let remedy = remedy(metric, suffix, usage, report);
        let (state, state_in_name, severity) = match is_gone {
            true => ("is no longer exposed", "is gone", Severity::Breaking),
            false => ("is deprecated", "is deprecated", Severity::Notice),
        };
        report
            .at(field, format!("the metric {series} {state} from {since:#}"))
            .known_as(format!("{series} {state_in_name} from {since:#}"))
            .about(series)
            .remedy(remedy)
            .at_most(severity.min(limit))
            .since(Component::Kubernetes, since);
    }
}

fn is_reached(version: Version, report: &Reporter) -> bool {
    report.reaches(&Affects::since(Component::Kubernetes, version))
}

fn remedy(metric: &'static Metric, suffix: &str, usage: Use, report: &Reporter) -> String {
    let is_gone_too = |name: &str| {
        let gone = table::find(name).and_then(|(successor, _)| successor.gone);
        gone.is_some_and(|gone| is_reached(gone, report))
    };
    let Some(link) = metric.chain().find(|link| !is_gone_too(link.successor)) else {
        return "stop using it, since it has no successor".into();
    };
    let successor = format!("{}{suffix}", link.successor);
    // A rename before the new name exists would blind the alert early.
    let new_since = link.successor_since.filter(|&since| report.upgrade().today() < since);
    match (usage, new_since) {
        (Use::Relabeling, _) => format!("match {successor} too"),
        (_, None) => format!("use {successor}"),
        (Use::Query, Some(since)) => {
            format!("query {successor} `or` the old name until every cluster runs {since:#}")
        }
        (Use::Absent, Some(since)) => {
            format!("test {successor} `and` the old name until every cluster runs {since:#}")
        }
    }
}
