//! Kustomizations, charts, and what Flux and Argo CD make of them, rendered by the real programs.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::programs::{HELM_FOLDER, Home};
use crate::sources::{
    BAD_CIDR, GOOD_CIDR, application, application_set, chart_description, flux_kustomization,
    helm_release, write_chart,
};
use crate::{DAYMARK, Folder, Run, hazard, network_policy};

const LOCAL_CHART: &str =
    "chart: {spec: {chart: ./charts/cart, sourceRef: {kind: GitRepository, name: own}}}";

fn scan(folder: &Folder) -> Run {
    Home::empty().scan(folder, "")
}

fn scan_with_path(folder: &Folder, path: &Path, flags: &[&str]) -> Run {
    let mut command = folder.command(DAYMARK);
    command.args(["scan", "--to", "1.36", "--format", "json"]).args(flags);
    Run::of(command.env("PATH", path))
}

/// With `charts/cart`, whose defaults are sound.
fn with_chart(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(files);
    write_chart(&folder, "charts/cart", GOOD_CIDR);
    folder
}

fn write_base(folder: &Folder, path: &str, cidr: &str) {
    folder.write(&format!("{path}/kustomization.yaml"), "resources: [policy.yaml]\n");
    folder.write(&format!("{path}/policy.yaml"), network_policy("a", &[cidr]));
}

fn bad_values() -> String {
    format!("replicas: 2\ncidr: {BAD_CIDR}\n")
}

#[test]
fn a_missing_program_is_one_error() {
    let folder = with_chart(&[("plain.yaml", &hazard())]);
    write_chart(&folder, "charts/till", GOOD_CIDR);
    let nowhere = folder.path("nowhere");
    let run = scan_with_path(&folder, &nowhere, &[]).exits(2).has_errors(1);
    run.says("helm is not on PATH").says("--no-render").finds_at(&["plain.yaml:7"]);

    write_base(&folder, "one", GOOD_CIDR);
    write_base(&folder, "two", GOOD_CIDR);
    let run = scan_with_path(&folder, &HELM_FOLDER, &[]).exits(2).has_errors(1);
    run.says("neither kustomize nor kubectl is on PATH");
    scan_with_path(&folder, &nowhere, &["--no-render"]).exits(1).has_errors(0);
}

#[test]
fn plain_manifests_need_no_program() {
    let flux = flux_kustomization("apps", "path: ./apps");
    let folder = Folder::with(&[("apps/a.yaml", &hazard()), ("flux.yaml", &flux)]);
    let run = scan_with_path(&folder, &folder.path("nowhere"), &[]);
    run.exits(1).finds_at(&["apps/a.yaml:7"]).has_gaps(&[]);
}

#[test]
fn a_failed_render_hides_no_other_and_quotes_no_value() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {key: hunter2}\n";
    let release = helm_release("cart", &format!("{LOCAL_CHART}\nvalues: {{password: hunter2}}"));
    let folder = with_chart(&[
        ("broken/kustomization.yaml", "resources: [a.yaml]\npatches:\n- patch: hunter2\n"),
        ("broken/a.yaml", secret),
        ("charts/cart/templates/stop.yaml", "{{ fail .Values.password }}"),
        ("release.yaml", &release),
    ]);
    write_base(&folder, "base", BAD_CIDR);
    write_chart(&folder, "charts/till", BAD_CIDR);
    let run = scan(&folder).exits(2).has_errors(2).never_says("hunter2");
    let run = run.says("broken does not build").says("HelmRelease cart does not render");
    run.finds_at(&["base/policy.yaml:7", "charts/till/values.yaml:2"]);
}

#[test]
fn a_chart_whose_defaults_do_not_render_is_a_gap() {
    let template = "host: {{ required \"give a host\" .Values.host }}";
    let run = scan(&with_chart(&[("charts/cart/templates/host.yaml", template)]));
    run.has_errors(0).says("does not render with its defaults").says("the setting render");
}

#[test]
fn a_chart_sees_the_targets_version_and_apis() {
    let condition = "{{ if and (eq .Capabilities.KubeVersion.Minor \"36\") \
                     (.Capabilities.APIVersions.Has \"networking.k8s.io/v1/NetworkPolicy\") }}";
    let folder = Folder::with(&[
        ("Chart.yaml", &chart_description("cart")),
        ("templates/a.yaml", &format!("{condition}\n{}{{{{ end }}}}\n", hazard())),
    ]);
    scan(&folder).exits(1).finds_at(&["templates/a.yaml:8"]).has_gaps(&[]);
}

