//! Compares the tables in `data/` with what real Kubernetes binaries serve and accept.

mod apis;
mod fields;
mod flags;
mod gates;

use anyhow::Result;
use daymark_data::kubernetes::{ApiVersion, GateState, GatedField, RemovedFlag};
use daymark_data::{Version, read};

use super::kubernetes::EVERYTHING_ON;
use super::release::Release;

impl Release {
    /// Whether the release is at or past the minor in a cell; false for an empty one.
    fn has_reached(&self, cell: impl Into<Option<Version>>) -> bool {
        cell.into().is_some_and(|version| version.minor <= self.version.minor)
    }
}

pub struct Tables {
    pub apis: Vec<ApiVersion>,
    pub gates: Vec<GateState>,
    pub flags: Vec<RemovedFlag>,
    pub fields: Vec<GatedField>,
}

/// One table against one release.
pub struct Comparison {
    pub table: &'static str,
    pub compared: usize,
    pub differences: Vec<String>,
}

impl Comparison {
    fn of(table: &'static str) -> Self {
        Comparison { table, compared: 0, differences: Vec::new() }
    }

    fn compare(&mut self, subject: &str, in_table: &str, in_release: &str) {
        self.compared += 1;
        if in_table != in_release {
            self.differences
                .push(format!("{subject} is {in_release}, but {in_table} in the table"));
        }
    }
}

impl Tables {
    pub fn read() -> Self {
        Tables { apis: read(), gates: read(), flags: read(), fields: fields::comparable_rows() }
    }

    /// A flag or a field that a table lacks shows only against an `earlier` release.
    pub fn check(&self, release: &Release, earlier: Option<&Release>) -> Result<[Comparison; 4]> {
        let known_earlier = earlier.map(|earlier| {
            fields::Known::read(&earlier.start_api_server(&[])?, earlier.version, &self.fields)
        });
        let known_earlier = known_earlier.transpose()?;

        let server = release.start_api_server(&EVERYTHING_ON)?;
        let known = fields::Known::read(&server, release.version, &self.fields)?;
        let listed_gates = gates::listed(release, &server)?;
        let apis = apis::compare(&self.apis, release, &server)?;
        drop(server);

        Ok([
            apis,
            gates::compare(&self.gates, release, &listed_gates)?,
            flags::compare(&self.flags, release, earlier)?,
            fields::compare(&self.fields, release, &listed_gates, &known, known_earlier.as_ref()),
        ])
    }
}
