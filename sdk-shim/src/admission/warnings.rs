//! Findings as lines that the API server passes on whole.

use crate::diagnostic::{Diagnostic, Severity};
use crate::engine::{Outcome, WAIVER_ANNOTATION};
use crate::text::clip;

/// In characters. Past the second limit the API server cuts lines and drops the rest.
pub const MAX_WARNING: usize = 256;
pub const MAX_WARNINGS_IN_ALL: usize = 4096;

/// Room for the closing "and N more".
const RESERVE: usize = 32;

pub(super) fn nothing_checked(cause: &str) -> String {
    clip(&format!("[daymark] nothing was checked: {cause}"), MAX_WARNING).into()
}

pub(super) fn for_outcome(outcome: &Outcome) -> Vec<String> {
    // Several policies often stumble over the same field.
    let mut unchecked: Vec<(&str, Vec<&str>)> = Vec::new();
    for undecided in &outcome.undecided {
        match unchecked.iter_mut().find(|(reason, _)| *reason == undecided.reason) {
            Some((_, policies)) => policies.push(undecided.policy),
            None => unchecked.push((&undecided.reason, vec![undecided.policy])),
        }
    }
    let count = outcome.findings.len() + unchecked.len() + outcome.unknown_waivers.len();
    if count == 0 {
        return Vec::new();
    }
    let unchecked = unchecked.iter().map(|(reason, policies)| {
        let line = match policies[..] {
            [policy] => format!("[{policy}] not checked: {reason}"),
            _ => format!("[daymark] not checked: {reason} ({})", policies.join(", ")),
        };
        clip(&line, MAX_WARNING).into()
    });
    let waivers = outcome.unknown_waivers.iter().map(|id| {
        let line =
            format!("[daymark] {WAIVER_ANNOTATION} names no policy with \"{id}\"; correct the id");
        clip(&line, MAX_WARNING).into()
    });
    let findings: Vec<&Diagnostic> = outcome.findings.iter().collect();
    fit(&mut worst_first(&findings).chain(unchecked).chain(waivers), count)
}

pub(super) fn rejection(findings: &[&Diagnostic]) -> String {
    fit(&mut worst_first(findings), findings.len()).join(" | ")
}

fn worst_first(findings: &[&Diagnostic]) -> impl Iterator<Item = String> {
    let of = |severity| findings.iter().filter(move |finding| finding.severity == severity);
    Severity::WORST_FIRST.into_iter().flat_map(of).map(|finding| line(finding))
}

fn fit(lines: &mut dyn Iterator<Item = String>, count: usize) -> Vec<String> {
    let (mut kept, mut length) = (Vec::new(), 0);
    for line in lines {
        length += line.chars().count();
        if length > MAX_WARNINGS_IN_ALL - RESERVE {
            kept.push(format!("[daymark] and {} more", count - kept.len()));
            break;
        }
        kept.push(line);
    }
    kept
}

/// `[id] path: what is wrong; remedy`. The longest part gives way first, so the remedy survives.
fn line(finding: &Diagnostic) -> String {
    let parts = [&finding.path(), &finding.message, &finding.remedy];
    let lengths = parts.map(|part| part.chars().count());
    let room = MAX_WARNING - finding.policy.len() - "[] : ; ".len();
    let fits = |cap: &usize| lengths.iter().map(|&length| length.min(*cap)).sum::<usize>() <= room;
    let cap = (0..=room).rev().find(fits).unwrap_or(0);
    let [path, message, remedy] = parts.map(|part| clip(part, cap));
    format!("[{}] {path}: {message}; {remedy}", finding.policy)
}
