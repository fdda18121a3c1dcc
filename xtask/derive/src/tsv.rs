//! Writes a table, with the comment that says where its facts come from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::releases::Series;
use crate::upstream::Location;

pub struct Table {
    pub file_name: &'static str,
    pub columns: &'static [&'static str],
    pub sources: Vec<Source>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone)]
pub struct Source {
    /// The repositories, paths and tags.
    description: String,
    read_up_to: String,
}

impl Source {
    pub fn of_locations(series: &Series, locations: &[Location]) -> Result<Self> {
        let place = |location: &Location| {
            let repository = location
                .pinned
                .as_ref()
                .map_or(&series.repository.name, |pinned| &pinned.repository);
            format!("{repository} ({})", location.places())
        };
        let mut places: Vec<_> = locations.iter().map(place).collect();
        if locations.iter().any(|location| location.pinned.is_some()) {
            places.push(format!("as pinned by {}", series.repository.name));
        }
        Self::new(series, &places.join(", "))
    }

    pub fn of_chart(series: &Series, folders: &[String]) -> Result<Self> {
        let name = &series.repository.name;
        Self::new(series, &format!("{name} ({})", folders.join(", ")))
    }

    fn new(series: &Series, places: &str) -> Result<Self> {
        let (first, last) = (&series.snapshots[0], &series.snapshots[series.snapshots.len() - 1]);
        let noun = if first.is_packaged { "charts" } else { "tags" };
        let description = format!("{places}, {noun} {} to {}", first.name, last.name);
        Ok(Self { description, read_up_to: series.repository.newest_commit_date()? })
    }
}

impl Table {
    /// Writes the table into `folder`, or removes it from there if it has no rows.
    pub fn write(&self, folder: &Path, licence: &str) -> Result<()> {
        let path = folder.join(self.file_name);
        if !self.rows.is_empty() {
            fs::write(&path, self.text(licence))
                .with_context(|| format!("cannot write {}", path.display()))?;
        } else if path.exists() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    fn text(&self, licence: &str) -> String {
        let descriptions: Vec<_> =
            self.sources.iter().map(|source| source.description.as_str()).collect();
        let date =
            self.sources.iter().map(|source| source.read_up_to.as_str()).min().unwrap_or_default();
        let mut lines = vec![
            format!("# Source: {}, read up to {date}. Licence: {licence}", descriptions.join("; ")),
            self.columns.join("\t"),
        ];
        lines.extend(self.rows.iter().map(|row| row.join("\t")));
        lines.join("\n") + "\n"
    }
}
