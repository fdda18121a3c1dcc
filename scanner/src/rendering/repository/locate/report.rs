//! Rewrites a report so that nothing in it points into an output, and a base's finding is told once.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use daymark_shim::diagnostic::Severity;
use daymark_shim::text::printable;

use super::{Located, Locator};
use crate::reading::file_kinds;
use crate::rendering::repository::Rendering;
use crate::report::findings::{self, Cause, Finding, Place, Problem, Site};
use crate::report::gaps::{self, Gap, GapKind};
use crate::report::source::Source;
use crate::{Input, Report};

impl Rendering {
    /// `inputs` still hold the outputs. What is found in a file that `is_excluded` does not count.
    pub fn finish(
        &self,
        report: &mut Report,
        inputs: &[Input],
        is_excluded: &dyn Fn(&str) -> bool,
    ) {
        let mut locator = Locator::new(self, inputs);
        let counts = |source: &Source| !source.file().is_some_and(is_excluded);
        report.files = report.files + self.files_replaced - self.outputs_counted_as_files(report);
        report.set_aside.skipped.retain(|skipped| !self.is_output(&skipped.file, inputs));
        report.skipped = report.set_aside.skipped.len();

        report.gaps.retain(|gap| !self.has_own_gap_for(gap));
        report.gaps.extend(self.gaps.iter().cloned());
        for gap in &mut report.gaps {
            let Located { source, line, .. } =
                locator.locate(&gap.source, gap.line.map(|it| it as usize), None);
            (gap.source, gap.line) = (source, line.map(|line| line as u32));
        }
        // Thirty overlays over one base have its gap thirty times.
        report.gaps.sort();
        report.gaps.dedup();
        report.gaps.retain(|gap| counts(&gap.source));
        gaps::merge_alike(&mut report.gaps);
        if !self.has_anything() {
            return;
        }

        for problems in [&mut report.errors, &mut report.warnings] {
            problems.iter_mut().for_each(|problem| locator.move_problem(problem));
            problems.sort();
            problems.dedup();
        }
        for open in &mut report.undecided {
            locator.move_place(&mut open.place, None);
        }
        report.undecided.retain(|open| counts(&open.place.site.source));
        keep_one_of_each(
            &mut report.undecided,
            |it| (it.policy, it.reason.to_string()),
            |it| &mut it.place,
        );
        for waived in &mut report.set_aside.waived {
            locator.move_place(&mut waived.place, Some(&waived.path));
        }
        keep_one_of_each(
            &mut report.set_aside.waived,
            |it| (it.policy, it.path.clone()),
            |it| &mut it.place,
        );
        report.waived = report.set_aside.waived.len();

        self.lower_doubtful(&mut report.findings);
        report.findings.retain_mut(|finding| {
            locator.move_finding(finding) && counts(&finding.place.site.source)
        });
        // The worst stays, should the overlays differ.
        report.findings.sort_by_key(|finding| std::cmp::Reverse(finding.cause.severity));
        let cause_of = |it: &Finding| {
            (it.cause.policy, format!("{} {}", it.cause.evidence, it.place.site.kind))
        };
        keep_one_of_each(&mut report.findings, cause_of, |it| &mut it.place);
        findings::sort(&mut report.findings);
    }

    fn outputs_counted_as_files(&self, report: &Report) -> usize {
        self.provenances.len().min(report.files)
    }

    fn is_output(&self, name: &str, inputs: &[Input]) -> bool {
        let mut outputs = inputs.iter().rev().take(self.provenances.len());
        outputs.any(|input| matches!(input.source, Source::Rendered { .. }) && input.name() == name)
    }

    /// A scan by itself makes a gap of every chart and path that is named. Rendering has its own
    /// gaps for those that it could not follow.
    fn has_own_gap_for(&self, gap: &Gap) -> bool {
        let is_kustomization =
            || gap.source.file().is_some_and(|it| file_kinds::is_kustomization(it.as_ref()));
        self.has_run_programs
            && match gap.kind {
                GapKind::Chart | GapKind::GitOpsSource => true,
                GapKind::Kustomization => is_kustomization(),
                _ => false,
            }
    }

    /// A file that may never reach a cluster as it is written has at most risks.
    fn lower_doubtful(&self, findings: &mut [Finding]) {
        let reasons: HashMap<&PathBuf, &str> =
            self.doubtful.iter().map(|(file, reason)| (file, *reason)).collect();
        for finding in findings {
            let Source::File(name) = &finding.place.site.source else { continue };
            if let Some(reason) = reasons.get(&self.names.absolute(name)) {
                let (severity, message) = (
                    finding.cause.severity.min(Severity::Risk),
                    format!("{} ({reason})", finding.cause.message),
                );
                finding.cause = Cause { severity, message, ..Cause::clone(&finding.cause) }.into();
            }
        }
    }
}

impl Locator<'_> {
    fn move_problem(&mut self, problem: &mut Problem) {
        let Located { source, line, .. } =
            self.locate(&problem.source, problem.line.map(|it| it as usize), None);
        (*problem.source, problem.line) = (source, line.map(|line| line as u32));
    }

    /// False if the finding comes only from rendering outside a cluster.
    fn move_finding(&mut self, finding: &mut Finding) -> bool {
        let Finding { cause, place } = finding;
        if let (&Source::Rendered { position, .. }, Some(line)) = (&place.site.source, place.line)
            && cause.policy == "removed-api-version"
            && self.is_chosen_by_capabilities(position, line as usize, &place.site.api_version)
        {
            return false;
        }
        self.move_place(place, Some(&cause.path));
        true
    }

    /// The object takes the name that its file gives it, so that a baseline knows it under any overlay.
    fn move_place(&mut self, place: &mut Place, path: Option<&str>) {
        let Source::Rendered { name, .. } = &place.site.source else { return };
        let located = self.locate(&place.site.source, place.line.map(|line| line as usize), path);
        let mut site = Site {
            source: located.source,
            rendered_in: vec![name.clone()],
            ..Site::clone(&place.site)
        };
        if let Some((namespace, name)) = located.written_as {
            (site.namespace, place.name) = (printable(namespace), printable(name).into());
        }
        (place.site, place.line) = (site.into(), located.line.map(|line| line as u32));
    }
}

/// Of rendered entries that have one place and one `cause`, leaves the first, with all their renders.
fn keep_one_of_each<T>(
    entries: &mut Vec<T>,
    cause: impl Fn(&T) -> (&'static str, String),
    place_of: impl Fn(&mut T) -> &mut Place,
) {
    let mut firsts: HashMap<_, (usize, BTreeSet<String>)> = HashMap::new();
    let mut kept = Vec::with_capacity(entries.len());
    for mut entry in entries.drain(..) {
        if place_of(&mut entry).site.rendered_in.is_empty() {
            kept.push(entry);
            continue;
        }
        let cause = cause(&entry);
        let place = place_of(&mut entry);
        // A template gives objects with other names in each release, so the name is no part of this.
        let key = (
            place.site.source.clone(),
            place.line,
            cause,
            place.line.is_none().then(|| place.name.clone()),
        );
        let (first, renders) = firsts.entry(key).or_insert((kept.len(), BTreeSet::new()));
        renders.extend(place.site.rendered_in.iter().cloned());
        if *first == kept.len() {
            kept.push(entry);
        }
    }
    for (first, renders) in firsts.into_values() {
        let site = Arc::make_mut(&mut place_of(&mut kept[first]).site);
        site.rendered_in = renders.into_iter().collect();
    }
    *entries = kept;
}
