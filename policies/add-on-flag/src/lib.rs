use daymark_add_ons::changes::{self, Change, Context};
use daymark_add_ons::charts::{self, ChartUse};
use daymark_add_ons::containers::Startup;
use daymark_add_ons::recognition::{self, OwnContainer};
use daymark_shim::prelude::*;
use images::Image;

pub static POLICY: Policy = Policy {
    id: "add-on-flag",
    summary: "The add-on's new release drops or changes this flag, gate, variable or plugin",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: kinds::all![recognition::RUNNING, charts::WITH_VALUES],
    reads: &[&charts::OCI_REPOSITORY_URL],
    check,
    ..Policy::DEFAULTS
};

struct Row {
    place: Place,
    /// Only the containers of this entry of `images`.
    image: Option<&'static str>,
    change: Change,
}

#[derive(Clone, Copy)]
enum Place {
    Flag,
    Gate,
    Env,
    /// Another container of the Pod, in these versions of its image.
    Container(Option<Range>),
}

static ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/rows.rs"));

fn check(object: &Object, report: &mut Reporter) {
    if !object.pod_spec().exists() {
        for chart in charts::configured_by(object, report) {
            check_values(object, &chart, report);
        }
        return;
    }
    let mut seen = Vec::new();
    for own in recognition::own_containers(object) {
        let sighting = own.sighting();
        let add_on = sighting.add_on.component;
        if sighting.is_upgraded_by_distribution(report.upgrade())
            || !changes::has_target(add_on, report)
        {
            continue;
        }
        let is_generated = recognition::is_generated(object);
        let context = Context { own_release: sighting.release, is_generated, ..Context::PLAIN };
        check_container(&own, context, report);
        if !seen.contains(&add_on) {
            check_neighbours(object, add_on, context, report);
            seen.push(add_on);
        }
    }
}

fn rows_of(add_on: Component) -> impl Iterator<Item = &'static Row> {
    ROWS.iter().filter(move |row| row.change.add_on == add_on)
}

fn check_container(own: &OwnContainer, context: Context, report: &mut Reporter) {
    let startup = Startup::of_container(own.container);
    let rows = rows_of(own.sighting().add_on.component);
    for row in rows.filter(|row| row.image.is_none_or(|image| image == own.image)) {
        row.check(&startup, context, report);
    }
}

/// Extra arguments in values reach the main container. A row of `add-on-helm-values` knows better.
fn check_values(object: &Object, chart: &ChartUse, report: &mut Reporter) {
    let add_on = chart.add_on;
    if !(chart.is_main() && changes::has_target(add_on.component, report)) {
        return;
    }
    let context = Context { is_fallback: true, ..Context::of_chart(chart) };
    let is_of_main_image =
        |row: &&Row| row.image.is_none_or(|image| image == add_on.images[0].name);
    chart.with_values(object, &mut |values| {
        let startup = Startup::of_values(values.tree());
        let rows = rows_of(add_on.component).filter(is_of_main_image);
        rows.for_each(|row| row.check(&startup, context, report));
    });
}

impl Row {
    fn check(&self, startup: &Startup, context: Context, report: &mut Reporter) {
        match self.place {
            Place::Flag => self.change.check(&startup.flags, context, report),
            Place::Gate => self.change.check(&startup.gates, context, report),
            Place::Env => self.change.check(&startup.variables, context, report),
            Place::Container(_) => {}
        }
    }
}

/// Plugins and sidecars, which have releases of their own.
fn check_neighbours(workload: &Object, add_on: Component, context: Context, report: &mut Reporter) {
    for row in rows_of(add_on) {
        let Place::Container(versions) = row.place else { continue };
        if !row.change.is_met(context.own_release, report) {
            continue;
        }
        for reference in workload.containers().map(|container| container.get("image")) {
            let image = Image::parse(reference.text());
            let is_in_range = |range: Range| image.version().is_some_and(|it| range.contains(it));
            let is_named = row.change.names.iter().any(|name| image.ends_with(name));
            if is_named && versions.is_none_or(is_in_range) && !report.is_full() {
                row.change.report(reference, context, report);
            }
        }
    }
}
