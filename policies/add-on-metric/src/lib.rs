use daymark_add_ons::AddOn;
use daymark_add_ons::changes::{Change, Context};
use daymark_shim::prelude::*;
use promql::{LabelUse, Query, Selector};

pub static POLICY: Policy = Policy {
    id: "add-on-metric",
    summary: "A query uses a metric, or a label of one, that the add-on's new release drops or changes",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: monitoring::WITH_QUERIES,
    check,
    ..Policy::DEFAULTS
};

struct Row {
    /// The row is about this label of the metric, which itself stays.
    label: Option<&'static str>,
    change: Change,
}

static ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/rows.rs"));
/// The start of each name up to its first `*`, in order, with the position of its row.
static STARTS: &[(&str, u16)] = include!(concat!(env!("OUT_DIR"), "/starts.rs"));

/// What a histogram or a summary adds to its name.
const SERIES: [&str; 3] = ["_bucket", "_sum", "_count"];

fn check(object: &Object, report: &mut Reporter) {
    let may_matter =
        |text: &str| promql::compound_words(text).any(|word| rows_about(word).next().is_some());
    monitoring::each_query(object, report, &may_matter, &|field, query, report| {
        let mut positions: Vec<_> = query.metrics().flat_map(rows_about).collect();
        positions.sort_unstable();
        positions.dedup();
        for row in positions.into_iter().map(|position| &ROWS[position]) {
            if row.change.is_met(None, report)
                && let Some(weight) = row.weight_in(query, field.text())
            {
                // The add-on's own chart brings new rules and dashboards along.
                let is_replaced = AddOn::of(row.change.add_on).is_chart_of(object);
                let highest_severity = if is_replaced { Severity::Notice } else { weight };
                let context = Context { highest_severity, ..Context::PLAIN };
                row.change.report(field, context, report);
            }
        }
    });
}

/// Every word of every dashboard comes here, so it looks only at the names with the same first word.
fn rows_about(metric: &str) -> impl Iterator<Item = usize> {
    let first_word = metric.split_inclusive('_').next().unwrap_or_default();
    let from = STARTS.partition_point(|(start, _)| *start < first_word);
    let candidates =
        STARTS[from..].iter().take_while(move |(start, _)| start.starts_with(first_word));
    let positions = candidates
        .filter(move |(start, _)| metric.starts_with(start))
        .map(|&(_, at)| usize::from(at));
    positions.filter(move |&position| ROWS[position].names(metric))
}

impl Row {
    fn names(&self, metric: &str) -> bool {
        let family = SERIES.iter().find_map(|series| metric.strip_suffix(series));
        let mut names = self.change.names.iter();
        names.any(|name| glob::matches(name, metric) || family == Some(name))
    }

    /// `None` if the row is about a label that the query does not use.
    fn weight_in(&self, query: &Query, text: &str) -> Option<Severity> {
        let is_named =
            |selector: &Selector| selector.metrics.iter().any(|metric| self.names(metric));
        let label_use = match self.label {
            Some(label) => query.use_of(label, &is_named)?,
            None => LabelUse::Filter,
        };
        // A query such as `old or new` may have been written for the change.
        let has_alternative = promql::words(text).any(|word| word == "or");
        Some(if label_use == LabelUse::Other || has_alternative {
            Severity::Risk
        } else {
            Severity::Breaking
        })
    }
}
