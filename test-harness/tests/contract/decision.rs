use daymark_harness::request::Request;
use daymark_harness::yaml;
use serde_json::{Value, json};

use crate::{git_pod, network_policy, only, review};

const POLICIES: &[&str] = &[
    "git-repo-volume",
    "strict-ip-cidr",
    "service-external-ips",
    "sidecar-startup-probe",
    "removed-api-version",
];

/// Whether it is rejected, and how many warnings it gets.
fn outcome(request: &Request, settings: &str) -> (bool, usize) {
    let verdict = review(request, &only(POLICIES, settings));
    (verdict.rejection.is_some(), verdict.warnings.len())
}

fn git_pod_with(key: &str, value: &str) -> Value {
    let mut pod = git_pod();
    pod["metadata"][key] = yaml(value);
    pod
}

fn restored() -> Value {
    git_pod_with("labels", "{velero.io/restore-name: monday}")
}

fn without_volumes(mut pod: Value) -> Value {
    pod["spec"]["volumes"] = Value::Null;
    pod
}

fn created_by(manager: &str, namespace: &str) -> Request {
    let mut pod = git_pod_with("managedFields", &format!("[{{manager: {manager}}}]"));
    pod["metadata"]["namespace"] = namespace.into();
    Request::create(&pod)
}

fn external_service() -> Value {
    yaml("{apiVersion: v1, kind: Service, spec: {externalIPs: [203.0.113.1]}}")
}

#[test]
fn a_finding_is_a_warning_and_the_rejection_repeats_it() {
    let verdict = review(&Request::create(&network_policy(&["10.20.3.7/16"])), &only(POLICIES, ""));
    let line = "[strict-ip-cidr] spec.ingress[0].from[0].ipBlock.cidr: 10.20.3.7/16 has host bits set, \
                which 1.36 refuses; use 10.20.0.0/16 or 10.20.3.7/32";
    assert_eq!(verdict.warnings, [line]);
    assert_eq!(verdict.rejection.as_deref(), Some(line));
}

#[test]
fn deny_on_sets_the_threshold() {
    let sidecar = yaml(
        "{apiVersion: v1, kind: Pod, spec: {initContainers: [{restartPolicy: Always, startupProbe: {}}]}}",
    );
    let requests = [git_pod(), sidecar, external_service()].map(|object| Request::create(&object));
    for (level, rejected) in [
        ("", 1),
        ("denyOn: breaking", 1),
        ("denyOn: risk", 2),
        ("denyOn: notice", 3),
        ("denyOn: never", 0),
    ] {
        for (index, request) in requests.iter().enumerate() {
            assert_eq!(outcome(request, level), (index < rejected, 1), "{level}, request {index}");
        }
    }
}

#[test]
fn what_a_drain_or_a_clean_up_needs_is_warned_about_and_never_rejected() {
    let create = Request::create(&git_pod());
    let mut requests = vec![
        create.clone().with("subResource", "status"),
        created_by("kubeadm", "kube-system"),
        Request::create(&git_pod_with("deletionTimestamp", "'2027-01-01T00:00:00Z'")),
        Request::create(&git_pod_with("ownerReferences", "[{kind: A, controller: true}]")),
        Request::create(&git_pod_with("ownerReferences", "[{kind: A}]")),
        Request::create(&git_pod_with("annotations", "{helm.sh/hook: pre-delete}")),
        Request::create(&git_pod_with(
            "annotations",
            "{helm.sh/hook: 'pre-install, post-rollback'}",
        )),
        Request::create(&restored()),
        Request::update(&without_volumes(git_pod()), &restored()),
        Request::create(&yaml("{apiVersion: v1, kind: Node, spec: {podCIDR: 10.0.0.1/24}}")),
        Request::create(&yaml("{apiVersion: resource.k8s.io/v1alpha3, kind: ResourceSlice}")),
    ];
    let users = [
        "backup",
        "system:node:a",
        "system:apiserver",
        "system:kube-controller-manager",
        "system:kube-scheduler",
        "system:serviceaccount:kube-system:a",
    ];
    requests.extend(users.map(|user| create.clone().by(user)));
    for request in requests {
        assert_eq!(
            outcome(&request, "{denyOn: notice, exemptUsers: [backup]}"),
            (false, 1),
            "{}",
            request.0
        );
    }
    let delete =
        create.with("operation", "DELETE").with("oldObject", git_pod()).with("object", Value::Null);
    assert_eq!(outcome(&delete, "denyOn: notice"), (false, 0));
}

