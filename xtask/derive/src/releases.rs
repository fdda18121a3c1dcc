//! Lists an add-on's releases, or a chart's versions, from the baseline on.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use semver::Version;
use serde::Deserialize;

use crate::chart;
use crate::git::Repository;
use crate::upstream::Releases;

/// The highest version that came out before this day is the baseline, with which the later ones are compared.
const FIRST_DAY: &str = "2023-01-01";

/// The files of one tag or one packaged chart.
pub struct Snapshot {
    /// The add-on's release that it ships. Several versions of a chart may ship the same one.
    pub release: Version,
    /// The tag, or the path of the packaged chart.
    pub name: String,
    pub is_packaged: bool,
    /// The day on which it came out, as `2024-01-31`.
    pub date: String,
}

impl Snapshot {
    pub fn revision(&self) -> String {
        if self.is_packaged { "HEAD".to_owned() } else { format!("refs/tags/{}", self.name) }
    }
}

/// A repository and its snapshots, of which there is at least one. They are ordered by version and not by date.
pub struct Series {
    pub repository: Repository,
    pub snapshots: Vec<Snapshot>,
}

impl Series {
    pub fn list(clones: &Path, releases: &Releases) -> Result<Self> {
        let repository = Repository::open(clones, &releases.repository)?;
        let mut snapshots = match (&releases.tags, &releases.packaged_chart) {
            (Some(pattern), None) => tagged(&repository, pattern)?,
            (None, Some(chart)) => packaged(&repository, chart)?,
            _ => bail!("{} needs either `tags` or `packaged_chart`", repository.name),
        };
        snapshots.retain(|snapshot| !releases.skip.contains(&snapshot.release));
        snapshots.sort_by(|a, b| a.release.cmp(&b.release));
        let baseline = snapshots.iter().rposition(|snapshot| snapshot.date.as_str() < FIRST_DAY);
        snapshots.drain(..baseline.unwrap_or(0));
        ensure!(
            !snapshots.is_empty(),
            "the clone of {} has no release; fetch its tags",
            repository.name
        );
        Ok(Self { repository, snapshots })
    }

    /// Lists the versions of a chart that has numbers of its own, each with the release that its `appVersion` names.
    pub fn list_chart(clones: &Path, releases: &Releases, folders: &[String]) -> Result<Self> {
        let Self { repository, snapshots } = Self::list(clones, releases)?;
        let with_app_version = |snapshot: Snapshot| -> Result<Option<Snapshot>> {
            let app_version = chart::app_version(&repository, &snapshot, folders)?;
            Ok(parse_release(&app_version).map(|release| Snapshot { release, ..snapshot }))
        };
        let snapshots: Vec<_> =
            snapshots.into_par_iter().map(with_app_version).collect::<Result<_>>()?;
        let snapshots: Vec<_> = snapshots.into_iter().flatten().collect();
        ensure!(
            !snapshots.is_empty(),
            "no chart of {} has a release as its appVersion",
            repository.name
        );
        Ok(Self { repository, snapshots })
    }
}

/// Parses `1.2.3` or `v1.2.3`. A pre-release is not a release.
pub fn parse_release(text: &str) -> Option<Version> {
    let version = Version::parse(text.strip_prefix('v').unwrap_or(text)).ok()?;
    (version.pre.is_empty() && version.build.is_empty()).then_some(version)
}

fn release_of_tag(tag: &str, pattern: &str) -> Option<Version> {
    let (prefix, suffix) = pattern.split_once("{version}")?;
    let version = tag.strip_prefix(prefix)?.strip_suffix(suffix)?;
    parse_release(version).filter(|_| !version.starts_with('v'))
}

fn tagged(repository: &Repository, pattern: &str) -> Result<Vec<Snapshot>> {
    let snapshots = repository.tags()?.into_iter().filter_map(|tag| {
        let release = release_of_tag(&tag.name, pattern)?;
        Some(Snapshot { release, name: tag.name, is_packaged: false, date: tag.date })
    });
    Ok(snapshots.collect())
}

fn packaged(repository: &Repository, chart: &str) -> Result<Vec<Snapshot>> {
    #[derive(Deserialize)]
    struct Index {
        entries: BTreeMap<String, Vec<Entry>>,
    }
    #[derive(Deserialize)]
    struct Entry {
        version: String,
        created: String,
    }

    let index: Index = yaml_serde::from_slice(&repository.file("HEAD", "index.yaml")?)?;
    let entries =
        index.entries.get(chart).with_context(|| format!("index.yaml has no chart {chart}"))?;
    let snapshots = entries.iter().filter_map(|entry| {
        let release = parse_release(&entry.version)?;
        let (date, _time) = entry.created.split_once('T')?;
        Some(Snapshot {
            release,
            name: format!("{chart}-{}.tgz", entry.version),
            is_packaged: true,
            date: date.into(),
        })
    });
    Ok(snapshots.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tags_of_releases_match_the_pattern() {
        assert_eq!(
            release_of_tag("controller-v1.9.4", "controller-v{version}"),
            Some(Version::new(1, 9, 4))
        );
        for tag in ["v1.9.4-rc.1", "api/v1.9.4", "v1.9", "1.9.4"] {
            assert_eq!(release_of_tag(tag, "v{version}"), None, "{tag}");
        }
        assert_eq!(release_of_tag("v1.9.4", "{version}"), None);
    }
}
