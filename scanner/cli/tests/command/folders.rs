use std::fs::File;

use crate::{DAYMARK, Folder, Run, hazard};

#[test]
fn other_files_are_counted_and_skipped() {
    let folder = Folder::with(&[
        (".k8s/a.YML", &hazard()),
        ("values.yaml", "replicas: 2\n"),
        (".github/workflows/ci.yml", "on: push\nenv:\n  A: ${{ github.ref }}\n"),
        ("tsconfig.json", "{\n  // a comment: a, b\n  \"strict\": true /* too */ }}"),
        ("README.md", "kind: ["),
    ]);
    let report = folder.run("scan --to 1.36 --format json").exits(1).json();
    assert_eq!([&report["objects"], &report["files"], &report["skipped"]], [1, 1, 3]);
    assert_eq!(report["findings"][0]["file"], ".k8s/a.YML");
    folder.run("scan tsconfig.json .k8s").exits(2).says("tsconfig.json:");
}

#[test]
fn gitignore_holds_unless_the_path_is_named() {
    let hazard = hazard();
    let folder = Folder::with(&[
        (".git/HEAD", ""),
        (".gitignore", "rendered/\nout/*.yaml\n*.local.yaml\n"),
        ("deploy/a.yaml", &hazard),
        ("deploy/b.local.yaml", &hazard),
        ("rendered/c.yaml", &hazard),
        ("out/d.yaml", &hazard),
    ]);
    let files = |paths| folder.run(&format!("scan {paths} --to 1.36 --format json")).each("file");
    assert_eq!(files("."), ["deploy/a.yaml"]);
    assert_eq!(files("deploy ./deploy/a.yaml"), ["deploy/a.yaml"]);
    assert_eq!(
        files("rendered out deploy/b.local.yaml"),
        ["deploy/b.local.yaml", "out/d.yaml", "rendered/c.yaml"]
    );
}

#[test]
fn standard_input_is_read_if_it_is_named_or_piped() {
    let folder = Folder::with(&[("a.yaml", &hazard()), ("empty", "")]);
    let scan = |input, arguments: &[&str]| {
        Run::of(
            folder
                .command(DAYMARK)
                .arg("scan")
                .args(arguments)
                .stdin(File::open(folder.path(input)).unwrap()),
        )
    };
    scan("a.yaml", &["-"]).exits(1).says("<stdin>:7");
    scan("a.yaml", &[]).exits(1).says("<stdin>:7");
    scan("empty", &[]).exits(2).says("found no Kubernetes objects");
}

#[test]
fn what_was_not_read_never_passes() {
    let kustomization =
        "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [../base]\n";
    let folder = Folder::with(&[
        ("a.yaml", &hazard()),
        ("b.yaml", "kind: Pod\nspec: [\n"),
        ("overlay/kustomization.yaml", kustomization),
    ]);
    folder
        .run("scan --to 1.36 --fail-on never")
        .exits(2)
        .says("b.yaml:2")
        .says("a.yaml:7")
        .says("Incomplete: 1 error");
    folder
        .run("scan a.yaml missing.yaml --to 1.35")
        .exits(2)
        .says("missing.yaml")
        .says("not found");
    folder.run("scan overlay").exits(2).says("found no Kubernetes objects");
}

#[test]
fn a_charts_source_gives_one_message() {
    let template = "apiVersion: v1\nkind: Service\nspec: {{ toYaml .Values.spec }}\n";
    let chart = "apiVersion: v2\nname: shop\n";
    let folder = Folder::with(&[
        ("shop/Chart.yaml", chart),
        ("shop/templates/a.yaml", template),
        ("shop/templates/more/b.yaml", template),
        ("shop/templates/plain.yaml", &hazard()),
        ("shop/charts/db/Chart.yaml", chart),
        ("shop/charts/db/templates/c.yaml", template),
    ]);
    let run = folder.run("scan --to 1.36 --format json").exits(2).says("helm template");
    assert_eq!(run.json()["errors"].as_array().unwrap().len(), 1);
    assert_eq!(run.json()["errors"][0]["file"], "shop/Chart.yaml");
    assert_eq!(run.each("file"), ["shop/templates/plain.yaml"]);
}

#[cfg(unix)]
#[test]
fn only_a_link_that_loses_a_manifest_is_an_error() {
    use std::os::unix::fs::symlink;
    let folder = Folder::with(&[("a.yaml", &hazard())]);
    symlink(".", folder.path("again")).unwrap();
    symlink("gone", folder.path("tool")).unwrap();
    folder.run("scan --to 1.35").exits(0).says("Checked 1 object");
    symlink("gone", folder.path("b.yaml")).unwrap();
    folder.run("scan --to 1.35").exits(2).says("b.yaml");
}

#[test]
fn a_healthy_budget_with_its_workload_is_decided() {
    let manifests = "
apiVersion: policy/v1
kind: PodDisruptionBudget
spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
---
apiVersion: apps/v1
kind: StatefulSet
spec: {replicas: 3, template: {metadata: {labels: {app: db}}}}
";
    let report =
        Folder::with(&[("db.yaml", manifests)]).run("scan --to 1.36 --format json").exits(0).json();
    assert_eq!([&report["findings"], &report["undecided"]], [&serde_json::json!([]); 2]);
}
