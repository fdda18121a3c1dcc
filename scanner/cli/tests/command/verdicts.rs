//! The verdict in each format, and what does and does not move it.

use serde_json::json;

use crate::{Folder, hazard};

const RISK: &str = "apiVersion: policy/v1\nkind: PodDisruptionBudget\nspec: {maxUnavailable: 0, selector: {matchLabels: {a: b}}}\n";

/// A cluster whose settings Daymark does not read.
const TERRAFORM: &str = "resource \"aws_eks_cluster\" \"shop\" {}\n";

fn folder() -> Folder {
    Folder::with(&[
        ("good.yaml", "apiVersion: v1\nkind: Namespace\nmetadata: {name: a}\n"),
        ("risk.yaml", RISK),
        ("main.tf", TERRAFORM),
        ("vendor/broken.yaml", "apiVersion: v1\nkind: ["),
        ("breaking.yaml", &hazard()),
    ])
}

#[test]
fn every_format_gives_the_same_verdict() {
    let folder = folder();
    for (paths, verdict, headline, status, strict_status) in [
        ("good.yaml", "go", "Go: no findings", 0, 0),
        ("risk.yaml", "review", "Review: 1 risk finding", 0, 0),
        ("good.yaml main.tf", "review", "Review: no findings; 1 gap", 0, 2),
        ("risk.yaml vendor", "unknown", "Unknown: 1 risk finding; 1 error", 2, 2),
        ("breaking.yaml", "no-go", "No-go: 1 breaking finding", 1, 1),
        ("breaking.yaml vendor", "no-go", "No-go: 1 breaking finding; 1 error", 2, 2),
    ] {
        let scan = |flags| folder.run(&format!("scan {paths} --to 1.36.4 {flags}"));
        assert_eq!(scan("--format json").exits(status).json()["verdict"], verdict);
        assert_eq!(scan("--format sarif").json()["runs"][0]["properties"]["verdict"], verdict);
        scan("--format markdown").says(&format!("## Daymark: {headline}\n"));
        scan("--format html").says(&format!("<h1 class=\"{verdict}\">{headline}</h1>"));
        scan("--strict").exits(strict_status).says(&format!("\n{headline}.\n"));
    }
}

#[test]
fn the_threshold_and_a_baseline_move_only_the_status() {
    let folder = folder();
    for flags in ["--fail-on never", "--write-baseline known.json", "--baseline known.json"] {
        let run = folder.run(&format!("scan breaking.yaml --to 1.36.4 --format json {flags}"));
        assert_eq!(run.exits(0).json()["verdict"], "no-go", "{flags}");
    }
    folder.run("scan risk.yaml --to 1.36.4 --fail-on risk").exits(1).says("Review:");
}

#[test]
fn like_gaps_are_one_line_that_says_what_would_close_them() {
    let folder = folder();
    folder.write("other.tf", TERRAFORM);
    let scan = |flags| folder.run(&format!("scan main.tf other.tf {flags}"));
    for format in ["text", "markdown", "html"] {
        scan(format!("--format {format}"))
            .says("(and 1 more like it); scan the cluster")
            .never_says("other.tf");
        scan(format!("--format {format} --all")).says("other.tf");
    }
    let gap = &scan("--format json".into()).json()["gaps"][1];
    assert_eq!(
        json!([gap["kind"], gap["file"], gap["count"]]),
        json!(["terraform", "other.tf", 1])
    );
}

#[test]
fn what_is_excluded_does_not_count_and_makes_a_baseline_possible() {
    let folder = folder();
    folder.run("scan --write-baseline known.json").exits(2).says("--exclude");
    let absolute = folder.path("vendor").display().to_string();
    for pattern in ["vendor", "vendor/", "vendor/**", "./vendor", "broken.*", "**/broken.yaml"] {
        for path in [".", &absolute, "vendor/broken.yaml"] {
            let run =
                folder.run(&format!("scan good.yaml {path} --exclude {pattern} --format json"));
            assert_eq!(
                json!([run.json()["errors"], run.json()["excluded"]]),
                json!([[], 1]),
                "{pattern} {path}"
            );
        }
    }
    folder.write("daymark.yaml", "exclude: ['vendor/**', '*.tf']\n");
    folder.run("scan --write-baseline known.json").exits(0);
    folder.run("scan --exclude breaking.yaml --exclude risk.yaml --strict").exits(0).says("Go:");
    folder.run("scan --exclude *").exits(2).says("found no Kubernetes objects");
    folder.run("scan --exclude a{").exits(2).says("is no valid pattern");
}

#[test]
fn all_lists_what_was_skipped_excluded_and_waived() {
    let waived = hazard().replace("name:", "annotations: {daymark/ignore: strict-ip-cidr}, name:");
    let folder =
        Folder::with(&[("a.yaml", &waived), ("values.yaml", "a: 1"), ("b.yaml", &hazard())]);
    let scan =
        |flags: &str| folder.run(&format!("scan --to 1.36.4 --exclude b.* {flags}")).exits(0);
    scan("")
        .says("1 file skipped, 1 waiver, 0 undecided checks, 1 path excluded")
        .never_says("values.yaml");
    scan("--all")
        .says("Skipped:\n  values.yaml: it holds no Kubernetes objects")
        .says("Excluded:\n  b.yaml: it matches b.*")
        .says("Waived:\n  a.yaml:7: breaking strict-ip-cidr in NetworkPolicy a");
    for format in ["markdown", "html", "json"] {
        scan(&format!("--all --format {format}"))
            .says("values.yaml")
            .says("b.yaml")
            .says("strict-ip-cidr");
    }
}
