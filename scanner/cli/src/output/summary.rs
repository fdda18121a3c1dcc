//! What text, Markdown and HTML all say about a report, as plain sentences.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use daymark_scanner::Report;
use daymark_scanner::findings::Undecided;
use daymark_scanner::report::{Cluster, Counts, Status};
use daymark_scanner::verdict::PatchChoice;
use daymark_shim::finding::Severity;
use daymark_shim::text::{and_list, printable};

pub struct Answer<'r> {
    pub report: &'r Report,
    pub status: Status,
    pub fail_on: Option<Severity>,
    /// The file that settings came from.
    pub config: Option<PathBuf>,
}

pub const EDIT: &str = "Edit these objects";
pub const CHOOSE: &str = "Choose these patches";
pub const STATE: &str = "Add-ons found; state the version that each will have after the upgrade";
pub const FLEET_COLUMNS: [&str; 8] =
    ["cluster", "version", "verdict", "breaking", "risk", "notice", "undecided", "not checked"];

/// `1 object`, `2 objects`
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Answer<'_> {
    pub fn headline(&self) -> String {
        let report = self.report;
        let counts = Counts::of(&report.findings).worst_first();
        let found = and_list(
            counts.iter().filter(|(_, n)| *n > 0).map(|(severity, n)| format!("{n} {severity}")),
        );
        let new = if report.baselined > 0 { "new " } else { "" };
        let found = match report.findings.len() {
            0 => format!("no {new}findings"),
            1 => format!("{found} {new}finding"),
            _ => format!("{found} {new}findings"),
        };
        match (self.status, self.fail_on) {
            (Status::Incomplete, _) => {
                format!(
                    "Incomplete: {}, and {found} in what was read",
                    count(report.errors.len(), "error")
                )
            }
            (Status::Failed, _) => format!("No-go: {found}"),
            (Status::Passed, _) if report.findings.is_empty() => format!("Go: {found}"),
            (Status::Passed, Some(level)) => format!("Go: {found}, none at or above {level}"),
            (Status::Passed, None) => format!("Not judged (--fail-on never): {found}"),
        }
    }

    pub fn scope(&self) -> String {
        let report = self.report;
        let sources = [(report.files, "file"), (report.clusters.len(), "cluster")];
        let sources =
            and_list(sources.into_iter().filter(|(n, _)| *n > 0).map(|(n, noun)| count(n, noun)));
        let mut text = format!("Checked {}", count(report.objects, "object"));
        if !sources.is_empty() {
            text += &format!(" in {sources}");
        }
        let paths = report.clusters.iter().filter_map(|cluster| cluster.upgrade.as_ref());
        let paths: Vec<_> = report.upgrade.iter().chain(paths).collect();
        match paths.first() {
            Some(path) if path.assumed => {
                let (first, last) = (&path.steps[0], &path.steps[path.steps.len() - 1]);
                text += &format!(
                    " for every minor from {first} to {last} (give --from and --to for an exact answer)"
                );
            }
            Some(path) if paths.iter().all(|other| other.from == path.from) => {
                text += &format!(" for {path}")
            }
            Some(path) => text += &format!(" for {}", path.steps[path.steps.len() - 1]),
            None => {}
        }
        if let Some(file) = &self.config {
            text += &printable(format!(", with {}", file.display()));
        }
        text
    }

    pub fn set_aside(&self) -> String {
        let report = self.report;
        let skipped = format!("{} skipped", count(report.skipped, "file"));
        let mut parts = vec![
            skipped,
            count(report.waived, "waiver"),
            count(report.undecided_checks(), "undecided check"),
        ];
        parts.extend(
            (report.baselined > 0)
                .then(|| format!("{} in the baseline", count(report.baselined, "finding"))),
        );
        parts.join(", ")
    }

    /// For each policy: how many checks stay open, and why the first does.
    pub fn undecided(&self) -> Vec<(&'static str, String)> {
        let mut policies = BTreeMap::new();
        for open in &self.report.undecided {
            policies.entry(open.policy).or_insert((open, 0)).1 += open.count;
        }
        let line = |(policy, (first, checks)): (_, (&Undecided, usize))| {
            let more =
                if checks > 1 { format!(" (and {} more)", checks - 1) } else { String::new() };
            (policy, format!("{} {}{more}", first.place.object(), first.reason))
        };
        policies.into_iter().map(line).collect()
    }

    /// For each add-on that was seen and is not stated: the flag to give, and what runs today.
    pub fn components_to_state(&self) -> Vec<(String, String)> {
        let mut add_ons: BTreeMap<_, BTreeSet<&str>> = BTreeMap::new();
        for add_on in self.report.add_ons.iter().filter(|add_on| !add_on.stated) {
            add_ons
                .entry(add_on.component)
                .or_default()
                .extend(add_on.versions.iter().map(String::as_str));
        }
        let line = |(component, versions): (_, BTreeSet<_>)| {
            let today = if versions.is_empty() {
                "its images show no version".into()
            } else {
                format!("now {}", and_list(versions))
            };
            (format!("--component {component}=VERSION"), today)
        };
        add_ons.into_iter().map(line).collect()
    }
}

pub fn patch(choice: &PatchChoice) -> String {
    format!("{} {} or a later {:#} patch", choice.product, choice.version, choice.version)
}

pub fn fleet_row(cluster: &Cluster) -> [String; 8] {
    let Counts { breaking, risk, notice } = cluster.counts;
    // A cluster that was not read has no count, which is not the same as none.
    let number = |count: usize| {
        if cluster.objects == 0 && !cluster.go { "-".into() } else { count.to_string() }
    };
    let not_checked = match &cluster.not_checked[..] {
        [first, second, rest @ ..] if rest.len() > 1 => {
            format!("{first}, {second} and {} more", rest.len())
        }
        kinds => kinds.join(", "),
    };
    [
        cluster.name.clone(),
        cluster.version.clone().unwrap_or("unknown".into()),
        if cluster.go { "go" } else { "no-go" }.into(),
        number(breaking),
        number(risk),
        number(notice),
        number(cluster.undecided),
        not_checked,
    ]
}
