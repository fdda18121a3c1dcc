//! From paths to a report.

mod exclusions;
mod git;
mod walk;

use std::collections::{BTreeMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use exclusions::Exclusions;
pub use git::top_folder;
use walk::Found;

use super::file_kinds;
use crate::checking::results::Results;
use crate::rendering::repository::Rendering;
pub use crate::rendering::repository::{ChartToRender, Options};
use crate::report::findings::Problem;
use crate::report::source::Source;
use crate::scan::files::scan_beside;
use crate::{Input, Report, Settings, parallel};

pub const STANDARD_INPUT_NAME: &str = "<stdin>";

/// The YAML and JSON files that a scan of this path would read, in order.
pub fn find(path: &Path) -> impl Iterator<Item = Result<PathBuf, Problem>> {
    let Found { mut files, errors, .. } = walk::below(path, &Exclusions::none());
    files.retain(|file| file == path || file_kinds::has_manifest_extension(file));
    errors.into_iter().map(Err).chain(files.into_iter().map(Ok))
}

/// Scans files, folders and, for `-`, standard input. A file that is reached twice is read once.
/// The error is about a pattern in `exclude`.
pub fn scan(paths: &[PathBuf], settings: &Settings, options: &Options) -> Result<Report, String> {
    let exclusions = Exclusions::new(&settings.exclude)?;
    let mut files = Files::default();
    let mut beside = Results::default();
    let (mut ignored, mut excluded) = (Vec::new(), Vec::new());
    // Each folder that has to yield something, with the positions of its files.
    let mut folders = Vec::new();
    for path in paths {
        let found = walk::below(path, &exclusions);
        let has_only_files =
            found.errors.is_empty() && found.gaps.is_empty() && found.excluded.is_empty();
        let positions: Vec<usize> =
            found.files.iter().map(|file| files.add(file, file == path)).collect();
        if has_only_files && path.is_dir() {
            folders.push((path, positions));
        }
        beside.errors.extend(found.errors);
        beside.gaps.extend(found.gaps);
        ignored.extend(found.ignored);
        excluded.extend(found.excluded);
    }

    let read_one = |(path, is_named): &(PathBuf, bool)| {
        read(path).map(|input| Input { incidental: !is_named, ..input })
    };
    let mut inputs = Vec::new();
    for result in parallel::map(&files.in_order, read_one) {
        match result {
            Ok(input) => inputs.push(input),
            Err(problem) => beside.errors.push(problem),
        }
    }

    let is_excluded = |file: &str| {
        let scanned = paths.iter().find(|path| Path::new(file).starts_with(path));
        exclusions
            .pattern_for(file.as_ref(), false, scanned.map_or(Path::new(""), |it| it))
            .is_some()
    };
    let mut report = render_and_scan(inputs, beside, settings, options, &is_excluded);
    let skipped: HashSet<&str> = report.set_aside.skipped.iter().map(|it| &*it.file).collect();
    let was_skipped = |&position: &usize| {
        source(&files.in_order[position].0).file().is_some_and(|name| skipped.contains(name))
    };
    for (folder, _) in folders.iter().filter(|(_, positions)| positions.iter().all(was_skipped)) {
        // The error about the scan as a whole says less than one about each folder.
        report.errors.retain(|error| *error.source != Source::Nowhere);
        report.errors.push(Problem::new(&source(folder), None, Report::NO_OBJECTS));
    }

    report.set_aside.skipped.extend(ignored);
    report.set_aside.excluded = excluded;
    for list in [&mut report.set_aside.skipped, &mut report.set_aside.excluded] {
        list.sort();
        list.dedup();
    }
    report.excluded = report.set_aside.excluded.len();
    report.conclude();
    Ok(report)
}

fn render_and_scan(
    mut inputs: Vec<Input>,
    mut beside: Results,
    settings: &Settings,
    options: &Options,
    is_excluded: &dyn Fn(&str) -> bool,
) -> Report {
    let rendering = Rendering::run(&mut inputs, settings, options);
    let (gaps, errors) = rendering.problems();
    beside.gaps.extend(gaps);
    beside.errors.extend(errors);
    // Only where something was rendered are the texts needed after the scan.
    let (mut report, inputs) = match rendering.has_anything() {
        true => (scan_beside(&inputs, beside, settings), inputs),
        false => (scan_beside(inputs, beside, settings), Vec::new()),
    };
    rendering.finish(&mut report, &inputs, is_excluded);
    report
}

/// The files to read, each once.
#[derive(Default)]
struct Files {
    /// Each with whether the user named it.
    in_order: Vec<(PathBuf, bool)>,
    by_absolute_path: BTreeMap<PathBuf, usize>,
}

impl Files {
    /// Gives the file's position.
    fn add(&mut self, file: &Path, is_named: bool) -> usize {
        let absolute = std::path::absolute(file).unwrap_or(file.into());
        let position = *self.by_absolute_path.entry(absolute).or_insert_with(|| {
            self.in_order.push((file.into(), false));
            self.in_order.len() - 1
        });
        self.in_order[position].1 |= is_named;
        position
    }
}

pub fn read(path: &Path) -> Result<Input, Problem> {
    let bytes = if is_standard_input(path) {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else if file_kinds::is_archive(path) {
        // Its name says all that a scan uses of it.
        fs::File::open(path).map(|_| Vec::new())
    } else {
        fs::read(path)
    };
    Ok(Input::from_bytes(&name(path), bytes.map_err(|error| cannot_read(path, &error))?))
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// As a report shows it: without a leading `./`.
fn name(path: &Path) -> String {
    if is_standard_input(path) {
        return STANDARD_INPUT_NAME.into();
    }
    let short = path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty());
    short.unwrap_or(path).display().to_string()
}

fn source(path: &Path) -> Source {
    Source::of_file(&name(path))
}

fn cannot_read(path: &Path, error: &io::Error) -> Problem {
    Problem::new(&source(path), None, format!("cannot be read: {}", error.kind()))
}
