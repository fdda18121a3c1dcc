//! The folders in `add-ons/`. `docs/add-on-data.md` explains each file.

use std::path::Path;

use serde::Deserialize;

use crate::changes::{self, Change, ShownIn};
use crate::kubernetes::{Scope, tables};
use crate::narrowings::SchemaChange;
use crate::{Range, Table, Version, files};

/// All that one folder holds.
pub struct AddOn {
    pub id: String,
    pub about: About,
    pub support: Vec<Support>,
    pub versions: Vec<OwnNumber>,
    pub changes: Vec<Change>,
    pub api_versions: Vec<CrdVersion>,
    pub fields: Vec<FieldChange>,
    pub permissions: Vec<GainedPermission>,
    pub values: Vec<ValueChange>,
    /// Kinds that the add-on writes itself, and users do not.
    pub own_kinds: Vec<String>,
}

/// `add-on.toml`
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct About {
    pub name: String,
    pub read_up_to: String,
    pub sources: Vec<String>,
    pub support: Promise,
    #[serde(default)]
    pub images: Vec<String>,
    #[serde(default)]
    pub look_alikes: Vec<String>,
    #[serde(default)]
    pub charts: Vec<String>,
    pub runtime: Option<String>,
    #[serde(default)]
    pub runs_as_cron_job: bool,
    #[serde(default)]
    pub groups: Vec<String>,
    #[serde(default)]
    pub crd_version_keys: Vec<String>,
    pub minors_at_once: Option<u16>,
    #[serde(default)]
    pub refuses_skips: bool,
    #[serde(default)]
    pub stops: Vec<Version>,
    #[serde(default)]
    pub fails: Vec<Failure>,
    #[serde(default)]
    pub config_map: Vec<ConfigMap>,
}

/// What upstream means by a release's range of Kubernetes minors.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Promise {
    Supported,
    Tested,
    Minimum,
    Unstated,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Failure {
    pub releases: Range,
    pub kubernetes: Range,
    pub why: String,
    pub source: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConfigMap {
    pub id: String,
    pub names: Vec<String>,
    pub values: Option<String>,
}

tables! {
    "support" Support {
        release: Version,
        latest: Version,
        released: String,
        kubernetes_min: Option<Version>,
        kubernetes_max: Option<Version>,
        end_of_life: String,
    }
    "versions" OwnNumber { name: String, version: Version, release: Version }
    "api-versions" CrdVersion {
        group: String,
        kind: String,
        plural: String,
        scope: Scope,
        version: String,
        since: Option<Version>,
        until: Option<Version>,
        stored_since: Option<Version>,
        dropped: Option<Version>,
    }
    "fields" FieldChange {
        group: String,
        kind: String,
        version: String,
        path: String,
        change: SchemaChange,
        detail: String,
        release: Version,
        until: Option<Version>,
    }
    "permissions" GainedPermission {
        image: String,
        group: String,
        resource: String,
        verbs: String,
        release: Version,
        until: Option<Version>,
    }
    "values" ValueChange {
        chart: String,
        path: String,
        change: SchemaChange,
        detail: String,
        release: Version,
        until: Option<Version>,
    }
    "distributions" Bundled {
        distribution: String,
        kubernetes: Version,
        add_on: String,
        release: Version,
    }
}

/// In the order of their ids.
pub fn read() -> Vec<AddOn> {
    let parent = files::path("add-ons");
    let entries = files::or_stop(&parent, parent.read_dir());
    let folders = entries.map(|entry| files::or_stop(&parent, entry).path());
    let mut add_ons: Vec<_> =
        folders.filter(|path| path.is_dir()).map(|folder| read_folder(&folder)).collect();
    add_ons.sort_by(|left, right| left.id.cmp(&right.id));
    add_ons
}

fn read_folder(folder: &Path) -> AddOn {
    let about = files::toml_in(&folder.join("add-on.toml"));
    let add_on = AddOn {
        id: folder.file_name().unwrap_or_default().to_string_lossy().into(),
        changes: changes::read(&folder.join("changes.toml"), &about),
        about,
        support: files::rows_in(&folder.join("support.tsv")),
        versions: optional_table(folder),
        api_versions: optional_table(folder),
        fields: optional_table(folder),
        permissions: optional_table(folder),
        values: optional_table(folder),
        own_kinds: own_kinds(&folder.join("upstream.toml")),
    };
    files::or_stop(folder, add_on.check_order());
    add_on
}

/// The rest of `upstream.toml` is for `cargo xtask derive`.
fn own_kinds(path: &Path) -> Vec<String> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Upstream {
        crds: Crds,
    }
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Crds {
        written_by_add_on: Vec<String>,
    }
    if !path.exists() {
        return Vec::new();
    }
    files::toml_in::<Upstream>(path).crds.written_by_add_on
}

fn optional_table<Row: Table>(folder: &Path) -> Vec<Row> {
    let path = folder.join(format!("{}.tsv", Row::NAME));
    if path.exists() { files::rows_in(&path) } else { Vec::new() }
}

/// The items of all upgrade guides that show in one of these places, each with its add-on.
pub fn changes_in<'a>(
    add_ons: &'a [AddOn],
    places: &'a [ShownIn],
) -> impl Iterator<Item = (&'a AddOn, &'a Change)> {
    let all = add_ons.iter().flat_map(|add_on| add_on.changes.iter().map(move |it| (add_on, it)));
    all.filter(|(_, change)| places.contains(&change.shown_in))
}

impl AddOn {
    /// Lookups in these two tables rely on their order.
    fn check_order(&self) -> Result<(), String> {
        let bounds = self.support.iter().flat_map(|row| [row.release, row.latest]);
        if !bounds.is_sorted() {
            return Err("support.tsv must list the oldest release first".into());
        }
        for OwnNumber { name, .. } in &self.versions {
            if !self.about.images.iter().chain(&self.about.charts).any(|known| known == name) {
                return Err(format!("versions.tsv names {name}, which add-on.toml does not"));
            }
            let of_name = self.versions.iter().filter(|row| row.name == *name);
            if !of_name.is_sorted_by_key(|row| row.version) {
                return Err(format!("versions.tsv must list the oldest version of {name} first"));
            }
        }
        Ok(())
    }
}
