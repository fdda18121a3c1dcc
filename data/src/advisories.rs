//! `advisories.toml`, whose first lines explain its keys.

use serde::Deserialize;

use crate::changes::Severity;
use crate::{Range, files};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advisory {
    pub id: String,
    pub summary: String,
    pub component: Option<String>,
    #[serde(default)]
    pub versions: Vec<Range>,
    #[serde(default)]
    pub is_bug: bool,
    pub severity: Option<Severity>,
    pub only_with: Option<String>,
    pub check: String,
    pub sources: Vec<String>,
}

pub fn read() -> Vec<Advisory> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        advisory: Vec<Advisory>,
    }
    files::toml_in::<File>(&files::path("advisories.toml")).advisory
}