#[test]
fn a_base_under_thirty_overlays_is_one_finding() {
    let folder = Folder::with(&[]);
    write_base(&folder, "base", BAD_CIDR);
    for n in 0..30 {
        let overlay = format!("namespace: team-{n}\nnamePrefix: t{n}-\nresources: [../../base]\n");
        folder.write(&format!("overlays/{n}/kustomization.yaml"), overlay);
    }
    let run = scan(&folder).exits(1).finds_at(&["base/policy.yaml:7"]).has_gaps(&[]);
    assert_eq!(run.each("renderedIn")[0].as_array().unwrap().len(), 30);
}

#[test]
fn a_value_is_found_in_the_values() {
    let folder = Folder::with(&[]);
    write_chart(&folder, "cart", BAD_CIDR);
    scan(&folder).exits(1).finds_at(&["cart/values.yaml:2"]).has_gaps(&[]);
}

#[test]
fn a_local_dependency_is_rendered_with_its_parents_values() {
    let dependency = "dependencies: [{name: cart, version: 1.0.0, repository: 'file://../cart'}]\n";
    let folder = with_chart(&[
        ("charts/shop/Chart.yaml", &(chart_description("shop") + dependency)),
        ("charts/shop/values.yaml", &format!("cart:\n  cidr: {BAD_CIDR}\n")),
    ]);
    scan(&folder).exits(1).finds_at(&["charts/shop/values.yaml:2"]).has_gaps(&[]);
    assert!(!folder.path("charts/shop/charts").exists());

    fs::remove_dir_all(folder.path("charts/cart")).unwrap();
    scan(&folder).has_gaps(&["chart"]).says("it is not among the files");
}

#[test]
fn the_setting_render_gives_a_chart_its_values() {
    let folder = with_chart(&[("env/prod.yaml", &bad_values())]);
    scan(&folder).exits(0);
    let entry = |values| format!("render:\n- {{chart: charts/cart, values: [{values}]}}\n");
    folder.write("daymark.yaml", entry("env/prod.yaml"));
    scan(&folder).exits(1).finds_at(&["env/prod.yaml:2"]).has_gaps(&[]);
    folder.write("daymark.yaml", entry("env/gone.yaml"));
    scan(&folder).exits(2).says("a file that it needs is missing");
}

#[test]
fn flux_substitutes_variables() {
    let settings = format!(
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: network, namespace: shop}}\ndata: {{OFFICE: {BAD_CIDR}}}\n"
    );
    let from = "substituteFrom: [{kind: ConfigMap, name: network}]";
    let folder = Folder::with(&[("settings.yaml", &settings)]);
    write_base(&folder, "apps", "'${OFFICE}'");
    let scan_with = |post_build: &str| {
        let spec = format!("path: ./apps\npostBuild: {{{post_build}}}");
        folder.write("flux.yaml", flux_kustomization("apps", &spec));
        scan(&folder).has_gaps(&[])
    };
    scan_with(from).exits(1).finds_at(&["apps/policy.yaml:7"]);
    scan_with(&format!("{from}, substitute: {{OFFICE: {GOOD_CIDR}}}")).exits(0);
    fs::remove_file(folder.path("apps/kustomization.yaml")).unwrap();
    scan_with(from).exits(1).finds_at(&["apps/policy.yaml:7"]);
}

#[test]
fn flux_applies_patches() {
    let patching_to = |cidr| {
        let spec = format!(
            "path: ./apps\npatches:\n- target: {{kind: NetworkPolicy}}\n  patch: |\n    - op: replace\n      \
             path: /spec/ingress/0/from/0/ipBlock/cidr\n      value: {cidr}"
        );
        Folder::with(&[("flux.yaml", &flux_kustomization("apps", &spec))])
    };
    let folder = patching_to(BAD_CIDR);
    write_base(&folder, "apps", GOOD_CIDR);
    scan(&folder).exits(1).finds_at(&["flux.yaml:9"]).has_gaps(&[]);

    let folder = patching_to(GOOD_CIDR);
    folder.write("apps/policy.yaml", hazard());
    scan(&folder).exits(0);
}

#[test]
fn a_helm_release_takes_values_from_a_config_map() {
    let config_map = format!(
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: cart, namespace: shop}}\ndata:\n  values.yaml: |\n    cidr: {BAD_CIDR}\n"
    );
    let spec = format!("{LOCAL_CHART}\nvaluesFrom: [{{kind: ConfigMap, name: cart}}]");
    let folder =
        with_chart(&[("config.yaml", &config_map), ("release.yaml", &helm_release("cart", &spec))]);
    let run = scan(&folder).exits(1).finds_at(&["config.yaml:6"]).has_gaps(&[]);
    assert_eq!(run.each("renderedIn"), [json!(["HelmRelease cart"])]);

    let spec = format!("{spec}\nvalues: {{cidr: {GOOD_CIDR}}}");
    folder.write("release.yaml", helm_release("cart", &spec));
    scan(&folder).exits(0);
}

