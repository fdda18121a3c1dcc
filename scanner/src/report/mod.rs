//! The answer of a scan, which is also the command's JSON.

pub mod actions;
pub mod add_ons;
pub mod baseline;
pub mod findings;
pub mod gaps;
pub mod source;
pub mod verdict;

use std::cmp::Reverse;

use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::{Range, Upgrade};
use serde::Serialize;

use crate::SCHEMA;
use crate::checking::results::Results;
use crate::checking::told_once;
use crate::report::add_ons::{AddOnRow, Advisory};
use crate::report::findings::{Finding, LeftOut, Problem, Undecided, Waived};
use crate::report::gaps::Gap;
use crate::report::source::Source;
use crate::report::verdict::{Counts, Gate, Status, Totals, Verdict};
use crate::survey::Survey;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub schema: u32,
    /// [`Report::conclude`] sets it.
    pub verdict: Verdict,
    /// What files were checked for. Each cluster has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upgrade: Option<UpgradePath>,
    pub objects: usize,
    /// Those with manifests.
    pub files: usize,
    /// Files that hold no manifest.
    pub skipped: usize,
    /// Files and folders that the settings leave out.
    pub excluded: usize,
    /// Findings that an object's annotation sets aside.
    pub waived: usize,
    /// Findings that the baseline knows, and that are therefore not listed.
    pub baselined: usize,
    pub findings: Vec<Finding>,
    pub gaps: Vec<Gap>,
    pub undecided: Vec<Undecided>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub add_ons: Vec<AddOnRow>,
    /// What the add-ons' moves bring, and no object shows. Risks come first.
    pub advisories: Vec<Advisory>,
    pub clusters: Vec<ClusterSummary>,
    pub set_aside: SetAside,
    /// They count towards the verdict, and not towards the exit status.
    #[serde(skip)]
    pub in_baseline: Vec<Finding>,
}

/// What does not count, so that the user can see that nothing vanished.
#[derive(Default, Serialize)]
pub struct SetAside {
    /// Files without manifests, and what git ignores.
    pub skipped: Vec<LeftOut>,
    pub excluded: Vec<LeftOut>,
    pub waived: Vec<Waived>,
}

/// The versions of an upgrade. A step is a patch, or a minor where none is chosen.
#[derive(Clone, Debug, Serialize)]
pub struct UpgradePath {
    pub from: Option<String>,
    pub steps: Vec<String>,
    /// The settings gave no version, so the steps are every recent minor.
    pub assumed: bool,
}

impl UpgradePath {
    pub fn of(upgrade: &Upgrade) -> Self {
        UpgradePath {
            from: upgrade.from.as_ref().map(Range::to_string),
            steps: upgrade.steps.iter().map(Range::to_string).collect(),
            assumed: upgrade.assumed,
        }
    }
}

impl std::fmt::Display for UpgradePath {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let versions: Vec<&str> = self.from.iter().chain(&self.steps).map(String::as_str).collect();
        f.write_str(&versions.join(" -> "))
    }
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClusterSummary {
    /// Its context in the kubeconfig.
    pub name: String,
    /// As the server gives it.
    pub version: Option<String>,
    /// The older minor that the server is told to behave as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emulates: Option<String>,
    pub upgrade: Option<UpgradePath>,
    pub objects: usize,
    /// Kinds that could not be read, or `everything`.
    pub not_checked: Vec<String>,
    /// [`Report::judge`] sets this and all that follows.
    pub verdict: Verdict,
    /// By itself it would give exit status 0.
    pub go: bool,
    #[serde(flatten)]
    pub counts: Counts,
    pub gaps: usize,
    pub undecided: usize,
    /// Those that are a risk.
    pub advisories: usize,
}

impl Report {
    pub const NO_OBJECTS: &str = "found no Kubernetes objects to check";

    pub fn empty() -> Self {
        Report { schema: SCHEMA, ..Report::default() }
    }

    /// For a cluster of which nothing could be checked.
    pub fn of_unread_cluster(summary: ClusterSummary, cause: String) -> Self {
        let error = Problem::new(&Source::Cluster(summary.name.clone()), None, cause);
        let summary = ClusterSummary { not_checked: vec!["everything".into()], ..summary };
        Report { errors: vec![error], clusters: vec![summary], ..Report::empty() }
    }

