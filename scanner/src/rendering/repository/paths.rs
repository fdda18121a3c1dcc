//! Between the names that a report shows and the absolute paths that renders work with.

use std::path::{Component, Path, PathBuf};

use crate::Input;
use crate::reading::files;
use crate::report::source::Source;

#[derive(Clone, Default)]
pub struct Names {
    current_folder: PathBuf,
    /// The user named the scan's paths absolutely, so the report does too.
    are_absolute: bool,
}

impl Names {
    pub fn new(inputs: &[Input]) -> Self {
        let are_absolute =
            inputs.first().is_some_and(|input| Path::new(input.name()).is_absolute());
        Names { current_folder: std::env::current_dir().unwrap_or_default(), are_absolute }
    }

    pub fn absolute(&self, name: impl AsRef<Path>) -> PathBuf {
        join(&self.current_folder, name)
    }

    pub fn shown(&self, path: &Path) -> String {
        let shown =
            if self.are_absolute { path.into() } else { relative(&self.current_folder, path) };
        shown.display().to_string()
    }

    pub fn source(&self, path: &Path) -> Source {
        Source::of_file(&self.shown(path))
    }
}

/// Resolves `.` and `..` without asking the file system, so that a link keeps the name that the user knows.
pub fn join(folder: &Path, path: impl AsRef<Path>) -> PathBuf {
    let mut joined = PathBuf::new();
    for step in folder.join(path).components() {
        match step {
            Component::CurDir => {}
            Component::ParentDir => drop(joined.pop()),
            step => joined.push(step),
        }
    }
    joined
}

/// The way from one absolute folder to a path.
pub fn relative(folder: &Path, path: &Path) -> PathBuf {
    let shared = folder
        .components()
        .zip(path.components())
        .take_while(|(left, right)| left == right)
        .count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(path.components().skip(shared)).collect();
    if way.as_os_str().is_empty() { ".".into() } else { way }
}

/// A path that Flux or Argo CD gives from the top of a repository, if it lies in the repository of this file.
pub fn in_repository_of(file: &Path, path: &str) -> Option<PathBuf> {
    let path = join(Path::new(""), path.trim_start_matches('/'));
    let top = files::top_folder(file.parent()?);
    // Without git the top is not known, and is taken to be the nearest folder that has the path.
    let mut folders = file
        .ancestors()
        .skip(1)
        .filter(|folder| top.as_ref().is_none_or(|top| folder.starts_with(top)));
    let nearest =
        folders.find(|folder| folder.parent().is_some() && folder.join(&path).exists())?;
    let from_top = top.as_ref().map(|top| top.join(&path)).filter(|it| it.exists());
    Some(join(Path::new(""), from_top.unwrap_or_else(|| nearest.join(&path))))
}

/// Empty if the file cannot be read.
pub fn text_of(file: &Path) -> String {
    files::read(file).map(|input| input.text).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_go_up_and_down() {
        assert_eq!(join(Path::new("/a/prod"), "../base/./x.yaml"), Path::new("/a/base/x.yaml"));
        assert_eq!(
            relative(Path::new("/a/prod"), Path::new("/a/base/x.yaml")),
            Path::new("../base/x.yaml")
        );
        assert_eq!(relative(Path::new("/a"), Path::new("/a")), Path::new("."));
    }
}
