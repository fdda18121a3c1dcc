//! From the add-ons that a scan finds to their moves, the table, the gaps and the advisories.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_scanner::{Input, scan, settings};
use serde_json::{Value, json};

fn report(settings: Value, files: &[(&str, &str)]) -> Value {
    let inputs: Vec<_> = files.iter().map(|(name, text)| Input::new(name, *text)).collect();
    serde_json::to_value(scan(&inputs, &settings::from_value(&settings).unwrap())).unwrap()
}

fn path(from: &str, to: &str) -> Value {
    json!({"from": from, "to": to})
}

fn stating(add_on: &str, releases: &str) -> Value {
    json!({"from": "1.33.4", "to": "1.33.4", "components": {add_on: releases}})
}

fn deployment(name: &str, image: &str) -> String {
    let pod = json!({"containers": [{"name": "main", "image": image}]});
    let object = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name},
                        "spec": {"template": {"spec": pod}}});
    format!("---\n{object}\n")
}

/// Each finding as `severity policy name`.
fn found(report: &Value) -> Vec<String> {
    let line = |it: &Value| {
        format!("{} {} {}", it["severity"], it["policy"], it["object"]["name"]).replace('"', "")
    };
    report["findings"].as_array().unwrap().iter().map(line).collect()
}

fn each<'r>(report: &'r Value, list: &str, member: &str) -> Vec<&'r str> {
    report[list].as_array().unwrap().iter().map(|it| it[member].as_str().unwrap()).collect()
}

const NODE_POOL: &str =
    "{apiVersion: karpenter.sh/v1beta1, kind: NodePool, metadata: {name: general}}";
const SERVICE: &str = "{apiVersion: v1, kind: Service, metadata: {name: web}}";

#[test]
fn a_move_is_derived_from_one_file_and_checked_in_another() {
    let karpenter = deployment("karpenter", "public.ecr.aws/karpenter/controller:1.0.6");
    for files in [
        [("a.yaml", NODE_POOL), ("b.yaml", &karpenter)],
        [("b.yaml", &karpenter), ("a.yaml", NODE_POOL)],
    ] {
        let report = report(path("1.31.9", "1.36.4"), &files);
        assert_eq!(
            found(&report),
            ["breaking add-on-api-version general", "risk add-on-unsupported karpenter"]
        );
        assert!(
            each(&report, "findings", "remedy")[0]
                .ends_with("(Kubernetes 1.36 needs karpenter 1.13.0)")
        );
        let row = &report["addOns"][0];
        let cells =
            ["current", "supportedUpTo", "needed", "target", "endOfLife"].map(|it| &row[it]);
        assert_eq!(cells, ["1.0.6", "1.31", "1.13.0", "1.13.1", "2025-08-14"]);
        assert_eq!(row["steps"][0], json!({"kubernetes": "1.32", "release": "1.2.0"}));
    }
}

#[test]
fn an_add_on_that_may_stay_gives_a_go() {
    let files =
        deployment("karpenter", "public.ecr.aws/karpenter/controller:1.0.6") + "---\n" + NODE_POOL;
    assert_eq!(report(path("1.30.9", "1.31.9"), &[("a.yaml", &files)])["verdict"], "go");
}

#[test]
fn an_add_on_is_reported_once_in_each_folder_at_its_main_workload() {
    let parts = deployment("a-webhook", "quay.io/jetstack/cert-manager-webhook:v1.14.4")
        + &deployment("main", "quay.io/jetstack/cert-manager-controller:v1.14.4");
    let report = report(path("1.32", "1.33"), &[("prod/a.yaml", &parts), ("test/a.yaml", &parts)]);
    assert_eq!(found(&report), ["risk add-on-unsupported main"; 2]);
}

