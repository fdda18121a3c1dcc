//! Helm's stored releases.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_scanner::{Input, scan, settings};
use serde_json::json;

use crate::found;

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
