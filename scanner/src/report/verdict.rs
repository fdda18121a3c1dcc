//! "Can I upgrade?", and the exit status. Every format and interface takes both from here.

use std::fmt;

use daymark_shim::diagnostic::Severity;
use serde::Serialize;

use crate::report::findings::Finding;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// All was read, and nothing is known against the upgrade.
    Go,
    /// A person has to judge a risk, an advisory, a gap or an undecided check.
    Review,
    /// Some input could not be read.
    #[default]
    Unknown,
    /// Something will break.
    NoGo,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Go => "go",
            Verdict::Review => "review",
            Verdict::Unknown => "unknown",
            Verdict::NoGo => "no-go",
        })
    }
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
            match finding.cause.severity {
                Severity::Breaking => counts.breaking += 1,
                Severity::Risk => counts.risk += 1,
                Severity::Notice => counts.notice += 1,
            }
        }
        counts
    }

    pub fn worst_first(self) -> [(Severity, usize); 3] {
        let Counts { breaking, risk, notice } = self;
        [(Severity::Breaking, breaking), (Severity::Risk, risk), (Severity::Notice, notice)]
    }

    fn reach(self, level: Severity) -> bool {
        self.worst_first().into_iter().any(|(severity, count)| count > 0 && severity >= level)
    }
}

/// All that decides, for a whole scan or for one cluster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    /// The findings that no baseline knows.
    pub new: Counts,
    pub baselined: Counts,
    pub errors: usize,
    pub gaps: usize,
    /// Only those whose object points to the hazard.
    pub undecided: usize,
    /// Only those that are a risk.
    pub advisories: usize,
}

/// What fails a pipeline. It has no say in the verdict.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    /// `None` fails on no finding.
    pub fail_on: Option<Severity>,
    /// Gaps and undecided checks count as errors.
    pub strict: bool,
}

/// The command's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Incomplete = 2,
}

impl Totals {
    /// A finding that a team has accepted for now breaks the upgrade all the same.
    pub fn verdict(&self) -> Verdict {
        let has = |level| self.new.reach(level) || self.baselined.reach(level);
        if has(Severity::Breaking) {
            Verdict::NoGo
        } else if self.errors > 0 {
            Verdict::Unknown
        } else if has(Severity::Risk) || self.advisories > 0 || self.has_open_questions() {
            Verdict::Review
        } else {
            Verdict::Go
        }
    }

    pub fn status(&self, gate: Gate) -> Status {
        if self.errors > 0 || (gate.strict && self.has_open_questions()) {
            Status::Incomplete
        } else if gate.fail_on.is_some_and(|level| self.new.reach(level)) {
            Status::Failed
        } else {
            Status::Passed
        }
    }

    fn has_open_questions(&self) -> bool {
        self.gaps + self.undecided > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BREAKING: Counts = Counts { breaking: 1, risk: 0, notice: 0 };
    const RISK: Counts = Counts { breaking: 0, risk: 1, notice: 0 };
    const NOTICE: Counts = Counts { breaking: 0, risk: 0, notice: 1 };

    #[test]
    fn the_verdict_and_the_status_follow_their_tables() {
        use {Status::*, Verdict::*};
        let none = Totals::default();
        for (totals, verdict, status, strict_status) in [
            (none, Go, Passed, Passed),
            (Totals { new: NOTICE, ..none }, Go, Passed, Passed),
            (Totals { new: RISK, ..none }, Review, Passed, Passed),
            (Totals { baselined: RISK, ..none }, Review, Passed, Passed),
            (Totals { advisories: 1, ..none }, Review, Passed, Passed),
            (Totals { gaps: 1, ..none }, Review, Passed, Incomplete),
            (Totals { undecided: 1, ..none }, Review, Passed, Incomplete),
            (Totals { errors: 1, new: RISK, ..none }, Unknown, Incomplete, Incomplete),
            (Totals { new: BREAKING, ..none }, NoGo, Failed, Failed),
            (Totals { baselined: BREAKING, ..none }, NoGo, Passed, Passed),
            (Totals { new: BREAKING, gaps: 1, ..none }, NoGo, Failed, Incomplete),
            (Totals { new: BREAKING, errors: 1, ..none }, NoGo, Incomplete, Incomplete),
        ] {
            let gate = |strict| Gate { fail_on: Some(Severity::Breaking), strict };
            assert_eq!(
                (totals.verdict(), totals.status(gate(false)), totals.status(gate(true))),
                (verdict, status, strict_status),
                "{totals:?}"
            );
        }
    }
}