#[test]
fn a_release_that_cannot_be_told_is_a_gap_until_it_is_stated() {
    for image in ["quay.io/cilium/cilium@sha256:0f", "quay.io/cilium/cilium:latest"] {
        let files = [("a.yaml", &*deployment("cilium", image))];
        let unstated = report(path("1.33.4", "1.33.4"), &files);
        assert_eq!(
            (each(&unstated, "gaps", "kind"), &unstated["verdict"]),
            (vec!["add-on-release"], &json!("review"))
        );
        assert_eq!(report(stating("cilium", "1.18.2.."), &files)["verdict"], "go");
    }
}

#[test]
fn what_is_newer_than_the_data_is_a_gap_and_no_finding() {
    for (image, to) in
        [("karpenter/controller:1.99.0", "1.34"), ("karpenter/controller:1.14.1", "1.38")]
    {
        let report = report(json!({"to": to}), &[("a.yaml", &deployment("karpenter", image))]);
        assert_eq!(
            (found(&report), each(&report, "gaps", "kind")),
            (vec![], vec!["add-on-data"]),
            "{image}"
        );
    }
}

#[test]
fn an_advisory_reaches_only_those_who_cross_its_release() {
    let has_it = |releases| {
        let report = report(stating("karpenter", releases), &[("a.yaml", SERVICE)]);
        let has_it =
            each(&report, "advisories", "id").contains(&"karpenter-list-instance-profiles");
        assert_eq!(report["verdict"], if has_it { "review" } else { "go" }, "{releases}");
        has_it
    };
    assert_eq!(["1.6.0..1.7.0", "1.7.0..1.7.1", "1.6.0..1.6.3"].map(has_it), [true, false, false]);
}

#[test]
fn a_bad_target_is_no_go_ahead_even_without_its_workload() {
    for (releases, id) in
        [("1.18.2..1.19.0", "add-on-withdrawn"), ("1.14.3..1.14.4", "add-on-unsupported")]
    {
        let report = report(stating("cert-manager", releases), &[("a.yaml", SERVICE)]);
        assert_eq!(
            (each(&report, "advisories", "id")[0], &report["verdict"]),
            (id, &json!("review"))
        );
    }
}

#[test]
fn k3s_moves_its_own_traefik_and_no_other() {
    let route =
        "{apiVersion: traefik.containo.us/v1alpha1, kind: IngressRoute, metadata: {name: web}}";
    let k3s = || path("v1.31.9+k3s1", "v1.33.1+k3s1");
    assert_eq!(found(&report(k3s(), &[("a.yaml", route)])), ["breaking add-on-api-version web"]);
    let own = deployment("traefik", "traefik:v2.11.20");
    assert_eq!(found(&report(k3s(), &[("a.yaml", route), ("b.yaml", &own)])), [""; 0]);
}

#[test]
fn a_stored_release_shows_the_add_on_and_its_values_but_no_value_is_shown() {
    let record = json!({
        "manifest": "",
        "chart": {"metadata": {"name": "cert-manager", "version": "v1.15.3"}},
        "config": {"password": "hunter2"},
    });
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "type": "helm.sh/release.v1",
        "metadata": {"name": "sh.helm.release.v1.certs.v1", "namespace": "pki"},
        "stringData": {"release": BASE64_STANDARD.encode(record.to_string())}});
    let settings = json!({"to": "1.32", "components": {"cert-manager": "1.16.5"}});
    let report = report(settings, &[("a.json", &secret.to_string())]);
    assert_eq!(found(&report), ["breaking add-on-chart-schema certs"]);
    assert_eq!(
        (&report["addOns"][0]["current"], &report["objects"]),
        (&json!("1.15.3"), &json!(1))
    );
    assert!(!report.to_string().contains("hunter2"));
}

#[test]
fn a_value_that_a_guide_explains_is_not_also_reported_from_the_schema() {
    let release = "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: edge}, spec: \
                   {chart: {spec: {chart: traefik, version: 40.0.0}}, values: {logs: {general: {level: INFO}}}}}";
    let report = report(stating("traefik", "3.7.9"), &[("a.yaml", release)]);
    let mut breaking = found(&report);
    breaking.retain(|finding| finding.starts_with("breaking"));
    assert_eq!(breaking, ["breaking add-on-helm-values edge"]);
}
