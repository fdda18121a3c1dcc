use std::sync::Arc;

use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::request::Request;
use daymark_harness::yaml;
use daymark_shim::admission::Decision;
use serde_json::{Value, json};

use crate::{BUNDLE, only};

fn cluster() -> Cluster {
    Cluster::of(vec![yaml(
        "{apiVersion: v1, kind: Secret, metadata: {name: s0}, data: {key: //79/A==}}",
    )])
}

/// A Pod with a gitRepo volume and the variables of these Secrets.
fn pod(secrets: impl IntoIterator<Item = usize>) -> Request {
    let container = |index| json!({"envFrom": [{"secretRef": {"name": format!("s{index}")}}]});
    let containers: Value = secrets.into_iter().map(container).collect();
    Request::create(
        &json!({"apiVersion": "v1", "kind": "Pod", "spec": {"containers": containers, "volumes": [{"gitRepo": {}}]}}),
    )
}

/// The warnings after the one about the volume, which no lookup may disturb.
fn check(module: &Module, request: &Request, settings: &str, cluster: &Cluster) -> Vec<String> {
    let settings = only(&["binary-secret-env", "git-repo-volume"], settings);
    let Decision { rejection, mut warnings } =
        module.validate(&request.payload(&settings), cluster).unwrap();
    assert!(rejection.unwrap().contains("[git-repo-volume]"));
    warnings.retain(|warning| !warning.starts_with("[git-repo-volume]"));
    warnings
}

const ALLOWED: &str = "{to: '1.36.1', lookups: [Secret]}";

#[test]
fn the_bundle_reads_nothing_by_default_and_says_nothing_of_it() {
    let cluster = cluster();
    assert_eq!(check(&BUNDLE, &pod([0]), "to: '1.36.1'", &cluster), [""; 0]);
    assert!(cluster.take_log().is_empty());
}

#[test]
fn each_object_is_asked_for_once_and_only_when_needed() {
    let cluster = cluster();
    assert_eq!(check(&BUNDLE, &pod([]), ALLOWED, &cluster), [""; 0]);
    assert!(cluster.take_log().is_empty());
    assert_eq!(check(&BUNDLE, &pod([0, 1, 0, 1]), ALLOWED, &cluster).len(), 2);
    assert_eq!(cluster.take_log().len(), 2);
}

#[test]
fn a_missing_grant_gives_a_warning() {
    for key in ["contextAwareResources", "hostCapabilities"] {
        let mut module = BUNDLE.clone();
        Arc::make_mut(&mut module.metadata)[key] = json!([]);
        let warnings = check(&module, &pod([0]), ALLOWED, &cluster());
        assert!(
            warnings[0].starts_with("[binary-secret-env] not checked: it depends on Secret s0")
                && warnings[0].contains("contextAwareResources")
        );
    }
}

#[test]
fn a_list_without_rbac_is_never_sent() {
    let cluster = Cluster { forbidden: vec!["Node".into()], ..cluster() };
    let warnings = check(&BUNDLE, &pod([0]), "{to: '1.36.2', lookups: [Secret, Node]}", &cluster);
    assert!(
        warnings[0].contains("the cluster's Node objects") && warnings[0].contains("RBAC"),
        "{warnings:?}"
    );
    assert!(cluster.take_log().iter().all(|exchange| exchange.operation == "get_resource"));
}

/// At 200 ms each, five calls could reach Kubewarden's time limit.
#[test]
fn a_write_makes_four_calls_at_most_and_an_audit_more() {
    let cluster = cluster();
    let warnings = check(&BUNDLE, &pod(0..1000), ALLOWED, &cluster);
    assert_eq!(cluster.take_log().len(), 4);
    assert!(
        warnings[0].contains("is not UTF-8") && warnings[1].contains("used up its lookups"),
        "{warnings:?}"
    );
    check(&BUNDLE, &Request::audit(&pod(0..1000).0["object"]), ALLOWED, &cluster);
    assert_eq!(cluster.take_log().len(), 64);
}

#[test]
fn a_write_that_is_never_rejected_waits_for_no_lookup() {
    let plain = pod(0..60).0["object"].clone();
    let with_metadata = |metadata| {
        let mut pod = plain.clone();
        pod["metadata"] = yaml(metadata);
        pod
    };
    let own_module = Module::named("binary-secret-env").unwrap();
    for (request, settings) in [
        (Request::create(&with_metadata("ownerReferences: [{kind: Job}]")), ALLOWED),
        (Request::create(&plain).by("system:node:a"), ALLOWED),
        (Request::update(&plain, &with_metadata("labels: {a: b}")), ALLOWED),
        (Request::create(&plain), "{to: '1.36.1', lookups: [Secret], denyOn: never}"),
    ] {
        for module in [&*BUNDLE, &own_module] {
            let cluster = cluster();
            let verdict = module.validate(&request.payload(&yaml(settings)), &cluster).unwrap();
            assert_eq!((verdict.rejection, cluster.take_log().len()), (None, 0), "{}", request.0);
        }
    }
}

#[test]
fn a_finding_that_a_failed_lookup_might_have_cleared_does_not_reject() {
    let issuer = yaml(
        "{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, spec: {vault: {auth: {kubernetes: {serviceAccountRef: {name: cert-manager}}}}}}",
    );
    let settings =
        "{components: {cert-manager: '1.21.0'}, lookups: [RoleBinding, ClusterRoleBinding]}";
    let payload = Request::create(&issuer).payload(&only(&["cert-manager-tokenrequest"], settings));
    assert!(BUNDLE.validate(&payload, &cluster()).unwrap().rejection.is_some());
    let failing = Cluster { forbidden: vec!["RoleBinding".into()], ..cluster() };
    let verdict = BUNDLE.validate(&payload, &failing).unwrap();
    assert_eq!((verdict.rejection, verdict.warnings.len()), (None, 2));
}
