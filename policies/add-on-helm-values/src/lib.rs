use daymark_add_ons::changes::{self, Change, Context};
use daymark_add_ons::charts;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "add-on-helm-values",
    summary: "The add-on's new chart ignores or refuses this value, or changes its meaning",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: charts::WITH_VALUES,
    reads: &[&charts::OCI_REPOSITORY_URL],
    check,
    ..Policy::DEFAULTS
};

struct Row {
    chart: &'static str,
    change: Change,
}

static ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/rows.rs"));

fn check(object: &Object, report: &mut Reporter) {
    for chart in charts::configured_by(object, report) {
        let context = Context::of_chart(&chart);
        let of_chart = ROWS.iter().filter(|row| row.chart == chart.chart.name);
        let met: Vec<_> =
            of_chart.filter(|row| row.change.is_met(context.own_release, report)).collect();
        if !met.is_empty() {
            chart.with_values(object, &mut |values| {
                met.iter().for_each(|row| row.change.check(values, context, report));
            });
            chart.note_values_elsewhere();
        }
    }
}