    pub(crate) fn new(mut results: Results, mut survey: Survey) -> Self {
        results.gaps.append(&mut survey.gaps);
        results.merge_alike();
        findings::sort(&mut results.findings);
        results.errors.sort();
        results.warnings.sort();
        results.waived.sort_by(|left, right| left.place.order().cmp(&right.place.order()));
        told_once::drop_repeats(&mut results.findings);
        survey.advisories.sort_by_key(|advisory| (Reverse(advisory.severity), advisory.component));
        Report {
            upgrade: Some(UpgradePath::of(&survey.settings.upgrade)),
            objects: results.objects,
            waived: results.waived.len(),
            set_aside: SetAside { waived: results.waived, ..SetAside::default() },
            gaps: results.gaps,
            warnings: results.warnings,
            findings: results.findings,
            undecided: results.undecided,
            errors: results.errors,
            add_ons: survey.rows,
            advisories: survey.advisories,
            ..Report::empty()
        }
    }

    /// Adds the report of a cluster.
    pub fn add(&mut self, other: Report) {
        self.objects += other.objects;
        self.waived += other.waived;
        self.set_aside.waived.extend(other.set_aside.waived);
        self.gaps.extend(other.gaps);
        self.warnings.extend(other.warnings);
        self.findings.extend(other.findings);
        self.undecided.extend(other.undecided);
        self.errors.extend(other.errors);
        self.add_ons.extend(other.add_ons);
        self.advisories.extend(other.advisories);
        self.clusters.extend(other.clusters);
    }

    pub fn undecided_checks(&self) -> usize {
        self.undecided.iter().map(|open| open.count).sum()
    }

    /// Stops listing the findings that `is_known` accepts.
    pub fn move_to_baseline(&mut self, mut is_known: impl FnMut(&Finding) -> bool) {
        self.in_baseline.extend(self.findings.extract_if(.., |finding| is_known(finding)));
        self.baselined = self.in_baseline.len();
    }

    pub fn totals(&self) -> Totals {
        self.totals_where(|_| true)
    }

    /// Of a cluster, or for `None` of the files.
    pub fn totals_of(&self, cluster: Option<&str>) -> Totals {
        self.totals_where(|other| other == cluster)
    }

    fn totals_where(&self, is_wanted_cluster: impl Fn(Option<&str>) -> bool) -> Totals {
        let is_wanted = |source: &Source| is_wanted_cluster(source.cluster());
        let risks = self.advisories.iter().filter(|advisory| advisory.severity >= Severity::Risk);
        let counts = |findings: &[Finding]| {
            Counts::of(findings.iter().filter(|finding| is_wanted(&finding.place.site.source)))
        };
        let gaps = self.gaps.iter().filter(|gap| is_wanted(&gap.source));
        let undecided = self.undecided.iter().filter(|open| !open.routine);
        let undecided = undecided.filter(|open| is_wanted(&open.place.site.source));
        Totals {
            new: counts(&self.findings),
            baselined: counts(&self.in_baseline),
            errors: self.errors.iter().filter(|error| is_wanted(&error.source)).count(),
            gaps: gaps.map(|gap| gap.count).sum(),
            undecided: undecided.map(|open| open.count).sum(),
            advisories: risks.filter(|risk| is_wanted_cluster(risk.cluster.as_deref())).count(),
        }
    }

    pub fn conclude(&mut self) {
        self.verdict = self.totals().verdict();
    }

    /// Concludes for the whole scan and for each cluster, and gives the exit status.
    pub fn judge(&mut self, gate: Gate) -> Status {
        let mut clusters = std::mem::take(&mut self.clusters);
        for cluster in &mut clusters {
            let totals = self.totals_of(Some(&cluster.name));
            cluster.verdict = totals.verdict();
            cluster.go = totals.status(gate) == Status::Passed;
            cluster.counts = totals.new;
            cluster.gaps = totals.gaps;
            cluster.undecided = totals.undecided;
            cluster.advisories = totals.advisories;
        }
        self.clusters = clusters;
        self.conclude();
        self.totals().status(gate)
    }
}
