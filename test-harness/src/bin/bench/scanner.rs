//! The command, against conftest and on large Lists.

mod pods;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use daymark_harness::real::process::conda_tool;
use daymark_harness::real::usage;
use daymark_harness::{outside_data, root};
use serde_json::Value;
use tempfile::TempDir;

use crate::measure::medians;

const ONE_CHECK: &str = r#"package main

deny contains "a Service has externalIPs" if {
	input.kind == "Service"
	input.spec.externalIPs
}
"#;

pub fn run() -> Result<()> {
    let folder = TempDir::new()?;
    let mut missed = Vec::new();
    if let Some(corpus) = outside_data("DAYMARK_CORPUS") {
        against_conftest(&corpus, folder.path(), &mut missed)?;
    }
    println!(
        "| List | File | Time | CPU time | Peak memory | Memory / file |\n|---|--:|--:|--:|--:|--:|"
    );
    for format in ["yaml", "json"] {
        large_lists(format, folder.path(), &mut missed)?;
    }
    ensure!(missed.is_empty(), "{}", missed.join("; "));
    Ok(())
}

/// With every policy, on a path that meets all of their versions.
pub fn scan(path: &Path) -> Command {
    let mut command = Command::new(root().join("target/release/daymark"));
    command.args(["scan", "--no-render"]).arg(path).args([
        "--from",
        "1.21",
        "--enable",
        &daymark_bundle::SUITE.known_ids.join(","),
    ]);
    command
}

pub fn run_quietly(mut command: Command) -> Result<()> {
    let status = command.stdout(Stdio::null()).status()?;
    ensure!(matches!(status.code(), Some(0 | 1)), "{command:?}: {status}");
    Ok(())
}

fn against_conftest(corpus: &Path, folder: &Path, missed: &mut Vec<String>) -> Result<()> {
    let (program, policy) =
        (conda_tool("conftest", &["conftest"])?.join("conftest"), folder.join("check.rego"));
    fs::write(&policy, ONE_CHECK)?;
    let conftest = || {
        let mut command = Command::new(&program);
        command.args(["test", "--policy"]).arg(&policy).arg(corpus);
        command
    };
    // conftest also exits with 1 when it gives up early.
    let summary = String::from_utf8(conftest().output()?.stdout)?;
    ensure!(summary.contains(" passed"), "conftest did not finish: {summary}");

    let daymark = format!("daymark, {} policies", daymark_bundle::POLICIES.len());
    let jobs: [(&str, &dyn Fn() -> Command); 2] =
        [("conftest, one check", &conftest), (&daymark, &|| scan(corpus))];
    let times = medians(9, &jobs, |(_, command)| run_quietly(command()))?;
    println!("| Scan of the corpus | Time | Times as fast | Peak memory |\n|---|--:|--:|--:|");
    for ((name, command), time) in jobs.iter().zip(&times) {
        let megabytes = usage::of(&command())?.peak_bytes / 1e6;
        println!("| {name} | {:.0} ms | {:.1} | {megabytes:.0} MB |", time / 1e3, times[0] / time);
    }
    println!();
    missed.extend((times[0] < 10.0 * times[1]).then(|| "not 10 times as fast as conftest".into()));
    Ok(())
}

fn large_lists(format: &str, folder: &Path, missed: &mut Vec<String>) -> Result<()> {
    let lists = [15_000, 150_000].map(|pods| (pods, folder.join(format!("{pods}.{format}"))));
    for (pods, path) in &lists {
        pods::write(path, *pods)?;
        let report: Value =
            serde_json::from_slice(&scan(path).args(["--format", "json"]).output()?.stdout)?;
        let owners = pods / pods::REPLICAS;
        let findings = report["findings"].as_array().map(Vec::len);
        ensure!(
            report["objects"] == pods + owners && findings == Some(owners),
            "a wrong result for {path:?}"
        );
    }
    let times = medians(5, &lists, |(_, path)| run_quietly(scan(path)))?;
    let mut share = 0.0;
    for ((pods, path), time) in lists.iter().zip(&times) {
        let (bytes, usage) = (fs::metadata(path)?.len() as f64, usage::of(&scan(path))?);
        share = usage.peak_bytes / bytes;
        println!(
            "| {},000 Pods, {} | {:.1} MB | {:.0} ms ({:.1}×) | {:.2} s | {:.0} MB | {share:.2} |",
            pods / 1000,
            format.to_uppercase(),
            bytes / 1e6,
            time / 1e3,
            time / times[0],
            usage.cpu_seconds,
            usage.peak_bytes / 1e6,
        );
    }
    missed.extend(
        (times[1] > 11.0 * times[0])
            .then(|| format!("{format}: over 11 times as long for 10 times the Pods")),
    );
    missed.extend((share > 1.5).then(|| format!("{format}: over 1.5 times the file in memory")));
    Ok(())
}
