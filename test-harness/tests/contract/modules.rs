use daymark_bundle::POLICIES;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::{Module, module_path};
use serde_json::json;
use wasmparser::{Parser, Payload};

use crate::BUNDLE;

#[test]
fn a_module_imports_only_wapc_and_carries_no_other_policy() {
    for policy in POLICIES {
        let wasm = std::fs::read(module_path(policy.id)).unwrap();
        let mut data = String::new();
        for payload in Parser::new(0).parse_all(&wasm) {
            match payload.unwrap() {
                Payload::ImportSection(imports) => {
                    imports
                        .into_imports()
                        .for_each(|import| assert_eq!(import.unwrap().module, "wapc"));
                }
                Payload::DataSection(segments) => {
                    data.extend(
                        segments
                            .into_iter()
                            .map(|segment| String::from_utf8_lossy(segment.unwrap().data)),
                    );
                }
                _ => {}
            }
        }
        for other in POLICIES {
            assert_eq!(
                data.contains(other.summary),
                other.id == policy.id,
                "{} in {}",
                other.id,
                policy.id
            );
        }
    }
}

#[test]
fn the_protocol_version_is_the_first() {
    assert_eq!(BUNDLE.call("protocol_version", b"", &Cluster::default()).unwrap(), br#""v1""#);
}

#[test]
fn only_what_every_cluster_serves_has_a_concrete_rule() {
    let version_of = |resource: &str| {
        let rules = BUNDLE.metadata["rules"].as_array().unwrap().iter();
        let rules =
            rules.filter(|rule| rule["resources"].as_array().unwrap().contains(&resource.into()));
        rules.map(|rule| rule["apiVersions"][0].as_str().unwrap()).collect::<Vec<_>>()
    };
    for resource in ["pods", "deployments", "ingresses", "endpoints", "storageclasses"] {
        assert_eq!(version_of(resource), ["v1"], "{resource}");
    }
    for resource in ["prometheusrules", "resourceclaims", "podsecuritypolicies"] {
        assert_eq!(version_of(resource), ["*"], "{resource}");
    }
    for resource in ["secrets", "leases", "events", "tokenreviews"] {
        assert_eq!(version_of(resource), [""; 0], "{resource}");
    }
}

#[test]
fn a_module_asks_for_the_grants_that_its_policy_declares() {
    let grants = |id| {
        let metadata = Module::metadata_named(id).unwrap();
        (metadata["contextAwareResources"].clone(), metadata["hostCapabilities"].clone())
    };
    assert_eq!(grants("git-repo-volume"), (json!([]), json!([])));
    let kinds =
        ["ConfigMap", "Node", "Secret"].map(|kind| json!({"apiVersion": "v1", "kind": kind}));
    assert_eq!(
        grants("binary-secret-env"),
        (json!(kinds), json!(["kubernetes/get_resource", "kubernetes/list_resources_all"]))
    );
}
