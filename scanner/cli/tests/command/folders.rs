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
        .run("scan --to 1.36 --fail-on never --no-render")
        .exits(2)
        .says("b.yaml:2")
        .says("a.yaml:7")
        .says("No-go: 1 breaking finding; 1 error; 1 gap");
    folder
        .run("scan a.yaml missing.yaml --to 1.35")
        .exits(2)
        .says("missing.yaml")
        .says("not found");
    folder.run("scan overlay --no-render").exits(0).says("Review: no findings; 1 gap");
}

#[test]
fn a_path_that_yields_nothing_is_an_error_beside_a_good_one_too() {
    let folder = Folder::with(&[
        ("a.yaml", &hazard()),
        ("empty.yaml", ""),
        ("charts/values.yaml", "replicas: 2\n"),
        ("daymark.yaml", "to: '1.32'\n"),
    ]);
    std::fs::create_dir(folder.path("rendered")).unwrap();
    for path in ["empty.yaml", "charts/values.yaml", "charts", "rendered", "-"] {
        let report = folder.run(&format!("scan a.yaml {path} --format json")).exits(2).json();
        let name = if path == "-" { "<stdin>" } else { path };
        assert_eq!([&report["verdict"], &report["errors"][0]["file"]], ["unknown", name]);
    }
    folder.run("scan").exits(0).says("Go: no findings");
    folder.run("scan a.yaml daymark.yaml").exits(0);
}

#[test]
fn what_git_tracks_is_read_whatever_it_ignores() {
    let hazard = hazard();
    let folder = Folder::with(&[
        (".gitignore", "*secret*\nbuild/\n"),
        ("deploy/external-secret.yaml", &hazard),
        ("deploy/my-secret.yaml", &hazard),
        ("build/kept/a.yaml", &hazard),
        ("build/b.yaml", &hazard),
    ]);
    let git = |arguments: &str| Run::of(folder.command("git").args(arguments.split(' '))).exits(0);
    git("init --quiet");
    git("add --force deploy/external-secret.yaml build/kept");
    let files = |paths| folder.run(&format!("scan {paths} --to 1.36 --format json")).each("file");
    assert_eq!(files("."), ["build/kept/a.yaml", "deploy/external-secret.yaml"]);
    assert_eq!(files("deploy"), ["deploy/external-secret.yaml"]);
    folder.run("scan --all").says("deploy/my-secret.yaml: git ignores it");

    git(&format!("update-index --add --cacheinfo 160000,{},vendor", "1".repeat(40)));
    std::fs::create_dir(folder.path("vendor")).unwrap();
    folder.run("scan").says("vendor: this git submodule is not checked out");
    folder.write(".git/index", "damaged, and longer than the checksum that ends an index");
    folder.run("scan").says("git's index cannot be read");
}

#[test]
fn only_an_archive_with_a_chart_is_a_gap() {
    let folder =
        Folder::with(&[("a.yaml", &hazard()), ("shop/Chart.yaml", ""), ("photos/a.txt", "")]);
    for name in ["shop", "photos"] {
        Run::of(folder.command("tar").args(["-czf", &format!("{name}.tgz"), name])).exits(0);
        std::fs::remove_dir_all(folder.path(name)).unwrap();
    }
    folder
        .run("scan --all --no-render")
        .says("shop.tgz: this packed Helm chart")
        .never_says("photos");
}

#[cfg(unix)]
#[test]
fn only_a_link_that_loses_nothing_leaves_a_go() {
    use std::os::unix::fs::symlink;
    let folder = Folder::with(&[("a.yaml", &hazard()), (".gitignore", "result\n")]);
    symlink(".", folder.path("again")).unwrap();
    symlink("gone", folder.path("result")).unwrap();
    folder.run("scan --to 1.35").exits(0).says("Checked 1 object").says("Go:");
    symlink("gone", folder.path("notes.md")).unwrap();
    folder.run("scan --to 1.35").exits(0).says("Review:");
    for name in ["b.yaml", "prod"] {
        symlink("gone", folder.path(name)).unwrap();
        folder.run("scan --to 1.35").exits(2).says(&format!("--> {name}"));
    }
    folder.run("scan --to 1.35 --exclude b.yaml --exclude prod").exits(0);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_forbidden_folder_is_an_error() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    let folder = Folder::with(&[("repo/a.yaml", &hazard()), ("private/prod/b.yaml", &hazard())]);
    symlink("../private", folder.path("repo/one")).unwrap();
    symlink("../private/prod", folder.path("repo/two.d")).unwrap();
    let set_mode =
        |name, mode| fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
    set_mode("", 0o755);
    set_mode("private", 0o000);

    // Nothing is forbidden to root, who therefore runs a copy as another user.
    let mut scan = folder.command(DAYMARK);
    if fs::metadata(folder.path("")).unwrap().uid() == 0 {
        Run::of(folder.command("cp").args([DAYMARK, "daymark"])).exits(0);
        scan = folder.command(folder.path("daymark").to_str().unwrap());
        scan.uid(65534);
    }
    let run = Run::of(scan.args(["scan", "repo", "--to", "1.35"]));
    set_mode("private", 0o755);
    run.exits(2).says("--> repo/one").says("--> repo/two.d").says("permission denied");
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

#[test]
fn a_large_file_is_checked_for_an_add_on_that_only_another_large_file_shows() {
    let workload = |kind: &str, image: &str| {
        format!(
            "apiVersion: apps/v1\nkind: {kind}\nmetadata: {{name: a}}\n\
             spec: {{template: {{spec: {{containers: [{{name: a, image: '{image}'}}]}}}}}}\n"
        )
    };
    let node_pool = "apiVersion: karpenter.sh/v1beta1\nkind: NodePool\nmetadata: {name: a}\n";
    let karpenter = workload("StatefulSet", "public.ecr.aws/karpenter/controller:1.0.6");
    let cert_manager = workload("Deployment", "quay.io/jetstack/cert-manager-controller:v1.12.0");
    let findings = |padding: usize| {
        let filler = format!(
            "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {{name: a}}\ndata: {{a: x{}}}\n",
            "x".repeat(padding)
        );
        let folder = Folder::with(&[
            ("a.yaml", &cert_manager),
            ("b.yaml", &format!("{node_pool}{filler}")),
            ("c.yaml", &format!("{karpenter}{filler}")),
        ]);
        let run = folder.run("scan --from 1.31.9 --to 1.36.4 --format json");
        run.exits(1).says("no longer serves karpenter.sh/v1beta1").json()["findings"].clone()
    };
    assert_eq!(findings(40_000), findings(0));
}
