//! From a file in this folder to typed values.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::de::DeserializeOwned;

/// A row of a tab-separated file, whose header names the row's members.
pub trait Table: DeserializeOwned {
    /// The file's name, without `.tsv`.
    const NAME: &str;
}

/// The rows of a table that stands directly in this folder.
pub fn read<Row: Table>() -> Vec<Row> {
    rows_in(&path(&format!("{}.tsv", Row::NAME)))
}

/// In a build script, Cargo is also told to run it again when that file or folder changes.
pub(crate) fn path(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    let is_build_script = env::var_os("OUT_DIR").is_some() && env::var_os("NUM_JOBS").is_some();
    if is_build_script {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    path
}

pub(crate) fn rows_in<Row: DeserializeOwned>(path: &Path) -> Vec<Row> {
    let text = or_stop(path, fs::read_to_string(path));
    or_stop(path, parse_rows(&text))
}

pub(crate) fn toml_in<Content: DeserializeOwned>(path: &Path) -> Content {
    let text = or_stop(path, fs::read_to_string(path));
    or_stop(path, toml::from_str(&text))
}

pub(crate) fn or_stop<T>(path: &Path, result: Result<T, impl Display>) -> T {
    result.unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

fn parse_rows<Row: DeserializeOwned>(text: &str) -> Result<Vec<Row>, String> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .comment(Some(b'#'))
        .quoting(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let header = reader.headers().map_err(|error| error.to_string())?.clone();
    let mut rows = Vec::new();
    for record in reader.records() {
        let mut record = record.map_err(|error| error.to_string())?;
        if record.len() > header.len() {
            return Err(format!("the row of {} has more cells than the header", &record[0]));
        }
        // Editors strip trailing tabs, so a row may end early.
        while record.len() < header.len() {
            record.push_field("");
        }
        rows.push(record.deserialize(Some(&header)).map_err(|error| error.to_string())?);
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::parse_rows;
    use crate::Version;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Row {
        name: String,
        removed: Option<Version>,
    }

    #[test]
    fn comments_line_ends_and_stripped_tabs_do_not_matter() {
        let rows = parse_rows("# Source: none\r\nname\tremoved\r\n\"a\"\t1.30\r\n\r\nb\r\n");
        let expected = [("\"a\"", Some(Version::new(1, 30, 0))), ("b", None)];
        let expected = expected.map(|(name, removed)| Row { name: name.into(), removed });
        assert_eq!(rows, Ok(Vec::from(expected)));
    }

    #[test]
    fn a_stray_cell_and_a_bad_version_are_named() {
        let error = |text| parse_rows::<Row>(text).unwrap_err();
        assert!(error("name\tremoved\na\t1.30\tx").contains("more cells"));
        assert!(error("name\tremoved\na\tsoon").contains("soon is not a version"));
    }
}
