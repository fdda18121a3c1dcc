//! Add-ons in a real cluster: one from plain manifests, and one that only Helm's record shows.

use std::fs;

use anyhow::Result;
use daymark_harness::real::kubernetes::{ADMIN, ApiServer, NEWEST, helm};
use daymark_harness::real::process::output;
use daymark_harness::{items, text};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{report, scan_clusters};

const KARPENTER: &str = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nodepools.karpenter.sh}
spec:
  group: karpenter.sh
  scope: Cluster
  names: {kind: NodePool, plural: nodepools}
  versions:
    - {name: v1beta1, served: true, storage: true, schema: &any {openAPIV3Schema: {type: object}}}
    - {name: v1, served: true, storage: false, schema: *any}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: karpenter, namespace: kube-system}
spec:
  selector: {matchLabels: {app: karpenter}}
  template:
    metadata: {labels: {app: karpenter}}
    spec: {containers: [{name: controller, image: 'public.ecr.aws/karpenter/controller:1.0.6'}]}
";

const NODE_POOLS: &str = "
{apiVersion: karpenter.sh/v1beta1, kind: NodePool, metadata: {name: old}}
---
{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: mended}}
";

fn install_cert_manager_chart(server: &ApiServer) -> Result<()> {
    let chart = TempDir::new()?;
    fs::write(
        chart.path().join("Chart.yaml"),
        "{apiVersion: v2, name: cert-manager, version: v1.15.3}",
    )?;
    let mut helm = helm()?;
    helm.env("KUBECONFIG", server.kubeconfig(ADMIN)?)
        .env("KUBECACHEDIR", server.folder.path().join("cache"));
    output(helm.current_dir(&chart).args(["install", "certs", ".", "--set", "replicas=2"]))
        .map(drop)
}

#[test]
fn a_clusters_add_ons_are_found_and_their_moves_are_checked() -> Result<()> {
    let server = ApiServer::start(NEWEST, &[])?;
    server.apply(KARPENTER)?;
    output(server.kubectl()?.args([
        "wait",
        "--for=condition=Established",
        "crd/nodepools.karpenter.sh",
    ]))?;
    server.apply(NODE_POOLS)?;
    install_cert_manager_chart(&server)?;

    let (status, report) =
        report(scan_clusters(&[server.kubeconfig(ADMIN)?])?.args(["--to", "1.36.4"]))?;
    let row = |it: &Value| {
        json!([it["component"], it["current"], it["needed"], it["cluster"].is_string()])
    };
    assert_eq!(
        Value::from_iter(items(&report["addOns"]).iter().map(row)),
        json!([["cert-manager", "1.15.3", "1.21.0", true], ["karpenter", "1.0.6", "1.13.0", true]])
    );

    let of_add_ons =
        items(&report["findings"]).iter().filter(|it| text(&it["policy"]).starts_with("add-on-"));
    let describe =
        |it: &Value| [&it["severity"], &it["policy"], &it["object"]["name"]].map(text).join(" ");
    let mut found: Vec<_> =
        of_add_ons.filter(|it| it["severity"] != "notice").map(describe).collect();
    found.sort();
    let expected = [
        "breaking add-on-api-version nodepools.karpenter.sh",
        "breaking add-on-chart-schema certs",
        "risk add-on-api-version old",
        "risk add-on-unsupported certs",
        "risk add-on-unsupported karpenter",
    ];
    assert_eq!((status, found), (1, expected.map(String::from).into()));
    assert!(report["clusters"][0]["advisories"].as_u64() > Some(0));
    Ok(())
}
