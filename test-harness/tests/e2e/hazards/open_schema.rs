//! `vap-open-schema` against a kube-controller-manager that has the bug.

use anyhow::Result;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::real::kubernetes::{ApiServer, NEWEST};
use daymark_harness::real::process::{Daemon, wait_for, wait_until};
use daymark_harness::{text, yaml};
use serde_json::{Value, json};

use super::fires;

const SCHEMAS: [&str; 9] = [
    "{type: object, additionalProperties: true}",
    "{type: object, additionalProperties: false}",
    "{type: object, additionalProperties: true, properties: {a: {type: string}}}",
    "{type: array, items: {type: object, additionalProperties: true}}",
    "{type: object, additionalProperties: {type: object, additionalProperties: true}}",
    "{type: object, x-kubernetes-preserve-unknown-fields: true, additionalProperties: true}",
    "{type: object, additionalProperties: {type: string}}",
    "{type: object, x-kubernetes-preserve-unknown-fields: true}",
    "{type: object, properties: {additionalProperties: {type: boolean, default: true}}}",
];

fn crd(index: usize) -> Value {
    let schema = json!({"type": "object", "properties": {"spec": yaml(SCHEMAS[index])}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("shape{index}s.example.com")},
        "spec": {
            "group": "example.com",
            "scope": "Cluster",
            "names": {"kind": format!("Shape{index}"), "plural": format!("shape{index}s")},
            "versions": [
                {"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}},
                {"name": "v2", "served": true, "storage": false, "schema": {"openAPIV3Schema": {"type": "object"}}},
                {"name": "v3", "served": false, "storage": false, "schema": {"openAPIV3Schema": schema}},
            ],
        },
    })
}

fn policy(group: &str, version: &str, resource: &str) -> Value {
    let rule = json!({"apiGroups": [group], "apiVersions": [version], "resources": [resource], "operations": ["CREATE"]});
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingAdmissionPolicy",
        "metadata": {"generateName": "case-"},
        "spec": {"matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": "true"}]},
    })
}

fn policies() -> Vec<Value> {
    let with_parameter = |api_version| {
        let mut policy = policy("", "v1", "pods");
        policy["spec"]["paramKind"] = json!({"apiVersion": api_version, "kind": "Shape0"});
        policy
    };
    let of_schemas =
        (0..SCHEMAS.len()).map(|it| policy("example.com", "v1", &format!("shape{it}s")));
    let references = [
        with_parameter("example.com/v1"),
        with_parameter("example.com/v2"),
        policy("example.com", "v2", "shape0s"),
        policy("example.com", "v3", "shape0s"),
        policy("example.com", "*", "shape0s"),
        policy("*", "v1", "shape0s"),
        policy("example.com", "v1", "*"),
        policy("example.com", "v1", "shape0s/status"),
    ];
    of_schemas.chain(references).collect()
}

/// Creates the policy, waits until it is type-checked or the controllers are gone, and deletes it.
fn crashes(server: &ApiServer, controllers: &mut Daemon, policy: &Value) -> Result<bool> {
    let created = server.create(policy)?.success()?;
    let path = format!("{}/{}", server.collection_of(policy)?, text(&created["metadata"]["name"]));
    let has_crashed = wait_for("the type check", || {
        let is_checked = server.get(&path)?.body["status"]["observedGeneration"] == 1;
        Ok(if is_checked { Some(false) } else { controllers.has_exited().then_some(true) })
    })?;
    let log = controllers.log();
    assert!(!has_crashed || log.contains("SchemaDeclType"), "it exited for another reason: {log}");
    server.send("DELETE", &path, &Value::Null)?.success()?;
    Ok(has_crashed)
}

#[test]
fn fires_on_just_the_policies_that_crash_the_controller_manager() -> Result<()> {
    let server = ApiServer::start(NEWEST, &[])?;
    let crds: Vec<_> = (0..SCHEMAS.len()).map(crd).collect();
    for crd in &crds {
        server.create(crd)?.success()?;
    }
    // The type checker passes over a schema that is not published yet.
    wait_until("the schemas", || {
        let paths = ["/openapi/v3/apis/example.com/v1", "/apis/example.com/v1"];
        let [schemas, resources] = paths.map(|it| server.get(it).map(|it| it.body.to_string()));
        let (schemas, resources) = (schemas?, resources?);
        let mut kinds = (0..SCHEMAS.len()).map(|index| format!("Shape{index}"));
        let is_listed = server.get("/openapi/v3")?.body["paths"]["apis/example.com/v1"].is_object();
        Ok(is_listed && kinds.all(|it| schemas.contains(&it) && resources.contains(&it)))
    })?;

    let (module, cluster) = (Module::named("vap-open-schema")?, Cluster::of(crds));
    let start =
        || server.start_controllers(&["--controllers=validatingadmissionpolicy-status-controller"]);
    let (policies, mut controllers, mut crash_count) = (policies(), start()?, 0);
    for policy in &policies {
        let has_crashed = crashes(&server, &mut controllers, policy)?;
        let is_reported = fires(&module, policy, &json!({"to": NEWEST}), &cluster)?;
        assert_eq!(is_reported, has_crashed, "{}", policy["spec"]);
        if has_crashed {
            (controllers, crash_count) = (start()?, crash_count + 1);
        }
    }
    println!("{crash_count} of {} policies crash kube-controller-manager {NEWEST}", policies.len());
    assert!(0 < crash_count && crash_count < policies.len());
    Ok(())
}
