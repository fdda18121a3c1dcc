//! What lies past a limit is named, and what lies before it is still checked.

use daymark_harness::request::Request;
use daymark_shim::object::embedded;
use daymark_shim::subjects::monitoring;
use serde_json::{Map, Value, json};

use crate::{only, review};

const BROKEN_RULE: &str = "expr: etcd_bookmark_counts\n";

fn config_map(data: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "coredns"}, "data": data})
}

fn warnings(policy: &str, object: &Value) -> Vec<String> {
    review(&Request::create(object), &only(&[policy], "")).warnings
}

fn past_the_limit(policy: &str, path: &str) -> String {
    format!("[{policy}] not checked: {path} is past the limit of size")
}

#[test]
fn component_configuration() {
    let config = "apiVersion: kubeproxy.config.k8s.io/v1alpha1\nkind: KubeProxyConfiguration\n";
    let pod =
        |containers| json!({"apiVersion": "v1", "kind": "Pod", "spec": {"containers": containers}});
    let cases = [
        (
            config_map(json!({"config": format!("{config}#{}", " ".repeat(128 << 10))})),
            "data.config",
        ),
        (pod(vec![json!({"command": ["kube-proxy"]}); 33]), "spec.containers[32]"),
        (
            pod(vec![json!({"image": "kube-proxy", "args": vec!["--v"; 2001]})]),
            "spec.containers[0].args[2000]",
        ),
    ];
    for (object, path) in cases {
        let policy = "removed-feature-gate";
        assert_eq!(warnings(policy, &object), [past_the_limit(policy, path)]);
    }
}

#[test]
fn findings() {
    let warnings = warnings("strict-ip-cidr", &crate::network_policy(&["10.0.0.1/8"; 10_500]));
    // 10,000 findings, and the line that says so.
    let more = format!("[daymark] and {} more", 10_001 - (warnings.len() - 1));
    assert_eq!(warnings.last(), Some(&more));
}

/// Each of these files is within the limit by itself.
#[test]
fn the_values_of_all_files_count_together() {
    let values = embedded::MAX_VALUES * 2 / 5;
    let written = format!("{BROKEN_RULE}a: [{}]", "1,".repeat(values));
    let as_json = json!({"expr": "etcd_bookmark_counts", "a": vec![1; values]}).to_string();
    let aliased =
        format!("{BROKEN_RULE}a: &a [{}]\nb: [{}]", "1,".repeat(999), "*a,".repeat(values / 1000));
    for file in [written, as_json, aliased] {
        let found =
            warnings("removed-metric", &config_map(json!({"a": file, "b": file, "c": file})));
        let [a, b, c] = &found[..] else { panic!("{found:?}") };
        assert!(a.contains("data.a.expr: ") && b.contains("data.b.expr: "), "{found:?}");
        assert_eq!(*c, past_the_limit("removed-metric", "data.c"));
    }
}

#[test]
fn every_policy_that_wants_a_file_past_the_limit_says_so() {
    let values = "1,".repeat(embedded::MAX_VALUES);
    let file = format!("{BROKEN_RULE}a: [tcp-prometheus-servicemonitor, {values}]");
    let settings = only(&["cert-manager-metrics-port", "removed-metric"], "");
    assert_eq!(
        review(&Request::create(&config_map(json!({"a": file}))), &settings).warnings,
        [past_the_limit("daymark", "data.a") + " (cert-manager-metrics-port, removed-metric)"]
    );
}

#[test]
fn the_tokens_of_all_queries_count_together() {
    let rule =
        json!({"expr": format!("etcd_bookmark_counts{}", "+1".repeat(monitoring::MAX_TOKENS / 3))});
    let spec = json!({"groups": [{"rules": [rule, rule]}]});
    let rules =
        json!({"apiVersion": "monitoring.coreos.com/v1", "kind": "PrometheusRule", "spec": spec});
    let found = warnings("removed-metric", &rules);
    assert!(found[0].contains("rules[0].expr: "), "{found:?}");
    assert_eq!(found[1..], [past_the_limit("removed-metric", "spec.groups[0].rules[1].expr")]);
}

#[test]
fn the_files_of_coredns() {
    let files: Map<_, _> = (0..=1000).map(|index| (format!("{index}.server"), "".into())).collect();
    assert_eq!(
        warnings("coredns-corefile", &config_map(files.into())),
        ["[coredns-corefile] not checked: data has more than 1000 files"]
    );
}

#[test]
fn the_maps_of_a_request() {
    let mut pod = crate::git_pod();
    pod["spec"]["containers"] = vec![json!({}); 179_000].into();
    assert!(warnings("git-repo-volume", &pod)[0].starts_with("[git-repo-volume] spec.volumes[0]"));
    pod["spec"]["containers"] = vec![json!({}); 180_000].into();
    assert_eq!(
        warnings("git-repo-volume", &pod),
        ["[daymark] nothing was checked: the request has more than 180000 maps"]
    );
}
