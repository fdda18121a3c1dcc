//! Reads a kustomization, and finds all that it includes, without building it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::paths;
use crate::parallel::Memo;
use crate::reading::file_kinds::KUSTOMIZATION_NAMES;
use crate::report::gaps::GapKind;
use crate::settings;

/// The members that list other files or folders.
const INCLUDES: [&str; 3] = ["resources", "bases", "components"];
const PATCHES: [&str; 3] = ["patches", "patchesStrategicMerge", "patchesJson6902"];
const PLUGINS: [&str; 3] = ["generators", "transformers", "validators"];
const GENERATORS: [&str; 2] = ["configMapGenerator", "secretGenerator"];
const OTHER_FILES: [&str; 3] = ["crds", "configurations", "replacements"];

pub struct Kustomization {
    pub file: PathBuf,
    pub folder: PathBuf,
    pub is_component: bool,
    /// The folders of the kustomizations that it includes.
    pub includes: Vec<PathBuf>,
    /// Every file that it names, the patches too.
    pub files: Vec<PathBuf>,
    pub patch_files: Vec<PathBuf>,
    /// Its entries of `helmCharts`, which Daymark renders itself. Kustomize would download them into the repository.
    pub charts: Vec<Value>,
    /// What cannot be built here, and why.
    pub left_out: Vec<(GapKind, &'static str)>,
    /// Its content without the charts and without what is left out.
    pub buildable: Value,
}

/// Reads each kustomization once, however many others include it.
pub struct Kustomizations {
    fetches: bool,
    by_folder: Memo<PathBuf, Option<Arc<Kustomization>>>,
}

pub fn file_in(folder: &Path) -> Option<PathBuf> {
    KUSTOMIZATION_NAMES.iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

impl Kustomizations {
    pub fn new(fetches: bool) -> Self {
        Kustomizations { fetches, by_folder: Memo::default() }
    }

    pub fn get(&self, folder: &Path) -> Option<Arc<Kustomization>> {
        self.by_folder.get(folder.into(), || {
            let file = file_in(folder)?;
            // One that does not parse includes nothing, and Kustomize will refuse it.
            let content = settings::one_value(&paths::text_of(&file)).unwrap_or_default();
            Some(Kustomization::new(file, content, self.fetches).into())
        })
    }

    /// Those in these folders and all that they include, the outermost first.
    pub fn with_included(&self, folders: &[PathBuf]) -> Vec<Arc<Kustomization>> {
        let (mut all, mut seen) = (Vec::new(), BTreeSet::new());
        let mut waiting: std::collections::VecDeque<_> = folders.iter().cloned().collect();
        while let Some(folder) = waiting.pop_front() {
            if let Some(kustomization) =
                seen.insert(folder.clone()).then(|| self.get(&folder)).flatten()
            {
                waiting.extend(kustomization.includes.iter().cloned());
                all.push(kustomization);
            }
        }
        all
    }
}

impl Kustomization {
    pub fn new(file: PathBuf, mut content: Value, fetches: bool) -> Self {
        let mut this = Kustomization {
            folder: file.parent().unwrap_or(&file).into(),
            file,
            is_component: content["kind"] == "Component",
            includes: Vec::new(),
            files: Vec::new(),
            patch_files: Vec::new(),
            charts: Vec::new(),
            left_out: Vec::new(),
            buildable: Value::Null,
        };
        if let Some(members) = content.as_object_mut() {
            if let Some(Value::Array(charts)) = members.remove("helmCharts") {
                this.charts = charts;
            }
            members.retain(|key, member| match member {
                Value::Array(entries) => {
                    entries.retain(|entry| this.take_in(key, entry, fetches));
                    true
                }
                _ => this.take_in(key, member, fetches),
            });
        }
        Kustomization { buildable: content, ..this }
    }

    pub fn is_edited(&self) -> bool {
        !(self.left_out.is_empty() && self.charts.is_empty())
    }

    /// Notes what an entry names. False if the build must do without it.
    fn take_in(&mut self, key: &str, entry: &Value, fetches: bool) -> bool {
        let obstacle =
            references(key, entry).into_iter().find_map(|it| self.follow(key, it, fetches));
        let is_inline_plugin = PLUGINS.contains(&key) && entry.as_str().is_some_and(is_plugin);
        let is_old_chart = key == "helmChartInflationGenerator";
        let obstacle = obstacle.or((is_inline_plugin || is_old_chart).then_some(PLUGIN));
        self.left_out.extend(obstacle);
        obstacle.is_none()
    }

    fn follow(
        &mut self,
        key: &str,
        reference: &str,
        fetches: bool,
    ) -> Option<(GapKind, &'static str)> {
        let path = paths::join(&self.folder, reference);
        if is_url(reference) || (!path.exists() && looks_like_a_repository(reference)) {
            return (!fetches).then_some((
                GapKind::Remote,
                "a remote base or file of this kustomization was not fetched",
            ));
        }
        if path.is_dir() {
            self.includes.push(path);
        } else if GENERATORS.contains(&key) && !path.exists() {
            // Such a file holds secrets as a rule, and is kept out of the repository.
            return Some((
                GapKind::NotCheckedOut,
                "a file that this kustomization generates an object from is missing",
            ));
        } else if PLUGINS.contains(&key) && is_plugin(&paths::text_of(&path)) {
            return Some(PLUGIN);
        } else {
            self.patch_files.extend(PATCHES.contains(&key).then(|| path.clone()));
            self.files.push(path);
        }
        None
    }
}

const PLUGIN: (GapKind, &str) = (GapKind::Plugin, "a plugin of this kustomization was not run");

/// The paths and URLs in one entry of a member.
fn references<'v>(key: &str, entry: &'v Value) -> Vec<&'v str> {
    if GENERATORS.contains(&key) {
        let lists =
            ["files", "envs"].into_iter().filter_map(|list| entry[list].as_array()).flatten();
        let sources = lists.chain([&entry["env"]]).filter_map(Value::as_str);
        // A file may be given as `key=path`.
        return sources.map(|it| it.split_once('=').map_or(it, |(_, path)| path)).collect();
    }
    let names_files =
        [INCLUDES, PATCHES, PLUGINS, OTHER_FILES].iter().any(|keys| keys.contains(&key));
    let path =
        entry.as_str().or(entry["path"].as_str()).filter(|_| names_files || key == "openapi");
    // A patch or a transformer may be written in place.
    Vec::from_iter(path.filter(|path| !path.contains('\n') && !path.contains(": ")))
}

fn is_url(reference: &str) -> bool {
    reference.contains("://") || reference.starts_with("git@") || reference.starts_with("git::")
}

/// Such as `github.com/acme/base?ref=v1` or `me@host:acme/base`.
fn looks_like_a_repository(reference: &str) -> bool {
    let (host, path) = reference.split_once(['/', ':']).unwrap_or_default();
    host.contains(['.', '@']) && !host.starts_with('.') && !path.is_empty()
}

/// Kustomize's own generators and transformers have the version `builtin`. Its chart generator runs Helm.
fn is_plugin(configuration: &str) -> bool {
    let mut versions = configuration.lines().filter_map(|line| line.strip_prefix("apiVersion:"));
    versions.any(|version| !version.contains("builtin"))
        || configuration.contains("HelmChartInflationGenerator")
}
