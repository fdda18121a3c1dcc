//! Lookups through the real policy server and a real API server, and the same in the harness.

use std::time::{Duration, Instant};

use anyhow::Result;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::real::kubernetes::ApiServer;
use daymark_harness::real::kubewarden::{PolicyServer, policy_entry};
use daymark_harness::request::Request;
use daymark_harness::{objects_in, yaml};
use serde_json::{Map, Value, json};

/// It has no `resource.k8s.io`, and a `networking.k8s.io/v1` without ServiceCIDR.
const SERVER: &str = "1.31.4";

/// The API server's default for a webhook. Past its own two seconds, the policy server rejects.
const WEBHOOK_TIMEOUT: Duration = Duration::from_secs(10);

const OBJECTS: &str = "
apiVersion: v1
kind: Secret
metadata: {name: binary, namespace: default}
data: {key: //79/A==}
---
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Node, metadata: {name: worker-3}, status: &old {nodeInfo: {containerRuntimeVersion: 'containerd://1.7.27'}}}
  - {apiVersion: v1, kind: Node, metadata: {name: worker-1}, status: *old}
  - {apiVersion: v1, kind: Node, metadata: {name: worker-2}, status: *old}
  - {apiVersion: v1, kind: Node, metadata: {name: worker-4, labels: {pool: new}}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: lookups}
rules: [{apiGroups: [''], resources: [nodes, secrets], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: lookups}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: lookups}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: policy-server}]
";

const GETS: &str = "binary-secret-env";
const LISTS: &str = "image-volume";
const GETS_UNSERVED: &str = "dra-mixed-claims";
const LISTS_UNSERVED: &str = "dra-allocate-all";
const LISTS_UNKNOWN_KIND: &str = "ipv6-64-service-cidr";

/// What a policy's entry, and its module's metadata in the harness, is stripped of.
const GRANTS: [&str; 2] = ["contextAwareResources", "hostCapabilities"];

fn settings() -> Value {
    json!({"to": "1.36.1"})
}

fn entry_name(module: &str, without: Option<&str>) -> String {
    format!("{module}-{}", without.unwrap_or("granted").to_lowercase())
}

fn object(api_version: &str, kind: &str, spec: &str) -> Value {
    let metadata = json!({"name": "web", "namespace": "default"});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": yaml(spec)})
}

fn pod_with_secret(name: &str) -> Value {
    object(
        "v1",
        "Pod",
        &format!("containers: [{{name: web, envFrom: [{{secretRef: {{name: {name}}}}}]}}]"),
    )
}

fn pod_with_image(selector: &str) -> Value {
    let spec =
        format!("{{nodeSelector: {selector}, volumes: [{{name: a, image: {{reference: a}}}}]}}");
    object("v1", "Pod", &spec)
}

/// A real policy server, and the harness's picture of what it sees.
struct Hosts {
    real: PolicyServer,
    cluster: Cluster,
}

impl Hosts {
    fn start(
        server: &ApiServer,
        user: &str,
        modules: &[&str],
        cluster: Cluster,
    ) -> Result<Option<Self>> {
        let Some(program) = PolicyServer::find() else { return Ok(None) };
        let mut policies = Map::new();
        for module in modules {
            let entry = policy_entry(module, "protect", settings())?;
            for grant in GRANTS {
                let mut stripped = entry.clone();
                stripped[grant] = json!([]);
                policies.insert(entry_name(module, Some(grant)), stripped);
            }
            policies.insert(entry_name(module, None), entry);
        }
        let kubeconfig = server.kubeconfig(user)?;
        let real = PolicyServer::start(&program, &policies.into(), Some(&kubeconfig), &[])?;
        Ok(Some(Hosts { real, cluster }))
    }

