//! `values.tsv`: what a chart's `values.schema.json` starts to refuse.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde_json::Value;

use crate::chart::Chart;
use crate::narrowing::{EarlierSchemas, Narrowing, alternatives};
use crate::releases::{Series, Snapshot};
use crate::schema::{Dialect, Schema, child_path};
use crate::timeline::{Range, Timeline};
use crate::tsv::{Source, Table};
use crate::upstream::{Upstream, Values};

const COLUMNS: &[&str] = &["chart", "path", "change", "detail", "release", "until"];

/// What one version of a chart says about its values.
struct ChartValues<'a> {
    snapshot: &'a Snapshot,
    schema: Schema,
    /// The schema at the paths of `values.yaml`, with the keys and types that only that file shows.
    defaults: Schema,
}

pub fn table(clones: &Path, upstream: &Upstream) -> Result<Table> {
    let mut table =
        Table { file_name: "values.tsv", columns: COLUMNS, sources: Vec::new(), rows: Vec::new() };
    for values in &upstream.values {
        let series = match &values.chart_releases {
            Some(releases) => Series::list_chart(clones, releases, &values.chart)?,
            None => Series::list(clones, &upstream.releases)?,
        };
        let charts = series.snapshots.par_iter().map(|snapshot| {
            read(&series, snapshot, values)
                .with_context(|| format!("cannot read the chart of {}", snapshot.name))
        });
        table.rows.extend(rows(&values.name, &charts.collect::<Result<Vec<_>>>()?));
        table.sources.push(Source::of_chart(&series, &values.chart)?);
    }
    Ok(table)
}

fn read<'a>(series: &Series, snapshot: &'a Snapshot, values: &Values) -> Result<ChartValues<'a>> {
    let chart = Chart::read(&series.repository, snapshot, &values.chart)?;
    let chart = chart.context("it is in none of the folders; add the one that it uses")?;
    let schema = chart.values_schema().map_or(Ok(Value::Null), serde_json::from_slice)?;
    let schema = Schema::flatten(&schema, Dialect::Chart);
    let default_values = yaml_serde::from_slice(chart.values())?;
    let mut defaults = Schema::default();
    describe_defaults(&default_values, String::new(), &schema, &mut defaults);
    Ok(ChartValues { snapshot, schema, defaults })
}

/// Describes `values.yaml` as a schema, because users copy its keys and its types.
fn describe_defaults(value: &Value, path: String, schema: &Schema, defaults: &mut Schema) {
    let mut node = schema.0.get(&path).cloned().unwrap_or_default();
    for (key, child) in value.as_object().into_iter().flatten() {
        node.keys.insert(key.clone());
        describe_defaults(child, child_path(&path, key), schema, defaults);
    }
    if node.types.is_empty() {
        node.types.extend(type_of_default(value).map(str::to_owned));
    }
    defaults.0.insert(path, node);
}

fn type_of_default(value: &Value) -> Option<&'static str> {
    match value {
        Value::Null => None,
        Value::Bool(_) => Some("boolean"),
        Value::Number(number) if number.is_f64() => Some("number"),
        Value::Number(_) => Some("integer"),
        Value::String(_) => Some("string"),
        Value::Array(_) => Some("array"),
        Value::Object(_) => Some("object"),
    }
}

fn rows(chart_name: &str, charts: &[ChartValues]) -> Vec<Vec<String>> {
    let mut earlier = EarlierSchemas::default();
    let mut timeline = Timeline::new();
    for ChartValues { snapshot, schema, defaults } in charts {
        let facts = earlier.narrowed_by(schema, &snapshot.date);
        timeline.record(&snapshot.release, facts.into_iter().filter(is_listed).collect());
        earlier.add(schema, &snapshot.date);
        earlier.add(defaults, &snapshot.date);
    }

    let mut rows = Vec::new();
    for (Narrowing { path, change, detail }, ranges) in timeline.ranges() {
        for range in ranges {
            let detail = if change == "closed" {
                allowed_keys(&path, &range, charts)
            } else {
                detail.clone()
            };
            let cells = [chart_name, &path, change, &detail].map(str::to_owned);
            rows.push(cells.into_iter().chain(range.cells()).collect());
        }
    }
    rows
}

fn is_listed(narrowing: &Narrowing) -> bool {
    match narrowing.change {
        // The chart's defaults supply what is required.
        "required" => false,
        // The keys of deeper maps would fill the table.
        "closed" => !narrowing.path.contains(['.', '[']),
        _ => !narrowing.path.is_empty(),
    }
}

/// The keys that the map at `path` may have in the range's first release or in any later one.
fn allowed_keys(path: &str, range: &Range, charts: &[ChartValues]) -> String {
    let later = charts.iter().filter(|chart| chart.snapshot.release >= range.release);
    let nodes = later.filter_map(|chart| chart.schema.0.get(path));
    alternatives(&nodes.flat_map(|node| node.keys.iter().cloned()).collect::<BTreeSet<_>>())
}
