//! Helm's stored releases.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_scanner::{Input, scan, settings};
use serde_json::json;

use crate::{found, scan_files};

/// The Secret of a deployed revision of `shop/web`, on one line.
fn release(revision: u32, manifest: &str) -> String {
    let packed = BASE64_STANDARD.encode(json!({"manifest": manifest}).to_string());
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
