//! `daymark scan`

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow};
use daymark_scanner::report::baseline::Baseline;
use daymark_scanner::report::findings::Problem;
use daymark_scanner::report::source::Source;
use daymark_scanner::report::verdict::{Gate, Status};
use daymark_scanner::{Report, files};
use daymark_shim::settings::threshold;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::arguments::Scan;
use crate::cluster;
use crate::config::Config;
use crate::output::{self, Answer};

pub fn run(arguments: &Scan) -> Result<Status> {
    let fail_on = threshold(&arguments.fail_on).map_err(|cause| anyhow!(cause))?;
    let (mut report, config) = match gather(arguments) {
        Ok(gathered) => gathered,
        Err(error) if arguments.format.is_for_terminal() => return Err(error),
        // A program that reads the output gets a report that says why it is empty.
        Err(error) => (Report { errors: vec![problem(&error)], ..Report::empty() }, None),
    };
    if let Some(path) = &arguments.write_baseline
        && let Err(error) = accept_findings(&mut report, path)
    {
        report.errors.push(problem(&error));
    }

    let status = report.judge(Gate { fail_on, strict: arguments.strict });
    let answer = Answer { report: &report, config, lists_all: arguments.all };
    output::print(|out| (arguments.format.write)(out, &answer))?;
    if !arguments.format.is_for_terminal() {
        report.errors.iter().for_each(|problem| output::complain(&problem.to_string()));
    }
    Ok(status)
}

fn problem(error: &anyhow::Error) -> Problem {
    Problem::new(&Source::Nowhere, None, format!("{error:#}"))
}

/// The report, and the file that settings came from.
fn gather(arguments: &Scan) -> Result<(Report, Option<PathBuf>)> {
    let config = Config::load(&arguments.settings, &arguments.exclude)?;
    let baseline = arguments.baseline.as_deref().map(read_baseline).transpose()?;
    let clusters = &arguments.clusters;
    anyhow::ensure!(
        clusters.choose_any() || clusters.kubeconfig.is_none(),
        "--kubeconfig needs --cluster, --context or --all-contexts"
    );
    let mut report = match &arguments.paths[..] {
        [] if clusters.choose_any() => Report::empty(),
        [] => scan_files(&[if is_piped_into() { "-" } else { "." }.into()], arguments, &config)?,
        paths => scan_files(&without_own_files(paths, arguments, &config), arguments, &config)?,
    };
    if clusters.choose_any() {
        cluster::scan(clusters, &config, &mut report)?;
    }
    if let Some(baseline) = baseline {
        baseline.apply(&mut report);
    }
    Ok((report, config.file))
}

fn scan_files(paths: &[PathBuf], arguments: &Scan, config: &Config) -> Result<Report> {
    let settings = config.settings()?;
    // It shows only in a terminal, and only once something is rendered.
    let style = ProgressStyle::with_template("[{pos}/{len}] rendering").expect("a valid template");
    let progress = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let options = files::Options {
        runs_programs: !arguments.no_render,
        fetches: arguments.fetch,
        charts: config.charts_to_render()?,
        on_progress: &|done, known| {
            progress.set_length(known as u64);
            progress.set_position(done as u64);
        },
    };
    files::scan(paths, &settings, &options).map_err(|cause| anyhow!(cause))
}

/// `daymark scan *` names the settings and the baseline too, and neither was meant as a manifest.
fn without_own_files(paths: &[PathBuf], arguments: &Scan, config: &Config) -> Vec<PathBuf> {
    let own = [&config.file, &arguments.baseline, &arguments.write_baseline];
    let own: Vec<_> =
        own.into_iter().flatten().filter_map(|file| std::path::absolute(file).ok()).collect();
    let is_own = |path: &PathBuf| std::path::absolute(path).is_ok_and(|path| own.contains(&path));
    paths.iter().filter(|path| !is_own(path)).cloned().collect()
}

/// A terminal or /dev/null is no input.
#[cfg(unix)]
fn is_piped_into() -> bool {
    use std::os::unix::fs::FileTypeExt;
    fs::metadata("/dev/stdin").is_ok_and(|input| {
        input.is_file() || input.file_type().is_fifo() || input.file_type().is_socket()
    })
}

#[cfg(not(unix))]
fn is_piped_into() -> bool {
    !io::IsTerminal::is_terminal(&io::stdin())
}

fn read_baseline(path: &Path) -> Result<Baseline> {
    Baseline::read(&files::read(path)?.text).map_err(|cause| anyhow!("{}: {cause}", path.display()))
}

/// Never replaces a baseline with an incomplete one, nor a file of another sort with a baseline.
fn accept_findings(report: &mut Report, path: &Path) -> Result<()> {
    let name = path.display();
    anyhow::ensure!(
        report.errors.is_empty(),
        "{name} was not written, since the scan is incomplete; mend what cannot be read, or leave it out with --exclude"
    );
    let is_other =
        |file: fs::Metadata| !file.is_file() || (file.len() > 0 && read_baseline(path).is_err());
    if fs::metadata(path).is_ok_and(is_other) {
        anyhow::bail!("{name} exists and is no baseline; remove it, or choose another name");
    }
    let replace = || -> io::Result<()> {
        // Renaming onto a link would replace the link.
        let path = fs::canonicalize(path).unwrap_or(path.into());
        let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
        let written =
            fs::write(&draft, Baseline::write(report)).and_then(|()| fs::rename(&draft, path));
        written.inspect_err(|_| _ = fs::remove_file(&draft))
    };
    replace().with_context(|| format!("cannot write {name}"))?;
    report.move_to_baseline(|_| true);
    Ok(())
}
