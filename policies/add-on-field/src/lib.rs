use daymark_add_ons::changes::{self, Change, Context};
use daymark_add_ons::settings::Settings;
use daymark_add_ons::{AddOn, recognition};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "add-on-field",
    summary: "The add-on's new release ignores this field, annotation or label, or changes its meaning",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: WATCHED,
    check,
    ..Policy::DEFAULTS
};

struct Row {
    /// Empty for a row about every version of its kinds.
    versions: &'static [&'static str],
    change: Change,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Field,
    Annotation,
    Label,
    PodAnnotation,
}

static ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/rows.rs"));
/// A kind comes once for each add-on that has rows about it.
const WATCHED: &[&Kind] = include!(concat!(env!("OUT_DIR"), "/watched.rs"));
/// For each of `WATCHED`, the positions of its rows.
static ROWS_OF_KIND: &[&[(Place, u16)]] = include!(concat!(env!("OUT_DIR"), "/rows-of-kind.rs"));

/// A word in an Ingress class's name, and the add-on that it points to. The empty id is any other controller.
const INGRESS_CLASSES: [(&str, &str); 10] = [
    ("nginx", "ingress-nginx"),
    ("traefik", "traefik"),
    ("alb", "aws-load-balancer-controller"),
    ("cilium", "cilium"),
    ("contour", "contour"),
    ("istio", "istio"),
    ("gce", ""),
    ("haproxy", ""),
    ("kong", ""),
    ("tailscale", ""),
];

fn check(object: &Object, report: &mut Reporter) {
    let of_kind = WATCHED.iter().zip(ROWS_OF_KIND).filter(|(kind, _)| object.is(kind));
    for (_, rows) in of_kind {
        for alike in rows.chunk_by(|(left, _), (right, _)| left == right) {
            check_place(
                object,
                alike[0].0,
                alike.iter().map(|&(_, at)| &ROWS[usize::from(at)]),
                report,
            );
        }
    }
}

/// The rows are all of one add-on.
fn check_place(
    object: &Object,
    place: Place,
    rows: impl Iterator<Item = &'static Row>,
    report: &mut Reporter,
) {
    let mut rows = rows.filter(|row| row.is_about_version_of(object)).peekable();
    let Some(add_on) = rows.peek().map(|row| row.change.add_on) else { return };
    let may_move = report.upgrade().awaits_survey || changes::has_target(add_on, report);
    if !may_move || is_served_by_another(object, add_on) {
        return;
    }
    let map = match place {
        Place::Field => object.root(),
        Place::Annotation => object.metadata().get("annotations"),
        Place::Label => object.metadata().get("labels"),
        Place::PodAnnotation => object.pod_template().get("metadata").get("annotations"),
    };
    let settings = if place == Place::Field {
        Settings::typed(object.root())
    } else {
        Settings::of_strings(map)
    };
    let context = Context { is_generated: comes_with(AddOn::of(add_on), object), ..Context::PLAIN };
    for row in rows {
        // Once the kind is not even served, add-on-api-version says so.
        let is_fallback = row.change.names == ["apiVersion"];
        row.change.check(&settings, Context { is_fallback, ..context }, report);
    }
}

impl Row {
    fn is_about_version_of(&self, object: &Object) -> bool {
        let version = object.api_version().rsplit('/').next().unwrap_or_default();
        self.versions.is_empty() || self.versions.contains(&version)
    }
}

/// Whether the add-on's own chart or operator writes the object anew as it is upgraded.
fn comes_with(add_on: &AddOn, object: &Object) -> bool {
    let is_own_workload = || {
        let mut own = recognition::own_containers(object).into_iter();
        own.any(|it| it.sighting().add_on.component == add_on.component)
    };
    add_on.is_chart_of(object) || (recognition::is_generated(object) && is_own_workload())
}

/// One ingress controller's changes do not touch an Ingress whose class names another.
fn is_served_by_another(object: &Object, add_on: Component) -> bool {
    let is_controller = || INGRESS_CLASSES.iter().any(|(_, id)| *id == add_on.name());
    if !(object.is(&kinds::INGRESS) && is_controller()) {
        return false;
    }
    let class = add_ons::ingress_nginx::Choice::of_ingress(object).field();
    let words = || recognition::literal(class).split(['-', '.']);
    let mut named =
        INGRESS_CLASSES.iter().filter(|(word, _)| words().any(|it| it == *word)).peekable();
    named.peek().is_some() && named.all(|(_, id)| *id != add_on.name())
}