#[test]
fn look_alikes_of_those_are_rejected() {
    let create = Request::create(&git_pod());
    let mut requests = vec![
        create.clone().with("subResource", ""),
        created_by("kubeadm", "shop"),
        created_by("kubectl", "kube-system"),
        Request::create(&git_pod_with("deletionTimestamp", "null")),
        Request::create(&git_pod_with("ownerReferences", "[]")),
        Request::create(&git_pod_with("annotations", "{helm.sh/hook: 'pre-install,pre-upgrade'}")),
        Request::update(&without_volumes(restored()), &restored()),
    ];
    requests.extend(
        ["backup2", "system:serviceaccount:kube-system2:a", "system:nodes"]
            .map(|user| create.clone().by(user)),
    );
    for request in requests {
        assert_eq!(outcome(&request, "exemptUsers: [backup]"), (true, 1), "{}", request.0);
    }
}

#[test]
fn an_update_is_rejected_only_for_what_it_adds() {
    let update = |old, new| Request::update(&network_policy(old), &network_policy(new));
    assert_eq!(outcome(&update(&["10.0.0.1/8"], &["10.0.0.0/8", "10.0.0.1/8"]), ""), (false, 1));
    assert_eq!(outcome(&update(&["10.0.0.1/8"], &["10.0.0.2/8"]), ""), (true, 1));
    assert_eq!(outcome(&update(&["10.0.0.0/8"], &["10.0.0.1/8"]), ""), (true, 1));
    let verdict =
        review(&update(&["10.0.0.1/8"], &["10.0.0.1/8", "10.0.0.2/8"]), &only(POLICIES, ""));
    let rejection = verdict.rejection.unwrap();
    assert!(
        rejection.contains("10.0.0.2/8 has") && !rejection.contains("10.0.0.1/8 has"),
        "{rejection}"
    );
}

#[test]
fn an_update_may_change_a_detail_of_a_hazard_and_may_not_add_another() {
    let pod = |revisions: &[&str]| {
        let volume = |revision| json!({"gitRepo": {"repository": "a", "revision": revision}});
        json!({"apiVersion": "v1", "kind": "Pod", "spec": {"volumes": revisions.iter().map(volume).collect::<Value>()}})
    };
    let is_rejected = |old, new| outcome(&Request::update(&pod(old), &pod(new)), "").0;
    assert!(!is_rejected(&["1"], &["2"]));
    assert!(!is_rejected(&["1", "2"], &["3"]));
    assert!(!is_rejected(&["1", "2"], &["3", "1"]));
    assert!(is_rejected(&["1"], &["1", "2"]));
    assert!(is_rejected(&["1"], &["2", "3"]));
}

#[test]
fn an_update_passes_when_the_old_object_was_waived_or_cannot_be_read() {
    let waived = git_pod_with("annotations", "{daymark/ignore: git-repo-volume}");
    for old in [waived, Value::Null, json!("text")] {
        assert_eq!(outcome(&Request::update(&old, &git_pod()), ""), (false, 1), "{old}");
    }
}

