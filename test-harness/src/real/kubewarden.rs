//! Kubewarden's `kwctl` and `policy-server`. No package has them, so they are taken from PATH.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_shim::admission::Decision;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::process::{Daemon, free_port, on_path, output};
use super::tls::Identity;
use crate::cluster::Exchange;
use crate::host::{Module, module_path};
use crate::request::Request;

/// Without it both programs contact Sigstore's public servers when they start.
pub fn offline_trust_root() -> PathBuf {
    crate::root().join("test-harness/sigstore-offline.json")
}

fn verdict(response: &Value) -> Result<Decision> {
    let allowed =
        response["allowed"].as_bool().with_context(|| format!("no verdict in {response}"))?;
    Ok(Decision {
        rejection: (!allowed)
            .then(|| response["status"]["message"].as_str().unwrap_or_default().into()),
        warnings: serde_json::from_value::<Option<_>>(response["warnings"].clone())?
            .unwrap_or_default(),
    })
}

pub struct Kwctl {
    program: PathBuf,
    home: TempDir,
}

impl Kwctl {
    pub fn find() -> Result<Option<Self>> {
        on_path("kwctl").map(|program| Ok(Kwctl { program, home: TempDir::new()? })).transpose()
    }

    /// Sees none of the user's own configuration, and no cluster.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.env_clear().env("HOME", self.home.path());
        command
    }

    /// `exchanges` are the harness's answers to the module's lookups, which kwctl replays.
    pub fn run(
        &self,
        module: &Path,
        request: &Request,
        settings: &Value,
        exchanges: &[Exchange],
    ) -> Result<Decision> {
        let folder = TempDir::new_in(&self.home)?;
        let (request_file, replay_file) =
            (folder.path().join("request.json"), folder.path().join("replay.yaml"));
        fs::write(&request_file, request.0.to_string())?;
        fs::write(&replay_file, Value::from_iter(exchanges.iter().map(recorded)).to_string())?;
        let mut command = self.command();
        command.arg("run").arg("--sigstore-trust-config").arg(offline_trust_root());
        command
            .arg("--request-path")
            .arg(request_file)
            .args(["--settings-json", &settings.to_string()]);
        command
            .args(["--allow-context-aware", "--replay-host-capabilities-interactions"])
            .arg(replay_file);
        verdict(&serde_json::from_str(&output(command.arg(module))?)?)
    }
}

fn recorded(exchange: &Exchange) -> Value {
    let tag = match exchange.operation.as_str() {
        "get_resource" => "KubernetesGetResource",
        "list_resources_all" => "KubernetesListResourceAll",
        _ => "KubernetesListResourceNamespace",
    };
    let response = match &exchange.reply {
        Ok(reply) => json!({"type": "Success", "payload": reply.to_string()}),
        Err(message) => json!({"type": "Error", "message": message}),
    };
    json!({"type": "Exchange", "request": format!("!{tag} {}", exchange.request), "response": response})
}

/// An entry of `policies.yml` for a built module, with the grants of its metadata.
pub fn policy_entry(module: &str, mode: &str, settings: Value) -> Result<Value> {
    let metadata = Module::metadata_named(module)?;
    Ok(json!({
        "module": format!("file://{}", module_path(module).display()),
        "policyMode": mode,
        "settings": settings,
        "contextAwareResources": metadata["contextAwareResources"],
        "hostCapabilities": metadata["hostCapabilities"],
    }))
}

pub struct PolicyServer {
    pub daemon: Daemon,
    pub url: String,
    pub identity: Identity,
    pub client: ureq::Agent,
    _folder: TempDir,
}

impl PolicyServer {
    pub fn find() -> Option<PathBuf> {
        on_path("policy-server")
    }

    /// `policies` is the content of `policies.yml`.
    pub fn start(
        program: &Path,
        policies: &Value,
        kubeconfig: Option<&Path>,
        flags: &[&str],
    ) -> Result<Self> {
        let flags = [&["--cert-file", "tls.crt", "--key-file", "tls.key"], flags].concat();
        PolicyServer::serve("https", program, policies, kubeconfig, &flags)
    }

    /// Without TLS, which would hide some of a module's cost.
    pub fn start_plain(program: &Path, policies: &Value) -> Result<Self> {
        PolicyServer::serve("http", program, policies, None, &[])
    }

    fn serve(
        scheme: &str,
        program: &Path,
        policies: &Value,
        kubeconfig: Option<&Path>,
        flags: &[&str],
    ) -> Result<Self> {
        let folder = TempDir::new()?;
        let identity = Identity::create(folder.path())?;
        fs::write(folder.path().join("policies.yml"), policies.to_string())?;
        let port = free_port()?;
        let mut command = Command::new(program);
        command.env_clear().env("HOME", folder.path()).current_dir(&folder);
        command.args(["--addr", "127.0.0.1", "--port", &port.to_string(), "--log-level", "warn"]);
        command.args([
            "--readiness-probe-port",
            &free_port()?.to_string(),
            "--policies",
            "policies.yml",
        ]);
        command.arg("--sigstore-trust-config").arg(offline_trust_root()).args(flags);
        match kubeconfig {
            Some(path) => command.env("KUBECONFIG", path),
            None => command.arg("--ignore-kubernetes-connection-failure"),
        };
        let mut daemon = Daemon::start(&mut command, &folder.path().join("policy-server.log"))?;
        let (url, client) = (format!("{scheme}://127.0.0.1:{port}"), identity.client()?);
        daemon.wait_until(|| client.get(&url).call().is_ok())?;
        Ok(PolicyServer { daemon, url, identity, client, _folder: folder })
    }

    pub fn validate(&self, policy: &str, request: &Request) -> Result<Decision> {
        let mut response = self
            .client
            .post(format!("{}/validate/{policy}", self.url))
            .send_json(request.review())?;
        verdict(&response.body_mut().read_json::<Value>()?["response"])
    }

    /// How the API server reaches that entry of `policies.yml`.
    pub fn client_config(&self, policy: &str) -> Value {
        let authority = BASE64_STANDARD.encode(&self.identity.pem);
        json!({"url": format!("{}/validate/{policy}", self.url), "caBundle": authority})
    }
}

/// What Kubewarden's controller makes of a ClusterAdmissionPolicy, served at `client_config`.
pub fn webhook(policy: &Value, client_config: &Value) -> Value {
    let spec = &policy["spec"];
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingWebhookConfiguration",
        "metadata": {"name": "daymark"},
        "webhooks": [{
            "name": format!("clusterwide-{}.kubewarden.admission", crate::text(&policy["metadata"]["name"])),
            "clientConfig": client_config,
            "rules": spec["rules"],
            "matchConditions": spec["matchConditions"],
            "failurePolicy": spec["failurePolicy"],
            "timeoutSeconds": spec["timeoutSeconds"],
            "sideEffects": "None",
            "admissionReviewVersions": ["v1"],
        }],
    })
}
