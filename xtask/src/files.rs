use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub const NOTICE: &str = "Written by `make generate`; do not edit.";

/// Files that are written, or only compared with what is there.
#[derive(Default)]
pub struct Generated {
    files: BTreeMap<PathBuf, String>,
    owned_folders: Vec<PathBuf>,
}

impl Generated {
    pub fn add(&mut self, path: impl Into<PathBuf>, text: String) {
        self.files.insert(path.into(), text);
    }

    pub fn add_yaml(&mut self, path: impl Into<PathBuf>, value: &serde_json::Value) -> Result<()> {
        self.add(path, format!("# {NOTICE}\n{}", yaml_serde::to_string(value)?));
        Ok(())
    }

    /// Any other file below this folder is left over, and goes.
    pub fn own(&mut self, folder: impl Into<PathBuf>) {
        self.owned_folders.push(folder.into());
    }

    pub fn apply(self, check: bool) -> Result<()> {
        let mut left_over = Vec::new();
        self.owned_folders.iter().for_each(|folder| list_files(folder, &mut left_over));
        left_over.retain(|path| !self.files.contains_key(path));
        let is_current = |path, text: &str| fs::read_to_string(path).is_ok_and(|old| old == text);
        let changed: Vec<_> =
            self.files.iter().filter(|(path, text)| !is_current(*path, text)).collect();
        if check {
            let stale: Vec<_> = changed.iter().map(|(path, _)| *path).chain(&left_over).collect();
            ensure!(stale.is_empty(), "stale, so run `make generate`: {stale:#?}");
            return Ok(());
        }
        left_over.iter().try_for_each(fs::remove_file)?;
        changed.into_iter().try_for_each(|(path, text)| write(path, text.as_bytes()))
    }
}

fn list_files(folder: &Path, files: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() { list_files(&path, files) } else { files.push(path) }
    }
}

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
