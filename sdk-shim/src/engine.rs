//! Runs policies over one object. Admission, the scanner and the page all come through here.

use crate::finding::{Finding, Undecided};
use crate::lookups::Lookups;
use crate::object::Object;
use crate::policy::{Policy, Suite};
use crate::report::Report;
use crate::settings::Settings;

const WAIVER_ANNOTATION: &str = "daymark/ignore";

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
        if self.settings.exempt_namespaces.iter().any(|exempt| exempt == object.namespace()) {
            return outcome;
        }
        let waivers = object.annotation(WAIVER_ANNOTATION).text();
        let mut report = Report::new(object, self.settings, lookups);
        for (position, &policy) in self.suite.policies.iter().enumerate() {
            if !(policy.watches(object) && wanted(policy) && self.settings.runs(policy, self.suite))
            {
                continue;
            }
            report.policy = policy;
            match self.suite.dispatch {
                Some(dispatch) => dispatch(position, object, &mut report),
                None => (policy.check)(object, &mut report),
            }
            if let Some((field, cause)) = object.root().take_misread() {
                report.cannot_read(field, cause);
            }
            if report.is_blank() {
                continue;
            }
            if waivers.split(',').any(|id| id.trim() == policy.id) {
                report.finish(&mut outcome.waived);
            } else {
                outcome.undecided.extend(report.finish(&mut outcome.findings));
            }
        }
        outcome
    }
}