#[test]
fn waivers_and_exempt_namespaces_silence_findings() {
    let waived = |ids| {
        Request::create(&git_pod_with("annotations", &format!("{{daymark/ignore: '{ids}'}}")))
    };
    assert_eq!(outcome(&waived("workload-ref, git-repo-volume"), ""), (false, 0));
    let misspelt = review(&waived("git-repo,strict-ip-cidr"), &only(POLICIES, ""));
    assert!(misspelt.rejection.is_some());
    assert_eq!(
        misspelt.warnings[1],
        "[daymark] daymark/ignore names no policy with \"git-repo\"; correct the id"
    );
    assert_eq!(outcome(&Request::create(&git_pod()), "exemptNamespaces: [shop]"), (false, 0));
    assert_eq!(outcome(&Request::create(&git_pod()), "exemptNamespaces: [blog]"), (true, 1));
    let only_the_request_says =
        Request::create(&git_pod_with("namespace", "null")).with("namespace", "shop");
    assert_eq!(outcome(&only_the_request_says, "exemptNamespaces: [shop]"), (false, 0));
}

#[test]
fn in_an_audit_every_finding_rejects() {
    let owned = |api_version: &str, kind: &str, owner: &str| {
        let owners = json!([yaml(&format!("{{controller: true, {owner}}}"))]);
        let spec = json!({"template": git_pod(), "volumes": git_pod()["spec"]["volumes"]});
        Request::audit(
            &json!({"apiVersion": api_version, "kind": kind, "metadata": {"ownerReferences": owners}, "spec": spec}),
        )
    };
    assert_eq!(outcome(&Request::audit(&external_service()), "denyOn: never"), (true, 1));
    assert_eq!(
        outcome(&owned("v1", "Pod", "apiVersion: apps/v1, kind: ReplicaSet"), ""),
        (true, 1)
    );
    assert_eq!(
        outcome(
            &owned("apps/v1", "ReplicaSet", "apiVersion: argoproj.io/v1alpha1, kind: Rollout"),
            ""
        ),
        (true, 1)
    );
    assert_eq!(
        outcome(&owned("apps/v1", "ReplicaSet", "apiVersion: apps/v1, kind: Deployment"), ""),
        (false, 0)
    );
    assert_eq!(
        outcome(&owned("batch/v1", "Job", "apiVersion: batch/v1, kind: CronJob"), ""),
        (false, 0)
    );
    assert_eq!(outcome(&Request::audit(&git_pod()), "exemptNamespaces: [shop]"), (false, 0));
    assert_eq!(
        outcome(
            &Request::audit(&git_pod_with("annotations", "{daymark/ignore: git-repo-volume}")),
            ""
        ),
        (false, 0)
    );
    assert_eq!(
        outcome(&Request::create(&external_service()).with("userInfo", json!({})), ""),
        (false, 1)
    );
}

#[test]
fn warnings_come_worst_first_and_within_the_limits_of_the_api_server() {
    let mut service = external_service();
    service["spec"]["externalIPs"] = (0..100).map(|host| format!("010.0.0.{host}")).collect();
    let warnings = review(&Request::create(&service), &only(POLICIES, "")).warnings;
    let (last, shown) = warnings.split_last().unwrap();
    assert!(shown.iter().all(|warning| warning.starts_with("[strict-ip-cidr]")));
    assert_eq!(*last, format!("[daymark] and {} more", 101 - shown.len()));
    assert!((3800..=4096).contains(&warnings.concat().chars().count()));
}

#[test]
fn a_long_or_hostile_value_leaves_one_short_line_with_its_remedy() {
    let name = format!("é\n\u{1b}[2J\u{202e}{}", "\u{7}".repeat(500));
    let sidecar = json!({"name": name, "restartPolicy": "Always", "startupProbe": {}});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "spec": {"initContainers": [sidecar]}});
    let warning = review(&Request::create(&pod), &only(POLICIES, "")).warnings.remove(0);
    assert_eq!(warning.chars().count(), 256);
    assert!(
        warning.contains(r"é\n\u{1b}[2J\u{202e}") && !warning.contains(char::is_control),
        "{warning}"
    );
    assert!(warning.ends_with("…; use kubelet 1.35.4+"), "{warning}");
}
