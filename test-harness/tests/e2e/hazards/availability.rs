//! What an API server keeps, drops and refuses, against the policies that predict it.

use std::collections::BTreeSet;

use anyhow::Result;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::real::kubernetes::{ApiServer, NEWEST, api_root};
use daymark_harness::{gated_samples, items, merge, yaml};
use daymark_shim::kinds;
use serde_json::{Value, json};

use super::fires;

fn compare_fields(server: &ApiServer, settings: &Value) -> Result<()> {
    let module = Module::named("field-not-available")?;
    module.validate_settings(settings)?;
    let (samples, mut lost, mut wrong) = (gated_samples::all()?, 0, Vec::new());
    for (gate, object) in &samples {
        let is_kept = server.keeps(object)?;
        lost += usize::from(!is_kept);
        if fires(&module, object, settings, &Cluster::default())? == is_kept {
            wrong.push(format!("{gate}: kept is {is_kept} for {}", object["spec"]));
        }
    }
    println!("{}: {lost} of {} samples are dropped or refused", settings["to"], samples.len());
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(0 < lost && lost < samples.len());
    Ok(())
}

/// The server has every API version that it knows switched on.
fn compare_api_versions(server: &ApiServer, version: &str) -> Result<()> {
    let (module, settings) = (Module::named("field-not-available")?, json!({"to": version}));
    let mut too_new = 0;
    for kind in kinds::BUILT_IN {
        for api_version in kind.history {
            let discovery = server.get(&api_root(api_version.name))?.body;
            let mut resources = items(&discovery["resources"]).iter();
            let is_served = resources.any(|resource| resource["kind"] == kind.name);
            let object = json!({"apiVersion": api_version.name, "kind": kind.name});
            let is_reported = fires(&module, &object, &settings, &Cluster::default())?;
            too_new += usize::from(is_reported);
            assert!(!(is_served && is_reported), "{version} serves {object}");
        }
    }
    println!("{version}: none of the {too_new} API versions reported as too new is served");
    assert!(too_new > 0);
    Ok(())
}

fn service_name_cases() -> Vec<Value> {
    let long = "3".repeat(64);
    let names = ["web", "s3", "3ds", "3", "404-page", &long[1..], &long, "3DS", "3.d", "3d-"];
    let in_namespace = |name| json!({"name": name, "namespace": "default"});
    let cases = names.into_iter().flat_map(|name| {
        let backend = json!({"service": {"name": name, "port": {"number": 80}}});
        let paths = json!([{"path": "/", "pathType": "Prefix", "backend": backend}]);
        let ingress = |spec| {
            json!({"apiVersion": "networking.k8s.io/v1", "kind": "Ingress", "metadata": in_namespace("web"), "spec": spec})
        };
        [
            json!({"apiVersion": "v1", "kind": "Service", "metadata": in_namespace(name), "spec": {"ports": [{"port": 80}]}}),
            ingress(json!({"defaultBackend": backend})),
            ingress(json!({"rules": [{"http": {"paths": paths}}]})),
        ]
    });
    cases.collect()
}

/// It must fire on just those names that the gate, which 1.36 switches on, makes a difference to.
fn compare_service_names(default: &ApiServer, with_gate: &ApiServer) -> Result<()> {
    let (module, settings) = (Module::named("service-name-digit")?, json!({"to": NEWEST}));
    let (cases, mut relaxed) = (service_name_cases(), 0);
    for object in &cases {
        let needs_gate = !default.keeps(object)? && with_gate.keeps(object)?;
        relaxed += usize::from(needs_gate);
        assert_eq!(fires(&module, object, &settings, &Cluster::default())?, needs_gate, "{object}");
    }
    println!("{NEWEST}: {relaxed} of {} Services and Ingresses need the relaxed rule", cases.len());
    assert!(relaxed > 0);
    Ok(())
}

fn compare_user_namespaces(server: &ApiServer) -> Result<()> {
    let (module, settings) = (Module::named("user-namespaces")?, json!({"to": NEWEST}));
    let with_device = "{volumes: [{name: disk, persistentVolumeClaim: {claimName: disk}}], \
        containers: [{volumeDevices: [{name: disk, devicePath: /dev/xvda}]}]}";
    for added in ["{}", "hostNetwork: true", "hostPID: true", "hostIPC: true", with_device] {
        for host_users in [true, false] {
            let spec =
                json!({"hostUsers": host_users, "containers": [{"name": "a", "image": "a"}]});
            let metadata = json!({"name": "web", "namespace": "default"});
            let mut pod =
                json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec});
            merge(&mut pod["spec"], &yaml(added));
            let is_reported = fires(&module, &pod, &settings, &Cluster::default())?;
            assert_eq!(is_reported, !server.keeps(&pod)?, "{pod}");
        }
    }
    Ok(())
}

#[test]
fn every_gate_that_is_off_in_1_31_has_a_sample() -> Result<()> {
    let sampled: BTreeSet<_> = gated_samples::all()?.into_iter().map(|(gate, _)| gate).collect();
    for row in daymark_data::read::<daymark_data::kubernetes::GatedField>() {
        let gate = &*row.gate;
        // The first has no value that works without SELinuxMount. 1.31 lacks the kind of the second.
        let is_exempt = matches!(gate, "SELinuxChangePolicy" | "DRADeviceTaints");
        let is_on = row.default_on.is_some_and(|version| version.minor <= 31);
        assert!(is_on || is_exempt || sampled.contains(gate), "{gate}");
    }
    Ok(())
}

#[test]
fn kube_apiserver_1_31_lacks_what_is_reported() -> Result<()> {
    let server = ApiServer::start("1.31.4", &["--runtime-config=api/all=true"])?;
    compare_fields(&server, &json!({"to": "1.31.4"}))?;
    compare_api_versions(&server, "1.31.4")
}

#[test]
fn kube_apiserver_1_34_lacks_what_is_reported() -> Result<()> {
    let default = ApiServer::start(NEWEST, &[])?;
    compare_fields(&default, &json!({"to": NEWEST}))?;
    compare_user_namespaces(&default)?;

    // This also shows that a refused sample is refused for its gate, and not for a mistake in it.
    let flags = ["--feature-gates=AllAlpha=true,AllBeta=true", "--runtime-config=api/all=true"];
    let with_gates = ApiServer::start(NEWEST, &flags)?;
    let table = daymark_data::read::<daymark_data::kubernetes::GatedField>();
    let gates: BTreeSet<_> = table.iter().map(|row| &*row.gate).collect();
    let options = json!({"field-not-available": {"gates": gates}});
    compare_fields(&with_gates, &json!({"to": NEWEST, "options": options}))?;
    compare_api_versions(&with_gates, NEWEST)?;
    compare_service_names(&default, &with_gates)
}
