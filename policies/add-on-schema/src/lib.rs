use daymark_add_ons::AddOn;
use daymark_add_ons::narrowings::{Limit, Narrowing};
use daymark_add_ons::settings::Settings;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "add-on-schema",
    summary: "The add-on's new CRD drops, requires or narrows this field",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: include!(concat!(env!("OUT_DIR"), "/watched.rs")),
    check,
    ..Policy::DEFAULTS
};

/// The rows of `fields.tsv` for one version of one kind.
struct Schema {
    add_on: Component,
    api_version: &'static str,
    kind: &'static str,
    narrowings: &'static [Narrowing],
}

static SCHEMAS: &[Schema] = include!(concat!(env!("OUT_DIR"), "/schemas.rs"));

fn check(object: &Object, report: &mut Reporter) {
    let is_its_own =
        |it: &&Schema| it.kind == object.kind() && it.api_version == object.api_version();
    let Some(schema) = SCHEMAS.iter().find(is_its_own) else { return };
    let Some(planned) = report.add_on(schema.add_on) else { return };
    let (add_on, settings) = (AddOn::of(schema.add_on), Settings::typed(object.root()));

    for narrowing in schema.narrowings.iter().filter(|it| planned.enters(&[it.releases])) {
        for field in narrowing.refused(&settings) {
            if report.is_full() {
                return;
            }
            let first = narrowing.releases.from;
            let message = format!(
                "from {} {}, {}",
                add_on.name,
                first.short(),
                narrowing.complaint("the CRD")
            );
            let id = format!("{first} {}", narrowing.path);
            report
                .at(field, message)
                .about(&id)
                .known_as(id)
                .remedy(narrowing.remedy())
                .at_most(highest_severity(object, add_on))
                .during(Affects::Within(schema.add_on, narrowing.releases))
                .as_fallback();
        }
    }
}

fn highest_severity(object: &Object, add_on: &AddOn) -> Severity {
    if add_on.is_chart_of(object) {
        // The add-on's own chart replaces the object as it is upgraded.
        Severity::Notice
    } else if object.is_in_cluster() {
        // The API server keeps what it has stored, and the field may be an old schema's default.
        Severity::Risk
    } else {
        Severity::Breaking
    }
}
