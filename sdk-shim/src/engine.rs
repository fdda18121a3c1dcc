//! Runs policies over one object. Admission, the scanner and the page all come through here.

use std::collections::HashMap;

use crate::diagnostic::{Diagnostic, OpenCheck, Severity};
use crate::kinds::Kind;
use crate::lookups::Lookups;
use crate::object::Object;
use crate::policy::{Policy, Suite};
use crate::reporter::Reporter;
use crate::settings::Settings;
use crate::text::{Clipped, printable};
use crate::versions::{AddOnSet, Upgrade};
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
    /// one that knows more about the field or a part of it, unless that one is a mere notice.
    fn drop_repeated_causes(&mut self) {
        if !self.findings.iter().any(|finding| finding.is_fallback) {
            return;
        }
        let mut worst_on_field = HashMap::new();
        let mut worst_that_knows_more = HashMap::new();
        let raise = |worst: &mut HashMap<u64, Severity>, field, severity: Severity| {
            let known = worst.entry(field).or_insert(severity);
            *known = severity.max(*known);
        };
        for other in self.findings.iter().chain(&self.waived) {
            raise(&mut worst_on_field, other.route.id(), other.severity);
            if !other.is_fallback {
                other
                    .route
                    .ids_on_the_way()
                    .for_each(|id| raise(&mut worst_that_knows_more, id, other.severity));
            }
        }
        self.findings.retain(|finding| {
            let (field, severity) = (finding.route.id(), finding.severity);
            let is_outweighed = worst_on_field.get(&field).is_some_and(|&it| it > severity);
            let is_known_better = worst_that_knows_more
                .get(&field)
                .is_some_and(|&it| it >= severity.min(Severity::Risk));
            // A missing field has only its parent's route, which says nothing of what is missing.
            !(finding.is_fallback
                && finding.route.ends_at_its_field()
                && (is_outweighed || is_known_better))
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

        let own_upgrade = object.own_version().map(Upgrade::staying_at);
        let mut report = Reporter::new(object, self.settings, lookups);
        for position in self.suite.by_kind.candidates(object.kind_tag) {
            let policy = self.suite.policies[position];
            if let Some(own) = &own_upgrade {
                // An add-on that reads the object runs in this cluster, and not in the one defined.
                let is_about_add_on =
                    |kind: &&Kind| object.is(kind) && kind.watch.add_on().is_some();
                let is_of_this_cluster = policy.watches.iter().any(is_about_add_on);
                report.upgrade = if is_of_this_cluster { &self.settings.upgrade } else { own };
            }
            if !self.settings.runs_during(report.upgrade, policy, self.suite) {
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
