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
    "Also report the in-tree cloud providers' metrics, which an external cloud controller may still expose",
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
        let (since, state, severity) = match (metric.gone, metric.deprecated) {
            (Some(gone), _) if is_reached(gone, report) => (gone, "is gone", Severity::Breaking),
            (_, Some(deprecated)) => (deprecated, "is deprecated", Severity::Notice),
            _ => continue,
        };
        let limit = match usage {
            // Nothing is lost where no successor has to be let through.
            Use::Relabeling if metric.successor.is_empty() => Severity::Notice,
            _ if series == AMBIGUOUS || metric.out_of_tree => Severity::Risk,
            _ => Severity::Breaking,
        };
        let remedy = remedy(metric, suffix, usage, report);
        report
            .at(field, format!("{series} {state} from {since:#}"))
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
    let outlives = |link: &&Metric| {
        table::find(link.successor)
            .is_none_or(|(next, _)| !next.gone.is_some_and(|gone| is_reached(gone, report)))
    };
    let Some(link) = metric.chain().find(outlives) else {
        return "it has no successor, so remove it".into();
    };
    let successor = format!("{}{suffix}", link.successor);
    // A rename before the new name exists would blind the alert early.
    let new_since = link.successor_since.filter(|&since| report.upgrade().today() < since);
    match (usage, new_since) {
        (Use::Relabeling, _) => format!("match {successor} too"),
        (_, None) => format!("use {successor}"),
        (Use::Query, Some(since)) => {
            format!("query {successor} `or` the old name until all run {since:#}")
        }
        (Use::Absent, Some(since)) => {
            format!("test {successor} `and` the old name until all run {since:#}")
        }
    }
}
