//! The answer of a scan, which is also the command's JSON.

use std::collections::BTreeMap;

use daymark_shim::finding::Severity;
use daymark_shim::versions::{Range, Upgrade};
use serde::Serialize;

use crate::check::Tally;
use crate::findings::{Finding, Place, Problem, Undecided};
use crate::{SCHEMA, Settings};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub schema: u32,
    /// What files were checked for. Each cluster has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upgrade: Option<Path>,
    pub objects: usize,
    /// Those with manifests.
    pub files: usize,
    /// Files that hold no manifest.
    pub skipped: usize,
    /// Findings that an object's annotation sets aside.
    pub waived: usize,
    /// Findings that the baseline knows, and that are therefore not listed.
    pub baselined: usize,
    pub findings: Vec<Finding>,
    pub undecided: Vec<Undecided>,
    pub errors: Vec<Problem>,
    pub add_ons: Vec<AddOn>,
    pub clusters: Vec<Cluster>,
}

/// The versions of an upgrade. A step is a patch, or a minor where none is chosen.
#[derive(Clone, Debug, Serialize)]
pub struct Path {
    pub from: Option<String>,
    pub steps: Vec<String>,
    /// The settings gave no version, so the steps are every recent minor.
    pub assumed: bool,
}

impl Path {
    pub fn of(upgrade: &Upgrade) -> Self {
        Path {
            from: upgrade.from.as_ref().map(Range::to_string),
            steps: upgrade.steps.iter().map(Range::to_string).collect(),
            assumed: upgrade.assumed,
        }
    }
}

impl std::fmt::Display for Path {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let versions: Vec<&str> = self.from.iter().chain(&self.steps).map(String::as_str).collect();
        f.write_str(&versions.join(" -> "))
    }
}

/// An add-on that was recognised by its image.
#[derive(Clone, Debug, Serialize)]
pub struct AddOn {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster: Option<String>,
    pub component: &'static str,
    /// As the images' tags show them today, oldest first.
    pub versions: Vec<String>,
    /// The settings name it.
    pub stated: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cluster {
    /// Its context in the kubeconfig.
    pub name: String,
    /// As the server gives it.
    pub version: Option<String>,
    pub upgrade: Option<Path>,
    pub objects: usize,
    /// Kinds that could not be read, or `everything`.
    pub not_checked: Vec<String>,
    /// All was read, and nothing is at or above the failing severity. [`Report::judge`] sets this
    /// and the counts.
    pub go: bool,
    #[serde(flatten)]
    pub counts: Counts,
    pub undecided: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Counts {
    pub breaking: usize,
    pub risk: usize,
    pub notice: usize,
}

impl Counts {
    pub fn of<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Self {
        let mut counts = Counts::default();
        for finding in findings {
            *match finding.cause.severity {
                Severity::Breaking => &mut counts.breaking,
                Severity::Risk => &mut counts.risk,
                Severity::Notice => &mut counts.notice,
            } += 1;
        }
        counts
    }

    pub fn worst_first(self) -> [(Severity, usize); 3] {
        let Counts { breaking, risk, notice } = self;
        [(Severity::Breaking, breaking), (Severity::Risk, risk), (Severity::Notice, notice)]
    }

    fn fail(self, fail_on: Option<Severity>) -> bool {
        let fails = |(severity, count)| count > 0 && fail_on.is_some_and(|level| severity >= level);
        self.worst_first().into_iter().any(fails)
    }
}

/// The command's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Incomplete = 2,
}

impl Report {
    pub const NO_OBJECTS: &str = "found no Kubernetes objects to check";

    pub fn empty() -> Self {
        Report { schema: SCHEMA, ..Report::default() }
    }

    pub fn new(mut tally: Tally, settings: &Settings, cluster: Option<&str>) -> Self {
        tally.fold_undecided();
        fn order(finding: &Finding) -> impl Ord {
            let cause = &finding.cause;
            (finding.place.order(), cause.policy, cause.path.len(), &cause.path, &cause.message)
        }
        tally.findings.sort_unstable_by(|left, right| order(left).cmp(&order(right)));
        tally.problems.sort();
        tally.add_ons.sort_by_key(|(_, version)| *version);
        let mut add_ons = BTreeMap::new();
        for (component, version) in tally.add_ons {
            let add_on = add_ons.entry(component.name()).or_insert_with(|| AddOn {
                cluster: cluster.map(String::from),
                component: component.name(),
                versions: Vec::new(),
                stated: settings.upgrade.stated(component).is_some(),
            });
            add_on.versions.extend(version.map(|version| version.to_string()));
        }
        Report {
            upgrade: Some(Path::of(&settings.upgrade)),
            objects: tally.objects,
            waived: tally.waived,
            findings: tally.findings,
            undecided: tally.undecided,
            errors: tally.problems,
            add_ons: add_ons.into_values().collect(),
            ..Report::empty()
        }
    }

    /// Adds what could not even be made an input, which explains why there may be no objects.
    pub fn add_problems(&mut self, problems: Vec<Problem>) {
        if !problems.is_empty() {
            self.errors.retain(|problem| problem.message != Report::NO_OBJECTS);
            self.errors.extend(problems);
            self.errors.sort();
        }
    }

    /// Adds the report of a cluster.
    pub fn add(&mut self, other: Report) {
        self.objects += other.objects;
        self.waived += other.waived;
        self.findings.extend(other.findings);
        self.undecided.extend(other.undecided);
        self.errors.extend(other.errors);
        self.add_ons.extend(other.add_ons);
        self.clusters.extend(other.clusters);
    }

    pub fn undecided_checks(&self) -> usize {
        self.undecided.iter().map(|open| open.count).sum()
    }

    /// Whether a cluster, or for `None` the files, gave no error.
    pub fn is_complete(&self, cluster: Option<&str>) -> bool {
        !self.errors.iter().any(|problem| problem.source.cluster.as_deref() == cluster)
    }

    /// Decides go or no-go, for each cluster and in all. `None` fails on no finding.
    pub fn judge(&mut self, fail_on: Option<Severity>) -> Status {
        let mut clusters = std::mem::take(&mut self.clusters);
        for cluster in &mut clusters {
            let name = Some(&cluster.name);
            let here = |place: &Place| place.site.source.cluster.as_ref() == name;
            cluster.counts =
                Counts::of(self.findings.iter().filter(|finding| here(&finding.place)));
            cluster.undecided =
                self.undecided.iter().filter(|open| here(&open.place)).map(|open| open.count).sum();
            cluster.go = self.is_complete(Some(&cluster.name)) && !cluster.counts.fail(fail_on);
        }
        self.clusters = clusters;
        match (self.errors.is_empty(), Counts::of(&self.findings).fail(fail_on)) {
            (false, _) => Status::Incomplete,
            (true, true) => Status::Failed,
            (true, false) => Status::Passed,
        }
    }
}
