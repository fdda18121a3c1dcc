//! What cannot be read is accepted with a warning that quotes nothing.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_harness::cluster::Cluster;
use daymark_harness::request::Request;
use daymark_harness::yaml;
use serde_json::{Value, json};

use crate::{BUNDLE, git_pod, only, review};

const MARK: &str = "hunter2hunter2";

fn secret_request() -> Request {
    Request::create(
        &json!({"apiVersion": "v1", "kind": "Secret", "stringData": {"password": MARK}}),
    )
}

#[track_caller]
fn assert_fails_open(payload: &[u8]) {
    let verdict = BUNDLE.validate(payload, &Cluster::default()).unwrap();
    let shown =
        format!("{verdict:?} for {}", String::from_utf8_lossy(&payload[..payload.len().min(600)]));
    assert!(verdict.rejection.is_none() && verdict.warnings.len() == 1, "{shown}");
    assert!(
        verdict.warnings[0].contains(" checked: ") && !verdict.warnings[0].contains(MARK),
        "{shown}"
    );
}

#[test]
fn a_request_cut_off_at_any_byte() {
    let payload = secret_request().payload(&json!({}));
    (0..payload.len()).for_each(|end| assert_fails_open(&payload[..end]));
}

#[test]
fn a_payload_that_is_no_request() {
    for payload in [
        &b"null"[..],
        b"[]",
        b"{}",
        b"\xff\xfe",
        MARK.as_bytes(),
        br#"{"request": "hunter2hunter2"}"#,
        b"{} {}",
    ] {
        assert_fails_open(payload);
    }
}

#[test]
fn a_member_of_the_wrong_type() {
    let cases = [
        ("kind", json!(MARK)),
        ("kind", json!({"version": "v1", "kind": [MARK]})),
        ("operation", json!([MARK])),
        ("userInfo", json!(MARK)),
        ("object", json!(MARK)),
        ("object", json!([MARK])),
        ("object", Value::Null),
    ];
    for (key, value) in cases {
        assert_fails_open(&secret_request().with(key, value).payload(&json!({})));
    }
    for spec in [
        json!(MARK),
        json!({"volumes": MARK}),
        json!({"containers": [MARK]}),
        json!({"volumes": {"a": MARK}}),
    ] {
        let pod = json!({"apiVersion": "v1", "kind": "Pod", "spec": spec});
        assert_fails_open(&Request::create(&pod).payload(&json!({})));
    }
}

#[test]
fn nesting_of_any_depth() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}")] {
        for depth in [130, 200_000] {
            let nested = format!("{}1{}", open.repeat(depth), close.repeat(depth));
            let payload = String::from_utf8(secret_request().payload(&json!({}))).unwrap();
            assert_fails_open(payload.replace(&format!("\"{MARK}\""), &nested).as_bytes());
        }
    }
}

#[test]
fn nesting_and_aliases_inside_a_config_map() {
    let bomb: String =
        (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    for file in ["[".repeat(100_000), "- ".repeat(100_000), format!("a0: &a0 [a]\n{bomb}")] {
        let data = json!({"rules.yaml": format!("{file}\nexpr: etcd_bookmark_counts")});
        let config_map = json!({"apiVersion": "v1", "kind": "ConfigMap", "data": data});
        assert_fails_open(&Request::create(&config_map).payload(&only(&["removed-metric"], "")));
    }
}

#[test]
fn an_unreadable_field_leaves_the_other_findings() {
    let mut pod = git_pod();
    pod["spec"]["hostAliases"] = "none".into();
    let verdict = review(&Request::create(&pod), &only(&["git-repo-volume", "strict-ip-cidr"], ""));
    assert!(verdict.rejection.is_some());
    assert_eq!(
        verdict.warnings[1],
        "[strict-ip-cidr] not checked: spec.hostAliases has the wrong type"
    );
}

#[test]
fn a_finding_about_a_secret_holds_no_part_of_its_value() {
    let encoded = BASE64_STANDARD.encode([MARK.as_bytes(), b"\xff"].concat());
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}, "data": {"key": encoded}});
    let pod = yaml(
        "{apiVersion: v1, kind: Pod, spec: {containers: [{envFrom: [{secretRef: {name: a}}]}]}}",
    );
    let payload = Request::create(&pod).payload(&yaml("{to: '1.36.1', lookups: [Secret]}"));
    let verdict = BUNDLE.validate(&payload, &Cluster::of(vec![secret])).unwrap();
    let shown = format!("{verdict:?}");
    assert!(verdict.rejection.is_some_and(|message| message.contains("[binary-secret-env]")));
    assert!(!shown.contains(&MARK[..6]) && !shown.contains(&encoded[..6]), "{shown}");
}
