//! Documents in files that stand for more than they show: they name a chart or a path that is
//! rendered later, define a cluster's components, or are encrypted.

use daymark_shim::object::Object;
use daymark_shim::text::Clipped;
use daymark_shim::view::Field;

use crate::reading::cluster_definitions;
use crate::report::gaps::GapKind;

/// By group and kind. A scan of a folder follows these, and then replaces their gaps with its own.
const NAME_A_CHART: &[(&str, &str)] =
    &[("helm.toolkit.fluxcd.io", "HelmRelease"), ("helm.cattle.io", "HelmChart")];
const NAME_A_PATH: &[(&str, &str)] = &[
    ("kustomize.toolkit.fluxcd.io", "Kustomization"),
    ("argoproj.io", "Application"),
    ("argoproj.io", "ApplicationSet"),
];
/// These are never followed.
const OTHER_TOOLS_CHARTS: &[(&str, &str)] = &[
    ("helm.fluxcd.io", "HelmRelease"),
    ("helm.crossplane.io", "Release"),
    ("helm.m.crossplane.io", "Release"),
    ("addons.cluster.x-k8s.io", "HelmChartProxy"),
];
const OTHER_TOOLS_PATHS: &[(&str, &str)] = &[("fleet.cattle.io", "GitRepo")];

/// The API groups of the objects that a scan of a folder follows.
#[cfg(not(target_family = "wasm"))]
pub fn followed_groups() -> impl Iterator<Item = &'static str> {
    NAME_A_CHART.iter().chain(NAME_A_PATH).map(|(group, _)| *group)
}

pub fn is_kustomization(object: &Object) -> bool {
    object.group() == "kustomize.config.k8s.io"
}

/// The gap that an object leaves, and its reason.
pub fn behind_object(object: &Object) -> Option<(GapKind, String)> {
    let is_one_of = |types: &[(&str, &str)]| types.contains(&(object.group(), object.kind()));
    let subject = || format!("{} {}", object.kind(), Clipped(object.name())).trim_end().to_owned();
    let chart_reason = || format!("the chart of {} was not rendered", subject());
    let path_reason = || format!("the source of {} was not followed", subject());

    if is_kustomization(object) {
        Some((GapKind::Kustomization, "this kustomization was not built".into()))
    } else if is_one_of(NAME_A_CHART) || (is_one_of(NAME_A_PATH) && has_chart_source(object)) {
        Some((GapKind::Chart, chart_reason()))
    } else if is_one_of(OTHER_TOOLS_CHARTS) {
        Some((GapKind::OtherToolsChart, chart_reason()))
    } else if is_one_of(NAME_A_PATH) {
        Some((GapKind::GitOpsSource, path_reason()))
    } else if is_one_of(OTHER_TOOLS_PATHS) {
        Some((GapKind::OtherToolsSource, path_reason()))
    } else {
        Some((GapKind::ClusterDefinition, cluster_definitions::gap_behind(object)?))
    }
}

fn has_chart_source(application: &Object) -> bool {
    let spec = application.at("spec.template.spec").or(application.get("spec"));
    let mut sources = spec.get("sources").items().chain([spec.get("source")]);
    sources.any(|source| source.get("chart").exists())
}

/// SOPS leaves the keys of a document readable, and adds one of its own.
pub fn is_encrypted(document: Field) -> bool {
    let sops = document.get("sops");
    sops.is_map() && sops.get("mac").exists()
}

/// The gap that a map without a Kubernetes type leaves, and its reason.
pub fn behind_untyped(document: Field) -> Option<(GapKind, &'static str)> {
    let releases = document.get("releases");
    let is_helmfile =
        releases.is_list() && releases.items().any(|it| it.is_map() && it.get("chart").exists());

    if is_helmfile {
        Some((GapKind::OtherToolsChart, "the charts of this helmfile were not rendered"))
    } else {
        None
    }
}
