use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cert-manager-helm-values",
    summary: "cert-manager's chart refuses a value that the release sets, so the upgrade fails",
    severity: Severity::Breaking,
    affects: affected!("cert-manager": "1.21"..),
    watches: &[
        &HELM_RELEASE,
        &Kind::custom("argoproj.io", "Application", "applications", ARGO),
        &Kind::custom("argoproj.io", "ApplicationSet", "applicationsets", ARGO),
    ],
    remedy: "delete the value",
    check,
    ..Policy::DEFAULTS
};

const ARGO: &[&str] = &["argoproj.io/v1alpha1"];

static HELM_RELEASE: Kind = Kind::custom(
    "helm.toolkit.fluxcd.io",
    "HelmRelease",
    "helmreleases",
    &["helm.toolkit.fluxcd.io/v2"],
);

const REMOVED: [&str; 3] = [
    "prometheus.servicemonitor.targetPort",
    "prometheus.servicemonitor.path",
    "prometheus.podmonitor.path",
];

/// What becomes of a removed value: the message, and how bad it is.
type Fate = (&'static str, Severity);

const REFUSED: Fate = ("cert-manager's chart refuses this value from 1.21", Severity::Breaking);
const IGNORED: Fate = ("cert-manager's chart ignores this value from 1.21", Severity::Notice);
const GUESSED: Fate = ("if this is cert-manager's chart, 1.21 refuses this value", Severity::Risk);

fn check(object: &Object, report: &mut Reporter) {
    let spec = object.get("spec");
    if object.is(&HELM_RELEASE) {
        let fate = if is_the_chart(spec.at("chart.spec.chart")) {
            REFUSED
        } else if spec.at("chartRef.name").text().ends_with("cert-manager") {
            GUESSED
        } else {
            return;
        };
        let is_unchecked = spec.at("upgrade.disableSchemaValidation").is_true();
        return check_values(spec.get("values"), if is_unchecked { IGNORED } else { fate }, report);
    }
    let spec = spec.at("template.spec").or(spec);
    let single = spec.get("sources").is_empty().then(|| spec.get("source"));
    for source in spec.get("sources").items().chain(single) {
        let is_oci = source.get("repoURL").text().starts_with("oci://");
        if is_the_chart(source.get("chart")) || (is_oci && is_the_chart(source.get("repoURL"))) {
            check_argo(object, source.get("helm"), report);
        }
    }
}

fn is_the_chart(name: Field) -> bool {
    name.text().rsplit('/').next() == Some("cert-manager")
}

fn check_argo(application: &Object, helm: Field, report: &mut Reporter) {
    let fate = if helm.get("skipSchemaValidation").is_true() { IGNORED } else { REFUSED };
    for name in helm.each("parameters[].name") {
        if REMOVED.contains(&name.text()) {
            let (message, severity) = fate;
            report.at(name, message).at_most(severity);
        }
    }
    // Argo CD reads `values` only where there is no `valuesObject`.
    let (object, text) = (helm.get("valuesObject"), helm.get("values"));
    if object.exists() {
        return check_values(object, fate, report);
    }
    match embedded::parse(application, text) {
        Ok(document) => document.roots().for_each(|values| check_values(values, fate, report)),
        Err(obstacle) => text.note_unread(obstacle),
    }
}

fn check_values(values: Field, (message, severity): Fate, report: &mut Reporter) {
    for path in REMOVED.into_iter().filter(|path| values.at(path).exists()) {
        report.at(values.at(path), message).about(path).at_most(severity);
    }
}
