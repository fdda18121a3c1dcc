//! For a pull request's comment or a job's summary.

use std::io::{self, Write};

use daymark_scanner::report::actions::{self, Actions, Group};
use daymark_scanner::report::findings::Finding;
use daymark_shim::text::{and_list, clip};

use super::answer::{self, Answer, Section, count};
use super::{Out, add_ons};

/// Of one policy's findings, and of the errors.
const LISTED: usize = 20;
/// Of the table of add-ons, which has a row for each add-on of each cluster.
const TABLE_ROWS: usize = 60;
/// GitHub refuses a comment of more than 65,536 characters.
const LONGEST: usize = 65_000;
/// For the findings, so that what follows them usually fits too.
const ROOM: usize = 40_000;

pub fn write(out: &mut Out, answer: &Answer) -> io::Result<()> {
    let mut text = Vec::new();
    write_all(&mut text, answer)?;
    if text.len() > LONGEST {
        text.truncate(text[..LONGEST].iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        writeln!(text, "\n\nThe rest does not fit a comment; use `--format html`.")?;
    }
    out.write_all(&text)
}

fn write_all(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    let report = answer.report;
    writeln!(out, "## Daymark: {}\n", answer.headline())?;
    writeln!(out, "{}. {}.", prose(&answer.scope()), prose(&answer.set_aside_counts()))?;
    if !report.clusters.is_empty() {
        let rows = report.clusters.iter().map(|cluster| answer::fleet_row(cluster).to_vec());
        table(out, [answer::FLEET_COLUMNS.map(String::from).to_vec()].into_iter().chain(rows))?;
    }
    if !report.add_ons.is_empty() {
        writeln!(out, "\n### {}", add_ons::HEADING)?;
        table(out, answer.add_on_table().into_iter().take(TABLE_ROWS))?;
        if let Some(rest) = more(report.add_ons.len() + 1, TABLE_ROWS) {
            writeln!(out, "\n{rest}; `--format html` lists them all.")?;
        }
    }
    plain_list(out, answer, answer.errors())?;
    answer.open_questions().into_iter().try_for_each(|list| plain_list(out, answer, list))?;

    let Actions { edits, patches } = Actions::of(&report.findings);
    let edit = |group: &Group| {
        format!("**{}** `{}`: {}", group.severity, group.policy, count(group.objects(), "object"))
    };
    section(out, answer::EDIT, edits.iter().map(edit))?;
    let choices = patches.iter().map(|choice| {
        let avoided = and_list(choice.avoids.iter().map(|policy| code(policy)));
        format!("**{}** avoids {avoided}", answer::patch(choice))
    });
    section(out, answer::CHOOSE, choices)?;

    let groups = actions::groups(&report.findings);
    let mut room = ROOM;
    for group in &groups {
        let fits = |item: &String| room.checked_sub(item.len()).map(|left| room = left).is_some();
        let items: Vec<_> = group
            .findings
            .iter()
            .take(LISTED)
            .map(|finding| item(finding))
            .take_while(fits)
            .collect();
        let rest = more(group.findings.len(), items.len());
        let heading = format!("{} `{}`: {}", group.severity, group.policy, prose(group.summary()));
        section(out, &heading, items.into_iter().chain(rest))?;
    }
    answer.set_aside().into_iter().try_for_each(|list| plain_list(out, answer, list))
}

/// The first row is the header.
fn table(out: &mut impl Write, rows: impl Iterator<Item = Vec<String>>) -> io::Result<()> {
    writeln!(out)?;
    for (position, row) in rows.enumerate() {
        let cells: Vec<_> = row.iter().map(|cell| prose(cell).replace('|', "\\|")).collect();
        writeln!(out, "| {} |", cells.join(" | "))?;
        if position == 0 {
            writeln!(out, "{}|", "|---".repeat(cells.len()))?;
        }
    }
    Ok(())
}

fn plain_list(out: &mut impl Write, answer: &Answer, list: Section) -> io::Result<()> {
    let listed = if answer.lists_all { list.lines.len() } else { LISTED };
    let items = list.lines.iter().take(listed).map(|line| prose(&clip(line, 400)));
    section(out, list.heading, items.chain(more(list.lines.len(), listed)))
}

fn item(Finding { cause, place }: &Finding) -> String {
    let (location, object, path) =
        (code(&place.location()), code(&place.object()), code(&cause.path));
    let (owners, message, remedy) =
        (prose(&place.belongs_to()), prose(&cause.message), prose(&cause.remedy));
    let owners = if owners.is_empty() { owners } else { format!(" ({owners})") };
    format!("{location} {object}{owners}, {path}: {message}. **Remedy:** {remedy}.")
}

fn more(all: usize, listed: usize) -> Option<String> {
    (all > listed).then(|| format!("and {} more", all - listed))
}

fn section(
    out: &mut impl Write,
    heading: &str,
    items: impl Iterator<Item = String>,
) -> io::Result<()> {
    for (index, item) in items.enumerate() {
        if index == 0 {
            writeln!(out, "\n### {heading}\n")?;
        }
        writeln!(out, "- {item}")?;
    }
    Ok(())
}

/// In a code span nothing is markup, a link or a mention, which a backslash cannot promise.
fn code(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, space) =
        ("`".repeat(longest + 1), if longest > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{space}{text}{space}{fence}")
}

/// Plain words and versions stay as they are, and any other word becomes code.
fn prose(text: &str) -> String {
    let word = |word: &str| {
        let start = word.len() - word.trim_start_matches('(').len();
        let end = word.trim_end_matches([',', ';', ':', '.', ')']).len().max(start);
        let core = &word[start..end];
        let is_word = core.chars().all(|c| c.is_alphanumeric() || "-'".contains(c))
            && !core.starts_with("--");
        let is_version = core.chars().all(|c| c.is_ascii_digit() || ".+".contains(c));
        if is_word || is_version || core == "->" {
            word.into()
        } else {
            format!("{}{}{}", &word[..start], code(core), &word[end..])
        }
    };
    text.split(' ').map(word).collect::<Vec<String>>().join(" ")
}
