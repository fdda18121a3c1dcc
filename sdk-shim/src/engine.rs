//! Runs policies over one object. Admission, the scanner and the page all come through here.

use crate::diagnostic::{Diagnostic, OpenCheck};
use crate::lookups::Lookups;
use crate::object::Object;
use crate::policy::{Policy, Suite};
use crate::reporter::Reporter;
use crate::settings::Settings;
use crate::text::{Clipped, printable};
use crate::view::Unread;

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
}

impl Outcome {
    pub fn is_empty(&self) -> bool {
        let Outcome { findings, waived, undecided, unknown_waivers } = self;
        findings.is_empty()
            && waived.is_empty()
            && undecided.is_empty()
            && unknown_waivers.is_empty()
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
        // What was read of other objects on this thread says nothing about this one. Its metadata
        // is read again, so that a wrong type there is noted for the first policy.
        Unread::take();
        object.metadata().get("namespace").text();
        let waivers = object.annotation(WAIVER_ANNOTATION).text();
        let waived_ids = || waivers.split(',').map(str::trim).filter(|id| !id.is_empty());
        let unknown = waived_ids().filter(|id| !self.suite.known_ids.contains(id));
        for id in unknown.take(MAX_UNKNOWN_WAIVERS) {
            outcome.unknown_waivers.push(printable(Clipped(id).to_string()));
        }

        let mut report = Reporter::new(object, self.settings, lookups);
        for position in self.suite.by_kind.candidates(object.kind_tag) {
            let policy = self.suite.policies[position];
            if !(policy.watches(object) && wanted(policy) && self.settings.runs(policy, self.suite))
            {
                continue;
            }
            report.policy = policy;
            (self.suite.run_check)(position, object, &mut report);
            if let Some(unread) = Unread::take() {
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
        outcome
    }
}
