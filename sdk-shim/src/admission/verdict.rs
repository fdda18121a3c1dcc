use std::collections::HashSet;

use super::host_lookups::{HostCall, HostLookups};
use super::request::Request;
use super::warnings;
use crate::engine::Engine;
use crate::finding::Finding;
use crate::kinds;
use crate::lookups::{Lookups, NoLookups};
use crate::object::Object;
use crate::policy::Suite;
use crate::settings::Settings;
use crate::view::{Document, json};

/// Dozens of policies visit each container or volume. To have more in 2 MiB, they must be all but
/// empty, which the API server refuses.
const MAX_MAPS: usize = 180_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// The message, if the request is rejected.
    pub rejection: Option<String>,
    pub warnings: Vec<String>,
}

/// Answers Kubewarden's `validate_settings`.
pub fn check_settings(payload: &[u8], suite: &Suite) -> Result<(), String> {
    let settings =
        parse(payload).map_err(|cause| format!("the settings are unreadable: {cause}"))?;
    Settings::read(settings.root(), suite).map(drop)
}

/// Answers Kubewarden's `validate`. What cannot be read is accepted, with a warning. Without a
/// host nothing is looked up.
pub fn review(payload: &[u8], suite: &Suite, host: Option<HostCall>) -> Verdict {
    try_review(payload, suite, host).unwrap_or_else(|cause| Verdict {
        rejection: None,
        warnings: vec![warnings::nothing_checked(&cause)],
    })
}

fn parse(payload: &[u8]) -> Result<Document<'_>, String> {
    let text = str::from_utf8(payload).map_err(|_| "not UTF-8")?;
    json::parse_from_host(text).map_err(|error| error.cause)
}

fn try_review(payload: &[u8], suite: &Suite, host: Option<HostCall>) -> Result<Verdict, String> {
    let payload = parse(payload).map_err(|cause| format!("the request is unreadable: {cause}"))?;
    if payload.has_more_maps_than(MAX_MAPS) {
        return Err(format!("the request has more than {MAX_MAPS} maps"));
    }
    let settings = Settings::read(payload.root().get("settings"), suite)
        .map_err(|cause| format!("the settings are invalid: {cause}"))?;
    let request = Request::new(payload.root().get("request"))
        .ok_or("the request has no kind or operation")?;
    if matches!(request.operation, "DELETE" | "CONNECT") {
        return Ok(Verdict::default());
    }
    let audit = request.is_audit();
    if payload.root().take_misread().is_some() {
        return Err("a member of the request has the wrong type".into());
    }
    let object = request.object().ok_or("the request holds no object")?;
    if audit && is_left_to_its_owner(&object) {
        return Ok(Verdict::default());
    }

    let engine = Engine { suite, settings: &settings };
    let allowed = (!suite.alone).then_some(&settings.lookups[..]);
    let of_host = host.map(|host| HostLookups::new(host, allowed));
    let lookups = of_host.as_ref().map_or(&NoLookups as &dyn Lookups, |lookups| lookups);
    let outcome = engine.check(&object, lookups);
    let mut rejected: Vec<&Finding> = outcome.findings.iter().collect();
    // The audit scanner counts an accepted answer as a pass, and a rejection there blocks nothing.
    if !audit {
        rejected.retain(|finding| settings.deny_on.is_some_and(|level| finding.severity >= level));
        if !rejected.is_empty() && is_never_rejected(&request, &object, &settings) {
            rejected.clear();
        }
        if !rejected.is_empty() && request.operation == "UPDATE" {
            keep_new(&mut rejected, &request, &object, engine, lookups);
        }
    }
    Ok(Verdict {
        rejection: (!rejected.is_empty()).then(|| warnings::rejection(&rejected)),
        warnings: warnings::for_outcome(&outcome),
    })
}

fn is_left_to_its_owner(object: &Object) -> bool {
    let owner = object.controller();
    let owned_by =
        |api_version, kind| owner.get("apiVersion").is(api_version) && owner.get("kind").is(kind);
    (object.is(&kinds::REPLICA_SET) && owned_by("apps/v1", "Deployment"))
        || (object.is(&kinds::JOB) && owned_by("batch/v1", "CronJob"))
}

/// The writes that a drain, a rollout or a clean-up depends on.
fn is_never_rejected(request: &Request, object: &Object, settings: &Settings) -> bool {
    let user = request.user;
    request.is_for_subresource()
        || object.metadata().get("deletionTimestamp").exists()
        || object.controller().exists()
        || object.is(&kinds::NODE)
        || object.is(&kinds::RESOURCE_SLICE)
        || is_rewritten_by_kubeadm(request, object)
        || settings.exempt_users.iter().any(|exempt| exempt == user)
        || user.starts_with("system:node:")
        || user.starts_with("system:serviceaccount:kube-system:")
        || matches!(
            user,
            "system:apiserver" | "system:kube-controller-manager" | "system:kube-scheduler"
        )
}

/// `kubeadm upgrade` first tries to create its objects, and updates them only when told that they
/// exist. Admission then sees no old object, and a rejection would stop the upgrade halfway.
fn is_rewritten_by_kubeadm(request: &Request, object: &Object) -> bool {
    request.operation == "CREATE"
        && object.namespace() == "kube-system"
        && object
            .each("metadata.managedFields[].manager")
            .iter()
            .any(|manager| manager.is("kubeadm"))
}

/// Drops the findings that the old object had too. Where it cannot be told, they are taken as old.
fn keep_new(
    rejected: &mut Vec<&Finding>,
    request: &Request,
    object: &Object,
    engine: Engine,
    lookups: &dyn Lookups,
) {
    let previous = object.previous();
    let Some(old_object) =
        previous.as_ref().and_then(|previous| request.old_object(previous.root()))
    else {
        return rejected.clear();
    };
    let old = engine.check_with(&old_object, lookups, |policy| {
        rejected.iter().any(|finding| finding.policy == policy.id)
    });
    let had: HashSet<_> =
        old.findings.iter().chain(&old.waived).map(|old| (old.policy, old.value)).collect();
    rejected.retain(|finding| {
        !had.contains(&(finding.policy, finding.value))
            && !old.undecided.iter().any(|open| open.policy == finding.policy)
    });
}
