//! A chart whose dependencies are not in its `charts/` folder. Helm refuses to render such a chart,
//! and `helm dependency build` would write into the repository, so a copy of it is completed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::Value;

use super::files_below;
use crate::rendering::repository::declarations::{items, text};
use crate::rendering::repository::fetch::{self, RemoteChart};
use crate::rendering::repository::{Context, paths};
use crate::settings;

/// Local charts could depend on each other in a circle.
const MAX_DEPTH: usize = 5;

/// Why a dependency was left out.
pub enum Lack {
    /// It is remote, and the scan may not download it.
    NotFetched,
    /// With the cause, in Daymark's own words.
    Unavailable(String),
}

/// The chart itself if it lacks nothing, and else `copy`. A dependency that cannot be had is left out.
pub fn complete(
    chart: &Path,
    copy: &Path,
    context: &Context,
    lack: &mut Option<Lack>,
) -> io::Result<PathBuf> {
    let (_, description) = describe(chart);
    if items(&description["dependencies"]).iter().all(|dependency| is_vendored(chart, dependency)) {
        return Ok(chart.into());
    }
    copy_whole(chart, copy, context, lack, 0)?;
    Ok(copy.into())
}

/// The file that lists the dependencies, and its content. Helm 2's charts keep them apart.
fn describe(chart: &Path) -> (&'static str, Value) {
    let name =
        if chart.join("requirements.yaml").is_file() { "requirements.yaml" } else { "Chart.yaml" };
    (name, settings::one_value(&paths::text_of(&chart.join(name))).unwrap_or_default())
}

fn is_vendored(chart: &Path, dependency: &Value) -> bool {
    let name = text(&dependency["name"]);
    let is_it = |entry: fs::DirEntry| {
        let file = entry.file_name().to_string_lossy().into_owned();
        let version = file.strip_prefix(name).and_then(|rest| rest.strip_prefix('-'));
        file == name
            || version.is_some_and(|it| {
                it.trim_start_matches('v').starts_with(|it: char| it.is_ascii_digit())
            })
    };
    chart.join("charts").read_dir().is_ok_and(|entries| entries.flatten().any(is_it))
}

fn copy_whole(
    chart: &Path,
    copy: &Path,
    context: &Context,
    lack: &mut Option<Lack>,
    depth: usize,
) -> io::Result<()> {
    fs::create_dir_all(copy.join("charts"))?;
    for file in files_below(chart) {
        let copied = copy.join(file.strip_prefix(chart).unwrap_or(&file));
        fs::create_dir_all(copied.parent().unwrap_or(copy))?;
        // A copy of a read-only file could not be written again below.
        fs::write(copied, fs::read(&file)?)?;
    }
    let (file_name, mut description) = describe(chart);
    let mut kept = Vec::new();
    for (position, dependency) in items(&description["dependencies"]).iter().enumerate() {
        let place = copy.join("charts").join(format!("dependency-{position}"));
        let local = text(&dependency["repository"])
            .strip_prefix("file://")
            .map(|it| paths::join(chart, it));
        let own_lack = match local {
            _ if is_vendored(chart, dependency) => None,
            Some(local) if local.join("Chart.yaml").is_file() && depth < MAX_DEPTH => {
                copy_whole(&local, &place, context, lack, depth + 1)?;
                None
            }
            Some(_) => Some(Lack::Unavailable("it is not among the files".into())),
            None => download(dependency, &place.with_extension("tgz"), context)?,
        };
        match own_lack {
            Some(own_lack) => *lack = Some(own_lack),
            None => kept.push(dependency.clone()),
        }
    }
    if description.is_object() {
        description["dependencies"] = kept.into();
        fs::write(copy.join(file_name), description.to_string())?;
    }
    Ok(())
}

fn download(dependency: &Value, file: &Path, context: &Context) -> io::Result<Option<Lack>> {
    if !context.options.fetches {
        return Ok(Some(Lack::NotFetched));
    }
    let [repository, name, version] =
        ["repository", "name", "version"].map(|key| text(&dependency[key]).to_owned());
    match fetch::chart(&RemoteChart { repository, name, version }, context) {
        Ok(packed) => fs::copy(packed, file).map(|_| None),
        Err(failure) => Ok(Some(Lack::Unavailable(failure.cause(&fetch::COMPLAINTS)))),
    }
}
