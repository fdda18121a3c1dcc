use super::exemptions::is_never_rejected;
use super::host_lookups::{HostCall, HostLookups, MAX_CALLS_FOR_A_WRITE, MAX_CALLS_FOR_AN_AUDIT};
use super::request::Request;
use super::{updates, warnings};
use crate::diagnostic::{Diagnostic, Lack};
use crate::engine::Engine;
use crate::kinds;
use crate::lookups::{Lookups, NoLookups};
use crate::object::Object;
use crate::policy::Suite;
use crate::settings::Settings;
use crate::view::{Document, json, watch_reads};

/// Dozens of policies visit each container or volume. To have more in 2 MiB, they must be all but
/// empty, which the API server refuses.
const MAX_MAPS: usize = 180_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decision {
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
pub fn review(payload: &[u8], suite: &Suite, host: Option<HostCall>) -> Decision {
    try_review(payload, suite, host).unwrap_or_else(|cause| Decision {
        rejection: None,
        warnings: vec![warnings::nothing_checked(&cause)],
    })
}

fn parse(payload: &[u8]) -> Result<Document<'_>, String> {
    let text = str::from_utf8(payload).map_err(|_| "not UTF-8")?;
    json::parse_from_host(text).map_err(|error| error.cause)
}

fn try_review(payload: &[u8], suite: &Suite, host: Option<HostCall>) -> Result<Decision, String> {
    let payload = parse(payload).map_err(|cause| format!("the request is unreadable: {cause}"))?;
    if payload.has_more_maps_than(MAX_MAPS) {
        return Err(format!("the request has more than {MAX_MAPS} maps"));
    }
    let settings = Settings::read(payload.root().get("settings"), suite)
        .map_err(|cause| format!("the settings are invalid: {cause}"))?;
    let (request, unread) = watch_reads(|| {
        let request = Request::new(payload.root().get("request"))?;
        let is_audit = request.is_audit();
        Some((request, is_audit))
    });
    let (request, audit) = request.ok_or("the request has no kind or operation")?;
    if matches!(request.operation, "DELETE" | "CONNECT") {
        return Ok(Decision::default());
    }
    if unread.is_some() {
        return Err("a member of the request has the wrong type".into());
    }
    let object = request.object().ok_or("the request holds no object")?;
    if audit && is_left_to_its_owner(&object) {
        return Ok(Decision::default());
    }

    let engine = Engine { suite, settings: &settings };
    let allowed = (!suite.alone).then_some(&settings.lookups[..]);
    // Kubewarden rejects an evaluation that takes too long, so a write that must pass waits for no
    // lookup. Most installations allow none, and are spared the question.
    let must_pass = || is_never_rejected(&request, &object, &settings);
    let may_wait = || audit || !(must_pass() || updates::changes_only_metadata(&object));
    let max_calls = if audit { MAX_CALLS_FOR_AN_AUDIT } else { MAX_CALLS_FOR_A_WRITE };
    let of_host = host
        .filter(|_| allowed.is_none_or(|kinds| !kinds.is_empty()) && may_wait())
        .map(|host| HostLookups::new(host, allowed, max_calls));
    let lookups = of_host.as_ref().map_or(&NoLookups as &dyn Lookups, |lookups| lookups);
    let outcome = engine.check(&object, lookups);
    let mut rejected: Vec<&Diagnostic> = outcome.findings.iter().collect();
    // The audit scanner counts an accepted answer as a pass, and a rejection there blocks nothing.
    if !audit {
        rejected.retain(|finding| settings.deny_on.is_some_and(|level| finding.severity >= level));
        // The object that could not be fetched might have cleared the finding.
        let lacked_a_lookup = |finding: &Diagnostic| {
            let mut open = outcome.undecided.iter().filter(|open| open.policy == finding.policy);
            open.any(|open| open.lacks == Lack::DecidingLookup)
        };
        rejected.retain(|finding| !lacked_a_lookup(finding));
        if !rejected.is_empty() && must_pass() {
            rejected.clear();
        }
        if !rejected.is_empty() && request.operation == "UPDATE" {
            updates::keep_new_findings(&mut rejected, &request, &object, engine, lookups);
        }
    }
    Ok(Decision {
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
