use daymark_add_ons::changes;
use daymark_add_ons::charts::{self, ChartUse};
use daymark_add_ons::narrowings::{Limit, Narrowing};
use daymark_add_ons::settings::Settings;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "add-on-chart-schema",
    summary: "The schema of the add-on's new chart refuses this value, so the upgrade fails",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: charts::WITH_VALUES,
    reads: &[&charts::OCI_REPOSITORY_URL],
    check,
    ..Policy::DEFAULTS
};

/// The rows of `values.tsv` for one chart.
struct Schema {
    chart: &'static str,
    narrowings: &'static [Narrowing],
}

static SCHEMAS: &[Schema] = include!(concat!(env!("OUT_DIR"), "/schemas.rs"));

fn check(object: &Object, report: &mut Reporter) {
    for chart in charts::configured_by(object, report) {
        let Some(schema) = SCHEMAS.iter().find(|schema| schema.chart == chart.chart.name) else {
            continue;
        };
        let Some(planned) = changes::move_of(chart.add_on.component, chart.release(), report)
        else {
            continue;
        };
        let met: Vec<_> =
            schema.narrowings.iter().filter(|it| planned.enters(&[it.releases])).collect();
        if !met.is_empty() {
            chart.with_values(object, &mut |values| {
                met.iter().for_each(|narrowing| check_row(narrowing, values, &chart, report));
            });
            chart.note_values_elsewhere();
        }
    }
}

fn check_row(narrowing: &Narrowing, values: &Settings, chart: &ChartUse, report: &mut Reporter) {
    let (add_on, first) = (chart.add_on, narrowing.releases.from);
    let highest_severity =
        if chart.is_validated() { chart.highest_severity() } else { Severity::Notice };
    for field in narrowing.refused(values) {
        if report.is_full() {
            return;
        }
        let complaint = narrowing.complaint("the chart's schema");
        let id = format!("{first} {} {}", narrowing.path, field.key());
        report
            .at(field, format!("from {} {}, {complaint}", add_on.name, first.short()))
            .about(&id)
            .known_as(id)
            .remedy(narrowing.remedy())
            .at_most(highest_severity)
            .during(Affects::Within(add_on.component, narrowing.releases))
            .as_fallback();
    }
}
