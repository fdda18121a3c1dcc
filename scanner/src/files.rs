//! From paths to inputs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::findings::{Problem, Source};
pub use crate::input::decode;
use crate::{Input, parallel};

/// The file itself, or the YAML and JSON files below a folder that `.gitignore` leaves, in order.
pub fn find(path: &Path) -> impl Iterator<Item = Result<PathBuf, ignore::Error>> {
    let mut walk = ignore::WalkBuilder::new(path);
    // Folders such as .k8s hold manifests too, and `.ignore` is meant for searching.
    walk.hidden(false).ignore(false).require_git(false).git_global(false).follow_links(true);
    // A folder that is ignored itself, such as rendered/, was named in order to be read.
    walk.parents(is_tracked(path));
    walk.filter_entry(|entry| entry.file_name() != ".git").sort_by_file_path(Path::cmp);
    let wanted = |entry: &ignore::DirEntry| {
        let is = |test: fn(&fs::FileType) -> bool| entry.file_type().as_ref().is_some_and(test);
        match entry.depth() {
            0 => !is(fs::FileType::is_dir),
            _ => is(fs::FileType::is_file) && has_manifest_extension(entry.path()),
        }
    };
    let entries = walk.build().filter(move |entry| entry.as_ref().map_or(true, wanted));
    entries.map(|entry| entry.map(ignore::DirEntry::into_path))
}

/// Whether the path lies in a git repository whose `.gitignore` files leave it in.
fn is_tracked(path: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let Some(top) = path.ancestors().position(|folder| folder.join(".git").exists()) else {
        return false;
    };
    let ignores_it = |folder: &Path| {
        let (rules, _) = ignore::gitignore::Gitignore::new(folder.join(".gitignore"));
        // The name stands for any manifest, which a rule such as `rendered/*` would hide.
        rules.matched_path_or_any_parents(path.join("manifest.yaml"), false).is_ignore()
    };
    let above_the_repository = |folder: &Path| folder.join(".gitignore").exists();
    top > 0
        && !path.ancestors().skip(1).take(top).any(ignores_it)
        && !path.ancestors().skip(top + 1).any(above_the_repository)
}

fn has_manifest_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Reads files, folders and, for `-`, standard input. A file that is reached twice is read once.
pub fn load(paths: &[PathBuf]) -> (Vec<Input>, Vec<Problem>) {
    let (mut files, mut seen, mut problems) = (Vec::new(), BTreeSet::new(), Vec::new());
    for path in paths {
        let found = match is_standard_input(path) {
            true => vec![Ok(path.clone())],
            false => find(path).collect(),
        };
        for entry in found {
            match entry {
                Ok(file) if seen.insert(std::path::absolute(&file).unwrap_or(file.clone())) => {
                    files.push((file != *path, file));
                }
                Ok(_) => {}
                Err(error) => problems.extend(walk_problem(path, &error)),
            }
        }
    }

    let (mut inputs, mut charts) = (Vec::new(), BTreeSet::new());
    for ((incidental, path), read) in files.iter().zip(parallel::map(&files, |file| read(&file.1)))
    {
        match read {
            Ok(input) => match chart_of(path).filter(|_| input.text.contains("{{")) {
                Some(chart) => drop(charts.insert(chart)),
                None => inputs.push(Input { incidental: *incidental, ..input }),
            },
            Err(problem) => problems.push(problem),
        }
    }
    problems.extend(charts.into_iter().map(|chart| {
        let advice = "this is a Helm chart's source; render it, and scan the output: \
                      helm template CHART | daymark scan -";
        Problem::new(&source(&chart.join("Chart.yaml")), None, advice)
    }));
    (inputs, problems)
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn name(path: &Path) -> String {
    match is_standard_input(path) {
        true => "<stdin>".into(),
        false => {
            let short = path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty());
            short.unwrap_or(path).display().to_string()
        }
    }
}

fn source(path: &Path) -> Source {
    Source::file(&name(path))
}

pub fn read(path: &Path) -> Result<Input, Problem> {
    let bytes = match is_standard_input(path) {
        true => {
            let mut bytes = Vec::new();
            io::Read::read_to_end(&mut io::stdin(), &mut bytes).map(|_| bytes)
        }
        false => fs::read(path),
    };
    let bytes = bytes.map_err(|error| Problem::new(&source(path), None, cannot_read(&error)))?;
    Input::from_bytes(&name(path), bytes).map_err(|error| Problem::unreadable(&source(path), error))
}

fn cannot_read(error: &io::Error) -> String {
    format!("cannot be read: {}", error.kind())
}

/// `None` where no manifest is lost: a link back to a folder above, or a dead link to another file.
fn walk_problem(path: &Path, error: &ignore::Error) -> Option<Problem> {
    match error {
        ignore::Error::Loop { .. } => None,
        ignore::Error::WithDepth { err, .. } => walk_problem(path, err),
        ignore::Error::WithPath { path: inner, err } => {
            let dead_link = inner != path && inner.is_symlink() && !has_manifest_extension(inner);
            if dead_link { None } else { walk_problem(inner, err) }
        }
        _ => {
            let cause = error.io_error().map_or_else(|| error.to_string(), cannot_read);
            Some(Problem::new(&source(path), None, cause))
        }
    }
}

/// The outermost chart, if the file is one of its templates or of a subchart's.
fn chart_of(file: &Path) -> Option<&Path> {
    let chart_above = |folder: &Path, name: &str| {
        folder.ends_with(name) && folder.with_file_name("Chart.yaml").is_file()
    };
    file.ancestors().find(|folder| chart_above(folder, "templates"))?;
    let parts = file.ancestors();
    parts
        .filter(|part| chart_above(part, "templates") || chart_above(part, "charts"))
        .last()?
        .parent()
}
