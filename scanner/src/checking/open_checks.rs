//! What the policies said of one object beside its findings: what was waived, and what stays open.

use daymark_bundle::SUITE;
use daymark_shim::diagnostic::{Diagnostic, Lack, OpenCheck};
use daymark_shim::engine::WAIVER_ANNOTATION;
use daymark_shim::object::Object;
use daymark_shim::view::watch_reads;

use super::Subject;
use super::results::Results;
use crate::reading::mistakes;
use crate::report::findings::{Problem, Undecided, Waived};
use crate::report::gaps::{Gap, GapKind};

/// No lookup finds an object whose name or namespace has the wrong type, and no policy need read it.
pub(super) fn unreadable_name(object: &Object) -> Option<OpenCheck> {
    let (_, unread) = watch_reads(|| (object.name(), object.metadata().get("namespace").text()));
    let (reason, lacks) = Lack::of_field(*unread?, object.root());
    Some(OpenCheck { policy: "", reason, lacks })
}

pub(super) fn add_waivers(
    waived: Vec<Diagnostic>,
    unknown_ids: &[String],
    subject: &Subject,
    results: &mut Results,
) {
    for finding @ Diagnostic { policy, severity, .. } in &waived {
        let place = subject.place(finding.route.location(subject.manifest.object.root()));
        results.waived.push(Waived { policy, severity: *severity, path: finding.path(), place });
    }
    for id in unknown_ids {
        let next_step = match mistakes::nearest_id(id, SUITE.known_ids) {
            Some(meant) => format!("did you mean {meant}?"),
            None => "daymark list shows the ids".into(),
        };
        let annotation = subject.manifest.object.annotation(WAIVER_ANNOTATION).location();
        let object = subject.place(annotation).object();
        let message = format!("the waiver \"{id}\" of {object} names no policy; {next_step}");
        let line = subject.manifest.line(annotation);
        results.warnings.push(Problem::new(&subject.site.source, Some(line), message));
    }
}

/// A check that lacks a field's value is a gap, and one that lacks another object is undecided.
pub(super) fn add_undecided(checks: Vec<OpenCheck>, subject: &Subject, results: &mut Results) {
    let whole_object = || subject.place(subject.manifest.object.root().location());
    // Several policies often stumble over the same field, which is one gap.
    let mut unread_fields = Vec::new();
    for OpenCheck { policy, reason, lacks } in checks {
        match lacks {
            Lack::Field(_, location) if unread_fields.contains(&location) => {}
            Lack::Field(obstacle, location) => {
                unread_fields.push(location);
                let reason = format!("in {}, {reason}", whole_object().object());
                let line = subject.manifest.line(location);
                results.gaps.push(Gap::new(
                    GapKind::Field(obstacle),
                    &subject.site.source,
                    Some(line),
                    reason,
                ));
            }
            Lack::RoutineLookup | Lack::DecidingLookup => results.undecided.push(Undecided {
                policy,
                reason: reason.into(),
                count: 1,
                routine: lacks == Lack::RoutineLookup,
                place: whole_object(),
            }),
        }
    }
}
