//! The pushed bundle, as the chart configures it, between a real API server and real controllers.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use daymark_harness::real::kubernetes::{ApiServer, NEWEST, Reply};
use daymark_harness::real::kubewarden::PolicyServer;
use daymark_harness::real::kubewarden::webhook;
use daymark_harness::real::process::{output, wait_until};
use daymark_harness::{items, text, yaml};
use serde_json::{Value, json};

use super::assert_says;
use super::helm::{Helm, WEBHOOKS, server_entry};
use super::registry::Registry;

const DEPLOYMENTS: &str = "/apis/apps/v1/namespaces/default/deployments";
const CORE: &str = "/api/v1/namespaces/default";
/// One that `binary-secret-env` affects.
const SECRET_ENV_VERSION: &str = "1.36.1";

pub fn git_repo_deployment(name: &str) -> Value {
    json!({
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name, "namespace": "default"},
        "spec": {
            "replicas": 0,
            "selector": {"matchLabels": {"app": name}},
            "template": {
                "metadata": {"labels": {"app": name}},
                "spec": {
                    "containers": [{"name": "web", "image": "registry.example/web:1"}],
                    "volumes": [{"name": "pages", "gitRepo": {"repository": "https://git.example/docs.git"}}],
                },
            },
        },
    })
}

fn warns(reply: &Reply) -> bool {
    reply.warnings.iter().any(|warning| warning.contains("[git-repo-volume]"))
}

/// For the policy server's service account, which has only what the chart grants it.
fn service_account_kubeconfig(server: &ApiServer) -> Result<PathBuf> {
    let accounts = "/api/v1/namespaces/kubewarden/serviceaccounts";
    server.send("POST", "/api/v1/namespaces", &yaml("metadata: {name: kubewarden}"))?.success()?;
    server.send("POST", accounts, &yaml("metadata: {name: policy-server}"))?.success()?;
    let issued =
        server.send("POST", &format!("{accounts}/policy-server/token"), &yaml("spec: {}"))?;
    let path = server.kubeconfig("policy-server")?;
    let mut config = yaml(&fs::read_to_string(&path)?);
    config["users"][0]["user"]["token"] = issued.success()?["status"]["token"].take();
    fs::write(&path, config.to_string())?;
    Ok(path)
}

struct Cluster {
    server: ApiServer,
    policy_server: PolicyServer,
}

impl Cluster {
    /// Puts the policy's webhook in place of the last one, and waits until the API server uses it.
    fn guard_with(
        &self,
        id: &str,
        policy: &Value,
        in_force: impl Fn(&Reply) -> bool,
    ) -> Result<()> {
        self.server.send("DELETE", &format!("{WEBHOOKS}/daymark"), &Value::Null)?;
        self.wait_for_probe(|reply| reply.is_ok() && !warns(reply))?;
        let webhook = webhook(policy, &self.policy_server.client_config(id));
        self.server.send("POST", WEBHOOKS, &webhook)?.success()?;
        self.wait_for_probe(in_force)
    }

    fn wait_for_probe(&self, expected: impl Fn(&Reply) -> bool) -> Result<()> {
        let probe = git_repo_deployment("probe");
        wait_until("the webhook", || Ok(expected(&self.server.dry_run(&probe)?)))
    }

    fn create(&self, name: &str) -> Result<Reply> {
        self.server.create(&git_repo_deployment(name))
    }

    fn edit_old(&self, patch: Value) -> Result<Reply> {
        let reply = self.server.send("PATCH", &format!("{DEPLOYMENTS}/old"), &patch)?;
        assert!(reply.is_ok(), "{patch}: {}", reply.body);
        Ok(reply)
    }

    fn wait_for_pods(&self, count: usize) -> Result<()> {
        wait_until(&format!("{count} Pods"), || {
            let pods =
                self.server.get(&format!("{CORE}/pods?labelSelector=app%3Dold"))?.success()?;
            Ok(items(&pods["items"]).len() == count)
        })
    }

    /// How many creations `matchConditions` have kept from the webhook.
    fn skipped_creations(&self) -> Result<u64> {
        let metrics = self.server.get("/metrics")?.success()?;
        let lines = text(&metrics).lines().filter(|line| {
            line.starts_with("apiserver_admission_match_condition_exclusions_total")
                && line.contains("CREATE")
        });
        Ok(lines.filter_map(|line| line.rsplit(' ').next()?.parse::<u64>().ok()).sum())
    }
}

