//! For a terminal, in the manner of a compiler.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group as Diagnostic, Level, Origin, Renderer, Snippet};
use daymark_scanner::report::actions::{self, Actions, Group};
use daymark_scanner::report::findings::{Finding, Place, Problem};
use daymark_scanner::report::source::Source;
use daymark_shim::diagnostic::Severity;
use daymark_shim::text::and_list;

use super::answer::{self, Answer, Section, count};
use super::terminal::{self, BOLD, COLOURED, columns, paint, verdict_style};
use super::{Out, add_ons};

/// Of one policy's findings, unless `--all` is given.
const LISTED: usize = 20;

pub fn write(out: &mut Out, answer: &Answer) -> io::Result<()> {
    let renderer = if *COLOURED { Renderer::styled() } else { Renderer::plain() };
    for group in actions::groups(&answer.report.findings) {
        writeln!(out, "{}", renderer.render(&[in_full(group.findings[0])]))?;
        others(out, &group, if answer.lists_all { usize::MAX } else { LISTED })?;
        writeln!(out)?;
    }
    for problem in &answer.report.errors {
        writeln!(out, "{}\n", renderer.render(&[error(problem)]))?;
    }
    advice(out, answer)?;
    conclusion(out, answer)
}

fn in_full(Finding { cause, place }: &Finding) -> Diagnostic<'_> {
    let level = match cause.severity {
        Severity::Breaking => Level::ERROR,
        Severity::Risk => Level::WARNING,
        Severity::Notice => Level::INFO,
    };
    let title =
        level.with_name(cause.severity.name()).primary_title(&cause.message).id(cause.policy);
    let diagnostic = match (&cause.excerpt, place.site.source.file(), place.line) {
        (Some(excerpt), Some(file), Some(line)) => title.element(
            Snippet::source(&excerpt.text)
                .path(file)
                .line_start(line as usize)
                .annotation(AnnotationKind::Primary.span(excerpt.marked.clone())),
        ),
        _ => title.element(Origin::path(place.location())),
    };
    let notes = [
        ("object", &object(place)),
        ("field", &cause.path),
        ("affects", &cause.affects),
        ("remedy", &cause.remedy),
    ];
    let notes = notes.into_iter().filter(|(_, text)| !text.is_empty());
    diagnostic.elements(notes.map(|(name, text)| Level::NOTE.with_name(name).message(text.clone())))
}

fn object(place: &Place) -> String {
    match place.belongs_to() {
        owners if owners.is_empty() => place.object(),
        owners => format!("{} ({owners})", place.object()),
    }
}

/// One line for each, under its message where that differs from the one before.
fn others(out: &mut impl Write, group: &Group, limit: usize) -> io::Result<()> {
    let [first, rest @ ..] = &group.findings[..] else { return Ok(()) };
    let says = |finding: &&Finding| (finding.cause.message.clone(), finding.cause.remedy.clone());
    let mut listed = rest[..rest.len().min(limit - 1)].to_vec();
    listed.sort_by_cached_key(|finding| (says(finding) != says(first), says(finding)));
    for alike in listed.chunk_by(|left, right| says(left) == says(right)) {
        let cause = &alike[0].cause;
        match (cause.message == first.cause.message, cause.remedy == first.cause.remedy) {
            (true, true) => writeln!(out, "  {}", paint(BOLD, "also in:"))?,
            (false, true) => writeln!(out, "  {} {}", paint(BOLD, "also:"), cause.message)?,
            (_, false) => {
                writeln!(out, "  {} {}; {}", paint(BOLD, "also:"), cause.message, cause.remedy)?
            }
        }
        for Finding { cause, place } in alike {
            writeln!(out, "    {}  {}  {}", place.location(), object(place), cause.path)?;
        }
    }
    match rest.len() - listed.len() {
        0 => Ok(()),
        more => writeln!(out, "  and {more} more; --all lists them"),
    }
}

fn error(problem: &Problem) -> Diagnostic<'_> {
    let diagnostic = Diagnostic::with_title(Level::ERROR.primary_title(&problem.message));
    let has_place = *problem.source != Source::Nowhere;
    diagnostic.elements(has_place.then(|| Origin::path(problem.source.at(problem.line))))
}

fn section(out: &mut impl Write, heading: &str, rows: Vec<Vec<String>>) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}", paint(BOLD, format_args!("{heading}:")))?;
    columns(out, "  ", &rows)?;
    writeln!(out)
}

fn advice(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    for Section { heading, lines } in answer.set_aside().into_iter().chain(answer.open_questions())
    {
        section(out, heading, lines.into_iter().map(|line| vec![line]).collect())?;
    }
    section(out, add_ons::HEADING, answer.add_on_table())?;

    let Actions { edits, patches } = Actions::of(&answer.report.findings);
    let edit = |group: &Group| {
        let objects = match group.objects() {
            1 => group.findings[0].place.object(),
            objects => count(objects, "object"),
        };
        vec![paint(terminal::style(group.severity), group.severity), group.policy.into(), objects]
    };
    section(out, answer::EDIT, edits.iter().map(edit).collect())?;
    let choices = patches
        .iter()
        .map(|choice| vec![answer::patch(choice), format!("avoids {}", and_list(&choice.avoids))]);
    section(out, answer::CHOOSE, choices.collect())
}

fn conclusion(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    let style = verdict_style(answer.report.verdict);
    writeln!(out, "{}.\n{}.", answer.scope(), answer.set_aside_counts())?;
    writeln!(out, "{}", paint(style, format_args!("{}.", answer.headline())))?;
    if answer.report.clusters.is_empty() {
        return Ok(());
    }
    let mut rows =
        vec![answer::FLEET_COLUMNS.map(|name| paint(BOLD, name.to_uppercase())).to_vec()];
    for cluster in &answer.report.clusters {
        let mut row = answer::fleet_row(cluster);
        row[answer::VERDICT_COLUMN] = paint(verdict_style(cluster.verdict), cluster.verdict);
        rows.push(row.to_vec());
    }
    writeln!(out)?;
    columns(out, "", &rows)
}
