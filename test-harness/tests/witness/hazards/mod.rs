//! Reproduces each hazard that `data/witnessed.tsv` lists, with its policy's own fixture.
//!
//! A row passes if the hazard shows on each affected release and on no safe one, and if the policy
//! judges the fixture worse on each affected release than on any safe one.

mod access;
mod admission;
mod controllers;
mod kubeadm;
mod node_programs;
mod scheduler;
mod validation;

use anyhow::{Context, Result, bail, ensure};
use daymark_bundle::POLICIES;
use daymark_data::kubernetes::Witnessed;
use daymark_harness::fixture::Fixture;
use daymark_harness::real::kubernetes::ApiServer;
use daymark_harness::real::release::Release;
use daymark_shim::diagnostic::Severity;
use daymark_shim::object::Origin;
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::complete::complete;
use crate::trial;

/// Tells whether the hazard happens. It fails if it sees neither the hazard nor the healthy
/// outcome, so that a mistake in the probe cannot pass for either.
type Probe = fn(&Scene) -> Result<bool>;

fn probe_of(policy: &str) -> Result<Probe> {
    Ok(match policy {
        "audit-latency" => admission::slow_request_lacks_latency,
        "cgroup-v1" => node_programs::kubelet_refuses_cgroup_v1,
        "component-config-version" => kubeadm::refuses_the_version,
        "constrained-impersonation" => access::impersonation_is_forbidden,
        "dra-allocate-all" => scheduler::panics_on_all_devices,
        "dra-mixed-claims" => scheduler::second_pod_stays_pending,
        "dra-shared-counters" => scheduler::hands_out_counters_twice,
        "dra-status-rbac" => access::device_status_is_refused,
        "endpoints-api" | "service-external-ips" | "service-topology-routing" => {
            validation::is_called_deprecated
        }
        "exec-needs-create-verb" => access::websocket_exec_is_forbidden,
        "field-not-available" | "sts-max-unavailable" => validation::loses_the_field,
        "ipv6-64-service-cidr" => validation::allocates_outside_the_range,
        "kube-proxy-mode" => node_programs::kube_proxy_refuses_the_mode,
        "kubeadm-flex-volume" => kubeadm::leaves_out_the_flex_volume_mount,
        "kubeadm-init-load-balancer" => kubeadm::uploads_through_the_load_balancer,
        "kubeadm-kubelet-client-rbac" => kubeadm::kubelet_client_is_forbidden,
        "kubelet-config-setting" => node_programs::kubelet_refuses_the_swap_behaviour,
        "probe-host-field" => admission::pod_security_refuses_the_pod,
        "removed-api-version" => validation::is_not_served,
        "removed-component-flag" => node_programs::kubelet_refuses_the_flag,
        "removed-feature-gate" => node_programs::kubelet_refuses_the_gate,
        "removed-metric" => controllers::queried_metric_is_missing,
        "sts-parallel-stuck" => controllers::broken_pods_are_never_replaced,
        "suspended-job-directives" => validation::suspended_job_cannot_be_steered,
        "vap-open-schema" => controllers::type_check_crashes,
        "webhook-on-review-resource" => admission::webhook_is_not_called,
        "workload-ref" => validation::loses_the_workload_reference,
        "new-api-warning" => validation::is_warned_about,
        "hpa-target-api-version"
        | "node-affinity-label-value"
        | "proc-mount-unmasked"
        | "resize-policy-restart"
        | "service-name-digit"
        | "strict-ip-cidr"
        | "sts-incomplete-template"
        | "sts-max-unavailable-zero"
        | "sts-service-name"
        | "user-namespaces" => validation::is_refused,
        _ => bail!("no probe reproduces {policy}; add one here"),
    })
}

/// A fixture, and the release to try it on.
struct Scene {
    release: Release,
    /// The fixture's object that the policy reports, with the fields that an API server requires.
    object: Value,
    /// All of the fixture's objects, completed likewise.
    objects: Vec<Value>,
    /// The field that the policy reports on an affected release.
    path: String,
}

impl Scene {
    /// An API server of the release that has the fixture's namespace, which by default is `shop`.
    fn start(&self, flags: &[&str]) -> Result<ApiServer> {
        let server = self.release.start_api_server(flags)?;
        let name = self.object["metadata"]["namespace"].as_str().filter(|&it| it != "kube-system");
        let metadata = json!({"name": name.unwrap_or("shop")});
        let plain = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": metadata});
        server.create(self.first_of_kind("Namespace").unwrap_or(&plain))?.success()?;
        Ok(server)
    }

    fn first_of_kind(&self, kind: &str) -> Result<&Value> {
        let found = self.objects.iter().find(|object| object["kind"] == kind);
        found.with_context(|| format!("the fixture has no {kind}"))
    }
}

pub fn trials() -> Vec<Trial> {
    let rows = daymark_data::read::<Witnessed>().into_iter();
    let reproduced = rows.filter(|row| !row.fixture.is_empty());
    let trial_of = |row: Witnessed| {
        let name = format!("hazards::{}::{}", &*row.policy, &*row.fixture);
        trial(name, move || reproduce(&row))
    };
    reproduced.map(trial_of).collect()
}

fn reproduce(row: &Witnessed) -> Result<()> {
    let probe = probe_of(&row.policy)?;
    let fixture = fixture_of(row)?;
    let case = &fixture.cases[0];
    let expected = case.findings.first().and_then(|finding| finding.severity_and_path());
    let (_, path) = expected.context("the fixture's first case must have a finding")?;

    let (mut when_affected, mut when_safe) = (Vec::new(), Vec::new());
    for (versions, is_affected) in [(&row.affected, true), (&row.safe, false)] {
        let column = if is_affected { "affected" } else { "safe" };
        for version in versions.split(' ') {
            let scene = Scene {
                release: Release::find(version)?,
                object: complete(&fixture.objects[case.object]),
                objects: fixture.objects.iter().map(complete).collect(),
                path: path.into(),
            };
            let happens = probe(&scene).with_context(|| format!("on {version}"))?;
            let outcome = if happens { "happens" } else { "does not happen" };
            ensure!(
                happens == is_affected,
                "the hazard {outcome} on {version}, listed as {column}"
            );

            let severities = if is_affected { &mut when_affected } else { &mut when_safe };
            severities.push(worst_finding(&fixture, &scene.release)?);
        }
    }
    ensure!(
        when_affected.iter().min() > when_safe.iter().max(),
        "the policy gives {when_affected:?} on the affected releases, and {when_safe:?} on the safe ones"
    );
    Ok(())
}

fn fixture_of(row: &Witnessed) -> Result<Fixture> {
    let policy = POLICIES.iter().find(|policy| policy.id == &*row.policy);
    let fixtures = Fixture::all_of(policy.context("there is no such policy")?)?;
    let fixture = fixtures.into_iter().find(|fixture| fixture.name == row.fixture);
    fixture.context("the policy has no such fixture")
}

/// What the policy says of the fixture's first case, with the release as the target.
fn worst_finding(fixture: &Fixture, release: &Release) -> Result<Option<Severity>> {
    let case = &fixture.cases[0];
    let settings = json!({"to": release.version.to_string(), "enable": [fixture.policy.id]});
    let outcome =
        fixture.cluster(case).check(&fixture.objects[case.object], Origin::File, &settings)?;
    let own = outcome.findings.iter().filter(|finding| finding.policy == fixture.policy.id);
    Ok(own.map(|finding| finding.severity).max())
}
