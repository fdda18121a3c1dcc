//! From what the policies found in one object to the report's findings.

use std::collections::HashMap;
use std::path::Path;

use daymark_add_ons::charts::STORED_RELEASE;
use daymark_shim::diagnostic::Diagnostic;

use super::excerpt::Outline;
use super::inherited::{self, OwnedFinding, Rank, Signature};
use super::interner::Interner;
use super::results::Results;
use super::told_once::ToldOnce;
use super::{Subject, identity};
use crate::reading::{cluster_definitions, helm_releases};
use crate::report::findings::{Cause, Excerpt, Finding, Patch};
use crate::report::source::Source;

pub(super) fn add(
    found: Vec<Diagnostic>,
    subject: &Subject,
    causes: &Interner<Cause>,
    results: &mut Results,
) {
    let (object, source) = (&subject.manifest.object, &subject.site.source);
    let identify = |group, kind, name| identity::object(group, kind, object.namespace(), name);
    let itself = identify(object.group(), object.kind(), object.name());
    let controller = subject.site.workload.as_ref().map(|owner| {
        let api_version = object.controller().get("apiVersion").text();
        let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);
        identify(group, &owner.kind, &owner.name)
    });
    let (rank, owner) = match source.release() {
        Some(_) => (Rank::InRelease, Some(itself)),
        None => (Rank::of(object), controller),
    };
    let passes_findings_on = rank > Rank::InRelease && inherited::can_pass_findings_on(object);

    let outline = Outline::new(subject.manifest);
    let mut repeats = Repeats::default();
    for mut diagnostic in found {
        if let Some(release) = source.release().filter(|_| !object.is(&STORED_RELEASE)) {
            helm_releases::adapt(&mut diagnostic, release);
        }
        let location = diagnostic.route.location(object.root());
        let field = outline.field(location);
        let surroundings = outline.names_around(field).into_iter().chain([diagnostic.policy]);
        let surroundings = identity::mix(0, surroundings);
        let by_value = surroundings ^ diagnostic.value;
        let name = diagnostic.known_as.as_ref().unwrap_or(&diagnostic.message);
        let by_name = identity::mix(surroundings, [name.as_str()]);

        let (hashes, severity) =
            ([by_value, by_name].map(|hash| repeats.number(hash)), diagnostic.severity);
        let signature_in = |object| Signature::new(object, hashes, severity, rank);
        if passes_findings_on {
            results.signatures.push(signature_in(itself));
        }

        // A weak password could be guessed from its hash.
        let evidence = if outline.is_confidential(field) { by_name } else { by_value };
        let place = subject.place(location);
        let excerpt = match source {
            Source::File(name) if !cluster_definitions::may_need_conversion(Path::new(name)) => {
                outline.excerpt(location, &diagnostic.message)
            }
            _ => None,
        };
        let cause = causes.intern(cause(diagnostic, evidence, excerpt));
        let finding = Finding { cause, place };
        match owner {
            Some(owner) => {
                results.owned_findings.push(OwnedFinding { finding, in_owner: signature_in(owner) })
            }
            None => results.findings.push(finding),
        }
    }
}

fn cause(diagnostic: Diagnostic, evidence: u64, excerpt: Option<Excerpt>) -> Cause {
    let (path, told_once) = (diagnostic.path(), ToldOnce::of(&diagnostic));
    let Diagnostic { policy, severity, message, remedy, affects, safe_patches, .. } = diagnostic;
    let safe_patches = safe_patches
        .into_iter()
        .map(|(component, version)| Patch { component: component.name(), version })
        .collect();
    let affects = affects.to_string();
    Cause {
        policy,
        severity,
        path,
        message,
        remedy,
        affects,
        safe_patches,
        excerpt,
        evidence,
        told_once,
    }
}

/// Tells equal findings of one object apart, so that two in a Pod need two in its owner.
#[derive(Default)]
struct Repeats(HashMap<u64, u64>);

impl Repeats {
    fn number(&mut self, hash: u64) -> u64 {
        let seen_before = self.0.entry(hash).or_default();
        let numbered = hash.wrapping_add(*seen_before);
        *seen_before += 1;
        numbered
    }
}
