//! Reads a chart from a tag or an archive, and renders it with `helm template`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Component, Path};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::git::Repository;
use crate::releases::Snapshot;

/// Templates may depend on the cluster's version. It is fixed, so that a newer Helm gives the same tables.
const KUBERNETES_VERSION: &str = "1.34.0";

pub struct Chart {
    /// The name of its folder.
    name: String,
    /// The contents by their path in that folder.
    files: BTreeMap<String, Vec<u8>>,
}

impl Chart {
    /// Reads the first of `folders` that the snapshot has.
    pub fn read(
        repository: &Repository,
        snapshot: &Snapshot,
        folders: &[String],
    ) -> Result<Option<Self>> {
        for folder in folders {
            let all = if snapshot.is_packaged {
                unpack(&repository.file(&snapshot.revision(), &snapshot.name)?)?
            } else {
                let files = repository.files(&snapshot.revision(), &[folder])?;
                let contents = repository.contents(&files)?;
                files.into_iter().map(|file| file.path).zip(contents).collect()
            };
            let prefix = format!("{folder}/");
            let in_folder = |(path, content): (String, _)| {
                Some((path.strip_prefix(&prefix)?.to_owned(), content))
            };
            let files: BTreeMap<_, _> = all.into_iter().filter_map(in_folder).collect();
            if !files.is_empty() {
                let name = folder.rsplit('/').next().unwrap_or(folder).to_owned();
                return Ok(Some(Self { name, files }));
            }
        }
        Ok(None)
    }

    /// The default values. Some projects make `values.yaml` from a template when they release.
    pub fn values(&self) -> &[u8] {
        let names = ["values.yaml", "values.tmpl.yaml", "values.yaml.tmpl"];
        names.iter().find_map(|name| self.files.get(*name)).map_or(&[], Vec::as_slice)
    }

    pub fn values_schema(&self) -> Option<&[u8]> {
        self.files.get("values.schema.json").map(Vec::as_slice)
    }

    /// Renders the chart as a Helm release that is named after it.
    pub fn render(&self, snapshot: &Snapshot, set: &[String]) -> Result<String> {
        let folder = tempfile::tempdir()?;
        self.write_for_rendering(folder.path(), snapshot)?;
        let mut helm = Command::new("helm");
        helm.args(["template", &self.name]).arg(folder.path());
        helm.args([
            "--include-crds",
            "--namespace",
            "add-on",
            "--kube-version",
            KUBERNETES_VERSION,
        ]);
        helm.args(set.iter().flat_map(|pair| ["--set", pair]));
        let output =
            helm.output().context("cannot run helm; install it, or add .tools/helm/bin to PATH")?;
        ensure!(
            output.status.success(),
            "helm failed: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Writes only what Helm needs, since dependencies and a schema's references would have to be downloaded.
    fn write_for_rendering(&self, folder: &Path, snapshot: &Snapshot) -> Result<()> {
        for (path, content) in &self.files {
            let stays_inside =
                Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
            let is_needed =
                path == ".helmignore" || (path.contains('/') && !path.starts_with("charts/"));
            if stays_inside && is_needed {
                let target = folder.join(path);
                fs::create_dir_all(target.parent().unwrap_or(folder))?;
                fs::write(target, content)?;
            }
        }
        fs::write(folder.join("values.yaml"), self.values())?;
        // At a tag, upstream's own Chart.yaml may be missing or hold placeholders. Templates may read its annotations.
        let own: Option<Value> =
            self.files.get("Chart.yaml").and_then(|text| yaml_serde::from_slice(text).ok());
        let metadata = json!({
            "apiVersion": "v2",
            "name": self.name,
            "version": snapshot.release,
            "appVersion": snapshot.release,
            "annotations": own.unwrap_or_default()["annotations"],
        });
        Ok(fs::write(folder.join("Chart.yaml"), metadata.to_string())?)
    }
}

/// Reads `appVersion` from the first of `folders` that the tag has.
pub fn app_version(
    repository: &Repository,
    snapshot: &Snapshot,
    folders: &[String],
) -> Result<String> {
    #[derive(Deserialize)]
    struct Metadata {
        #[serde(default, rename = "appVersion")]
        app_version: String,
    }

    for folder in folders {
        if let Ok(text) = repository.file(&snapshot.revision(), &format!("{folder}/Chart.yaml")) {
            return Ok(yaml_serde::from_slice::<Metadata>(&text)?.app_version);
        }
    }
    bail!(
        "{} has no Chart.yaml in {}; add the chart's folder at that tag",
        snapshot.name,
        folders.join(" or ")
    )
}

fn unpack(archive: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(archive)).entries()? {
        let mut entry = entry?;
        if entry.header().entry_type().is_file() {
            let mut content = Vec::new();
            entry.read_to_end(&mut content)?;
            files.push((entry.path()?.to_string_lossy().into_owned(), content));
        }
    }
    Ok(files)
}
