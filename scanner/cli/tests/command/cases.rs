//! Inputs modelled on public bug reports, with the right results in `cases/expected.tsv`.

use std::collections::BTreeMap;
use std::process::Command;

use crate::programs::path_with_programs;
use crate::{DAYMARK, Run};

fn scan(arguments: &str) -> Run {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
    Run::of(
        Command::new(DAYMARK)
            .env("PATH", path_with_programs())
            .current_dir(cases)
            .arg("scan")
            .args(arguments.split_whitespace()),
    )
}

#[test]
fn every_row_gives_its_status_and_findings() {
    let rows =
        include_str!("../cases/expected.tsv").lines().filter(|row| !row.starts_with('#')).skip(1);
    let (mut actual, mut expected) = (Vec::new(), Vec::new());
    for row in rows {
        let [file, flags, status, verdict, findings, ..] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let run = scan(&format!("{file} {flags} --format json"));
        let mut counts = BTreeMap::new();
        for (policy, severity) in run.each("policy").iter().zip(run.each("severity")) {
            *counts
                .entry(format!("{}:{}", policy.as_str().unwrap(), severity.as_str().unwrap()))
                .or_insert(0) += 1;
        }
        let found: Vec<_> =
            counts.iter().map(|(finding, count)| format!("{finding}:{count}")).collect();
        actual.push(format!(
            "{file} {flags}: {} {} {}",
            run.status,
            run.json()["verdict"].as_str().unwrap(),
            if found.is_empty() { "-".into() } else { found.join(",") }
        ));
        expected.push(format!("{file} {flags}: {status} {verdict} {findings}"));
    }
    assert!(expected.len() > 20);
    let wrong: Vec<_> =
        actual.iter().zip(&expected).filter(|(actual, expected)| actual != expected).collect();
    assert!(wrong.is_empty(), "actual and expected: {wrong:#?}");
}

#[test]
fn the_text_says_why() {
    scan("kind-list.yaml --to 1.36.2").says("Checked 2 objects in 1 file");
    scan("unrendered-helm-template.yaml --to 1.36.2").says("unrendered-helm-template.yaml:12");
    scan("stale-last-applied.yaml --to 1.36.2")
        .says("last-applied-configuration")
        .never_says("maxUnavailable");
    scan("helm-release-two-deployed.yaml --to 1.36.2")
        .says("Helm release shop/gate, revision 10")
        .never_says("SDRz");
    scan("target-beyond-data.yaml --to 1.99").says("ends at 1.");
    scan("bom-and-crlf.yaml --to 1.36.2").says("bom-and-crlf.yaml:11:");
    scan("networkpolicy-host-bits.yaml --to 1.36").says(".0/").says("/32");
    scan("service-leading-zeros.yaml --to 1.36.2").says("10.96.20.30");
    scan("sidecar-startup-probe.yaml --to 1.35.3")
        .says("Choose these patches:\n  Kubernetes 1.35.4")
        .never_says("Edit these");
    scan("binary-secret-env.yaml --to v1.34.1-gke.1000").says("env[0]").never_says("//79");
    scan("reading/no-separator.yaml").says("no-separator.yaml:5").says("a line with ---");
    scan("reading/mistyped-keys.yaml").says("mistyped-keys.yaml:5").says("mistyped-keys.yaml:8");
    scan("reading/wrong-type.yaml").says("wrong-type.yaml:10").says("volumes has the wrong type");
    scan("reading/embedded-wrong-type.yaml")
        .says("embedded-wrong-type.yaml:8")
        .says("featureGates");
    scan("reading/helm-dry-run-notes.yaml").says("Checked 2 objects").says("notes.yaml:22");
    scan("reading/helm-failed-release.json").says("helm mapkubeapis");
    scan("reading/git-crypt").says("secret.yaml: this file is encrypted");
    scan("reading/waiver-typo.yaml").says("names no policy; did you mean strict-ip-cidr?");
    for format in ["text", "json", "sarif", "markdown", "html"] {
        scan(&format!("reading/excerpt-credential.yaml --all --format {format}"))
            .says("flexVolume")
            .never_says("CANARY");
    }
}

#[test]
fn every_format_shows_the_add_ons_and_their_advisories() {
    for format in ["text", "markdown", "html"] {
        scan(&format!("add-ons/old-add-ons.yaml --from 1.31.9 --to 1.36.4 --format {format}"))
            .says("supported up to")
            .says("2025-08-14")
            .says("karpenter-list-instance-profiles");
    }
    scan("add-ons/old-add-ons.yaml --from 1.31.9 --to 1.36.4 --format sarif")
        .says("karpenter-list-instance-profiles");
}

#[test]
fn an_add_on_and_its_advisories_are_explained() {
    let explain = |id| Run::of(Command::new(DAYMARK).args(["explain", id]));
    explain("karpenter")
        .exits(0)
        .says("| 1.26 to 1.36 |")
        .says("karpenter.sh/v1beta1")
        .never_says("<!--");
    explain("karpenter-list-instance-profiles").exits(0).says("iam:ListInstanceProfiles");
    explain("karpentr").exits(2).says("did you mean karpenter");
}

#[test]
fn a_finding_in_a_source_is_on_the_line_to_edit() {
    for (case, place) in [
        ("overlay/prod", "overlay/base/haz.yaml:1"),
        ("json-patch", "json-patch/kustomization.yaml:5"),
        ("helmrelease-values.yaml", "helmrelease-values.yaml:21"),
        ("manifest-in-configmap.yaml", "manifest-in-configmap.yaml:6"),
        ("terraform", "terraform/main.tf:2"),
        ("templated-gate.yaml", "templated-gate.yaml:9"),
        ("talos-machine-config.yaml", "talos-machine-config.yaml:15"),
    ] {
        scan(&format!("sources/{case} --from 1.31.9 --to 1.36.4")).exits(1).says(place);
    }
}
