//! Where Flux, Argo CD, k3s, Kustomize and Helm itself write a chart's name, version and values.

use daymark_shim::prelude::*;

use super::Declared;
use crate::recognition::literal;

const ARGO: &[&str] = &["argoproj.io/v1alpha1"];
const K3S: &[&str] = &["helm.cattle.io/v1"];

static HELM_RELEASE: Kind = Kind::custom(
    "helm.toolkit.fluxcd.io",
    "HelmRelease",
    "helmreleases",
    &["helm.toolkit.fluxcd.io/v2"],
);
static OCI_REPOSITORY: Kind = Kind::custom(
    "source.toolkit.fluxcd.io",
    "OCIRepository",
    "ocirepositories",
    &["source.toolkit.fluxcd.io/v1", "source.toolkit.fluxcd.io/v1beta2"],
);
static APPLICATION: Kind = Kind::custom("argoproj.io", "Application", "applications", ARGO);
static APPLICATION_SET: Kind =
    Kind::custom("argoproj.io", "ApplicationSet", "applicationsets", ARGO);
static HELM_CHART: Kind = Kind::custom("helm.cattle.io", "HelmChart", "helmcharts", K3S);
static HELM_CHART_CONFIG: Kind =
    Kind::custom("helm.cattle.io", "HelmChartConfig", "helmchartconfigs", K3S);
static KUSTOMIZATION: Kind = Kind::file("kustomize.config.k8s.io", "Kustomization");

/// No cluster has this kind. A scan makes one from Helm's record of each release, and from each
/// `helm_release` of Terraform. `of_stored_release` shows its members.
pub static STORED_RELEASE: Kind = Kind::file("helm.sh", "Release");

const WITH_BOTH: &[&Kind] =
    &[&HELM_RELEASE, &APPLICATION, &APPLICATION_SET, &HELM_CHART, &KUSTOMIZATION, &STORED_RELEASE];
pub const WITH_VERSIONS: &[&Kind] = kinds::all![WITH_BOTH, &[&OCI_REPOSITORY]];
pub const WITH_VALUES: &[&Kind] = kinds::all![WITH_BOTH, &[&HELM_CHART_CONFIG]];

pub static OCI_REPOSITORY_URL: Read = Read::named(&OCI_REPOSITORY, &["spec.url"]).routine();

pub static HELM_RELEASES: Read = Read::all(&HELM_RELEASE, &["spec"]);
pub static APPLICATIONS: Read = Read::all(&APPLICATION, &["spec.source", "spec.sources"]);

pub(super) fn declared_in<'a>(object: &Object<'a>) -> Vec<Declared<'a>> {
    if object.is(&HELM_RELEASE) {
        vec![of_helm_release(object)]
    } else if object.is(&OCI_REPOSITORY) {
        let version = object.at("spec.ref.semver").or(object.at("spec.ref.tag"));
        vec![Declared::new(literal(object.at("spec.url")), version)]
    } else if object.is(&APPLICATION) {
        of_application(object.get("spec"))
    } else if object.is(&APPLICATION_SET) {
        of_application(object.at("spec.template.spec"))
    } else if object.is(&HELM_CHART) || object.is(&HELM_CHART_CONFIG) {
        vec![of_k3s(object)]
    } else if object.is(&KUSTOMIZATION) {
        object.get("helmCharts").items().map(of_kustomization).collect()
    } else if object.is(&STORED_RELEASE) {
        vec![of_stored_release(object)]
    } else {
        Vec::new()
    }
}

impl<'a> Declared<'a> {
    fn new(name: &'a str, version: Field<'a>) -> Self {
        let none = version.missing();
        Declared {
            name,
            repository: "",
            version,
            app_version: none,
            values: none,
            parameters: none,
            more_values: none,
            skips_schema: false,
            is_overlay: false,
        }
    }
}

/// With a `chartRef`, the source is nearly always named after its chart, and states the version itself.
fn of_helm_release<'a>(release: &Object<'a>) -> Declared<'a> {
    let (spec, chart) = (release.get("spec"), release.at("spec.chart.spec"));
    let name = literal(chart.get("chart").or(spec.at("chartRef.name")));
    Declared {
        repository: literal(chart.at("sourceRef.name")),
        values: spec.get("values"),
        more_values: spec.get("valuesFrom"),
        skips_schema: spec.at("upgrade.disableSchemaValidation").is_true(),
        ..Declared::new(name, chart.get("version"))
    }
}

pub(super) fn through_chart_ref<'a>(
    object: &Object<'a>,
    report: &mut Reporter,
) -> Option<Declared<'a>> {
    let reference = object.is(&HELM_RELEASE).then(|| object.at("spec.chartRef"))?;
    if !reference.get("kind").is(OCI_REPOSITORY.name) {
        return None;
    }
    let namespace = reference.get("namespace").str().unwrap_or(object.namespace());
    let source =
        report.get_in(&OCI_REPOSITORY_URL, namespace, reference.get("name").text()).found()?;
    let source = source.object();
    let url = literal(source.at("spec.url"));
    let (_, chart) = super::find(url)?;
    let repository = if mentions(url, "bitnami") { "bitnami" } else { "" };
    Some(Declared { name: chart.name, repository, ..of_helm_release(object) })
}

fn of_application(spec: Field<'_>) -> Vec<Declared<'_>> {
    // Argo CD reads `source` only where there is no `sources`.
    let single = spec.get("sources").is_empty().then(|| spec.get("source"));
    spec.get("sources").items().chain(single).map(of_argo_source).collect()
}

fn of_argo_source(source: Field<'_>) -> Declared<'_> {
    let (repository, helm) = (literal(source.get("repoURL")), source.get("helm"));
    // In an OCI registry the chart may have a path, or be the whole URL.
    let chart = literal(source.get("chart")).rsplit('/').next().unwrap_or_default();
    let name = if chart.is_empty() { repository } else { chart };
    Declared {
        repository,
        values: helm.get("valuesObject").or(helm.get("values")),
        parameters: helm.get("parameters"),
        more_values: helm.get("valueFiles"),
        skips_schema: helm.get("skipSchemaValidation").is_true(),
        ..Declared::new(name, source.get("targetRevision"))
    }
}

fn of_k3s<'a>(object: &Object<'a>) -> Declared<'a> {
    let (spec, is_overlay) = (object.get("spec"), object.is(&HELM_CHART_CONFIG));
    let name = match is_overlay {
        true => object.name().trim_start_matches("rke2-"),
        false => literal(spec.get("chart")),
    };
    Declared {
        repository: literal(spec.get("repo")),
        values: spec.get("values").or(spec.get("valuesContent")),
        parameters: spec.get("set"),
        more_values: spec.get("valuesSecrets"),
        is_overlay,
        ..Declared::new(name, spec.get("version"))
    }
}

fn of_kustomization(chart: Field<'_>) -> Declared<'_> {
    Declared {
        repository: literal(chart.get("repo")),
        values: chart.get("valuesInline"),
        more_values: chart.get("valuesFile").or(chart.get("additionalValuesFiles")),
        ..Declared::new(literal(chart.get("name")), chart.get("version"))
    }
}

fn of_stored_release<'a>(release: &Object<'a>) -> Declared<'a> {
    Declared {
        repository: literal(release.get("repository")),
        app_version: release.get("appVersion"),
        values: release.get("values"),
        parameters: release.get("set"),
        more_values: release.get("moreValues"),
        ..Declared::new(literal(release.get("chart")), release.get("version"))
    }
}
