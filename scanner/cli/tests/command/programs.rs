//! Scans with the real `helm` and `kustomize` on PATH, and with a home folder that holds nothing.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use daymark_harness::real::process::conda_tool;

use crate::{DAYMARK, Folder, Run};

pub static HELM_FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| conda_tool("helm", &["kubernetes-helm"]).unwrap());
pub static KUSTOMIZE_FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| conda_tool("kustomize", &["kustomize"]).unwrap());

pub fn path_with_programs() -> OsString {
    let usual = env::var_os("PATH").unwrap_or_default();
    let first = [HELM_FOLDER.clone(), KUSTOMIZE_FOLDER.clone()];
    env::join_paths(first.into_iter().chain(env::split_paths(&usual))).unwrap()
}

/// Holds the configuration, the credentials and the caches of Daymark, Helm and git.
pub struct Home(Folder);

impl Home {
    pub fn empty() -> Self {
        Home(Folder::with(&[]))
    }

    pub fn command(&self, folder: &Folder, program: &str) -> Command {
        let mut command = folder.command(program);
        command.env_clear().env("PATH", path_with_programs()).env("HOME", self.0.path(""));
        command
    }

    /// The arguments are split at spaces. It must succeed.
    pub fn run(&self, folder: &Folder, program: &str, arguments: &str) -> Run {
        Run::of(self.command(folder, program).args(arguments.split_whitespace())).exits(0)
    }

    /// A scan of the whole folder for 1.36, as JSON.
    pub fn scan(&self, folder: &Folder, flags: &str) -> Run {
        let mut command = self.command(folder, DAYMARK);
        command.args(["scan", "--to", "1.36", "--format", "json"]);
        Run::of(command.args(flags.split_whitespace()))
    }
}

impl Run {
    /// The `file:line` of every finding, in any order.
    #[track_caller]
    pub fn finds_at(self, expected: &[&str]) -> Self {
        let (files, lines) = (self.each("file"), self.each("line"));
        let places = files.iter().zip(lines);
        let mut found: Vec<_> =
            places.map(|(file, line)| format!("{}:{line}", file.as_str().unwrap())).collect();
        let mut expected = expected.to_vec();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}{}", self.out, self.err);
        self
    }

    /// The kind of every gap.
    #[track_caller]
    pub fn has_gaps(self, expected: &[&str]) -> Self {
        let report = self.json();
        let kinds: Vec<_> =
            report["gaps"].as_array().unwrap().iter().map(|it| &it["kind"]).collect();
        assert_eq!(kinds, expected, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn has_errors(self, count: usize) -> Self {
        let found = self.json()["errors"].as_array().unwrap().len();
        assert_eq!(found, count, "{}{}", self.out, self.err);
        self
    }
}
