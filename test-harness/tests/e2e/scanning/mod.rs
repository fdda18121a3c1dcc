//! The `daymark` command beside real tools and against real API servers.

mod add_ons;
mod ci;
mod corpus;
mod helm;
mod memory;
mod oidc;
mod page;
mod reading;
mod restricted;
mod workloads;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use daymark_harness::real::process::output;
use daymark_harness::root;
use serde_json::Value;

static DAYMARK: LazyLock<PathBuf> = LazyLock::new(|| {
    // Building the command's tests builds the command, with the features that `make test` used.
    let mut build = Command::new(env!("CARGO"));
    build.current_dir(root()).args([
        "test",
        "--quiet",
        "--workspace",
        "--test",
        "command",
        "--no-run",
    ]);
    output(&mut build).expect("the command to build");
    let tests = std::env::current_exe().expect("a path");
    tests.ancestors().nth(2).expect("target/debug").join("daymark")
});

fn daymark() -> Command {
    let mut command = Command::new(&*DAYMARK);
    command.stdin(Stdio::null());
    command
}

/// A scan of every context in these kubeconfigs.
fn scan_clusters(kubeconfigs: &[PathBuf]) -> Result<Command> {
    let mut scan = daymark();
    scan.args(["scan", "--all-contexts"]).env("KUBECONFIG", std::env::join_paths(kubeconfigs)?);
    Ok(scan)
}

/// The exit status and the JSON report of a scan.
fn report(scan: &mut Command) -> Result<(i32, Value)> {
    let output = scan.args(["--format", "json"]).output()?;
    let report = serde_json::from_slice(&output.stdout)
        .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    Ok((output.status.code().context("killed")?, report))
}
