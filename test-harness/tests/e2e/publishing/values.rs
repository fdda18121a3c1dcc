//! What the chart renders without a cluster, and what it refuses.

use anyhow::Result;
use daymark_harness::host::Module;
use daymark_harness::real::process::output;
use daymark_harness::yaml;
use daymark_shim::versions::Component;
use serde_json::{Value, json};

use super::helm::Helm;
use super::{VERSION, assert_says, failure};

#[test]
fn defaults_are_safe() -> Result<()> {
    let helm = Helm::new()?;
    let spec = &helm.policy(&json!({}))?["spec"];
    assert_eq!(spec["module"], format!("registry://registry.example/daymark/bundle:v{VERSION}"));
    assert_eq!(spec["mode"], "monitor");
    assert_eq!(spec["failurePolicy"], "Ignore");
    assert_eq!(spec["timeoutSeconds"], 3);
    assert_eq!(spec["settings"], json!({"to": "1.36.2", "denyOn": "breaking"}));
    assert_eq!(spec["contextAwareResources"], Value::Null);

    // With no cluster to ask, nothing more is concrete than in the module's own metadata.
    let sorted = |rules: &Value| {
        let mut rules = rules.as_array().unwrap().clone();
        for rule in &mut rules {
            rule["resources"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        }
        rules.sort_by_key(Value::to_string);
        rules
    };
    let all_stated: Value = Component::ADD_ON_IDS.iter().map(|&id| (id, "1.0.0")).collect();
    let rules = &helm.policy(&json!({"components": all_stated}))?["spec"]["rules"];
    assert_eq!(sorted(rules), sorted(&Module::named("bundle")?.metadata["rules"]));
    Ok(())
}

#[test]
fn an_add_ons_kinds_are_watched_only_if_it_is_stated_and_never_its_busy_ones() -> Result<()> {
    let helm = Helm::new()?;
    let watched = |components: Value| -> Result<_> {
        let rules = helm.policy(&json!({"components": components}))?["spec"]["rules"].to_string();
        Ok(["\"awsnodetemplates\"", "\"nodeclaims\"", "\"volumes\""]
            .map(|name| rules.contains(name)))
    };
    assert_eq!(watched(json!({"longhorn": "1.9.2", "karpenter": "none"}))?, [false; 3]);
    assert_eq!(
        watched(json!({"karpenter": {"from": "1.0.6", "to": "1.13.0"}}))?,
        [true, false, false]
    );
    Ok(())
}

#[test]
fn single_modules_can_be_pinned_and_get_only_the_lookups_named() -> Result<()> {
    let (helm, digest) = (Helm::new()?, format!("sha256:{}", "ab".repeat(32)));
    let values = json!({
        "modules": ["binary-secret-env", "git-repo-volume"],
        "digests": {"git-repo-volume": digest},
        "lookups": ["ConfigMap"],
        "exemptUsers": ["a: {{ b }}\n# c"],
    });
    let policies = helm.render(&values, "ClusterAdmissionPolicy")?;
    let [secret_env, git_repo] = policies.as_slice() else { panic!("{policies:?}") };
    assert_eq!(git_repo["metadata"]["name"], "daymark-git-repo-volume-monitor");
    assert_eq!(
        git_repo["spec"]["module"],
        format!("registry://registry.example/daymark/git-repo-volume@{digest}")
    );
    assert_eq!(git_repo["spec"]["contextAwareResources"], Value::Null);
    assert_eq!(git_repo["spec"]["settings"]["exemptUsers"], values["exemptUsers"]);
    assert_eq!(
        secret_env["spec"]["contextAwareResources"],
        json!([{"apiVersion": "v1", "kind": "ConfigMap"}])
    );
    assert!(!output(&mut helm.template(&values)?)?.contains("secrets"));
    Ok(())
}

#[test]
fn the_chart_and_the_bundle_agree_on_settings() -> Result<()> {
    let (helm, bundle) = (Helm::new()?, Module::named("bundle")?);
    let cases = [
        (
            true,
            r#"{components: {karpenter: "1.0.6..1.13.0", keda: "2.12..", cilium: {from: v1.14.5, to: "1.15"}}}"#,
        ),
        (false, r#"{components: {karpenter: "..1.13.0"}}"#),
        (false, r#"{components: {karpenter: {since: "1.0.6"}}}"#),
        (true, r#"{from: v1.33.10-eks-0a1b2c3, via: ["1.34.9", "1.35"], to: 1.36.2+k3s1}"#),
        (true, r#"{from: 1.36.2, to: "1.36", components: {calico: none, cert-manager: v1.21.1}}"#),
        (
            true,
            r#"{from: "1.36", to: 1.36.0, options: {removed-metric: {cloudProviderMetrics: true}}}"#,
        ),
        (false, "{to: 1.30}"),
        (false, r#"{to: "1.99"}"#),
        (false, "{from: 1.36.10, to: 1.36.9}"),
        (false, r#"{from: "1.36", to: 1.35.9}"#),
        (false, "{via: [1.35.1], to: 1.36.2}"),
        (false, "{from: 1.34.1, via: [1.36.1], to: 1.36.2}"),
        (false, "{from: 1.34.1, via: [1.35.1, 1.35.2], to: 1.36.2}"),
        (false, "{enable: [git-repo-volume], disable: [git-repo-volume]}"),
        (false, "{disable: [git-repo]}"),
        (false, "{lookups: [Nodes]}"),
        (false, "{components: {calico: latest}}"),
        (false, "{options: {removed-metric: {cloud: true}}}"),
        (false, "{denyon: risk}"),
    ];
    for (valid, text) in cases {
        let settings = yaml(text);
        assert_eq!(bundle.validate_settings(&settings).is_ok(), valid, "the bundle on {text}");
        let rendered = helm.template(&settings)?.output()?;
        let complaint = String::from_utf8(rendered.stderr)?;
        assert_eq!(rendered.status.success(), valid, "the chart on {text}: {complaint}");
    }
    Ok(())
}

#[test]
fn bad_values_are_named() -> Result<()> {
    let helm = Helm::new()?;
    for (values, phrase) in [
        ("{registry: ''}", "set registry"),
        ("{to: ''}", "set to"),
        ("{registry: 'https://registry.example/daymark'}", "registry"),
        ("{modules: [bundle, git-repo-volume]}", "either it or single modules"),
        ("{digests: {bundle: latest}}", "digests"),
    ] {
        assert_says(&failure(&mut helm.template(&yaml(values))?)?, phrase);
    }
    Ok(())
}
