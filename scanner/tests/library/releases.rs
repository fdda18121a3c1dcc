//! Helm's stored releases.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_scanner::{Input, scan, settings};
use serde_json::json;

use crate::{found, scan_files};

/// The Secret of a deployed revision of `shop/web`, on one line.
fn release(revision: u32, manifest: &str) -> String {
    secret(revision, &json!({"manifest": manifest}))
}

fn secret(revision: u32, record: &serde_json::Value) -> String {
    let packed = BASE64_STANDARD.encode(record.to_string());
    let name = format!("sh.helm.release.v1.web.v{revision}");
    let metadata = json!({"name": name, "namespace": "shop", "labels": {"status": "deployed"}});
    json!({"apiVersion": "v1", "kind": "Secret", "type": "helm.sh/release.v1",
           "metadata": metadata, "stringData": {"release": packed}})
    .to_string()
}

#[test]
fn a_cluster_scoped_object_and_its_release_give_one_finding() {
    let settings = json!({"to": "1.36.1", "components": {"calico": "3.32.0"}});
    let settings = settings::from_value(&settings).unwrap();
    for (kind, api_version, path) in [
        ("CSIDriver", "storage.k8s.io/v1", "spec.requiresRepublish"),
        ("AdminNetworkPolicy", "policy.networking.k8s.io/v1alpha1", "kind"),
    ] {
        let object = |namespace: Option<&str>| {
            json!({"apiVersion": api_version, "kind": kind, "spec": {"requiresRepublish": true},
                   "metadata": {"name": "a", "namespace": namespace}})
            .to_string()
        };
        for in_chart in [None, Some("shop")] {
            let text = format!("{}\n{}", release(1, &object(in_chart)), object(None));
            let report = scan([Input::new("a.json", text)], &settings);
            assert_eq!(found(&report), [format!("a.json:2 {kind} a {path}")]);
        }
    }
}

#[test]
fn a_revision_is_outdated_only_by_one_of_its_own_cluster() {
    let service = "{apiVersion: v1, kind: Service, spec: {externalIPs: [203.0.113.1]}}";
    let (old, new) = (release(3, service), release(9, ""));
    for (old_file, new_file, findings) in [
        ("prod.json", "test.json", 1),
        ("prod/sh.helm.release.v1.web.v3.json", "test/sh.helm.release.v1.web.v9.json", 1),
        ("prod/sh.helm.release.v1.web.v3.json", "prod/sh.helm.release.v1.web.v9.json", 0),
    ] {
        let report = scan_files("1.36", &[(old_file, &old), (new_file, &new)]);
        assert_eq!((report.findings.len(), report.errors), (findings, vec![]), "{old_file}");
    }
}

const BUDGET: &str = "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: a}}";

fn scan_releases(secrets: &[String]) -> daymark_scanner::Report {
    let settings = settings::from_value(&json!({"to": "1.36.4"})).unwrap();
    scan([Input::new("a.json", secrets.join("\n"))], &settings)
}

#[test]
fn the_revision_is_the_one_that_helm_upgrades_from() {
    for (statuses, expected) in [
        (&["superseded", "deployed", "failed"][..], Some(2)),
        (&["failed"], Some(1)),
        (&["superseded", "failed"], Some(2)),
        (&["failed", "superseded", "pending-upgrade"], Some(2)),
        (&["pending-install"], Some(1)),
        (&["superseded", "uninstalled"], None),
    ] {
        let secret = |(status, revision): (&&str, u32)| {
            release(revision, BUDGET).replace("deployed", status)
        };
        let report = scan_releases(&statuses.iter().zip(1..).map(secret).collect::<Vec<_>>());
        let revisions =
            report.findings.iter().map(|it| it.place.site.source.release().unwrap().revision);
        assert_eq!(revisions.collect::<Vec<_>>(), Vec::from_iter(expected), "{statuses:?}");
    }
}

#[test]
fn a_stored_hook_weighs_as_much_as_what_builds_it() {
    use daymark_shim::diagnostic::Severity::*;
    for (events, severity, advice) in [
        (json!(["pre-install", "pre-upgrade"]), Breaking, "before you upgrade the cluster"),
        (json!(["pre-delete"]), Risk, "only helm uninstall or helm rollback"),
        (json!(["post-rollback"]), Risk, "only helm uninstall or helm rollback"),
        (json!(["post-install"]), Notice, "no upgrade builds this hook"),
        (json!(["test"]), Notice, "no upgrade builds this hook"),
    ] {
        let report = scan_releases(&[secret(
            1,
            &json!({"hooks": [{"manifest": BUDGET, "events": events}]}),
        )]);
        let cause = &report.findings[0].cause;
        assert_eq!(cause.severity, severity, "{events}");
        assert!(
            cause.remedy.contains(advice) && !cause.remedy.contains("mapkubeapis"),
            "{}",
            cause.remedy
        );
    }
    let report = scan_releases(&[release(1, BUDGET)]);
    assert!(
        report.findings[0]
            .cause
            .remedy
            .ends_with("before you upgrade the cluster, or helm mapkubeapis after")
    );
}
