//! Colour and columns.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use daymark_scanner::report::verdict::Verdict;
use daymark_shim::diagnostic::Severity;

pub const BOLD: Style = Style::new().bold();
pub const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const GOOD: Style = AnsiColor::BrightGreen.on_default().bold();
const INFO: Style = AnsiColor::BrightBlue.on_default().bold();

/// On a terminal, unless `NO_COLOR` or `CLICOLOR_FORCE` says otherwise.
pub static COLOURED: LazyLock<bool> =
    LazyLock::new(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);

pub fn paint(style: Style, text: impl Display) -> String {
    if *COLOURED { format!("{style}{text}{style:#}") } else { text.to_string() }
}

pub fn style(severity: Severity) -> Style {
    match severity {
        Severity::Breaking => ERROR,
        Severity::Risk => WARNING,
        Severity::Notice => INFO,
    }
}

pub fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Go => GOOD,
        Verdict::Review => WARNING,
        Verdict::Unknown | Verdict::NoGo => ERROR,
    }
}

/// Aligns cells, which may be painted.
pub fn columns(out: &mut impl Write, indent: &str, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |cell: &String| {
        anstream::adapter::strip_str(cell).map(|text| text.chars().count()).sum::<usize>()
    };
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(width).max().unwrap_or(0);
    let widths: Vec<usize> = (0..count).map(widest).collect();
    for row in rows {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, widest)| format!("{cell}{}", " ".repeat(widest + 2 - width(cell))));
        writeln!(out, "{indent}{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}

/// Breaks sentences into lines that fit a terminal.
pub fn paragraph(out: &mut impl Write, indent: &str, text: &str) -> io::Result<()> {
    const WIDTH: usize = 100;
    // A flag or an address that is split can no longer be copied.
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    writeln!(out, "{}", textwrap::fill(&text.replace('\n', " "), options))
}
