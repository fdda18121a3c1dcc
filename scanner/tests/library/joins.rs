//! What takes several objects: lookups, owners and add-ons.

use serde_json::{Value, json};

use crate::{found, scan_files, scan_text};

const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata: {name: p, namespace: shop}\nspec:\n  containers:\n  - envFrom: [{secretRef: {name: keys}}]\n";

fn secret(namespace: &str, value: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Secret\nmetadata: {{name: keys, namespace: {namespace}}}\ndata: {{key: {value}}}\n"
    )
}

#[test]
fn a_later_file_answers_a_lookup() {
    let report =
        scan_files("1.34.1", &[("pod.yaml", POD), ("secret.yaml", &secret("shop", "//79/A=="))]);
    assert_eq!(found(&report), ["pod.yaml:6 Pod shop/p spec.containers[0].envFrom[0].secretRef"]);
    assert_eq!((report.objects, report.undecided_checks()), (2, 0));
}

#[test]
fn what_is_not_in_the_files_is_undecided() {
    let report = scan_files(
        "1.34.1",
        &[
            ("pods.yaml", &format!("{POD}---\n{POD}")),
            ("secret.yaml", &secret("other", "//79/A==")),
        ],
    );
    assert_eq!(
        (report.findings.len(), report.undecided.len(), report.undecided_checks()),
        (0, 1, 2)
    );
    assert_eq!(
        &*report.undecided[0].reason,
        "it depends on Secret keys, which the files lack; scan the cluster, or add what is missing"
    );
}

#[test]
fn each_overlay_uses_its_own_definition() {
    let (binary, text) = (secret("shop", "//79/A=="), secret("shop", "YQ=="));
    let files = [
        ("prod/pod.yaml", POD),
        ("prod/secret.yaml", &binary),
        ("test/pod.yaml", POD),
        ("test/secret.yaml", &text),
    ];
    assert_eq!(
        found(&scan_files("1.34.1", &files)),
        ["prod/pod.yaml:6 Pod shop/p spec.containers[0].envFrom[0].secretRef"]
    );
}

/// With one sidecar of each name, all with the same probe.
fn workload(kind: &str, name: &str, owner: Option<(&str, &str)>, sidecars: &[&str]) -> Value {
    let sidecar = |name| json!({"name": name, "restartPolicy": "Always", "startupProbe": {"tcpSocket": {"port": 1}}});
    let pod = json!({"initContainers": sidecars.iter().map(sidecar).collect::<Value>(), "containers": [{"name": "app"}]});
    let owners: Vec<_> = owner
        .iter()
        .map(|(kind, name)| json!({"kind": kind, "name": name, "controller": true}))
        .collect();
    json!({
        "apiVersion": if kind == "Pod" { "v1" } else { "apps/v1" },
        "kind": kind,
        "metadata": {"name": name, "ownerReferences": owners},
        "spec": if kind == "Pod" { pod } else { json!({"template": {"spec": pod}}) },
    })
}

fn scan_objects(objects: &[Value]) -> daymark_scanner::Report {
    scan_text("1.35.3", &objects.iter().map(|object| format!("{object}\n")).collect::<String>())
}

#[test]
fn a_pod_shows_only_what_its_owner_lacks() {
    let mut deployment = workload("Deployment", "web", None, &["tunnel"]);
    deployment["metadata"]["annotations"] =
        json!({"argocd.argoproj.io/tracking-id": "shop:apps/Deployment:shop/web"});
    let report = scan_objects(&[
        workload("Pod", "web-1-a", Some(("ReplicaSet", "web-1")), &["tunnel"]),
        workload("Pod", "web-1-b", Some(("ReplicaSet", "web-1")), &["injected", "tunnel"]),
        workload("ReplicaSet", "web-1", Some(("Deployment", "web")), &["tunnel"]),
        deployment,
    ]);
    assert_eq!(
        found(&report),
        [
            "a.yaml:2 Pod web-1-b spec.initContainers[0].startupProbe",
            "a.yaml:4 Deployment web spec.template.spec.initContainers[0].startupProbe",
        ]
    );
    assert_eq!(
        report.findings[0].place.belongs_to(),
        "of Deployment web, from Argo CD application shop"
    );
}

#[test]
fn an_absent_owner_or_a_circle_of_owners_hides_nothing() {
    let report = scan_objects(&[
        workload("Pod", "p", Some(("ReplicaSet", "gone")), &["tunnel"]),
        workload("ReplicaSet", "a", Some(("ReplicaSet", "b")), &["tunnel"]),
        workload("ReplicaSet", "b", Some(("ReplicaSet", "a")), &["tunnel"]),
    ]);
    assert_eq!(report.findings.len(), 3);
}

#[test]
fn labels_name_the_tool_that_manages_an_object() {
    for (labels, manager) in [
        (
            json!({"app.kubernetes.io/managed-by": "Helm", "app.kubernetes.io/instance": "a"}),
            "from Helm release a",
        ),
        (
            json!({"helm.toolkit.fluxcd.io/name": "a", "helm.toolkit.fluxcd.io/namespace": "n"}),
            "from Flux HelmRelease n/a",
        ),
        (json!({"kustomize.toolkit.fluxcd.io/name": "a"}), "from Flux Kustomization a"),
        (json!({"app.kubernetes.io/instance": "a"}), ""),
    ] {
        let mut deployment = workload("Deployment", "web", None, &["tunnel"]);
        deployment["metadata"]["labels"] = labels;
        assert_eq!(scan_objects(&[deployment]).findings[0].place.belongs_to(), manager);
    }
}

#[test]
fn add_ons_are_known_by_their_images() {
    let images = [
        "mirror.example/jetstack/cert-manager-controller:v1.20.3@sha256:00",
        "quay.io/tigera/operator:v1.38.0",
        "quay.io/prometheus/node-exporter:v1.9.0",
    ];
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "spec": {"containers": images.map(|image| json!({"image": image}))}});
    let add_ons = scan_objects(&[pod]).add_ons;
    let seen: Vec<_> =
        add_ons.iter().map(|it| (it.component, it.versions.join(" "), it.stated)).collect();
    assert_eq!(
        seen,
        [("calico", "3.30.0".into(), false), ("cert-manager", "1.20.3".into(), false)]
    );
}