#[test]
fn a_helm_release_takes_values_that_kustomize_generates() {
    let kustomization = "resources: [release.yaml]\nconfigurations: [names.yaml]\n\
                         configMapGenerator: [{name: cart, namespace: shop, files: [values.yaml]}]\n";
    let names = "nameReference:\n- kind: ConfigMap\n  version: v1\n  \
                 fieldSpecs: [{kind: HelmRelease, path: spec/valuesFrom/name}]\n";
    let spec = format!("{LOCAL_CHART}\nvaluesFrom: [{{kind: ConfigMap, name: cart}}]");
    let folder = with_chart(&[
        ("app/kustomization.yaml", kustomization),
        ("app/names.yaml", names),
        ("app/release.yaml", &helm_release("cart", &spec)),
        ("app/values.yaml", &bad_values()),
    ]);
    scan(&folder).exits(1).has_gaps(&[]).finds_at(&["app/values.yaml:2"]);
}

#[test]
fn values_of_a_secret_that_is_elsewhere_are_a_gap() {
    let spec = format!("{LOCAL_CHART}\nvaluesFrom: [{{kind: Secret, name: cart}}]");
    let run = scan(&with_chart(&[("release.yaml", &helm_release("cart", &spec))]));
    run.has_errors(0).has_gaps(&["chart"]).says("values that are not among the files");
}

#[test]
fn an_application_gives_a_chart_its_values() {
    let scan_with = |helm: &str| {
        let spec = format!("source:\n  path: charts/cart\n  helm:\n    {helm}");
        let (application, values) = (application("cart", &spec), bad_values());
        let folder = with_chart(&[("app.yaml", &application), ("env/prod.yaml", &values)]);
        scan(&folder).exits(1).has_gaps(&[])
    };
    scan_with("valueFiles: [../../env/prod.yaml]").finds_at(&["env/prod.yaml:2"]);
    scan_with("valueFiles: [$values/env/prod.yaml]").finds_at(&["env/prod.yaml:2"]);
    scan_with(&format!("valuesObject:\n      cidr: {BAD_CIDR}")).finds_at(&["app.yaml:9"]);
    scan_with(&format!("parameters:\n    - name: cidr\n      value: {BAD_CIDR}"))
        .finds_at(&["app.yaml:10"]);
}

#[test]
fn an_application_names_a_kustomization() {
    let folder = Folder::with(&[("app.yaml", &application("cart", "source: {path: apps/cart}"))]);
    scan(&folder).has_gaps(&["gitops-source"]).says("is not among the files");
    write_base(&folder, "apps/cart", BAD_CIDR);
    let run = scan(&folder).exits(1).finds_at(&["apps/cart/policy.yaml:7"]).has_gaps(&[]);
    assert_eq!(run.each("renderedIn"), [json!(["Application cart"])]);
}

#[test]
fn an_application_set_is_followed_through_its_lists_only() {
    let scan_with = |generator: &str| {
        let source = "{path: charts/cart, helm: {valueFiles: ['/env/{{ .env }}.yaml']}}";
        let template =
            format!("{{metadata: {{name: 'cart-{{{{env}}}}'}}, spec: {{source: {source}}}}}");
        let set =
            application_set("cart", &format!("generators: [{generator}]\ntemplate: {template}"));
        let values = bad_values();
        scan(&with_chart(&[("set.yaml", &set), ("env/prod.yaml", &values), ("env/dev.yaml", "{}")]))
    };
    let run = scan_with("{list: {elements: [{env: dev}, {env: prod}]}}");
    let run = run.exits(1).finds_at(&["env/prod.yaml:2"]).has_gaps(&[]);
    assert_eq!(run.each("renderedIn"), [json!(["Application cart-prod"])]);
    scan_with("{clusters: {}}").has_gaps(&["gitops-source"]).says("a generator that is not a list");
}

#[test]
fn a_flux_path_outside_the_scanned_folder_is_a_gap() {
    let flux = flux_kustomization("apps", "path: ./apps");
    let folder = Folder::with(&[("clusters/apps.yaml", &flux), ("apps/a.yaml", &hazard())]);
    Home::empty().scan(&folder, "clusters").has_gaps(&["gitops-source"]);
    Home::empty().scan(&folder, ".").has_gaps(&[]).exits(1);
}