    /// `warning` is words of the only warning, or empty for none.
    fn expect(
        &self,
        module: &str,
        without: Option<&str>,
        object: &Value,
        warning: &str,
        is_rejected: bool,
    ) -> Result<()> {
        let (request, start) = (Request::create(object), Instant::now());
        let real = self.real.validate(&entry_name(module, without), &request)?;
        let elapsed = start.elapsed();
        println!("{elapsed:>9.1?} {}: {:?}", entry_name(module, without), real.warnings);
        assert!(elapsed < WEBHOOK_TIMEOUT);
        assert_eq!(real.warnings.len(), usize::from(!warning.is_empty()), "{real:?}");
        assert!(real.warnings.iter().all(|line| line.contains(warning)), "{real:?}");
        assert_eq!(real.rejection.is_some(), is_rejected, "{real:?}");

        let mut module = Module::named(module)?;
        if let Some(grant) = without {
            std::sync::Arc::make_mut(&mut module.metadata)[grant] = json!([]);
        }
        assert_eq!(module.validate(&request.payload(&settings()), &self.cluster)?, real);
        Ok(())
    }
}

#[test]
fn the_policy_server_and_the_harness_give_the_contracts_answers() -> Result<()> {
    let mut server = ApiServer::start(SERVER, &[])?;
    let objects = objects_in(OBJECTS)?;
    for object in &objects {
        server.create(object)?.success()?;
    }
    let mut cluster = Cluster::of(objects);
    let unserved = ["resource.k8s.io/v1", "resource.k8s.io/v1beta2", "resource.k8s.io/v1beta1"];
    cluster.unserved = unserved.map(String::from).into();
    let modules = [GETS, LISTS, GETS_UNSERVED, LISTS_UNSERVED, LISTS_UNKNOWN_KIND];
    let Some(hosts) = Hosts::start(&server, "policy-server", &modules, cluster.clone())? else {
        return Ok(());
    };
    let (binary, anywhere) = (pod_with_secret("binary"), pod_with_image("{}"));

    // Found, and absent.
    hosts.expect(GETS, None, &binary, "Secret binary is not UTF-8", true)?;
    hosts.expect(GETS, None, &pod_with_secret("missing"), "", false)?;
    hosts.expect(LISTS, None, &anywhere, "Node worker-1 runs containerd 1.7.27", false)?;
    hosts.expect(LISTS, None, &pod_with_image("{pool: new}"), "", false)?;

    // A kind that is not served has no objects, and nothing stays undecided.
    let claims =
        "resourceClaims: [{name: a, resourceClaimName: a}, {name: b, resourceClaimName: b}]";
    hosts.expect(GETS_UNSERVED, None, &object("v1", "Pod", claims), "", false)?;
    let for_all = "devices: {requests: [{exactly: {deviceClassName: gpu, allocationMode: All}}]}";
    let for_all = object("resource.k8s.io/v1", "ResourceClaim", for_all);
    hosts.expect(LISTS_UNSERVED, None, &for_all, "", false)?;
    let service = object("v1", "Service", "clusterIPs: ['fd00::1']");
    hosts.expect(LISTS_UNKNOWN_KIND, None, &service, "", false)?;

    for grant in GRANTS {
        hosts.expect(GETS, Some(grant), &binary, "do not allow it", false)?;
        hosts.expect(LISTS, Some(grant), &anywhere, "do not allow it", false)?;
    }

    cluster.forbidden = vec!["Node".into(), "Secret".into()];
    let without_rbac =
        Hosts::start(&server, "nobody", &[GETS, LISTS], cluster)?.expect("found before");
    without_rbac.expect(GETS, None, &binary, "RBAC forbids it", false)?;
    without_rbac.expect(LISTS, None, &anywhere, "RBAC forbids it", false)?;

    // Discovery that fails must not pass for a kind that is not served.
    server.daemon.stop();
    let verdict =
        hosts.real.validate(&entry_name(LISTS_UNSERVED, None), &Request::create(&for_all))?;
    assert!(
        verdict.rejection.is_none() && verdict.warnings.concat().contains("the lookup failed"),
        "{verdict:?}"
    );
    Ok(())
}
