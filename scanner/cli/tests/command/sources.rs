//! Charts and GitOps objects for the tests of rendering and fetching.

use crate::{Folder, network_policy};

/// Breaks from 1.36.
pub const BAD_CIDR: &str = "10.0.0.1/8";
pub const GOOD_CIDR: &str = "10.0.0.0/8";

/// Writes a chart with one NetworkPolicy, whose CIDR is the value `cidr`, on line 2 of `values.yaml`.
pub fn write_chart(folder: &Folder, path: &str, cidr: &str) {
    let name = path.rsplit('/').next().unwrap();
    folder.write(&format!("{path}/Chart.yaml"), chart_description(name));
    folder.write(&format!("{path}/values.yaml"), format!("replicas: 1\ncidr: {cidr}\n"));
    let template = network_policy("{{ .Release.Name }}", &[])
        + "    - ipBlock:\n        cidr: {{ .Values.cidr }}\n";
    folder.write(&format!("{path}/templates/policy.yaml"), template);
}

pub fn chart_description(name: &str) -> String {
    format!("apiVersion: v2\nname: {name}\nversion: 1.0.0\n")
}

/// The lines of `spec` stand on line 5 and up.
fn object(api_version: &str, kind: &str, name: &str, spec: &str) -> String {
    let spec: String = spec.lines().map(|line| format!("  {line}\n")).collect();
    format!(
        "apiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: {name}, namespace: shop}}\nspec:\n{spec}"
    )
}

pub fn helm_release(name: &str, spec: &str) -> String {
    object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, &format!("{spec}\ninterval: 1h"))
}

pub fn flux_source(kind: &str, spec: &str) -> String {
    object("source.toolkit.fluxcd.io/v1", kind, "charts", &format!("{spec}\ninterval: 1h"))
}

pub fn flux_kustomization(name: &str, spec: &str) -> String {
    let spec =
        format!("{spec}\ninterval: 1h\nprune: true\nsourceRef: {{kind: GitRepository, name: own}}");
    object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, &spec)
}

pub fn application(name: &str, spec: &str) -> String {
    let spec = format!("{spec}\nproject: default\ndestination: {{namespace: shop}}");
    object("argoproj.io/v1alpha1", "Application", name, &spec)
}

pub fn application_set(name: &str, spec: &str) -> String {
    object("argoproj.io/v1alpha1", "ApplicationSet", name, spec)
}
