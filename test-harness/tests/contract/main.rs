//! The behaviour that all policies share, tested on the built bundle.

mod bad_requests;
mod decision;
mod harness;
mod limits;
mod lookups;
mod modules;
mod path;
mod run;
mod settings;

use std::sync::LazyLock;

use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::request::Request;
use daymark_harness::{ids_except, yaml};
use daymark_shim::admission::Decision;
use serde_json::{Value, json};

static BUNDLE: LazyLock<Module> = LazyLock::new(|| Module::named("bundle").unwrap());

/// Settings, from YAML, that leave only these policies on.
fn only(ids: &[&str], settings: &str) -> Value {
    let mut settings = yaml(settings);
    settings["disable"] = ids_except(ids).into();
    settings
}

fn review(request: &Request, settings: &Value) -> Decision {
    BUNDLE.validate(&request.payload(settings), &Cluster::default()).unwrap()
}

fn git_pod() -> Value {
    yaml(
        "{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: shop}, spec: {volumes: [{gitRepo: {repository: a}}]}}",
    )
}

fn network_policy(cidrs: &[&str]) -> Value {
    let from: Vec<_> = cidrs.iter().map(|cidr| json!({"ipBlock": {"cidr": cidr}})).collect();
    json!({"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "spec": {"ingress": [{"from": from}]}})
}
