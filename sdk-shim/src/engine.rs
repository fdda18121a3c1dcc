//! Runs policies over one object. Admission, the scanner and the page all come through here.

use crate::finding::{Finding, Undecided};
use crate::lookups::Lookups;
use crate::object::Object;
use crate::policy::{Policy, Suite};
use crate::report::Report;
use crate::settings::Settings;

pub const WAIVER_ANNOTATION: &str = "daymark/ignore";

#[derive(Default)]
pub struct Outcome {
    pub findings: Vec<Finding>,
    /// What the object's own annotation sets aside.
    pub waived: Vec<Finding>,
    pub undecided: Vec<Undecided>,
}

#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub suite: &'a Suite,
    pub settings: &'a Settings,
}

impl Engine<'_> {
    pub fn check(&self, object: &Object, lookups: &dyn Lookups) -> Outcome {
        self.check_with(object, lookups, &|_| true)
    }

    /// Runs only the policies that `wanted` accepts.
    pub fn check_with(
        &self,
        object: &Object,
        lookups: &dyn Lookups,
        wanted: &dyn Fn(&Policy) -> bool,
    ) -> Outcome {
        let mut outcome = Outcome::default();
        if self.settings.exempt_namespaces.iter().any(|exempt| exempt == object.namespace()) {
            return outcome;
        }
        let waivers = object.annotation(WAIVER_ANNOTATION).text();
        for &policy in self.suite.policies {
            if !(policy.watches(object) && wanted(policy) && self.settings.runs(policy, self.suite))
            {
                continue;
            }
            let mut report = Report::new(policy, object, self.settings, lookups);
            (policy.check)(object, &mut report);
            if let Some((field, cause)) = object.root().take_misread() {
                report.cannot_read(field, cause);
            }
            if !waivers.is_empty() && waivers.split(',').any(|id| id.trim() == policy.id) {
                report.finish(&mut outcome.waived, &mut Vec::new());
            } else {
                report.finish(&mut outcome.findings, &mut outcome.undecided);
            }
        }
        outcome
    }
}