#[test]
fn the_bundle_guards_a_cluster_and_never_stalls_it() -> Result<()> {
    let Some(program) = PolicyServer::find() else { return Ok(()) };
    let (registry, helm) = (Registry::start(false)?, Helm::new()?);
    output(registry.push("bundle").env("PINS", registry.path("pins.yaml")))?;
    let mut values = yaml(&fs::read_to_string(registry.path("pins.yaml"))?);
    // A busy machine must not turn a verdict into a timeout.
    values["timeoutSeconds"] = 30.into();
    let monitor = helm.policy(&values)?;
    values["enforce"] = true.into();
    let protect = helm.policy(&values)?;
    values["skipRoutineTraffic"] = false.into();
    let unconditional = helm.policy(&values)?;
    // Every kind, also those that this cluster does not serve.
    values["lookups"] = json!(BTreeSet::from_iter(daymark_bundle::SUITE.known_lookups));
    values["to"] = SECRET_ENV_VERSION.into();
    let with_lookups = helm.policy(&values)?;

    let server = ApiServer::start(NEWEST, &[])?;
    let grants =
        [helm.render(&values, "ClusterRole")?, helm.render(&values, "ClusterRoleBinding")?];
    server.apply(
        &json!({"apiVersion": "v1", "kind": "List", "items": grants.concat()}).to_string(),
    )?;
    let mut controllers = server.start_controllers(&[
        "--controllers=deployment,replicaset",
        "--use-service-account-credentials",
    ])?;
    let policies = json!({
        "monitor": server_entry(&monitor),
        "protect": server_entry(&protect),
        "lookups": server_entry(&with_lookups),
    });
    let sources = format!("--sources-path={}", registry.path("sources.yaml").display());
    let kubeconfig = service_account_kubeconfig(&server)?;
    let policy_server = PolicyServer::start(&program, &policies, Some(&kubeconfig), &[&sources])?;
    let mut cluster = Cluster { server, policy_server };

    cluster.guard_with("monitor", &monitor, warns)?;
    let old = cluster.create("old")?;
    assert!(old.is_ok() && warns(&old), "{} {:?}", old.body, old.warnings);

    for (round, policy, skips) in [(1, &protect, true), (2, &unconditional, false)] {
        cluster.guard_with("protect", policy, |reply| !reply.is_ok())?;
        let rejected = cluster.create("new")?;
        assert!(!rejected.is_ok());
        assert_says(&rejected.body["message"].to_string(), "[git-repo-volume]");

        let skipped = cluster.skipped_creations()?;
        assert!(warns(
            &cluster.edit_old(json!({"metadata": {"labels": {"round": round.to_string()}}}))?
        ));
        assert!(warns(&cluster.edit_old(json!({"spec": {"replicas": 2 * round - 1}}))?));
        let scale = json!({"spec": {"replicas": 2 * round}});
        cluster.server.send("PATCH", &format!("{DEPLOYMENTS}/old/scale"), &scale)?.success()?;
        cluster.wait_for_pods(2 * round).map_err(|error| error.context(controllers.log()))?;
        assert_eq!(cluster.skipped_creations()? - skipped, if skips { 2 } else { 0 });
    }

    cluster.guard_with("lookups", &with_lookups, |reply| !reply.is_ok())?;
    let secret = yaml("{metadata: {name: binary}, data: {key: //4=}}");
    cluster.server.send("POST", &format!("{CORE}/secrets"), &secret)?.success()?;
    let pod = yaml(
        "{metadata: {name: reader}, spec: {containers: [{name: a, image: a, envFrom: [secretRef: {name: binary}]}]}}",
    );
    let warnings = cluster.server.send("POST", &format!("{CORE}/pods"), &pod)?.warnings;
    assert_says(&warnings.concat(), "[binary-secret-env] spec.containers[0].envFrom[0]");

    cluster.policy_server.daemon.stop();
    cluster.create("new")?.success()?;
    cluster.edit_old(json!({"spec": {"replicas": 5}}))?;
    cluster.wait_for_pods(5)?;
    cluster.server.send("DELETE", &format!("{DEPLOYMENTS}/new"), &Value::Null)?.success()?;
    assert!(!controllers.has_exited());
    Ok(())
}
