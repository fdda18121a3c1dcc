//! The subjects are built on the shim's machinery, and the machinery knows nothing of them.

use std::fs;
use std::path::{Path, PathBuf};

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path];
    }
    path.read_dir().unwrap().flat_map(|entry| files_in(entry.unwrap().path())).collect()
}

/// The lines of code in these files that have one of the words.
fn lines_with(words: &[&str], files: impl Iterator<Item = PathBuf>) -> Vec<String> {
    let mut found = Vec::new();
    for file in files {
        for line in fs::read_to_string(&file).unwrap().lines() {
            let is_comment = line.trim_start().starts_with("//");
            let mut in_line = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            if !is_comment && in_line.any(|word| words.contains(&word)) {
                found.push(format!("{}: {line}", file.display()));
            }
        }
    }
    found
}

#[test]
fn the_machinery_does_not_import_the_subjects() {
    // `lib.rs` declares the subjects, and its prelude passes them on to the policies.
    let is_machinery =
        |file: &PathBuf| !file.starts_with(source("subjects")) && *file != source("lib.rs");
    let machinery = files_in(source("")).into_iter().filter(is_machinery);
    let mut imports = lines_with(&["subjects", "prelude"], machinery);
    imports.retain(|line| !line.contains("base64::prelude"));
    assert_eq!(imports, [""; 0]);
}

/// The machinery could call such a method without an import.
#[test]
fn no_subject_adds_methods_to_the_object() {
    let mut blocks = lines_with(&["impl"], files_in(source("subjects")).into_iter());
    blocks.retain(|line| line.contains(".rs: impl") && line.contains(" Object<"));
    assert_eq!(blocks, [""; 0]);
}

#[test]
fn the_object_does_not_import_admission() {
    let files = [source("object.rs"), source("object")].into_iter().flat_map(files_in);
    assert_eq!(lines_with(&["admission"], files), [""; 0]);
}
