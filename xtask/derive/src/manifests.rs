//! Reads the manifests that each snapshot has at one location.

use std::collections::BTreeMap;
use std::path::Path;
use std::slice;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use globset::GlobBuilder;
use rayon::prelude::*;

use crate::chart::Chart;
use crate::git::{File, Repository, Tag};
use crate::objects::{Objects, strip_templates};
use crate::releases::{Series, Snapshot, parse_release};
use crate::upstream::{Location, Pinned};

/// The objects of one snapshot, file by file. Snapshots share the files that did not change between them.
pub type Manifests = Vec<Arc<Objects>>;

/// Gives the manifests of each snapshot of `series`, in its order.
pub fn read(clones: &Path, series: &Series, location: &Location) -> Result<Vec<Manifests>> {
    ensure!(
        location.paths.is_empty() != location.chart.is_empty(),
        "`from` needs either `paths` or `chart`"
    );
    let snapshots = &series.snapshots;
    let manifests = if !location.chart.is_empty() {
        let rendered = snapshots.par_iter().map(|snapshot| render(series, snapshot, location));
        rendered.collect::<Result<_>>()?
    } else if let Some(pinned) = &location.pinned {
        let repository = Repository::open(clones, &pinned.repository)?;
        let tags = repository.tags()?;
        let revisions =
            snapshots.iter().map(|snapshot| pinned_revision(series, snapshot, pinned, &tags));
        read_files(&repository, &revisions.collect::<Result<Vec<_>>>()?, location)?
    } else {
        let revisions: Vec<_> = snapshots.iter().map(Snapshot::revision).collect();
        read_files(&series.repository, &revisions, location)?
    };
    ensure_files_did_not_move(snapshots, &manifests, location)?;
    Ok(manifests)
}

/// Files that upstream moved would otherwise look as if it had removed all that they define.
fn ensure_files_did_not_move(
    snapshots: &[Snapshot],
    manifests: &[Manifests],
    location: &Location,
) -> Result<()> {
    let places = location.places();
    let mut were_found = false;
    for (snapshot, files) in snapshots.iter().zip(manifests) {
        if were_found && files.is_empty() {
            bail!("{} has none of {places}; add the path that it uses", snapshot.name);
        }
        were_found = !files.is_empty();
    }
    ensure!(were_found, "no release has {places}");
    Ok(())
}

fn render(series: &Series, snapshot: &Snapshot, location: &Location) -> Result<Manifests> {
    let Some(chart) = Chart::read(&series.repository, snapshot, &location.chart)? else {
        return Ok(Vec::new());
    };
    let objects = chart.render(snapshot, &location.set).and_then(|yaml| Objects::parse(&yaml));
    let objects =
        objects.with_context(|| format!("cannot render the chart of {}", snapshot.name))?;
    Ok(vec![Arc::new(objects)])
}

/// Gives the manifests of each revision. CRDs are large and seldom change, so each distinct file is parsed only once.
fn read_files(
    repository: &Repository,
    revisions: &[String],
    location: &Location,
) -> Result<Vec<Manifests>> {
    let listings =
        revisions.par_iter().map(|revision| matching_files(repository, revision, &location.paths));
    let listings: Vec<Vec<File>> = listings.collect::<Result<_>>()?;

    let mut distinct_files = BTreeMap::new();
    for (revision, files) in revisions.iter().zip(&listings) {
        for file in files {
            distinct_files.entry(&file.blob_id).or_insert((revision, file));
        }
    }
    let parsed = distinct_files.into_par_iter().map(|(blob_id, (revision, file))| {
        let objects = parse_file(repository, file, location)
            .with_context(|| format!("cannot read {} at {revision}", file.path))?;
        Ok((blob_id, Arc::new(objects)))
    });
    let parsed: BTreeMap<_, _> = parsed.collect::<Result<_>>()?;

    let objects_of = |file: &File| Arc::clone(&parsed[&file.blob_id]);
    Ok(listings.iter().map(|files| files.iter().map(objects_of).collect()).collect())
}

fn parse_file(repository: &Repository, file: &File, location: &Location) -> Result<Objects> {
    let content = repository.contents(slice::from_ref(file))?.concat();
    let yaml = String::from_utf8_lossy(&content);
    if location.strip_templates {
        Objects::parse(&strip_templates(&yaml))
    } else {
        Objects::parse(&yaml)
    }
}

/// Lists the files that match `globs`, those of the first glob first.
fn matching_files(repository: &Repository, revision: &str, globs: &[String]) -> Result<Vec<File>> {
    let fixed_parts: Vec<_> = globs.iter().map(|glob| fixed_part(glob)).collect();
    let candidates = repository.files(revision, &fixed_parts)?;
    let mut files = Vec::new();
    for glob in globs {
        let matcher = GlobBuilder::new(glob).literal_separator(true).build()?.compile_matcher();
        files.extend(candidates.iter().filter(|file| matcher.is_match(&file.path)).cloned());
    }
    Ok(files)
}

/// The longest path that holds all that `glob` can match. Git knows no globs here, and whole trees are slow to list.
fn fixed_part(glob: &str) -> &str {
    let Some(wildcard) = glob.find(['*', '?', '[', '{']) else { return glob };
    glob[..wildcard].rsplit_once('/').map_or(".", |(folder, _)| folder)
}

/// Finds the tag of the other repository that a release pins. If the clone lacks it, the patch before it stands in.
fn pinned_revision(
    series: &Series,
    snapshot: &Snapshot,
    pinned: &Pinned,
    tags: &[Tag],
) -> Result<String> {
    let text = String::from_utf8(series.repository.file(&snapshot.revision(), &pinned.by)?)?;
    let address = format!("{}/releases/download/", pinned.repository);
    let wanted =
        text.split_once(&address).and_then(|(_, rest)| parse_release(rest.split('/').next()?));
    let wanted = wanted
        .with_context(|| format!("{} at {} does not name {address}", pinned.by, snapshot.name))?;

    let releases = tags.iter().filter_map(|tag| parse_release(&tag.name));
    let same_minor =
        releases.filter(|release| (release.major, release.minor) == (wanted.major, wanted.minor));
    let found = same_minor.filter(|release| *release <= wanted).max();
    let found = found.with_context(|| {
        format!("the clone of {} lacks v{wanted}; fetch its tags", pinned.repository)
    })?;
    if found != wanted {
        eprintln!(
            "warning: {} pins {} v{wanted}, which the clone lacks; reading v{found}",
            snapshot.name, pinned.repository
        );
    }
    Ok(format!("refs/tags/v{found}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fixed_part_ends_at_the_folder_before_a_wildcard() {
        assert_eq!(fixed_part("deploy/crds.yaml"), "deploy/crds.yaml");
        assert_eq!(fixed_part("config/crd/a_*/b.yaml"), "config/crd");
        assert_eq!(fixed_part("*.yaml"), ".");
    }
}
