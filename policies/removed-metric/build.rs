use daymark_data::kubernetes::RemovedMetric;
use daymark_data::{Source, ToSource, compile, literal, read};

fn main() {
    let mut rows = read::<RemovedMetric>();
    // The policy searches by the metric's name.
    rows.sort_by(|left, right| left.metric.cmp(&right.metric));
    let shortest = rows.iter().map(|row| row.metric.len()).min().expect("a row");
    let metrics = rows.into_iter().map(|row| {
        literal!(Metric {
            name: row.metric,
            has_series: matches!(&*row.metric_type, "histogram" | "summary"),
            deprecated: row.deprecated_in,
            gone: row.hidden_in.or(row.removed_in),
            successor: row.replacement,
            successor_since: row.replacement_seen,
            out_of_tree: row.basis == "moved-out-of-tree",
        })
    });
    let metrics = Vec::from_iter(metrics).to_source();
    let items =
        format!("static METRICS: &[Metric] = {metrics}; const SHORTEST: usize = {shortest};");
    compile("metrics-removed", Source(items));
}
