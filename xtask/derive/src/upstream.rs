//! `upstream.toml`: where an add-on's repositories keep its CRDs, its roles and its chart.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use semver::Version;
use serde::Deserialize;

pub const FILE_NAME: &str = "upstream.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upstream {
    pub licence: String,
    pub releases: Releases,
    #[serde(default)]
    pub crds: Crds,
    #[serde(default)]
    pub roles: Vec<Roles>,
    #[serde(default)]
    pub values: Vec<Values>,
}

impl Upstream {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        toml::from_str(&text).with_context(|| format!("{} is not valid", path.display()))
    }
}

/// How to list the releases of an add-on, or the versions of a chart.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Releases {
    /// The repository on GitHub, as `owner/name`.
    pub repository: String,
    /// A tag's name, with `{version}` in place of the version.
    pub tags: Option<String>,
    /// Instead of `tags`, for a Helm repository that is kept in git: the chart to look up in its `index.yaml`.
    pub packaged_chart: Option<String>,
    /// Versions that were tagged by mistake, or whose files are broken.
    #[serde(default)]
    pub skip: Vec<Version>,
}

/// Where a release keeps some of its manifests.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Location {
    /// Globs of YAML files, old and new. If two files define the same version of a kind, the earlier glob's wins.
    #[serde(default)]
    pub paths: Vec<String>,
    /// Whether the files hold `{{ … }}`, which can be left out without changing a CRD or a role.
    #[serde(default)]
    pub strip_templates: bool,
    /// Another repository that holds `paths`, at a tag that each release names.
    pub pinned: Option<Pinned>,
    /// Instead of `paths`: the folders that a chart has had. The first that exists is rendered.
    #[serde(default)]
    pub chart: Vec<String>,
    /// The `key=value` pairs without which the chart does not render.
    #[serde(default)]
    pub set: Vec<String>,
}

impl Location {
    /// The globs or the chart's folders, for a message or a table's comment.
    pub fn places(&self) -> String {
        if self.chart.is_empty() { self.paths.join(", ") } else { self.chart.join(", ") }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pinned {
    pub repository: String,
    /// The file of the add-on's own repository that has the address `<repository>/releases/download/v<version>/`.
    pub by: String,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crds {
    pub from: Vec<Location>,
    /// The add-on's own API groups. CRDs of other groups are only vendored.
    pub groups: Vec<String>,
    /// Kinds that yield no rows, such as one whose CRD only moved elsewhere.
    #[serde(default)]
    pub ignored_kinds: Vec<String>,
    /// For a kind whose CRD lay in the repository before any release installed it, the first release that did.
    #[serde(default)]
    pub installed_since: BTreeMap<String, Version>,
    /// Kinds that no user writes, so that changes to their fields concern nobody.
    #[serde(default)]
    pub written_by_add_on: Vec<String>,
    /// Fields, as `Kind.path`, at and below which a change of the schema hurts nobody.
    #[serde(default)]
    pub ignored_fields: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roles {
    pub from: Location,
    /// The chart's own versions, if it is released apart from the add-on.
    pub chart_releases: Option<Releases>,
    /// For each workload's image, the names that its ServiceAccount has had in the bindings.
    pub accounts: BTreeMap<String, Vec<String>>,
    /// Globs of `group/resource` that yield no rows, such as those that only an optional feature uses.
    #[serde(default)]
    pub ignored_resources: Vec<String>,
    /// For a glob of `group/resource` that was granted while its feature was still off, the release that turned it on.
    #[serde(default)]
    pub needed_since: BTreeMap<String, Version>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Values {
    /// The name under which the chart is published.
    pub name: String,
    /// The folders that the chart has had.
    pub chart: Vec<String>,
    /// The chart's own versions, if it is released apart from the add-on.
    pub chart_releases: Option<Releases>,
}
