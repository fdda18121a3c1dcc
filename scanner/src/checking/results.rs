//! What has come of the objects that were checked so far.

use daymark_shim::versions::AddOnSet;

use super::inherited::{OwnedFinding, Signature};
use crate::reading::helm_releases::Revision;
use crate::report::findings::{Finding, Problem, Undecided, Waived};
use crate::report::gaps::{self, Gap};
use crate::survey::sightings::Sightings;

#[derive(Default)]
pub struct Results {
    pub objects: usize,
    pub findings: Vec<Finding>,
    /// Findings of owned objects. Each stands only if the owner turns out not to have it too.
    pub owned_findings: Vec<OwnedFinding>,
    /// Of the findings that these objects may pass on to what they own.
    pub signatures: Vec<Signature>,
    pub waived: Vec<Waived>,
    pub undecided: Vec<Undecided>,
    pub gaps: Vec<Gap>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub sightings: Sightings,
    /// With other releases of these add-ons, the objects might give other results.
    pub add_ons_asked: AddOnSet,
    /// The Helm releases among the objects, which have yet to be unpacked and checked.
    pub revisions: Vec<Revision>,
}

impl Results {
    pub fn add(&mut self, other: Results) {
        self.objects += other.objects;
        self.findings.extend(other.findings);
        self.owned_findings.extend(other.owned_findings);
        self.signatures.extend(other.signatures);
        self.waived.extend(other.waived);
        self.undecided.extend(other.undecided);
        self.gaps.extend(other.gaps);
        self.errors.extend(other.errors);
        self.warnings.extend(other.warnings);
        self.revisions.extend(other.revisions);
        self.sightings.extend(other.sightings);
        self.add_ons_asked = self.add_ons_asked.union(other.add_ons_asked);
    }

    /// Leaves one gap of each kind, and one undecided check for each reason, in each file or cluster.
    pub fn merge_alike(&mut self) {
        fn key(check: &Undecided) -> impl Ord {
            (&check.place.site.source, check.policy, &check.reason)
        }
        gaps::merge_alike(&mut self.gaps);
        self.undecided.sort_by(|left, right| key(left).cmp(&key(right)));
        self.undecided.dedup_by(|later, first| {
            let is_alike = key(later) == key(first);
            if is_alike {
                first.count += later.count;
            }
            is_alike
        });
        self.undecided.shrink_to_fit();
    }
}
