//! Derives the add-ons' tables from the tags of upstream's repositories.
//!
//! Every table is made in the same steps. `releases` lists the releases in the order of their versions, and `manifests`
//! or `chart` reads what each one ships. A module of `tables` says which facts hold in each release, `timeline` turns
//! that into ranges of releases, and `tsv` writes them. `docs/add-on-data.md` describes the input and the output.

mod chart;
mod git;
mod manifests;
mod narrowing;
mod needs;
mod objects;
mod releases;
mod schema;
mod tables;
mod timeline;
mod tsv;
mod upstream;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::tables::{api_versions, fields, permissions, values};
use crate::upstream::Upstream;

/// Rewrites the derived tables of the add-ons in `only`, or of all that have an `upstream.toml` if it is empty.
///
/// `clones` holds git clones named `owner+name`. An add-on that fails keeps its tables and does not stop the others.
pub fn derive(clones: &Path, add_ons_folder: &Path, only: &[String]) -> Result<()> {
    let ids = if only.is_empty() { all_ids(add_ons_folder)? } else { only.to_vec() };
    let mut failures = Vec::new();
    for id in ids {
        if let Err(error) = derive_add_on(clones, &add_ons_folder.join(&id)) {
            failures.push(format!("{id}: {error:#}"));
        }
    }
    ensure!(failures.is_empty(), "some tables could not be derived:\n{}", failures.join("\n"));
    Ok(())
}

fn all_ids(add_ons_folder: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(add_ons_folder)
        .with_context(|| format!("cannot list {}", add_ons_folder.display()))?;
    let mut ids = Vec::new();
    for entry in entries {
        let entry = entry?;
        if entry.path().join(upstream::FILE_NAME).exists() {
            ids.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    ids.sort();
    Ok(ids)
}

fn derive_add_on(clones: &Path, folder: &Path) -> Result<()> {
    let upstream = Upstream::read(folder)?;
    let crds = tables::crds::read(clones, &upstream)?;
    let tables = [
        api_versions::table(&crds),
        fields::table(&crds, &upstream.crds),
        permissions::table(clones, &upstream)?,
        values::table(clones, &upstream)?,
    ];
    tables.iter().try_for_each(|table| table.write(folder, &upstream.licence))
}