#[test]
fn a_release_that_no_render_stands_for_is_a_gap() {
    let release = helm_release("cart", "chartRef: {kind: OCIRepository, name: charts}");
    let template = format!("{{% if shop %}}\n{release}{{% endif %}}\n");
    let in_terraform = r#"resource "kubernetes_manifest" "cart" {
  manifest = {
    apiVersion = "argoproj.io/v1alpha1"
    kind       = "Application"
    metadata   = { name = "cart" }
    spec       = { source = { path = "cart" } }
  }
}
"#;
    let scan = |name, text| Home::empty().scan(&Folder::with(&[(name, text)]), ".");
    scan("cart.yaml.j2", &template).has_gaps(&["chart"]);
    scan("main.tf", in_terraform).has_gaps(&["gitops-source"]);
}

#[test]
fn a_condition_around_a_whole_file_leaves_no_gap() {
    let template = format!("{{{{ if .Values.on }}}}\n---\n{}{{{{ end }}}}\n", hazard());
    Home::empty().scan(&Folder::with(&[("a.yaml", &template)]), ".").has_gaps(&[]).exits(1);
}

#[test]
fn a_packed_chart_that_asks_for_a_removed_version_is_no_false_alarm() {
    let budget = "apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata: {name: NAME}\n";
    let if_served = format!(
        "{{{{ if .Capabilities.APIVersions.Has \"policy/v1beta1\" }}}}\n{}{{{{ end }}}}\n",
        budget.replace("NAME", "if-served")
    );
    let folder = Folder::with(&[
        ("source/Chart.yaml", &chart_description("cart")),
        ("source/templates/if-served.yaml", &if_served),
        ("source/templates/always.yaml", &budget.replace("NAME", "always")),
    ]);
    let home = Home::empty();
    home.run(&folder, "helm", "package source --destination packed");
    home.scan(&folder, "packed").exits(1).says("always").never_says("if-served");
}

#[test]
fn a_chart_that_is_off_by_default_is_no_go_ahead() {
    let template = format!("{{{{ if .Values.enabled }}}}\n{}{{{{ end }}}}\n", hazard());
    let description = chart_description("cart");
    let folder =
        Folder::with(&[("cart/Chart.yaml", &description), ("cart/templates/a.yaml", &template)]);
    Home::empty().scan(&folder, ".").has_gaps(&["chart"]).says("renders no object");
}

#[test]
fn a_component_needs_no_api_version_and_a_talos_patch_no_kind() {
    let folder = Folder::with(&[
        ("a.yaml", &network_policy("a", &[GOOD_CIDR])),
        ("labels/kustomization.yaml", "kind: Component\nmetadata: {name: labels}\n"),
        (
            "node.yaml",
            "machine: {type: worker}\n---\napiVersion: v1alpha1\nkind: HostnameConfig\nhostname: a\n",
        ),
    ]);
    Home::empty().scan(&folder, ".").has_errors(0).has_gaps(&[]);
}

#[test]
fn a_baseline_of_the_unrendered_files_holds_under_an_overlay() {
    let overlay = "resources: [../base]\nnamespace: shop\nnamePrefix: prod-\n";
    let folder = Folder::with(&[
        ("base/a.yaml", &hazard()),
        ("base/kustomization.yaml", "resources: [a.yaml]\n"),
        ("prod/kustomization.yaml", overlay),
    ]);
    let home = Home::empty();
    home.scan(&folder, ".").exits(1);
    home.scan(&folder, ". --no-render --write-baseline known.json");
    home.scan(&folder, ". --baseline known.json").exits(0);
}

#[test]
fn post_renderers_are_a_gap() {
    let spec = format!("{LOCAL_CHART}\npostRenderers: [{{kustomize: {{patches: []}}}}]");
    let run = scan(&with_chart(&[("release.yaml", &helm_release("cart", &spec))]));
    run.has_gaps(&["chart"]).says("without its postRenderers");
}

#[test]
fn terraform_renders_a_chart_with_the_values_that_it_can_read() {
    let release = |more: &str| {
        format!(
            "resource \"helm_release\" \"cart\" {{\n  name = \"cart\"\n  chart = \"./cart\"\n  \
             set {{\n    name = \"cidr\"\n    value = \"{BAD_CIDR}\"\n  }}\n{more}}}\n"
        )
    };
    let folder = Folder::with(&[("main.tf", &release(""))]);
    write_chart(&folder, "cart", GOOD_CIDR);
    scan(&folder).exits(1).has_gaps(&[]);
    folder.write("main.tf", release("  set_sensitive = var.secrets\n"));
    scan(&folder).exits(1).has_gaps(&["chart"]);
}

#[test]
fn a_talos_configuration_that_does_not_parse_is_an_error() {
    let good = network_policy("a", &[GOOD_CIDR]);
    scan(&Folder::with(&[("a.yaml", &good), ("node.yaml", "machine:\n\tkubelet: {}\n")]))
        .has_errors(1);
}
