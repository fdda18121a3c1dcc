//! The real kwctl and policy-server.

use anyhow::{Context, Result, ensure};
use daymark_bundle::POLICIES;
use daymark_harness::fixture::Fixture;
use daymark_harness::host::{Module, module_path};
use daymark_harness::real::kubernetes::{ApiServer, NEWEST};
use daymark_harness::real::kubewarden::{Kwctl, PolicyServer, policy_entry, webhook};
use daymark_harness::real::process::{output, wait_until};
use daymark_harness::{root, yaml};
use serde_json::{Value, json};

use crate::module_names;

#[test]
fn kwctl_inspects_every_module() -> Result<()> {
    let Some(kwctl) = Kwctl::find()? else { return Ok(()) };
    for name in module_names() {
        let shown = yaml(&output(
            kwctl.command().args(["inspect", "--output", "yaml"]).arg(module_path(name)),
        )?);
        let written = Module::metadata_named(name)?;
        assert_eq!(shown["annotations"]["io.kubewarden.policy.title"], format!("daymark-{name}"));
        assert_eq!(shown["rules"], written["rules"], "{name}");
    }
    Ok(())
}

/// `kwctl annotate` validates metadata, and compares its capabilities with the module's code.
#[test]
fn kwctl_would_annotate_the_modules_without_a_warning() -> Result<()> {
    let Some(kwctl) = Kwctl::find()? else { return Ok(()) };
    let folder = tempfile::tempdir()?;
    let mut seen = Vec::new();
    for name in module_names() {
        let metadata = Module::metadata_named(name)?;
        if name != "bundle" && seen.contains(&metadata["hostCapabilities"]) {
            continue;
        }
        seen.push(metadata["hostCapabilities"].clone());
        let file = folder.path().join("metadata.yml");
        std::fs::write(&file, metadata.to_string())?;
        let mut annotate = kwctl.command();
        annotate
            .arg("annotate")
            .arg("--metadata-path")
            .arg(file)
            .arg("--output-path")
            .arg(folder.path().join("out.wasm"));
        let result = annotate.arg(module_path(name)).output()?;
        let said = [result.stdout, result.stderr].concat();
        assert!(
            result.status.success() && said.is_empty(),
            "{name}: {}",
            String::from_utf8_lossy(&said)
        );
    }
    Ok(())
}

#[test]
fn kwctl_gives_the_verdict_of_the_harness_on_every_fixture() -> Result<()> {
    let Some(kwctl) = Kwctl::find()? else { return Ok(()) };
    let (bundle, mut runs) = (Module::named("bundle")?, 0);
    for &policy in POLICIES {
        let own = Module::named(policy.id)?;
        for fixture in Fixture::all_of(policy)? {
            for (index, case) in fixture.cases.iter().enumerate() {
                let mut modules = vec![(policy.id, &own, Value::from(case.settings.clone()))];
                if fixture.name == "example" && index == 0 {
                    modules.push(("bundle", &bundle, fixture.bundle_settings(case)));
                }
                for (name, module, settings) in modules {
                    let (request, cluster) = (fixture.request(case), fixture.cluster(case));
                    let expected = module.validate(&request.payload(&settings), &cluster)?;
                    let place =
                        format!("{}/{}, cases[{index}], in {name}", policy.id, fixture.name);
                    let verdict =
                        kwctl.run(&module_path(name), &request, &settings, &cluster.take_log());
                    assert_eq!(verdict.context(place.clone())?, expected, "{place}");
                    runs += 1;
                }
            }
        }
    }
    eprintln!("kwctl agreed with the harness in {runs} runs");
    Ok(())
}

#[test]
fn in_monitor_mode_kubectl_shows_the_warning_and_the_object_is_stored() -> Result<()> {
    let Some(program) = PolicyServer::find() else { return Ok(()) };
    let api = ApiServer::start(NEWEST, &[])?;
    let policies = json!({"daymark": policy_entry("bundle", "monitor", json!({"to": "1.36.2"}))?});
    let server = PolicyServer::start(&program, &policies, None, &[])?;
    let spec =
        json!({"rules": Module::metadata_named("bundle")?["rules"], "failurePolicy": "Ignore"});
    let policy = json!({"metadata": {"name": "daymark"}, "spec": spec});
    api.apply(&webhook(&policy, &server.client_config("daymark")).to_string())?;
    api.send("POST", "/api/v1/namespaces", &json!({"metadata": {"name": "shop"}}))?.success()?;

    let example = std::fs::read_to_string(root().join("examples/shop.yaml"))?;
    let deployment = &daymark_harness::objects_in(&example)?[0];
    wait_until("the webhook to be called", || {
        Ok(api.dry_run(deployment)?.warnings.concat().contains("[git-repo-volume]"))
    })?;
    let shown = api.apply(&deployment.to_string())?;
    ensure!(
        shown.contains("Warning: [git-repo-volume] spec.template.spec.volumes[0].gitRepo: "),
        "{shown}"
    );
    let stored = api.get("/apis/apps/v1/namespaces/shop/deployments/docs")?.success()?;
    assert!(stored["spec"]["template"]["spec"]["volumes"][0]["gitRepo"].is_object());
    Ok(())
}
