//! What text, Markdown and HTML all say about a report, as plain sentences.

use std::collections::BTreeMap;
use std::path::PathBuf;

use daymark_scanner::Report;
use daymark_scanner::report::ClusterSummary;
use daymark_scanner::report::actions::PatchChoice;
use daymark_scanner::report::findings::{LeftOut, Undecided};
use daymark_scanner::report::gaps::Gap;
use daymark_scanner::report::verdict::{Counts, Verdict};
use daymark_shim::text::{and_list, printable};

pub struct Answer<'r> {
    pub report: &'r Report,
    /// The file that settings came from.
    pub config: Option<PathBuf>,
    /// `--all` is given.
    pub lists_all: bool,
}

/// A heading with its lines, which every format shows as a plain list.
pub struct Section {
    pub heading: &'static str,
    pub lines: Vec<String>,
}

pub const EDIT: &str = "Edit these objects";
pub const CHOOSE: &str = "Choose these patches";
pub const FLEET_COLUMNS: [&str; 9] = [
    "cluster",
    "version",
    "verdict",
    "breaking",
    "risk",
    "notice",
    "gaps",
    "undecided",
    "not checked",
];

pub const VERDICT_COLUMN: usize = 2;

/// `1 object`, `2 objects`
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Answer<'_> {
    /// The verdict, and all that led to it.
    pub fn headline(&self) -> String {
        let (report, totals) = (self.report, self.report.totals());
        let verdict = match report.verdict {
            Verdict::Go => "Go",
            Verdict::Review => "Review",
            Verdict::Unknown => "Unknown",
            Verdict::NoGo => "No-go",
        };
        let noun = if report.baselined > 0 { "new finding" } else { "finding" };
        let mut causes = vec![findings(totals.new, noun)];
        if report.baselined > 0 {
            causes.push(format!("{} in the baseline", findings(totals.baselined, "finding")));
        }
        match totals.advisories {
            0 => {}
            1 => causes.push("1 advisory".into()),
            number => causes.push(format!("{number} advisories")),
        }
        let open =
            [(totals.errors, "error"), (totals.gaps, "gap"), (totals.undecided, "undecided check")];
        causes.extend(
            open.iter()
                .filter(|(number, _)| *number > 0)
                .map(|(number, noun)| count(*number, noun)),
        );
        format!("{verdict}: {}", causes.join("; "))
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

    pub fn set_aside_counts(&self) -> String {
        let report = self.report;
        let skipped = format!("{} skipped", count(report.skipped, "file"));
        let mut parts = vec![
            skipped,
            count(report.waived, "waiver"),
            count(report.undecided_checks(), "undecided check"),
        ];
        parts.extend(
            (report.excluded > 0).then(|| format!("{} excluded", count(report.excluded, "path"))),
        );
        parts.extend(
            (report.baselined > 0)
                .then(|| format!("{} in the baseline", count(report.baselined, "finding"))),
        );
        let aside = &report.set_aside;
        let has_more_to_list = aside.skipped.len() + aside.excluded.len() + aside.waived.len() > 0;
        let hint = if has_more_to_list && !self.lists_all {
            "; --all lists what was set aside"
        } else {
            ""
        };
        parts.join(", ") + hint
    }

    pub fn errors(&self) -> Section {
        Section {
            heading: "Not read",
            lines: self.report.errors.iter().map(ToString::to_string).collect(),
        }
    }

    /// What was not seen, and what was left open. Empty sections are among them.
    pub fn open_questions(&self) -> [Section; 5] {
        let warnings = self.report.warnings.iter().map(ToString::to_string);
        [
            self.advisories(),
            Section { heading: "Gaps", lines: self.gaps() },
            Section { heading: "Undecided", lines: self.undecided(false) },
            Section {
                heading: "Not ruled out, though nothing points to it",
                lines: self.undecided(true),
            },
            Section { heading: "Warnings", lines: warnings.collect() },
        ]
    }

    /// One line for each kind, or with `--all` for each file and cluster that has that kind.
    fn gaps(&self) -> Vec<String> {
        let mut gaps: Vec<&Gap> = self.report.gaps.iter().collect();
        gaps.sort();
        let line = |alike: &[&Gap]| {
            let (first, all) = (alike[0], alike.iter().map(|gap| gap.count).sum());
            format!(
                "{}: {}{}; {}",
                first.location(),
                first.reason,
                and_more(all),
                first.kind.remedy()
            )
        };
        gaps.chunk_by(|left, right| left.kind == right.kind && !self.lists_all).map(line).collect()
    }

    /// For each policy: how many checks stay open, and why the first does.
    fn undecided(&self, routine: bool) -> Vec<String> {
        let mut policies = BTreeMap::new();
        for open in self.report.undecided.iter().filter(|open| open.routine == routine) {
            policies.entry(open.policy).or_insert((open, 0)).1 += open.count;
        }
        let line = |(policy, (first, checks)): (_, (&Undecided, usize))| {
            format!("{policy} on {}: {}{}", first.place.object(), first.reason, and_more(checks))
        };
        policies.into_iter().map(line).collect()
    }

    /// What does not count. Without `--all` there are no such sections.
    pub fn set_aside(&self) -> Vec<Section> {
        if !self.lists_all {
            return Vec::new();
        }
        let aside = &self.report.set_aside;
        let lines = |paths: &[LeftOut]| {
            paths.iter().map(|it| format!("{}: {}", it.file, it.reason)).collect()
        };
        let waived = aside.waived.iter().map(|it| {
            format!(
                "{}: {} {} in {}, {}",
                it.place.location(),
                it.severity,
                it.policy,
                it.place.object(),
                it.path
            )
        });
        vec![
            Section { heading: "Skipped", lines: lines(&aside.skipped) },
            Section { heading: "Excluded", lines: lines(&aside.excluded) },
            Section { heading: "Waived", lines: waived.collect() },
        ]
    }
}

