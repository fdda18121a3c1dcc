//! Objects that real controllers and a real Helm made.

use std::fs;

use anyhow::Result;
use daymark_harness::real::kubernetes::{ADMIN, ApiServer, NEWEST, helm};
use daymark_harness::real::process::{output, wait_until};
use daymark_harness::{items, text};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{report, scan_clusters};

const CHART: &str = "
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      initContainers:
        - {name: tunnel, image: registry.example.com/tunnel:1, restartPolicy: Always, startupProbe: {tcpSocket: {port: 9000}}}
      containers: [{name: web, image: 'registry.example.com/coredns:1.12.{{ .Release.Revision }}'}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: partners}
spec: {podSelector: {}, ingress: [{from: [{ipBlock: {cidr: 10.20.3.7/16}}]}]}
";

/// Puts a sidecar in front, whose probe equals the Deployment's own.
const INJECTOR: &str = r#"
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: mesh}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  reinvocationPolicy: Never
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >
          Object{spec: Object.spec{initContainers: [Object.spec.initContainers{
            name: "mesh", image: "registry.example.com/mesh:1", restartPolicy: "Always",
            startupProbe: Object.spec.initContainers.startupProbe{
              tcpSocket: Object.spec.initContainers.startupProbe.tcpSocket{port: 9000}}}]}}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: mesh}
spec: {policyName: mesh}
"#;

const PODS: &str = "/api/v1/namespaces/default/pods";

#[test]
fn a_deployment_stands_for_its_replica_sets_and_pods() -> Result<()> {
    let flags = [
        "--feature-gates=MutatingAdmissionPolicy=true",
        "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
    ];
    let server = ApiServer::start(NEWEST, &flags)?;
    let _controllers = server.start_controllers(&["--controllers=deployment,replicaset"])?;
    server.apply(INJECTOR)?;
    let probe = json!({"metadata": {"name": "probe"}, "spec": {"containers": [{"name": "a", "image": "a"}]}});
    wait_until("the injector", || {
        let pod = server.send("POST", &format!("{PODS}?dryRun=All"), &probe)?.body;
        Ok(pod["spec"]["initContainers"].is_array())
    })?;

    // The second revision gives a second ReplicaSet, and without nodes its rollout stops at one Pod.
    let chart = TempDir::new()?;
    fs::create_dir(chart.path().join("templates"))?;
    fs::write(chart.path().join("templates/all.yaml"), CHART)?;
    fs::write(chart.path().join("Chart.yaml"), "{apiVersion: v2, name: shop, version: 1.0.0}")?;
    for pods in [2, 3] {
        let mut helm = helm()?;
        helm.env("KUBECONFIG", server.kubeconfig(ADMIN)?)
            .env("KUBECACHEDIR", server.folder.path().join("cache"));
        output(helm.args(["upgrade", "--install", "shop"]).arg(chart.path()))?;
        wait_until("Pods", || Ok(items(&server.get(PODS)?.body["items"]).len() == pods))?;
    }

    let scan = || {
        report(
            scan_clusters(&[server.kubeconfig(ADMIN)?])?
                .args(["--via", "1.35.3", "--to", "1.36.2"]),
        )
    };
    let of = |report: &Value, policy: &str| -> Vec<Value> {
        items(&report["findings"])
            .iter()
            .filter(|finding| finding["policy"] == policy)
            .cloned()
            .collect()
    };
    let (_, report) = scan()?;
    let sidecars = of(&report, "sidecar-startup-probe");
    let said = |finding: &Value| {
        let sidecar = text(&finding["message"]).split(' ').nth(1);
        json!([
            finding["object"]["kind"],
            sidecar,
            finding["workload"]["name"],
            finding["managedBy"]["name"]
        ])
    };
    let injected = json!(["Pod", "mesh", "web", "default/shop"]);
    let expected =
        json!([["Deployment", "tunnel", null, "default/shop"], injected, injected, injected]);
    assert_eq!(sidecars.iter().map(said).collect::<Value>(), expected);
    let add_on = &report["addOns"][0];
    assert_eq!(
        json!([add_on["component"], add_on["versions"]]),
        json!(["coredns", ["1.12.1", "1.12.2"]])
    );

    // A release shows only what its live objects lack, as after an edit by hand.
    let releases = |report: &Value| {
        of(report, "strict-ip-cidr")
            .iter()
            .map(|finding| finding["release"].clone())
            .collect::<Value>()
    };
    assert_eq!(releases(&report), json!([null]));
    server
        .send(
            "PATCH",
            "/apis/networking.k8s.io/v1/namespaces/default/networkpolicies/partners",
            &json!({"spec": {"ingress": []}}),
        )?
        .success()?;
    assert_eq!(
        releases(&scan()?.1),
        json!([{"namespace": "default", "name": "shop", "revision": 2}])
    );
    Ok(())
}
