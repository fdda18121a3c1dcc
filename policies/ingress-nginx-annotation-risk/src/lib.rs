use add_ons::ingress_nginx::ANNOTATION_PREFIX;
use daymark_add_ons::charts;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "ingress-nginx-annotation-risk",
    summary: "ingress-nginx drops an Ingress with a snippet, unless its risk level is Critical",
    severity: Severity::Breaking,
    affects: affected!("ingress-nginx": "1.12"..),
    needs_add_on_target: true,
    watches: &[&kinds::INGRESS],
    reads: &[&CONFIG_MAPS, &charts::HELM_RELEASES, &charts::APPLICATIONS],
    remedy: "set annotations-risk-level: Critical in the controller's ConfigMap, or replace the snippet",
    check,
    ..Policy::DEFAULTS
};

const INGRESS_NGINX: Component = Component::named("ingress-nginx");
const LEVEL: &str = "annotations-risk-level";

/// The annotations that upstream rates `Critical`.
const SNIPPETS: [&str; 5] = [
    "auth-snippet",
    "configuration-snippet",
    "modsecurity-snippet",
    "server-snippet",
    "stream-snippet",
];

static CONFIG_MAPS: Read = Read::all(
    &kinds::CONFIG_MAP,
    &["data.annotations-risk-level", "data.allow-snippet-annotations"],
);

/// What the input shows of the controller's configuration, from the least telling to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    NotSeen,
    TooLow,
    Critical,
}

fn check(ingress: &Object, report: &mut Reporter) {
    let is_snippet = |annotation: &Field| {
        annotation
            .key()
            .strip_prefix(ANNOTATION_PREFIX)
            .is_some_and(|name| SNIPPETS.contains(&name))
    };
    let Some(snippet) = ingress.metadata().get("annotations").entries().find(is_snippet) else {
        return;
    };
    if !report.add_on(INGRESS_NGINX).is_some_and(|planned| planned.enters(ranges!("1.12"..))) {
        return;
    }
    let level = level_in_config_maps(report).max(level_in_values(report));
    report.settle();
    let (condition, severity) = match level {
        Level::Critical => return,
        Level::TooLow => ("", Severity::Breaking),
        Level::NotSeen => (", unless its risk level is Critical", Severity::Risk),
    };
    report
        .at(snippet, format!("from 1.12, ingress-nginx drops an Ingress with a snippet{condition}"))
        .about(snippet.key())
        .known_as(snippet.key())
        .at_most(severity);
}

/// With several controllers it is not known which one serves the Ingress, so one that allows snippets is enough.
fn level_in_config_maps(report: &mut Reporter) -> Level {
    let Some(listing) = report.list(&CONFIG_MAPS) else { return Level::NotSeen };
    // No other program's ConfigMap has these keys, and a snippet works only with the second.
    let of_controllers = listing.objects().filter(|config_map| !config_map.get("data").is_empty());
    let levels = of_controllers.map(|config_map| level_of(config_map.get("data").get(LEVEL)));
    levels.max().unwrap_or(if listing.complete { Level::TooLow } else { Level::NotSeen })
}

fn level_in_values(report: &mut Reporter) -> Level {
    let mut level = Level::NotSeen;
    let listings = [&charts::HELM_RELEASES, &charts::APPLICATIONS].map(|read| report.list(read));
    for installer in listings.iter().flatten().flat_map(|listing| listing.objects()) {
        let charts = charts::used_by(&installer).into_iter();
        for chart in charts.filter(|chart| chart.add_on.component == INGRESS_NGINX) {
            chart.with_values(&installer, &mut |values| {
                let stated = values.keys_at("controller.config").tree().get(LEVEL);
                if stated.exists() || values.is_complete {
                    level = level.max(level_of(stated));
                }
            });
        }
    }
    level
}

fn level_of(stated: Field) -> Level {
    if stated.text().eq_ignore_ascii_case("critical") { Level::Critical } else { Level::TooLow }
}
