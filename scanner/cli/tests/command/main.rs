//! The `daymark` command, run as users run it.

mod baselines;
mod cases;
mod clusters;
mod credentials;
mod fetching;
mod fixtures;
mod folders;
mod formats;
mod limits;
mod mock_cluster;
mod mock_remote;
mod programs;
mod rendering;
mod sarif;
mod settings;
mod sources;
mod verdicts;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const DAYMARK: &str = env!("CARGO_BIN_EXE_daymark");

/// A NetworkPolicy whose CIDRs stand on lines 7 and up.
fn network_policy(name: &str, cidrs: &[&str]) -> String {
    let blocks: String =
        cidrs.iter().map(|cidr| format!("    - ipBlock: {{cidr: {cidr}}}\n")).collect();
    let name = Value::from(name);
    format!(
        "apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {{name: {name}}}\nspec:\n  ingress:\n  - from:\n{blocks}"
    )
}

/// Breaks from 1.36.
fn hazard() -> String {
    network_policy("a", &["10.0.0.1/8"])
}

/// A scratch folder to run in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).stdin(Stdio::null());
        command
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .env("KUBECONFIG", self.path("kubeconfig"));
        command
    }

    /// The arguments are split at spaces.
    fn run(&self, arguments: &str) -> Run {
        Run::of(self.command(DAYMARK).args(arguments.split_whitespace()))
    }
}

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap_or_else(|| panic!("killed: {err}")), out, err }
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "no {words:?} in:\n{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    fn never_says(self, words: &str) -> Self {
        assert!(
            !self.out.contains(words) && !self.err.contains(words),
            "{words:?} in:\n{}{}",
            self.out,
            self.err
        );
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// One member of each finding.
    fn each(&self, member: &str) -> Vec<Value> {
        self.json()["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| finding[member].clone())
            .collect()
    }
}