/// `2 breaking and 1 risk findings`
fn findings(counts: Counts, noun: &str) -> String {
    let found: Vec<_> =
        counts.worst_first().into_iter().filter(|(_, number)| *number > 0).collect();
    let severities =
        and_list(found.iter().map(|(severity, number)| format!("{number} {severity}")));
    match found[..] {
        [] => format!("no {noun}s"),
        [(_, 1)] => format!("{severities} {noun}"),
        _ => format!("{severities} {noun}s"),
    }
}

/// For a line that tells the first of so many.
fn and_more(all: usize) -> String {
    if all > 1 { format!(" (and {} more like it)", all - 1) } else { String::new() }
}

pub fn patch(choice: &PatchChoice) -> String {
    format!("{} {} or a later {:#} patch", choice.product, choice.version, choice.version)
}

pub fn fleet_row(cluster: &ClusterSummary) -> [String; 9] {
    let Counts { breaking, risk, notice } = cluster.counts;
    // A cluster that was not read has no count, which is not the same as none.
    let number = |count: usize| {
        if cluster.objects == 0 && cluster.verdict == Verdict::Unknown {
            "-".into()
        } else {
            count.to_string()
        }
    };
    let not_checked = match &cluster.not_checked[..] {
        [first, second, rest @ ..] if rest.len() > 1 => {
            format!("{first}, {second} and {} more", rest.len())
        }
        kinds => kinds.join(", "),
    };
    let mut version = cluster.version.clone().unwrap_or("unknown".into());
    if let Some(minor) = &cluster.emulates {
        version += &format!(" as {minor}");
    }
    [
        cluster.name.clone(),
        version,
        cluster.verdict.to_string(),
        number(breaking),
        number(risk),
        number(notice),
        number(cluster.gaps),
        number(cluster.undecided),
        not_checked,
    ]
}
