//! Runs policies over one object. Admission, the scanner and the page all come through here.

use crate::diagnostic::{Diagnostic, OpenCheck, Severity};
use crate::lookups::Lookups;
use crate::object::Object;
use crate::policy::{Policy, Suite};
use crate::reporter::Reporter;
use crate::settings::Settings;
use crate::text::{Clipped, printable};
use crate::versions::AddOnSet;
use crate::view::watch_reads;

pub const WAIVER_ANNOTATION: &str = "daymark/ignore";
/// Of the unknown ids in one waiver. More are of no use to the reader.
const MAX_UNKNOWN_WAIVERS: usize = 5;

#[derive(Default)]
pub struct Outcome {
    pub findings: Vec<Diagnostic>,
    /// What the object's own annotation sets aside.
    pub waived: Vec<Diagnostic>,
    pub undecided: Vec<OpenCheck>,
    /// What that annotation names and is no policy's id. It waives nothing.
    pub unknown_waivers: Vec<String>,
    /// With other releases of these add-ons, the outcome might be another.
    pub add_ons_asked: AddOnSet,
}

impl Outcome {
    pub fn is_empty(&self) -> bool {
        let Outcome { findings, waived, undecided, unknown_waivers, .. } = self;
        findings.is_empty()
            && waived.is_empty()
            && undecided.is_empty()
            && unknown_waivers.is_empty()
    }

    /// One cause gives one finding. A fallback yields to a worse finding on the same field, and to
    /// one that knows more about the field, unless that one takes it for a mere notice.
    fn drop_repeated_causes(&mut self) {
        if !self.findings.iter().any(|finding| finding.is_fallback) {
            return;
        }
        let all = self.findings.iter().chain(&self.waived);
        let mut reported: Vec<_> =
            all.map(|it| (it.route.field_id(), it.severity, it.is_fallback)).collect();
        reported.sort_unstable();
        reported.dedup();
        self.findings.retain(|finding| {
            let field = finding.route.field_id();
            let first = reported.partition_point(|&(other, ..)| other < field);
            let mut on_field = reported[first..].iter().take_while(|(other, ..)| *other == field);
            let yields_to = |&(_, severity, is_fallback): &(u64, Severity, bool)| {
                let knows_more = !is_fallback && severity >= finding.severity.min(Severity::Risk);
                severity > finding.severity || knows_more
            };
            !(finding.is_fallback && on_field.any(yields_to))
        });
    }
}

#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub suite: &'a Suite,
    pub settings: &'a Settings,
}

impl Engine<'_> {
    pub fn check(&self, object: &Object, lookups: &dyn Lookups) -> Outcome {
        self.check_with(object, lookups, |_| true)
    }

    /// Runs only the policies that `wanted` accepts.
    pub fn check_with(
        &self,
        object: &Object,
        lookups: &dyn Lookups,
        wanted: impl Fn(&Policy) -> bool,
    ) -> Outcome {
        let mut outcome = Outcome::default();
        if self.settings.exempts(object) {
            return outcome;
        }
        let (waivers, mut unread_metadata) = watch_reads(|| {
            // The settings exempt by namespace, so a namespace of the wrong type leaves that open.
            let _namespace = object.metadata().get("namespace").text();
            object.annotation(WAIVER_ANNOTATION).text()
        });
        let waived_ids = || waivers.split(',').map(str::trim).filter(|id| !id.is_empty());
        let unknown = waived_ids().filter(|id| !self.suite.known_ids.contains(id));
        for id in unknown.take(MAX_UNKNOWN_WAIVERS) {
            outcome.unknown_waivers.push(printable(Clipped(id).to_string()));
        }

        let mut report = Reporter::new(object, self.settings, lookups);
        for position in self.suite.by_kind.candidates(object.kind_tag) {
            let policy = self.suite.policies[position];
            if !self.settings.runs(policy, self.suite) {
                report.depends_on(policy.opt_in.add_ons().iter().copied().collect());
                continue;
            }
            if !(policy.watches(object) && wanted(policy)) {
                continue;
            }
            report.policy = policy;
            let ((), unread) =
                watch_reads(|| (self.suite.run_check)(position, object, &mut report));
            // Metadata that cannot be read is told once, under the first policy.
            if let Some(unread) = unread_metadata.take().or(unread) {
                report.add_unread(*unread);
            }
            if report.is_blank() {
                continue;
            }
            if waived_ids().any(|id| id == policy.id) {
                report.finish(&mut outcome.waived);
            } else {
                outcome.undecided.extend(report.finish(&mut outcome.findings));
            }
        }
        outcome.add_ons_asked = report.add_ons_asked();
        outcome.drop_repeated_causes();
        outcome
    }
}
